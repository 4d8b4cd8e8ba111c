#pragma once

namespace orrery::editor {

enum class Theme { Dark, Light };

/// The theme that the user last chose. The default is dark, so that the panels do not outshine the level.
Theme saved_theme();

/// Applies the theme to every window, and saves it for the next start.
void apply_theme(Theme theme);

} // namespace orrery::editor
