#pragma once

#include <string_view>

namespace orrery {

/// Starts the id of the sprite that shows a model from above. No file's id can, as hidden folders are passed over.
inline constexpr std::string_view model_sprite_prefix = ".models/";

/// Parts a built-in planet's id from its seed.
inline constexpr char planet_seed_mark = '@';

} // namespace orrery
