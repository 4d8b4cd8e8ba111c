#pragma once

#include "formats/media/model.h"

#include <glm/glm.hpp>

namespace orrery {

/// At most that many triangles over all the parts, and at least one. A model within the budget is left as it is.
/// Otherwise its normals are rebuilt, and parts and textures that lose all their triangles are removed.
Model simplified(Model model, std::size_t most_triangles);

} // namespace orrery
