#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Gives the selected objects that asset, where they have a field for it. Returns false if none has.
bool give_to_selection(Document& document, Referent referent, const std::string& id);

/// Gives an asset to the object under the pointer, or else places what shows it: a prop for a sprite or a model, a
/// trigger for a sound, terrain, an enemy or a prefab's instance. Returns false if the level has no use for it.
bool drop_asset(const Pointer& pointer, Referent referent, const std::string& id);

} // namespace orrery::editor
