#pragma once

#include "engine/view/looks.h"
#include "engine/view/stream/scene.h"
#include "engine/world/art/atari_characters.h"

#include <map>

namespace kz::stream {

/// The pictures that a client which asks for characters has been given, ready for an Atari's character set,
/// and the numbers by which it knows them. They are kept among the strings of the Scene, which is the same
/// one each time. A picture keeps its number through an edit, so that it changes in place.
class CharacterSet {
public:
    explicit CharacterSet(Extras extras) : m_most(extras.drawings) {}

    /// Call it before each round of the calls below, once the scene has its view and its kinds.
    void startScene(const Looks& looks, std::optional<int> team, Scene& scene);
    /// These give a drawing, or 0 if the client can keep no more. The figure has its look already.
    uint8_t ofBody(const Body& body, const Figure& figure, Scene& scene);
    uint8_t ofItem(int item, const Figure& figure, Scene& scene);
    uint8_t ofShot(int weapon, uint8_t look, Scene& scene);
    /// Adds the pictures of the scene's tiles, of the player and of its shots, and the Screen string.
    void finishScene(const Looks& looks, const Body& player, std::optional<int> weapon, Cell lookAt,
                     Scene& scene);

private:
    struct Subject {
        enum Kind : uint8_t { Tile, Player, Mob, Item, Weapon };

        Kind kind = Tile;
        int index = 0; ///< In the world's list of that kind, or a stream's tile, or a player's initial.
        AtariRole role = AtariRole::Ground;
        char letter = '?';
        Direction heading = Direction::Right;
        std::optional<bool> isRed; ///< Given for what belongs to a side.

        auto operator<=>(const Subject&) const = default;
    };
    struct Held {
        uint8_t number = 0;
        int64_t lastScene = 0;
    };

    uint8_t numberOf(const Subject& subject, Scene& scene);
    uint8_t freeNumber(Scene& scene);
    QByteArray stringOf(const Subject& subject) const;
    Subject subjectOfTile(uint8_t tile, const Looks& looks, const Scene& scene) const;
    std::optional<int> flagOf(const Body& player) const;
    void drawYou(Scene& scene);

    int m_most;
    std::optional<Looks> m_looks;
    int m_level = 0;
    std::optional<int> m_team;
    AtariView m_view = AtariView::Whole;
    AtariPalette m_palette{};
    AtariSides m_sides;
    bool m_playersTurn = false;
    std::vector<bool> m_shotsTurn;
    std::map<Subject, Held> m_held;
    int64_t m_sceneNumber = 0;
    QByteArray m_tiles; ///< As they were when `m_tileSubjects` was made.
    std::map<uint8_t, Subject> m_tileSubjects;
    std::optional<int> m_yourFlag;
    QByteArray m_yourColours;
};

} // namespace kz::stream
