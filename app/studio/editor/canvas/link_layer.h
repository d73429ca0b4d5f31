#pragma once

#include "app/studio/editor/model/thing_links.h"

namespace kz {

class EditSession;
class Overlay;

/// Draws the links of the thing that is chosen in the palette.
class LinkLayer {
public:
    void paint(const Overlay& overlay, const EditSession& session);

private:
    std::tuple<SharedWorld, int, ThingRef> m_foundFor;
    ThingLinks m_links;
};

} // namespace kz
