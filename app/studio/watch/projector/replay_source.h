#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "engine/record/playhead.h"

#include <QTimer>

namespace kz {

/// Plays the few seconds that led to a moment over and over, and slows down as it gets there.
class ReplaySource : public FrameSource {
    Q_OBJECT

public:
    explicit ReplaySource(QObject* parent = nullptr);

    /// False if the footage does not hold that tick. Where it holds several games, `near` says which.
    bool play(std::shared_ptr<const record::Footage> footage, Tick tick, record::Position near);
    void stop();
    bool isPlaying() const { return m_head != nullptr; }

    const GameView& view() const override { return m_head->view(); }
    bool isPresent() const override { return false; }

private:
    void showNext();

    std::shared_ptr<const record::Footage> m_footage;
    std::unique_ptr<record::Playhead> m_head;
    record::Position m_first = 0;
    record::Position m_moment = 0;
    record::Position m_next = 0;
    QTimer m_timer;
};

} // namespace kz
