#pragma once

#include "engine/world/parameters.h"
#include "engine/world/problem.h"

#include <QFutureWatcher>
#include <QListWidget>

namespace kz {

struct Theme;
class EditSession;

/// What checkWorld() finds, kept up to date on another thread. Clicking a problem goes to its place, and
/// its button, if it has one, mends it.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditSession& session);

    const Problems& problems() const { return m_problems; }
    /// True once problems() are those of the document as it is now.
    bool isCurrent() const;
    void goToNext();
    /// Shows the notes or puts them away, and remembers which.
    QAction* notesAction() const { return m_showNotes; }

signals:
    void problemsChanged();
    /// The user has gone to a problem that lies in a form.
    void partWanted(kz::ParameterGroup group);

protected:
    void changeEvent(QEvent* event) override;

private:
    void check();
    void fill();
    /// Brings a new fault into view, or the words that say that the last one has gone.
    void scrollToNews(const Problems& before);
    void addRow(const QString& text, const QString& icon, QColor Theme::*colour);
    void addButton(const QString& label, const QString& help, const std::function<void()>& handler);
    void addProblem(size_t index);
    void goTo(int index);
    void mend(const Problem& problem);

    EditSession& m_session;
    QFutureWatcher<Problems> m_watcher;
    SharedWorld m_checked;
    bool m_checking = false;
    Problems m_problems;
    QAction* m_showNotes;
};

} // namespace kz
