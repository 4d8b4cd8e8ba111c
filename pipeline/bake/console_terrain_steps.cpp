#include "formats/baked/layout.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/bake/far_view.h"
#include "pipeline/bake/heightmap_turns.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/loading/textures.h"

namespace orrery {
namespace {

/// Nothing unless the project has a texture for at least one of the four surfaces.
std::optional<SurfaceImages> project_surfaces(StepInputs& inputs, Diagnostics& problems) {
    const bool has_one = std::ranges::any_of(pack::surface_names, [&](std::string_view name) {
        return inputs.path_of(Referent::Texture, std::string(name)).has_value();
    });
    return has_one ? std::optional(load_surfaces(Record(level_table(LevelKind::Surface)), inputs, problems))
                   : std::nullopt;
}

StepResult bake_lone_terrain(const std::string& id, const TexturePlace& place, StepInputs& inputs) {
    StepResult result;
    const Record rule = inputs.rule(Referent::Heightmap, id);
    const Record terrain = default_object(LevelKind::Surface, Trait::Ground);
    land::Relief relief;
    std::optional<double> top_m;
    if (!rule.flag(key::desktop_only)) {
        with_heightmap(id, inputs, result.problems, [&](const Heightmap& heightmap) {
            relief = unedited_relief(terrain, heightmap);
            top_m = terrain_top_m(terrain, heightmap);
        });
    }
    if (!top_m) {
        return result;
    }
    const std::optional<SurfaceImages> surfaces = project_surfaces(inputs, result.problems);
    Shading shading{climate_of(Record(level_table(LevelKind::Surface)), *top_m)};
    // With no level there is no sea to hide the low ground.
    shading.climate.sea_level_m = std::min(shading.climate.sea_level_m, std::ranges::min(relief.altitudes_m.cells));
    if (surfaces) {
        shading.surface_colours = mean_colours(*surfaces);
    }
    const FarViewSettings settings{
        .stem = baked::heightmap_path(id, ""),
        .most_triangles =
            rule.is_set(key::triangles) ? std::max(2, rule.integer(key::triangles)) : default_tmd_triangles,
        .style = {.is_textured = surfaces.has_value(), .surface_colours = shading.surface_colours, .place = place}};
    result.facts = Facts::of(std::vector{add_far_view(relief, shading, settings, result)});
    return result;
}

} // namespace

Step lone_terrain_step(const std::string& id, const std::string& path, const TexturePlace& surfaces) {
    return {.name = fmt::format("heightmap {} for psx", id),
            .source = path,
            .settings = describe_place(surfaces),
            .run = [=](StepInputs& inputs) { return bake_lone_terrain(id, surfaces, inputs); }};
}

Step lone_surfaces_step(const TexturePlace& place) {
    const auto run = [place](StepInputs& inputs) {
        StepResult result;
        if (const std::optional<SurfaceImages> surfaces = project_surfaces(inputs, result.problems)) {
            const ConsoleFile file{std::string(baked::heightmap_surfaces_path),
                                   psx::write_tim(surfaces_tim(*surfaces, place))};
            result.add(Target::Psx, file.path, file.bytes);
            result.facts = Facts::of(std::vector{file});
        }
        return result;
    };
    return {.name = "surfaces for psx", .settings = describe_place(place), .run = run};
}

} // namespace orrery
