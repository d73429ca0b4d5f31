#include "app/studio/watch/map/projector_window.h"

#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/art/appearance.h"

#include <QtWidgets>
#include <span>

namespace kz {
namespace {

constexpr int rowsOnScreen = 26;
constexpr size_t mostLeaders = 10;
constexpr int mostFights = 9;

class Scoreboard : public QWidget {
public:
    explicit Scoreboard(const GameModel& model) : m_model(model), m_refresh(this, 200, [this] { update(); })
    {
        setAccessibleName("Leaders and latest fights");
        connect(&model, &GameModel::changed, this, [this] { m_refresh.request(); });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x14, 0x17, 0x1f));
        if (!m_model.hasGame())
            return;
        const int line = std::max(12, height() / rowsOnScreen);
        m_row = {line / 2, line / 2, width() - line, line};
        write(painter, 0.8, ink::text, m_model.view().world->name, {}, true);
        m_row.translate(0, line / 2);
        m_model.looks().isGame() ? paintStandings(painter) : paintLeaders(painter);
        m_row.moveTop(static_cast<int>(mostLeaders + 4) * line);
        paintFights(painter);
        m_row.moveBottom(height() - line / 4);
        write(painter, 0.36, ink::muted, "Esc leaves full screen");
    }

private:
    void write(QPainter& painter, double scale, const QColor& colour, const QString& words,
               const QStringList& figures = {}, bool bold = false)
    {
        QFont type = font();
        type.setPixelSize(qRound(m_row.height() * scale));
        type.setBold(bold);
        painter.setFont(type);
        painter.setPen(colour);
        QRect space = m_row;
        for (qsizetype index = figures.size(); index-- > 0;) {
            painter.drawText(space, Qt::AlignRight | Qt::AlignVCenter, figures[index]);
            space.setWidth(space.width() - m_row.width() / 5);
        }
        painter.drawText(space, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, space.width()));
        m_row.translate(0, m_row.height());
    }

    void paintLeaders(QPainter& painter)
    {
        std::vector<const Body*> players;
        for (const Body& body : m_model.view().bodies) {
            if (body.isPlayer())
                players.push_back(&body);
        }
        std::ranges::stable_sort(
            players, {}, [](const Body* body) { return std::pair(-body->score.kills, body->score.deaths); });
        players.resize(std::min(players.size(), mostLeaders));
        write(painter, 0.34, plainPlayerColour, "LEADERS", {"KILLS", "DEATHS"}, true);
        for (const Body* body : players)
            write(painter, 0.58,
                  !body->alive              ? ink::muted
                  : body == players.front() ? ink::gold
                                            : ink::text,
                  body->name, {QString::number(body->score.kills), QString::number(body->score.deaths)});
    }

    /// Each team is followed by its best players, as far as there is space.
    void paintStandings(QPainter& painter)
    {
        const GameView& view = m_model.view();
        const std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
        const bool hasLives = view.world->match && view.world->player.lives > 0;
        const auto writePlayer = [&](EntityId id, double scale, const QString& indent) {
            const Body& body = view.bodies[id];
            write(painter, scale, body.isOut() ? ink::muted : QColor(m_model.looks().ofBody(body).colour),
                  indent + body.name,
                  {QString::number(body.points),
                   QString::number(hasLives ? body.lives.value_or(0) : body.score.kills)});
        };
        write(painter, 0.34, plainPlayerColour, "STANDINGS", {"POINTS", hasLives ? "LIVES" : "KILLS"}, true);
        for (const Side& side : std::span(sides).first(std::min(sides.size(), mostLeaders))) {
            if (side.player) {
                writePlayer(*side.player, 0.58, {});
                continue;
            }
            write(painter, 0.62, m_model.looks().colourOf(side), side.name,
                  {QString::number(side.points), {}}, true);
            std::vector<EntityId> members;
            for (EntityId id = 0; id < view.bodies.size(); ++id) {
                if (view.bodies[id].isPlayer() && view.bodies[id].team == side.team)
                    members.push_back(id);
            }
            std::ranges::stable_sort(members, {}, [&](EntityId id) { return -view.bodies[id].points; });
            members.resize(std::min(members.size(), std::max<size_t>(1, mostLeaders / sides.size()) - 1));
            for (const EntityId id : members)
                writePlayer(id, 0.5, "  ");
        }
    }

    void paintFights(QPainter& painter)
    {
        write(painter, 0.34, plainPlayerColour, m_model.looks().isGame() ? "LATEST" : "LATEST FIGHTS", {},
              true);
        const CombatLog& log = m_model.log();
        for (int row = log.rowCount() - 1, shown = 0; row >= 0 && shown < mostFights; --row) {
            const LogEntry& entry = log.entry(row);
            const EventType type = entry.event.type;
            const bool decides = type == EventType::MatchEnd || type == EventType::Score;
            if (entry.event.isDeath() || decides || type == EventType::Open || type == EventType::Return)
                write(painter, 0.46,
                      withAlpha(entry.isUpset() || decides ? ink::gold : ink::text, 255 - 18 * shown++),
                      entry.event.describe());
        }
    }

    const GameModel& m_model;
    LazyRefresh m_refresh;
    QRect m_row; ///< Where the next line goes.
};

} // namespace

ProjectorWindow::ProjectorWindow(const GameModel& model, QWidget* owner) : QWidget(owner, Qt::Window)
{
    setObjectName("watch.stage");
    setWindowTitle("KillZone");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new Scoreboard(model), 22);
}

void ProjectorWindow::present(QWidget* map)
{
    static_cast<QHBoxLayout*>(layout())->insertWidget(0, map, 78);
    setGeometry(parentWidget()->screen()->geometry());
    showFullScreen();
    activateWindow();
    map->setFocus();
}

void ProjectorWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        close();
}

void ProjectorWindow::closeEvent(QCloseEvent*)
{
    emit closed();
}

} // namespace kz
