#pragma once

#include "runtime/game/camera.h"
#include "runtime/hosts/psx/drawing_space.h"
#include "runtime/hosts/psx/hardware/gte.h"
#include "runtime/hosts/psx/program/packets.h"

namespace orrery::console {

inline constexpr std::int32_t focal_px = 218; ///< The desktop's field of view.
inline constexpr std::int32_t view_units_per_m = 2;

/// From right, down and ahead to east, down and north.
gte::Matrix attitude(Angle heading, Angle pitch, Angle roll);
gte::Matrix product(const gte::Matrix& left, const gte::Matrix& right);

/// Multiplies a matrix by `numerator` over `denominator`.
gte::Matrix scaled_by(gte::Matrix rows, std::int32_t numerator, std::int32_t denominator);

/// The camera of one frame of a surface level, and where that frame's packets go.
struct Eye {
    Eye(const game::Camera& camera, std::uint32_t haze_colour, std::int32_t visibility_m, Packets& frame,
        std::span<std::uint32_t> table);

    Point at;
    gte::Matrix to_view; ///< From east, down and north.
    std::uint32_t haze;
    std::int32_t furthest;      ///< The depth, in view units, at which haze hides everything.
    std::int32_t haze_per_unit; ///< With 16 fraction bits more than `haze_at`.
    Packets& packets;
    std::span<std::uint32_t> slots; ///< The ordering table, from near to far.

    /// A place as the eye sees it: right, down and ahead, in the units of `Length`.
    gte::Triple see(Point place) const;

    /// Out of 256.
    std::uint32_t haze_at(std::int32_t depth) const {
        return static_cast<std::uint32_t>(std::clamp(depth, 0, furthest) * haze_per_unit >> 16);
    }

    /// Near slots are 2 m deep, and far ones 64 m.
    std::uint32_t& slot_at(std::int32_t depth) const {
        constexpr std::int32_t near_slots = depth_slots / 2;
        const std::int32_t slot =
            depth < 4 * near_slots ? depth >> 2 : near_slots + ((depth - 4 * near_slots) >> 7);
        return slots[static_cast<std::size_t>(std::clamp(slot, 0, 2 * near_slots - 1))];
    }
};

constexpr std::int32_t to_view_units(std::int32_t length_raw) {
    return length_raw / (Length::one / view_units_per_m);
}

} // namespace orrery::console
