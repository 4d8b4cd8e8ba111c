#pragma once

#include "runtime/hosts/psx/program/eye.h"

namespace orrery::console {

/// Each terrain from its mesh. Near the eye the faces are split, and take their heights from the simulation's grid.
void paint_ground(const Eye& eye, const pack::LevelView& level, const pack::Reader& meshes);

} // namespace orrery::console
