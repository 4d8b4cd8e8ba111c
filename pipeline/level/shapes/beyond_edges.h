#pragma once

#include "formats/geometry/region.h"

namespace orrery {

/// Where `region` reaches an edge of `level` and stops there, carries it straight on out to `visible`. So a cave
/// whose rock ends with the level, as a tile map's does, shows no space behind that rock.
geometry::Region continued_beyond_edges(const geometry::Region& region, const geometry::Box& level,
                                        const geometry::Box& visible);

} // namespace orrery
