#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "engine/balance/tuning/tuner.h"

class QTreeWidget;

namespace kz {

class FindingsView;
class TickList;

/// Takes the results that the designer wants and the numbers that may change, searches for values, and shows
/// them before they are applied. Bots play as in the playtest. Its actions() belong in a menu.
class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView(WorldDocument& document, Playtester& playtester);

    /// Lets the search change a Tunable.
    void allow(const QString& key);

signals:
    /// The user has started a search.
    void asked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeQuestion();
    QWidget* makeAnswer();
    void listChoices();
    TuningRequest request() const;
    void search();
    void apply();
    void showAnswer();
    Findings answerFindings() const;

    WorldDocument& m_document;
    Playtester& m_playtester;
    BackgroundJob* m_job;
    QAction* m_search;
    QAction* m_apply;
    TickList* m_wants;
    TickList* m_ranges;
    FindingsView* m_findings;
    QTreeWidget* m_changes;
    std::vector<MatchFigure> m_figures; ///< The rows of m_wants.
    std::vector<Tunable> m_tunables;    ///< The rows of m_ranges.
    QString m_obstacle;
    std::optional<TuningResult> m_result;
    SharedWorld m_searched; ///< The world that m_result is for.
    SharedWorld m_tuned;    ///< That world, with m_result applied.
};

} // namespace kz
