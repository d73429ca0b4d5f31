#pragma once

#include <QTableWidget>

namespace kz {

class Playtester;

/// The latest playtest's figures for each style of bot, with the pinned run's beside them.
class PlaytestSummary : public QTableWidget {
    Q_OBJECT

public:
    explicit PlaytestSummary(const Playtester& playtester);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void refresh();

    const Playtester& m_playtester;
};

} // namespace kz
