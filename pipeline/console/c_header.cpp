#include "formats/io/files.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "formats/psx/vag.h"
#include "pipeline/console/exports.h"

#include <glm/glm.hpp>

#include <cmath>

namespace orrery {
namespace {

constexpr std::string_view header_types = R"(
/* Each table below is indexed by its ids. An id that is no longer in use has a row of zeros. */

typedef struct {
    const char *path;       /* From this header's folder. */
    const char *short_name; /* In yaroze/, or empty. */
    unsigned long bytes;
    unsigned long address;  /* Where the batch files load it, or 0. */
} OrreryFile;

typedef struct {
    OrreryFile file;
    short bpp;
    short x, y, w, h;                /* In VRAM, in halfwords. */
    short clut_x, clut_y;
    unsigned short tsb, cba;
    short u, v, width, height;       /* In texels. */
    short trim_x, trim_y;            /* Where it lay in its frame before trimming. */
    short whole_width, whole_height; /* That frame's size. */
    short pivot_x, pivot_y;          /* In that frame, in half texels. */
    short is_blended;
} OrreryTim;

/* A sphere round one object of a TMD, in the TMD's units. All its objects' vertices share the TMD's origin. */
typedef struct {
    short x, y, z;
    unsigned short radius;
} OrreryChunk;

typedef struct {
    OrreryFile file;
    long scale;              /* A metre is scale / 2^scale_shift units. */
    short scale_shift;
    long origin_x, origin_y; /* A terrain's centre in its level, in 1/4096 m. */
    short heading;           /* Clockwise, 4096 to the turn. */
    long first_chunk, chunk_count;
} OrreryTmd;

typedef struct {
    OrreryFile file;
    long rate_hz;
    unsigned long sound_ram_bytes;
} OrreryVag;

typedef struct {
    OrreryFile file;
} OrreryLevelFile;

typedef struct {
    long tim;
    long milliseconds;
} OrreryStep;

typedef struct {
    const char *name;
    long first_step, step_count;
} OrreryAnimation;

enum { ORRERY_IS_TIM, ORRERY_IS_TMD, ORRERY_IS_VAG, ORRERY_IS_LEVEL };

typedef struct {
    long kind; /* ORRERY_IS_... */
    long id;
} OrreryMember;

typedef struct {
    const char *name;
    const char *batch_name; /* In yaroze/, or empty. */
    long first_member, member_count;
} OrreryGroup;
)";

/// Quotes text as a C string, escaping whatever could end the string or start a trigraph.
std::string c_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const bool is_plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
        quoted += is_plain ? std::string(1, letter) : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return quoted + '"';
}

/// An array, and a macro for each row that has a name.
class CTable {
public:
    /// `blank` is a row of zeros.
    CTable(std::string_view type, std::string_view plural, std::string_view kind, std::string blank)
        : type_(type), plural_(plural), kind_(kind), blank_(std::move(blank)) {}

    std::size_t size() const { return rows_.size(); }
    void append(std::string row) { rows_.push_back(std::move(row)); }

    /// Call in rising order of `id`, so that a newer row never takes an older one's name.
    void add(std::string_view name, int id, std::string row) {
        std::string macro = fmt::format("ORRERY_{}_{}", kind_, capital_name(name));
        while (!macros_.insert(macro).second) {
            macro += fmt::format("_{}", id);
        }
        defines_ += fmt::format("#define {} {}\n", macro, id);
        rows_.resize(static_cast<std::size_t>(id), blank_);
        append(std::move(row));
    }

    /// C has no empty arrays.
    std::string text() const {
        return fmt::format("\n{}#define ORRERY_NUM_{} {}\nstatic const {} orrery_{}[] = {{\n    {{{}}}\n}};\n",
                           defines_, capital_name(plural_), rows_.size(), type_, plural_,
                           fmt::join(rows_.empty() ? std::vector{blank_} : rows_, "},\n    {"));
    }

private:
    std::string_view type_;
    std::string_view plural_;
    std::string_view kind_;
    std::string blank_;
    std::set<std::string> macros_;
    std::string defines_;
    std::vector<std::string> rows_;
};

std::string zeros(std::size_t count) {
    return fmt::format("{}", fmt::join(std::vector(count, 0), ", "));
}

std::string tim_columns(const ConsoleFile& file, const Reporter& report) {
    const psx::Tim tim = psx::read_tim(file.bytes, report).value();
    const psx::VramRect& rect = tim.pixels.rect;
    const psx::VramRect clut = tim.clut ? tim.clut->rect : psx::VramRect{};
    const psx::TextureAddress address = blended_address(tim, file.blend_mode);
    pack::SpriteFrame frame = file.frame;
    if (frame.width == 0) {
        frame.width = frame.whole_width = static_cast<std::uint16_t>(tim.size_px().width);
        frame.height = frame.whole_height = static_cast<std::uint16_t>(tim.size_px().height);
    }
    return fmt::format("{}, {}, {}, {}, {}, {}, {}, 0x{:04X}, 0x{:04X}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}",
                       tim.bits_per_pixel, rect.x, rect.y, rect.width, rect.height, clut.x, clut.y, address.tsb,
                       address.cba, address.u, address.v, frame.width, frame.height, frame.trim_x, frame.trim_y,
                       frame.whole_width, frame.whole_height, frame.twice_pivot_x, frame.twice_pivot_y,
                       frame.is_blended);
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
    return fmt::format("{}, {}, {}, {}", centre.x, centre.y, centre.z, std::lround(std::ceil(radius)));
}

std::string tmd_columns(const ConsoleFile& file, CTable& chunks, const Reporter& report) {
    constexpr int scale_bits = 24;
    constexpr int steps_per_metre = 4'096;
    constexpr int steps_per_turn = 4'096;
    const psx::Tmd tmd = psx::read_tmd(file.bytes, report).value();
    const std::size_t first_chunk = chunks.size();
    for (const psx::TmdObject& object : tmd) {
        chunks.append(chunk_columns(object));
    }
    const TmdPlacing& placing = file.placing;
    int exponent = 0;
    const double mantissa = std::frexp(placing.units_per_metre, &exponent);
    return fmt::format(
        "{}, {}, {}, {}, {}, {}, {}", std::lround(std::ldexp(mantissa, scale_bits)), scale_bits - exponent,
        std::lround(placing.origin_x_m * steps_per_metre), std::lround(placing.origin_y_m * steps_per_metre),
        std::lround(placing.heading_deg * steps_per_turn / 360) & (steps_per_turn - 1), first_chunk, tmd.size());
}

/// A path without its extension, or the folder that its kind implies.
std::string name_in_header(const std::string& path) {
    const bool is_folder_implied = path.starts_with("sprites/") || path.starts_with("sounds/") ||
                                   path.starts_with("levels/") ||
                                   (path.starts_with("models/") && path.ends_with(".tmd"));
    const std::size_t start = is_folder_implied ? path.find('/') + 1 : 0;
    return path.substr(start, path.rfind('.') - start);
}

std::string file_tables(std::span<const ExportedFile> files) {
    const std::string no_file = "{0, 0, 0, 0}";
    CTable tims("OrreryTim", "tims", "TIM", no_file + ", " + zeros(20));
    CTable tmds("OrreryTmd", "tmds", "TMD", no_file + ", " + zeros(7));
    CTable chunks("OrreryChunk", "chunks", "", zeros(4));
    CTable vags("OrreryVag", "vags", "VAG", no_file + ", " + zeros(2));
    CTable levels("OrreryLevelFile", "levels", "LVL", no_file);
    Diagnostics ignored;
    const Reporter report(ignored, "");
    for (const auto& [file, id, short_name, address] : files) {
        const std::string name = name_in_header(file.path);
        const std::string head = fmt::format("{{{}, {}, {}, 0x{:X}UL}}", c_string(file.path), c_string(short_name),
                                             file.bytes.size(), address);
        if (file.path.ends_with(".tim")) {
            tims.add(name, id, fmt::format("{}, {}", head, tim_columns(file, report)));
        } else if (file.path.ends_with(".tmd")) {
            tmds.add(name, id, fmt::format("{}, {}", head, tmd_columns(file, chunks, report)));
        } else if (file.path.ends_with(".vag")) {
            const psx::Vag vag = psx::read_vag(file.bytes, report).value();
            vags.add(name, id, fmt::format("{}, {}, {}", head, vag.rate_hz, vag.blocks.size()));
        } else {
            levels.add(name, id, head);
        }
    }
    return tims.text() + tmds.text() + chunks.text() + vags.text() + levels.text();
}

std::string animation_tables(std::span<const ExportedAnimation> all) {
    CTable animations("OrreryAnimation", "animations", "ANIMATION", zeros(3));
    CTable steps("OrreryStep", "steps", "", zeros(2));
    for (const ExportedAnimation& animation : all) {
        animations.add(animation.name, animation.id,
                       fmt::format("{}, {}, {}", c_string(animation.name), steps.size(), animation.steps.size()));
        for (const auto& [tim, duration_ms] : animation.steps) {
            steps.append(fmt::format("{}, {}", tim, duration_ms));
        }
    }
    return animations.text() + steps.text();
}

std::string group_tables(const Exports& exports) {
    CTable groups("OrreryGroup", "groups", "GROUP", zeros(4));
    CTable members("OrreryMember", "members", "", zeros(2));
    for (const ExportedGroup& group : exports.groups) {
        groups.add(group.name, group.id,
                   fmt::format("{}, {}, {}, {}", c_string(group.name), c_string(group.batch_name), members.size(),
                               group.files.size()));
        for (const std::size_t index : group.files) {
            const std::string extension = extension_of(exports.files[index].file.path);
            members.append(fmt::format("ORRERY_IS_{}, {}", extension == ".lvl" ? "LEVEL" : capital_name(extension),
                                       exports.files[index].id));
        }
    }
    return groups.text() + members.text();
}

} // namespace

std::string capital_name(std::string_view text) {
    std::string name;
    for (const char letter : text) {
        if (letter >= 'a' && letter <= 'z') {
            name += static_cast<char>(letter - 'a' + 'A');
        } else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (!name.empty() && name.back() != '_') {
            name += '_';
        }
    }
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

std::string c_header(const Exports& exports, const ConsoleSettings& settings) {
    return fmt::format("/* Written by orrery bake. Do not edit. */\n"
                       "#ifndef ORRERY_EXPORTS_H\n#define ORRERY_EXPORTS_H\n\n"
                       "/* Each of the two frame buffers, which lie at x = 0, one above the other. */\n"
                       "#define ORRERY_SCREEN_WIDTH {}\n#define ORRERY_SCREEN_HEIGHT {}\n{}{}{}{}\n#endif\n",
                       settings.frame_buffers.width, settings.frame_buffers.height / 2, header_types,
                       file_tables(exports.files), animation_tables(exports.animations), group_tables(exports));
}

} // namespace orrery
