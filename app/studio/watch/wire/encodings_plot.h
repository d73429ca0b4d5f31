#pragma once

#include "app/studio/plot/plot.h"
#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/model/frame_source.h"
#include "app/studio/watch/wire/units.h"
#include "engine/view/comparison.h"

namespace kz {

class GameModel;

/// What one player's latest frames take in each encoding. The encoders run only while it is in sight.
class EncodingsPlot : public Plot {
    Q_OBJECT

public:
    explicit EncodingsPlot(const GameModel& model, QWidget* parent = nullptr);

    void setUnit(WireUnit unit);
    void setHeld(bool held) { m_held = held; }

    QString hoverText(QPointF point) const override;
    /// A row for each frame, in bytes.
    Table table() const override;

signals:
    /// Whose frames they are, in words.
    void summarised(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr size_t encodingCount = 5;

    struct Sizes {
        Tick tick = 0;
        std::array<std::optional<int>, encodingCount> bytes;
    };

    void take(Continuity continuity);
    std::optional<EntityId> subject() const;
    std::optional<double> meanOf(size_t encoding) const;
    int tickRate() const;
    void redraw();
    void labelBars(double mostBytes);

    const GameModel& m_model;
    LazyRefresh m_refresh;
    std::array<QCPItemText*, encodingCount> m_labels{};
    WireUnit m_unit = WireUnit::Bytes;
    bool m_held = false;
    std::optional<Comparison> m_comparison; ///< `nullopt` once frames have been missed.
    std::optional<EntityId> m_player;
    std::deque<Sizes> m_frames;
};

} // namespace kz
