#pragma once

#include "atari-client/machine/xex.h"

namespace kz::atari {

/// An executable's bytes with what they hold. If it cannot be read or run, `xex.error` says why.
struct ProgramFile {
    QByteArray bytes;
    Xex xex;

    static ProgramFile of(const QByteArray& file) { return {file, Xex::parse(file)}; }
    static ProgramFile read(const QString& path);
};

} // namespace kz::atari
