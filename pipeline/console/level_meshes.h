#pragma once

#include "formats/io/buffer.h"
#include "formats/pack/level_view.h"

#include <functional>

namespace orrery {

/// A baked file by its path in the console's folder. Empty if there is none.
using BakedFileFinder = std::function<ByteView(const std::string& path)>;

/// A surface level's terrains and models from their TMDs, as the console's program draws them. Empty for orbit.
Bytes level_meshes(const std::string& level_id, const pack::LevelView& level, const BakedFileFinder& find);

} // namespace orrery
