#pragma once

#include <QPushButton>

namespace kz {

class Tuning;

/// Says what the player holds in the chosen fight, and has a menu of the items that bear on one.
class HoldingsButton : public QPushButton {
    Q_OBJECT

public:
    explicit HoldingsButton(Tuning& tuning);

    /// False if no item bears on a fight.
    bool hasChoices() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillMenu();
    void hold(const QString& name, int count);
    void showHoldings();

    Tuning& m_tuning;
};

} // namespace kz
