#pragma once

#include "engine/world/parameters.h"

#include <functional>

class QWidget;

namespace kz {

class EditSession;

/// A labelled row that shows and edits one parameter. Its object name is the parameter's place: "tile.takes".
struct ValueField {
    QWidget* row;
    /// Points it at one part of the world. Call it again after every edit.
    std::function<void(int part)> showPart;
};

/// For any parameter but a drawing or a colour, which a thing's look shows.
ValueField makeField(EditSession& session, const Parameter& parameter);

} // namespace kz
