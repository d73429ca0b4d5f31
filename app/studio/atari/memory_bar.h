#pragma once

#include "app/studio/atari/memory_use.h"

#include <QWidget>

namespace kz {

/// The Atari's 64 KB as a strip, with a legend. Hovering gives addresses.
class MemoryBar : public QWidget {
    Q_OBJECT

public:
    explicit MemoryBar(QWidget* parent = nullptr);

    void setUse(const MemoryUse& use);
    /// The run of like pages round this one, in words.
    QString describe(int page) const;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    MemoryUse m_use{};
};

} // namespace kz
