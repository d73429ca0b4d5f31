#pragma once

#include "app/studio/watch/timeline/past_builder.h"
#include "engine/record/history.h"
#include "engine/record/playhead.h"
#include "engine/record/recording.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kz {

/// Chooses the moment that Watch shows: the live one, an earlier one of the live game, or one of a recording.
/// It never pauses the game itself, and goes on collecting that while it shows something else.
class Timeline : public FrameSource {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0};

    explicit Timeline(FrameSource& live, QObject* parent = nullptr);

    /// Plays it from its start, until goLive() or until the live source turns to another game.
    void play(std::shared_ptr<const record::Recording> recording);
    const record::Recording* recording() const { return m_recording.get(); }
    /// The recording, or else the live game's history. Never null.
    const std::shared_ptr<const record::Footage>& footage() const { return m_footage; }
    /// The live game's history, whatever is being shown. Never null.
    std::shared_ptr<const record::Footage> liveHistory() const { return m_history; }

    bool isLive() const { return m_isLive; }
    bool isPlaying() const { return m_isLive || m_timer.isActive(); }
    double speed() const { return m_speed; }
    record::Position position() const { return m_isLive ? m_footage->last() : m_head->position(); }

    void setPlaying(bool playing);
    /// Anything slower than 1 falls behind a live game; anything faster ends by catching up with it.
    void setSpeed(double speed);
    void seek(record::Position target);
    /// False if that tick is no longer, or not yet, held. The nearest is shown instead.
    bool seekTick(Tick tick);
    void skip(double seconds);
    /// Pauses, and moves by so many frames.
    void step(int frames);
    /// To the live moment, or to a recording's last.
    void goToEnd();
    void goLive();

    const GameView& view() const override { return m_isLive ? m_live.view() : m_head->view(); }
    std::optional<Past> past() const override;
    bool isPresent() const override { return m_isLive; }
    const ScoreTable* standings() const override { return m_isLive ? m_live.standings() : nullptr; }
    QString badge() const override;
    std::optional<Address> address() const override;
    const WireTap* tap() const override { return m_recording ? nullptr : m_live.tap(); }
    std::optional<int> lockstepBytes() const override;

signals:
    /// Something that the controls show has changed.
    void changed();
    /// footage() is a different one, so earlier positions are no longer valid.
    void footageReplaced();

private:
    void takeLive(Continuity continuity);
    void useLive(std::shared_ptr<record::History> history);
    void use(std::shared_ptr<const record::Footage> next);
    void show(record::Position target, Continuity continuity);
    void startClock();
    void advance();

    FrameSource& m_live;
    QString m_liveMessage; ///< Why no live frames are coming.
    std::shared_ptr<record::History> m_history = std::make_shared<record::History>();
    /// The latest game that has a number. Its history waits here while another game is watched.
    std::optional<int> m_keptGame;
    std::shared_ptr<record::History> m_keptHistory;
    std::shared_ptr<const record::Recording> m_recording;
    std::shared_ptr<const record::Footage> m_footage;
    std::unique_ptr<record::Playhead> m_head;
    std::unique_ptr<PastBuilder> m_pastBuilder;
    bool m_isLive = true;
    bool m_isRelaying = false;
    double m_speed = 1;
    double m_seconds = 0; ///< Finer than a frame.
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace kz
