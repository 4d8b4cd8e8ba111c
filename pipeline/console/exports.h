#pragma once

#include "formats/io/json.h"
#include "formats/pack/sprite_table.h"
#include "formats/psx/tim.h"
#include "pipeline/console/console_settings.h"

/// What the C header and the Net Yaroze's files are made from.
namespace orrery {

/// How a TMD stands in the world.
struct TmdPlacing {
    double units_per_metre = 0;
    double origin_x_m = 0; ///< A terrain's centre in its level.
    double origin_y_m = 0;
    double heading_deg = 0;
};

/// A finished file of the console's bake.
struct ConsoleFile {
    std::string path;
    Json::binary_t bytes;
    pack::SpriteFrame frame; ///< Only for a TIM, and only a sprite's has a size.
    int blend_mode = 0;
    TmdPlacing placing; ///< Only for a TMD.
};

/// Where a TIM lies, with a semi-transparency mode in the page's bits.
inline psx::TextureAddress blended_address(const psx::Tim& tim, int blend_mode) {
    constexpr int blend_shift = 5;
    psx::TextureAddress address =
        psx::texture_address(tim.bits_per_pixel, tim.pixels.rect, tim.clut ? tim.clut->rect : psx::VramRect{});
    address.tsb = static_cast<std::uint16_t>(address.tsb | blend_mode << blend_shift);
    return address;
}

struct ExportedFile {
    ConsoleFile file;
    int id = 0;             ///< Unique among the files with its extension.
    std::string short_name; ///< For the Net Yaroze.
    std::uint32_t address = 0;
};

struct ExportedGroup {
    std::string name;
    int id = 0;
    std::vector<std::size_t> files; ///< Indices into `Exports::files`.
    std::string batch_name;         ///< For the Net Yaroze.
};

struct ExportedAnimation {
    struct Step {
        int tim = 0; ///< The TIM's id.
        int duration_ms = 0;
    };

    std::string name;
    int id = 0;
    std::vector<Step> steps;
};

/// Each list is in the order of its ids; the files are by extension first.
struct Exports {
    std::vector<ExportedFile> files;
    std::vector<ExportedGroup> groups;
    std::vector<ExportedAnimation> animations;
};

/// `orrery.h`, in C89.
std::string c_header(const Exports& exports, const ConsoleSettings& settings);

/// Gives each file that is in a group a short name and an address. Returns the copies and the batch files.
std::vector<Output> export_for_yaroze(Exports& exports, const YarozeSettings& settings, const Reporter& report);

/// Capitals and digits, with one `_` for each run of anything else between them.
std::string capital_name(std::string_view text);

} // namespace orrery
