#pragma once

#include "runtime/sim/sections.h"

namespace orrery::sim {

/// Where a body is, and how far it has turned since the start.
struct Pose {
    Point at;
    Angle turn;
    Unit cosine = Unit::whole(1);
    Unit sine;
};

/// A body's poses at the start and at the end of the last tick.
struct Travel {
    Pose before;
    Pose now;
};

struct MotionState {
    std::uint32_t ticks_run = 0; ///< An inactive body waits.
    Travel travel;
    Point shift; ///< How far rules have moved it from its path.
    Point wanted_shift;
    Length shift_step;
};

/// What a mover rests on.
struct Footing {
    std::uint32_t body = pack::none;
    Angle up;
};

/// The ship's state that only matters among walls.
struct CraftOnWalls {
    Angle up;                         ///< Of its footing. `Craft::landed_on` names the body.
    std::uint32_t next_hurt_tick = 0; ///< Until then, walls with a fixed damage do none.
};

} // namespace orrery::sim

namespace orrery::pack {

/// How a solid body treats what hits it.
struct Material {
    /// In place of `bounce` or `damage`: only a hard hit counts, as on a planet.
    static constexpr Scalar usual = Scalar::whole(-1);

    Scalar bounce = usual;
    Scalar damage = usual;
    Scalar friction;
};

/// An area. Walls, pads, zones and the like each name one, and add what they do. In a surface level, a body only
/// says whether its object is active.
struct Body {
    Point at;
    Angle heading; ///< The outline is already turned by this.
    Length radius; ///< A circle's, or how far a polygon reaches from `at`.
    std::uint32_t flags = 0;
    std::uint32_t outline = none;
    std::uint32_t motion = none;
    std::uint32_t hull = none;
    Material material;

    static constexpr std::uint32_t round_flag = 1; ///< Collides as a circle. Any outline is only for drawing.
    static constexpr std::uint32_t inactive_flag = 2;
    static constexpr std::uint32_t solid_flag = 4;
    static constexpr std::uint32_t target_flag = 8; ///< The player's shots act on it.
    static constexpr std::uint32_t pad_flag = 16;   ///< Holds a ship that lands gently.
    static constexpr std::uint32_t ruled_flag = 32; ///< A rule may activate, deactivate or move it.

    constexpr bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
};

/// A point of the plane, where a `Point`'s third number would only take room.
struct FlatPoint {
    Length x;
    Length y;

    constexpr Point point() const { return {x, y, {}}; }
};

/// A side of a polygon, relative to its body's `at`.
struct Edge {
    FlatPoint from;
    FlatPoint to;
    Unit normal_x; ///< Out of the polygon.
    Unit normal_y;
    Length length;
};

/// Three indices of edges, whose `from` are the corners.
using Triangle = std::array<std::uint32_t, 3>;

/// A polygon, which may have holes and several parts, with a grid that finds the edges near a place.
struct Outline {
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    std::uint32_t first_triangle = 0;
    std::uint32_t triangle_count = 0;
    FlatPoint corner;            ///< The grid's top left. No cell's corner is a corner of the polygon.
    std::uint32_t cell_bits = 0; ///< A cell's side is 2 to this power, in a `Length`'s steps.
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::uint32_t first_cell = 0; ///< The cells are row by row, and one more ends the last one's edges.
};

struct GridCell {
    std::uint32_t bits = 0;

    /// Set if the cell's top left corner is inside the polygon.
    static constexpr std::uint32_t inside_bit = 1U << 31;

    /// The cell's edges run from here in the section of cells' edges, up to the next cell's first.
    constexpr std::uint32_t first_entry() const { return bits & ~inside_bit; }
};

/// A straight stretch of a path.
struct Leg {
    FlatPoint from;
    Fixed<20> step_x; ///< In px a tick.
    Fixed<20> step_y;
    std::uint32_t first_tick = 0; ///< In the lap. Rises from 0.
};

/// How a body moves by itself.
struct BodyMotion {
    std::uint32_t body = 0;
    Angle spin_per_tick;
    std::uint32_t lap_ticks = 1;
    std::uint32_t first_leg = 0;
    std::uint32_t leg_count = 0; ///< At least 1. A body that only spins has one leg with no step.
};

/// What the exports call a body.
struct BodyName {
    TextRef type;
    TextRef id;
    std::uint32_t first_tag = 0;
    std::uint32_t tag_count = 0;
};

/// A body is drawn as a mesh if it has one, or else as a sprite.
struct BodyLook {
    Look look;
    Length size;
    std::uint32_t mesh = none;
    std::uint32_t map_patch = none; ///< Its area in the minimap's units. With none, the minimap shows a dot.
};

namespace level_section {
/// A body's flag is set while it is inactive, destroyed or taken.
inline constexpr LevelSection<Body, Flag> bodies{tag("BODY")};
inline constexpr LevelSection<Outline> outlines{tag("OUTL")};
inline constexpr LevelSection<Edge> edges{tag("EDGE")};
inline constexpr LevelSection<Triangle> triangles{tag("TRIS")};
inline constexpr LevelSection<GridCell> grid_cells{tag("CELL")};
inline constexpr LevelSection<std::uint32_t> cell_edges{tag("CEDG")};
inline constexpr LevelSection<BodyMotion, sim::MotionState> motions{tag("MOTN")};
inline constexpr LevelSection<Leg> legs{tag("LEGS")};
inline constexpr LevelSection<BodyName> body_names{tag("BDNM")};
inline constexpr LevelSection<TextRef> body_tags{tag("TAGS")};
inline constexpr LevelSection<BodyLook> body_looks{tag("BDLK")};
inline constexpr LevelSection<BoxNode> wall_tree{tag("WABX")}; ///< Its items are the solid bodies.
inline constexpr SharedState<sim::CraftOnWalls> craft_on_walls{tag("wall"), wall_tree.tag};
} // namespace level_section

} // namespace orrery::pack
