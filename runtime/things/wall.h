#pragma once

#include "runtime/things/body.h"

/// Walls, and the collisions of every other solid body. `sim::Glide` decides what a contact does.
namespace orrery::things::wall {

/// The walls that move, can be shot, start inactive or show a sprite. The others are drawn together.
inline constexpr pack::LevelSection<std::uint32_t> separate{pack::tag("WASE")};

inline constexpr std::array sections{pack::hashed<&LevelView::wall_tree>(pack::level_section::wall_tree),
                                     pack::shared(pack::level_section::craft_on_walls), pack::unhashed(separate)};

inline bool is_valid(const LevelView& level) {
    return pack::is_valid_tree(level.wall_tree, level.bodies.size()) &&
           std::ranges::all_of(level[separate],
                               [&level](std::uint32_t index) { return index < level.bodies.size(); });
}

/// A ship that rests on a body with an empty tank can go nowhere.
inline void act(World& world, const Sweep& /*craft_move*/) {
    if (world.craft().body_under() != pack::none && world.craft().fuel_s.raw == 0) {
        world.finish(sim::Outcome::Stranded);
    }
}

/// Draws a solid body as its mesh, or else as its sprite.
inline void draw_solid(const World& world, const SceneCanvas& canvas, std::size_t index,
                       std::optional<Rgba> rim = {}) {
    if (const std::uint32_t mesh = world.level.body_looks[index].mesh; mesh != pack::none) {
        const pack::Mesh& shown = world.level[body::meshes][mesh];
        body::draw_mesh(world, canvas, shown, Rgba::hex(0xFFFFFF), rim.value_or(shown.colour));
    } else {
        body::draw_sprite(world, canvas, index);
    }
}

/// A door slides into the rock, so the walls that change lie behind the others.
inline void draw_behind(const World& world, const SceneCanvas& canvas) {
    for (const std::uint32_t index : world.level[separate]) {
        draw_solid(world, canvas, index);
    }
    for (const pack::Mesh& mesh : world.level[body::meshes]) {
        if (mesh.body == pack::none) {
            body::draw_mesh(world, canvas, mesh, Rgba::hex(0xFFFFFF), mesh.colour);
        }
    }
}

/// The faces on the minimap of the walls that never change.
inline std::size_t still_mark_faces(const LevelView& level) {
    const pack::MeshTotals* const totals = level.file.single(body::mesh_totals);
    return totals != nullptr ? level[body::patches][totals->map_patch].face_count + 1 : 0;
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const std::uint32_t index : world.level[separate]) {
        body::mark_body(world, map, index, colours::label);
    }
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t sweep_cycles = 1'500;
    constexpr std::size_t sliding_cycles = 30'000; // The ship in a corner, with several contacts in a tick.
    const std::size_t count = level[separate].size();
    return {.shapes = count,
            .map_marks = count,
            .cycles = {Cycles{{"collisions with walls", "use fewer enemies, guns and cargo"},
                              count * body::drawing_cycles,
                              level.has_walls() ? sliding_cycles + body::mover_count(level) * sweep_cycles : 0}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .act = act,
    .collide = [](const World& world, Probe& probe) { sim::meet_bodies(world, world.level.wall_tree, probe); },
    .push_out = sim::push_out_of_walls,
    .draw_behind = draw_behind,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::wall
