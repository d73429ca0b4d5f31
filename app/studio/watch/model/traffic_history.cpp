#include "app/studio/watch/model/traffic_history.h"

#include "engine/host/server/account.h"

namespace kz {

ByteSpan TrafficHistory::Sample::span(Flow flow) const
{
    const int64_t end = totals[static_cast<size_t>(flow)];
    return {client, flow, end - of(flow), end};
}

const TrafficHistory::Sample* TrafficHistory::Frame::find(ClientId client) const
{
    const auto found = std::ranges::lower_bound(samples, client, {}, &Sample::client);
    return found != samples.end() && found->client == client ? &*found : nullptr;
}

void TrafficHistory::add(Tick tick, const std::vector<ClientInfo>& connected, bool catchUp)
{
    constexpr size_t samplesPerName = 20;
    const Frame* previous = m_frames.empty() ? nullptr : &m_frames.back();
    Frame next{previous ? previous->number + 1 : 0, tick, catchUp};
    next.samples.reserve(connected.size());
    for (const ClientInfo& info : connected) {
        // If it goes on to play or to watch, its first frame has these bytes too.
        if (isVisitor(info))
            continue;
        Sample sample{info.id, {}, {std::max<int64_t>(info.bytesIn, 0), std::max<int64_t>(info.bytesOut, 0)}};
        const Sample* before = previous ? previous->find(info.id) : nullptr;
        for (size_t flow = 0; flow < sample.bytes.size(); ++flow)
            sample.bytes[flow] =
                std::max<int64_t>(0, sample.totals[flow] - (before ? before->totals[flow] : 0));
        next.samples.push_back(sample);

        const auto [entry, isNew] = m_clients.try_emplace(info.id, Client{{}, next.number});
        // The frames of somebody who has been kicked are still theirs.
        if (isNew || !isRefused(info))
            entry->second.info = info;
        entry->second.lastFrame = next.number;
        next.cost += 1 + (isNew ? samplesPerName : 0);
    }
    m_cost += next.cost;
    m_frames.push_back(std::move(next));

    for (; m_frames.size() > mostFrames || (m_cost > mostSamples && m_frames.size() > 1);
         m_frames.pop_front()) {
        const Frame& oldest = m_frames.front();
        m_cost -= oldest.cost;
        for (const Sample& sample : oldest.samples) {
            if (const auto entry = m_clients.find(sample.client);
                entry != m_clients.end() && entry->second.lastFrame <= oldest.number)
                m_clients.erase(entry);
        }
    }
}

void TrafficHistory::dropFrom(Tick tick)
{
    for (; !m_frames.empty() && m_frames.back().tick >= tick; m_frames.pop_back())
        m_cost -= m_frames.back().cost;
    if (m_frames.empty())
        return clear();
    const int64_t last = m_frames.back().number;
    std::erase_if(m_clients, [last](const auto& entry) { return entry.second.firstFrame > last; });
    for (auto& [id, client] : m_clients)
        client.lastFrame = std::min(client.lastFrame, last);
}

void TrafficHistory::clear()
{
    *this = {};
}

const TrafficHistory::Frame* TrafficHistory::frame(int64_t number) const
{
    if (m_frames.empty() || number < m_frames.front().number || number > m_frames.back().number)
        return nullptr;
    return &m_frames[number - m_frames.front().number];
}

} // namespace kz
