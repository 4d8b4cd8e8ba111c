#include "pipeline/project/loading/font.h"
#include "pipeline/project/loading/font_face.h"
#include "runtime/game/letters.h"

#include <set>

namespace orrery {
namespace {

/// The spacing form of each of `game::accents`, which more fonts have than the combining form.
constexpr std::u32string_view lone_accents = U"`´ˆ˜¯˘˙¨˚˝ˇ,¸˛";

std::set<char32_t> outline_letters(const std::u32string& extra) {
    std::set<char32_t> letters(extra.begin(), extra.end());
    for (const std::u32string_view range : {U" ~", U"¡ſ", U"Șț"}) {
        for (char32_t code = range[0]; code <= range[1]; ++code) {
            letters.insert(code);
        }
    }
    for (const std::u32string_view more : {lone_accents, {U"–—‘’‚“”„•…€←↑→↓"}}) {
        letters.insert(more.begin(), more.end());
    }
    letters.insert(game::accents.begin(), game::accents.end());
    return letters;
}

std::optional<art::FontPictures> draw_outline_font(const Bytes& file, const std::u32string& listed,
                                                   const std::u32string& translated, int line_px,
                                                   const Reporter& report) {
    art::FontPictures font =
        draw_font_face(file, outline_letters(listed + translated), line_px).value_or(art::FontPictures{});
    if (std::ranges::all_of(font.glyphs, [](const auto& glyph) { return glyph.second.image.cells.empty(); })) {
        report.error("the font is damaged, or has no outlines for Unicode letters; export it again as TTF or OTF");
        return std::nullopt;
    }
    for (std::size_t index = 0; index < lone_accents.size(); ++index) {
        if (const auto lone = font.glyphs.find(lone_accents[index]); lone != font.glyphs.end()) {
            font.glyphs.emplace(game::accents[index], lone->second);
        }
    }
    const auto lacked = std::ranges::find_if(listed, [&](char32_t code) { return !font.glyphs.contains(code); });
    if (lacked != listed.end()) {
        report.warning("the font has no U+{:04X}; take it out of 'letters', or choose another font",
                       static_cast<std::uint32_t>(*lacked));
    }
    return font;
}

} // namespace

FontDrawer outline_font(const Bytes& file, const std::u32string& listed, const std::u32string& translated,
                        const Reporter& report) {
    return [=](int line_px) { return draw_outline_font(file, listed, translated, line_px, report); };
}

} // namespace orrery
