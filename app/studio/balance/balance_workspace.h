#pragma once

#include "app/studio/map/heat_map.h"
#include "app/studio/widgets/workspace.h"
#include "engine/sim/event.h"

#include <QHash>

#include <span>

class QTabWidget;

namespace kz {

class LivePage;
class Tuning;
class WorldDocument;

/// Where combat is tuned: sliders beside exact odds, playtests and the hosted game's fights.
class BalanceWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit BalanceWorkspace(WorldDocument& document, QWidget* parent = nullptr);

    /// Whether a game of this document is being hosted.
    void setHosting(bool hosting);
    /// What has just happened in that game, and its world at the time.
    void addHostedEvents(const World& world, std::span<const Event> events);

signals:
    /// The latest playtest's deaths or traffic, by level name.
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);

protected:
    void sizeDocks() override;

private:
    void fillMenu();
    void turnOpponent(int steps);

    Tuning* m_tuning;
    QTabWidget* m_pages;
    LivePage* m_live;
};

} // namespace kz
