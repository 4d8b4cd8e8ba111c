#pragma once

#include "formats/io/json.h"
#include "formats/psx/tim.h"
#include "pipeline/console/c_table.h"
#include "pipeline/console/console_settings.h"

#include <iosfwd>

/// What the C header, the sound banks, the disc and the Net Yaroze's files are made from.
namespace orrery {

inline constexpr std::string_view groups_file_name = "GROUPS.DAT";

/// Starts a text that a program takes in with the header, and that says which header it was.
inline constexpr std::string_view header_stamp_start = "ORRERY-HEADER-";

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
    TmdPlacing placing;  ///< Only for a TMD.
    std::string name;    ///< A sprite's name, or a clip's.
    std::string same_as; ///< The path of an equal TIM, which is loaded in its place.
};

/// Where a TIM lies, with a semi-transparency mode in the page's bits.
psx::TextureAddress blended_address(const psx::Tim& tim, int blend_mode);

/// The part of a picture that lies in one texture page.
struct PicturePiece {
    Rect area; ///< In the picture, in texels.
    psx::TextureAddress address;
};

/// `size_px` leaves out the TIM's padding.
std::vector<PicturePiece> pieces_of(const psx::Tim& tim, Size size_px, int blend_mode);

struct ExportedFile {
    ConsoleFile file;
    CId id;                 ///< Unique among the files with its extension.
    std::string short_name; ///< For the Net Yaroze.
    std::uint32_t address = 0;
    std::size_t sound_ram_address = 0;
    std::size_t disc_sector = 0; ///< Only for a part of a bank.
};

/// Its members are indices into `Exports::files`.
struct ExportedBank {
    std::size_t header = 0;
    std::size_t body = 0;
    std::vector<std::size_t> sounds;
};

struct ExportedGroup {
    std::string name;
    CId id;
    std::vector<std::size_t> files; ///< Indices into `Exports::files`.
    std::set<std::size_t> load;     ///< The groups that are in memory while this one is, with itself.
    std::vector<ExportedBank> banks;
    std::string batch_name; ///< For the Net Yaroze.

    std::size_t disc_sector = 0;
    std::size_t disc_bytes = 0;
    std::size_t kept_bytes = 0;
    std::map<std::size_t, std::size_t> offsets; ///< In `disc_bytes`, by file.
};

struct ExportedTrack {
    std::string name;
    std::size_t sectors = 0; ///< Of its own channel.
    CId id;
    std::size_t stream = 0; ///< The interleaved file that has it.
    std::size_t channel = 0;
};

struct ExportedTiles {
    std::string name;
    int first_tim = 0;
    int count = 0;
    CId id;
};

/// The files of one extension, and the groups, are in the order of their ids.
struct Exports {
    std::vector<ExportedFile> files;
    std::vector<ExportedGroup> groups;
    std::vector<CAnimation> animations;
    std::vector<ExportedTrack> tracks;
    std::vector<ExportedTiles> tile_sets;
    std::vector<CGlyph> glyphs;
    double model_units_per_metre = 0; ///< 0 if each model has its own scale.
};

/// `orrery.h`, and the stamp that is in it.
std::pair<std::string, std::string> c_header(const Exports& exports, const ConsoleSettings& settings);

/// Gives each group its banks, whose files it adds to the exports, and each sound an address. Returns where each
/// group's load ends in sound RAM.
std::vector<std::size_t> lay_out_sounds(Exports& exports);

/// Gives each file that is in a group a short name and an address. Returns the copies and the batch files.
std::vector<Output> export_for_yaroze(Exports& exports, const YarozeSettings& settings, const Reporter& report);

/// Writes each group's files, and then its banks, and notes where they are.
void write_groups_file(Exports& exports, std::ostream& file);

/// Shares the tracks among interleaved files. Returns the tracks' names, file by file.
std::vector<std::vector<std::string>> plan_music_streams(std::vector<ExportedTrack>& tracks);

/// The 8.3 name of such a file.
inline std::string music_stream_name(std::size_t stream) {
    return fmt::format("MUSIC{}.XA", stream);
}

} // namespace orrery
