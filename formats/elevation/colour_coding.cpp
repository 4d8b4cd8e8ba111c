#include "formats/elevation/colour_coding.h"

#include "formats/elevation/samples.h"

namespace orrery::elevation {
namespace {

struct ColourCode {
    HeightmapSettings::Encoding encoding;
    double black_m;
    double step_m;

    double metres(double colour) const { return black_m + colour * step_m; }
};

constexpr std::array colour_codes{ColourCode{HeightmapSettings::Encoding::Terrarium, -32'768, 1.0 / 256},
                                  ColourCode{HeightmapSettings::Encoding::TerrainRgb, -10'000, 0.1}};

/// The Earth's range of heights, with a margin. No colour falls in this range in both encodings.
constexpr Interval earthly_heights_m{-11'500, 9'500};

/// The share of samples that must be in that range. Real tiles have a few stray pixels far outside it.
constexpr double least_earthly_share = 0.99;

double share_within(const Grid<float>& colours, const ColourCode& code, Interval heights_m) {
    const auto is_within = [&](float colour) {
        return code.metres(colour) >= heights_m.low && code.metres(colour) <= heights_m.high;
    };
    const auto present = std::ranges::count_if(colours.cells, [](float colour) { return std::isfinite(colour); });
    return static_cast<double>(std::ranges::count_if(colours.cells, is_within)) /
           static_cast<double>(std::max<std::ptrdiff_t>(present, 1));
}

/// In encoded heights, the low bytes wrap round while the height stays smooth. A tinted picture is equally smooth
/// in every channel.
bool has_wrapping_channels(const Grid<float>& colours) {
    const auto low_bytes_at = [&](int x, int y) {
        return std::fmod(std::floor(colours.at(x, y) / 256), 256.0F) + std::fmod(colours.at(x, y), 256.0F);
    };
    return colours.cells.size() >= least_samples_to_judge &&
           roughness(colours.size(), low_bytes_at) >
               3 * roughness(colours.size(), [&](int x, int y) { return colours.at(x, y); });
}

} // namespace

HeightmapSettings::Encoding encoding_of(const Grid<float>& colours, HeightmapSettings::Encoding wanted) {
    // Low land and sea are too flat to wrap round, but no picture is all of the few colours that stand for them.
    constexpr Interval low_land_m{-250, 500};
    if (wanted != HeightmapSettings::Encoding::Automatic) {
        return wanted;
    }
    for (const ColourCode& code : colour_codes) {
        if (share_within(colours, code, low_land_m) >= least_earthly_share ||
            (share_within(colours, code, earthly_heights_m) >= least_earthly_share &&
             has_wrapping_channels(colours))) {
            return code.encoding;
        }
    }
    return HeightmapSettings::Encoding::Brightness;
}

void decode_to_metres(Grid<float>& colours, HeightmapSettings::Encoding encoding) {
    const ColourCode code = *std::ranges::find(colour_codes, encoding, &ColourCode::encoding);
    for (float& sample : colours.cells) {
        sample = static_cast<float>(code.metres(sample));
    }
}

} // namespace orrery::elevation
