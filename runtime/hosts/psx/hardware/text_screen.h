#pragma once

#include <string_view>

namespace orrery::console {

/// Fills the screen with a few lines of ASCII, in capitals. It needs nothing from the disc, and works whatever the
/// GPU was doing.
void show_plain_text(std::string_view text);

} // namespace orrery::console
