#include "pipeline/level/level_build.h"

namespace orrery {

void compile_terrain(LevelBuild& build) {
    build.writer.add(pack::level_section::terrains, build.terrains);
    build.writer.add(pack::level_section::heights, build.heights);
    build.writer.add(pack::level_section::terrain_tree, build.terrain_tree);
}

} // namespace orrery
