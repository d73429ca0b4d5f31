#pragma once

#include "engine/world/problem.h"

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace kz {

/// A strip that says what went wrong, where it happened, and offers ways on. Hidden while it has nothing to
/// say.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Button {
        QString label;
        std::function<void()> handler; ///< Runs after the banner is dismissed.
    };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces what it was saying. `message` is plain text.
    void showMessage(Severity severity, const QString& message, const std::vector<Button>& buttons = {});
    void dismiss();
    /// Empty once dismissed.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Note;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
};

} // namespace kz
