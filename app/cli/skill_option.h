#pragma once

#include "app/cli/command_line.h"
#include "engine/sim/minds/player/skill.h"

namespace kz::cli {

/// `--skill`. "mixed" leaves `skill` empty.
void addSkill(Command& command, std::optional<Skill>& skill);

} // namespace kz::cli
