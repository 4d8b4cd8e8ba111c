#pragma once

#include "formats/source/field.h"

/// How an aircraft flies. The project has one, and a surface level may change any of these keys for itself.
namespace orrery {

std::vector<Field> flight_fields();

/// A surface level's row for its own aircraft.
Field level_aircraft_field();

/// The project's aircraft, with what the level's settings change.
Record aircraft_in(const Record& level_settings, const Record& project);

} // namespace orrery
