#include "engine/world/art/atari_characters.h"

namespace kz {

QByteArray atariCharactersOf(const AtariPicture& picture)
{
    QByteArray rows;
    for (int left = 0; left < picture.width; left += atariArtWidth) {
        for (int y = 0; y < artSide; ++y) {
            int bits = 0;
            for (int x = left; x < left + atariArtWidth; ++x)
                bits = bits << 2 | atariBitsOfValues[picture.at(x, y)];
            rows += static_cast<char>(bits);
        }
    }
    return rows;
}

AtariSides::AtariSides(const World& world, std::optional<int> yourTeam)
    : m_yourTeam(yourTeam)
    , m_areSeveral(world.teams.size() > 1)
{
    if (yourTeam && m_areSeveral) {
        m_yourColour = teamColour(world, *yourTeam);
        m_isOursRed = isAtariRed(m_yourColour);
    }
}

std::optional<bool> AtariSides::isRed(std::optional<int> team) const
{
    return team && m_areSeveral ? std::optional((team == m_yourTeam) == m_isOursRed) : std::nullopt;
}

} // namespace kz
