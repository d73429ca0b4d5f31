#include "app/studio/balance/matches/study_view.h"

#include "app/studio/balance/findings_view.h"
#include "app/studio/balance/matches/match_charts.h"
#include "app/studio/balance/matches/match_pages.h"
#include "app/studio/balance/panel.h"

#include <QtWidgets>

namespace kz {

StudyView::StudyView(const Playtester& playtester, const QString& title, Study study)
    : m_playtester(playtester)
    , m_study(study)
    , m_job(new BackgroundJob(this))
    , m_findings(new FindingsView(title))
    , m_plot(new BarPlot(title))
    , m_button(new QToolButton)
{
    m_button->setAccessibleName("Measure " + title);
    m_button->setToolTip("Play the further matches that this answer needs, or stop them");
    auto* work = new QHBoxLayout(new QWidget);
    work->setContentsMargins({});
    work->addWidget(progressBarFor(*m_job, title + " progress"));
    work->addWidget(m_button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(answerPage(m_findings, {new Panel({{title, m_plot, {work->parentWidget()}}})}));

    connect(m_button, &QToolButton::clicked, this, [this] { m_job->isBusy() ? m_job->cancel() : measure(); });
    connect(m_job, &BackgroundJob::busyChanged, this, &StudyView::showAnswer);
    connect(&playtester, &Playtester::stateChanged, this, &StudyView::follow);
    showAnswer();
}

void StudyView::follow()
{
    const SharedRun& latest = m_playtester.latest();
    if (!latest) {
        m_answered.reset();
        m_answer = {};
    }
    // The next playtest needs the cores, and will outdate this answer.
    if (m_playtester.isBusy() || !latest) {
        m_asked = m_answered;
        m_job->cancel();
    } else if (isVisible() && m_asked != latest) {
        measure();
    }
    showAnswer();
}

void StudyView::measure()
{
    m_asked = m_playtester.latest();
    if (!m_asked || !m_asked->report)
        return;
    m_job->start([this, run = m_asked, study = m_study](PlaytestProgress& progress) -> BackgroundJob::Finish {
        return [this, run, answer = study(*run, progress)] {
            m_answered = run;
            m_answer = answer.value();
        };
    });
}

void StudyView::showAnswer()
{
    const SharedRun& latest = m_playtester.latest();
    const SharedRun& pinned = m_playtester.pinned();
    if (pinned && pinned == m_answered) {
        m_pinnedRun = pinned;
        m_pinnedChart = m_answer.chart;
    }
    const bool compares = pinned && pinned == m_pinnedRun && pinned != m_answered;
    m_plot->setChart(compares ? m_answer.chart.beside(m_pinnedChart, "Pinned") : m_answer.chart);

    Findings findings = m_answer.findings;
    if (!latest || latest != m_answered) {
        const QString state = m_job->isBusy() ? "Playing further matches to find out…"
                              : latest && !m_playtester.isBusy()
                                  ? "Press Measure to play the matches that this needs."
                                  : "This is measured after a playtest.";
        findings.insert(findings.begin(),
                        {state + (m_answered ? " What follows is from an earlier run." : "")});
    }
    m_findings->setFindings(findings);
    m_button->setText(m_job->isBusy() ? "Cancel" : "Measure");
    m_button->setVisible(latest && latest != m_answered && !m_playtester.isBusy());
}

void StudyView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    follow();
}

std::optional<StudyView::Answer> answerOnSkill(const PlaytestRun& run, PlaytestProgress& progress)
{
    const auto study = studySkill(run.world, run.settings, QThread::idealThreadCount(), progress);
    return study ? std::optional(StudyView::Answer{study->findings, skillChart(*study)}) : std::nullopt;
}

std::optional<StudyView::Answer> answerOnWorth(const PlaytestRun& run, PlaytestProgress& progress)
{
    const PlayedMatches& played = run.result.played;
    const auto study = studyWorth(run.world, run.settings, played, QThread::idealThreadCount(), progress);
    if (!study)
        return std::nullopt;
    Findings findings = study->findings;
    for (const Finding& finding : usageIn(*run.world, played).findings) {
        if (std::ranges::count(findings, finding) == 0)
            findings.push_back(finding);
    }
    return StudyView::Answer{findings, worthChart(*study)};
}

} // namespace kz
