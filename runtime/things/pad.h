#pragma once

#include "runtime/things/cargo_data.h"
#include "runtime/things/wall.h"

/// A pad is a solid body that does something for a ship that rests on it.
namespace orrery::things::pad {

struct Pad {
    std::uint32_t body = 0;
    std::uint32_t flags = 0;

    static constexpr std::uint32_t goal_flag = 1;
    static constexpr std::uint32_t refuel_flag = 2;
    static constexpr std::uint32_t checkpoint_flag = 4;

    constexpr bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
};

/// Where the ship last rested on a checkpoint, in that pad's frame.
struct Checkpoint {
    std::uint32_t pad = pack::none;
    Point at;
    Angle up;
};

/// A pad's flag is set once the ship has landed on it.
inline constexpr pack::LevelSection<Pad, pack::Flag> pads{pack::tag("PADS")};
inline constexpr pack::SharedState<Checkpoint> checkpoint{pack::tag("pads"), pads.tag};

inline constexpr std::array sections{pack::hashed(pads), pack::shared(checkpoint)};

inline constexpr Event::Kind checkpoint_reached{pads.tag};
inline constexpr Event::Kind craft_restored{checkpoint.tag};

inline constexpr std::array effects{
    Effect{.event = checkpoint_reached,
           .sound = name_hash("builtin/beacon"),
           .colour = colours::shields,
           .ripple_px = 200},
    Effect{.event = craft_restored,
           .sound = name_hash("builtin/craft_lost"),
           .colour = colours::shields,
           .sparks = 20,
           .ripple_px = 300},
};

inline void start(World& world) {
    world.state_of(checkpoint) = {};
}

inline void meet_craft(World& world, const Sweep& /*craft_move*/) {
    constexpr std::int32_t refuelling_ticks = 2 * sim::ticks_per_second;
    sim::Craft& ship = world.state->craft;
    const std::size_t index =
        ship.body_under() != pack::none ? body::find_by_body(world.level[pads], ship.body_under()) : pack::none;
    if (index == pack::none) {
        return;
    }
    const Pad& pad = world.level[pads][index];
    world.flags_of(pads).set(index);
    if (pad.has(Pad::refuel_flag)) {
        ship.fuel_s = std::min(ship.fuel_s + world.full_tank_s() / refuelling_ticks, world.full_tank_s());
    }
    if (pad.has(Pad::checkpoint_flag)) {
        Checkpoint& saved = world.state_of(checkpoint);
        if (saved.pad != index) {
            world.announce(checkpoint_reached, ship.at);
        }
        const sim::Pose pose = sim::travel_of(world, world.level.bodies[pad.body]).now;
        saved = {static_cast<std::uint32_t>(index), sim::to_body(pose, ship.at),
                 world.state_of(pack::level_section::craft_on_walls).up - pose.turn};
    }
    if (pad.has(Pad::goal_flag) && world.is_goal_open()) {
        world.finish(sim::Outcome::Won);
    }
}

/// Puts a ship that was lost in this tick back on its checkpoint. This kind acts last, after all that can wreck it.
inline void act(World& world, const Sweep& /*craft_move*/) {
    sim::State& state = *world.state;
    if (!sim::is_wreck(state.outcome) && state.outcome != sim::Outcome::Stranded) {
        return;
    }
    const Checkpoint& saved = world.state_of(checkpoint);
    const std::uint32_t body = saved.pad != pack::none ? world.level[pads][saved.pad].body : pack::none;
    if (body == pack::none || !world.is_active(body)) {
        return;
    }
    const sim::Pose pose = sim::travel_of(world, world.level.bodies[body]).now;
    state.outcome = sim::Outcome::Playing;
    state.craft = {.at = sim::to_level(pose, saved.at),
                   .heading = saved.up + pose.turn,
                   .fuel_s = world.full_tank_s(),
                   .shields = world.full_shields(),
                   .landed_on = sim::on_first_body + body};
    world.state_of(pack::level_section::craft_on_walls).up = state.craft.heading;
    if (!world.level[pack::level_section::cargoes].empty()) {
        world.state_of(pack::level_section::towing).cargo = pack::none;
    }
    ++state.planet_hits;
    world.announce(craft_restored, state.craft.at);
}

/// The colour of a pad's lights says what it does.
inline Rgba colour_of(const World& world, const Pad& pad) {
    if (pad.has(Pad::goal_flag)) {
        return game::goal_mark_colour(world.is_goal_open());
    }
    if (pad.has(Pad::refuel_flag)) {
        return colours::fire;
    }
    return pad.has(Pad::checkpoint_flag) ? colours::shields : colours::beacon;
}

inline void draw_behind(const World& world, const SceneCanvas& canvas) {
    for (const Pad& pad : world.level[pads]) {
        const pack::Body& body = world.level.bodies[pad.body];
        if (world.is_active(pad.body) && pad.flags != 0) {
            const Length size = std::min(body.radius * 3, Length::whole(360));
            canvas.add_glow(sim::centre_of(world, body), size + size / 12 * canvas.pulse(),
                            colour_of(world, pad).with_alpha(90));
        }
        wall::draw_solid(world, canvas, pad.body, colour_of(world, pad));
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Pad& pad : world.level[pads]) {
        if (world.is_active(pad.body)) {
            map.mark(sim::centre_of(world, world.level.bodies[pad.body]), colour_of(world, pad),
                     Length::whole(pad.has(Pad::goal_flag) ? 8 : 5));
        }
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[pads].size();
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = std::min<std::size_t>(count, 1) * 2,
            .cycles = {Cycles{{"pads", "use fewer of them"}, 2 * count * body::drawing_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid =
        [](const LevelView& level) {
            return body::have_bodies(level, level[pads]) && (level[pads].empty() || level.has_walls());
        },
    .start = start,
    .meet_craft = meet_craft,
    .act = act,
    .draw_behind = draw_behind,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::pad
