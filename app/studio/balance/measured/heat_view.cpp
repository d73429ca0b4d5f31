#include "app/studio/balance/measured/heat_view.h"

#include "app/studio/balance/matches/replayer.h"
#include "app/studio/balance/measured/playtest_map.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

struct FilterKind {
    const char* name;
    const char* any;
    const char* help;
    QString Death::*ofDeath;
    QString DeathFilter::*ofFilter;
};

constexpr std::array<FilterKind, 3> filterKinds{{
    {"Killer", "Any killer", "Show only the deaths that this killer caused", &Death::killer,
     &DeathFilter::killer},
    {"Side", "Any side", "Show only this side's deaths", &Death::side, &DeathFilter::side},
    {"Cause", "Any cause", "Show only the deaths by this weapon or tile, or in fights", &Death::cause,
     &DeathFilter::cause},
}};

QWidget* lineOf(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->addStretch();
    return row->parentWidget();
}

std::optional<Cell> deadliestCell(const PlaytestRun& run, int level, const DeathFilter& filter)
{
    const std::vector<int64_t> counts = deathsByCell(run.result.deaths, *run.world, level, filter);
    const auto most = std::ranges::max_element(counts);
    if (most == counts.end() || *most == 0)
        return std::nullopt;
    const int index = static_cast<int>(most - counts.begin());
    const int width = run.world->levels[level].terrain.width();
    return Cell{index % width, index / width};
}

} // namespace

HeatView::HeatView(const Playtester& playtester, Replayer& replayer)
    : m_playtester(playtester)
    , m_map(new PlaytestMap(playtester.document(), playtester))
    , m_explanation(new QLabel)
    , m_deaths(new FittingChoice("Death", "The deaths on this cell"))
    , m_watch(makeAction(this,
                         {"playtest.watch-death", "Watch the Chosen &Death", "",
                          "Replay this death in Watch, from a little before it.", "watch"},
                         [this, &replayer] { replayer.replayDeath(m_listed.at(m_deaths->currentIndex())); }))
{
    for (size_t kind = 0; kind < filterKinds.size(); ++kind) {
        m_filters[kind] = new FittingChoice(filterKinds[kind].name, filterKinds[kind].help);
        connect(m_filters[kind], &QComboBox::currentIndexChanged, this, [this] { choose(m_clicked); });
    }
    m_filterRow = lineOf({m_filters.begin(), m_filters.end()});
    m_watch->setIconText("Watch");
    m_deathRow = lineOf({buttonFor(m_watch, Qt::ToolButtonTextBesideIcon), m_deaths});
    m_explanation->setObjectName("cell-deaths");
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setWordWrap(true);
    m_explanation->setIndent(4);
    auto* inside = new QVBoxLayout(new QWidget);
    inside->setContentsMargins({});
    inside->setSpacing(3);
    inside->addWidget(m_map, 1);
    inside->addWidget(m_explanation);
    inside->addWidget(m_deathRow);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        new Panel({{"Heat map", inside->parentWidget(), QList{m_filterRow} + m_map->controls()}}));

    connect(m_map, &PlaytestMap::cellClicked, this,
            [this](Cell cell) { choose(cell == m_clicked ? std::nullopt : std::optional(cell)); });
    connect(m_map, &PlaytestMap::subjectChanged, this, [this] { choose({}); });
    connect(&playtester, &Playtester::runsChanged, this, &HeatView::listFilters);
    listFilters();
}

void HeatView::listFilters()
{
    const SharedRun& run = m_playtester.latest();
    for (size_t kind = 0; kind < filterKinds.size(); ++kind) {
        QStringList names{filterKinds[kind].any};
        if (run) {
            for (const DeathCount& count : countDeaths(run->result.deaths, filterKinds[kind].ofDeath))
                names << count.name;
        }
        setChoices(*m_filters[kind], names);
    }
    choose(run ? m_clicked : std::nullopt);
}

void HeatView::choose(std::optional<Cell> cell)
{
    m_clicked = cell;
    const SharedRun& run = m_playtester.latest();
    const bool offersMore = run && run->world->format() > 1 && m_map->showsDeaths();
    DeathFilter filter;
    for (size_t kind = 0; kind < filterKinds.size(); ++kind) {
        if (m_filters[kind]->currentIndex() > 0)
            filter.*filterKinds[kind].ofFilter = m_filters[kind]->currentText();
    }
    const auto level = m_map->levelInRun();
    if (level && !cell && offersMore)
        cell = deadliestCell(*run, *level, filter);
    if (level && cell)
        filter.spot = Spot{*level, *cell};
    m_map->setFilter(filter);
    m_filterRow->setVisible(offersMore);
    m_explanation->setVisible(filter.spot || offersMore);
    if (filter.spot) {
        m_explanation->setText(
            QString(m_clicked ? "You chose (%1, %2). " : "The deadliest cell is (%1, %2). ")
                .arg(cell->x)
                .arg(cell->y) +
            describeDeaths(run->result.deaths, filter) +
            (m_clicked ? "" : " Click another to see what kills there."));
    } else {
        m_explanation->setText("There were no such deaths on this level.");
    }
    listDeaths(filter);
}

void HeatView::listDeaths(const DeathFilter& filter)
{
    constexpr size_t mostListed = 2000;
    m_listed.clear();
    QStringList lines;
    const SharedRun& run = m_playtester.latest();
    for (size_t index = 0; filter.spot && index < run->result.deaths.size() && m_listed.size() < mostListed;
         ++index) {
        const Death& death = run->result.deaths[index];
        if (!filter.passes(death))
            continue;
        const bool inMatch = run->settings.wholeMatches;
        const Tick ticks = death.tick - (inMatch ? run->result.played.at(death.game).firstTick : 0);
        m_listed.push_back(death);
        lines << QString(inMatch ? "Match %1, " : "Game %1, ").arg(death.game + 1) +
                     durationText(static_cast<double>(ticks) / run->world->rules.tickRate) + ": " +
                     describe(death);
    }
    setChoices(*m_deaths, lines);
    m_watch->setEnabled(!m_listed.empty());
    m_deathRow->setVisible(!m_listed.empty());
}

} // namespace kz
