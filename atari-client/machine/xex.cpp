#include "atari-client/machine/xex.h"

#include "atari-client/machine/unmodelled.h"

#include <QFile>

namespace kz::atari {
namespace {

constexpr Address marker = 0xFFFF;

Xex failure(const QString& error)
{
    return {.error = error};
}

Address wordAt(const QByteArray& file, qsizetype offset)
{
    return static_cast<uint8_t>(file[offset]) | static_cast<uint8_t>(file[offset + 1]) << 8;
}

QString whyNotAnExecutable(const QByteArray& file)
{
    if (file.isEmpty())
        return "The file is empty.";
    if (file.size() > Xex::largestFile)
        return "The file is larger than 1 MiB, which is too much for a 64 KB Atari.";
    if (file.startsWith("\x96\x02"))
        return "This is a disk image (.atr). Only executables (.xex) can be run.";
    if (!file.startsWith("\xFF\xFF"))
        return "This is not an Atari executable (.xex): it does not begin with the bytes $FF $FF.";
    return {};
}

/// XMODEM and some disk tools fill a file's last block.
bool isPadding(QByteArrayView rest)
{
    return rest.size() < 256 && (rest.count('\x1A') == rest.size() || rest.count('\0') == rest.size());
}

} // namespace

Xex Xex::parse(const QByteArray& file)
{
    if (const QString error = whyNotAnExecutable(file); !error.isEmpty())
        return failure(error);

    Xex xex;
    qsizetype offset = 0;
    while (!isPadding(QByteArrayView(file).sliced(offset))) {
        if (file.size() - offset >= 2 && wordAt(file, offset) == marker) {
            offset += 2;
            continue;
        }
        const auto place = [&] {
            return QString("Segment %1, at byte %2,").arg(xex.segments.size() + 1).arg(offset);
        };
        if (file.size() - offset < 4)
            return failure(place() + " is cut off in its header.");
        const Address start = wordAt(file, offset);
        const Address last = wordAt(file, offset + 2);
        if (last < start)
            return failure(place() +
                           QString(" ends at %1, before its start at %2.").arg(hex(last), hex(start)));
        const qsizetype size = last - start + 1;
        const qsizetype left = file.size() - offset - 4;
        if (left < size) {
            return failure(place() + QString(" is cut off: %1-%2 needs %3 bytes and the file has %4 left.")
                                         .arg(hex(start), hex(last))
                                         .arg(size)
                                         .arg(left));
        }
        xex.segments.push_back({start, file.mid(offset + 4, size), offset + 4});
        offset += 4 + size;
    }
    return xex.segments.empty() ? failure("The file has no segments.") : xex;
}

Xex Xex::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(path + ": " + file.errorString());
    Xex xex = parse(file.read(largestFile + 1));
    if (!xex.error.isEmpty())
        xex.error.prepend(path + ": ");
    return xex;
}

} // namespace kz::atari
