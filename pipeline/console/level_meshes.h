#pragma once

#include "formats/io/buffer.h"
#include "runtime/sim/level_view.h"

#include <functional>

namespace orrery {

/// A baked file by its path in the console's folder. Empty if there is none.
using BakedFileFinder = std::function<ByteView(const std::string& path)>;

/// A surface level's terrains and models from their TMDs, as the console's program draws them. Empty for orbit.
Bytes level_meshes(const std::string& level_id, const pack::LevelView& level, const BakedFileFinder& find);

struct MeshSize {
    std::size_t bytes = 0;
    std::size_t faces = 0;
    std::size_t vertices = 0;
    std::size_t posed_vertices = 0; ///< Those that a clip moves.
};

/// Measures the result of `level_meshes`. Only the ground's faces are counted.
MeshSize ground_size(ByteView meshes);

/// What a model adds to a level's meshes. `clip` is the TOD that it plays, or empty.
MeshSize model_size(ByteView tmd, ByteView clip);

} // namespace orrery
