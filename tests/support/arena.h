#pragma once

#include "tests/support/worlds.h"

#include <QByteArrayList>

namespace kz::test {

/// A world from a drawing: '@' is the player spawn, and 'M' spawns one "Mob" with the given settings.
/// `tables` go before the mob, and `spawnKeys` into the mob's spawn.
inline World arena(const QByteArrayList& rows, const QByteArray& mobKeys = {}, const QByteArray& tables = {},
                   const QByteArray& spawnKeys = {})
{
    QByteArray spawns;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const QByteArray area =
                "area = [" + QByteArray::number(x) + ',' + QByteArray::number(y) + ",1,1]\n";
            if (rows[y][x] == '@')
                spawns += "[[level.spawn]]\nwhat = 'player'\n" + area;
            else if (rows[y][x] == 'M')
                spawns += "[[level.spawn]]\nwhat = 'Mob'\n" + area + spawnKeys + '\n';
        }
    }
    const QByteArray map = rows.join('\n').replace('@', '.').replace('M', '.');
    return worldFrom(tables + "\n[[mob]]\nname = 'Mob'\n" + mobKeys +
                     "\n[[level]]\nname = 'One'\nmap = '''\n" + map + "'''\n" + spawns);
}

/// Mob keys for one that all but never wins, and one that all but never loses.
inline const QByteArray feeble = "bonus = -100000\n";
inline const QByteArray mighty = "bonus = 100000\n";
/// Mob keys for one that takes no step of its own accord within a test.
inline const QByteArray still = "step_ms = 3600000\n";

} // namespace kz::test
