#pragma once

#include "engine/sim/entity.h"

namespace kz {

/// A short sentence about one or two names, kept in parts so that a narrow screen loses letters of the names,
/// not the verb.
struct Phrase {
    QString subject;
    QString verb;
    QString object;
    QString ending;

    QString text() const { return subject + verb + object + ending; }
    /// In printable ASCII, at most `limit` bytes.
    QByteArray fitted(int limit) const;

    static Phrase defeat(const QString& winner, const QString& loser)
    {
        return {winner, " defeats ", loser, "!"};
    }

    bool operator==(const Phrase&) const = default;
};

/// The one message that all players see, until the next replaces it or it expires.
struct Notice {
    Phrase phrase;
    GameTime expires = 0;

    bool operator==(const Notice&) const = default;
};

inline constexpr GameTime noticeLifetime = milliseconds(4000);

/// Printable ASCII: accents are dropped, and any other character becomes '?'.
QByteArray toAscii(const QString& text);

} // namespace kz
