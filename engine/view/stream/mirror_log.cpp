#include "engine/view/stream/mirror_log.h"

namespace kz::stream {

void MirrorLog::add(int64_t number, int64_t base, QByteArrayView payload, const Mirror& mirror,
                    int64_t oldest)
{
    constexpr int longestStretch = 32;
    if (base == number - 1 && number - m_newest.first < longestStretch) {
        m_newest.later.blob(payload);
        mirror.filled.forEach([&](int slot) {
            m_newest.later.u8(slot);
            m_newest.later.varint(mirror.ids[slot]);
        });
        m_newest.later.u8(0); // The player's own slot is never among them.
        return;
    }
    m_older.push_back(std::exchange(m_newest, {number, mirror}));
    m_newest.later.reserve(m_older.back().later.size());
    m_older.erase(m_older.begin(), std::ranges::upper_bound(m_older, oldest, {}, &Stretch::first) - 1);
}

void MirrorLog::prepare() const
{
    __builtin_prefetch(m_newest.later.bytes().begin());
    __builtin_prefetch(m_newest.later.bytes().end());
}

Mirror MirrorLog::after(int64_t number) const
{
    const Stretch& stretch = number >= m_newest.first
                                 ? m_newest
                                 : *(std::ranges::upper_bound(m_older, number, {}, &Stretch::first) - 1);
    Mirror mirror = stretch.mirror;
    ByteReader later(stretch.later.bytes());
    for (int64_t done = stretch.first; done < number; ++done) {
        const QByteArray payload = later.raw("payload", later.count("length", maxBudget));
        const UpdateHeader header = headerOf(payload).value_or(UpdateHeader{});
        applyUpdate(mirror.picture, payload);
        mirror.tick = header.tick;
        mirror.lastInput = header.lastInput;
        while (const uint8_t slot = later.u8("slot"))
            mirror.fill(slot, static_cast<EntityId>(later.varint("id")));
    }
    return mirror;
}

} // namespace kz::stream
