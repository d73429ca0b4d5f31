#pragma once

#include "app/studio/watch/trial/trial_world.h"

class QWidget;

namespace kz {

/// Asks how many of each item the player of a trial is to hold. `nullopt` if the user cancels.
std::optional<TrialKit> askTrialKit(QWidget* parent, const World& world, const TrialKit& before);

} // namespace kz
