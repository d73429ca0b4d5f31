#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QFile>

namespace kz::test {

QString sourcePath(const QString& relative)
{
    return QStringLiteral(KZ_SOURCE_DIR "/") + relative;
}

QString fixturePath(const QString& relative)
{
    return sourcePath("tests/fixtures/" + relative);
}

QString samplePath(const QString& relative)
{
    const QString path = sourcePath("../shared/samples/" + relative);
    return QFile::exists(path) ? path : QString();
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QByteArray readAll(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeAll(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace kz::test
