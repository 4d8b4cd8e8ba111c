#include "pipeline/art/font.h"

#include "runtime/game/builtin_sprites.h"

namespace orrery::art {
namespace {

constexpr float capital_height = 6;
constexpr float letter_advance = 6.2F;

/// A glyph is strokes separated by spaces, and a stroke is points, each an x from 0 to 4 and a y from 0 (the top
/// of a capital) to 6. `/` and `.` are the rows above 0, and 7 and 8 those below the line.
constexpr std::array<std::string_view, std::size_t{builtin::font_columns} * builtin::font_rows> glyph_strokes{
    "",                                 // space
    "2024 26",                          // !
    "1012 3032",                        // "
    "1115 3135 0242 0444",              // #
    "4111021333443505 2026",            // $
    "0640 01 45",                       // %
    "461211203132040516364404",         // &
    "2022",                             // '
    "30212536",                         // (
    "10212516",                         // )
    "2125 0244 0442",                   // *
    "2125 0343",                        // +
    "2617",                             // ,
    "1333",                             // -
    "26",                               // .
    "0640",                             // /
    "103041453616050110 3214",          // 0
    "112026 1636",                      // 1
    "0110304142050646",                 // 2
    "01103041423323 334445361605",      // 3
    "36300444",                         // 4
    "40000232434536160505",             // 5
    "301001051636454433 3303",          // 6
    "00404116",                         // 7
    "13020110304142331304051636454433", // 8
    "163645413010010213 1343",          // 9
    "22 25",                            // :
    "22 2516",                          // ;
    "311335",                           // <
    "0242 0444",                        // =
    "113315",                           // >
    "01103041422324 26",                // ?
    "34322213244441301001051646",       // @
    "060110304146 0444",                // A
    "00304142334445360600 0333",        // B
    "4130100105163645",                 // C
    "00304145360600",                   // D
    "40000646 0333",                    // E
    "400006 0333",                      // F
    "41301001051636454323",             // G
    "0006 4046 0343",                   // H
    "1030 2026 1636",                   // I
    "204045361605",                     // J
    "0006 401346 0313",                 // K
    "000646",                           // L
    "0600234046",                       // M
    "06004640",                         // N
    "103041453616050110",               // O
    "06003041423303",                   // P
    "103041453616050110 2447",          // Q
    "06003041423303 2346",              // R
    "413010010213334445361605",         // S
    "0040 2026",                        // T
    "000516364540",                     // U
    "002640",                           // V
    "0006234640",                       // W
    "0046 0640",                        // X
    "002340 2326",                      // Y
    "00400646",                         // Z
    "30101636",                         // [
    "0046",                             // backslash
    "10303616",                         // ]
    "122032",                           // ^
    "0747",                             // _
    "0040460600",                       // unknown
    "1.3/",                             // grave
    "1/3.",                             // acute
    "1/2.3/",                           // circumflex
    "0/1.3/4.",                         // tilde
    "1/ 3/",                            // diaeresis
    "2.",                               // ring
    "262718",                           // cedilla
};

void draw_glyph(Canvas canvas, std::string_view strokes, Colour colour) {
    Path path;
    for (std::size_t index = 0; index < strokes.size(); index += 2) {
        const auto y = static_cast<float>(strokes[index + 1] - '0');
        path.emplace_back(strokes[index] - '0', y < 0 ? y * 0.7F - 0.8F : y);
        if (index + 2 == strokes.size() || strokes[index + 2] == ' ') {
            canvas.stroke(path, path.size() == 1 ? 1.3F : 0.95F, colour);
            path.clear();
            ++index;
        }
    }
}

} // namespace

Image draw_font() {
    constexpr Size cell{32, 48};
    constexpr float unit_px = 4;
    Image image({cell.width * builtin::font_columns, cell.height * builtin::font_rows});
    for (std::size_t glyph = 0; glyph < glyph_strokes.size(); ++glyph) {
        const glm::vec2 corner = glm::vec2(glyph % builtin::font_columns, glyph / builtin::font_columns) *
                                 glm::vec2(cell.width, cell.height);
        draw_glyph(Canvas(image, corner + glm::vec2(8, 12), unit_px), glyph_strokes[glyph], rgb(0xFFFFFF));
    }
    return image;
}

void draw_label(Image& image, std::string_view text, glm::vec2 top_left_px, float height_px, Colour colour) {
    const float unit_px = height_px / capital_height;
    for (const char letter : text) {
        const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
        const auto glyph = std::min<std::size_t>(static_cast<std::size_t>(capital - builtin::font_first_letter),
                                                 builtin::font_unknown_glyph);
        draw_glyph(Canvas(image, top_left_px, unit_px), glyph_strokes[glyph], colour);
        top_left_px.x += letter_advance * unit_px;
    }
}

float label_width_px(std::string_view text, float height_px) {
    return static_cast<float>(text.size()) * letter_advance * height_px / capital_height;
}

} // namespace orrery::art
