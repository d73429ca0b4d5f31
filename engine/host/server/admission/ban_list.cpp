#include "engine/host/server/admission/ban_list.h"

#include "engine/host/file_watch.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/world_file.h"

#include <QDir>

namespace kz {
namespace {

constexpr qint64 mostBytes = 256 << 10;

QString entryOf(const QString& line)
{
    return line.section('#', 0, 0).trimmed();
}

} // namespace

BanList::BanList(const QString& folder) : m_path(folder.isEmpty() ? QString() : folder + "/bans.txt") {}

BanList::~BanList() = default;

void BanList::start()
{
    if (m_path.isEmpty())
        return;
    const auto load = [this] {
        if (read())
            parse();
    };
    m_watch = std::make_unique<FileWatch>(m_path, [this, load] { QMetaObject::invokeMethod(this, load); });
    load();
}

bool BanList::read()
{
    QFile file(m_path);
    if (file.exists() && (file.size() > mostBytes || !file.open(QIODevice::ReadOnly))) {
        emit failed(m_path + " cannot be read: " +
                    (file.size() > mostBytes ? QString("the limit is 256 KiB") : file.errorString()));
        return false;
    }
    m_lines = (file.isOpen() ? decodeText(file.readAll()) : QString()).split('\n');
    if (m_lines.last().isEmpty())
        m_lines.removeLast();
    return true;
}

void BanList::parse()
{
    m_subnets.clear();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const QString entry = entryOf(m_lines[index]);
        if (const auto subnet = Subnet::parse(entry))
            m_subnets.push_back(*subnet);
        else if (!entry.isEmpty())
            emit failed(m_path +
                        QString(":%1: this is not an address like 192.0.2.7 or 192.0.2.0/24").arg(index + 1));
    }
    emit changed();
}

void BanList::edit(const std::function<void()>& change)
{
    const bool onDisk = !m_path.isEmpty() && read();
    change();
    if (onDisk) {
        QFileInfo(m_path).dir().mkpath(".");
        const QString text = m_lines.isEmpty() ? QString() : m_lines.join('\n') + '\n';
        if (const auto error = saveAtomically(m_path, text.toUtf8()))
            emit failed("The change will not last, since " + m_path + " cannot be written: " + *error);
    }
    parse();
}

bool BanList::covers(const QHostAddress& address) const
{
    return std::ranges::any_of(m_subnets, [&](const Subnet& subnet) { return subnet.contains(address); });
}

void BanList::add(const Subnet& subnet)
{
    if (std::ranges::find(m_subnets, subnet) == m_subnets.end())
        edit([&] { m_lines << subnet.text(); });
}

bool BanList::remove(const Subnet& subnet)
{
    if (std::ranges::find(m_subnets, subnet) == m_subnets.end())
        return false;
    edit([&] {
        m_lines.removeIf([&](const QString& line) { return Subnet::parse(entryOf(line)) == subnet; });
    });
    return true;
}

} // namespace kz
