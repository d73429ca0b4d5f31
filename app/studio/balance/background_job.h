#pragma once

#include <QThreadPool>
#include <QWidget>

#include <functional>
#include <memory>

namespace kz {

struct PlaytestProgress;

/// Does one piece of long work at a time, off the window's thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs on the window's thread, unless the work was cancelled first.
    using Finish = std::function<void()>;
    /// Runs on another thread, and so takes copies of all that it needs.
    using Work = std::function<Finish(PlaytestProgress&)>;

    explicit BackgroundJob(QObject* parent);
    ~BackgroundJob() override;

    /// Replaces any work that is under way.
    void start(const Work& work);
    void cancel();
    bool isBusy() const { return m_progress != nullptr; }
    /// From 0 to 1.
    double progress() const;

signals:
    void busyChanged();

private:
    QThreadPool m_thread;
    std::shared_ptr<PlaytestProgress> m_progress;
};

/// A job's progress bar, which shows while the job is busy. `name` is for screen readers.
QWidget* progressBarFor(const BackgroundJob& job, const QString& name);

} // namespace kz
