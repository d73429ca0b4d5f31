#include "app/studio/balance/measured/playtest_page.h"

#include "app/studio/balance/measured/measured_plot.h"
#include "app/studio/balance/measured/playtest_map.h"
#include "app/studio/balance/measured/playtest_plots.h"
#include "app/studio/balance/measured/playtest_summary.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {

PlaytestPage::PlaytestPage(Tuning& tuning, QWidget* parent)
    : QWidget(parent)
    , m_playtester(new Playtester(tuning.document(), this))
    , m_run(makeAction(
          this,
          {"playtest.run", "&Run Playtest", "Ctrl+R", "Let bots play this world in the background.", "play"},
          [this] {
              m_playtester->start();
              emit runAsked();
          }))
    , m_cancel(makeAction(this,
                          {"playtest.cancel", "&Cancel Playtest", "Ctrl+.",
                           "Stop the playtest and keep the last results.", "stop"},
                          [this] { m_playtester->cancel(); }))
    , m_pin(makeToggle(
          this,
          {"playtest.pin", "&Pin This Run", "", "Keep these results, to compare the next runs with.", "pin"},
          false, [this](bool pin) { m_playtester->setPinned(pin); }))
    , m_state(new QLabel)
    , m_progress(new QProgressBar)
    , m_progressTimer(new QTimer(this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    column->addLayout(makeControls());

    m_state->setObjectName("playtest-state");
    m_state->setTextFormat(Qt::RichText);
    m_state->setProperty("role", "hint");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_state->setIndent(6);
    m_progress->setAccessibleName("Playtest progress");
    m_progress->setFixedSize(180, m_state->fontMetrics().height());
    auto* state = new QHBoxLayout;
    state->addWidget(m_state, 1);
    state->addWidget(m_progress);
    column->addLayout(state);
    column->addLayout(makeResults(tuning), 1);

    constexpr int progressMs = 100;
    m_progressTimer->setInterval(progressMs);
    connect(m_progressTimer, &QTimer::timeout, this, &PlaytestPage::showState);
    connect(m_playtester, &Playtester::stateChanged, this, &PlaytestPage::showState);
    connect(&tuning.document(), &WorldDocument::wasReset, this, [this] {
        if (isVisible())
            m_playtester->startOnce();
    });
    showState();
}

QBoxLayout* PlaytestPage::makeControls()
{
    QAction* rerun = makeToggle(this,
                                {"playtest.rerun", "Rerun After &Edits", "",
                                 "Playtest again by itself, shortly after each edit.", "redo"},
                                true, [this](bool rerunning) { m_playtester->setRerunning(rerunning); });
    auto* row = new QHBoxLayout;
    for (const auto& [action, label] : {std::pair(m_run, "Run"), std::pair(m_cancel, "Cancel"),
                                        std::pair(m_pin, "Pin"), std::pair(rerun, "Rerun after edits")}) {
        action->setIconText(label);
        row->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    }
    row->addStretch();
    addSettings(row);
    return row;
}

void PlaytestPage::addSettings(QBoxLayout* row)
{
    const auto addField = [row](const char* label, const char* help, double value, int lowest, int highest) {
        auto* field = new NumberField(lowest, highest);
        field->setValue(value);
        field->setAccessibleName(label);
        field->setToolTip(help);
        row->addSpacing(6);
        row->addWidget(new QLabel(label));
        row->addWidget(field);
        return field;
    };
    constexpr int mostMinutes = 600;
    const PlaytestSettings& usual = m_playtester->settings();
    const NumberField* bots =
        addField("Bots", "Bots in each game, up to the world's most players", usual.bots, 1, maxPlayersLimit);
    auto* crowd = new QComboBox;
    crowd->setAccessibleName("Bot style");
    crowd->addItems(QStringList(1 + botStyleCount, "Mixed"));
    crowd->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto nameKinds = [crowd, &document = m_playtester->document()] {
        for (int kind = 0; kind < botStyleCount; ++kind)
            crowd->setItemText(1 + kind, botKindTitle(document.world(), kind));
        crowd->setToolTip(document.world().format() > 1
                              ? "Better bots react sooner, aim better and take more care"
                              : "Cautious bots avoid danger, hunting bots go for whatever is nearest, and "
                                "random bots wander");
    };
    nameKinds();
    connect(&m_playtester->document(), &WorldDocument::changed, crowd, nameKinds);
    row->addWidget(crowd);
    const NumberField* games =
        addField("Games", "Separate games, which share the cores", usual.games, 1, maxPlaytestGames);
    const NumberField* minutes =
        addField("Minutes", "Game time in each game", usual.seconds / 60, 1, mostMinutes);
    const NumberField* seed =
        addField("Seed", "The same seed gives the same result", static_cast<double>(usual.seed), 0, INT_MAX);

    const auto apply = [=, this] {
        const int style = crowd->currentIndex() - 1;
        m_playtester->setSettings({60 * minutes->value(), games->wholeValue(), bots->wholeValue(),
                                   style < 0 ? std::nullopt : std::optional(static_cast<BotStyle>(style)),
                                   static_cast<uint64_t>(seed->value()),
                                   style < 0 ? std::nullopt : std::optional(static_cast<Skill>(style))});
    };
    for (const NumberField* field : {bots, games, minutes, seed})
        connect(field, &NumberField::valueChanged, this, apply);
    connect(crowd, &QComboBox::currentIndexChanged, this, apply);
}

QBoxLayout* PlaytestPage::makeResults(Tuning& tuning)
{
    auto* map = new PlaytestMap(tuning.document(), *m_playtester);
    connect(map, &PlaytestMap::heatMapsChanged, this, &PlaytestPage::heatMapsChanged);
    auto* rates = new MeasuredPlot(tuning, "Playtest win rates");
    connect(m_playtester, &Playtester::runsChanged, rates, [this, rates] {
        const auto fightsOf = [](const SharedRun& run) { return run ? run->result.fights : FightLedger(); };
        const SharedRun& pinned = m_playtester->pinned();
        rates->setFights(fightsOf(m_playtester->latest()),
                         fightsOf(pinned == m_playtester->latest() ? nullptr : pinned));
    });

    auto* left = new QVBoxLayout;
    left->addWidget(new Panel({{"Heat map", map, map->controls()}}), 1);
    left->addWidget(new Panel({{"How the bots fared", new PlaytestSummary(*m_playtester)}}));
    auto* right = new QVBoxLayout;
    right->addWidget(new Panel({{"Win rates", rates}, {"Who kills whom", new KillMatrix(*m_playtester)}}), 3);
    right->addWidget(new Panel({{"Lifetimes", new LifetimePlot(*m_playtester)}}), 2);
    auto* results = new QHBoxLayout;
    results->setSpacing(6);
    results->addLayout(left, 11);
    results->addLayout(right, 9);
    return results;
}

void PlaytestPage::showState()
{
    const bool busy = m_playtester->isBusy();
    m_cancel->setEnabled(busy);
    m_pin->setEnabled(m_playtester->latest() != nullptr);
    m_pin->setChecked(m_playtester->pinned() != nullptr);
    m_progress->setVisible(busy);
    m_progress->setValue(qRound(100 * m_playtester->progress()));
    m_state->setText(stateText());
    if (busy)
        m_progressTimer->start();
    else
        m_progressTimer->stop();
}

QString PlaytestPage::stateText() const
{
    const auto coloured = [](const QColor& colour, const QString& text) {
        return QString("<font color='%1'>%2</font>").arg(colour.name(), text.toHtmlEscaped());
    };
    const SharedRun& run = m_playtester->latest();
    if (m_playtester->isBusy())
        return run ? "Playing… The results below are the last run's." : "Playing…";
    if (!m_playtester->obstacle().isEmpty())
        return coloured(currentTheme().error,
                        "Fix this in Edit, and bots can play: " + m_playtester->obstacle());
    if (!run)
        return "Press Run to let bots play this world.";
    if (!m_playtester->isCurrent())
        return coloured(currentTheme().warning, "These results are from before your last change. Press Run.");
    return QString("Fights: %L1. Bots: %2. Game time: %L3 min.")
               .arg(run->result.fights.count())
               .arg(run->result.bots)
               .arg(qRound(run->settings.games * run->settings.seconds / 60)) +
           (m_playtester->pinned() == run ? " Pinned: now change something, and compare." : "");
}

void PlaytestPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_playtester->startOnce();
}

} // namespace kz
