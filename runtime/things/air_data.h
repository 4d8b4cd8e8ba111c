#pragma once

#include "runtime/sim/sections.h"

namespace orrery::pack {

/// How the air rises and sinks over a surface level. A level with these defaults has no such section.
struct Currents {
    Scalar strength = Scalar::whole(1); ///< Multiplies every current.
    Speed thermal;                      ///< At a thermal's core, or 0 if the day has none.
    Length cloud_base;                  ///< The altitude at which thermals end.
    std::uint32_t eighths = 0;          ///< Of the sky, that cumulus covers.

    bool operator==(const Currents&) const = default;
};

namespace level_section {
inline constexpr LevelSection<Currents> currents{tag("CURR")};
} // namespace level_section

} // namespace orrery::pack
