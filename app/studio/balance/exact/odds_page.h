#pragma once

#include <QWidget>

namespace kz {

class Tuning;

/// Everything that can be worked out exactly, following each edit: the win rates above, and the inside of
/// one fight below. A short window shows one of the two at a time.
class OddsPage : public QWidget {
    Q_OBJECT

public:
    explicit OddsPage(Tuning& tuning, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QWidget* m_rates;
    QWidget* m_inside;
    QAction* m_showInside;
    QWidget* m_switch;
};

} // namespace kz
