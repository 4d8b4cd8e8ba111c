#include "formats/source/types/prop.h"

#include "formats/io/real.h"
#include "pipeline/level/level_build.h"
#include "pipeline/level/shapes/box_tree.h"
#include "runtime/things/prop.h"

namespace orrery {
namespace {

/// The game shows an object of the project's own type as scenery, if it has a picture. Scenery that
/// is a body is compiled with the bodies.
std::vector<const Record*> scenery_of(const Level& level, const BodyList& bodies) {
    std::vector<const Record*> objects = level.all(types::prop::type);
    for (const Table& table : level.schema->object_tables(level.kind)) {
        if (table.type->traits.contains(Trait::Marker)) {
            std::ranges::copy_if(level.all(table), std::back_inserter(objects), [](const Record* object) {
                return !object->text(key::sprite).empty() || !object->text(key::model).empty();
            });
        }
    }
    std::erase_if(objects, [&bodies](const Record* object) { return bodies.index_of(*object) != pack::none; });
    return objects;
}

} // namespace

void compile_prop(LevelBuild& build) {
    std::vector<things::prop::Prop> props;
    std::vector<pack::Sphere> solids;
    for (const Record* object : scenery_of(build.level, build.bodies)) {
        const auto radius = to_fixed<Length>(object->number(key::radius));
        props.push_back({build.place_of(*object, radius), radius, build.appearances.look_of(*object)});
        if (object->type().is_solid(*object)) {
            solids.push_back({props.back().place.at, radius});
        }
    }
    build.writer.add(things::prop::props, props);
    build.writer.add(things::prop::solids, solids);
    build.writer.add(things::prop::solid_tree, build_box_tree(solids));
}

} // namespace orrery
