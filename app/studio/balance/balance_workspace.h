#pragma once

#include "app/studio/balance/matches/replayer.h"
#include "app/studio/map/heat_map.h"
#include "app/studio/widgets/workspace.h"

#include <QHash>

class QTabWidget;

namespace kz {

class LivePage;
class Tuning;
class WorldDocument;
struct GameView;

/// Where a game is tuned: sliders beside exact odds, playtests, the hosted game's results, and the search for
/// a wanted one.
class BalanceWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit BalanceWorkspace(WorldDocument& document, QWidget* parent = nullptr);

    /// Whether a game of this document is being hosted.
    void setHosting(bool hosting);
    /// Takes each frame of that game.
    void seeHostedFrame(const GameView& view);

signals:
    /// The latest playtest's deaths or traffic, by level name.
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);
    /// A playtest's match or death is ready for Watch.
    void replayReady(const kz::PlaytestReplay& replay);

protected:
    void sizeDocks() override;

private:
    void addForms(QWidget* fightForm);
    void addSearchPage(WorldDocument& document);
    void fillMenu(const QWidget& form);
    void turnOpponent(int steps);

    Tuning* m_tuning;
    Playtester* m_playtester;
    QTabWidget* m_pages;
    LivePage* m_live;
};

} // namespace kz
