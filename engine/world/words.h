#pragma once

#include <QStringList>

/// Small pieces of wording, and ways of cutting text, that every layer needs.
namespace kz {

/// "1 cell", "3 cells". Give `several` if it is not `one` with an s.
QString countText(int64_t count, const char* one, const char* several = nullptr);
/// "Red, Blue and Green".
QString listText(const QStringList& parts);
/// "#6cc24a".
QString colourText(uint32_t rgb);

QString capitalised(const QString& text);
/// With a capital and a full stop.
QString asSentence(const QString& text);

QString withoutControls(QString text);
/// The start of the text, no longer than `most`. It never ends in half of a character, as left() may.
QString truncated(const QString& text, qsizetype most);
/// As many whole characters as fit, in UTF-8.
QByteArray truncatedUtf8(const QString& text, qsizetype mostBytes);

} // namespace kz
