#pragma once

#include "engine/balance/fight_ledger.h"

#include <QWidget>

#include <span>

class QLabel;

namespace kz {

class MeasuredPlot;
class TrendPlot;
class Tuning;

/// The hosted game's fights, beside what was predicted for them. Its actions() belong in a menu.
class LivePage : public QWidget {
    Q_OBJECT

public:
    explicit LivePage(Tuning& tuning, QWidget* parent = nullptr);

    /// A game that starts is counted afresh. One that stops leaves its figures.
    void setHosting(bool hosting);
    /// `world` is the game's. When it changes a pairing's odds, that pairing is counted afresh.
    void addEvents(const World& world, std::span<const Event> events);

signals:
    void countChanged(qint64 fights);

private:
    void startAfresh();
    void showFights();

    FightLedger m_fights;
    World m_rules; ///< Of the fights counted. It has no levels.
    bool m_hosting = false;
    QAction* m_clear;
    QLabel* m_state;
    MeasuredPlot* m_rates;
    TrendPlot* m_trend;
};

} // namespace kz
