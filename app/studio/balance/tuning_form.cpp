#include "app/studio/balance/tuning_form.h"

#include "app/studio/balance/exact/sweep.h"
#include "app/studio/balance/holdings_button.h"
#include "app/studio/balance/panel.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/parameter_row.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

struct Stance {
    const char* name;
    bool attacking;
    bool inCover;
};

constexpr std::array<Stance, 4> stances{{{"Attacks it on floor", true, false},
                                         {"Attacks it in cover", true, true},
                                         {"Defends on floor", false, false},
                                         {"Defends in cover", false, true}}};

void describe(QWidget* control, const char* name, const char* help)
{
    control->setAccessibleName(name);
    control->setToolTip(help);
}

NumberField* percentField(int decimals)
{
    auto* field = new NumberField(0, 100, decimals);
    field->setSuffix(" %");
    return field;
}

} // namespace

TuningForm::TuningForm(Tuning& tuning, QWidget* parent)
    : QScrollArea(parent)
    , m_tuning(tuning)
    , m_column(new QVBoxLayout(new QWidget))
    , m_opponent(new QComboBox)
    , m_stance(new QComboBox)
    , m_holdings(new HoldingsButton(tuning))
    , m_note(new QLabel)
{
    m_column->setContentsMargins(10, 4, 10, 10);
    m_column->setSpacing(4);
    addFightRows();
    addSetupRows();
    addRateRows();
    m_mobHeading = addHeading({});
    addParameters(ParameterGroup::Mob, true);
    addHeading("Player");
    addParameters(ParameterGroup::Player, true);
    addHeading("Rules");
    addParameters(ParameterGroup::Rules, true);
    m_behaviourHeading = addHeading({});
    addParameters(ParameterGroup::Mob, false);
    m_column->addStretch();

    setWidget(m_column->parentWidget());
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
    connect(&tuning, &Tuning::changed, this, &TuningForm::refresh);
    refresh();
}

QLabel* TuningForm::addHeading(const QString& text)
{
    QLabel* heading = formHeading(text);
    m_column->addWidget(heading);
    return heading;
}

QBoxLayout* TuningForm::addRow(const QString& label)
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(style()->pixelMetric(QStyle::PM_LayoutHorizontalSpacing));
    row->addWidget(formLabel(label));
    m_column->addWidget(row->parentWidget());
    return row;
}

TuningForm::PercentRow TuningForm::addPercentRow(const char* label, const char* help, int decimals,
                                                 const std::function<void(double, Step)>& change)
{
    QBoxLayout* row = addRow(label);
    const PercentRow made{row->parentWidget(), new FormSlider, percentField(decimals)};
    describe(made.slider, label, help);
    describe(made.field, label, help);
    made.slider->setRange(1, 99);
    made.slider->setPageStep(5);
    made.field->setFixedWidth(formFieldWidth(*made.field));
    row->addWidget(made.slider, 1);
    row->addWidget(made.field);
    connect(made.slider, &QSlider::valueChanged, this, [change, slider = made.slider](int percent) {
        change(percent / 100.0, slider->isSliderDown() ? Step::Continue : Step::Whole);
    });
    connect(made.slider, &QSlider::sliderReleased, this, [this, made] {
        m_tuning.document().endStep();
        const QSignalBlocker quiet(made.slider);
        if (made.field->value() > 0)
            made.slider->setValue(made.field->wholeValue());
    });
    connect(made.field, &NumberField::valueChanged, this,
            [change](double percent) { change(percent / 100, Step::Whole); });
    return made;
}

void TuningForm::PercentRow::showShare(double share) const
{
    field->showValue(100 * share);
    const QSignalBlocker quiet(slider);
    if (!slider->isSliderDown())
        slider->setValue(qRound(100 * share));
}

void TuningForm::addFightRows()
{
    describe(m_opponent, "Opponent", "Whom a player fights in the plots");
    describe(m_stance, "Stance", "Who attacks, and where the defender stands");
    m_opponent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Stance& stance : stances)
        m_stance->addItem(stance.name);
    addRow("Opponent")->addWidget(m_opponent, 1);
    addRow("A player")->addWidget(m_stance, 1);
    connect(m_opponent, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_tuning.setOpponent(fighterTypes(m_tuning.world()).at(index)); });
    connect(m_stance, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_tuning.setStance(stances.at(index).attacking, stances.at(index).inCover);
    });
}

void TuningForm::addSetupRows()
{
    addRow("Holding")->addWidget(m_holdings, 1);
    addAction(m_holdings->menu()->menuAction());
    const auto addHealth = [this](const char* label, const char* help, double FightSetup::*health) {
        const PercentRow made = addPercentRow(label, help, 0, [this, health](double share, Step) {
            FightSetup setup = m_tuning.pairing().setup;
            setup.*health = share;
            m_tuning.setSetup(setup);
        });
        const QSignalBlocker quiet(made.field);
        made.slider->setMaximum(100);
        made.field->setMinimum(1);
        return made;
    };
    m_playerHealth =
        addHealth("Own health", "The share of full health that the player has left in every plot",
                  &FightSetup::playerHealth);
    m_opponentHealth =
        addHealth("Its health", "The share of full health that the opponent has left in every plot",
                  &FightSetup::opponentHealth);
}

void TuningForm::addBandRow()
{
    NumberField* target = percentField(1);
    NumberField* tolerance = percentField(1);
    describe(
        target, "Usual target",
        "The win rate wanted against opponents with no target of their own. It is not saved in the world.");
    describe(tolerance, "Target tolerance", "How far from any target still counts as on it");
    target->setValue(100 * m_tuning.usualBand().target);
    tolerance->setValue(100 * m_tuning.usualBand().tolerance);
    QBoxLayout* row = addRow("Usual target");
    row->addWidget(target, 1);
    row->addWidget(new QLabel("±"));
    row->addWidget(tolerance, 1);
    for (const NumberField* field : {target, tolerance}) {
        connect(field, &NumberField::valueChanged, this, [this, target, tolerance] {
            m_tuning.setUsualBand({target->value() / 100, tolerance->value() / 100});
        });
    }
}

void TuningForm::addRateRows()
{
    m_rate = addPercentRow(
        "Win rate",
        "How often a player wins this fight. Type or drag a rate, and the mob's bonus is solved for it.", 2,
        [this](double rate, Step step) { m_tuning.askForRate(m_tuning.pairing(), rate, step); });
    m_rate.row->findChild<QLabel*>()->setProperty("role", "heading");
    m_target =
        addPercentRow("Its target",
                      "How often a player should beat this mob on floor, or 0 for the usual target. It is "
                      "saved in the world, whose "
                      "file is then of format 2, but it changes nothing in play.",
                      1, [this](double rate, Step step) {
                          if (const FighterType mob = m_tuning.pairing().opponent)
                              m_tuning.setTarget(*mob, rate > 0 ? std::optional(rate) : std::nullopt, step);
                      });
    m_target.field->setSpecialValueText("Usual");
    addBandRow();
    m_solve = makeAction(
        this,
        {"balance.solve", "&Solve Every Mob to Its Target", "",
         "Set every mob's bonus so that a player, as chosen here, beats it as often as its target says.",
         "wand"},
        [this] { m_tuning.solveEveryMob(); });
    m_solve->setIconText("Solve every mob to its target");
    m_column->addWidget(buttonFor(m_solve, Qt::ToolButtonTextBesideIcon));

    m_note->setObjectName("solver-note");
    m_note->setTextFormat(Qt::RichText);
    m_note->setWordWrap(true);
    m_note->setProperty("role", "hint");
    m_column->addWidget(m_note);
    connect(&m_tuning, &Tuning::solved, this, [this](const QString& outcome, bool met) {
        refresh();
        if (!outcome.isEmpty())
            m_note->setText(
                QString("<font color='%1'>%2</font>")
                    .arg((met ? currentTheme().good : currentTheme().error).name(), outcome.toHtmlEscaped()));
    });
}

void TuningForm::addParameters(ParameterGroup group, bool ofFights)
{
    for (const Parameter& parameter : parametersOf(group)) {
        if (affectsFights(parameter) != ofFights)
            continue;
        auto* row = new ParameterRow(m_tuning.document(), parameter);
        m_column->addWidget(row);
        if (group == ParameterGroup::Mob)
            m_mobRows.push_back(row);
    }
}

void TuningForm::refresh()
{
    const World& world = m_tuning.world();
    const FighterType opponent = m_tuning.pairing().opponent;
    listOpponents();
    m_holdings->parentWidget()->setVisible(m_holdings->hasChoices());
    m_playerHealth.showShare(m_tuning.pairing().setup.playerHealth);
    m_opponentHealth.showShare(m_tuning.pairing().setup.opponentHealth);
    m_rate.showShare(winChance(world, m_tuning.pairing()));
    m_target.showShare(m_tuning.bandFor(opponent).target);
    if (!opponent || world.mobs[*opponent].target == 0)
        m_target.field->showValue(0);
    for (const PercentRow& row : {m_rate, m_target})
        row.row->setEnabled(opponent.has_value());
    m_solve->setEnabled(!world.mobs.empty());
    bool moves = false;
    for (ParameterRow* row : m_mobRows) {
        const bool applies = opponent && row->parameter().appliesTo(world.mobs[*opponent].behaviour);
        row->setPart(opponent.value_or(0));
        row->setVisible(applies);
        moves = moves || (applies && !affectsFights(row->parameter()));
    }
    m_mobHeading->setText(typeName(world, opponent));
    m_mobHeading->setVisible(opponent.has_value());
    m_behaviourHeading->setText(typeName(world, opponent) + " in playtests");
    m_behaviourHeading->setVisible(moves);
    if (opponent && world.mobs[*opponent].target > 0 && world.format() == 1)
        m_note->setText(
            "With a target, this world plays as before, but its file is of format 2, which the first "
            "release cannot open.");
    else if (opponent)
        m_note->setText("Set a rate to solve the mob's bonus.");
    else
        m_note->setText(world.mobs.empty() ? "This world has no mobs to tune. Add one in Edit."
                                           : "Choose a mob to solve its bonus.");
}

void TuningForm::listOpponents()
{
    const World& world = m_tuning.world();
    const QSignalBlocker quiet(m_opponent);
    std::vector<std::pair<QString, Appearance>> wanted{
        {"Another player", appearanceOfGlyph(Glyph::Player, plainPlayerColour)}};
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        wanted.emplace_back(world.mobs[mob].name, appearanceOfMob(world, mob));
    if (std::exchange(m_listed, wanted) != wanted) {
        m_opponent->clear();
        for (const auto& [name, look] : wanted)
            m_opponent->addItem(spriteIcon(look), name);
    }
    m_opponent->setCurrentIndex(m_tuning.pairing().opponent.value_or(-1) + 1);
}

} // namespace kz
