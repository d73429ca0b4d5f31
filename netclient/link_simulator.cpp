#include "netclient/link_simulator.h"

namespace kz {

void LinkSimulator::put(const LinkProfile& profile, QByteArrayView bytes, double now)
{
    constexpr int chances = 1'000'000;
    constexpr double bitsPerByte = 10;
    const double delay = profile.delayMs + m_random.between(0, profile.jitterMs);
    // A piece ends with each frame, so that one frame does not wait for the bytes behind it.
    while (!bytes.isEmpty()) {
        const qsizetype zero = bytes.indexOf('\0');
        const QByteArrayView piece = zero < 0 ? bytes : bytes.first(zero + 1);
        bytes = bytes.sliced(piece.size());
        m_lineFreeAt = std::max(m_lineFreeAt, now);
        if (profile.baud > 0)
            m_lineFreeAt += static_cast<double>(piece.size()) * bitsPerByte * 1000 / profile.baud;
        QByteArray survivors;
        for (const char byte : piece) {
            if (m_random.below(chances) >= profile.byteLoss * chances)
                survivors += byte;
        }
        m_onTheWay.emplace_back(m_lineFreeAt + delay, survivors);
    }
}

QByteArray LinkSimulator::take(double now)
{
    QByteArray bytes;
    for (; !m_onTheWay.empty() && m_onTheWay.front().first <= now; m_onTheWay.pop_front())
        bytes += m_onTheWay.front().second;
    return bytes;
}

std::optional<double> LinkSimulator::nextArrival() const
{
    return m_onTheWay.empty() ? std::nullopt : std::optional(m_onTheWay.front().first);
}

void LinkSimulator::clear()
{
    m_onTheWay.clear();
    m_lineFreeAt = 0;
}

} // namespace kz
