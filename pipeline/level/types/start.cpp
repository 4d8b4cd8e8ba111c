#include "formats/source/types/start.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/craft.h"

namespace orrery {
namespace {

Record start_in_middle_of(const Level& level) {
    const Pair size = level.settings.pair(key::size);
    Record start = default_object(level.kind, Trait::Craft);
    start.set(key::at, Pair{size.x / 2, size.y / 2});
    return start;
}

} // namespace

void compile_start(LevelBuild& build) {
    const std::vector<const Record*> starts = build.level.all(types::start::type);
    const Record start = starts.empty() ? start_in_middle_of(build.level) : *starts.front();
    build.rules.start = build.place_of(start);
    if (const Pair velocity = start.is_set(key::velocity) ? start.pair(key::velocity) : Pair{};
        velocity != Pair{}) {
        build.writer.add_single(things::craft::launch,
                                {to_fixed<Speed>(velocity.x), to_fixed<Speed>(velocity.y), {}});
    }
    if (start.is_set(key::start_fuel)) {
        build.writer.add_single(things::craft::start_fuel, to_fixed<Scalar>(start.number(key::start_fuel)));
    }
}

} // namespace orrery
