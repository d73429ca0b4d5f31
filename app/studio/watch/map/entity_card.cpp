#include "app/studio/watch/map/entity_card.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/watch_camera.h"
#include "engine/balance/odds.h"
#include "engine/sim/ground.h"
#include "engine/view/spectator_text.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int widestCard = 320;

QStringList mobFacts(const GameModel& model, const Body& body, Terrain ground)
{
    const World& world = *model.view().world;
    const MobType& type = world.mobs[body.type];
    const Weights weights = weigh(world, Fighter::fresh(world, {}), Fighter::of(world, body, ground));
    QStringList facts{
        type.name + " · " + infoOf(type.behaviour).name,
        "A fresh player beats it " +
            percentText(winChance(weights.attacker.total(), weights.defender.total(), world.rules.rounds),
                        1)};
    if (body.team)
        facts << "In team " + world.teams[*body.team].name;
    if (!type.weapon.isEmpty())
        facts << "Armed with " + type.weapon;
    if (type.points > 0)
        facts << QString("Points for a kill: %1").arg(type.points);
    if (const Body* target = model.body(body.target))
        facts << (type.attacks() ? "After " : "Fleeing from ") + target->name;
    return facts;
}

QStringList playerFacts(const GameModel& model, EntityId id, const Body& body)
{
    const World& world = *model.view().world;
    const ClientInfo* client = model.clientOf(id);
    QStringList facts{QString("Player · ") + (client ? nameOf(client->protocol) : "no link") +
                      (client && client->pingMs ? QString(" · %1 ms").arg(*client->pingMs) : "")};
    if (model.looks().isGame())
        facts << playerStanding(world, body);
    if (!body.holds.empty())
        facts << "Holds " + holdingsText(world, body);
    facts << QString("Kills %1 · deaths %2").arg(body.score.kills).arg(body.score.deaths)
          << QString("Streak %1 · best %2").arg(body.score.streak).arg(body.score.bestStreak);
    if (body.alive && body.shielded)
        facts << "Protected";
    return facts;
}

} // namespace

EntityCard::EntityCard(GameModel& model, WatchCamera& camera, MapView* map)
    : QFrame(map)
    , m_model(model)
    , m_camera(camera)
    , m_map(*map)
    , m_name(new QLabel)
    , m_facts(new QLabel)
    , m_follow(new QToolButton)
    , m_refresh(map, 100, [this] { refresh(); })
{
    setObjectName("watch.card");
    setAccessibleName("Selected entity");
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet(QString("kz--EntityCard { background: %1; border-radius: 6px; }"
                          "QLabel, QToolButton { color: %2; }"
                          "QToolButton:hover, QToolButton:checked { background: #40ffffff; }")
                      .arg(ink::panel.name(QColor::HexArgb), ink::text.name()));
    m_name->setProperty("role", "heading");
    m_name->setObjectName("watch.card-name");
    m_facts->setContentsMargins(0, 0, 6, 0);
    m_facts->setObjectName("watch.card-facts");
    for (QLabel* label : {m_name, m_facts})
        label->setTextFormat(Qt::PlainText);
    m_follow->setText("Follow");
    m_follow->setCheckable(true);
    m_follow->setToolTip("Keep it in view.");
    auto* dismiss = new QToolButton;
    dismiss->setText("×");
    dismiss->setAccessibleName("Close");
    dismiss->setToolTip("Select nothing.");
    for (QToolButton* button : {m_follow, dismiss})
        button->setFocusPolicy(Qt::TabFocus);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 4, 8);
    grid->setSpacing(2);
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(m_follow, 0, 1);
    grid->addWidget(dismiss, 0, 2);
    grid->addWidget(m_facts, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    hide();

    connect(dismiss, &QToolButton::clicked, this, [&model] { model.selectEntity({}); });
    connect(m_follow, &QToolButton::clicked, this, [&model, &camera](bool follow) {
        if (follow && model.selectedEntity())
            camera.follow(*model.selectedEntity());
        else
            camera.release();
    });
    connect(&model, &GameModel::selectionChanged, this, &EntityCard::refresh);
    connect(&model, &GameModel::changed, this, [this] {
        if (!isHidden())
            m_refresh.request();
    });
}

void EntityCard::arrange()
{
    constexpr int margin = 8;
    const QRect before = geometry();
    resize(std::clamp(sizeHint().width(), std::min(width(), widestCard), widestCard), sizeHint().height());
    const auto corner = [&](bool right) {
        return QPoint(right ? m_map.width() - width() - margin : margin, m_map.height() - height() - margin);
    };
    const Body* body = m_model.body(m_model.selectedEntity());
    const auto hidesBody = [&](bool right) {
        return body && body->alive && body->level == m_camera.level() &&
               m_map.rectOf(body->cell).intersects(QRectF(corner(right), size()));
    };
    // It changes sides rather than cover its subject, but does not run from the pointer.
    if (hidesBody(m_isOnRight) && !hidesBody(!m_isOnRight) && !underMouse())
        m_isOnRight = !m_isOnRight;
    move(corner(m_isOnRight));
    // The map's notices make way for it.
    if (geometry() != before)
        parentWidget()->update();
}

void EntityCard::refresh()
{
    const Body* body = m_model.body(m_model.selectedEntity());
    setVisible(body != nullptr);
    if (!body)
        return;
    const World& world = *m_model.view().world;
    const EntityId id = *m_model.selectedEntity();
    const Tile ground = terrainNow(world, m_model.view(), body->level).tileAt(body->cell);
    QStringList facts = body->isPlayer() ? playerFacts(m_model, id, *body)
                        : body->alive    ? mobFacts(m_model, *body, ground.like)
                                         : QStringList();
    if (body->alive) {
        const Level& level = world.levels[body->level];
        facts << QString("Health %1 of %2").arg(body->health).arg(world.fullHealth(body->mobType()))
              << placeText(level.name, body->cell) + " · " + tileTitle(world, ground.id);
    } else {
        facts << "Dead";
    }
    m_name->setText(body->name);
    for (QString& fact : facts)
        fact = fontMetrics().elidedText(fact, Qt::ElideRight, widestCard - 24);
    m_facts->setText(facts.join('\n'));
    m_follow->setChecked(m_camera.mode() == WatchCamera::Mode::Follow && m_camera.target() == id);
    arrange();
}

} // namespace kz
