#include "formats/source/theme.h"

#include "formats/base/checksum.h"

#include <charconv>

namespace orrery {
namespace {

constexpr Key<bool> space_key{"space"};

struct ThemeColour {
    Key<std::string> key;
    Rgba pack::Theme::* member;
    std::string_view help;
};

constexpr std::array theme_colours{
    ThemeColour{Key<std::string>{"background"}, &pack::Theme::background, "Behind the menus and the orbit levels."},
    ThemeColour{Key<std::string>{"panel"}, &pack::Theme::panel, "The panels of the HUD, and the rows of menus."},
    ThemeColour{Key<std::string>{"highlight"}, &pack::Theme::highlight, "The row that the cursor is on."},
    ThemeColour{Key<std::string>{"label"}, &pack::Theme::label, "Labels, and rows that the cursor is not on."},
    ThemeColour{Key<std::string>{"accent"}, &pack::Theme::accent, "The cursor, the score and small headings."},
};

std::optional<Rgba> colour_from_hex(std::string_view text) {
    if (text.size() != 7 || !text.starts_with('#')) {
        return std::nullopt;
    }
    std::uint32_t rgb = 0;
    const char* const end = std::to_address(text.end());
    return std::from_chars(&text[1], end, rgb, 16).ptr == end ? std::optional(Rgba::hex(rgb)) : std::nullopt;
}

Table make_theme_table() {
    Table table{"theme", "The look of the menus and the HUD. A colour is written as `\"#rrggbb\"`, in quotes.", {}};
    for (const auto& [name, member, help] : theme_colours) {
        const Rgba usual = pack::usual_theme.*member;
        table.fields.push_back(Field::text(name, std::string(help))
                                   .with_fallback(fmt::format("#{:02x}{:02x}{:02x}", usual.r, usual.g, usual.b)));
    }
    table.fields.insert(
        table.fields.end(),
        {Field::reference(key::backdrop, Referent::Sprite, "", "A picture behind the menus.").by_default("none"),
         Field::flag(
             space_key,
             "With `false` there are no stars, no nebula and no planets round the menus' pictures, and each "
             "`backdrop` repeats to fill the screen.",
             true),
         Field::custom()});
    return table;
}

} // namespace

Field theme_field() {
    static const Table table = make_theme_table();
    return Field::record(key::theme, table, "The game's colours, and what lies behind its menus.");
}

pack::Theme theme_of(const Record& project, const Reporter& report) {
    const Record& settings = project.record(key::theme);
    const std::string& backdrop = settings.text(key::backdrop);
    pack::Theme theme{.backdrop = backdrop.empty() ? 0 : name_hash(backdrop),
                      .is_in_space = settings.flag(space_key) ? 1U : 0U};
    for (const ThemeColour& each : theme_colours) {
        if (const std::optional<Rgba> colour = colour_from_hex(settings.text(each.key))) {
            theme.*each.member = colour->with_alpha((theme.*each.member).a);
        } else {
            report.at(settings.position_of(each.key))
                .error("'{}' is not a colour; write one such as \"#20a0c8\", in quotes", settings.text(each.key));
        }
    }
    return theme;
}

} // namespace orrery
