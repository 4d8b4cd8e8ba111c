#include "runtime/things/body.h"

#include "runtime/things/cargo_data.h"

namespace orrery::things::body {
namespace {

bool is_index_or_none(std::uint32_t index, std::size_t count) {
    return index == pack::none || index < count;
}

bool is_valid_outline(const pack::Outline& outline, const LevelView& level) {
    constexpr std::uint32_t least_cell_bits = 16;
    constexpr std::uint32_t most_cell_bits = 30;
    constexpr std::int32_t most_cells_a_side = 4'096;
    return outline.cell_bits >= least_cell_bits && outline.cell_bits <= most_cell_bits &&
           std::min(outline.columns, outline.rows) >= 0 &&
           std::max(outline.columns, outline.rows) <= most_cells_a_side &&
           pack::is_run_in(outline.first_cell, static_cast<std::size_t>(outline.columns * outline.rows) + 1,
                           level.grid_cells.size()) &&
           pack::is_run_in(outline.first_edge, outline.edge_count, level.edges.size()) &&
           pack::is_run_in(outline.first_triangle, outline.triangle_count,
                           level[pack::level_section::triangles].size());
}

bool has_valid_outlines(const LevelView& level) {
    const auto is_edge = [&level](std::uint32_t index) { return index < level.edges.size(); };
    return std::ranges::all_of(level.outlines,
                               [&](const pack::Outline& outline) { return is_valid_outline(outline, level); }) &&
           std::ranges::all_of(
               level.grid_cells,
               [&](pack::GridCell cell) { return cell.first_entry() <= level.cell_edges.size(); }) &&
           std::ranges::all_of(level.cell_edges, is_edge) &&
           std::ranges::all_of(level[pack::level_section::triangles], [&](const pack::Triangle& corners) {
               return std::ranges::all_of(corners, is_edge);
           });
}

} // namespace

bool is_valid(const LevelView& level) {
    const std::size_t hull_count = level[hulls].size();
    const auto is_valid_body = [&](const pack::Body& body) {
        return (body.outline < level.outlines.size() ||
                (body.outline == pack::none && body.has(pack::Body::round_flag))) &&
               is_index_or_none(body.motion, level.motions.size()) && is_index_or_none(body.hull, hull_count);
    };
    const auto is_valid_motion = [&](const pack::BodyMotion& motion) {
        return motion.lap_ticks > 0 && motion.leg_count > 0 &&
               pack::is_run_in(motion.first_leg, motion.leg_count, level.legs.size());
    };
    return (level.is_orbit() || (!level.has_walls() && level[target_tree].empty())) &&
           level[pack::level_section::body_names].size() == level.bodies.size() &&
           std::ranges::all_of(level.bodies, is_valid_body) &&
           std::ranges::all_of(level.motions, is_valid_motion) && have_bodies(level, level.motions) &&
           pack::is_valid_tree(level[target_tree], level.bodies.size()) && has_valid_outlines(level) &&
           has_valid_looks(level);
}

void start(World& world) {
    world.inactive_bodies = world.flags_of(pack::level_section::bodies);
    world.motions = world.state_of(pack::level_section::motions);
    for (std::size_t index = 0; index < world.level.bodies.size(); ++index) {
        if (world.level.bodies[index].has(pack::Body::inactive_flag)) {
            world.inactive_bodies.set(index);
        }
    }
    for (std::size_t index = 0; index < world.motions.size(); ++index) {
        const sim::Pose pose = sim::pose_after(world.level, world.level.motions[index], 0);
        world.motions[index] = {0, {pose, pose}};
    }
}

void move(World& world) {
    for (std::size_t index = 0; index < world.motions.size(); ++index) {
        const pack::BodyMotion& motion = world.level.motions[index];
        sim::MotionState& state = world.motions[index];
        state.travel.before = state.travel.now;
        if (world.is_active(motion.body)) {
            if (state.shift != state.wanted_shift) {
                const Point way = state.wanted_shift - state.shift;
                state.shift += within(way, state.shift_step) ? way : scaled(direction_of(way), state.shift_step);
            }
            state.travel.now = sim::pose_after(world.level, motion, ++state.ticks_run);
            state.travel.now.at += state.shift;
        }
    }
}

void send(World& world, std::size_t index, Point to, Length step) {
    const pack::Body& body = world.level.bodies[index];
    if (body.motion == pack::none) {
        return;
    }
    sim::MotionState& state = world.motions[body.motion];
    state.wanted_shift = to - body.at;
    state.shift_step = step;
    if (step.raw <= 0) {
        state.travel.now.at += state.wanted_shift - state.shift;
        state.travel.before = state.travel.now;
        state.shift = state.wanted_shift;
    }
}

void restore(World& world, std::size_t index) {
    world.inactive_bodies.clear(index);
    if (const std::uint32_t hull = world.level.bodies[index].hull; hull != pack::none) {
        world.state_of(hulls)[hull] = {};
    }
}

void destroy(World& world, std::size_t index, Point at) {
    world.inactive_bodies.set(index);
    world.announce(Event::Kind::Blast, at, static_cast<std::uint32_t>(world.level.bodies[index].radius.floor()));
    world.announce(Event::Kind::BodyDestroyed, at, static_cast<std::uint32_t>(index));
}

void harm(World& world, std::size_t index, Point at, Scalar damage) {
    const std::uint32_t hull = world.level.bodies[index].hull;
    if (hull == pack::none) {
        return;
    }
    Scalar& damage_taken = world.state_of(hulls)[hull];
    damage_taken += damage;
    if (damage_taken >= world.level[hulls][hull]) {
        destroy(world, index, at);
    }
}

void take_shot(World& world, const Contact& contact, Scalar damage) {
    if (contact.with == pack::level_section::bodies.tag) {
        world.announce(Event::Kind::Impact, contact.point);
        harm(world, contact.index, contact.point, damage);
    }
}

std::size_t mover_count(const LevelView& level) {
    return 1 + level.enemies.size() + level.rules->shot_capacity + level[pack::level_section::cargoes].size();
}

Cost cost(const LevelView& level) {
    constexpr std::size_t motion_cycles = 1'500;
    constexpr std::size_t patch_cycles = 1'300;
    constexpr std::size_t face_cycles = 260;
    const pack::MeshTotals* const totals = level.file.single(mesh_totals);
    const pack::MeshTotals most = totals != nullptr ? *totals : pack::MeshTotals{};
    const std::size_t sprites = level[scenery].size();
    return {.shapes = sprites + 2 * std::size_t{most.most_patches},
            .faces = most.most_faces,
            .map_marks = most.map_faces,
            .events = 2 * level[hulls].size(),
            .makes_sparks = !level[hulls].empty(),
            .cycles = {Cycles{{"the faces of walls, pads and zones", "simplify their outlines"},
                              most.most_patches * patch_cycles + most.most_faces * face_cycles},
                       Cycles{{"objects that move or spin", "move fewer of them"},
                              sprites * drawing_cycles,
                              level.motions.size() * motion_cycles}}};
}

} // namespace orrery::things::body
