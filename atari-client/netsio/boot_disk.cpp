#include "atari-client/netsio/boot_disk.h"

#include "atari-client/machine/fujinet/disk_drive.h"

namespace kz::atari {
namespace {

/// loader.s, assembled by the build.
constexpr char loaderInHex[] =
#include "loader.hex"
    ;

constexpr int loaderSize = 2 * DiskDrive::sectorSize;
constexpr int barCells = 40;
constexpr int progressOffset = 4;
constexpr int sectorHeaderSize = 5;
constexpr int bytesInSector = DiskDrive::sectorSize - sectorHeaderSize;
constexpr Address noVector = 0;

QByteArray wordOf(int value)
{
    return QByteArray(1, char(value)) + char(value >> 8);
}

/// After the last of the bytes, the loader calls through the vector.
QByteArray sectorsOf(const Segment& segment, Address vector)
{
    QByteArray sectors;
    for (int offset = 0; offset < segment.bytes.size(); offset += bytesInSector) {
        const QByteArray bytes = segment.bytes.mid(offset, bytesInSector);
        const bool isLast = offset + bytes.size() == segment.bytes.size();
        sectors += wordOf(segment.start + offset - 1) + char(bytes.size()) +
                   char(isLast ? vector : noVector) + '\0' + bytes.leftJustified(bytesInSector, '\0');
    }
    return sectors;
}

} // namespace

QByteArray bootDisk(const Xex& program)
{
    QByteArray disk = QByteArray::fromHex(loaderInHex).leftJustified(loaderSize, '\0');
    // A file that names no entry point starts at its first byte.
    QByteArray entry = wordOf(program.segments.at(0).start);
    for (const Segment& segment : program.segments) {
        disk += sectorsOf(segment, segment.covers(Xex::initVector) ? Xex::initVector : noVector);
        if (segment.covers(Xex::runVector) && segment.covers(Xex::runVector + 1))
            entry = segment.bytes.mid(Xex::runVector - segment.start, 2);
    }
    disk += sectorsOf({Xex::runVector, entry}, Xex::runVector);
    for (qsizetype sector = loaderSize; sector < disk.size(); sector += DiskDrive::sectorSize)
        disk[sector + progressOffset] = char((sector - loaderSize) * barCells / (disk.size() - loaderSize));
    return disk;
}

} // namespace kz::atari
