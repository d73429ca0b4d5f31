#include "app/studio/balance/measured/playtest_map.h"

#include "app/studio/balance/panel.h"
#include "app/studio/document/world_document.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/art/appearance.h"
#include "engine/world/cells.h"

#include <QtWidgets>

namespace kz {
namespace {

struct HeatKind {
    const char* title;
    std::vector<int64_t> LevelRecord::*counts;
};

constexpr std::array<HeatKind, 2> heatKinds{
    {{"Deaths", &LevelRecord::deaths}, {"Traffic", &LevelRecord::traffic}}};

} // namespace

PlaytestMap::PlaytestMap(const WorldDocument& document, const Playtester& playtester)
    : m_document(document)
    , m_playtester(playtester)
    , m_level(new FittingChoice("Level", "The level to show"))
    , m_layer(new FittingChoice(
          "Heat map", "What to lay over the map, here and in Edit: where bots died, or how often they "
                      "stepped on each cell"))
{
    setAccessibleName("Playtest map");
    for (const HeatKind& kind : heatKinds)
        m_layer->addItem(kind.title);
    m_export = exportButton(
        *this, [this] { exportPicture(*this, m_layer->currentText()); },
        [this] { exportFile(this, m_layer->currentText(), "csv", toCsv(table())); });

    connect(m_level, &QComboBox::currentIndexChanged, this, [this] {
        showLevel();
        fit();
        emit subjectChanged();
    });
    connect(m_layer, &QComboBox::currentIndexChanged, this, [this] {
        makeHeatMaps();
        emit subjectChanged();
    });
    connect(&playtester, &Playtester::runsChanged, this, &PlaytestMap::makeHeatMaps);
    connect(&playtester, &Playtester::runsChanged, this, &PlaytestMap::startAtDeadliestLevel);
    connect(&document, &WorldDocument::changed, this, &PlaytestMap::listLevels);
    listLevels();
}

QList<QWidget*> PlaytestMap::controls() const
{
    return {m_level, m_layer, m_export};
}

Table PlaytestMap::table() const
{
    Table rows{{"x", "y", m_layer->currentText().toLower()}};
    if (const HeatMap* heat = shownHeat()) {
        const TerrainGrid& terrain = shownLevel().terrain;
        forEachCell(terrain.bounds(), [&](Cell cell) {
            if (const int value = qRound(heat->values[terrain.indexOf(cell)]); value > 0)
                rows << QVariantList{cell.x, cell.y, value};
        });
    }
    return rows;
}

bool PlaytestMap::showsDeaths() const
{
    return heatKinds.at(m_layer->currentIndex()).counts == &LevelRecord::deaths;
}

void PlaytestMap::setFilter(const DeathFilter& filter)
{
    m_ringed = filter.spot ? std::optional(filter.spot->cell) : std::nullopt;
    const DeathFilter anywhere{filter.killer, filter.side, filter.cause};
    if (std::exchange(m_filter, anywhere) != anywhere)
        makeHeatMaps();
    update();
}

std::optional<int> PlaytestMap::levelInRun() const
{
    const SharedRun& run = m_playtester.latest();
    return run && shownHeat() ? run->world->findLevel(shownLevel().name) : std::nullopt;
}

void PlaytestMap::listLevels()
{
    const World& world = m_document.world();
    QStringList names;
    for (const Level& level : world.levels)
        names << level.name;
    const int chosen = world.findLevel(m_level->currentText()).value_or(world.startLevel());
    const QSignalBlocker quiet(m_level);
    setChoices(*m_level, names);
    m_level->setCurrentIndex(chosen);
    m_level->updateGeometry();
    showLevel();
}

/// Only for a document's first run, so that a rerun leaves the map where the user put it.
void PlaytestMap::startAtDeadliestLevel()
{
    const SharedRun& run = m_playtester.latest();
    if (std::exchange(m_hadRun, run != nullptr) || !run || run->result.deaths.empty())
        return;
    std::vector<int64_t> counts(run->world->levels.size());
    for (const Death& death : run->result.deaths)
        ++counts[death.spot.level];
    m_level->setCurrentText(run->world->levels[std::ranges::max_element(counts) - counts.begin()].name);
}

void PlaytestMap::makeHeatMaps()
{
    m_heatMaps.clear();
    const HeatKind& kind = heatKinds.at(m_layer->currentIndex());
    const SharedRun& run = m_playtester.latest();
    for (size_t index = 0; run && index < run->result.levels.size(); ++index) {
        const Level& level = run->world->levels[index];
        const std::vector<int64_t> counts =
            showsDeaths() && m_filter != DeathFilter()
                ? deathsByCell(run->result.deaths, *run->world, static_cast<int>(index), m_filter)
                : run->result.levels[index].*kind.counts;
        HeatMap heat{
            kind.title, level.terrain.width(), level.terrain.height(), {counts.begin(), counts.end()}};
        heat.values.resize(level.terrain.cells().size());
        m_heatMaps.insert(level.name, heat);
    }
    showLevel();
    emit heatMapsChanged(m_heatMaps);
}

const Level& PlaytestMap::shownLevel() const
{
    return m_document.world().levels.at(m_level->currentIndex());
}

const HeatMap* PlaytestMap::shownHeat() const
{
    const auto heat = m_heatMaps.constFind(shownLevel().name);
    const bool fits = heat != m_heatMaps.constEnd() &&
                      shownLevel().terrain.bounds() == Area{0, 0, heat->width, heat->height};
    return fits ? &*heat : nullptr;
}

void PlaytestMap::showLevel()
{
    if (!isVisible())
        return;
    setLevel(m_document.world(), shownLevel());
    setHeatMap(shownHeat() ? std::optional(*shownHeat()) : std::nullopt);
}

void PlaytestMap::paintOverMap(QPainter& painter)
{
    painter.setPen(QPen(QColor(plainPlayerColour), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Spawn& spawn : shownLevel().spawns) {
        if (spawn.isForPlayers())
            painter.drawRect(rectOf(shownLevel().areaOf(spawn)));
    }
    if (!m_ringed)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(rectOf(*m_ringed).adjusted(-5, -5, 5, 5));
    }
}

void PlaytestMap::mapPressed(QMouseEvent* event)
{
    if (const Cell cell = cellAt(event->position());
        event->button() == Qt::LeftButton && terrain().contains(cell))
        emit cellClicked(cell);
}

void PlaytestMap::mapMoved(QMouseEvent* event)
{
    const Cell cell = cellAt(event->position());
    QString text;
    if (const HeatMap* heat = shownHeat(); heat && shownLevel().terrain.contains(cell)) {
        text = QString("%1 at %2, %3: %4")
                   .arg(heat->title)
                   .arg(cell.x)
                   .arg(cell.y)
                   .arg(heat->values[shownLevel().terrain.indexOf(cell)], 0, 'f', 0);
    }
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

void PlaytestMap::showEvent(QShowEvent* event)
{
    MapView::showEvent(event);
    showLevel();
}

} // namespace kz
