#include "pipeline/project/loading/font_face.h"

#include "pipeline/project/loading/font.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace orrery {
namespace {

/// FreeType's outlines are in 64ths of a pixel.
constexpr int outline_units_per_px = 64;

/// Pixels for each of a font's own units.
struct FaceScale {
    double x = 0;
    double y = 0;
};

/// FreeType opens a font that is cut short, and gives the letters that are lost as blanks with no error.
bool has_whole_tables(ByteView file) {
    constexpr std::size_t header_bytes = 12;
    constexpr std::size_t entry_bytes = 16; // A tag, a checksum, an offset and a length.
    const bool is_collection = as_text(file).starts_with("ttcf") && fits(file, header_bytes, 4);
    const std::size_t start = is_collection ? read_big_endian_u32(file, header_bytes) : 0;
    if (!fits(file, start, header_bytes)) {
        return false;
    }
    const std::size_t tables = read_big_endian_u32(file, start + 4) >> 16;
    for (std::size_t table = 0; table < tables; ++table) {
        const std::size_t entry = start + header_bytes + table * entry_bytes;
        if (!fits(file, entry, entry_bytes) ||
            !fits(file, read_big_endian_u32(file, entry + 8), read_big_endian_u32(file, entry + 12))) {
            return false;
        }
    }
    return true;
}

/// Leaves a letter in `face->glyph`, in the font's own units. A letter that the font lacks gives its box.
bool load_outline(FT_Face face, char32_t code) {
    return FT_Load_Char(face, code, FT_LOAD_NO_SCALE) == 0 && face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

/// The height is in the font's units.
double capital_height_of(FT_Face face) {
    constexpr double usual_share_of_em = 0.7;
    const bool has_h = FT_Get_Char_Index(face, 'H') != 0 && load_outline(face, 'H');
    const FT_Pos top = has_h ? face->glyph->metrics.horiBearingY : 0;
    return top > 0 ? static_cast<double>(top) : usual_share_of_em * face->units_per_EM;
}

/// The largest scale across at which text is not too wide for the game's screens.
double widest_scale_of(FT_Face face, int line_px) {
    FT_Pos sample_width = 1;
    for (const char32_t code : font_width_sample) {
        sample_width += load_outline(face, code) ? face->glyph->metrics.horiAdvance : 0;
    }
    return widest_mean_advance * line_px * font_width_sample.size() / static_cast<double>(sample_width);
}

/// Draws the loaded letter. Nothing if any of it is more than `reach_px` from its origin.
std::optional<art::GlyphPicture> draw_outline(FT_GlyphSlot glyph, FaceScale scale, int reach_px) {
    FT_Outline& outline = glyph->outline;
    for (FT_Vector& point : std::span(outline.points, static_cast<std::size_t>(outline.n_points))) {
        point = {std::lround(static_cast<double>(point.x) * scale.x * outline_units_per_px),
                 std::lround(static_cast<double>(point.y) * scale.y * outline_units_per_px)};
    }
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    const long advance_px = std::lround(static_cast<double>(glyph->metrics.horiAdvance) * scale.x);
    const auto is_near = [reach_px](FT_Pos units) { return std::abs(units) <= reach_px * outline_units_per_px; };
    if (!std::ranges::all_of(std::array{box.xMin, box.yMin, box.xMax, box.yMax}, is_near) ||
        std::abs(advance_px) > reach_px || FT_Render_Glyph(glyph, FT_RENDER_MODE_NORMAL) != 0) {
        return std::nullopt;
    }
    const FT_Bitmap& bitmap = glyph->bitmap;
    Image image(outline.n_points > 0 ? Size{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}
                                     : Size{});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t cover = bitmap.buffer[y * bitmap.pitch + x];
            image.at(x, y) = cover > 0 ? Rgba::hex(0xFFFFFF).with_alpha(cover) : Rgba{};
        }
    }
    return art::GlyphPicture{
        std::move(image), {glyph->bitmap_left, -glyph->bitmap_top}, std::max(static_cast<int>(advance_px), 0)};
}

std::optional<art::FontPictures> draw_letters(FT_Face face, const std::set<char32_t>& letters, int line_px) {
    constexpr int reach_lines = 4;
    const double capital = capital_height_of(face);
    const double scale_x =
        std::min(std::round(line_px * art::capital_share) / capital, widest_scale_of(face, line_px));
    art::FontPictures font{line_px};
    font.capital_px = static_cast<int>(std::ceil(capital * scale_x - 0.25)); // Whole, to give capitals a sharp top.
    for (const char32_t code : letters) {
        if (FT_Get_Char_Index(face, code) == 0) {
            continue;
        }
        std::optional<art::GlyphPicture> picture =
            load_outline(face, code)
                ? draw_outline(face->glyph, {scale_x, font.capital_px / capital}, reach_lines * line_px)
                : std::nullopt;
        if (!picture) {
            return std::nullopt;
        }
        font.glyphs[code] = std::move(*picture);
    }
    return font;
}

} // namespace

std::optional<art::FontPictures> draw_font_face(ByteView file, const std::set<char32_t>& letters, int line_px) {
    // A library serves one thread, and frees its faces with itself.
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library, FT_Done_FreeType);
    FT_Face face = nullptr;
    const bool is_open = FT_New_Memory_Face(library, file.data(), std::ssize(file), 0, &face) == 0 &&
                         FT_IS_SCALABLE(face) && FT_Select_Charmap(face, FT_ENCODING_UNICODE) == 0 &&
                         has_whole_tables(file);
    return is_open ? draw_letters(face, letters, line_px) : std::nullopt;
}

} // namespace orrery
