#pragma once

#include "runtime/land/planting.h"

namespace orrery::land {

/// x is right, y ahead and z up from the foot, for a plant whose size is 1.
struct PlantVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 paint;
    glm::vec3 other_paint; ///< Each plant is somewhere between the two.
};

struct PlantMesh {
    std::vector<PlantVertex> vertices;
    std::vector<std::uint32_t> indices; ///< Three for each triangle, counter-clockwise from outside.
};

enum class PlantDetail { Near, Middle, Far };

/// Keeps close to the kind's solid form.
PlantMesh plant_mesh(things::scatter::Kind kind, PlantDetail detail);

/// Stands in for a model that is far off.
PlantMesh plant_mesh(const Specimen& specimen, PlantDetail detail);

} // namespace orrery::land
