#pragma once

#include "formats/source/record.h"
#include "runtime/land/relief.h"

/// The ground under runways.
namespace orrery {

inline constexpr double least_runway_height_m = 2; ///< Above the sea, for a runway that gives no altitude.

struct Airstrip {
    glm::dvec2 at_m{};
    glm::dvec2 half_size_m{}; ///< Across, and along.
    double heading_deg = 0;
    std::optional<double> altitude_m; ///< Nothing until the ground gives it one.

    bool operator==(const Airstrip&) const = default;
};

Airstrip airstrip_of(const Record& runway);

/// Gives each strip that has no altitude the mean of the ground along it, or that of an earlier strip which it
/// meets.
void find_altitudes(std::span<Airstrip> strips, std::span<const land::Relief> reliefs, double sea_level_m);

/// The samples that levelling may change.
Rect samples_levelled_for(const Airstrip& strip, const land::Relief& relief);

/// Cuts and fills the ground to each strip's altitude, and eases it back to the land around.
void level_ground(std::span<const Airstrip> strips, land::Relief& relief);

/// The runway has no body and is no goal.
pack::Runway pack_runway(const Airstrip& strip);

} // namespace orrery
