#include "formats/io/text.h"
#include "formats/media/png.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/console/mesh_to_tmd.h"
#include "pipeline/terrain/terrain_mesh.h"

namespace orrery::cli {
namespace {

/// Every sample of a 513 x 513 heightmap.
constexpr std::size_t default_mesh_triangles = 524'288;

Relief relief_for(const Heightmap& heightmap, std::size_t most_triangles, const ConvertOptions& options) {
    const glm::dvec2 size_m =
        options.size_m.empty() ? heightmap.size_m : glm::dvec2(options.size_m[0], options.size_m[1]);
    const Interval heights_m =
        options.heights_m.empty() ? heightmap.span : Interval{options.heights_m[0], options.heights_m[1]};
    return make_relief(heightmap, grid_within(heightmap.samples.size(), most_triangles), size_m, heights_m);
}

} // namespace

std::optional<Converted> convert_heightmap_to_mesh(ByteView input, const ConvertOptions& options,
                                                   const Reporter& report) {
    const std::optional<Heightmap> heightmap =
        decode_heightmap(input, options.input, heightmap_settings_of(options.heightmap_rule), report);
    if (!heightmap) {
        return std::nullopt;
    }
    const std::string extension = extension_of(options.output);
    const bool is_tmd = extension == ".tmd";
    const Relief relief = relief_for(
        *heightmap, options.triangles.value_or(is_tmd ? default_tmd_triangles : default_mesh_triangles), options);
    Mesh mesh = relief_mesh(relief, {.is_lit = is_tmd && !options.is_lit});
    const Interval range = range_of(relief.altitudes_m);
    Converted converted{.summary = fmt::format("{}, {:.0f} x {:.0f} m, from {:.0f} to {:.0f} m high",
                                               counted(mesh.triangles.size(), "triangle"), relief.size_m.x,
                                               relief.size_m.y, range.low, range.high),
                        .facts = {{"triangles", mesh.triangles.size()}}};
    if (!is_tmd) {
        for (glm::vec3& position : mesh.positions_m) {
            position *= options.scale.value_or(1);
        }
        converted.bytes = extension == ".obj" ? encode_obj(mesh) : encode_glb(mesh);
        return converted;
    }
    TmdFrame frame = fitted_frame(mesh);
    if (options.scale.value_or(0) > frame.units_per_metre) {
        report.error("at --scale {} the terrain does not fit a TMD's 16-bit coordinates; use at most {:.4g}",
                     *options.scale, frame.units_per_metre * 0.999);
        return std::nullopt;
    }
    frame.units_per_metre = options.scale.value_or(frame.units_per_metre);
    converted.bytes = psx::write_tmd(mesh_to_tmd(mesh, frame, options.is_lit));
    converted.summary += fmt::format(", at {:.6g} units a metre", frame.units_per_metre);
    converted.facts["units_per_metre"] = frame.units_per_metre;
    return converted;
}

std::optional<Converted> convert_heightmap_to_png(ByteView input, const ConvertOptions& options,
                                                  const Reporter& report) {
    const std::optional<Heightmap> heightmap =
        decode_heightmap(input, options.input, heightmap_settings_of(options.heightmap_rule), report);
    if (!heightmap) {
        return std::nullopt;
    }
    Grid<std::uint16_t> wide(heightmap->samples.size());
    std::ranges::transform(heightmap->samples.cells, wide.cells.begin(), [&](double sample) {
        return static_cast<std::uint16_t>(std::lround(altitude_m_of(sample, *heightmap, {0, UINT16_MAX})));
    });
    const auto [black, white] = heightmap->span;
    return Converted{encode_png(wide),
                     fmt::format("{} x {} samples, 16-bit greyscale; black is {:g} and white is {:g}", wide.width,
                                 wide.height, black, white),
                     {{"width", wide.width}, {"height", wide.height}, {"heights", {black, white}}}};
}

} // namespace orrery::cli
