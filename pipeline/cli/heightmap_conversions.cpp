#include "formats/io/text.h"
#include "formats/media/png.h"
#include "pipeline/assets/art/surfaces.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/assets/terrain/resample.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/console/terrain_tmd.h"
#include "runtime/land/exposure.h"

#include <algorithm>
#include <cmath>

namespace orrery::cli {
namespace {

/// Every sample of a 513 x 513 heightmap.
constexpr int default_mesh_triangles = 524'288;

std::optional<Heightmap> decode_input_heightmap(ByteView input, const ConvertOptions& options,
                                                const Reporter& report) {
    return decode_heightmap(input, options.input, heightmap_settings_of(options.heightmap_rule), report,
                            side_files_on_disk(report));
}

bool add_tmd(const TerrainMesh& terrain, const ConvertOptions& options, Converted& converted,
             const Reporter& report) {
    TmdFrame frame = fitted_frame(terrain.mesh);
    if (options.scale.value_or(0) > frame.units_per_metre) {
        report.error("at --scale {} the terrain does not fit a TMD's 16-bit coordinates; use at most {:.4g}",
                     *options.scale, frame.units_per_metre * 0.999);
        return false;
    }
    frame.units_per_metre = options.scale.value_or(frame.units_per_metre);
    const psx::Tmd tmd =
        terrain_tmd(terrain, frame, {.is_lit = options.is_lit.value_or(false), .is_textured = !options.is_plain});
    converted.bytes = psx::write_tmd(tmd);
    converted.summary +=
        fmt::format(", in {} at {:.6g} units a metre", counted(tmd.size(), "chunk"), frame.units_per_metre);
    converted.facts["units_per_metre"] = frame.units_per_metre;
    if (!options.is_plain) {
        using enum pack::Surface;
        const std::string path = to_text(fs::path(options.output).replace_extension()) + "-surfaces.tim";
        const SurfaceImages surfaces{art::draw_surface(Sand), art::draw_surface(Grass), art::draw_surface(Rock),
                                     art::draw_surface(Snow)};
        converted.companions.push_back({path, psx::write_tim(surfaces_tim(surfaces))});
        converted.summary += fmt::format("; its textures are in {}", path);
        converted.facts["textures"] = path;
    }
    return true;
}

std::optional<Converted> convert_heightmap_to_mesh(ByteView input, const ConvertOptions& options,
                                                   const Reporter& report) {
    std::optional<Heightmap> heightmap = decode_input_heightmap(input, options, report);
    if (!heightmap) {
        return std::nullopt;
    }
    Grid<float> altitudes_m = std::move(heightmap->samples);
    if (!options.heights_m.empty()) {
        scale_to_metres(altitudes_m, *heightmap, {options.heights_m[0], options.heights_m[1]});
    } else if (!heightmap->is_in_metres && heightmap->span.high < 2) {
        scale_to_metres(altitudes_m, *heightmap, heightmap->span_m); // As metres, floats up to 1 would be flat.
    }
    const glm::dvec2 size_m =
        options.size_m.empty() ? heightmap->size_m : glm::dvec2(options.size_m[0], options.size_m[1]);
    const Interval range = range_of(altitudes_m);
    const std::string extension = extension_of(options.output);
    const bool is_tmd = extension == ".tmd";

    const Tin tin = triangulate(
        altitudes_m, options.triangles.value_or(is_tmd ? default_tmd_triangles : default_mesh_triangles));
    const land::Relief for_colours{
        resampled(altitudes_m, altitudes_m.bounds(), land::at_most(altitudes_m.size(), 513)), {size_m}};
    const Shading shading{climate_of(Record(level_table(LevelKind::Surface)), range.high)};
    TerrainMesh terrain = terrain_mesh(tin, altitudes_m.size(), for_colours, shading);

    const TinError error = error_of(tin, altitudes_m);
    Converted converted{
        .summary = fmt::format(
            "{}, {:.0f} x {:.0f} m, from {:.0f} to {:.0f} m high, off by {:.3g} m RMS and {:.4g} m at most",
            counted(tin.triangles.size(), "triangle"), size_m.x, size_m.y, range.low, range.high, error.rms,
            error.largest),
        .facts = {
            {"triangles", tin.triangles.size()}, {"rms_error_m", error.rms}, {"largest_error_m", error.largest}}};
    if (is_tmd) {
        return add_tmd(terrain, options, converted, report) ? std::optional(converted) : std::nullopt;
    }
    for (glm::vec3& position : terrain.mesh.positions_m) {
        position *= options.scale.value_or(1);
    }
    converted.bytes = extension == ".obj" ? encode_obj(terrain.mesh) : encode_glb(terrain.mesh);
    return converted;
}

std::optional<Converted> convert_heightmap_to_png(ByteView input, const ConvertOptions& options,
                                                  const Reporter& report) {
    const std::optional<Heightmap> heightmap = decode_input_heightmap(input, options, report);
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

} // namespace

std::optional<Conversion> find_heightmap_conversion(const std::string& from, const std::string& to) {
    if (!is_heightmap_extension(from)) {
        return std::nullopt;
    }
    Conversion to_png{convert_heightmap_to_png,
                      {"--width", "--bits", "--byte-order", "--height-units", "--no-data", "--encoding"}};
    if (to == ".png") {
        return to_png;
    }
    Conversion to_mesh{convert_heightmap_to_mesh, to_png.options};
    to_mesh.options.insert(to_mesh.options.end(), {"--triangles", "--scale", "--size", "--heights", "--units"});
    if (to == ".tmd") {
        to_mesh.options.insert(to_mesh.options.end(), {"--lit", "--unlit", "--plain"});
    }
    return to == ".tmd" || to == ".obj" || to == ".glb" ? std::optional(to_mesh) : std::nullopt;
}

} // namespace orrery::cli
