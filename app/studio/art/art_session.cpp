#include "app/studio/art/art_session.h"

#include "engine/world/art/own_drawings.h"

namespace kz {

std::optional<QString> drawingRoomFault(const World& world, size_t more)
{
    if (world.drawings.size() + more <= maxDrawings)
        return std::nullopt;
    return QString("A world may have %1 drawings of its own. Delete some first.").arg(maxDrawings);
}

std::optional<QString> addDrawings(WorldDocument& document, const QString& step,
                                   const std::vector<Drawing>& drawings)
{
    if (auto fault = drawingRoomFault(document.world(), drawings.size()))
        return fault;
    document.edit(step, [&](World& world) {
        for (Drawing drawing : drawings) {
            drawing.name = freeDrawingName(world, drawing.name);
            world.drawings.push_back(std::move(drawing));
        }
    });
    return std::nullopt;
}

Drawing editableCopyOf(const Drawing& bundled)
{
    Drawing copy = bundled;
    copy.atari.reset();
    copy.atariClose.reset();
    return copy;
}

ArtSession::ArtSession(WorldDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_world(document.sharedWorld())
{
    connect(&document, &WorldDocument::changed, this, &ArtSession::followDocument);
    refresh();
}

const Drawing* ArtSession::drawing() const
{
    return world().drawings.empty() ? nullptr : &world().drawings[m_index];
}

void ArtSession::followDocument()
{
    const SharedWorld before = std::exchange(m_world, m_document.sharedWorld());
    const std::vector<Drawing>& drawings = world().drawings;
    if (drawings != before->drawings) {
        const auto touched = std::ranges::mismatch(drawings, before->drawings).in1 - drawings.begin();
        const int index =
            static_cast<int>(std::max<ptrdiff_t>(0, std::min(touched, std::ssize(drawings) - 1)));
        if (std::exchange(m_index, index) != index)
            m_depiction = 0;
        if (drawings.size() > before->drawings.size())
            m_page = ArtPage::FirstFrame;
    }
    refresh();
}

void ArtSession::refresh()
{
    m_depictions = drawing() ? depictionsBy(world(), drawing()->name) : std::vector<Depiction>();
    m_isUsed = !m_depictions.empty();
    if (drawing() && !m_isUsed)
        m_depictions = likelyDepictionsBy(*drawing());
    if (m_depiction >= std::ssize(m_depictions))
        m_depiction = 0;
    const auto isOn = [this](int level) { return LevelContents(world(), level).has(depiction()); };
    m_level = world().startLevel();
    if (m_isUsed && !isOn(m_level)) {
        int level = 0;
        while (level < std::ssize(world().levels) && !isOn(level))
            ++level;
        m_level = level < std::ssize(world().levels) ? level : m_level;
    }
    m_atariPalette = atariPaletteOf(world(), m_level);
    emit changed();
}

void ArtSession::choose(int index)
{
    if (index < 0 || index >= std::ssize(world().drawings) || std::exchange(m_index, index) == index)
        return;
    m_depiction = 0;
    refresh();
}

void ArtSession::edit(const QString& verb, const std::function<void(Drawing&)>& change, Step step)
{
    if (drawing())
        m_document.edit(
            verb + ' ' + drawing()->name, [&](World& edited) { change(edited.drawings[m_index]); }, step);
}

void ArtSession::chooseDepiction(int index)
{
    m_depiction = std::max(0, index);
    refresh();
}

void ArtSession::choosePage(ArtPage page)
{
    if (std::exchange(m_page, page) != page)
        emit changed();
}

bool ArtSession::isPageDrawn() const
{
    const std::array drawn{true, drawing()->secondFrame.has_value(), drawing()->atariClose.has_value(),
                           drawing()->atari.has_value()};
    return drawn[static_cast<size_t>(m_page)];
}

void ArtSession::discardPage()
{
    edit(isAtariPage() ? "Derive the Atari's picture of" : "Remove the second frame of",
         [this](Drawing& edited) {
             switch (m_page) {
             case ArtPage::FirstFrame: break;
             case ArtPage::SecondFrame: return edited.secondFrame.reset();
             case ArtPage::AtariClose: return edited.atariClose.reset();
             case ArtPage::AtariWhole: return edited.atari.reset();
             }
         });
}

AtariPicture ArtSession::atariPicture() const
{
    const AtariView view = m_page == ArtPage::AtariClose ? AtariView::Close : AtariView::Whole;
    // An ally's plate is added to whatever is retouched, so it is no part of that.
    Depiction thing = depiction();
    if (thing.role == AtariRole::Teammate)
        thing.role = atariRoleOfMob(world(), thing.index);
    return atariPictureOf(world(), thing, view, m_atariPalette);
}

PixelGrid ArtSession::grid() const
{
    if (!isAtariPage())
        return {artSide, appearanceOf(*drawing()).pixels(static_cast<int>(m_page))};
    const AtariPicture picture = atariPicture();
    return {picture.width, picture.pixels};
}

ArtPalette ArtSession::colours() const
{
    if (!isAtariPage())
        return appearanceOf(*drawing()).palette();
    ArtPalette rgb{};
    std::ranges::transform(atariPicture().colours, rgb.begin(), rgbOfAtariColour);
    return rgb;
}

void ArtSession::setGrid(const QString& verb, const PixelGrid& changed, Step step)
{
    const PixelGrid fitted = changed.scaledTo(grid().width);
    if (fitted == grid())
        return;
    const auto store = [&](Drawing& edited) {
        switch (m_page) {
        case ArtPage::FirstFrame: edited.pixels = fitted.pixels; break;
        case ArtPage::SecondFrame: edited.secondFrame = fitted.pixels; break;
        case ArtPage::AtariClose: edited.atariClose = fitted.pixels; break;
        case ArtPage::AtariWhole:
            for (int at = 0; uint8_t & value : edited.atari.emplace()) {
                value = fitted.at({at % atariArtWidth, at / atariArtWidth});
                ++at;
            }
        }
    };
    edit(verb, store, step);
}

void ArtSession::chooseInk(uint8_t ink)
{
    m_ink = ink;
    emit changed();
}

void ArtSession::chooseTool(ArtTool tool)
{
    m_tool = tool;
    emit changed();
}

} // namespace kz
