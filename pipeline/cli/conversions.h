#pragma once

#include "formats/io/files.h"
#include "formats/io/json.h"
#include "pipeline/assets/palette/image_to_tim.h"
#include "pipeline/project/asset_rules.h"

/// What `orrery convert` can do.
namespace orrery::cli {

struct ConvertOptions {
    std::string input;
    std::string output;

    std::optional<int> bits_per_pixel;
    Dither dither = Dither::None;
    std::vector<int> pixels_at; ///< Empty, or x and y.
    std::vector<int> clut_at;
    int palette = 0;
    std::vector<std::string> palette_sharers;
    bool is_opaque = false;

    std::optional<int> triangles;
    std::optional<double> scale;
    std::vector<double> size_m;    ///< Empty, or width and height.
    std::vector<double> heights_m; ///< Empty, or those of black and white.
    std::optional<bool> is_lit;
    bool is_plain = false;
    Record heightmap_rule = blank_asset_rule();

    std::optional<int> rate_hz;
    int wave = 1;
};

struct Converted {
    Bytes bytes;
    std::string summary;
    Json facts;
    std::vector<Output> companions; ///< Other files that go with the output.
    std::vector<fs::path> inputs;   ///< The files read, beside those that the user named.
};

struct Conversion {
    /// Takes the input's bytes, which are none for a folder, and reports problems against the input.
    std::optional<Converted> (*convert)(ByteView input, const ConvertOptions& options, const Reporter& report);
    std::vector<std::string> options; ///< The options that apply to this conversion.
};

// Each gives nothing for a pair of extensions that it does not convert. A folder's extension is "/".
std::optional<Conversion> find_tim_conversion(const std::string& from, const std::string& to);
std::optional<Conversion> find_heightmap_conversion(const std::string& from, const std::string& to);
std::optional<Conversion> find_sound_conversion(const std::string& from, const std::string& to);
std::optional<Conversion> find_model_conversion(const std::string& from, const std::string& to);

} // namespace orrery::cli
