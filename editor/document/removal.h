#pragma once

#include "editor/document/document.h"

namespace orrery::editor {

/// What a removal meant for the objects that stay, by their ids. The level itself is the empty id.
struct Aftermath {
    std::set<std::string> changed; ///< They no longer name what went, and otherwise do as they did.
    std::set<std::string> waiting; ///< They still name it, which is an error until the user decides.
};

/// Satellites keep their places and circles, and lists lose the names. Any other name stays, as without it a rule
/// would mean something else: a trigger with no target waits for every enemy.
Aftermath remove_selection(Document& document);

/// Every name stays, so that a paste makes the level whole again.
Aftermath cut_selection(Document& document);

} // namespace orrery::editor
