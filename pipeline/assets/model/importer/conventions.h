#pragma once

#include "formats/io/buffer.h"

#include <glm/glm.hpp>

namespace orrery::importer {

/// What a file's numbers mean, where Assimp passes them on as they are.
struct Conventions {
    glm::dmat4 to_metres{1};      ///< Also turns the model so that y is up.
    bool is_from_blender = false; ///< Blender's material colours are linear.
    bool is_collada = false;
    bool binds_through_nodes = false; ///< See the function in xml_repairs.h.
};

/// `format` and `generator` are as Assimp names them.
Conventions conventions_of(ByteView file, std::string_view format, std::string_view generator);

/// The length of a unit that 3MF or AMF names. No name means millimetres, and an unknown one throws `Refusal`.
double printing_unit_m(std::string_view name);

} // namespace orrery::importer
