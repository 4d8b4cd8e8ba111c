#include "pipeline/project/loading/font_sheets.h"

#include "formats/media/image_ops.h"
#include "pipeline/project/loading/font.h"
#include "runtime/game/glyphs.h"

namespace orrery {
namespace {

/// The player keeps edges sharp when it magnifies, so this serves for titles on a 4K screen.
constexpr int desktop_line_px = 144;
constexpr Size desktop_font_page{2'048, 4'096};
constexpr int desktop_letter_gap_px = 2; ///< Between margins, for the mipmaps.

constexpr Size console_font_page{256, 192};

struct SheetGlyph {
    std::string name;
    pack::SpriteFrame frame;
    Image image;
};

void add_strike(art::FontPictures font, game::Strike strike, std::vector<SheetGlyph>& glyphs) {
    const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
    const int accent_gap_px = std::max(1, font.capital_px / 10);
    for (auto& [code, glyph] : font.glyphs) {
        const Size size = glyph.image.size();
        glm::ivec2 twice_pivot = glm::ivec2(glyph.advance_px, -font.capital_px / 2 * 2) - 2 * glyph.corner;
        if (game::is_accent(code)) {
            const int below_px = code == game::comma_below ? -accent_gap_px : accent_gap_px / 2;
            twice_pivot =
                2 * glm::ivec2(size.width / 2, game::hangs_below(code) ? below_px : size.height + accent_gap_px);
        }
        const game::GlyphName name(code, strike);
        glyphs.push_back({std::string(name.view()),
                          {.key = name.key(),
                           .width = narrow(size.width),
                           .height = narrow(size.height),
                           .whole_width = narrow(glyph.advance_px),
                           .whole_height = narrow(font.line_px),
                           .twice_pivot_x = static_cast<std::int16_t>(twice_pivot.x),
                           .twice_pivot_y = static_cast<std::int16_t>(twice_pivot.y),
                           .span = narrow(font.line_px)},
                          std::move(glyph.image)});
    }
}

/// Packs in rows, tallest first: letters are so alike in height that a search would gain little.
FontSheets shelve_glyphs(std::vector<SheetGlyph> glyphs, Size page, int margin_px, int gap_px) {
    std::ranges::stable_sort(glyphs, std::greater(), [](const SheetGlyph& glyph) { return glyph.image.height; });
    std::vector<Rect> used(1);
    glm::ivec2 pen(0);
    for (SheetGlyph& glyph : glyphs) {
        const Size size = glyph.image.bounds().grown(margin_px).size();
        if (pen.x + size.width > page.width) {
            pen = {0, used.back().height + gap_px};
        }
        if (pen.y + size.height > page.height) {
            used.emplace_back();
            pen = {0, 0};
        }
        glyph.frame.page = static_cast<std::uint16_t>(used.size() - 1);
        glyph.frame.x = static_cast<std::uint16_t>(pen.x + margin_px);
        glyph.frame.y = static_cast<std::uint16_t>(pen.y + margin_px);
        used.back() = used.back().united({pen.x, pen.y, size.width, size.height});
        pen.x += size.width + gap_px;
    }
    FontSheets sheets;
    std::ranges::transform(used, std::back_inserter(sheets.pages), [](Rect area) { return Image(area.size()); });
    for (const auto& [name, frame, image] : glyphs) {
        if (!image.cells.empty()) {
            paste(sheets.pages[frame.page], image, frame.x, frame.y);
        }
        sheets.frames[name] = frame;
    }
    return sheets;
}

/// The console has no alpha, so partial coverage becomes a dimmer colour. To save room, the game adds accents as it
/// draws.
art::FontPictures fit_for_console(art::FontPictures font, std::u32string_view kept_whole) {
    constexpr int least_cover = 56;
    std::erase_if(font.glyphs, [&](const auto& glyph) {
        const game::Letter parts = game::decomposed(glyph.first);
        return parts.accent != 0 && font.glyphs.contains(parts.code) &&
               kept_whole.find(glyph.first) == std::u32string_view::npos;
    });
    for (auto& [code, glyph] : font.glyphs) {
        for (Rgba& pixel : glyph.image.cells) {
            const int light = std::min(255, pixel.a * 5 / 4);
            const auto dim = [light](int channel) { return static_cast<std::uint8_t>(channel * light / 255); };
            pixel = pixel.a < least_cover ? Rgba{} : Rgba{dim(pixel.r), dim(pixel.g), dim(pixel.b), 255};
        }
        trim_glyph(glyph);
    }
    return font;
}

} // namespace

std::optional<FontSheets> desktop_font(StepInputs& inputs, Diagnostics& problems) {
    const std::optional<FontDrawer> draw = load_font(inputs, problems);
    std::optional<art::FontPictures> font = draw ? (*draw)(desktop_line_px) : std::nullopt;
    if (!font) {
        return std::nullopt;
    }
    std::vector<SheetGlyph> glyphs;
    add_strike(std::move(*font), game::Strike::Large, glyphs);
    return shelve_glyphs(std::move(glyphs), desktop_font_page, game::letter_margin_px, desktop_letter_gap_px);
}

std::optional<FontSheets> console_font(StepInputs& inputs, bool is_external_engine, Diagnostics& problems) {
    const std::u32string kept_whole =
        is_external_engine ? letters_listed(inputs.settings({key::font}).record(key::font).text(key::letters))
                           : U"";
    const std::optional<FontDrawer> draw = load_font(inputs, problems);
    std::vector<SheetGlyph> glyphs;
    std::optional<FontSheets> sheets;
    // Each strike is added if there is room, in the first of its sizes that fits.
    for (std::optional<game::Strike> last_added; const auto& [strike, line_px] : {std::pair(game::Strike::Small, 8),
                                                                                  {game::Strike::Medium, 12},
                                                                                  {game::Strike::Large, 24},
                                                                                  {game::Strike::Large, 18}}) {
        if (strike == last_added) {
            continue;
        }
        std::optional<art::FontPictures> font = draw ? (*draw)(line_px) : std::nullopt;
        if (!font) {
            return std::nullopt;
        }
        std::vector<SheetGlyph> more = glyphs;
        add_strike(fit_for_console(std::move(*font), kept_whole), strike, more);
        FontSheets trial = shelve_glyphs(more, console_font_page, 0, 1);
        if (trial.pages.size() == 1 && trial.pages.front().width <= console_font_page.width) {
            glyphs = std::move(more);
            sheets = std::move(trial);
            last_added = strike;
        }
    }
    if (!sheets) {
        project_reporter(problems)
            .at(inputs.settings({key::font}).position_of(key::font))
            .error("the font's letters do not fit in the 24 KiB of VRAM that they have; list fewer in 'letters', "
                   "or have fewer translations");
    }
    return sheets;
}

} // namespace orrery
