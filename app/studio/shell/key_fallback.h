#pragma once

#include <QObject>

class QKeyEvent;

namespace kz {

/// Makes shortcuts work on keyboards that do not have their letters and digits. A key that would otherwise
/// mean nothing is taken for the one in its place on a US keyboard: Ctrl+Ы is Ctrl+S, and AZERTY's é is 2.
/// It serves the whole application for as long as it exists, and leaves typing alone.
class KeyFallback : public QObject {
public:
    explicit KeyFallback(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kz
