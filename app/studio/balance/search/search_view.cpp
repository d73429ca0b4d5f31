#include "app/studio/balance/search/search_view.h"

#include "app/studio/balance/findings_view.h"
#include "app/studio/balance/panel.h"
#include "app/studio/balance/search/tick_list.h"
#include "app/studio/document/world_document.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/world/shown_unit.h"

#include <QtWidgets>

namespace kz {
namespace {

/// `run` may be null.
TickList::Row wantRow(const World& world, const MatchFigure& figure, const SharedRun& run)
{
    constexpr double threeMinutes = 180;
    constexpr double day = 86'400;
    const QString now = run ? figure.text(figure.measure(run->result).value) : "…";
    if (!figure.isShare())
        return {figure.key(), figure.label(), now, {threeMinutes}, 1, day, 0, "s"};
    double percent = 5;
    if (figure.kind == MatchFigure::Kind::WinShare)
        percent = isCooperative(world) ? 60 : 100.0 / static_cast<double>(world.teams.size());
    return {figure.key(), figure.label(), now, {percent}, 0, 100, 1, "%"};
}

TickList::Row rangeRow(const World& world, const Tunable& tunable)
{
    const Parameter& parameter = *tunable.parameter;
    const ShownUnit unit = shownUnit(parameter);
    const TuningRange usual = usualRange(world, tunable);
    return {tunable.key,
            tunable.label,
            tunable.text(tunable.get(world)),
            {unit.shown(usual.low), unit.shown(usual.high)},
            unit.shown(parameter.minimum),
            unit.shown(parameter.maximum),
            unit.decimals(),
            unit.name};
}

} // namespace

SearchView::SearchView(WorldDocument& document, Playtester& playtester)
    : m_document(document)
    , m_playtester(playtester)
    , m_job(new BackgroundJob(this))
    , m_search(makeAction(
          this,
          {"tune.search", "Searc&h for the Wanted Result", "",
           "Look for values of the ticked numbers that give what you want. While it runs, this cancels it.",
           "wand"},
          [this] { m_job->isBusy() ? m_job->cancel() : search(); }))
    , m_apply(makeAction(this,
                         {"tune.apply", "Appl&y the Search's Change", "",
                          "Make the change that is shown, as one undo step.", "good"},
                         [this] { apply(); }))
    , m_wants(new TickList("Result", {"Wanted"}))
    , m_ranges(new TickList("Number", {"From", "To"}))
    , m_findings(new FindingsView("Search result"))
    , m_changes(new QTreeWidget)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(6);
    row->addWidget(makeQuestion(), 3);
    row->addWidget(makeAnswer(), 2);

    connect(m_job, &BackgroundJob::busyChanged, this, &SearchView::showAnswer);
    for (const TickList* list : {m_wants, m_ranges}) {
        connect(list, &TickList::edited, this, [this] {
            m_obstacle.clear();
            showAnswer();
        });
    }
    connect(&playtester, &Playtester::runsChanged, this, &SearchView::listChoices);
    connect(&document, &WorldDocument::changed, this, [this] {
        m_obstacle.clear();
        listChoices();
        showAnswer();
    });
    connect(&document, &WorldDocument::wasReset, this, [this] {
        m_result.reset();
        m_job->cancel();
        m_wants->setRows({});
        m_ranges->setRows({});
        listChoices();
        showAnswer();
        if (isVisible())
            m_playtester.startOnce();
    });
    showAnswer();
}

QWidget* SearchView::makeQuestion()
{
    auto* filter = new QLineEdit;
    filter->setAccessibleName("Find a number");
    filter->setToolTip("List only the numbers whose names have this text");
    filter->setPlaceholderText("Find");
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(18 * fontMetrics().averageCharWidth());
    connect(filter, &QLineEdit::textChanged, m_ranges, &TickList::filter);
    m_wants->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(new Panel({{"Tick what you want", m_wants}}));
    column->addWidget(new Panel({{"Tick what may change", m_ranges, {filter}}}), 1);
    return column->parentWidget();
}

QWidget* SearchView::makeAnswer()
{
    m_changes->setAccessibleName("The change");
    m_changes->setHeaderLabels({"", "Before", "After"});
    m_changes->setRootIsDecorated(false);
    m_changes->header()->setStretchLastSection(false);
    m_changes->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_changes->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(m_search, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    buttons->addWidget(buttonFor(m_apply, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addLayout(buttons);
    column->addWidget(m_findings);
    column->addWidget(progressBarFor(*m_job, "Search progress"), 0, Qt::AlignHCenter);
    column->addWidget(m_changes, 1);
    column->addStretch();
    return new Panel({{"The answer", column->parentWidget()}});
}

void SearchView::allow(const QString& key)
{
    m_ranges->tick(key);
}

void SearchView::listChoices()
{
    if (!isVisible())
        return;
    const World& world = m_document.world();
    m_figures = figuresOf(world);
    m_tunables = tunablesOf(world, Units::Shown);
    // The match's own numbers are the likeliest to be wanted, so they come first.
    const auto isOfMatch = [](const Tunable& each) { return each.parameter->group == ParameterGroup::Match; };
    const auto first = std::ranges::find_if(m_tunables, isOfMatch);
    std::rotate(m_tunables.begin(), first, std::find_if_not(first, m_tunables.end(), isOfMatch));
    std::vector<TickList::Row> wants;
    wants.reserve(m_figures.size());
    for (const MatchFigure& figure : m_figures)
        wants.push_back(wantRow(world, figure, m_playtester.latest()));
    m_wants->setRows(std::move(wants));
    std::vector<TickList::Row> ranges;
    ranges.reserve(m_tunables.size());
    for (const Tunable& tunable : m_tunables)
        ranges.push_back(rangeRow(world, tunable));
    m_ranges->setRows(std::move(ranges));
}

TuningRequest SearchView::request() const
{
    const PlaytestSettings settings = m_playtester.settings();
    TuningRequest made{
        .bots = settings.bots, .skill = settings.skill, .seed = settings.seed, .matches = settings.games};
    for (const auto& [row, values] : m_wants->ticked())
        made.wanted.push_back({m_figures[row], values[0] / (m_figures[row].isShare() ? 100 : 1)});
    for (const auto& [row, values] : m_ranges->ticked()) {
        const Tunable& tunable = m_tunables[row];
        const auto [low, high] = std::ranges::minmax(values);
        const int scale = shownUnit(*tunable.parameter).scale;
        made.ranges.push_back({tunable, tunable.nearest(low * scale), tunable.nearest(high * scale)});
    }
    return made;
}

void SearchView::search()
{
    emit asked();
    listChoices();
    const TuningRequest wanted = request();
    const SharedWorld world = m_document.sharedWorld();
    m_result.reset();
    if (wanted.wanted.empty() || wanted.ranges.empty()) {
        m_obstacle = wanted.wanted.empty() ? "First tick a result that you want."
                                           : "First tick a number that may change.";
        return showAnswer();
    }
    m_obstacle.clear();
    m_job->start([this, world, wanted,
                  settings = m_playtester.settings()](PlaytestProgress& progress) -> BackgroundJob::Finish {
        for (const QString& obstacle : {obstacleToPlay(*world, settings), wanted.obstacle(*world)}) {
            if (!obstacle.isEmpty())
                return [this, obstacle] { m_obstacle = obstacle; };
        }
        return [this, world, result = tune(world, wanted, QThread::idealThreadCount(), progress)] {
            World tuned = *world;
            result.value().applyTo(tuned);
            m_result = result;
            m_searched = world;
            m_tuned = std::make_shared<const World>(std::move(tuned));
        };
    });
}

void SearchView::apply()
{
    m_document.replace("Apply the search's change", *m_tuned);
}

Findings SearchView::answerFindings() const
{
    if (!m_obstacle.isEmpty())
        return {{m_obstacle, Finding::Tone::Warning}};
    if (m_job->isBusy())
        return {{"Bots are trying values. The world does not change until you apply the answer."}};
    if (!m_result) {
        return {{"Say what you want, tick the numbers that may change, and press Search. You see the change "
                 "before it is made."}};
    }
    Findings findings = m_result->findings;
    if (m_document.world() == *m_searched)
        return findings;
    findings.insert(
        findings.begin(),
        m_document.world() == *m_tuned
            ? Finding{"The change is made. Undo takes it back.", Finding::Tone::Good}
            : Finding{"The world has changed since this search. Search again.", Finding::Tone::Warning});
    return findings;
}

void SearchView::showAnswer()
{
    m_search->setEnabled(m_document.world().format() > 1);
    m_search->setIconText(m_job->isBusy() ? "Cancel" : "Search");
    m_search->setIcon(themedIcon(m_job->isBusy() ? "stop" : "wand"));
    m_apply->setEnabled(m_result && m_document.world() == *m_searched && *m_tuned != *m_searched);
    m_apply->setIconText(!m_result || m_result->reached ? "Apply" : "Apply the nearest");
    m_findings->setFindings(answerFindings());
    m_changes->clear();
    // The sentences say the same, so the table gives way where it would cut its names.
    m_changes->setVisible(m_result && width() > 115 * fontMetrics().averageCharWidth());
    if (!m_result)
        return;
    const auto addLine = [this](const QStringList& texts, const QString& help) {
        auto* item = new QTreeWidgetItem(m_changes, texts);
        for (int column = 0; column < texts.size(); ++column)
            item->setToolTip(column, plainToolTip(help));
        return item;
    };
    for (const TunedValue& value : m_result->values)
        addLine({value.tunable.label, value.tunable.text(value.before), value.tunable.text(value.after)},
                value.tunable.label);
    for (const TunedFigure& tuned : m_result->figures) {
        const MatchFigure& figure = tuned.wanted.figure;
        addLine({figure.label(), figure.text(tuned.before.value), figure.text(tuned.after.value)},
                QString("%1, on seeds that the search never saw\n95% interval: %2 to %3\nWanted: %4")
                    .arg(figure.label(), figure.text(tuned.after.low), figure.text(tuned.after.high),
                         figure.text(tuned.wanted.value)))
            ->setIcon(0, themedIcon(tuned.reached ? "good" : "warning"));
    }
}

void SearchView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    showAnswer();
}

void SearchView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    listChoices();
    m_playtester.startOnce();
}

} // namespace kz
