#include "tests/support/pilot.h"

#include "formats/io/real.h"
#include "runtime/sim/damage.h"
#include "runtime/sim/planets.h"

namespace orrery::test {
namespace {

struct Aim {
    enum class Kind { Place, Enemy, Goal };

    Kind kind = Kind::Place;
    std::size_t index = 0; ///< Of the enemy or the goal planet.
    glm::dvec3 at{};
    glm::dvec3 velocity{};
    double radius = 0;
};

struct Manoeuvre {
    double detour_deg = 0;
    double pace = 1;  ///< In orbit, a share of the usual speed.
    double climb = 0; ///< Over a surface, degrees above the straight way.
    bool takes_aim = false;
};

void follow_aim(const sim::World& world, Aim& aim) {
    if (aim.kind == Aim::Kind::Enemy) {
        aim.at = to_glm(world.enemies[aim.index].at);
        aim.velocity = to_glm(world.enemies[aim.index].velocity);
    } else if (aim.kind == Aim::Kind::Goal) {
        const sim::MovingPlanet* const moving = world.motion_of(aim.index);
        aim.at = to_glm(world.centre_of(aim.index));
        aim.velocity = moving != nullptr ? to_glm(sim::velocity_of(moving->step)) : glm::dvec3(0);
    }
}

/// The nearest thing that is left to do, or else the goal.
Aim next_aim(const sim::World& world) {
    std::vector<Aim> aims;
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        if (!world.is_lit(index)) {
            aims.push_back({.at = to_glm(world.level.beacons[index].centre),
                            .radius = to_double(world.level.beacons[index].radius)});
        }
    }
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive() && !sim::is_armoured(world, index)) {
            aims.push_back(
                {.kind = Aim::Kind::Enemy, .index = index, .radius = to_double(world.kind_of(index).radius)});
        }
    }
    for (std::size_t index = 0; index < world.level.triggers.size(); ++index) {
        const pack::Trigger& trigger = world.level.triggers[index];
        if (!world.fired_triggers[index] && trigger.when == pack::Trigger::When::Enter &&
            trigger.release_count + trigger.opens_goal > 0) {
            aims.push_back({.at = to_glm(trigger.area.centre)});
        }
    }
    for (std::size_t index = 0, tasks = aims.size(); tasks == 0 && index < world.level.planets.size(); ++index) {
        if ((world.level.planets[index].flags & pack::Planet::goal_flag) != 0) {
            aims.push_back(
                {.kind = Aim::Kind::Goal, .index = index, .radius = to_double(world.level.planets[index].radius)});
        }
    }
    if (aims.empty()) {
        aims.push_back({.at = to_glm(world.level.gates.front().centre),
                        .radius = to_double(world.level.gates.front().radius)});
    }
    std::ranges::for_each(aims, [&](Aim& aim) { follow_aim(world, aim); });
    return std::ranges::min(aims, {},
                            [&](const Aim& aim) { return glm::distance(aim.at, to_glm(world.craft().at)); });
}

glm::dvec3 swung(glm::dvec3 vector, double degrees) {
    const double across = std::sin(glm::radians(degrees));
    const double ahead = std::cos(glm::radians(degrees));
    return {vector.x * ahead - vector.y * across, vector.x * across + vector.y * ahead, vector.z};
}

pack::Input steer(const sim::World& world, const Aim& aim, const Manoeuvre& manoeuvre) {
    const sim::Craft& craft = world.craft();
    const glm::dvec3 offset = aim.at - to_glm(craft.at);
    const double distance = glm::length(offset) + 1e-6;
    const double shot_s = aim.kind == Aim::Kind::Enemy ? distance / to_double(world.rules().ship.weapon.speed) : 0;
    const glm::dvec3 drift =
        world.level.is_orbit()
            ? to_glm(craft.velocity)
            : to_glm(craft.velocity) -
                  to_glm(scaled(direction_of(craft.heading, craft.flight.climb), craft.flight.airspeed));
    const glm::dvec3 lead = offset + (aim.velocity - drift) * shot_s;
    pack::Input input;
    if (!world.level.is_orbit()) {
        const glm::dvec3 way =
            aim.kind == Aim::Kind::Enemy ? lead : offset - drift * distance / to_double(craft.flight.airspeed);
        input = steer_aircraft(craft, swung(way, manoeuvre.detour_deg) +
                                          glm::dvec3(0, 0, distance * glm::radians(manoeuvre.climb)));
        input.thrust = stick((145 - to_double(craft.flight.airspeed)) / 10 - to_double(craft.throttle) + 0.5);
    } else if (manoeuvre.takes_aim) {
        input.turn = stick(degrees_to_turn(craft, lead) / 4);
    } else {
        const double speed =
            aim.kind == Aim::Kind::Goal ? std::clamp((distance - aim.radius - 30) / 2, 24.0, 130.0) : 130;
        const glm::dvec3 pull =
            to_glm(Velocity::from(sim::total_gravity_at(world.level, world.moving_planets, craft.at)));
        const glm::dvec3 wanted = (swung(offset / distance, manoeuvre.detour_deg) * speed * manoeuvre.pace +
                                   aim.velocity - to_glm(craft.velocity)) *
                                      1.5 -
                                  pull;
        const double turn = degrees_to_turn(craft, wanted);
        input = {.turn = stick(turn / 4),
                 .thrust =
                     stick(std::abs(turn) < 20 ? glm::length(wanted) / to_double(world.rules().ship.thrust) : 0)};
    }
    input.buttons = aim.kind == Aim::Kind::Enemy ? pack::Input::fire_button : 0;
    return input;
}

/// Roughly the way that is left. An aircraft has to turn first, and cannot reach what is inside its turn.
double way_to(const sim::World& world, const Aim& aim) {
    constexpr double turn_radius_m = 850;
    constexpr double firing_range_px = 230;
    const glm::dvec3 offset = aim.at - to_glm(world.craft().at);
    const double distance = glm::length(offset);
    if (world.level.is_orbit()) {
        return aim.kind == Aim::Kind::Enemy ? std::abs(distance - firing_range_px) : distance;
    }
    const double turn = glm::radians(std::abs(degrees_to_turn(world.craft(), offset)));
    const bool is_inside_turn = distance < 2 * turn_radius_m * std::sin(turn) - aim.radius;
    return (distance + turn_radius_m * (is_inside_turn ? 7 - distance / turn_radius_m : turn - std::sin(turn)) +
            2 * std::abs(offset.z)) /
           2;
}

double merit_of(const sim::World& world) {
    const sim::State& state = *world.state;
    double merit = 600.0 * (state.beacons_lit + state.enemies_destroyed) + 9 * to_double(state.craft.shields) +
                   25 * to_double(state.craft.fuel_s) - 2'000.0 * state.planet_hits;
    for (const sim::EnemyState& enemy : world.enemies) {
        merit += 5'000.0 * enemy.stage - 8 * to_double(enemy.hull);
    }
    const bool is_lost = state.outcome != sim::Outcome::Playing && state.outcome != sim::Outcome::Won;
    return merit + (is_lost ? -1e6 + state.tick : 0);
}

double try_manoeuvre(Flight& flight, Aim aim, const Manoeuvre& manoeuvre) {
    const std::vector<std::uint32_t> snapshot = flight.memory();
    const sim::World& world = flight.simulation().world();
    const bool is_last = aim.kind == Aim::Kind::Goal ||
                         (!world.level.is_orbit() && aim.at == to_glm(world.level.gates.front().centre));
    const std::uint32_t done = world.state->beacons_lit + world.state->enemies_destroyed;
    const int ticks = world.level.is_orbit() ? 110 : 360;
    int tick = 0;
    for (bool is_reached = false; tick < ticks && !flight.simulation().is_over(); ++tick) {
        if (!is_reached && world.state->beacons_lit + world.state->enemies_destroyed > done) {
            is_reached = true;
            aim = next_aim(world);
        }
        follow_aim(world, aim);
        flight.simulation().step(steer(world, aim, is_reached ? Manoeuvre{.pace = 0.5} : manoeuvre));
    }
    const bool has_gained = world.state->beacons_lit + world.state->enemies_destroyed > done;
    double merit = merit_of(world) - way_to(world, aim) / (has_gained ? 20 : 1);
    if (world.state->outcome == sim::Outcome::Won) {
        merit += is_last ? 1e4 - tick : -1e5;
    }
    std::ranges::copy(snapshot, flight.memory().begin());
    return merit;
}

std::vector<Manoeuvre> manoeuvres_for(bool is_orbit) {
    std::vector<Manoeuvre> all{{.takes_aim = true}, {.pace = 0}, {.climb = 4}, {.climb = -4}};
    for (const double detour : {0, 25, -25, 60, -60, 100, -100, 180}) {
        all.push_back({.detour_deg = detour});
        all.push_back(is_orbit ? Manoeuvre{.detour_deg = detour, .pace = 0.55}
                               : Manoeuvre{.detour_deg = detour, .climb = 22});
    }
    return all;
}

} // namespace

void play_thoroughly(Flight& flight, int most_seconds) {
    const sim::World& world = flight.simulation().world();
    const std::vector<Manoeuvre> manoeuvres = manoeuvres_for(world.level.is_orbit());
    const int ticks_a_move = world.level.is_orbit() ? 20 : 60;
    while (!flight.simulation().is_over() &&
           std::cmp_less(world.state->tick, most_seconds * sim::ticks_per_second)) {
        Aim aim = next_aim(world);
        std::vector<double> merits(manoeuvres.size());
        std::ranges::transform(manoeuvres, merits.begin(),
                               [&](const Manoeuvre& manoeuvre) { return try_manoeuvre(flight, aim, manoeuvre); });
        const Manoeuvre& best = manoeuvres[std::ranges::max_element(merits) - merits.begin()];
        const std::uint32_t done = world.state->beacons_lit + world.state->enemies_destroyed;
        for (int tick = 0; tick < ticks_a_move && world.state->beacons_lit + world.state->enemies_destroyed == done;
             ++tick) {
            follow_aim(world, aim);
            flight.hold(steer(world, aim, best), 1);
        }
    }
}

} // namespace orrery::test
