#include "formats/baked/layout.h"
#include "formats/base/checksum.h"
#include "formats/io/files.h"
#include "formats/psx/tmd.h"
#include "formats/psx/tod.h"
#include "formats/psx/vag.h"
#include "formats/psx/xa.h"
#include "pipeline/console/c_header_types.h"
#include "pipeline/console/exports.h"

#include <glm/glm.hpp>

#include <cmath>

namespace orrery {
namespace {

std::string c_hex(std::size_t value) {
    return fmt::format("0x{:04X}", value);
}

std::string screen_text(const ConsoleScreen& screen) {
    CTable buffers("OrreryFrameBuffer", "frame_buffers", c_zeros(2));
    for (const VramPoint corner : screen.buffers) {
        buffers.append(c_row(corner.x, corner.y));
    }
    return fmt::format(R"(
#define ORRERY_SCREEN_WIDTH {}
#define ORRERY_SCREEN_HEIGHT {}
#define ORRERY_SCREEN_BITS {}
#define ORRERY_SCREEN_IS_PAL {:d}
#define ORRERY_SCREEN_IS_INTERLACED {:d}

/* Whole commands for GP1, which set that mode and centre it. */
#define ORRERY_GP1_DISPLAY_MODE 0x{:08X}UL
#define ORRERY_GP1_HORIZONTAL_RANGE 0x{:08X}UL
#define ORRERY_GP1_VERTICAL_RANGE 0x{:08X}UL
{})",
                       screen.size_px.width, screen.size_px.height, screen.bits_per_pixel, screen.is_pal,
                       screen.is_interlaced(), screen.mode_command(), screen.horizontal_command(),
                       screen.vertical_command(), buffers.text());
}

std::string chunk_columns(const psx::TmdObject& object) {
    const auto point = [](psx::TmdVector vertex) { return glm::ivec3(vertex.x, vertex.y, vertex.z); };
    glm::ivec3 low(INT16_MAX);
    glm::ivec3 high(INT16_MIN);
    for (const psx::TmdVector vertex : object.vertices) {
        low = glm::min(low, point(vertex));
        high = glm::max(high, point(vertex));
    }
    const glm::ivec3 centre = (low + high) / 2;
    double radius = 0;
    for (const psx::TmdVector vertex : object.vertices) {
        radius = std::max(radius, glm::length(glm::dvec3(point(vertex) - centre)));
    }
    return c_row(centre.x, centre.y, centre.z, std::lround(std::ceil(radius)));
}

/// An asset's id: a path, less its first folder and its extension.
std::string id_in_path(const std::string& path) {
    const std::size_t start = path.find('/') + 1;
    return path.substr(start, path.rfind('.') - start);
}

class ConsoleHeader {
public:
    explicit ConsoleHeader(const Exports& exports) : exports_(exports) {
        for (const ExportedFile& file : exports.files) {
            by_path_[file.file.path] = &file;
        }
    }

    std::string tables() && {
        const std::string groups = group_tables();
        for (const ExportedFile& file : exports_.files) {
            add_file(file);
        }
        for (const ExportedTiles& tiles : exports_.tile_sets) {
            define_tiles(tiles);
        }
        std::string text;
        for (const CTable* table : {&tims_, &pieces_, &tmds_, &chunks_, &tods_, &vags_, &levels_}) {
            text += table->text();
        }
        text += track_table();
        text += c_animation_tables(exports_.animations, names_);
        return text + groups + c_font_tables(exports_.glyphs) + names_.text();
    }

private:
    static std::string blank_after_file(std::size_t zeros) { return "{0, 0, 0, 0}, " + c_zeros(zeros); }

    std::string file_columns(const ExportedFile& listed) const {
        const ExportedFile& stored = listed.file.same_as.empty() ? listed : *by_path_.at(listed.file.same_as);
        return fmt::format("{{{}, {}, {}, 0x{:X}UL}}", c_string(stored.file.path), c_string(stored.short_name),
                           stored.file.bytes.size(), stored.address);
    }

    int id_at(const std::string& path) const { return by_path_.contains(path) ? by_path_.at(path)->id.number : -1; }

    void add_file(const ExportedFile& exported) {
        const std::string& path = exported.file.path;
        if (path.ends_with(".tim")) {
            add_tim(exported);
        } else if (path.ends_with(".tmd")) {
            add_tmd(exported);
        } else if (path.ends_with(".tod")) {
            add_tod(exported);
        } else if (path.ends_with(".vag")) {
            add_vag(exported);
        } else if (path.ends_with(".lvl")) {
            levels_.set(exported.id, file_columns(exported));
            names_.add("LEVEL", id_in_path(path), exported.id);
        }
    }

    void add_tim(const ExportedFile& exported) {
        const ConsoleFile& file = exported.file;
        const psx::Tim tim = psx::read_tim(file.bytes, quiet_).value();
        const psx::VramRect& rect = tim.pixels.rect;
        const psx::VramRect clut = tim.clut ? tim.clut->rect : psx::VramRect{};
        const psx::TextureAddress address = blended_address(tim, file.blend_mode);
        pack::SpriteFrame frame = file.frame;
        if (frame.width == 0) {
            frame.width = frame.whole_width = static_cast<std::uint16_t>(tim.size_px().width);
            frame.height = frame.whole_height = static_cast<std::uint16_t>(tim.size_px().height);
        } else {
            names_.add("TIM", file.name, exported.id);
        }
        const std::vector<PicturePiece> pieces = pieces_of(tim, {frame.width, frame.height}, file.blend_mode);
        tims_.set(exported.id,
                  c_row(file_columns(exported), tim.bits_per_pixel, rect.x, rect.y, rect.width, rect.height, clut.x,
                        clut.y, c_hex(address.tsb), c_hex(address.cba), address.u, address.v, frame.width,
                        frame.height, frame.trim_x, frame.trim_y, frame.whole_width, frame.whole_height,
                        frame.twice_pivot_x, frame.twice_pivot_y, frame.is_blended, pieces_.size(), pieces.size()));
        for (const auto& [area, at] : pieces) {
            pieces_.append(c_row(c_hex(at.tsb), at.u, at.v, area.width, area.height, area.x, area.y));
        }
    }

    void define_tiles(const ExportedTiles& tiles) {
        constexpr std::string_view start = "ORRERY_";
        tims_.define(tiles.id.macro, tiles.first_tim);
        tims_.define("ORRERY_NUM_" + tiles.id.macro.substr(start.size()), tiles.count);
    }

    void add_tmd(const ExportedFile& exported) {
        constexpr int scale_bits = 24;
        constexpr int steps_per_metre = 4'096;
        constexpr int steps_per_turn = 4'096;
        const ConsoleFile& file = exported.file;
        const psx::Tmd tmd = psx::read_tmd(file.bytes, quiet_).value();
        const TmdPlacing& placing = file.placing;
        const std::string id = id_in_path(file.path);
        const bool is_model = file.path == baked::model_path(id, ".tmd");
        int exponent = 0;
        const double mantissa = std::frexp(placing.units_per_metre, &exponent);
        tmds_.set(exported.id, c_row(file_columns(exported), std::lround(std::ldexp(mantissa, scale_bits)),
                                     scale_bits - exponent, std::lround(placing.origin_x_m * steps_per_metre),
                                     std::lround(placing.origin_y_m * steps_per_metre),
                                     std::lround(placing.heading_deg * steps_per_turn / 360) & (steps_per_turn - 1),
                                     chunks_.size(), tmd.size(), is_model ? id_at(baked::clip_path(id, 0)) : -1));
        for (const psx::TmdObject& object : tmd) {
            chunks_.append(chunk_columns(object));
        }
        if (is_model || file.path == baked::heightmap_path(id)) {
            names_.add(is_model ? "TMD" : "HEIGHTMAP", id, exported.id);
        }
    }

    void add_tod(const ExportedFile& exported) {
        const std::string& path = exported.file.path;
        const psx::Tod tod = psx::read_tod(exported.file.bytes).value();
        tods_.set(exported.id,
                  c_row(file_columns(exported), id_at(path.substr(0, path.rfind(".clip-")) + ".tmd"), tod.frames(),
                        tod.ticks_per_frame, tod.offset_of(0, 0), tod.offset_of(1, 0) - tod.offset_of(0, 0)));
        names_.add("TOD", exported.file.name, exported.id);
    }

    void add_vag(const ExportedFile& exported) {
        const psx::Vag vag = psx::read_vag(exported.file.bytes, quiet_).value();
        const auto [frames, loop] = psx::adpcm_extent(vag.blocks);
        const std::string loop_columns =
            loop ? c_row(loop->first_frame,
                         c_hex(exported.sound_ram_address +
                               loop->first_frame / psx::adpcm_block_frames * psx::adpcm_block_bytes))
                 : "-1, 0";
        vags_.set(exported.id,
                  c_row(file_columns(exported), vag.rate_hz, vag.blocks.size(), c_hex(exported.sound_ram_address),
                        psx::spu_pitch(vag.rate_hz), frames, loop_columns,
                        first_programs_.try_emplace(exported.id.number, "-1, -1").first->second));
        names_.add("VAG", id_in_path(exported.file.path), exported.id);
    }

    std::string track_table() {
        CTable tracks("OrreryTrack", "tracks", c_zeros(5));
        for (const ExportedTrack& track : exports_.tracks) {
            tracks.set(track.id, c_row(c_string(baked::track_path(track.name, ".xa")),
                                       c_string(music_stream_name(track.stream)), track.channel,
                                       track.sectors * psx::xa_interleave,
                                       track.sectors * psx::xa_sector_frames * 1'000 / psx::xa_rate_hz));
            names_.add("TRACK", track.name, track.id);
        }
        return tracks.text();
    }

    void add_bank(const ExportedBank& bank) {
        const ExportedFile& header = exports_.files[bank.header];
        const ExportedFile& body = exports_.files[bank.body];
        const std::size_t first = programs_.size();
        for (const std::size_t sound : bank.sounds) {
            const int id = exports_.files[sound].id.number;
            first_programs_.emplace(id, c_row(banks_.size(), programs_.size() - first));
            programs_.append(c_row(id));
        }
        banks_.append(c_row(file_columns(header), file_columns(body), first, bank.sounds.size(), header.disc_sector,
                            body.disc_sector));
    }

    std::string group_tables() {
        CTable groups("OrreryGroup", "groups", c_zeros(9));
        CTable members("OrreryMember", "members", c_zeros(3));
        for (const ExportedGroup& group : exports_.groups) {
            groups.set(group.id, c_row(c_string(group.name), c_string(group.batch_name), members.size(),
                                       group.files.size(), banks_.size(), group.banks.size(), group.disc_sector,
                                       group.disc_bytes, group.kept_bytes));
            names_.add("GROUP", group.name, group.id);
            for (const std::size_t index : group.files) {
                const std::string extension = extension_of(exports_.files[index].file.path);
                members.append(c_row("ORRERY_IS_" + (extension == ".lvl" ? "LEVEL" : capital_name(extension)),
                                     exports_.files[index].id.number,
                                     group.offsets.contains(index) ? group.offsets.at(index) : 0));
            }
            for (const ExportedBank& bank : group.banks) {
                add_bank(bank);
            }
        }
        return groups.text() + members.text() + banks_.text() + programs_.text();
    }

    const Exports& exports_;
    std::map<std::string, const ExportedFile*> by_path_;
    std::map<int, std::string> first_programs_; ///< A sound's bank and program, by its id.
    Diagnostics ignored_;
    Reporter quiet_{ignored_, ""};

    CTable tims_{"OrreryTim", "tims", blank_after_file(22)};
    CTable pieces_{"OrreryPiece", "pieces", c_zeros(7)};
    CTable tmds_{"OrreryTmd", "tmds", blank_after_file(8)};
    CTable chunks_{"OrreryChunk", "chunks", c_zeros(4)};
    CTable tods_{"OrreryTod", "tods", blank_after_file(5)};
    CTable vags_{"OrreryVag", "vags", blank_after_file(9)};
    CTable levels_{"OrreryLevelFile", "levels", "{0, 0, 0, 0}"};
    CTable banks_{"OrreryBank", "banks", "{0, 0, 0, 0}, " + blank_after_file(4)};
    CTable programs_{"OrreryProgram", "programs", c_zeros(1)};
    CNames names_;
};

std::string disc_macros(const Exports& exports) {
    std::size_t most_bytes = 0;
    std::size_t most_kept_bytes = 0;
    for (const ExportedGroup& group : exports.groups) {
        std::size_t kept_bytes = 0;
        for (const std::size_t other : group.load) {
            kept_bytes += exports.groups[other].kept_bytes;
        }
        most_bytes = std::max(most_bytes, group.disc_bytes);
        most_kept_bytes = std::max(most_kept_bytes, kept_bytes);
    }
    return fmt::format(R"(
/* The scale of every model. */
#define ORRERY_UNITS_PER_METRE {}

#define ORRERY_GROUPS_FILE {}
#define ORRERY_MOST_GROUP_BYTES {}
#define ORRERY_MOST_KEPT_BYTES {} /* Of all the groups that are in memory together. */
)",
                       exports.model_units_per_metre, c_string(groups_file_name), most_bytes, most_kept_bytes);
}

} // namespace

std::pair<std::string, std::string> c_header(const Exports& exports, const ConsoleSettings& settings) {
    std::string body =
        fmt::format("{}{}{}{}", console_header_types, screen_text(settings.screen),
                    settings.is_external_engine ? disc_macros(exports) : "", ConsoleHeader(exports).tables());
    const std::string stamp = fmt::format("{}{:08X}", header_stamp_start, name_hash(body));
    body += fmt::format(R"(
/* By this, the bake tells a program that was built with an older header, and keeps it off the disc. */
#ifdef __GNUC__
static const char orrery_stamp[] __attribute__((__used__)) = "{}";
#endif
)",
                        stamp);
    return {c_header_file(body), stamp};
}

} // namespace orrery
