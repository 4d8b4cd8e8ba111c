#pragma once

#include "formats/source/schema.h"

namespace orrery {

/// `orrery_objects.h`: a C struct for each type of object, and the macro that finds a level's objects of that type.
std::string c_objects_header(const Schema& schema);

} // namespace orrery
