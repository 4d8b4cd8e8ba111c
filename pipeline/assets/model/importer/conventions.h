#pragma once

#include "formats/io/buffer.h"

#include <glm/glm.hpp>

namespace orrery::importer {

/// What a file's numbers mean, where Assimp passes them on as they are.
struct Conventions {
    glm::dmat4 to_metres{1};      ///< With y up.
    bool is_from_blender = false; ///< Its materials' colours are then linear.
    bool is_collada = false;
    bool binds_through_nodes = false; ///< As the function of that name says.
};

/// `format` and `generator` are as Assimp names them.
Conventions conventions_of(ByteView file, std::string_view format, std::string_view generator);

/// A unit as 3MF and AMF name it. With no name it is the millimetre. It throws `Refusal` for one that is not known.
double printing_unit_m(std::string_view name);

} // namespace orrery::importer
