#include "formats/source/types/wall.h"
#include "formats/source/types/zone.h"
#include "pipeline/level/level_build.h"
#include "pipeline/level/shapes/mesh_packer.h"
#include "runtime/things/wall.h"

namespace orrery {
namespace {

bool harms_at_a_touch(const Record& object) {
    return object.has(key::damage) && object.number(key::damage) > 0;
}

/// A red edge warns of harm, and an amber one asks to be shot. Otherwise the light suits the texture.
Rgba rim_colour_of(const Record& object) {
    if (harms_at_a_touch(object)) {
        return Rgba::hex(0xFF5A4A);
    }
    if (object.has(key::hull) && object.number(key::hull) > 0) {
        return Rgba::hex(0xFFA51E);
    }
    const std::string& texture = object.text(key::texture);
    constexpr std::array<std::uint32_t, builtin::wall_textures.size() + 1> colours{0xF0D2A8, 0xC8F4FF, 0xC4D6F4,
                                                                                   0xE8ECF4};
    return Rgba::hex(colours.at(static_cast<std::size_t>(std::ranges::find(builtin::wall_textures, texture) -
                                                         builtin::wall_textures.begin())));
}

pack::Mesh mesh_for(const Record& object, const Appearance& appearance) {
    return {.texture = appearance.sprite.empty() ? 0 : name_hash(appearance.sprite),
            .colour = object.has(key::texture) ? rim_colour_of(object) : types::zone::colour_of(object)};
}

bool is_drawn_as_scenery(const Record& object) {
    return object.has(Trait::Scenery) ||
           (object.has(Trait::Marker) && !(object.text(key::sprite).empty() && object.text(key::model).empty()));
}

/// Walls that never change and have one texture. They are drawn as one shape, with no edge where they meet.
struct StillWalls {
    pack::Mesh mesh;
    geometry::Region regions;
    std::size_t count = 0;
    double area_px2 = 0;
};

/// A texture's name, and whether the walls harm at a touch.
using WallStyle = std::pair<std::string, bool>;

/// The texture that covers most is drawn first, so a patch of ice shows on rock.
void add_still_walls(const std::map<WallStyle, StillWalls>& by_style, MeshPacker& meshes, Memo* memo) {
    std::vector<const StillWalls*> order;
    std::ranges::transform(by_style, std::back_inserter(order), [](const auto& keyed) { return &keyed.second; });
    std::ranges::stable_sort(order, std::greater(), &StillWalls::area_px2);
    for (const StillWalls* walls : order) {
        meshes.add_still(walls->count > 1 ? *recall(memo, geometry::united, walls->regions) : walls->regions,
                         walls->mesh);
    }
}

} // namespace

void compile_body_looks(LevelBuild& build) {
    MeshPacker meshes(build.level.settings.pair(key::size), build.memo);
    std::map<WallStyle, StillWalls> still;
    std::vector<pack::BodyLook> looks;
    std::vector<std::uint32_t> scenery;
    std::vector<std::uint32_t> separate_walls;
    for (const auto& [object, region, travel_box, is_ruled, moves] : build.bodies.items()) {
        const std::uint32_t body = next_index(looks);
        const Appearance appearance = build.appearances.of(*object);
        pack::BodyLook& look = looks.emplace_back(
            pack::BodyLook{build.appearances.look_of(appearance), to_fixed<Length>(appearance.size)});
        const bool is_wall = &object->type() == &types::wall::type;
        if (is_wall && is_permanent(*object) && !is_ruled && is_drawn_filled(*object)) {
            StillWalls& walls = still[{appearance.sprite, harms_at_a_touch(*object)}];
            walls.mesh = mesh_for(*object, appearance);
            ++walls.count;
            // Shifting by whole steps keeps the corners on the geometry's grid.
            const glm::dvec2 at =
                glm::round(to_dvec2(object->pair(key::at)) * geometry::steps_per_px) / geometry::steps_per_px;
            for (const geometry::Outline& outline : shifted(region, at)) {
                walls.area_px2 += geometry::signed_area(outline);
                walls.regions.push_back(outline);
            }
            continue;
        }
        if (is_drawn_filled(*object) && !build.level.info().has_ground) {
            pack::Mesh mesh = mesh_for(*object, appearance);
            mesh.body = body;
            look.mesh = meshes.add(*object, region, travel_box, mesh);
            look.map_patch = object->has(Trait::Landing) ? pack::none : meshes.add_mark(*object, region, moves);
        } else if (is_wall && area_kind_of(*object) != AreaKind::Circle) {
            look.map_patch = meshes.add_mark(*object, region, moves);
        }
        if (is_wall || is_drawn_as_scenery(*object)) {
            (is_wall ? separate_walls : scenery).push_back(body);
        }
    }
    add_still_walls(still, meshes, build.memo);
    meshes.write(build.writer);
    build.writer.add(pack::level_section::body_looks, looks);
    build.writer.add(things::body::scenery, scenery);
    build.writer.add(things::wall::separate, separate_walls);
}

} // namespace orrery
