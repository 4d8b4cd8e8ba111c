#include "editor/tools/markers.h"

#include "formats/source/area.h"

namespace orrery::editor {

std::optional<Marker> marker_of(ObjectKey key, const Record& object, const LevelShapes& shapes,
                                const Perspective& perspective) {
    constexpr double least_radius_px = 12;
    constexpr double most_radius_px = 160;
    const glm::dvec3 position_m = shapes.topography().position_of(object);
    const std::optional<QPointF> centre_px = perspective.to_screen(position_m);
    if (!centre_px || object.has(Trait::Ground)) {
        return std::nullopt;
    }
    const bool is_outlined = area_kind_of(object) != AreaKind::Circle || object.has(Trait::Filled);
    const double radius_px =
        is_outlined ? 0 : shapes.bounds_of(object).width() / 2 / perspective.metres_per_px_at(position_m);
    return Marker{.key = key,
                  .object = &object,
                  .position_m = position_m,
                  .centre_px = *centre_px,
                  .radius_px = std::clamp(radius_px, least_radius_px, most_radius_px),
                  .foot_px = perspective.to_screen(shapes.topography().on_surface(glm::dvec2(position_m)))};
}

std::vector<Marker> markers_of(const LevelShapes& shapes, const Perspective& perspective) {
    std::vector<Marker> markers;
    for (const Drawable* drawable : shapes.drawables().stack()) {
        if (const std::optional<Marker> marker =
                drawable->is_hidden ? std::nullopt
                                    : marker_of(drawable->key, *drawable->object, shapes, perspective)) {
            markers.push_back(*marker);
        }
    }
    std::ranges::stable_sort(markers, std::greater(), [&](const Marker& marker) {
        return glm::distance(marker.position_m, perspective.view().eye_m);
    });
    return markers;
}

} // namespace orrery::editor
