#pragma once

#include "runtime/things/body.h"
#include "runtime/things/cargo_data.h"

/// Cargo falls, and is towed on a tether. The records are in cargo_data.h, as the predictor reads them too.
namespace orrery::things::cargo {

inline constexpr std::array sections{pack::hashed(pack::level_section::cargoes),
                                     pack::shared(pack::level_section::towing)};

inline constexpr Event::Kind took_hold{pack::level_section::cargoes.tag};
inline constexpr Event::Kind let_go{pack::level_section::towing.tag};

inline constexpr std::array effects{
    Effect{
        .event = took_hold, .sound = name_hash("builtin/menu_choose"), .colour = colours::shields, .ripple_px = 80},
    Effect{.event = let_go, .sound = name_hash("builtin/menu_move")},
};

bool is_valid(const LevelView& level);
void start(World& world);
void move(World& world);
void pull_craft(World& world, pack::Input input);
void meet_craft(World& world, const Sweep& craft_move);
void collide(const World& world, Probe& probe);
void take_shot(World& world, const Contact& contact, Scalar damage);

/// The nearest cargo that the ship could take hold of, or `pack::none`.
std::uint32_t nearest_in_reach(const World& world);

inline void draw_tether(const SceneCanvas& canvas, Point from, Point to, Rgba colour) {
    canvas.list().add({.centre = canvas.on_screen(from + (to - from) / 2),
                       .size = length(to - from),
                       .height = Length::whole(2),
                       .angle = heading_of(to - from) + Angle::degrees(90),
                       .colour = colour});
}

/// The tether is dim while it is slack. A ring marks the cargo that a press would take hold of.
inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const pack::Cargo> cargoes = world.level[pack::level_section::cargoes];
    const std::span<const sim::CargoState> states = world.state_of(pack::level_section::cargoes);
    const std::uint32_t towed = world.state_of(pack::level_section::towing).cargo;
    if (towed != pack::none && !sim::is_wreck(world.state->outcome)) {
        const bool is_slack = within(states[towed].at - world.craft().at, cargoes[towed].tether - Length::whole(2));
        draw_tether(canvas, world.craft().at, states[towed].at, colours::shields.with_alpha(is_slack ? 110 : 255));
    } else if (const std::uint32_t nearest = nearest_in_reach(world); nearest != pack::none) {
        canvas.add_ring(states[nearest].at,
                        world.level.bodies[cargoes[nearest].body].radius * 2 + Length::whole(22), colours::shields,
                        Angle::degrees(2) * canvas.tick());
    }
    for (std::size_t index = 0; index < cargoes.size(); ++index) {
        const pack::Body& body = world.level.bodies[cargoes[index].body];
        const pack::BodyLook& look = world.level.body_looks[cargoes[index].body];
        if (world.is_active(cargoes[index].body)) {
            canvas.add_object(look.look,
                              {.centre = states[index].at,
                               .size = look.size,
                               .angle = body.heading + sim::travel_of(world, body).now.turn},
                              index);
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    const std::span<const pack::Cargo> cargoes = world.level[pack::level_section::cargoes];
    const std::span<const sim::CargoState> states = world.state_of(pack::level_section::cargoes);
    for (std::size_t index = 0; index < cargoes.size(); ++index) {
        if (world.is_active(cargoes[index].body)) {
            map.mark(states[index].at, colours::fire, Length::whole(5));
        }
    }
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t falling_cycles = 14'000;
    constexpr std::size_t pair_cycles = 60;
    const std::size_t count = level[pack::level_section::cargoes].size();
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = 4 * count,
            .cycles = {Cycles{{"cargo", "use less of it"},
                              count * body::drawing_cycles,
                              count * (falling_cycles + count * pair_cycles)}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = start,
    .move = move,
    .pull_craft = pull_craft,
    .meet_craft = meet_craft,
    .collide = collide,
    .take_shot = take_shot,
    .draw = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::cargo
