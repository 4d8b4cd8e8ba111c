#pragma once

#include "formats/pack/sprite_table.h"
#include "pipeline/console/export_ids.h"

#include <fmt/ranges.h>

/// What the C headers of both targets are written with. They are C89.
namespace orrery {

/// Capitals and digits, with one `_` for each run of anything else between them.
std::string capital_name(std::string_view text);

/// Quotes text as a C string, escaping whatever could end the string or start a trigraph.
std::string c_string(std::string_view text);

/// The values with commas between them.
template <typename... Values>
std::string c_row(const Values&... values) {
    return fmt::format("{}", fmt::join(std::vector{fmt::format("{}", values)...}, ", "));
}

/// `count` zeros, as a row.
std::string c_zeros(std::size_t count);

/// An array, and a macro for each row that has one.
class CTable {
public:
    /// `blank` is a row of zeros.
    CTable(std::string_view type, std::string_view plural, std::string blank)
        : type_(type), plural_(plural), blank_(std::move(blank)) {}

    std::size_t size() const { return rows_.size(); }
    void append(std::string row) { rows_.push_back(std::move(row)); }
    void set(const CId& id, std::string row);
    void define(std::string_view macro, int value);

    std::string text() const;

private:
    std::string_view type_;
    std::string_view plural_;
    std::string blank_;
    std::string defines_;
    std::vector<std::string> rows_;
};

/// The look-up from the names and hashes in levels to ids.
class CNames {
public:
    /// `kind` is one of the header's `ORRERY_IS_...`, less that start.
    void add(std::string_view kind, std::string_view name, const CId& id);

    /// The table, and the functions that search it.
    std::string text() const;

private:
    std::set<std::tuple<std::uint32_t, std::string, int>> rows_;
};

struct CAnimation {
    struct Step {
        int picture = 0; ///< The id of a TIM, or of a sprite on the desktop.
        int duration_ms = 0;
    };

    std::string name;
    CId id;
    std::vector<Step> steps;
};

/// `orrery_animations` and `orrery_steps`.
std::string c_animation_tables(std::span<const CAnimation> all, CNames& names);

/// A frame of the sprite table that is a letter of the font, with its place in its TIM's page or its atlas page.
struct CGlyph {
    std::string frame_name;
    pack::SpriteFrame frame;
    int sheet = 0; ///< The id of that TIM or page.
};

/// `orrery_fonts`, `orrery_glyphs`, their types and their look-up.
std::string c_font_tables(std::span<const CGlyph> glyphs);

/// Puts the guard round a header's text, and before it the macro that its functions start with.
std::string c_header_file(std::string_view body);

} // namespace orrery
