#pragma once

#include "engine/world/parameters.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace kz {

/// Continue joins an edit to the one before it, if that has the same name and endStep() has not come between.
enum class Step { Whole, Continue };

/// The world being edited, and its one undo history. It knows nothing of files.
class WorldDocument : public QObject {
    Q_OBJECT

public:
    explicit WorldDocument(World initial, QObject* parent = nullptr);
    ~WorldDocument() override;

    /// Valid until the next change; hold sharedWorld() to keep it longer or to give it to another thread.
    const World& world() const { return *m_world; }
    SharedWorld sharedWorld() const { return m_world; }
    QUndoStack* undoStack() const { return m_stack.get(); }

    /// Runs `change` once, on a copy. A step that ends where it began leaves nothing in the history.
    void edit(const QString& name, const std::function<void(World&)>& change, Step step = Step::Whole);
    /// `value` is in stored units, and is brought within what the parameter allows.
    void setParameter(const Parameter& parameter, int part, int value, Step step = Step::Whole);
    /// For a parameter that is not a number.
    void setValue(const Parameter& parameter, int part, const ParameterValue& value);
    /// Ends a drag. Undo, redo and any other edit end it too.
    void endStep();
    /// Takes back the step that is still open.
    void cancelStep();

    /// Replaces the world as one undoable step.
    void replace(const QString& name, World replacement);
    /// Starts a fresh, clean document with no history.
    void reset(World replacement);

    bool isClean() const;
    void setClean(bool clean = true);

signals:
    /// After every edit, undo, redo and reset.
    void changed();
    /// Just after changed(), when the world is a different document.
    void wasReset();
    void cleanChanged(bool clean);

private:
    class Command;

    void announce();

    SharedWorld m_world;
    SharedWorld m_announced;
    SharedWorld m_stepStart; ///< Set while a step is open.
    QString m_stepName;
    uint64_t m_stepNumber = 0;
    std::unique_ptr<QUndoStack> m_stack;
};

} // namespace kz
