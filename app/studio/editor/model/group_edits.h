#pragma once

#include "app/studio/editor/model/edit_session.h"

/// What is done to the session's group of cells and objects. Each is one undo step, and leaves its result
/// chosen.
namespace kz {

/// Moves `group` from where it is in `from`, as far as the level allows. A drag passes the same two
/// throughout.
void shiftGroup(EditSession& session, const World& from, const ObjectGroup& group, Cell offset, Step step);
/// About its own middle.
void turnGroup(EditSession& session, Turn turn);
/// `verb` begins the name of the step.
void deleteGroup(EditSession& session, const QString& verb);
/// Puts a copy beside it.
void duplicateGroup(EditSession& session);
/// Puts a flipped copy as far from the level's other edge.
void mirrorGroup(EditSession& session, Turn flip);
/// Adds the objects that stand on the selected cells, or the cells round the chosen objects; if it has both,
/// lets the cells go.
void toggleGroupTerrain(EditSession& session);

/// False, with the cause said, if it could not be done.
bool putDown(EditSession& session, const QString& name, const Clipping& clipping, Cell corner);

} // namespace kz
