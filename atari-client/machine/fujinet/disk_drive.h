#pragma once

#include "atari-client/machine/fujinet/sio.h"

namespace kz::atari {

/// Drive 1, with a single-density disk that can only be read.
class DiskDrive {
public:
    static constexpr int sectorSize = 128;

    /// With no sectors, there is no drive.
    explicit DiskDrive(QByteArray disk) : m_disk(std::move(disk)) {}

    bool answers(const SioCommand& command) const;
    bool accepts(const SioCommand& command) const;
    SioReply execute(const SioCommand& command);

    int sectorCount() const { return int(m_disk.size() / sectorSize); }
    /// Sectors count from 1, so this is 0 before the first read.
    int lastSectorRead() const { return m_lastSectorRead; }

private:
    QByteArray m_disk;
    int m_lastSectorRead = 0;
};

} // namespace kz::atari
