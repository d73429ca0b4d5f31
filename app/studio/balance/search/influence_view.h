#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "engine/balance/tuning/sensitivity.h"

namespace kz {

class BarPlot;
class FindingsView;
class FittingChoice;
class NumberField;

/// Ranks the world's numbers by how far each moves a chosen figure. Its actions() belong in a menu.
class InfluenceView : public QWidget {
    Q_OBJECT

public:
    explicit InfluenceView(const Playtester& playtester);

signals:
    /// The user has started a ranking.
    void asked();
    void tunableChosen(const QString& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rank();
    void refresh();
    const FigureSensitivity* shownRanking() const;

    const Playtester& m_playtester;
    BackgroundJob* m_job;
    QAction* m_rank;
    FittingChoice* m_figure;
    NumberField* m_matches;
    FindingsView* m_findings;
    BarPlot* m_plot;
    SharedWorld m_ranked; ///< The world that m_rankings are of.
    Sensitivity m_rankings;
    QString m_obstacle;
};

} // namespace kz
