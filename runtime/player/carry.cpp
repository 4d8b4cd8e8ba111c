#include "runtime/player/carry.h"

#include "runtime/sim/bodies.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/landing.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/orbits.h"

namespace orrery::player {
namespace {

void carry_head(const sim::State& from, sim::World& to) {
    sim::State& state = *to.state;
    state.tick = from.tick;
    state.outcome = from.outcome;
    state.random = from.random;
    state.planet_hits = from.planet_hits;
    state.credits = from.credits;
    state.grades_picked_up = from.grades_picked_up;
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        std::uint8_t& grade = state.loadout.grades[system];
        grade = static_cast<std::uint8_t>(
            std::min<int>(grade + from.grades_picked_up.grades[system], to.rules().systems[system].top_grade));
    }
}

void carry_shots(const sim::World& from, sim::World& to) {
    const std::span<const sim::Shot> shots =
        from.shots().first(std::min(from.shots().size(), to.shot_slots.size()));
    std::ranges::copy(shots, to.shot_slots.begin());
    to.state->shot_count = static_cast<std::uint32_t>(shots.size());
}

void carry_beacons(const sim::World& from, sim::World& to, const Matches& matches) {
    carry_flags(from.lit_beacons, to.lit_beacons, matches.beacons);
    for (std::size_t beacon = 0; beacon < to.level.beacons.size(); ++beacon) {
        to.state->beacons_lit += to.is_lit(beacon) ? 1 : 0;
    }
}

/// A craft that has landed goes with what it rests on.
void carry_footing(const sim::World& from, sim::World& to, const Matches& matches) {
    const sim::Craft& was = from.craft();
    sim::Craft& craft = to.state->craft;
    craft.landed_on = sim::in_flight;
    if (const std::uint32_t body = match_of(matches.bodies, was.body_under());
        body != pack::none && to.level.bodies[body].has(pack::Body::solid_flag)) {
        craft.landed_on = sim::on_first_body + body;
        craft.at +=
            sim::centre_of(to, to.level.bodies[body]) - sim::centre_of(from, from.level.bodies[was.body_under()]);
    } else if (const auto runway = std::ranges::find(to.level.runways, body, &pack::Runway::body);
               runway != to.level.runways.end()) {
        craft.landed_on = sim::on_first_body + body;
        craft.at += runway->at - sim::runway_under_craft(from)->at;
    } else if (was.is_on_planet() && matches.planets[was.landed_on] != pack::none) {
        craft.landed_on = matches.planets[was.landed_on];
        craft.at += to.centre_of(craft.landed_on) - from.centre_of(was.landed_on);
    }
}

/// An edit that puts something where the craft is moves the craft, and does not wreck it.
void free_craft(sim::World& world) {
    constexpr Length lift = Length::whole(40);
    sim::Craft& craft = world.state->craft;
    if (world.level.is_orbit()) {
        sim::squeeze_out(world, world.rules().ship.radius, craft.at, craft.velocity);
    } else if (const Length ground = sim::surface_altitude(world.level, craft.at.x, craft.at.y);
               craft.at.z <= ground) {
        craft.at.z = ground + lift;
    }
}

void carry_craft(const sim::World& from, sim::World& to, const Matches& matches) {
    sim::Craft& craft = to.state->craft = from.craft();
    craft.fuel_s = same_share(craft.fuel_s, from.full_tank_s(), to.full_tank_s());
    craft.shields = same_share(craft.shields, from.full_shields(), to.full_shields());
    carry_footing(from, to, matches);
    if (!from.level.runways.empty() && !to.level.runways.empty()) {
        to.state_of(pack::level_section::touchdown) = from.state_of(pack::level_section::touchdown);
    }
    if (to.state->outcome == sim::Outcome::Playing) {
        free_craft(to);
    }
}

} // namespace

void carry_state(const sim::World& from, sim::World to, const Matches& matches) {
    carry_head(*from.state, to);
    sim::place_planets(to.level, to.state->tick - 1, to.moving_planets); // This gives each its last step.
    sim::place_planets(to.level, to.state->tick, to.moving_planets);
    carry_bodies(from, to, matches);
    carry_beacons(from, to, matches);
    carry_enemies(from, to, matches);
    carry_rules(from, to, matches);
    carry_shots(from, to);
    carry_craft(from, to, matches);
}

} // namespace orrery::player
