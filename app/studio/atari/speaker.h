#pragma once

#include "atari-client/machine/synthesiser.h"

#include <QIODevice>
#include <QPointer>
#include <QThread>

namespace kz {

/// Plays the Atari's sound. It has a thread of its own, since a sound device may be slow to open, and it
/// opens one only when there is something to hear. Any thread may call it.
class Speaker {
public:
    /// Gives a device that takes 16-bit mono samples until `owner` is destroyed, or null.
    using Opener = std::function<QIODevice*(int sampleRate, QObject* owner)>;

    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Call it after each of the machine's frames.
    void play(const atari::Sound& registers, atari::Video video);
    void setMuted(bool muted);
    /// In place of the computer's sound device.
    void setOutput(const Opener& opener);

private:
    void sound(const atari::Sound& registers, atari::Video video);

    QThread m_thread;
    QObject* m_worker;
    // The rest belongs to the thread.
    Opener m_opener;
    bool m_isMuted = false;
    atari::Synthesiser m_synthesiser;
    QObject* m_outputOwner = nullptr;
    QPointer<QIODevice> m_output;
    int m_silentFrames = 0;
};

} // namespace kz
