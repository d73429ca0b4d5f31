#pragma once

#include <QString>

namespace kz {

inline constexpr int maxPlayerNameBytes = 31;
/// The longest line of text that a spectator accepts.
inline constexpr int maxTextBytes = 1024;

/// The text with spaces for whatever could break a line or turn it round.
QString plainText(QString text);

/// A name as a client sent it: UTF-8 if it is that, else ATASCII, whose high bit only means inverse video.
/// It is never empty, and has no invisible characters but those that a script is spelt with.
QString playerName(const QByteArray& sent);

/// The same for names that a reader could take for each other, whatever their case, accents and alphabet.
QString likenessOf(const QString& name);

/// As many whole characters of the name as fit in a Join or a Hello.
QByteArray nameBytes(const QString& name);

} // namespace kz
