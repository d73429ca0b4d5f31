#pragma once

#include "engine/sim/notice.h"
#include "engine/wire/stream/codes.h"

#include <QList>

namespace kz::stream {

/// How one client takes text.
struct LineFormat {
    bool utf8 = false;
    int width = maxLineLength; ///< In bytes.

    static LineFormat of(bool utf8) { return {utf8, utf8 ? maxStringLength : maxLineLength}; }

    /// As many whole characters as fit.
    QByteArray line(const QString& text) const;
    QByteArray line(const Phrase& phrase) const { return utf8 ? line(phrase.text()) : phrase.fitted(width); }
    /// All of the text, broken between words where it can be.
    QList<QByteArray> wrapped(const QString& text) const;
};

} // namespace kz::stream
