#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace kz::test {

/// Calls `answer` once, from within the next modal dialog.
inline void whenModal(const std::function<void(QWidget*)>& answer)
{
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll->stop();
            answer(dialog);
            poll->deleteLater();
        }
    });
    poll->start(1);
}

} // namespace kz::test
