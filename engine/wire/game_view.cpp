#include "engine/wire/game_view.h"

namespace kz {

void GameView::show(const GameState& state)
{
    PublicState::operator=(state);
    world = state.world;
    tick = state.tick;
    bodies.assign(state.entities.begin(), state.entities.end());
    notice = state.notice.phrase.text();
}

} // namespace kz
