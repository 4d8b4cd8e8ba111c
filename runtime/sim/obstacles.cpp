#include "runtime/sim/obstacles.h"

#include "runtime/sim/ground.h"

namespace orrery::sim {
namespace {

/// `body` has just moved by `body_step`, so the sweep is taken as it sees that.
void try_body(std::optional<Contact>& nearest, const Sweep& sweep, Length radius, Contact body,
              Point body_step = {}) {
    const Sweep seen(sweep.from() + body_step, sweep.step() - body_step);
    const std::optional<Length> distance = seen.distance_to(body.body.centre, body.body.radius + radius);
    if (distance && (!nearest || *distance < nearest->distance)) {
        body.distance = *distance;
        body.at = seen.after(*distance);
        body.body_velocity = velocity_of(body_step);
        nearest = body;
    }
}

/// A quick test that is never wrong when it says so.
bool is_out_of_reach(const Sweep& sweep, Point centre, Length reach) {
    const auto is_far = [reach](Length from, Length to, Length moved) {
        constexpr std::int32_t lost_to_floors = 3;
        return std::max(from.floor() - to.floor(), to.floor() - from.floor()) >
               abs(moved).floor() + reach.floor() + lost_to_floors;
    };
    return is_far(sweep.from().x, centre.x, sweep.step().x) || is_far(sweep.from().y, centre.y, sweep.step().y);
}

void keep_between(Length& position, Speed& speed, Length extent) {
    constexpr Scalar restitution = Scalar::ratio(45, 100);
    if (position.raw < 0) {
        position = {};
        speed = abs(speed) * restitution;
    } else if (position > extent) {
        position = extent;
        speed = -abs(speed) * restitution;
    }
}

/// The move is sampled at least twice in each cell that it crosses, up to a bound on the work. It can miss a crest.
std::optional<Contact> first_buried_sample(const pack::LevelView& level, const Sweep& sweep) {
    constexpr std::int32_t most_samples = 64;

    const Length moved = length(sweep.step());
    const std::int32_t samples = std::min(most_samples, (moved * 2).raw / level.finest_cell.raw) + 1;
    for (std::int32_t sample = 1; sample <= samples; ++sample) {
        const Scalar fraction = Scalar::whole(sample) / samples;
        const Point at = sweep.from() + sweep.step() * fraction;
        const Length surface = surface_altitude(level, at.x, at.y);
        if (at.z <= surface) {
            return Contact{surface > level.rules->sea_level ? Contact::With::Ground : Contact::With::Sea, 0,
                           moved * fraction, at};
        }
    }
    return std::nullopt;
}

std::optional<Contact> first_ground(const pack::LevelView& level, const Sweep& sweep) {
    std::optional<Contact> contact = first_buried_sample(level, sweep);
    if (const std::optional<Unit> share = contact ? std::nullopt : first_buried_crossing(level, sweep)) {
        contact = {Contact::With::Ground, 0, length(sweep.step()) * *share, sweep.from() + sweep.step() * *share};
    }
    return contact;
}

/// Calls `visit(body, its_step)` for each planet and solid prop that the sphere might meet.
template <typename Visit>
void for_each_body_near(const World& world, const Sweep& sweep, Length radius, Visit visit) {
    const pack::LevelView& level = world.level;
    sweep.for_each_near(level.solid_tree, radius, [&](std::size_t index) {
        visit({.with = Contact::With::Prop, .index = index, .body = level.solids[index]}, {});
    });
    sweep.for_each_near(level.planet_tree, radius, [&](std::size_t index) {
        visit({.index = index, .body = {level.planets[index].centre(), level.planets[index].radius}}, {});
    });
    for (std::size_t index = level.fixed_planet_count(); index < level.planets.size(); ++index) {
        const MovingPlanet& moving = *world.motion_of(index);
        const Length steps = (abs(moving.step.x) + abs(moving.step.y)) * 2;
        if (!is_out_of_reach(sweep, moving.at, level.planets[index].radius + radius + steps)) {
            visit({.index = index, .body = {moving.at, level.planets[index].radius}}, moving.step);
        }
    }
}

void try_bodies(std::optional<Contact>& nearest, const World& world, const Sweep& sweep, Length radius) {
    for_each_body_near(world, sweep, radius,
                       [&](const Contact& body, Point step) { try_body(nearest, sweep, radius, body, step); });
}

} // namespace

std::optional<Contact> first_scenery(const World& world, const Sweep& sweep, Length radius) {
    std::optional<Contact> nearest;
    if (!world.level.is_orbit()) {
        nearest = first_ground(world.level, sweep);
    }
    try_bodies(nearest, world, sweep, radius);
    return nearest;
}

bool is_in_sight(const World& world, Point from, Point to) {
    const Sweep line(from, to - from);
    std::optional<Contact> nearest = world.level.is_orbit() ? std::nullopt : first_buried_sample(world.level, line);
    try_bodies(nearest, world, line, {});
    return !nearest;
}

std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius) {
    // No enemy moves further than this in a tick, so most are passed over on one comparison.
    constexpr Length most_enemy_step = Length::whole(128);
    const Length reach = abs(sweep.step().x) + radius + most_enemy_step;
    std::optional<Contact> nearest = first_scenery(world, sweep, radius);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyState& enemy = world.enemies[index];
        if (!enemy.is_alive()) {
            continue;
        }
        // A speed is a 16.16 number a second, so this is more than two of the enemy's steps.
        const Length steps{(abs(enemy.velocity.x).raw >> 8) + (abs(enemy.velocity.y).raw >> 8)};
        if (!is_out_of_reach(sweep, enemy.at, world.kind_of(index).radius + radius + steps) &&
            abs(enemy.at.x - sweep.from().x) <= reach + world.kind_of(index).radius) {
            try_body(
                nearest, sweep, radius,
                {.with = Contact::With::Enemy, .index = index, .body = {enemy.at, world.kind_of(index).radius}},
                step_of(enemy.velocity));
        }
    }
    return nearest;
}

Speed bounce(const Contact& contact, Length radius, Scalar restitution, Scalar grip, Point& at,
             Velocity& velocity) {
    const Direction outward = contact.outward();
    const Velocity closing = velocity - contact.body_velocity;
    const Speed impact = abs(along(closing, outward));
    at = contact.body.centre + scaled(outward, contact.body.radius + radius);
    velocity =
        contact.body_velocity + (closing + scaled(outward, impact)) * grip + scaled(outward, impact * restitution);
    return impact;
}

bool squeeze_out(const World& world, Length radius, Point& at, Velocity& velocity) {
    constexpr int most_rounds = 16;
    constexpr Length slack = Length::ratio(1, 4);
    for (int round = 0; round < most_rounds; ++round) {
        keep_inside(world.rules(), at, velocity);
        bool was_pushed = false;
        for_each_body_near(world, Sweep(at, {}), radius, [&](const Contact& met, Point step) {
            if (within(at - met.body.centre, met.body.radius + radius - slack)) {
                const Direction outward = direction_of(at - met.body.centre);
                at = met.body.centre + scaled(outward, met.body.radius + radius);
                velocity -= scaled(outward, std::min(along(velocity - velocity_of(step), outward), Speed{}));
                was_pushed = true;
            }
        });
        if (!was_pushed) {
            return true;
        }
    }
    return false;
}

void keep_inside(const pack::Rules& rules, Point& at, Velocity& velocity) {
    keep_between(at.x, velocity.x, rules.width);
    keep_between(at.y, velocity.y, rules.height);
}

} // namespace orrery::sim
