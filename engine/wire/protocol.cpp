#include "engine/wire/protocol.h"

namespace kz {

Opening recogniseOpening(QByteArrayView bytes)
{
    constexpr QByteArrayView netStream = "REGISTER";
    constexpr QByteArrayView hello = "KZS";
    for (qsizetype index = 0; index < bytes.size(); ++index) {
        const QByteArrayView rest = bytes.sliced(index);
        if (rest.front() >= 1 && rest.front() <= 4)
            return {Opening::Classic, index};
        if (rest.startsWith(netStream))
            return {Opening::Stream, index + netStream.size()};
        // A Hello opens with four bytes that are not zero, so its COBS code is no classic command.
        if (rest.sliced(1).startsWith(hello))
            return {Opening::Stream, index};
    }
    return {Opening::Undecided, std::max<qsizetype>(0, bytes.size() - netStream.size())};
}

} // namespace kz
