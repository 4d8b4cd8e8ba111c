#pragma once

#include "runtime/land/relief.h"

namespace orrery::land {

struct Climate {
    float sea_level_m = 0;
    float snow_line_m = 900;

    bool operator==(const Climate&) const = default;
};

/// Ground no higher than this above the sea counts as sea. Elevation files give the sea an altitude of 0, which
/// packing moves by a little.
inline constexpr float shore_margin_m = 0.2F;

/// How much of each surface there is at a sample, in the order of `pack::Surface`. The four sum to 1.
glm::vec4 cover_at(const Relief& relief, int column, int row, const Climate& climate);

} // namespace orrery::land
