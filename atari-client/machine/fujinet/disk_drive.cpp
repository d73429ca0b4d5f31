#include "atari-client/machine/fujinet/disk_drive.h"

namespace kz::atari {
namespace {

constexpr Byte firstDrive = 0x31;
enum DiskCommand : Byte { ReadSector = 'R', DriveStatus = 'S' };

} // namespace

bool DiskDrive::answers(const SioCommand& command) const
{
    return command.device == firstDrive && sectorCount() > 0;
}

bool DiskDrive::accepts(const SioCommand& command) const
{
    return command.code == DriveStatus ||
           (command.code == ReadSector && command.aux() >= 1 && command.aux() <= sectorCount());
}

SioReply DiskDrive::execute(const SioCommand& command)
{
    if (command.code == DriveStatus) // Write-protected, with no fault, and the usual time to format.
        return {.data = QByteArray::fromHex("08ffe000")};
    m_lastSectorRead = command.aux();
    return {.data = m_disk.mid((m_lastSectorRead - 1) * sectorSize, sectorSize)};
}

} // namespace kz::atari
