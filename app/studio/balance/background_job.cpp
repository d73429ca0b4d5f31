#include "app/studio/balance/background_job.h"

#include "engine/balance/playtest.h"

#include <QProgressBar>
#include <QTimer>

namespace kz {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    // New work then waits for the work that it cancelled to stop.
    m_thread.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    if (m_progress)
        m_progress->cancelled = true;
    m_thread.waitForDone();
}

void BackgroundJob::start(const Work& work)
{
    if (m_progress)
        m_progress->cancelled = true;
    m_progress = std::make_shared<PlaytestProgress>();
    m_thread.start([this, work, shared = m_progress] {
        if (shared->cancelled)
            return;
        QMetaObject::invokeMethod(this, [this, shared, finish = work(*shared)] {
            if (shared != m_progress)
                return;
            m_progress.reset();
            finish();
            emit busyChanged();
        });
    });
    emit busyChanged();
}

void BackgroundJob::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancelled = true;
    emit busyChanged();
}

double BackgroundJob::progress() const
{
    return m_progress ? m_progress->share() : 0;
}

QWidget* progressBarFor(const BackgroundJob& job, const QString& name)
{
    constexpr int refreshMs = 100;
    auto* bar = new QProgressBar;
    bar->setAccessibleName(name);
    bar->setFixedSize(130, bar->fontMetrics().height());
    bar->hide();
    auto* timer = new QTimer(bar);
    timer->setInterval(refreshMs);
    const auto refresh = [bar, timer, &job] {
        bar->setVisible(job.isBusy());
        bar->setValue(qRound(100 * job.progress()));
        job.isBusy() ? timer->start() : timer->stop();
    };
    QObject::connect(timer, &QTimer::timeout, &job, refresh);
    QObject::connect(&job, &BackgroundJob::busyChanged, bar, refresh);
    return bar;
}

} // namespace kz
