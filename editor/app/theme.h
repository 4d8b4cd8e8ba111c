#pragma once

namespace orrery::editor {

enum class Theme { Dark, Light };

/// The one that the user last chose. At first it is dark, so that the panels do not outshine the level.
Theme saved_theme();

/// For every window, now and at the next start.
void apply_theme(Theme theme);

} // namespace orrery::editor
