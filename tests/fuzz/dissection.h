#pragma once

#include "engine/wire/dissector.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

inline void requireDissection(Protocol protocol, Flow flow, const QByteArray& bytes)
{
    qsizetype covered = 0;
    for (const Field& field : dissect(protocol, flow, bytes)) {
        require(field.offset == covered && field.length >= 0, "fields follow one another");
        covered += field.length;
    }
    require(covered == bytes.size(), "fields cover the bytes");
}

} // namespace kz::fuzz
