#include "app/studio/hosting/wire_tap.h"

namespace kz {
namespace {

/// A connection's first message also pays for the bookkeeping of the connection.
qsizetype costOf(const WireTap::Message& message)
{
    constexpr int perMessage = 128;
    constexpr int perConnection = 4096;
    return message.bytes.size() + (message.start() == 0 ? perConnection : perMessage);
}

size_t indexOf(Flow flow)
{
    return static_cast<size_t>(flow);
}

} // namespace

void WireTap::take(const TappedBeat& beat)
{
    for (const TappedFrame& frame : beat.frames) {
        auto& messages = m_lines[frame.client][indexOf(frame.flow)];
        messages.push_back({frame.protocol, frame.offset + frame.bytes.size(), frame.bytes});
        m_heldBytes += costOf(messages.back());
        m_arrivals.emplace_back(frame.client, frame.flow);
    }
    m_pictures = beat.pictures;
    for (; m_heldBytes > m_mostBytes; m_arrivals.pop_front()) {
        auto& messages = m_lines[m_arrivals.front().first][indexOf(m_arrivals.front().second)];
        m_heldBytes -= costOf(messages.front());
        messages.pop_front();
    }
    constexpr size_t mostBeats = 12'000;
    if (m_lockstep.empty() || m_lockstep.back().first != beat.tick)
        m_lockstep.emplace_back(beat.tick, beat.lockstepBytes);
    if (m_lockstep.size() > mostBeats)
        m_lockstep.pop_front();
}

void WireTap::prune(const std::vector<ClientInfo>& connected)
{
    std::erase_if(m_lines, [&connected](const auto& entry) {
        return entry.second[0].empty() && entry.second[1].empty() &&
               !std::ranges::binary_search(connected, entry.first, {}, &ClientInfo::id);
    });
}

std::vector<const WireTap::Message*> WireTap::overlapping(const ByteSpan& span) const
{
    std::vector<const Message*> found;
    const auto line = m_lines.find(span.client);
    if (line == m_lines.end() || span.from >= span.to)
        return found;
    const auto& messages = line->second[indexOf(span.flow)];
    for (auto next = std::ranges::upper_bound(messages, span.from, {}, &Message::end);
         next != messages.end() && next->start() < span.to; ++next)
        found.push_back(&*next);
    return found;
}

std::vector<WireTap::Message> WireTap::messagesIn(const ByteSpan& span) const
{
    std::vector<Message> messages;
    for (const Message* message : overlapping(span))
        messages.push_back(*message);
    return messages;
}

CargoBytes WireTap::cargoIn(const ByteSpan& span) const
{
    CargoBytes sum{};
    for (const Message* message : overlapping(span)) {
        if (message->start() >= span.from && message->end <= span.to) {
            if (!message->cargo)
                message->cargo = cargoOf(dissect(message->protocol, span.flow, message->bytes));
            std::ranges::transform(sum, *message->cargo, sum.begin(), std::plus());
            continue;
        }
        // A request can arrive in pieces, over several frames.
        for (const Field& field : dissect(message->protocol, span.flow, message->bytes)) {
            const int64_t start = message->start() + field.offset;
            const int64_t inside =
                std::min<int64_t>(start + field.length, span.to) - std::max(start, span.from);
            sum[static_cast<size_t>(field.cargo)] += static_cast<int>(std::max<int64_t>(inside, 0));
        }
    }
    return sum;
}

const stream::Picture* WireTap::pictureOf(ClientId client) const
{
    const auto found = std::ranges::lower_bound(m_pictures, client, {}, &ToldPictures::value_type::first);
    const bool isKnown =
        found != m_pictures.end() && found->first == client && !found->second->view.area.isEmpty();
    return isKnown ? found->second.get() : nullptr;
}

std::optional<classic::StateReply> WireTap::classicStateOf(ClientId client) const
{
    const auto line = m_lines.find(client);
    if (line == m_lines.end())
        return std::nullopt;
    constexpr int mostSearched = 64;
    const auto& sent = line->second[indexOf(Flow::ToClient)];
    for (auto next = sent.rbegin();
         next != sent.rend() && next - sent.rbegin() < mostSearched && isClassic(next->protocol); ++next) {
        ByteReader reader(next->bytes);
        if (const auto reply = classic::decodeReply(reader, next->protocol);
            reply && std::holds_alternative<classic::StateReply>(*reply))
            return std::get<classic::StateReply>(*reply);
    }
    return std::nullopt;
}

std::optional<int> WireTap::lockstepBytes(Tick tick) const
{
    const auto found = std::ranges::lower_bound(m_lockstep, tick, {}, &std::pair<Tick, int>::first);
    return found != m_lockstep.end() && found->first == tick ? std::optional(found->second) : std::nullopt;
}

} // namespace kz
