#pragma once

#include "pipeline/assets/art/globe.h"

namespace orrery::art {

/// `kind` is one of the choices of a spin's `planet`. The map has `rows` rows.
Globe make_planet(std::string_view kind, std::uint32_t seed, int rows);

} // namespace orrery::art
