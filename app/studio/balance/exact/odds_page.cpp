#include "app/studio/balance/exact/odds_page.h"

#include "app/studio/balance/exact/curve_plot.h"
#include "app/studio/balance/exact/formula.h"
#include "app/studio/balance/exact/outcome_plots.h"
#include "app/studio/balance/exact/shot_plots.h"
#include "app/studio/balance/exact/surface_plot.h"
#include "app/studio/balance/exact/win_rate_plots.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

/// Its size ignores its text: a longer sum must not move the plots under a drag, and measuring rich text is
/// slow.
class FormulaLabel : public QLabel {
public:
    explicit FormulaLabel(const Tuning& tuning) : m_tuning(tuning)
    {
        setObjectName("formula");
        setTextFormat(Qt::RichText);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setIndent(8);
        connect(&tuning, &Tuning::changed, this, &FormulaLabel::refresh);
        refresh();
    }

    QSize sizeHint() const override { return {0, (m_narrow ? 4 : 2) * fontMetrics().lineSpacing() + 8}; }
    QSize minimumSizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }
    int heightForWidth(int) const override { return sizeHint().height(); }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QLabel::resizeEvent(event);
        const bool narrow = width() < fontMetrics().horizontalAdvance(QString(105, '0'));
        if (std::exchange(m_narrow, narrow) != narrow)
            refresh();
    }

private:
    void refresh() { setText(formulaText(m_tuning.world(), m_tuning.pairing(), m_narrow)); }

    const Tuning& m_tuning;
    bool m_narrow = false;
};

Panel* survivalPanel(const Tuning& tuning)
{
    constexpr int usualFights = 8;
    constexpr int mostFights = 30;
    auto* fights = new NumberField(2, mostFights);
    fights->setValue(usualFights);
    fights->setAccessibleName("Fights in a row");
    fights->setToolTip("How many fights in a row to show, with no healing between them");
    auto* plot = new OutcomePlot(tuning, "Survival", "Wins in a row",
                                 [fights](const World& world, const Pairing& pairing) {
                                     return survivalOutcomes(world, pairing, fights->wholeValue());
                                 });
    QObject::connect(fights, &NumberField::valueChanged, plot, &DataPlot::invalidate);
    return new Panel({{"Survival", plot, {fights}}});
}

QWidget* ratePanels(Tuning& tuning)
{
    auto* curve = new CurvePlot(tuning);
    auto* surface = new SurfacePlot(tuning);
    auto* rates = new Panel({{"Win rates", new WinRatePlot(tuning)},
                             {"Every pairing", new PairingMatrix(tuning)},
                             {"Shots to kill", new ShotsMatrix(tuning)}});
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(rates, 1);
    row->addWidget(new Panel({{"Curve", curve, {curve->sweep()}},
                              {"Heat map", surface, {surface->across(), surface->upward()}}}),
                   1);
    const auto offerShots = [&tuning, rates] { rates->setViewOffered(2, !tuning.world().weapons.empty()); };
    QObject::connect(&tuning, &Tuning::changed, rates, offerShots);
    offerShots();
    return row->parentWidget();
}

QWidget* insideOfFight(Tuning& tuning)
{
    const auto outcomeView = [&tuning](const QString& title, const QString& xLabel,
                                       OutcomePlot::Source source) {
        return Panel::View{title, new OutcomePlot(tuning, title, xLabel, std::move(source))};
    };
    auto* hits = new HitsPlot(tuning);
    auto* endings = new Panel({{"After each hit", hits, {hits->weaponChoice()}},
                               outcomeView("How fights end", "Rounds won–lost", scoreOutcomes)});
    auto* row = new QHBoxLayout;
    row->addWidget(endings, 3);
    row->addWidget(new Panel({outcomeView("Health left", "Health after a fight", healthOutcomes)}), 3);
    row->addWidget(survivalPanel(tuning), 4);
    const auto offerShots = [&tuning, endings, row] {
        const bool armed = !tuning.world().weapons.empty();
        endings->setViewOffered(0, armed);
        row->setStretch(0, armed ? 6 : 3);
    };
    QObject::connect(&tuning, &Tuning::changed, endings, offerShots);

    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(new FormulaLabel(tuning));
    column->addLayout(row, 1);
    offerShots();
    return column->parentWidget();
}

} // namespace

OddsPage::OddsPage(Tuning& tuning, QWidget* parent)
    : QWidget(parent)
    , m_rates(ratePanels(tuning))
    , m_inside(insideOfFight(tuning))
    , m_showInside(makeToggle(this,
                              {"odds.inside", "&Inside One Fight", "",
                               "In a short window, show the sum, the hits and the wounds of the chosen fight "
                               "in place of the win rates."},
                              false, [this](bool) { arrange(); }))
    , m_switch(buttonFor(m_showInside, Qt::ToolButtonTextOnly))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(6);
    column->addWidget(m_rates, 6);
    column->addWidget(m_inside, 5);
    column->addWidget(m_switch, 0, Qt::AlignLeft);
    // Only half shows where there is little room, so the whole must not hold the window tall.
    setMinimumHeight(16 * fontMetrics().height());
    arrange();
}

void OddsPage::arrange()
{
    const bool isShort = height() < 32 * fontMetrics().height();
    m_showInside->setEnabled(isShort);
    m_showInside->setIconText(m_showInside->isChecked() ? "‹ Back to the win rates" : "Inside one fight ›");
    m_switch->setVisible(isShort);
    m_rates->setVisible(!isShort || !m_showInside->isChecked());
    m_inside->setVisible(!isShort || m_showInside->isChecked());
}

void OddsPage::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    arrange();
}

} // namespace kz
