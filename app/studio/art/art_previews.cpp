#include "app/studio/art/art_previews.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/export/art_image.h"
#include "engine/world/art/camouflage.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int previewSide = 96;

struct ViewerInfo {
    const char* id;
    const char* name;
    int cells; ///< Across a preview. The Atari's whole view has twice as many as its close one.
};

/// In the order of ArtViewer.
constexpr std::array<ViewerInfo, 4> allViewers{{{"art.preview.studio", "Studio", 4},
                                                {"art.preview.browser", "Browser", 3},
                                                {"art.preview.close", "Atari, close", 3},
                                                {"art.preview.whole", "Atari, whole", 6}}};

QImage atariImageOf(const ArtSession& session, const Depiction& thing, AtariView view, int frame)
{
    const AtariPicture picture = atariPictureOf(session.world(), thing, view, session.atariPalette(), frame);
    QImage image(picture.width, artSide, QImage::Format_ARGB32);
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < picture.width; ++x)
            image.setPixel(x, y,
                           thing.role == AtariRole::You && picture.at(x, y) == 0 ? 0 : picture.rgbAt(x, y));
    }
    return image;
}

/// The checks say the same, but their list may be hidden behind this window.
QString adviceOnUse(const ArtSession& session)
{
    if (!session.isUsed())
        return "Nothing uses it yet. Choose it with Look in a thing's form.";
    if (!session.depiction().isFigure())
        return {};
    const auto cause = Camouflage(session.world(), session.level()).of(session.depiction());
    return cause ? "It " + *cause + '.' : QString();
}

} // namespace

QImage previewOf(const ArtSession& session, ArtViewer viewer, int side, int frame)
{
    const World& world = session.world();
    const int cells = allViewers[static_cast<size_t>(viewer)].cells;
    const int cell = side / cells;
    const auto imageOf = [&](const Depiction& thing) {
        if (viewer == ArtViewer::Studio)
            return sprite(thing.appearance, cell, frame);
        if (viewer == ArtViewer::Browser)
            return artImage(thing.appearance, frame);
        return atariImageOf(session, thing,
                            viewer == ArtViewer::AtariClose ? AtariView::Close : AtariView::Whole, frame);
    };
    const QImage floor = imageOf(depictionOfTile(world, commonGroundsOf(world, session.level()).front()));
    const QImage wall = imageOf(depictionOfTile(world, Tile(Terrain::Wall).id));
    const QImage shown = imageOf(session.depiction());
    // A ground is shown as a patch, to see how it joins itself.
    const Area place =
        session.drawing()->isGround ? Area{1, 1, cells, cells} : Area{cells / 2, cells / 2, 1, 1};

    QImage image(cells * cell, cells * cell, QImage::Format_RGB32);
    QPainter painter(&image);
    for (int y = 0; y < cells; ++y) {
        for (int x = 0; x < cells; ++x) {
            const QRect part(x * cell, y * cell, cell, cell);
            painter.drawImage(part, y == 0 ? wall : floor);
            if (place.contains({x, y}))
                painter.drawImage(part, shown);
        }
    }
    return image;
}

ArtPreviews::ArtPreviews(ArtSession& session)
    : m_session(session)
    , m_things(new QComboBox)
    , m_use(hintLabel({}, "art.use"))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (const ViewerInfo& viewer : allViewers) {
        const int column = static_cast<int>(m_pictures.size());
        QLabel* picture = m_pictures.emplace_back(new QLabel);
        picture->setObjectName(viewer.id);
        picture->setAccessibleName(QString("Preview: ") + viewer.name);
        picture->setFixedSize(previewSide, previewSide);
        QLabel* caption = hintLabel(viewer.name);
        caption->setWordWrap(false);
        grid->addWidget(picture, 0, column);
        grid->addWidget(caption, 1, column, Qt::AlignHCenter);
    }
    m_things->setObjectName("art.shown-as");
    m_things->setAccessibleName("Shown as");
    m_things->setToolTip("An Atari colours a drawing by what it stands for.");
    m_things->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 0, 0, 0);
    side->addWidget(new QLabel("Shown as"));
    side->addWidget(m_things);
    side->addWidget(m_use);
    side->addStretch();
    grid->addLayout(side, 0, allViewers.size(), 2, 1);
    grid->setColumnStretch(allViewers.size(), 1);

    connect(m_things, &QComboBox::activated, &session, &ArtSession::chooseDepiction);
    connect(&session, &ArtSession::changed, this, &ArtPreviews::showThings);
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        m_frame = 1 - m_frame;
        if (isVisible())
            showPictures();
    });
    clock->start(artFrameMs);
}

void ArtPreviews::showEvent(QShowEvent* /*event*/)
{
    showThings();
}

void ArtPreviews::showThings()
{
    // The editor is kept when it is closed, and the world goes on changing.
    if (!isVisible())
        return;
    m_things->clear();
    for (const Depiction& thing : m_session.depictions())
        m_things->addItem(thing.name);
    m_things->setCurrentIndex(m_session.depictionIndex());
    m_use->setText(adviceOnUse(m_session));
    showPictures();
}

void ArtPreviews::showPictures()
{
    for (size_t viewer = 0; m_session.drawing() && viewer < m_pictures.size(); ++viewer) {
        QImage image = previewOf(m_session, static_cast<ArtViewer>(viewer),
                                 qRound(previewSide * devicePixelRatioF()), m_frame);
        image.setDevicePixelRatio(devicePixelRatioF());
        m_pictures[viewer]->setPixmap(QPixmap::fromImage(image));
    }
}

} // namespace kz
