#pragma once

namespace orrery::editor {

/// A dark look, so that the panels do not outshine the level.
void apply_theme();

} // namespace orrery::editor
