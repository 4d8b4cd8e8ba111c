#include "pipeline/console/c_table.h"

#include "formats/base/checksum.h"
#include "runtime/game/glyphs.h"

namespace orrery {
namespace {

constexpr std::string_view c_name_type = R"(
typedef struct {
    unsigned int hash;
    short kind; /* ORRERY_IS_... */
    long id;
} OrreryNameRow;
)";

constexpr std::string_view c_name_functions = R"(
/* The id of the asset of that kind whose name has that hash, as a level gives it, or -1. A sprite with several frames
 * is an animation too. */
ORRERY_FUNCTION long orrery_find(int kind, unsigned int hash) {
    long low = 0, high = ORRERY_NUM_NAMES;
    while (low < high) {
        const long middle = (low + high) / 2;
        if (orrery_names[middle].hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (high = ORRERY_NUM_NAMES; low < high && orrery_names[low].hash == hash; ++low) {
        if (orrery_names[low].kind == kind) {
            return orrery_names[low].id;
        }
    }
    return -1;
}

/* The hash of a name in UTF-8, which needs no terminator. */
ORRERY_FUNCTION unsigned int orrery_name_hash(const char *name, unsigned long bytes) {
    unsigned int hash = 0x811C9DC5U;
    for (; bytes > 0; --bytes) {
        hash = (hash ^ (unsigned char)*name++) * 0x01000193U;
    }
    return hash;
}
)";

constexpr std::string_view c_animation_type = R"(
typedef struct {
    const char *name;
    long first_step, step_count;
} OrreryAnimation;
)";

constexpr std::string_view c_font_types = R"(
typedef struct {
    long code;                 /* In Unicode. */
    long sheet;                /* The id of its TIM, or of its page on the desktop. */
    short u, v, width, height; /* In texels of the texture page. A space has no width. */
    short x, y;                /* Its top left, from the pen at the top of the line. */
    short advance;
} OrreryGlyph;

/* One size of the project's font. */
typedef struct {
    short line_height;
    long first_glyph, glyph_count; /* In the order of their codes. */
} OrreryFont;
)";

constexpr std::string_view c_font_functions = R"(
/* Null if the font has no such letter. */
ORRERY_FUNCTION const OrreryGlyph *orrery_find_glyph(const OrreryFont *font, long code) {
    long low = font->first_glyph, high = low + font->glyph_count;
    while (low < high) {
        const long middle = (low + high) / 2;
        if (orrery_glyphs[middle].code == code) {
            return &orrery_glyphs[middle];
        }
        if (orrery_glyphs[middle].code < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}
)";

/// A frame's pivot is half way along the advance and half way up a capital, which is put in the middle of the line.
std::string glyph_row(char32_t code, const CGlyph& glyph) {
    const pack::SpriteFrame& frame = glyph.frame;
    return c_row(std::uint32_t{code}, glyph.sheet, frame.x, frame.y, frame.width, frame.height,
                 (frame.whole_width - frame.twice_pivot_x) / 2, frame.span / 2 - frame.twice_pivot_y / 2,
                 frame.whole_width);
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

std::string c_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const bool is_plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
        quoted += is_plain ? std::string(1, letter) : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return quoted + '"';
}

std::string c_zeros(std::size_t count) {
    return fmt::format("{}", fmt::join(std::vector(count, 0), ", "));
}

void CTable::set(const CId& id, std::string row) {
    const auto index = static_cast<std::size_t>(id.number);
    define(id.macro, id.number);
    rows_.resize(std::max(rows_.size(), index + 1), blank_);
    rows_[index] = std::move(row);
}

void CTable::define(std::string_view macro, int value) {
    defines_ += fmt::format("#define {} {}\n", macro, value);
}

// C has no empty arrays.
std::string CTable::text() const {
    return fmt::format("\n{}#define ORRERY_NUM_{} {}\nstatic const {} orrery_{}[] = {{\n    {{{}}}\n}};\n",
                       defines_, capital_name(plural_), rows_.size(), type_, plural_,
                       fmt::join(rows_.empty() ? std::vector{blank_} : rows_, "},\n    {"));
}

void CNames::add(std::string_view kind, std::string_view name, const CId& id) {
    rows_.emplace(name_hash(name), kind, id.number);
}

std::string CNames::text() const {
    CTable names("OrreryNameRow", "names", c_zeros(3));
    for (const auto& [hash, kind, id] : rows_) {
        names.append(fmt::format("0x{:08X}U, ORRERY_IS_{}, {}", hash, kind, id));
    }
    return fmt::format("{}{}{}", c_name_type, names.text(), c_name_functions);
}

std::string c_animation_tables(std::span<const CAnimation> all, CNames& names) {
    CTable animations("OrreryAnimation", "animations", c_zeros(3));
    CTable steps("OrreryStep", "steps", c_zeros(2));
    for (const CAnimation& animation : all) {
        animations.set(animation.id, c_row(c_string(animation.name), steps.size(), animation.steps.size()));
        names.add("ANIMATION", animation.name, animation.id);
        for (const auto& [picture, duration_ms] : animation.steps) {
            steps.append(c_row(picture, duration_ms));
        }
    }
    return fmt::format("{}{}{}", c_animation_type, animations.text(), steps.text());
}

std::string c_font_tables(std::span<const CGlyph> glyphs) {
    std::map<game::Strike, std::map<char32_t, const CGlyph*>> strikes;
    for (const CGlyph& glyph : glyphs) {
        const std::string ending = glyph.frame_name.substr(builtin::font.id.size() + 1);
        const auto code = static_cast<char32_t>(std::stoul(ending.substr(1), nullptr, 16));
        if (!game::is_accent(code)) {
            strikes[static_cast<game::Strike>(ending.front())][code] = &glyph;
        }
    }
    CTable fonts("OrreryFont", "fonts", c_zeros(3));
    CTable rows("OrreryGlyph", "glyphs", c_zeros(9));
    for (const auto& [strike, word] : {std::pair(game::Strike::Small, "SMALL"),
                                       {game::Strike::Medium, "MEDIUM"},
                                       {game::Strike::Large, "LARGE"}}) {
        if (const auto& letters = strikes[strike]; !letters.empty()) {
            fonts.set({static_cast<int>(fonts.size()), fmt::format("ORRERY_FONT_{}", word)},
                      c_row(letters.begin()->second->frame.span, rows.size(), letters.size()));
            for (const auto& [code, glyph] : letters) {
                rows.append(glyph_row(code, *glyph));
            }
        }
    }
    return fmt::format("{}{}{}{}", c_font_types, fonts.text(), rows.text(), c_font_functions);
}

std::string c_header_file(std::string_view body) {
    return fmt::format(R"(/* Written by orrery bake. Do not edit. */
#ifndef ORRERY_EXPORTS_H
#define ORRERY_EXPORTS_H

#ifdef __GNUC__
#define ORRERY_FUNCTION static __inline__
#else
#define ORRERY_FUNCTION static
#endif
{}
#endif
)",
                       body);
}

} // namespace orrery
