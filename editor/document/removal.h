#pragma once

#include "editor/document/document.h"

namespace orrery::editor {

/// How a removal affected the remaining objects, by their ids. The empty id stands for the level.
struct RemovalEffects {
    std::set<std::string> changed; ///< Objects whose references to the removed ones were dropped.
    std::set<std::string> waiting; ///< Objects left with a broken reference, for the user to resolve.
};

/// Deletes the selection. Satellites keep their places and orbits, and lists drop the deleted ids. Other
/// references, actions and expressions stay, as dropping one would change a rule's meaning: a trigger with no
/// target waits for every enemy.
RemovalEffects remove_selection(Document& document);

/// Removes the selection but keeps every reference to it, so that a paste makes the level whole again.
RemovalEffects cut_selection(Document& document);

} // namespace orrery::editor
