#pragma once

#include "atari-client/machine/settings.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace kz::atari {

struct Segment {
    Address start = 0;
    QByteArray bytes;
    /// Where `bytes` begin in the file.
    qsizetype fileOffset = 0;

    int last() const { return start + int(bytes.size()) - 1; }
    bool covers(Address address) const { return address >= start && address <= last(); }
};

/// An Atari executable: its segments in loading order, or why it cannot be read.
struct Xex {
    static constexpr qsizetype largestFile = qsizetype(1024) * 1024;
    static constexpr Address runVector = 0x2E0;
    static constexpr Address initVector = 0x2E2;

    std::vector<Segment> segments;
    QString error;

    static Xex parse(const QByteArray& file);
    static Xex read(const QString& path);
};

} // namespace kz::atari
