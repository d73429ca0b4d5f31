#pragma once

#include "engine/wire/bytes.h"

#include <QStringList>

namespace kz {

/// Standings as every screen shows them.
struct ScoreTable {
    struct Row {
        /// From 1, and shared by rows that are level. It is 0 for a team's member, and less for the unranked.
        int place = 0;
        QString name;
        QStringList figures;

        bool operator==(const Row&) const = default;
    };

    QString title;
    QStringList headings; ///< Of the figures.
    std::vector<Row> rows;

    bool operator==(const ScoreTable&) const = default;
};

/// A frame for spectators who ask for lists: see docs/spectator-protocol.md.
inline constexpr char scoreTableMark = 'N';
QByteArray encodeScoreTable(const ScoreTable& table);
std::optional<ScoreTable> decodeScoreTable(QByteArrayView payload, Fields* fields = nullptr);

} // namespace kz
