#include "app/studio/watch/watch_bar.h"

#include "app/studio/watch/connect_dialog.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/watch_camera.h"

#include <QtWidgets>

namespace kz {

WatchBar::WatchBar(const GameModel& model, WatchCamera& camera, QWidget* parent)
    : QToolBar("Watch", parent)
    , m_model(model)
    , m_camera(camera)
    , m_address(new QComboBox)
    , m_level(new QComboBox)
    , m_refresh(this, 300, [this] { listLevels(); })
{
    setIconSize({18, 18});
    m_address->setObjectName("watch.address");
    m_address->setAccessibleName("Address to watch");
    m_address->setToolTip(
        "Type HOST:PORT or HOST:PORT/ROOM and press Enter to watch that game. Clear it to watch your own.");
    m_address->setEditable(true);
    m_address->setInsertPolicy(QComboBox::NoInsert);
    m_address->setCompleter(nullptr);
    m_address->lineEdit()->setPlaceholderText("HOST:PORT");
    m_level->setObjectName("watch.level");
    m_level->setAccessibleName("Level");
    m_level->setToolTip("The level on the map, and how many players are on each.");
    m_level->setPlaceholderText("Level");
    m_level->setFocusPolicy(Qt::TabFocus);
    for (QComboBox* box : {m_address, m_level}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_address ? 13 : 14);
        box->setMinimumWidth(box->sizeHint().width() * 2 / 3);
        addWidget(box);
    }
    addSeparator();

    // Enter on an address that is already listed is reported as its item's activation too.
    connect(m_address->lineEdit(), &QLineEdit::returnPressed, this, [this] {
        if (m_address->findText(m_address->currentText(), Qt::MatchFixedString) < 0)
            emit addressEntered(m_address->currentText().trimmed());
    });
    connect(m_address, &QComboBox::textActivated, this, &WatchBar::addressEntered);
    connect(m_level, &QComboBox::currentIndexChanged, &camera, &WatchCamera::showLevel);
    connect(&model, &GameModel::changed, this, [this] { m_refresh.request(); });
    connect(&camera, &WatchCamera::changed, this, &WatchBar::listLevels);
    listRecentGames();
}

void WatchBar::listRecentGames()
{
    const QString typed = m_address->currentText();
    m_address->clear();
    // Original servers are left to the dialog, which warns before it polls one.
    for (const ConnectDialog::Choice& game : ConnectDialog::recent()) {
        if (!game.classic)
            m_address->addItem(game.address.text());
    }
    m_address->setCurrentIndex(m_address->findText(typed));
    m_address->setEditText(typed);
}

void WatchBar::addButtonAfterAddress(QAction* action)
{
    insertAction(actions().value(1), action);
}

QAction* WatchBar::addBeforeLevels(QWidget* widget)
{
    const QList<QAction*> all = actions();
    QAction* shown = insertWidget(
        *std::ranges::find(all, m_level, [this](QAction* one) { return widgetForAction(one); }), widget);
    widget->setMinimumWidth(widget->sizeHint().width() * 2 / 3);
    connect(shown, &QAction::visibleChanged, this, &WatchBar::fitLabels);
    return shown;
}

void WatchBar::addButton(QAction* action, Qt::ToolButtonStyle buttonStyle)
{
    addAction(action);
    auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
    button->setToolButtonStyle(buttonStyle);
    if (buttonStyle != Qt::ToolButtonIconOnly)
        m_labelled << button;
}

void WatchBar::resizeEvent(QResizeEvent* event)
{
    fitLabels();
    QToolBar::resizeEvent(event);
}

/// Labels give way, from the left, before any button or list does.
void WatchBar::fitLabels()
{
    for (QToolButton* button : m_labelled)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : m_labelled) {
        if (sizeHint().width() > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void WatchBar::listLevels()
{
    const QSignalBlocker quiet(m_level);
    const GameView& view = m_model.view();
    const int count = view.world ? static_cast<int>(view.world->levels.size()) : 0;
    std::vector<int> players(count);
    for (const Body& body : view.bodies) {
        if (body.alive && body.isPlayer())
            ++players[body.level];
    }
    m_level->model()->removeRows(count, m_level->count() - count);
    for (int index = 0; index < count; ++index) {
        if (index == m_level->count())
            m_level->addItem({});
        m_level->setItemText(index, view.world->levels[index].name +
                                        (players[index] > 0 ? QString(" (%1)").arg(players[index]) : ""));
    }
    m_level->setCurrentIndex(m_camera.level());
    m_level->setEnabled(count > 0);
}

} // namespace kz
