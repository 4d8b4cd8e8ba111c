#include "pipeline/level/level_build.h"

#include "formats/io/real.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/level/shapes/box_tree.h"
#include "runtime/sim/ground.h"

namespace orrery {

LevelBuild::LevelBuild(const Level& source, const Record& project, std::span<const land::Relief> reliefs,
                       Memo* kept)
    : level(source),
      memo(kept),
      appearances(project, source.kind),
      planets(source),
      names(source, project, appearances),
      bodies(source, appearances, names, memo),
      subjects(*this) {
    for (const land::Relief& relief : reliefs) {
        terrains.push_back(pack_terrain(relief, heights));
    }
    if (terrains.size() > 1) {
        terrain_tree = build_box_tree(terrains);
    }
}

pack::Place LevelBuild::place_of(const Record& object, Length radius) const {
    pack::Place place{point_of(object), object.has(key::heading) ? to_angle(object.number(key::heading)) : Angle{}};
    const auto runway =
        std::ranges::find_if(runways, [&place](const pack::Runway& strip) { return strip.lies_under(place.at); });
    if (stands_on_ground(object) && runway != runways.end()) {
        place.at.z = runway->at.z + radius;
    } else if (stands_on_ground(object)) {
        const pack::LevelView ground{
            .rules = &rules, .terrains = terrains, .terrain_tree = terrain_tree, .heights = heights};
        place.at.z = sim::surface_altitude(ground, place.at.x, place.at.y) + radius;
    }
    return place;
}

std::vector<pack::Look> LevelBuild::looks_of(std::span<const Record* const> objects) const {
    std::vector<pack::Look> looks;
    for (const Record* object : objects) {
        looks.push_back(appearances.look_of(*object));
    }
    return looks;
}

pack::TextRef LevelBuild::shared_text(const std::string& words) {
    const auto [known, is_new] = shared_texts_.try_emplace(words);
    if (is_new) {
        known->second = writer.add_text(words);
    }
    return known->second;
}

std::vector<std::uint32_t> bodies_of(const LevelBuild& build, std::span<const Record* const> objects) {
    std::vector<std::uint32_t> bodies;
    std::ranges::transform(objects, std::back_inserter(bodies),
                           [&build](const Record* object) { return build.bodies.index_of(*object); });
    return std::ranges::count(bodies, pack::none) < std::ssize(bodies) ? bodies : std::vector<std::uint32_t>();
}

std::vector<pack::Sphere> spheres_of(std::span<const Record* const> objects) {
    std::vector<pack::Sphere> spheres;
    spheres.reserve(objects.size());
    for (const Record* object : objects) {
        const double radius = object->number(object->table().find(Role::Radius)->name);
        spheres.push_back({point_of(*object), to_fixed<Length>(radius)});
    }
    return spheres;
}

std::vector<std::string> ids_of(std::span<const Record* const> objects) {
    std::vector<std::string> ids;
    std::ranges::transform(objects, std::back_inserter(ids),
                           [](const Record* object) { return object->text(key::id); });
    return ids;
}

std::map<std::string, std::uint32_t> indices_of(std::span<const Record* const> objects) {
    std::map<std::string, std::uint32_t> indices;
    for (const Record* object : objects) {
        indices.emplace(object->text(key::id), indices.size());
    }
    return indices;
}

} // namespace orrery
