#include "runtime/things/cargo.h"

#include "runtime/sim/glide.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/tether.h"

namespace orrery::things::cargo {
namespace {

using pack::level_section::cargoes;
using pack::level_section::towing;
using sim::CargoState;

constexpr Speed gentle_speed = Speed::whole(40);
constexpr Scalar cargo_bounce = Scalar::ratio(3, 10);

bool is_loose(const World& world, const pack::Cargo& cargo, const CargoState& state) {
    return state.is_loose != 0 && world.is_active(cargo.body);
}

void release(World& world) {
    world.state_of(towing).cargo = pack::none;
    world.announce(let_go, world.craft().at);
}

/// A press lets go of a load. Otherwise the button takes hold of the first cargo that is in reach while it is held.
void work_button(World& world, bool is_down) {
    using Button = sim::Towing::Button;
    sim::Towing& tow = world.state_of(towing);
    if (!is_down) {
        tow.button = Button::Up;
    } else if (tow.button == Button::Up && tow.cargo != pack::none) {
        tow.button = Button::Spent;
        release(world);
    } else if (tow.button != Button::Spent) {
        tow.cargo = nearest_in_reach(world);
        tow.button = tow.cargo == pack::none ? Button::Seeking : Button::Spent;
        if (tow.cargo != pack::none) {
            CargoState& state = world.state_of(cargoes)[tow.cargo];
            state.is_loose = 1;
            world.announce(took_hold, state.at);
        }
    }
}

/// Two circles that overlap stop closing, and ease apart. Only their velocities change, so neither enters a wall.
void nudge_apart(const sim::Mass& first, const sim::Mass& second, Length touching) {
    constexpr std::int32_t easing_per_s = 6;
    const Point apart = second.at - first.at;
    if (abs(apart.x) >= touching || abs(apart.y) >= touching || !within(apart, touching)) {
        return;
    }
    // Two that are at one place part a little aslant, or they would stack for ever.
    const Direction way = direction_of(apart + Point{Length::ratio(1, 8), -Length::ratio(1, 8), {}});
    const Speed parting = along(second.velocity - first.velocity, way);
    sim::exchange_speed(first, second, way,
                        std::min(parting - Speed::from(touching - length(apart)) * easing_per_s, Speed{}));
}

void jostle(World& world) {
    const std::span<const pack::Cargo> all = world.level[cargoes];
    const std::span<CargoState> states = world.state_of(cargoes);
    sim::Craft& ship = world.state->craft;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (!is_loose(world, all[index], states[index])) {
            continue;
        }
        const sim::Mass load{states[index].at, states[index].velocity, all[index].mass};
        const Length radius = world.level.bodies[all[index].body].radius;
        nudge_apart({ship.at, ship.velocity}, load, radius + world.rules().ship.radius);
        for (std::size_t other = index + 1; other < all.size(); ++other) {
            if (is_loose(world, all[other], states[other])) {
                nudge_apart(load, {states[other].at, states[other].velocity, all[other].mass},
                            radius + world.level.bodies[all[other].body].radius);
            }
        }
    }
}

void fly(World& world, const pack::Cargo& cargo, CargoState& state, bool is_towed) {
    const sim::Glider glider{.radius = world.level.bodies[cargo.body].radius,
                             .gentle_speed = gentle_speed,
                             .bounce = cargo_bounce,
                             .fall = state.fall};
    sim::Glide glide(world, glider, state.at, state.velocity);
    state.footing = glide.footing;
    const std::optional<Contact>& contact = glide.obstacle();
    const bool passes = contact && contact->response == Contact::Response::Pass;
    if (passes && !is_towed) {
        sim::pass_through(*contact, state.at, state.velocity);
    } else if (passes) { // A load only goes through with its ship, so it is taken just past the rim.
        state.at = contact->point - scaled(contact->normal, Length::ratio(1, 2));
    } else if (contact) {
        const bool is_gentle = within(state.velocity - contact->surface_velocity, gentle_speed);
        sim::bounce(*contact, is_gentle ? Scalar{} : cargo_bounce,
                    Scalar::ratio(is_gentle && !is_towed ? 0 : 9, 10), state.at, state.velocity);
    }
    if (!glide.settle(contact && !passes && contact->surface_velocity != Velocity{})) {
        body::destroy(world, cargo.body, state.at);
    }
    sim::keep_inside(world.rules(), state.at, state.velocity);
}

} // namespace

bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level[cargoes]);
}

void start(World& world) {
    world.state_of(towing) = {};
    const std::span<const pack::Cargo> all = world.level[cargoes];
    for (std::size_t index = 0; index < all.size(); ++index) {
        const pack::Body& body = world.level.bodies[all[index].body];
        const bool has_path = body.motion != pack::none && world.level.motions[body.motion].leg_count > 1;
        world.state_of(cargoes)[index] = {.at = body.at, .is_loose = has_path ? 0U : 1U};
    }
}

void move(World& world) {
    const std::span<const pack::Cargo> all = world.level[cargoes];
    const std::span<CargoState> states = world.state_of(cargoes);
    for (std::size_t index = 0; index < all.size(); ++index) {
        CargoState& state = states[index];
        if (state.is_loose == 0) {
            const sim::Travel travel = sim::travel_of(world, world.level.bodies[all[index].body]);
            state.at = travel.now.at;
            state.velocity = sim::velocity_of(travel.now.at - travel.before.at);
        } else if (world.is_active(all[index].body)) {
            const sim::Forces forces = sim::forces_at(world, state.at);
            state.fall = forces.gain({});
            if (state.footing.body != pack::none && world.is_active(state.footing.body)) {
                state.velocity = sim::riding_velocity(world, state.footing, state.at) +
                                 sim::pressing_velocity(state.footing, state.fall);
            }
            state.velocity += forces.gain(state.velocity);
        }
    }
}

void pull_craft(World& world, pack::Input input) {
    work_button(world, (input.buttons & pack::Input::tow_button) != 0);
    jostle(world);
    const std::uint32_t towed = world.state_of(towing).cargo;
    if (towed == pack::none) {
        return;
    }
    const pack::Cargo& cargo = world.level[cargoes][towed];
    CargoState& state = world.state_of(cargoes)[towed];
    sim::Craft& ship = world.state->craft;
    if (world.is_active(cargo.body) && within(state.at - ship.at, cargo.tether * 2)) {
        sim::pull_taut({ship.at, ship.velocity}, {state.at, state.velocity, cargo.mass}, cargo.tether, 1);
    } else { // A moving wall has dragged the two apart, or the load is gone.
        release(world);
    }
}

void meet_craft(World& world, const Sweep& craft_move) {
    const std::span<const pack::Cargo> all = world.level[cargoes];
    const std::span<CargoState> states = world.state_of(cargoes);
    const std::uint32_t towed = world.state_of(towing).cargo;
    const sim::Craft& ship = world.craft();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index == towed && craft_move.from() + craft_move.step() != ship.at) { // The ship took a wormhole.
            states[index] = {.at = ship.at, .velocity = ship.velocity, .is_loose = 1};
        } else if (is_loose(world, all[index], states[index])) {
            fly(world, all[index], states[index], index == towed);
        }
    }
}

void collide(const World& world, Probe& probe) {
    if (probe.seeks != Probe::Seeks::Targets) {
        return;
    }
    const std::span<const pack::Cargo> all = world.level[cargoes];
    const std::span<const CargoState> states = world.state_of(cargoes);
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (world.is_active(all[index].body)) {
            probe.meet({cargoes.tag, index, states[index].at, world.level.bodies[all[index].body].radius,
                        sim::step_of(states[index].velocity), Contact::Response::Target});
        }
    }
}

void take_shot(World& world, const Contact& contact, Scalar damage) {
    if (contact.with == cargoes.tag) {
        world.announce(Event::Kind::Impact, contact.point);
        body::harm(world, world.level[cargoes][contact.index].body, contact.point, damage);
    }
}

std::uint32_t nearest_in_reach(const World& world) {
    const std::span<const pack::Cargo> all = world.level[cargoes];
    const std::span<const CargoState> states = world.state_of(cargoes);
    std::uint32_t nearest = pack::none;
    std::uint64_t least = UINT64_MAX;
    for (std::uint32_t index = 0; index < all.size(); ++index) {
        const Point offset = states[index].at - world.craft().at;
        if (world.is_active(all[index].body) && within(offset, all[index].tether) &&
            raw_length_squared(offset) < least && !sim::is_walled_off(world, world.craft().at, states[index].at)) {
            least = raw_length_squared(offset);
            nearest = index;
        }
    }
    return nearest;
}

} // namespace orrery::things::cargo
