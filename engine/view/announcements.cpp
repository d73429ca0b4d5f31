#include "engine/view/announcements.h"

namespace kz {
namespace {

constexpr QByteArrayView hostsMark = "Host: ";
/// Five seconds, even for a client that is a little behind.
constexpr int64_t usEachPart = 6'000'000;
constexpr size_t mostWaitingAnnouncements = 16;

QList<QByteArray> partsOf(const QString& text, stream::LineFormat format)
{
    format.width -= hostsMark.size();
    return format.wrapped(text);
}

} // namespace

void Announcements::note(const Event& event)
{
    if (event.type != EventType::Announcement || m_waiting.size() == mostWaitingAnnouncements)
        return;
    const qsizetype parts = std::max(partsOf(event.text, stream::LineFormat::of(false)).size(),
                                     partsOf(event.text, stream::LineFormat::of(true)).size());
    m_waiting.push_back({event.text, usEachPart * std::max<qsizetype>(1, parts)});
}

void Announcements::passBeat(int tickRate)
{
    if (!isShowing())
        return;
    m_shownUs += 1'000'000 / tickRate;
    if (m_shownUs >= m_waiting.front().lastsUs) {
        m_waiting.pop_front();
        m_shownUs = 0;
    }
}

QString Announcements::text() const
{
    return QString::fromLatin1(hostsMark) + m_waiting.front().text;
}

QByteArray Announcements::line(stream::LineFormat format) const
{
    const QList<QByteArray> parts = partsOf(m_waiting.front().text, format);
    return hostsMark.toByteArray() + parts.value(m_shownUs * parts.size() / m_waiting.front().lastsUs);
}

} // namespace kz
