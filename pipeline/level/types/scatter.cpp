#include "pipeline/level/level_build.h"

namespace orrery {

void compile_scatter(LevelBuild& build) {
    build.writer.add(things::scatter::stands, build.planting.stands);
    build.writer.add(things::scatter::cell_bits, build.planting.bits);
    build.writer.add(things::scatter::looks, build.planting.looks);
}

} // namespace orrery
