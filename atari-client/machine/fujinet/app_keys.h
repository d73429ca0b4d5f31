#pragma once

#include "atari-client/machine/fujinet/sio.h"

#include <optional>

namespace kz::atari {

/// Names one of the small files that programs keep on a FujiNet's SD card.
struct AppKey {
    static constexpr int mostBytes = 64;

    quint16 creator = 0;
    Byte app = 0;
    Byte key = 0;

    /// `card` is the folder that stands for the card. Nothing, if the key was never written.
    std::optional<QByteArray> read(const QString& card) const;
    bool write(const QString& card, const QByteArray& bytes) const;
};

/// The FujiNet's commands for app keys: open one, then read or write it.
class AppKeys {
public:
    /// With no card, opening fails.
    explicit AppKeys(QString card) : m_card(std::move(card)) {}

    /// How many bytes the Atari must send with this command.
    static int payloadSize(const SioCommand& command);
    /// Throws `Unmodelled` for a command that is not about app keys.
    SioReply execute(const SioCommand& command, const QByteArray& payload);

private:
    SioReply open(const QByteArray& payload);
    SioReply read() const;
    SioReply write(const QByteArray& bytes);

    QString m_card;
    std::optional<AppKey> m_open;
    bool m_isForWriting = false;
};

} // namespace kz::atari
