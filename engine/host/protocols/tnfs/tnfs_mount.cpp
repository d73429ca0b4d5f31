#include "engine/host/protocols/tnfs/tnfs_mount.h"

#include "engine/wire/bytes.h"

#include <QByteArrayList>

namespace kz::tnfs {
namespace {

enum class Place { Nowhere, Folder, File };

/// Only text is compared: no path ever reaches the disk. The folder's own name is empty.
QByteArray nameAt(const QByteArray& path)
{
    // What QDir::cleanPath() makes of doubled slashes depends on the system and on Qt's version.
    QByteArrayList parts;
    for (const QByteArray& part : path.toLower().split('/')) {
        if (part == ".." && !parts.isEmpty() && parts.last() != "..")
            parts.removeLast();
        else if (!part.isEmpty() && part != ".")
            parts << part;
    }
    return parts.join('/');
}

Place placeOf(const QByteArray& name, const Folder& folder)
{
    return name.isEmpty() ? Place::Folder : folder.names.contains(name) ? Place::File : Place::Nowhere;
}

/// Whether a listing's pattern of * and ? takes the file. A regular expression could be made to backtrack.
bool matchesFile(const QByteArray& pattern, const QByteArray& name)
{
    // Bit n is set if the pattern so far can stand for the name's first n characters.
    uint32_t reached = 1;
    for (const char wanted : pattern.mid(pattern.lastIndexOf('/') + 1).toLower()) {
        uint32_t next = wanted == '*' ? reached : 0;
        for (int length = 0; length < name.size(); ++length) {
            if (wanted == '*' || wanted == '?' || wanted == name[length])
                next |= ((wanted == '*' ? next : reached) & 1U << length) << 1;
        }
        reached = next;
    }
    return pattern.isEmpty() || (reached >> name.size() & 1) != 0;
}

} // namespace

/// A request's arguments, and what follows the result in its reply.
class Mount::Exchange {
public:
    explicit Exchange(QByteArrayView arguments) : in(arguments) {}

    QByteArray takeText()
    {
        QByteArray text;
        while (const uint8_t character = in.u8("character"))
            text += static_cast<char>(character);
        return text;
    }

    ByteReader in;
    ByteWriter out;
};

QByteArray Mount::answer(Command command, QByteArrayView arguments)
{
    Exchange exchange(arguments);
    const Result performed = perform(command, exchange);
    const Result result = exchange.in.ok() ? performed : Result::BadArgument;
    return static_cast<char>(result) + (result == Result::Done ? exchange.out.bytes() : QByteArray());
}

Result Mount::perform(Command command, Exchange& exchange)
{
    switch (command) {
    case Command::Unmount: return Result::Done;
    case Command::Stat: return stat(exchange);
    case Command::Open: return openFile(exchange);
    case Command::OpenFolder: return openFolder({}, exchange);
    case Command::OpenListing: {
        exchange.in.raw("options, order and limit", 4);
        const QByteArray pattern = exchange.takeText();
        const Result result = openFolder(pattern, exchange);
        exchange.out.u16(static_cast<int>(filesMatching(pattern).size()));
        return result;
    }
    case Command::MakeFolder:
    case Command::RemoveFolder:
    case Command::Write:
    case Command::Remove:
    case Command::ChangeMode:
    case Command::Rename: return Result::ReadOnly;
    case Command::Read:
    case Command::Seek:
    case Command::Close:
    case Command::ReadName:
    case Command::ReadListing:
    case Command::TellFolder:
    case Command::SeekFolder:
    case Command::CloseFolder: break;
    default: return Result::Unknown;
    }

    const bool onFolder = command < Command::Read;
    const auto found = m_handles.find(exchange.in.u8("handle"));
    if (found == m_handles.end() || found->second.isFolder != onFolder)
        return Result::BadHandle;
    if (command == Command::Close || command == Command::CloseFolder) {
        m_handles.erase(found);
        return Result::Done;
    }
    return onFolder ? useFolder(command, found->second, exchange) : useFile(command, found->second, exchange);
}

Result Mount::useFile(Command command, Handle& file, Exchange& exchange)
{
    if (command == Command::Seek) {
        const std::array<qint64, 3> origins{0, file.position, file.size};
        const size_t origin = exchange.in.u8("origin");
        const auto offset = static_cast<int32_t>(exchange.in.fixed("offset", 4));
        const qint64 position = origin < origins.size() ? origins.at(origin) + offset : -1;
        if (!exchange.in.ok() || position < 0 || position > INT32_MAX)
            return Result::BadArgument;
        file.position = position;
        exchange.out.fixed(position, 4);
        return Result::Done;
    }
    const int wanted = std::min<int>(exchange.in.u16("size"), largestRead);
    if (file.position >= file.size)
        return Result::End;
    if (std::exchange(m_fileIndex, file.files.front()) != file.files.front())
        m_file = m_folder.make(m_fileIndex);
    const QByteArray part = m_file.mid(file.position, wanted);
    file.position += part.size();
    exchange.out.fixed(part.size(), 2);
    exchange.out.raw(part);
    return Result::Done;
}

Result Mount::useFolder(Command command, Handle& folder, Exchange& exchange) const
{
    ByteWriter& out = exchange.out;
    if (command == Command::SeekFolder) {
        folder.position = std::min(static_cast<qint64>(exchange.in.fixed("position", 4)), folder.size);
        return Result::Done;
    }
    if (command == Command::TellFolder) {
        out.fixed(folder.position, 4);
        return Result::Done;
    }
    if (folder.position >= folder.size)
        return Result::End;
    if (command == Command::ReadListing) {
        const bool reachesEnd = folder.position + 1 == folder.size;
        constexpr int plainFile = 0;
        out.u8(1);
        out.u8(reachesEnd ? 1 : 0);
        out.fixed(folder.position, 2);
        out.u8(plainFile);
        out.fixed(m_file.size(), 4);
        out.fixed(m_date, 4);
        out.fixed(m_date, 4);
    }
    out.raw(m_folder.names[folder.files[folder.position++]]);
    out.u8(0);
    return Result::Done;
}

Result Mount::stat(Exchange& exchange) const
{
    constexpr int folderMode = 0040555;
    constexpr int fileMode = 0100444;
    const Place place = placeOf(nameAt(exchange.takeText()), m_folder);
    ByteWriter& out = exchange.out;
    out.u16(place == Place::File ? fileMode : folderMode);
    out.fixed(0, 4); // The owner's and the group's numbers.
    out.fixed(place == Place::File ? m_file.size() : 0, 4);
    for (int time = 0; time < 3; ++time)
        out.fixed(m_date, 4);
    out.u16(0); // Their names, both empty.
    return place == Place::Nowhere ? Result::Missing : Result::Done;
}

Result Mount::openFile(Exchange& exchange)
{
    constexpr int readOnly = 1;
    const int flags = exchange.in.u16("flags");
    exchange.in.u16("permissions");
    const QByteArray name = nameAt(exchange.takeText());
    const Place place = placeOf(name, m_folder);
    if ((flags & ~readOnly) != 0)
        return Result::ReadOnly;
    if (place != Place::File)
        return place == Place::Folder ? Result::IsAFolder : Result::Missing;
    return open({.size = m_file.size(), .files = {static_cast<uint16_t>(m_folder.names.indexOf(name))}},
                exchange);
}

Result Mount::openFolder(const QByteArray& pattern, Exchange& exchange)
{
    const Place place = placeOf(nameAt(exchange.takeText()), m_folder);
    if (place != Place::Folder)
        return place == Place::File ? Result::NotAFolder : Result::Missing;
    const QList<uint16_t> entries = filesMatching(pattern);
    return open({.isFolder = true, .size = entries.size(), .files = entries}, exchange);
}

QList<uint16_t> Mount::filesMatching(const QByteArray& pattern) const
{
    QList<uint16_t> found;
    for (qsizetype index = 0; index < m_folder.names.size(); ++index) {
        if (matchesFile(pattern, m_folder.names[index]))
            found << static_cast<uint16_t>(index);
    }
    return found;
}

Result Mount::open(const Handle& handle, Exchange& exchange)
{
    if (!exchange.in.ok())
        return Result::BadArgument;
    for (int number = 1; number <= mostHandles; ++number) {
        if (m_handles.try_emplace(number, handle).second) {
            exchange.out.u8(number);
            return Result::Done;
        }
    }
    return Result::TooManyOpen;
}

} // namespace kz::tnfs
