#include "app/studio/hosting/eavesdropper.h"

#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/update.h"

namespace kz {

using namespace stream;

void Eavesdropper::hear(Flow flow, const QByteArray& frame)
{
    const auto payload = fromFrame(frame);
    if (!payload)
        return;
    const auto numbered = [this](uint8_t sequence) {
        return std::ranges::find(m_pictures, sequence, &std::pair<uint8_t, Picture>::first);
    };
    if (flow == Flow::ToHost) {
        const auto message = decodeClientMessage(*payload);
        const Report* report = message ? std::get_if<Report>(&*message) : nullptr;
        if (const auto applied = report ? numbered(report->applied) : m_pictures.end();
            applied != m_pictures.end())
            m_pictures.erase(m_pictures.begin(), applied);
    } else if (const auto header = headerOf(*payload)) {
        const auto base = numbered(header->base);
        if (base == m_pictures.end())
            return;
        Picture next = base->second;
        if (applyUpdate(next, *payload))
            m_pictures.emplace_back(header->sequence, std::move(next));
        if (m_pictures.size() > sequenceMask)
            m_pictures.pop_front();
    } else if (const auto greeting = decodeGreeting(*payload);
               greeting && std::holds_alternative<Welcome>(*greeting)) {
        m_pictures.assign(1, {});
    }
}

const Picture* Eavesdropper::picture() const
{
    return m_pictures.empty() || m_pictures.back().second.view.area.isEmpty() ? nullptr
                                                                              : &m_pictures.back().second;
}

} // namespace kz
