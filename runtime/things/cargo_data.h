#pragma once

#include "runtime/things/body_data.h"

namespace orrery::sim {

struct CargoState {
    Point at;
    Velocity velocity;
    Velocity fall; ///< What the pull added in this tick.
    Footing footing;
    std::uint32_t is_loose = 0; ///< 0 while it keeps to its path.
};

struct Towing {
    enum class Button : std::uint32_t {
        Up,
        Seeking, ///< Held, and will take hold of the first cargo in reach.
        Spent,   ///< Held, and has taken hold or let go.
    };

    std::uint32_t cargo = pack::none;
    Button button = Button::Up;
};

} // namespace orrery::sim

namespace orrery::pack {

struct Cargo {
    std::uint32_t body = 0;
    Scalar mass; ///< The ship's is 1.
    Length tether;
};

namespace level_section {
inline constexpr LevelSection<Cargo, sim::CargoState> cargoes{tag("CRGO")};
inline constexpr SharedState<sim::Towing> towing{tag("tow "), cargoes.tag};
} // namespace level_section

} // namespace orrery::pack
