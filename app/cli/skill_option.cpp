#include "app/cli/skill_option.h"

namespace kz::cli {

void addSkill(Command& command, std::optional<Skill>& skill)
{
    const auto parse = [&skill](const QString& text) {
        const auto* named = std::ranges::find(skillNames, text);
        if (named == skillNames.end() && text != "mixed")
            return QString("must be novice, regular, expert or mixed, not \"%1\"").arg(text);
        skill = named != skillNames.end() ? std::optional(static_cast<Skill>(named - skillNames.begin()))
                                          : std::nullopt;
        return QString();
    };
    command.custom("--skill", "SKILL", parse,
                   "How well bots play a world of format 2: novice, regular (the default), expert or mixed");
}

} // namespace kz::cli
