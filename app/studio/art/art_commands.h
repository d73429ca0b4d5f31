#pragma once

namespace kz {

class ArtEditor;

/// Gives the editor its menus and all their actions, and keeps those in step with its session.
void addArtCommands(ArtEditor& editor);

} // namespace kz
