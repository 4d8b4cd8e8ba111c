#include "runtime/land/aircraft_shape.h"

namespace orrery::land {

std::vector<Facet> aircraft_right_half() {
    const glm::vec3 hull(0.90F, 0.93F, 0.97F);
    const glm::vec3 trim(0.95F, 0.45F, 0.16F);
    const glm::vec3 glass(0.10F, 0.35F, 0.55F);
    const glm::vec3 engine(0.55F, 1.3F, 2.0F);

    const glm::vec3 nose(0, 7, 0);
    const glm::vec3 canopy(0, 1.5F, 1.2F);
    const glm::vec3 cheek(0.9F, 2, 0.1F);
    const glm::vec3 spine(0, -4, 0.6F);
    const glm::vec3 keel(0, -4, -0.5F);
    const glm::vec3 hip(1.2F, -4, 0);
    const glm::vec3 wing_front(5.2F, -2.8F, -0.1F);
    const glm::vec3 wing_back(5.4F, -4.4F, -0.1F);
    return {
        {{nose, canopy, cheek}, glass},
        {{canopy, spine, hip}, hull},
        {{canopy, hip, cheek}, hull},
        {{nose, cheek, keel}, hull},
        {{cheek, hip, keel}, hull},
        {{spine, keel, hip}, engine},
        {{cheek, hip, wing_front}, hull},
        {{hip, wing_back, wing_front}, trim},
        {{wing_front, wing_back, {6, -4.9F, 0.9F}}, hull},
        {{{{0.9F, -1.5F, 0.3F}, {1, -4, 0.1F}, {1.9F, -4.7F, 2.2F}}}, trim},
    };
}

} // namespace orrery::land
