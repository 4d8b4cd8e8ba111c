// orrery-font LINE_PX CAPITAL_PX CODE... <FILE: draws those letters of a TTF or OTF on standard output.

#include "pipeline/project/loading/font_reader/reply.h"

#include <stb_truetype.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>

namespace orrery {
namespace {

using FontFile = std::vector<unsigned char>;

FontFile read_standard_input() {
    std::ios::sync_with_stdio(false);
    return {std::istreambuf_iterator<char>(std::cin), {}};
}

/// Whether every table lies inside the file, as it does not in one that was cut short.
bool has_whole_tables(const FontFile& file, std::size_t start) {
    const auto number = [&](std::size_t offset, std::size_t bytes) {
        std::size_t value = 0;
        for (std::size_t index = offset; index < offset + bytes; ++index) {
            value = value << 8 | (index < file.size() ? file[index] : 0xFFU);
        }
        return value;
    };
    for (std::size_t table = 0; table < number(start + 4, 2); ++table) {
        const std::size_t entry = start + 12 + 16 * table;
        if (number(entry + 8, 4) + number(entry + 12, 4) > file.size()) {
            return false;
        }
    }
    return true;
}

int advance_of(const stbtt_fontinfo& font, int code) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, code, &advance, nullptr);
    return advance;
}

/// In the font's units.
float capital_height_of(const stbtt_fontinfo& font) {
    int top = 0;
    if (stbtt_FindGlyphIndex(&font, 'H') != 0) {
        stbtt_GetCodepointBox(&font, 'H', nullptr, nullptr, nullptr, &top);
    }
    return top > 0 ? static_cast<float>(top) : 0.7F / stbtt_ScaleForMappingEmToPixels(&font, 1);
}

bool write_glyphs(const stbtt_fontinfo& font, int line_px, int most_capital_px, const std::vector<int>& codes) {
    double sample_width = 1;
    for (const char32_t code : font_width_sample) {
        sample_width += advance_of(font, static_cast<int>(code));
    }
    const float capital = capital_height_of(font);
    const auto widest = static_cast<float>(widest_mean_advance * line_px * font_width_sample.size() / sample_width);
    const float scale_x = std::min(static_cast<float>(most_capital_px) / capital, widest);
    const float capital_px = std::ceil(capital * scale_x - 0.25F); // Whole, so that capitals have a sharp top.
    const float scale_y = capital_px / capital;
    for (const int code : codes) {
        if (stbtt_FindGlyphIndex(&font, code) == 0) {
            continue;
        }
        GlyphReply reply{static_cast<std::uint32_t>(code), static_cast<int>(capital_px),
                         static_cast<int>(std::lround(static_cast<float>(advance_of(font, code)) * scale_x))};
        int right = 0;
        int bottom = 0;
        stbtt_GetCodepointBitmapBox(&font, code, scale_x, scale_y, &reply.left_px, &reply.top_px, &right, &bottom);
        const auto is_near = [line_px](int px) { return px >= -4 * line_px && px <= 4 * line_px; };
        if (!std::ranges::all_of(std::vector{reply.left_px, reply.top_px, right, bottom, reply.advance_px},
                                 is_near) ||
            right < reply.left_px || bottom < reply.top_px) {
            return false;
        }
        reply.width_px = right - reply.left_px;
        reply.height_px = bottom - reply.top_px;
        std::vector<unsigned char> cover(static_cast<std::size_t>(reply.width_px * reply.height_px) + 1);
        stbtt_MakeCodepointBitmap(&font, cover.data(), reply.width_px, reply.height_px, reply.width_px, scale_x,
                                  scale_y, code);
        std::fwrite(&reply, sizeof reply, 1, stdout);
        std::fwrite(cover.data(), 1, cover.size() - 1, stdout);
    }
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    constexpr int first_code = 3;
    if (argc < first_code) {
        std::fputs("orrery runs this program to read a font; it has no other use\n", stderr);
        return 2;
    }
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    const auto to_number = [](const char* text) { return static_cast<int>(std::strtol(text, nullptr, 10)); };
    std::vector<int> codes(static_cast<std::size_t>(argc - first_code));
    std::transform(argv + first_code, argv + argc, codes.begin(), to_number);

    const orrery::FontFile file = orrery::read_standard_input();
    const int start = file.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(file.data(), 0);
    stbtt_fontinfo font{};
    const bool is_read = start >= 0 && orrery::has_whole_tables(file, static_cast<std::size_t>(start)) &&
                         stbtt_InitFont(&font, file.data(), start) != 0;
    return is_read && orrery::write_glyphs(font, to_number(argv[1]), to_number(argv[2]), codes) ? 0 : 1;
}
