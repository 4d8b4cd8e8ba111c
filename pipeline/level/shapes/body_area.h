#pragma once

#include "formats/geometry/region.h"
#include "formats/source/record.h"
#include "pipeline/engine/memo.h"

/// Where a body is, for a level of `level_size`.
namespace orrery {

/// As far as the camera can see. A hollow wall is solid out to here.
geometry::Box visible_box(Pair level_size);

/// What the object's area covers, relative to its `at` and turned by its heading.
geometry::Region region_of(const Record& object, Pair level_size, Memo* memo = nullptr);

/// The box round `region_of`, which is far quicker to find.
geometry::Box box_of(const Record& object, Pair level_size);

/// The box in the level round all that a body covers as it moves and spins. `box` is relative to its `at`.
geometry::Box travel_box(const Record& object, geometry::Box box);

} // namespace orrery
