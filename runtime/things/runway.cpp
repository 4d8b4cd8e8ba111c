#include "runtime/things/runway.h"

#include "runtime/sim/surface_physics.h"

namespace orrery::things::runway {
namespace {

Rgba colour_of(const World& world, const pack::Runway& runway) {
    return runway.is_goal != 0 ? game::goal_mark_colour(world.is_goal_open()) : colours::beacon;
}

constexpr std::int32_t approach_rings = 5;

/// Rings down the approach to the end that the aircraft is nearer to.
void draw_approach(const World& world, const SceneCanvas& canvas, const pack::Runway& runway) {
    constexpr Length gap = Length::whole(320);
    constexpr Length ring_size = Length::whole(44);
    const Direction out = along(world.craft().at - runway.at, runway.ahead).raw > 0 ? runway.ahead : -runway.ahead;
    for (std::int32_t ring = approach_rings; ring > 0; --ring) {
        const Point above{.z = gap * ring / approach_m_per_m};
        canvas.add_ring(runway.at + scaled(out, touchdown_offset(runway) + gap * ring) + above, ring_size,
                        colour_of(world, runway).with_alpha(150));
    }
}

} // namespace

bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level.runways) &&
           (level.runways.empty() || (!level.is_orbit() && level[section::landing_limits].size() == 1));
}

void meet_craft(World& world, const Sweep& /*craft_move*/) {
    constexpr std::uint32_t stranded_ticks = 3 * sim::ticks_per_second; // Rules have time to act first.
    const pack::Runway* const runway = sim::runway_under_craft(world);
    if (runway == nullptr) {
        return;
    }
    sim::Touchdown& last = world.state_of(section::touchdown);
    if (last.tick == 0 || (last.ticks_parked == 0 && world.craft().velocity != Velocity{})) {
        return;
    }
    ++last.ticks_parked;
    if (runway->is_goal != 0 && world.is_goal_open()) {
        world.finish(sim::Outcome::Won);
    } else if (sim::is_glider(world) && last.ticks_parked > stranded_ticks) {
        world.finish(sim::Outcome::Stranded);
    }
}

void draw(const World& world, const SceneCanvas& canvas) {
    constexpr Length lamp_size = Length::whole(9);
    constexpr std::int32_t lamp_sizes_away = 70; // A lamp grows with its distance, to be seen from afar.
    for (const pack::Runway& runway : world.level.runways) {
        if (!world.is_active(runway.body)) {
            continue;
        }
        for (const Direction end : {runway.ahead, -runway.ahead}) {
            for (const Direction side : {runway.right(), -runway.right()}) {
                const Point corner = runway.at + scaled(end, runway.half_length) + scaled(side, runway.half_width);
                const Point offset = corner - canvas.camera_at();
                const Length size = std::max(lamp_size, std::max(abs(offset.x), abs(offset.y)) / lamp_sizes_away);
                canvas.add({.sprite = builtin::glow.key,
                            .centre = corner + Point{.z = size / 4},
                            .size = size,
                            .colour = colour_of(world, runway)});
            }
        }
        const bool is_ahead = along(runway.at - world.craft().at, direction_of(world.craft().heading)).raw > 0;
        if (is_ahead && world.craft().landed_on == sim::in_flight &&
            (runway.is_goal == 0 || world.is_goal_open())) {
            draw_approach(world, canvas, runway);
        }
    }
}

void mark(const World& world, const MapCanvas& map) {
    for (const pack::Runway& runway : world.level.runways) {
        if (world.is_active(runway.body)) {
            map.mark_line(runway.at, runway.half_length * 2, runway.heading, colour_of(world, runway));
        }
    }
}

Cost cost(const LevelView& level) {
    constexpr std::size_t shapes = 4 + approach_rings;
    constexpr std::size_t faces = 2 * slabs * 3; // Clipping adds corners.
    constexpr std::size_t runway_cycles = 45'000;
    const std::size_t count = level.runways.size();
    return {.shapes = shapes * count,
            .faces = faces * count,
            .map_marks = count,
            .cycles = {Cycles{{"runways", "use fewer of them"}, count * runway_cycles}}};
}

} // namespace orrery::things::runway
