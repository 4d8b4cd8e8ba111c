#pragma once

#include "formats/base/random.h"
#include "runtime/things/body.h"

/// A zone acts on what has its centre inside it.
namespace orrery::things::zone {

struct Zone {
    std::uint32_t body = 0;
    Vec<Acceleration> force;
    Scalar drag_per_tick; ///< The share of its velocity that a body loses.
    Scalar damage_per_tick;
};

/// What a zone of a surface level has besides. Its area reaches straight up from `floor` to `ceiling`.
struct Column {
    Length floor;
    Length ceiling;
    Speed updraught;
    Rgba colour; ///< Of its wisps. Clear if it has a sprite or a model in their place.
};

inline constexpr pack::LevelSection<Zone> zones{pack::tag("ZONE")};
inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("ZOBX")};
inline constexpr pack::LevelSection<Column> columns{pack::tag("ZOCO")}; ///< Only in a surface level.

inline constexpr std::array sections{pack::hashed(zones), pack::hashed(tree), pack::hashed(columns)};

inline bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level[zones]) && pack::is_valid_tree(level[tree], level[zones].size()) &&
           level[columns].size() == (level.is_orbit() ? 0 : level[zones].size());
}

/// Calls `visit(zone, updraught)` for each active zone that holds the place.
template <typename Visit>
void for_each_at(const World& world, Point at, Visit visit) {
    Sweep(at, {}).for_each_near(world.level[tree], {}, [&](std::size_t index) {
        const Zone& zone = world.level[zones][index];
        const pack::Body& body = world.level.bodies[zone.body];
        const Column column = world.level.is_orbit() ? Column{} : world.level[columns][index];
        if (world.is_active(zone.body) && at.z >= column.floor && at.z <= column.ceiling &&
            sim::contains(world, body, {at.x, at.y, body.at.z})) {
            visit(zone, column.updraught);
        }
    });
}

inline void add_forces(const World& world, Point at, sim::Forces& forces) {
    for_each_at(world, at, [&forces](const Zone& zone, Speed updraught) {
        forces.pull += zone.force;
        forces.drag_per_tick += zone.drag_per_tick - zone.drag_per_tick * forces.drag_per_tick;
        forces.updraught += updraught;
    });
}

/// The harm is steady, and is only seen and heard now and then.
inline void meet_craft(World& world, const Sweep& /*craft_move*/) {
    constexpr std::uint32_t ticks_between_flashes = 20;
    Scalar damage;
    for_each_at(world, world.craft().at,
                [&damage](const Zone& zone, Speed /*updraught*/) { damage += zone.damage_per_tick; });
    if (damage.raw > 0 && world.state->tick % ticks_between_flashes == 0) {
        world.damage_craft(damage);
    } else if (damage.raw > 0) {
        world.drain_shields(damage);
    }
}

/// Each patch on the screen has a few motes, which drift with the force. With no force they only shimmer.
inline void draw_motes(const World& world, const SceneCanvas& canvas, const Zone& zone, const game::Shape& patch,
                       Angle heading) {
    constexpr std::uint32_t life_ticks = 64;
    const bool has_force = zone.force != Vec<Acceleration>{};
    const Direction way = has_force ? direction_of(heading) : Direction{};
    for (std::uint32_t mote = 0; mote < (canvas.is_lean() ? 1U : 6U); ++mote) {
        const std::uint32_t seed = scramble(patch.patch * 8 + mote);
        const std::uint32_t ticks = static_cast<std::uint32_t>(canvas.tick()) + seed % life_ticks;
        const auto age = static_cast<std::int32_t>(ticks % life_ticks);
        const std::uint32_t luck = scramble(seed + ticks / life_ticks);
        const Point in_tile = game::screen_point(static_cast<std::int32_t>(luck % pack::tile_px),
                                                 static_cast<std::int32_t>((luck >> 16) % pack::tile_px));
        const Point at = patch.centre - canvas.on_screen({}) +
                         (patch.angle.raw != 0 ? sim::turned(in_tile, patch.angle) : in_tile) +
                         scaled(way, Length::whole(age - 32));
        if (sim::contains(world, world.level.bodies[zone.body], at)) {
            canvas.add({.sprite = (has_force ? builtin::arrow : builtin::disc).key,
                        .centre = at,
                        .size = Length::whole(has_force ? 13 : 5) * (canvas.is_lean() ? 3 : 2) / 2,
                        .angle = heading,
                        .colour = patch.colour.with_alpha(6 * std::min(age, 64 - age))});
        }
    }
}

inline constexpr std::uint32_t wisps = 48;
inline constexpr std::uint32_t lean_wisps = 8;

/// In the air a zone is a bank of wisps, which drift with its force and its updraught. See zone_wisps.cpp.
void draw_wisps(const World& world, const SceneCanvas& canvas, const Zone& zone, const Column& column);

inline void draw_behind(const World& world, const SceneCanvas& canvas) {
    if (!canvas.is_flat()) {
        for (std::size_t index = 0; const Zone& zone : world.level[zones]) {
            if (const Column& column = world.level[columns][index++];
                world.is_active(zone.body) && column.colour.a > 0) {
                draw_wisps(world, canvas, zone, column);
            } else {
                body::draw_sprite(world, canvas, zone.body);
            }
        }
        return;
    }
    for (const Zone& zone : world.level[zones]) {
        const std::uint32_t mesh = world.level.body_looks[zone.body].mesh;
        if (mesh == pack::none) {
            body::draw_sprite(world, canvas, zone.body);
            continue;
        }
        const pack::Mesh& shown = world.level[body::meshes][mesh];
        const std::size_t first = canvas.list().shapes().size();
        body::draw_mesh(world, canvas, shown, shown.colour.with_alpha(34), shown.colour.with_alpha(120));
        const std::span<const game::Shape> patches = canvas.list().shapes().subspan(first);
        const Angle heading =
            patches.empty() || zone.force == Vec<Acceleration>{} ? Angle{} : heading_of(zone.force);
        for (const game::Shape& patch : patches) {
            if (patch.form == game::Form::Faces) {
                draw_motes(world, canvas, zone, patch, heading);
            }
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Zone& zone : world.level[zones]) {
        const std::uint32_t mesh = world.level.body_looks[zone.body].mesh;
        const Rgba plain =
            !world.level.is_orbit() && zone.damage_per_tick.raw > 0 ? colours::danger : colours::shields;
        body::mark_body(world, map, zone.body,
                        (mesh != pack::none ? world.level[body::meshes][mesh].colour : plain).with_alpha(70));
    }
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t mote_cycles = 2'500;
    const std::size_t count = level[zones].size();
    const pack::MeshTotals* const totals = level.file.single(body::mesh_totals);
    const std::size_t motes =
        (totals != nullptr ? totals->most_zone_patches : 0) + level[columns].size() * lean_wisps;
    return {.shapes = count + motes + level[columns].size() * wisps / 2, // The desktop has room for twice these.
            .map_marks = count,
            .events = std::min<std::size_t>(count, 1),
            .cycles = {Cycles{{"zones", "use fewer of them, or smaller ones"},
                              count * body::drawing_cycles + motes * mote_cycles,
                              count > 0 ? body::mover_count(level) * body::search_cycles : 0}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .meet_craft = meet_craft,
    .add_forces = add_forces,
    .draw_behind = draw_behind,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::zone
