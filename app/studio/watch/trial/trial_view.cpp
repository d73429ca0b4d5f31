#include "app/studio/watch/trial/trial_view.h"

#include "app/studio/watch/map/live_map.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

TrialView::TrialView(const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent)
    , m_camera(m_model)
    , m_player(m_model)
    , m_caption(hintLabel({}, "trial.caption"))
    , m_map(new LiveMap(m_model, m_camera, m_player))
{
    setAutoFillBackground(true);
    m_map->setObjectName("trial.map");
    m_caption->setToolTip("Nothing is saved or ranked.");
    m_caption->setWordWrap(false);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 3, 3, 3);
    bar->addWidget(m_caption, 1);
    for (QAction* command : commands)
        bar->addWidget(buttonFor(command, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_map, 1);
    setFocusProxy(m_map);
    parent->installEventFilter(this);
    window()->installEventFilter(this);
    setGeometry(parent->rect());

    m_model.setSource(&m_game);
    connect(&m_model, &GameModel::changed, this, [this] {
        if (m_model.hasGame() && !m_player.isPlaying())
            m_player.join("Tester");
    });
    connect(&m_player, &LocalPlayer::appeared, &m_camera, &WatchCamera::follow);
}

TrialView::~TrialView()
{
    // It uses the members, which would otherwise go first.
    delete m_map;
}

std::optional<QString> TrialView::start(const World& world, const TrialStart& from)
{
    m_player.leave();
    m_caption->setText(QString("Playing from %1, %2").arg(from.cell.x).arg(from.cell.y));
    return m_game.start(world, from);
}

bool TrialView::event(QEvent* event)
{
    if (event->type() == QEvent::Hide && !event->spontaneous())
        emit left();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        emit left();
    // A stray letter must not work the editor underneath.
    const bool isCommand = key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
                           (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35);
    event->setAccepted(!isCommand);
    return !isCommand;
}

bool TrialView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    // Escape in a panel ends the trial too, and is not the editor's Cancel.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && isVisible()) {
        setFocus();
        event->accept();
        return true;
    }
    return false;
}

} // namespace kz
