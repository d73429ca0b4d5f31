#include "app/studio/editor/canvas/edit_canvas.h"

#include "app/studio/editor/model/group_edits.h"
#include "app/studio/editor/tools/object_tool.h"
#include "app/studio/editor/tools/paste_tool.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/focus.h"
#include "app/studio/widgets/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace kz {
namespace {

constexpr double handleReach = 4;
constexpr double readableCell = 10;
constexpr int arrowPan = 48;

QString sizeText(const Area& area)
{
    return QString("%1 × %2").arg(area.width).arg(area.height);
}

} // namespace

EditCanvas::EditCanvas(EditSession& session, QWidget* parent)
    : MapView(parent)
    , m_session(session)
    , m_objects(session)
    , m_menu(new QMenu(this))
    , m_kind(session.tool())
    , m_tool(makeTool(m_kind, session))
    , m_picker(makeTool(ToolKind::Picker, session))
    , m_paster(std::make_unique<PasteTool>(session))
{
    setAccessibleName("Level canvas");
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_pulse.setStartValue(1.0);
    m_pulse.setEndValue(0.0);
    m_pulse.setDuration(1200);
    connect(&m_pulse, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_objects, &ObjectPainter::changed, this, qOverload<>(&QWidget::update));
    connect(&m_objects, &ObjectPainter::changed, this, &EditCanvas::statusChanged);
    connect(&session, &EditSession::changed, this, &EditCanvas::followSession);
    connect(&session, &EditSession::levelSwitched, this, &EditCanvas::followLevel);
    connect(&session, &EditSession::revealed, this, &EditCanvas::reveal);
    connect(&session.document(), &WorldDocument::wasReset, this, [this] {
        m_tool->dismiss();
        m_views.clear();
        fit();
    });
    // After the chosen action has run.
    connect(
        m_menu, &QMenu::aboutToHide, this, [this] { m_menuCell.reset(); }, Qt::QueuedConnection);
    connect(this, &MapView::viewChanged, this, &EditCanvas::statusChanged);
    connect(this, &MapView::hoveredCellChanged, this, [this] {
        if (!m_dragging)
            refreshPreview();
    });
    followSession();
}

void EditCanvas::setPagesVisible(bool visible)
{
    m_pagesVisible = visible;
    update();
}

void EditCanvas::setProblems(const Problems& problems)
{
    m_problems = problems;
    update();
}

void EditCanvas::showLive(const SharedWorld& world, std::span<const Body> bodies)
{
    if (m_live.show(world, bodies, m_shownLevel))
        update();
}

Cell EditCanvas::pointedCell() const
{
    const ObjectGroup& group = m_session.group();
    const Area otherwise = group.isEmpty() ? visibleArea() : extentOf(m_session.level(), group);
    return clampedTo(terrain().bounds(), m_menuCell.value_or(hoveredCell().value_or(middleOf(otherwise))));
}

void EditCanvas::followSession()
{
    const bool edited =
        std::exchange(m_shownWorld, m_session.document().sharedWorld()) != m_session.document().sharedWorld();
    m_shownLevel = m_session.level().name;
    if (edited)
        setTerrain(m_session.world(), m_session.level().terrain);
    if (m_inTool)
        return;
    // An undo, a reload or another tool in the middle of a drag ends it.
    if (edited || m_kind != m_session.tool())
        abandonDrag();
    if (std::exchange(m_kind, m_session.tool()) != m_session.tool())
        m_tool = makeTool(m_kind, m_session);
    refreshPreview();
}

void EditCanvas::followLevel()
{
    abandonDrag();
    if (isFitted())
        m_views.remove(m_shownLevel);
    else
        m_views.insert(m_shownLevel, {cellSize(), centre()});
    m_shownLevel = m_session.level().name;
    setTerrain(m_session.world(), m_session.level().terrain);
    if (const auto view = m_views.constFind(m_shownLevel); view != m_views.constEnd()) {
        setCellSize(view->cellSize);
        centreOn(view->centre);
    } else {
        fit();
    }
}

void EditCanvas::reveal(Cell cell)
{
    if (!isFitted() || cellSize() < readableCell) {
        setCellSize(std::max(cellSize(), readableCell));
        centreOn({cell.x + 0.5, cell.y + 0.5});
    }
    m_revealed = cell;
    m_pulse.stop();
    m_pulse.start();
}

Pointer EditCanvas::pointer()
{
    const QPointF position = m_dragging ? m_position : pointerPosition().value_or(m_position);
    return {.cell = cellAt(position),
            .point = toMap(position),
            .reach = handleReach / cellSize(),
            .shift = m_modifiers.testFlag(Qt::ShiftModifier),
            .control = m_modifiers.testFlag(Qt::ControlModifier),
            .routeLeg = m_dragging ? std::nullopt : m_objects.routeLegAt(cellAt(position))};
}

void EditCanvas::track(const QMouseEvent* event)
{
    m_position = event->position();
    m_modifiers = event->modifiers();
}

/// What a tool changes must not replace the tool while it is still running.
void EditCanvas::callTool(const std::function<void()>& call)
{
    {
        const QScopedValueRollback running(m_inTool, true);
        call();
    }
    if (!m_inTool)
        followSession();
}

void EditCanvas::abandonDrag()
{
    if (Tool* tool = std::exchange(m_dragging, nullptr)) {
        const QScopedValueRollback running(m_inTool, true);
        m_session.document().endStep();
        tool->abandon();
    }
}

bool EditCanvas::cancel()
{
    bool cancelled = m_dragging != nullptr;
    callTool([&] {
        if (cancelled)
            m_session.document().cancelStep();
        abandonDrag();
        cancelled = cancelled || activeTool().dismiss();
    });
    return cancelled;
}

void EditCanvas::mapPressed(QMouseEvent* event)
{
    track(event);
    if (m_dragging) {
        if (event->button() == Qt::RightButton)
            cancel();
        return;
    }
    // Escape must take back this drag and nothing before it.
    m_session.document().endStep();
    m_menuCell.reset();
    Pointer pressed = pointer();
    pressed.doubleClick = event->type() == QEvent::MouseButtonDblClick;
    m_dragButton = event->button();
    callTool([&] {
        if (m_dragButton == Qt::LeftButton) {
            m_dragging = &activeTool();
        } else if (m_dragButton == Qt::RightButton && m_kind < ToolKind::Objects) {
            m_dragging = m_picker.get();
        } else if (m_dragButton == Qt::RightButton && !activeTool().dismiss() &&
                   !m_tool->rightClick(pressed)) {
            chooseForMenu(pressed);
        }
        if (m_dragging)
            m_dragging->press(pressed);
    });
}

void EditCanvas::chooseForMenu(const Pointer& pressed)
{
    m_menuCell = pressed.cell;
    // A click between several chosen objects is meant for them all.
    const ObjectGroup& group = m_session.group();
    const bool isAmongChosen = group.objects.size() > 1 && !objectAt(m_session, pressed) &&
                               extentOf(m_session.level(), group).contains(pressed.cell);
    if (!isAmongChosen && !isOnChosen(m_session, pressed) && !m_session.selection().contains(pressed.cell))
        m_session.setObject(objectAt(m_session, pressed));
}

void EditCanvas::openMenu(Cell cell)
{
    m_menuCell = cell;
    m_menu->popup(mapToGlobal(rectOf(cell).center().toPoint()));
}

void EditCanvas::mapMoved(QMouseEvent* event)
{
    const bool moved = cellAt(m_position) != cellAt(event->position()) || m_modifiers != event->modifiers();
    const bool modified = m_modifiers != event->modifiers();
    track(event);
    if (m_dragging && !event->buttons().testFlag(m_dragButton))
        callTool([this] { abandonDrag(); }); // A dialog took the release.
    else if (m_dragging && (moved || m_kind == ToolKind::Objects))
        callTool([this] { m_dragging->drag(pointer()); });
    else if (modified || m_kind == ToolKind::Objects)
        refreshPreview();
}

void EditCanvas::mapReleased(QMouseEvent* event)
{
    track(event);
    if (event->button() == Qt::RightButton && m_menuCell)
        openMenu(*m_menuCell);
    if (!m_dragging || event->button() != m_dragButton)
        return;
    callTool([this] {
        const Pointer released = pointer();
        Tool* tool = std::exchange(m_dragging, nullptr);
        tool->drag(released);
        tool->release(released);
        m_session.document().endStep();
    });
}

void EditCanvas::setModifiers(const QKeyEvent* event)
{
    if (event->key() != Qt::Key_Shift && event->key() != Qt::Key_Control)
        return;
    m_modifiers.setFlag(event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                        event->type() == QEvent::KeyPress);
    refreshPreview();
}

void EditCanvas::keyPressEvent(QKeyEvent* event)
{
    setModifiers(event);
    const int key = event->key();
    const Cell offset{int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
    if (key == Qt::Key_Menu || event->keyCombination() == (Qt::ShiftModifier | Qt::Key_F10))
        openMenu(pointedCell());
    else if (offset == Cell{})
        MapView::keyPressEvent(event);
    else if (!m_session.group().objects.empty())
        shiftGroup(m_session, m_session.world(), m_session.group(), offset, Step::Whole);
    else
        panBy(QPointF(offset.x, offset.y) * -arrowPan);
}

void EditCanvas::keyReleaseEvent(QKeyEvent* event)
{
    setModifiers(event);
    MapView::keyReleaseEvent(event);
}

void EditCanvas::enterEvent(QEnterEvent*)
{
    // So that Space pans without a click first, unless the user may be typing.
    if (!isTyping())
        setFocus(Qt::MouseFocusReason);
}

void EditCanvas::hideEvent(QHideEvent*)
{
    abandonDrag();
}

void EditCanvas::refreshPreview()
{
    if (m_dragging)
        m_preview = m_dragging->preview(pointer());
    else
        m_preview = hoveredCell() && !isPanning() ? activeTool().preview(pointer()) : Preview();
    setMapCursor(m_preview.cursor);
    update();
    emit statusChanged();
}

QString EditCanvas::statusText()
{
    QStringList parts;
    if (!hasAllRoutes())
        parts << "Finding the patrols' ways…";
    if (const QString prompt = m_tool->prompt(); !prompt.isEmpty())
        parts << prompt;
    else if (m_dragging && m_preview.box)
        parts << sizeText(*m_preview.box);
    else if (const size_t count = m_session.group().objects.size(); count > 1)
        parts
            << QString("%1 objects%2").arg(count).arg(m_session.selection().isEmpty() ? "" : " with terrain");
    else if (!m_session.selection().isEmpty())
        parts << sizeText(m_session.selection().extent()) + " selected";
    if (const auto cell = hoveredCell(); cell && terrain().contains(*cell)) {
        const Portal* portal = m_session.level().portalAt(*cell);
        parts << QString("%1, %2").arg(cell->x).arg(cell->y)
              << (portal ? "Portal to " + portal->to
                         : tileTitle(m_session.world(), terrain().tileAt(*cell).id));
        if (const QString spawned = m_objects.nameAt(*cell); !spawned.isEmpty())
            parts << spawned;
    }
    parts << QString("%1%").arg(zoomPercent());
    return parts.join("   ·   ");
}

void EditCanvas::paintPreview(const Overlay& overlay)
{
    QPainter& painter = overlay.painter();
    if (m_preview.terrain && !m_preview.terrain->cells().isEmpty()) {
        TerrainGrid after = terrain();
        m_preview.terrain->pressOnto(after);
        painter.setOpacity(m_dragging ? 1 : 0.6);
        paintTerrain(painter, after, m_preview.terrain->cells().extent());
        painter.setOpacity(1);
        overlay.region(m_preview.terrain->cells(), dimmed(Qt::white, 0.25), 0);
    }
    if (m_preview.box && !m_preview.box->isEmpty())
        overlay.frame(rectOf(*m_preview.box), selectionColour);
    if (m_preview.portal)
        drawSprite(painter, overlay.badgeOf(*m_preview.portal), appearanceOfPortal(m_session.world()));
    if (m_preview.link)
        overlay.arrow(m_preview.link->first, m_preview.link->second, Qt::white);
}

void EditCanvas::paintOverMap(QPainter& painter)
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const Overlay overlay(painter, *this);
    paintPreview(overlay);
    overlay.region(m_session.selection(), selectionColour, 60);
    m_objects.paint(overlay, m_preview.ghost);
    m_live.paint(overlay, m_shownLevel);
    if (m_preview.heldCorner && m_session.held())
        m_objects.paintHeld(overlay, *m_preview.heldCorner);
    m_links.paint(overlay, m_session);
    if (m_pagesVisible)
        overlay.pageBorders();
    overlay.mirrorAxes(m_session.brush().mirrorX, m_session.brush().mirrorY);
    for (const Problem& problem : m_problems) {
        if (problem.cell && problem.level == m_session.levelIndex() && problem.severity != Severity::Note)
            overlay.problem(*problem.cell, problem.severity);
    }
    if (m_pulse.state() == QAbstractAnimation::Running) {
        const double left = m_pulse.currentValue().toDouble();
        const double radius = cellSize() * 0.8 + 50 * std::pow(left, 4);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(withAlpha(guideColour, qRound(255 * std::min(1.0, 3 * left))), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(overlay.centreOf(m_revealed), radius, radius);
    }
}

} // namespace kz
