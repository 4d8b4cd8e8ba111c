#include "formats/media/image_ops.h"
#include "pipeline/project/loading/font.h"
#include "runtime/game/letters.h"

namespace orrery {
namespace {

/// The accents' pixels, in the order of `game::accents`, with rows separated by `/`.
constexpr std::array<std::string_view, game::accents.size()> pixel_accents{
    "#../.##", "..#/##.",     ".#./#.#",   ".##.#/#.##.", "###",   "#..#/.##.", "#",
    "#.#",     "###/#.#/###", ".#.#/#.#.", "#.#/.#.",     ".#/#.", "..#/##.",   "#./##"};
constexpr std::string_view pixel_box = "####/#..#/#..#/#..#/#..#/#..#/####";

/// Each is a letter, and then those that may be joined to make it.
constexpr std::array<std::u32string_view, 9> joined_letters{U"…...", U"ÆAE", U"æae", U"ŒOE", U"œoe",
                                                            U"ßss",  U"ĲIJ", U"ĳij", U"—--"};

/// The glyph stands on the baseline.
art::GlyphPicture glyph_from_pattern(std::string_view pattern, int dot_px) {
    const auto columns = static_cast<int>(std::min(pattern.find('/'), pattern.size()));
    const int rows = static_cast<int>(pattern.size() + 1) / (columns + 1);
    Image image({columns * dot_px, rows * dot_px});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int place = y / dot_px * (columns + 1) + x / dot_px;
            image.at(x, y) = pattern[static_cast<std::size_t>(place)] == '#' ? Rgba::hex(0xFFFFFF) : Rgba{};
        }
    }
    return {std::move(image), {dot_px / 2, -rows * dot_px}, (columns + 1) * dot_px};
}

Rect ink_of(const art::GlyphPicture& glyph, int pen_px) {
    return {pen_px + glyph.corner.x, glyph.corner.y, glyph.image.width, glyph.image.height};
}

art::GlyphPicture glyphs_joined(const art::GlyphPicture& left, const art::GlyphPicture& right) {
    const Rect whole = ink_of(left, 0).united(ink_of(right, left.advance_px));
    Image image(whole.size());
    for (const auto& [glyph, pen_px] : {std::pair(&left, 0), {&right, left.advance_px}}) {
        if (const Rect ink = ink_of(*glyph, pen_px); !ink.is_empty()) {
            paste(image, glyph->image, ink.x - whole.x, ink.y - whole.y);
        }
    }
    return {std::move(image), {whole.x, whole.y}, left.advance_px + right.advance_px};
}

void add_joined_letters(art::FontPictures& font) {
    for (const std::u32string_view recipe : joined_letters) {
        art::GlyphPicture joined;
        bool is_whole = !font.glyphs.contains(recipe.front());
        for (const char32_t code : recipe.substr(1)) {
            const auto part = font.glyphs.find(font.glyphs.contains(code) ? code : game::other_case(code));
            is_whole = is_whole && part != font.glyphs.end();
            if (is_whole) {
                joined = glyphs_joined(joined, part->second);
            }
        }
        if (is_whole) {
            font.glyphs[recipe.front()] = std::move(joined);
        }
    }
}

/// An i, less all that is above its first blank row.
void add_dotless_i(art::FontPictures& font) {
    if (font.glyphs.contains(game::dotless_i) || !font.glyphs.contains('i')) {
        return;
    }
    art::GlyphPicture glyph = font.glyphs['i'];
    for (int y = 0; y < glyph.image.height / 2; ++y) {
        Rgba* const row = &glyph.image.at(0, y);
        if (std::all_of(row, row + glyph.image.width, [](Rgba pixel) { return pixel.a == 0; })) {
            std::fill(glyph.image.cells.data(), row, Rgba{});
            trim_glyph(glyph);
            font.glyphs[game::dotless_i] = std::move(glyph);
            return;
        }
    }
}

/// Orrery's own game adds accents as it draws, but another engine needs each letter whole.
void add_accented_letter(art::FontPictures& font, char32_t code) {
    const game::Letter parts = game::decomposed(code);
    const bool is_below = game::hangs_below(parts.accent);
    const char32_t base = parts.code == 'i' && !is_below ? game::dotless_i : parts.code;
    if (font.glyphs.contains(code) || !font.glyphs.contains(base) || !font.glyphs.contains(parts.accent)) {
        return;
    }
    const art::GlyphPicture& letter = font.glyphs.at(base);
    art::GlyphPicture accent{font.glyphs.at(parts.accent).image};
    const int gap_px = std::max(1, font.capital_px / 10);
    accent.corner =
        letter.corner + glm::ivec2((letter.image.width - accent.image.width + 1) / 2 - letter.advance_px,
                                   is_below ? letter.image.height : -gap_px - accent.image.height);
    font.glyphs[code] = glyphs_joined(letter, accent);
}

/// Gives all digits one width, so that a number does not jitter as it counts.
void even_out_digits(art::FontPictures& font) {
    const auto first = font.glyphs.lower_bound('0');
    const auto end = font.glyphs.upper_bound('9');
    int widest_px = 0;
    for (auto digit = first; digit != end; ++digit) {
        widest_px = std::max(widest_px, digit->second.advance_px);
    }
    for (auto digit = first; digit != end; ++digit) {
        digit->second.corner.x += (widest_px - digit->second.advance_px) / 2;
        digit->second.advance_px = widest_px;
    }
}

} // namespace

void trim_glyph(art::GlyphPicture& glyph) {
    if (std::ranges::all_of(glyph.image.cells, [](Rgba pixel) { return pixel.a == 0; })) {
        glyph = {.advance_px = glyph.advance_px};
        return;
    }
    const Rect ink = visible_bounds(glyph.image);
    glyph.image = cropped(glyph.image, ink);
    glyph.corner += glm::ivec2(ink.x, ink.y);
}

void complete_font(art::FontPictures& font, std::u32string_view listed) {
    for (auto& [code, glyph] : font.glyphs) {
        trim_glyph(glyph);
    }
    const int dot_px = std::max(1, (font.capital_px + 2) / 8);
    font.glyphs.emplace(' ', art::GlyphPicture{.advance_px = font.capital_px / 2});
    font.glyphs.emplace(game::unknown_letter, glyph_from_pattern(pixel_box, dot_px));
    for (std::size_t index = 0; index < game::accents.size(); ++index) {
        font.glyphs.emplace(game::accents[index], glyph_from_pattern(pixel_accents[index], dot_px));
    }
    add_dotless_i(font);
    add_joined_letters(font);
    even_out_digits(font);
    for (const char32_t code : listed) {
        add_accented_letter(font, code);
    }
}

} // namespace orrery
