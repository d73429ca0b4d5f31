#include "app/studio/balance/tuning_form.h"

#include "app/studio/balance/exact/sweep.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/parameter_row.h"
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
    , m_rateSlider(new FormSlider)
    , m_rate(percentField(2))
    , m_note(new QLabel)
{
    m_column->setContentsMargins(10, 4, 10, 10);
    m_column->setSpacing(4);
    addFightRows();
    addBandRow();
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
    auto* heading = new QLabel(text);
    heading->setTextFormat(Qt::PlainText);
    heading->setProperty("role", "heading");
    heading->setContentsMargins(0, 6, 0, 0);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_column->addWidget(heading);
    return heading;
}

QBoxLayout* TuningForm::addRow(const QString& label)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(style()->pixelMetric(QStyle::PM_LayoutHorizontalSpacing));
    row->addWidget(formLabel(label));
    m_column->addLayout(row);
    return row;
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

void TuningForm::addBandRow()
{
    NumberField* target = percentField(1);
    NumberField* tolerance = percentField(1);
    describe(target, "Target win rate",
             "The middle of the green band in the plots. It changes nothing in the world.");
    describe(tolerance, "Target tolerance", "How far the band reaches on either side");
    target->setValue(100 * m_tuning.band().target);
    tolerance->setValue(100 * m_tuning.band().tolerance);
    QBoxLayout* row = addRow("Target band");
    row->addWidget(target, 1);
    row->addWidget(new QLabel("±"));
    row->addWidget(tolerance, 1);
    for (const NumberField* field : {target, tolerance}) {
        connect(field, &NumberField::valueChanged, this, [this, target, tolerance] {
            m_tuning.setBand({target->value() / 100, tolerance->value() / 100});
        });
    }
}

void TuningForm::addRateRows()
{
    const char* help =
        "How often a player wins this fight. Type or drag a rate, and the mob's bonus is solved for it.";
    describe(m_rateSlider, "Win rate", help);
    describe(m_rate, "Win rate", help);
    m_rateSlider->setRange(1, 99);
    m_rateSlider->setPageStep(5);
    m_rate->setFixedWidth(formFieldWidth(*m_rate));
    QBoxLayout* row = addRow("Win rate");
    row->itemAt(0)->widget()->setProperty("role", "heading");
    row->addWidget(m_rateSlider, 1);
    row->addWidget(m_rate);
    m_note->setObjectName("solver-note");
    m_note->setTextFormat(Qt::RichText);
    m_note->setWordWrap(true);
    m_note->setProperty("role", "hint");
    m_column->addWidget(m_note);

    connect(m_rateSlider, &QSlider::valueChanged, this, [this](int percent) {
        m_tuning.askForRate(m_tuning.pairing(), percent / 100.0,
                            m_rateSlider->isSliderDown() ? Step::Continue : Step::Whole);
    });
    connect(m_rateSlider, &QSlider::sliderReleased, this, [this] {
        m_tuning.document().endStep();
        showRate();
    });
    connect(m_rate, &NumberField::valueChanged, this,
            [this](double percent) { m_tuning.askForRate(m_tuning.pairing(), percent / 100, Step::Whole); });
    connect(&m_tuning, &Tuning::solved, this, [this](const Solution& solution) {
        refresh();
        if (!solution.isMet())
            m_note->setText(QString("<font color='%1'>%2</font>")
                                .arg(currentTheme().error.name(), solution.obstacle.toHtmlEscaped()));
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
    showRate();
    bool moves = false;
    for (ParameterRow* row : m_mobRows) {
        const bool applies = opponent && row->parameter().appliesTo(world.mobs[*opponent].behaviour);
        row->setMob(opponent.value_or(0));
        row->setVisible(applies);
        moves = moves || (applies && !affectsFights(row->parameter()));
    }
    m_mobHeading->setText(typeName(world, opponent));
    m_mobHeading->setVisible(opponent.has_value());
    m_behaviourHeading->setText(typeName(world, opponent) + " in playtests");
    m_behaviourHeading->setVisible(moves);
    if (opponent)
        m_note->setText("Set a rate to solve the mob's bonus.");
    else
        m_note->setText(world.mobs.empty() ? "This world has no mobs to tune. Add one in Edit."
                                           : "Choose a mob to solve its bonus.");
}

void TuningForm::listOpponents()
{
    const World& world = m_tuning.world();
    const QSignalBlocker quiet(m_opponent);
    QStringList wanted{QString()};
    std::vector<Appearance> looks;
    looks.reserve(world.mobs.size());
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob) {
        const Appearance& look = looks.emplace_back(appearanceOfMob(world, mob));
        wanted << look.drawing->name + QString(" %1 ").arg(look.colour) + world.mobs[mob].name;
    }
    if (std::exchange(m_listed, wanted) != wanted) {
        m_opponent->clear();
        m_opponent->addItem(spriteIcon(appearanceOfGlyph(Glyph::Player, plainPlayerColour)),
                            "Another player");
        for (size_t mob = 0; mob < looks.size(); ++mob)
            m_opponent->addItem(spriteIcon(looks[mob]), world.mobs[mob].name);
    }
    m_opponent->setCurrentIndex(m_tuning.pairing().opponent.value_or(-1) + 1);
}

void TuningForm::showRate()
{
    const double percent = 100 * winChance(m_tuning.world(), m_tuning.pairing());
    m_rate->showValue(percent);
    m_rate->setEnabled(m_tuning.pairing().opponent.has_value());
    m_rateSlider->setEnabled(m_rate->isEnabled());
    const QSignalBlocker quiet(m_rateSlider);
    if (!m_rateSlider->isSliderDown())
        m_rateSlider->setValue(qRound(percent));
}

} // namespace kz
