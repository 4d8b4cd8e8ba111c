#include "runtime/sim/obstacles.h"

#include "runtime/sim/ground.h"

namespace orrery::sim {
namespace {

void keep_nearer(std::optional<Contact>& nearest, Contact::With with, std::size_t index,
                 std::optional<Length> distance) {
    if (distance && (!nearest || *distance < nearest->distance)) {
        nearest = Contact{with, index, *distance};
    }
}

/// The move is sampled at least twice in each cell that it crosses, up to a bound on the work.
std::optional<Contact> first_ground(const pack::LevelView& level, const Sweep& sweep) {
    constexpr std::int32_t most_samples = 64;

    const Length moved = length(sweep.step());
    std::int32_t samples = 1;
    for (const pack::Terrain& terrain : level.terrains) {
        const Length cell = std::min(terrain.width / (terrain.columns - 1), terrain.height / (terrain.rows - 1));
        samples = std::max(samples, std::min(most_samples, (moved * 2).raw / std::max(cell.raw, 1)) + 1);
    }
    for (std::int32_t sample = 1; sample <= samples; ++sample) {
        const Scalar fraction = Scalar::whole(sample) / samples;
        const Point at = sweep.from() + sweep.step() * fraction;
        const Length surface = surface_altitude(level, at.x, at.y);
        if (at.z <= surface) {
            return Contact{surface > level.rules->sea_level ? Contact::With::Ground : Contact::With::Sea, 0,
                           moved * fraction};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Contact> first_scenery(const pack::LevelView& level, const Sweep& sweep, Length radius) {
    std::optional<Contact> nearest = level.is_orbit() ? std::nullopt : first_ground(level, sweep);
    sweep.for_each_near(level.solid_tree, radius, [&](std::size_t index) {
        const pack::Sphere& prop = level.solids[index];
        keep_nearer(nearest, Contact::With::Prop, index, sweep.distance_to(prop.centre, prop.radius + radius));
    });
    sweep.for_each_near(level.planet_tree, radius, [&](std::size_t index) {
        const pack::Planet& planet = level.planets[index];
        keep_nearer(nearest, Contact::With::Planet, index,
                    sweep.distance_to(planet.centre(), planet.radius + radius));
    });
    return nearest;
}

std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius) {
    std::optional<Contact> nearest = first_scenery(world.level, sweep, radius);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            const pack::Enemy& enemy = world.level.enemies[index];
            const Length reach = world.level.enemy_kinds[enemy.kind].radius + radius;
            keep_nearer(nearest, Contact::With::Enemy, index, sweep.distance_to(enemy.place.at, reach));
        }
    }
    return nearest;
}

} // namespace orrery::sim
