#include "tests/atari/support/labels.h"

#include "tests/support/paths.h"

namespace kz::test {

Labels::Labels(const QString& path)
{
    // Each line is "al 002E00 .start".
    for (const QByteArray& line : readAll(path).split('\n')) {
        const QList<QByteArray> words = line.trimmed().split(' ');
        if (words.size() == 3)
            m_addresses.insert(words[2].mid(1), atari::Address(words[1].toUInt(nullptr, 16)));
    }
}

atari::Address Labels::operator[](const QString& name) const
{
    if (!m_addresses.contains(name))
        qFatal("The program has no label %s", qPrintable(name));
    return m_addresses[name];
}

} // namespace kz::test
