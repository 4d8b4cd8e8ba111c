#pragma once

#include "formats/media/model.h"

#include <glm/glm.hpp>

#include <filesystem>

namespace orrery {

/// One mesh with a primitive for each part, and the textures inside as PNGs.
Bytes encode_glb(const Model& model);

struct ObjFiles {
    Bytes obj;
    std::vector<Output> companions; ///< The MTL and then the textures, to be written beside the OBJ.
};

/// The companions' paths are `stem` and an ending.
ObjFiles encode_obj(const Model& model, const std::filesystem::path& stem);

/// The names of the textures in an MTL that `encode_obj` wrote. Nothing for any other.
std::optional<std::vector<std::string>> textures_of_generated_mtl(std::string_view text);

/// The model as it is in memory, for another process or a cache of the same build.
Bytes serialise_model(const Model& model);

/// Nothing unless the bytes are a whole model whose indices are all valid.
std::optional<Model> deserialise_model(ByteView bytes);

} // namespace orrery
