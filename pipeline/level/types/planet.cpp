#include "formats/source/types/planet.h"

#include "pipeline/level/level_build.h"
#include "pipeline/level/shapes/box_tree.h"
#include "runtime/things/planet.h"

namespace orrery {

void compile_planet(LevelBuild& build) {
    const Pair size = build.level.settings.pair(key::size);
    const std::span<const Record* const> planets = build.planets.planets;
    const auto gravity = recall(build.memo, bake_gravity, fixed_bodies_of(build.level), glm::dvec2(size.x, size.y));
    std::vector<pack::Planet> records = gravity->planets;
    const std::size_t fixed_count = records.size();
    for (const Record* moving : planets.subspan(fixed_count)) {
        records.push_back(to_planet(body_of(*moving)));
    }
    std::vector<things::planet::PlanetLook> looks;
    for (std::size_t index = 0; index < planets.size(); ++index) {
        const Record& planet = *planets[index];
        if (is_goal(planet)) {
            records[index].flags |= pack::Planet::goal_flag;
        }
        looks.push_back({build.appearances.look_of(planet), build.writer.add_text(planet.text(key::surface))});
    }
    build.rules.gravity_columns = gravity->columns;
    build.rules.gravity_rows = gravity->rows;
    build.roster.planets = ids_of(planets);
    build.gravity_trouble = gravity->trouble;
    build.writer.add(pack::level_section::planets, records);
    build.writer.add(pack::level_section::planet_tree, build_box_tree(spheres_of(planets.first(fixed_count))));
    build.writer.add(pack::level_section::orbits, build.planets.orbits);
    build.writer.add(pack::level_section::gravity, gravity->cells);
    build.writer.add(things::planet::looks, looks);
}

} // namespace orrery
