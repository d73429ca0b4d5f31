#include "app/studio/balance/exact/odds_page.h"

#include "app/studio/balance/exact/curve_plot.h"
#include "app/studio/balance/exact/formula.h"
#include "app/studio/balance/exact/outcome_plots.h"
#include "app/studio/balance/exact/shot_plots.h"
#include "app/studio/balance/exact/surface_plot.h"
#include "app/studio/balance/exact/win_rate_plots.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {
namespace {

/// Its size ignores its text: a longer sum must not move the plots under a drag, and measuring rich text is
/// slow.
class TwoLineLabel : public QLabel {
public:
    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing() + 8}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int) const override { return sizeHint().height(); }
};

QLabel* formulaLabel(const Tuning& tuning)
{
    auto* label = new TwoLineLabel;
    label->setObjectName("formula");
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setIndent(8);
    const auto refresh = [label, &tuning] { label->setText(formulaText(tuning.world(), tuning.pairing())); };
    QObject::connect(&tuning, &Tuning::changed, label, refresh);
    refresh();
    return label;
}

Panel* survivalPanel(const Tuning& tuning)
{
    constexpr int usualFights = 8;
    constexpr int mostFights = 30;
    auto* fights = new NumberField(2, mostFights);
    fights->setValue(usualFights);
    fights->setAccessibleName("Fights in a row");
    fights->setToolTip("How many fights in a row to show");
    auto* plot = new OutcomePlot(tuning, "Survival", "Fights won in a row, without healing",
                                 [fights](const World& world, const Pairing& pairing) {
                                     return survivalOutcomes(world, pairing, fights->wholeValue());
                                 });
    QObject::connect(fights, &NumberField::valueChanged, plot, &DataPlot::invalidate);
    return new Panel({{"Survival", plot, {fights}}});
}

} // namespace

OddsPage::OddsPage(Tuning& tuning, QWidget* parent) : QWidget(parent)
{
    auto* curve = new CurvePlot(tuning);
    auto* surface = new SurfacePlot(tuning);
    auto* upper = new QHBoxLayout;
    auto* rates = new Panel({{"Win rates", new WinRatePlot(tuning)},
                             {"Every pairing", new PairingMatrix(tuning)},
                             {"Shots to kill", new ShotsMatrix(tuning)}});
    upper->addWidget(rates, 1);
    upper->addWidget(new Panel({{"Curve", curve, {curve->sweep()}},
                                {"Heat map", surface, {surface->across(), surface->upward()}}}),
                     1);

    const auto outcomeView = [&tuning](const QString& title, const QString& xLabel,
                                       OutcomePlot::Source source) {
        return Panel::View{title, new OutcomePlot(tuning, title, xLabel, std::move(source))};
    };
    auto* hits = new HitsPlot(tuning);
    auto* endings = new Panel({{"After each hit", hits, {hits->weaponChoice()}},
                               outcomeView("How fights end", "Rounds won–lost", scoreOutcomes)});
    auto* lower = new QHBoxLayout;
    lower->addWidget(endings, 3);
    lower->addWidget(new Panel({outcomeView("Health left", "Player health after one fight", healthOutcomes)}),
                     3);
    lower->addWidget(survivalPanel(tuning), 4);

    const auto offerShots = [&tuning, rates, endings, lower] {
        const bool armed = !tuning.world().weapons.empty();
        rates->setViewOffered(2, armed);
        endings->setViewOffered(0, armed);
        lower->setStretch(0, armed ? 7 : 3);
    };
    connect(&tuning, &Tuning::changed, this, offerShots);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(6);
    column->addLayout(upper, 3);
    column->addWidget(formulaLabel(tuning));
    column->addLayout(lower, 2);
    offerShots();
}

} // namespace kz
