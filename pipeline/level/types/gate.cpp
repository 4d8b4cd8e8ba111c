#include "formats/source/types/gate.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/gate.h"

namespace orrery {

void compile_gate(LevelBuild& build) {
    const std::vector<const Record*> gates = build.level.all(types::gate::type);
    build.writer.add(things::gate::gates, spheres_of(gates));
    build.writer.add(things::gate::bodies, bodies_of(build, gates));
    build.writer.add(things::gate::looks, build.looks_of(gates));
}

} // namespace orrery
