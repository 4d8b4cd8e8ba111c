#include "pipeline/bake/far_view.h"

namespace orrery {

ConsoleFile add_far_view(const land::Relief& relief, const Shading& shading, const FarViewSettings& settings,
                         StepResult& result) {
    Grid<float> surface_m = relief.altitudes_m; // No triangles are spent on what the sea hides.
    for (float& altitude_m : surface_m.cells) {
        altitude_m = std::max(altitude_m, shading.climate.sea_level_m);
    }
    const TerrainMesh terrain =
        terrain_mesh(triangulate(surface_m, settings.most_triangles), surface_m.size(), relief, shading);
    const TmdFrame frame = fitted_frame(terrain.mesh);
    const glm::dvec2 origin_m = relief.footprint.centre_m;
    ConsoleFile file{.path = settings.stem + ".tmd",
                     .bytes = psx::write_tmd(terrain_tmd(terrain, frame, settings.style)),
                     .placing = {frame.units_per_metre, origin_m.x, origin_m.y, settings.heading_deg}};
    const Json placing{{"origin_m", {origin_m.x, origin_m.y}},
                       {"heading_deg", settings.heading_deg},
                       {"units_per_metre", frame.units_per_metre}};
    result.add(Target::Psx, file.path, file.bytes);
    result.add(Target::Psx, settings.stem + ".json", to_bytes(json_text(placing)));
    return file;
}

std::string describe_place(const TexturePlace& place) {
    return fmt::format("surfaces at {},{} and {},{}", place.pixels.x, place.pixels.y, place.clut.x, place.clut.y);
}

} // namespace orrery
