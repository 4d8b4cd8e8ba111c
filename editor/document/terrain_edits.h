#pragma once

#include "editor/document/artwork.h"
#include "editor/document/commands.h"

/// Like those in edits.h, each of these is one undo step, or none if it changes nothing.
namespace orrery::editor {

/// Gives terrain objects new `edits`. The step holds only the tiles that differ, and leaves the selection alone.
void set_sculptures(Document& document, const QString& label, const std::map<ObjectKey, Value>& edits);

/// Sets `crop_x` or `crop_y` of the selected terrains. Their size and centre change so that the ground stays put.
void crop_selection(Document& document, Artwork& artwork, FieldKey field, const Value& value, Gesture gesture);

} // namespace orrery::editor
