#pragma once

#include "formats/media/model.h"

#include <glm/glm.hpp>

namespace orrery {

/// Reduces the whole model to between 1 and `most_triangles` triangles. A model within the budget is left as it is.
/// Otherwise its normals are rebuilt, and parts and textures that lose all their triangles are removed.
Model simplified(Model model, std::size_t most_triangles);

} // namespace orrery
