#pragma once

#include "formats/pack/weather_data.h"
#include "runtime/game/text.h"

namespace orrery::game {

/// The wind, the sky and the air, a line each. For example: "Wind SW 20 kt, gusts 32", "Light rain, overcast" and
/// "Visibility 3.5 km, 11 C".
std::array<Line, 3> weather_words(const pack::Weather& weather, const pack::Words& words = {});

} // namespace orrery::game
