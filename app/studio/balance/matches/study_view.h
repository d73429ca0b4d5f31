#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "app/studio/balance/plots/bar_plot.h"

namespace kz {

class FindingsView;

/// Answers a question that needs matches of its own. They are played only while the answer is looked at, and
/// again after each playtest.
class StudyView : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        Findings findings;
        BarChart chart;
    };

    /// Runs in the background. It has no answer if it was cancelled.
    using Study = std::optional<Answer> (*)(const PlaytestRun&, PlaytestProgress&);

    StudyView(const Playtester& playtester, const QString& title, Study study);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void measure();
    void showAnswer();

    const Playtester& m_playtester;
    Study m_study;
    BackgroundJob* m_job;
    FindingsView* m_findings;
    BarPlot* m_plot;
    QToolButton* m_button;
    SharedRun m_asked;    ///< The last run that was studied, or whose study was cancelled.
    SharedRun m_answered; ///< The run that m_answer is for.
    Answer m_answer;
    SharedRun m_pinnedRun;
    BarChart m_pinnedChart;
};

std::optional<StudyView::Answer> answerOnSkill(const PlaytestRun& run, PlaytestProgress& progress);
std::optional<StudyView::Answer> answerOnWorth(const PlaytestRun& run, PlaytestProgress& progress);

} // namespace kz
