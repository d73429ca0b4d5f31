#include "app/studio/editor/canvas/link_layer.h"

#include "app/studio/editor/canvas/overlays.h"
#include "app/studio/editor/model/edit_session.h"

#include <QPainter>

namespace kz {

void LinkLayer::paint(const Overlay& overlay, const EditSession& session)
{
    const std::tuple wanted(session.document().sharedWorld(), session.levelIndex(), session.thing());
    if (std::exchange(m_foundFor, wanted) != wanted)
        m_links = linksOf(session.world(), session.levelIndex(), session.thing());

    const auto mark = [&](Cell cell) {
        overlay.frame(overlay.badgeOf(cell).adjusted(-1, -1, 1, 1), guideColour, 2);
    };
    for (const auto& [from, to] : m_links.arrows) {
        overlay.arrow(from, to, guideColour);
        mark(from);
        mark(to);
    }
    for (auto note = m_links.notes.begin(); note != m_links.notes.end(); ++note) {
        const QRectF badge = overlay.badgeOf(note->cell);
        if (!overlay.shows(badge))
            continue;
        const auto above =
            std::ranges::count(m_links.notes.begin(), note, note->cell, &ThingLinks::Note::cell);
        const int drop = 3 + static_cast<int>(above) * (overlay.painter().fontMetrics().height() + 2);
        mark(note->cell);
        overlay.tag(badge.bottomLeft() + QPointF(0, drop), note->text, guideColour);
    }
}

} // namespace kz
