#include "formats/media/image_ops.h"
#include "pipeline/project/loading/font.h"

#include <numeric>

namespace orrery {
namespace {

constexpr int most_font_cell_px = 256;

int brightness_of(Rgba pixel) {
    return std::max({pixel.r, pixel.g, pixel.b});
}

/// A picture with no transparency has its commonest colour as the background. An all-grey one is read as alpha.
void clear_font_background(Image& picture) {
    if (std::ranges::any_of(picture.cells, [](Rgba pixel) { return pixel.a < 255; })) {
        return;
    }
    std::map<std::uint32_t, int> counts;
    for (const Rgba pixel : picture.cells) {
        ++counts[std::bit_cast<std::uint32_t>(pixel)];
    }
    const auto paper = std::bit_cast<Rgba>(
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first);
    const bool is_grey =
        std::ranges::all_of(picture.cells, [](Rgba pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; });
    for (Rgba& pixel : picture.cells) {
        if (pixel == paper) {
            pixel = {};
        } else if (is_grey) {
            pixel = Rgba::hex(0xFFFFFF).with_alpha(255 * std::abs(pixel.r - paper.r) /
                                                   std::max<int>(paper.r, 255 - paper.r));
        }
    }
}

/// The game tints letters by multiplying, which would leave black ones black.
void whiten_dark_ink(Image& picture) {
    if (std::ranges::all_of(picture.cells, [](Rgba pixel) { return pixel.a == 0 || brightness_of(pixel) < 64; })) {
        for (Rgba& pixel : picture.cells) {
            pixel = Rgba::hex(0xFFFFFF).with_alpha(pixel.a);
        }
    }
}

/// Takes the baseline and the height of capitals from an H, or else from the first letter that has ink.
bool find_font_baseline(art::FontPictures& font) {
    const auto has_ink = [](const auto& glyph) { return !glyph.second.image.cells.empty(); };
    auto model = font.glyphs.find('H');
    for (const char32_t from : {U'A', U'0', U' '}) {
        if (model == font.glyphs.end() || !has_ink(*model)) {
            model = std::find_if(font.glyphs.lower_bound(from), font.glyphs.end(), has_ink);
        }
    }
    if (model == font.glyphs.end()) {
        return false;
    }
    font.capital_px = model->second.image.height;
    const int baseline = model->second.corner.y + font.capital_px;
    for (auto& [code, glyph] : font.glyphs) {
        glyph.corner.y -= baseline;
    }
    return true;
}

void space_bitmap_font(art::FontPictures& font, int cell_width, bool is_fixed) {
    const int gap = std::max(1, font.capital_px / 7);
    font.glyphs[' '] = {.advance_px = is_fixed ? cell_width : std::max(2, font.capital_px / 2)};
    std::erase_if(font.glyphs,
                  [](const auto& glyph) { return glyph.first != ' ' && glyph.second.image.cells.empty(); });
    for (auto& [code, glyph] : font.glyphs) {
        if (!is_fixed && code != ' ') {
            glyph.corner.x = gap / 2;
            glyph.advance_px = glyph.image.width + gap;
        }
    }
    double sample_px = 0;
    for (const char32_t code : font_width_sample) {
        sample_px += font.glyphs.contains(code) ? font.glyphs[code].advance_px : cell_width;
    }
    font.line_px = static_cast<int>(std::ceil(std::max(
        font.capital_px / art::capital_share, sample_px / font_width_sample.size() / widest_mean_advance)));
}

/// Each new pixel is the mean of the old ones under it, by area.
art::GlyphPicture rescaled_glyph(const art::GlyphPicture& glyph, double scale) {
    const glm::dvec2 start = glm::dvec2(glyph.corner) * scale;
    const glm::dvec2 corner = glm::floor(start);
    const glm::ivec2 size(glm::ceil(start + glm::dvec2(glyph.image.width, glyph.image.height) * scale) - corner);
    art::GlyphPicture scaled{Image({size.x, size.y}), corner,
                             static_cast<int>(std::lround(glyph.advance_px * scale))};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec2 low = glm::max((corner + glm::dvec2(x, y) - start) / scale, 0.0);
            const glm::dvec2 high = glm::min((corner + glm::dvec2(x + 1, y + 1) - start) / scale,
                                             glm::dvec2(glyph.image.width, glyph.image.height));
            glm::dvec4 sum(0);
            for (auto row = static_cast<int>(low.y); row < high.y; ++row) {
                for (auto column = static_cast<int>(low.x); column < high.x; ++column) {
                    const glm::dvec2 place(column, row);
                    const glm::dvec2 part = (glm::min(high, place + 1.0) - glm::max(low, place)) * scale;
                    const Rgba pixel = glyph.image.at(column, row);
                    sum += glm::dvec4(pixel.r, pixel.g, pixel.b, 1) * (part.x * part.y * pixel.a);
                }
            }
            if (sum.a >= 1) {
                scaled.image.at(x, y) = art::to_rgba(glm::dvec4(glm::dvec3(sum) / sum.a, sum.a) / 255.0);
            }
        }
    }
    return scaled;
}

/// A bitmap font grows only by whole factors, so that its pixels stay square.
art::FontPictures rescaled_font(const art::FontPictures& font, int line_px) {
    const double wanted = static_cast<double>(line_px) / font.line_px;
    const double scale = wanted >= 1 ? std::floor(wanted) : std::ceil(font.capital_px * wanted) / font.capital_px;
    art::FontPictures scaled{static_cast<int>(std::lround(font.line_px * scale)),
                             static_cast<int>(std::lround(font.capital_px * scale))};
    for (const auto& [code, glyph] : font.glyphs) {
        scaled.glyphs[code] = rescaled_glyph(glyph, scale);
    }
    return scaled;
}

} // namespace

std::optional<FontDrawer> bitmap_font(Image picture, std::u32string letters, const Record& settings,
                                      const Reporter& report) {
    const Size grid{static_cast<int>(settings.pair(key::grid).x), static_cast<int>(settings.pair(key::grid).y)};
    if (grid.width < 1 || grid.height < 1 || picture.width % grid.width != 0 || picture.height % grid.height != 0) {
        report.error("a picture of {} x {} px does not divide into {} x {} cells; set the font's 'grid' in {}",
                     picture.width, picture.height, grid.width, grid.height, project_file_name);
        return std::nullopt;
    }
    const Size cell{picture.width / grid.width, picture.height / grid.height};
    if (std::max(cell.width, cell.height) > most_font_cell_px) {
        report.error(
            "the font's cells are {} x {} px, and the limit is {} a side; check its 'grid', or scale it down",
            cell.width, cell.height, most_font_cell_px);
        return std::nullopt;
    }
    if (letters.size() > grid.area()) {
        report.error("the font lists {} letters for {} cells; correct its 'letters' or its 'grid' in {}",
                     letters.size(), grid.area(), project_file_name);
        return std::nullopt;
    }
    if (letters.empty()) {
        letters.resize(std::min<std::size_t>(grid.area(), '~' - ' ' + 1));
        std::iota(letters.begin(), letters.end(), U' ');
    }
    clear_font_background(picture);
    whiten_dark_ink(picture);
    art::FontPictures font;
    for (int index = 0; const char32_t code : letters) {
        const Rect area{index % grid.width * cell.width, index / grid.width * cell.height, cell.width, cell.height};
        trim_glyph(
            font.glyphs.emplace(code, art::GlyphPicture{cropped(picture, area), {}, cell.width}).first->second);
        ++index;
    }
    if (!find_font_baseline(font)) {
        report.error("the font's cells are all blank; draw its letters on a transparent or plain background");
        return std::nullopt;
    }
    space_bitmap_font(font, cell.width, settings.flag(key::fixed_width));
    complete_font(font); // Before scaling, so that added glyphs have the same pixel size.
    return [font = std::move(font)](int line_px) { return rescaled_font(font, line_px); };
}

} // namespace orrery
