#include "app/studio/editor/panels/level_overview.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

#include <set>

namespace kz {
namespace {

constexpr int redrawMs = 100;
constexpr int margin = 6;
constexpr int arrowsWidth = 30;
constexpr QSize largestPicture{80, 40};
constexpr int narrowestPicture = 32;

/// On the left, for the arrows, if there are any.
int gutterOf(const World& world)
{
    const auto leadsAway = [](const Level& level) {
        return std::ranges::any_of(level.portals,
                                   [&](const Portal& portal) { return portal.to != level.name; });
    };
    return std::ranges::any_of(world.levels, leadsAway) ? arrowsWidth : margin;
}

QString captionOf(const World& world, int level)
{
    const TerrainGrid& terrain = world.levels[level].terrain;
    return QString("%1×%2").arg(terrain.width()).arg(terrain.height()) +
           (level == world.startLevel() ? " · start" : "");
}

/// The pictures give way to the names.
QRect pictureRect(const World& world, const QStyleOptionViewItem& row)
{
    int words = row.fontMetrics.horizontalAdvance(captionOf(world, world.startLevel()));
    for (const Level& level : world.levels)
        words = std::max(words, row.fontMetrics.horizontalAdvance(level.name));
    const int gutter = gutterOf(world);
    const int width =
        std::clamp(row.rect.width() - gutter - words - 2 * margin, narrowestPicture, largestPicture.width());
    return {row.rect.left() + gutter, row.rect.center().y() - largestPicture.height() / 2, width,
            largestPicture.height()};
}

class LevelDelegate : public QStyledItemDelegate {
public:
    LevelDelegate(const EditSession& session, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_session(session)
    {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {arrowsWidth + largestPicture.width(),
                std::max(largestPicture.height(), 2 * option.fontMetrics.height()) + 2 * margin};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override
    {
        editor->setGeometry(option.rect.adjusted(margin, 2 * margin, -margin, -2 * margin));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const Level& level = m_session.world().levels.at(index.row());
        if (index.row() == m_session.levelIndex())
            painter->fillRect(option.rect, option.palette.highlight());

        const QRect frame = pictureRect(m_session.world(), option);
        const QSize pictureSize = frame.size();
        const double ratio = painter->device()->devicePixelRatioF();
        const bool shrinks = level.terrain.width() > pictureSize.width() * ratio ||
                             level.terrain.height() > pictureSize.height() * ratio;
        QImage picture = terrainThumbnail(m_session.world(), level.terrain)
                             .scaled(pictureSize * ratio, Qt::KeepAspectRatio,
                                     shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        picture.setDevicePixelRatio(ratio);
        painter->drawImage(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, picture.size() / ratio, frame), picture);

        const QRect text = option.rect.adjusted(frame.right() + margin - option.rect.left(), 0, -2, 0);
        const auto write = [&](const QString& words, const QColor& colour, int baseline) {
            painter->setPen(colour);
            painter->drawText(text.left(), baseline,
                              option.fontMetrics.elidedText(words, Qt::ElideRight, text.width()));
        };
        write(level.name, theme.text, text.center().y() - 3);
        write(captionOf(m_session.world(), index.row()), theme.mutedText,
              text.center().y() + option.fontMetrics.ascent() + 1);
    }

private:
    const EditSession& m_session;
};

} // namespace

LevelOverview::LevelOverview(EditSession& session, QWidget* parent) : QListWidget(parent), m_session(session)
{
    setAccessibleName("Levels");
    setItemDelegate(new LevelDelegate(session, this));
    setEditTriggers(DoubleClicked);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(redrawMs);
    connect(&m_redraw, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &EditSession::levelSwitched, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::currentRowChanged, &session, &EditSession::setLevel);
    connect(this, &QListWidget::itemChanged, this,
            [this](QListWidgetItem* edited) { rename(row(edited), edited->text().simplified()); });
    connect(&session, &EditSession::changed, this, &LevelOverview::refresh);
    refresh();
}

void LevelOverview::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<Level>& levels = m_session.world().levels;
    setRowCount(this, static_cast<int>(levels.size()), Qt::ItemIsEditable);
    for (int index = 0; index < count(); ++index) {
        item(index)->setText(levels[index].name);
        item(index)->setToolTip(plainToolTip(levels[index].name));
    }
    if (currentRow() != m_session.levelIndex())
        setCurrentRow(m_session.levelIndex());
    if (!m_redraw.isActive())
        m_redraw.start();
}

void LevelOverview::rename(int index, const QString& name)
{
    if (name != m_session.world().levels[index].name) {
        if (const auto fault = levelNameFault(m_session.world(), name))
            emit m_session.refused(*fault);
        else
            m_session.document().edit("Rename level", [&](World& world) { renameLevel(world, index, name); });
    }
    refresh();
}

std::vector<std::pair<int, int>> LevelOverview::links() const
{
    const World& world = m_session.world();
    std::set<std::pair<int, int>> pairs;
    for (int from = 0; from < std::ssize(world.levels); ++from) {
        for (const Portal& portal : world.levels[from].portals) {
            if (const auto to = world.findLevel(portal.to); to && *to != from)
                pairs.emplace(from, *to);
        }
    }
    return {pairs.begin(), pairs.end()};
}

void LevelOverview::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : links()) {
        // A link to a far level leaves from the middle of a picture and swings wide of those to its
        // neighbours.
        const int span = std::abs(to - from);
        const double inset = (span == 1 ? 12.0 : 0.0) * (to > from ? 1 : -1);
        const double swing = std::min(arrowsWidth - 4.0, 6.0 + 10 * span) * 4 / 3;
        const QPointF start(arrowsWidth - 2, visualItemRect(item(from)).center().y() + inset);
        const QPointF end(arrowsWidth - 2, visualItemRect(item(to)).center().y() - inset);
        QPainterPath path(start);
        path.cubicTo(start - QPointF(swing, 0), end - QPointF(swing, 0), end - QPointF(3, 0));

        const bool near = from == m_session.levelIndex() || to == m_session.levelIndex();
        const QColor colour = near ? currentTheme().series(4) : currentTheme().mutedText;
        painter.strokePath(path, QPen(colour, 1.4));
        QPainterPath head;
        head.addPolygon(QPolygonF({end + QPointF(1, 0), end + QPointF(-6, -4), end + QPointF(-6, 4)}));
        painter.fillPath(head, colour);
    }
}

void LevelOverview::mousePressEvent(QMouseEvent* event)
{
    m_holdsLevel = event->button() == Qt::LeftButton && itemAt(event->pos());
    QListWidget::mousePressEvent(event);
}

void LevelOverview::mouseMoveEvent(QMouseEvent* event)
{
    const int from = m_session.levelIndex();
    const int to = indexAt(event->pos()).row();
    if (m_holdsLevel && event->buttons().testFlag(Qt::LeftButton) && to >= 0 && to != from)
        m_session.document().edit(
            "Reorder levels", [&](World& world) { moveLevel(world, from, to); }, Step::Continue);
}

void LevelOverview::mouseReleaseEvent(QMouseEvent* event)
{
    m_holdsLevel = false;
    m_session.document().endStep();
    QListWidget::mouseReleaseEvent(event);
}

} // namespace kz
