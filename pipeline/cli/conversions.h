#pragma once

#include "formats/io/files.h"
#include "formats/io/json.h"
#include "pipeline/palette/image_to_tim.h"
#include "pipeline/project/asset_rules.h"

/// What `orrery convert` can do. Each takes the input's bytes, and reports problems against the input.
namespace orrery::cli {

struct ConvertOptions {
    std::string input;
    std::string output;

    std::optional<int> bits_per_pixel;
    Dither dither = Dither::None;
    std::vector<int> pixels_at; ///< Empty, or x and y.
    std::vector<int> clut_at;
    int palette = 0;

    std::optional<int> triangles;
    std::optional<double> scale;
    std::vector<double> size_m;    ///< Empty, or width and height.
    std::vector<double> heights_m; ///< Empty, or those of black and white.
    bool is_lit = false;
    bool is_plain = false;
    Record heightmap_rule = blank_asset_rule();
};

struct Converted {
    Bytes bytes;
    std::string summary;
    Json facts;
    std::vector<Output> companions; ///< Other files that go with it.
};

std::optional<Converted> convert_image_to_tim(ByteView input, const ConvertOptions& options,
                                              const Reporter& report);
std::optional<Converted> convert_tim_to_png(ByteView input, const ConvertOptions& options, const Reporter& report);
std::optional<Converted> convert_heightmap_to_mesh(ByteView input, const ConvertOptions& options,
                                                   const Reporter& report);
std::optional<Converted> convert_heightmap_to_png(ByteView input, const ConvertOptions& options,
                                                  const Reporter& report);

} // namespace orrery::cli
