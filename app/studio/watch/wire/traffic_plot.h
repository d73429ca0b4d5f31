#pragma once

#include "app/studio/plot/plot.h"
#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/model/traffic_history.h"
#include "app/studio/watch/wire/units.h"

namespace kz {

class GameModel;

/// Bytes per frame: a line for each player or, for the selected client, bars stacked by what they carry, with
/// what it receives above the axis and what it sends below.
class TrafficPlot : public Plot {
    Q_OBJECT

public:
    explicit TrafficPlot(GameModel& model, QWidget* parent = nullptr);

    void setUnit(WireUnit unit);
    /// Stops it scrolling, so that its frames can be clicked.
    void setHeld(bool held);
    /// Picks the frame so many after the one picked last.
    void pickNext(int step);

    QString hoverText(QPointF point) const override;
    /// A row for each frame still held and each client: the selected one, or all.
    Table table() const override;

signals:
    /// The mean over the frames in sight, in words.
    void summarised(const QString& text);
    void framePicked(kz::Tick tick, const kz::TrafficHistory::Sample& sample);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    using Frames = std::vector<const TrafficHistory::Frame*>;
    /// One for each Cargo, then one for bytes that the tap cannot classify.
    using Stack = std::array<int64_t, cargoNames.size() + 1>;

    void redraw();
    /// Gives each a style of line that no other has, and lets it keep the one that it had.
    void keepStyles(const std::vector<const ClientInfo*>& clients);
    /// These two return the range of bytes to show.
    QCPRange drawLines(const Frames& frames);
    QCPRange drawStacks(const Frames& frames, const ClientInfo& client);
    void drawBudget(int budget);
    Stack stackOf(const TrafficHistory::Sample& sample, Flow flow) const;
    const ClientInfo* shownClient() const;
    int tickRate() const;
    double keyOf(int64_t frameNumber) const;
    const TrafficHistory::Frame* frameAt(double x) const;
    void pick(const TrafficHistory::Frame* frame);

    GameModel& m_model;
    LazyRefresh m_refresh;
    QCPItemRect* m_marker;
    WireUnit m_unit = WireUnit::Bytes;
    int m_span = 160;     ///< Frames in sight.
    int64_t m_newest = 0; ///< The number of the last frame in sight.
    bool m_held = false;
    std::optional<int64_t> m_picked;
    std::map<ClientId, int> m_styles;
    std::vector<ClientId> m_lines;
};

} // namespace kz
