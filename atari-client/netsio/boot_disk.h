#pragma once

#include "atari-client/machine/xex.h"

namespace kz::atari {

/// The sectors of a disk that loads and starts this program, with no DOS. The program must leave
/// $0400-$057F alone until it starts, since the loader is there.
QByteArray bootDisk(const Xex& program);

} // namespace kz::atari
