#pragma once

#include "app/studio/art/pixel_grid.h"
#include "app/studio/document/world_document.h"
#include "engine/world/art/depictions.h"

namespace kz {

/// The pictures that a drawing can have, in the order of the editor's tabs.
enum class ArtPage : uint8_t { FirstFrame, SecondFrame, AtariClose, AtariWhole };

enum class ArtTool : uint8_t { Pencil, Fill, Picker };

/// Adds drawings under names that are free, as one step. Returns why not, if the world has no room for them.
std::optional<QString> addDrawings(WorldDocument& document, const QString& step,
                                   const std::vector<Drawing>& drawings);
/// Why the world cannot have so many more, if it cannot.
std::optional<QString> drawingRoomFault(const World& world, size_t more);
/// A copy to draw on, whose Atari pictures follow its pixels again.
Drawing editableCopyOf(const Drawing& bundled);

/// What the pixel editor is working on, and with what. It follows each change to the drawing that it touched.
class ArtSession : public QObject {
    Q_OBJECT

public:
    ArtSession(WorldDocument& document, QObject* parent);

    WorldDocument& document() const { return m_document; }
    const World& world() const { return *m_world; }

    /// Null if the world has none of its own. What follows needs one.
    const Drawing* drawing() const;
    int index() const { return m_index; }
    void choose(int index);
    void edit(const QString& verb, const std::function<void(Drawing&)>& change, Step step = Step::Whole);

    /// What the drawing shows, or might show if nothing uses it. The Atari's pictures depend on which it is.
    const std::vector<Depiction>& depictions() const { return m_depictions; }
    bool isUsed() const { return m_isUsed; }
    int depictionIndex() const { return m_depiction; }
    const Depiction& depiction() const { return m_depictions[m_depiction]; }
    void chooseDepiction(int index);
    /// The first level that has that thing, and the Atari's colours there.
    int level() const { return m_level; }
    const AtariPalette& atariPalette() const { return m_atariPalette; }

    ArtPage page() const { return m_page; }
    void choosePage(ArtPage page);
    bool isAtariPage() const { return m_page >= ArtPage::AtariClose; }
    /// False while the page only shows what follows from the first frame. Drawing on it makes it the
    /// drawing's.
    bool isPageDrawn() const;
    void discardPage();
    PixelGrid grid() const;
    /// Of the grid's values.
    ArtPalette colours() const;
    void setGrid(const QString& verb, const PixelGrid& changed, Step step = Step::Whole);

    uint8_t ink() const { return m_ink; }
    void chooseInk(uint8_t ink);
    ArtTool tool() const { return m_tool; }
    void chooseTool(ArtTool tool);

signals:
    void changed();
    /// Something to tell the user, such as why an edit was refused.
    void warned(const QString& message);

private:
    void followDocument();
    void refresh();
    AtariPicture atariPicture() const;

    WorldDocument& m_document;
    SharedWorld m_world;
    int m_index = 0;
    std::vector<Depiction> m_depictions;
    bool m_isUsed = false;
    int m_depiction = 0;
    int m_level = 0;
    AtariPalette m_atariPalette{};
    ArtPage m_page = ArtPage::FirstFrame;
    uint8_t m_ink = 2;
    ArtTool m_tool = ArtTool::Pencil;
};

} // namespace kz
