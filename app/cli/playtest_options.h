#pragma once

#include "app/cli/command_line.h"
#include "engine/balance/playtest.h"

#include <QThread>

namespace kz::cli {

/// What the commands that let bots play have in common.
struct PlaytestOptions {
    QString world;
    int bots = 8;
    std::optional<Skill> skill = Skill::Regular;
    std::optional<uint64_t> seed;
    int threads = QThread::idealThreadCount();
    bool json = false;

    void addTo(Command& command);
    /// Says so if the world has no room for them all.
    void noteBotsLeftOut(const World& loaded) const;
};

/// Does the work, and every few seconds says how far it has come: "40% " and then `done`.
void showProgress(const char* done, const std::function<void(PlaytestProgress&)>& work);

} // namespace kz::cli
