#pragma once

namespace kz {

class HostedGame;
class HostingBar;

/// Gives the bar the actions that open a window with the game's guests and the lasting ranking.
void addGuestsDialog(HostingBar& bar, HostedGame& game);

} // namespace kz
