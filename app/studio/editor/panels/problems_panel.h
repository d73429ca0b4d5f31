#pragma once

#include "engine/world/problem.h"
#include "engine/world/world.h"

#include <QFutureWatcher>
#include <QListWidget>

namespace kz {

class EditSession;

/// What checkWorld() finds, kept up to date on another thread. Clicking a problem goes to its place.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditSession& session);

    const Problems& problems() const { return m_problems; }
    /// True once problems() are those of the document as it is now.
    bool isCurrent() const;
    void goToNext();

signals:
    void problemsChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void check();
    void fill();
    void goTo(int index);

    EditSession& m_session;
    QFutureWatcher<Problems> m_watcher;
    SharedWorld m_checked;
    bool m_checking = false;
    Problems m_problems;
};

} // namespace kz
