#include "pipeline/assets/model/child_process.h"
#include "pipeline/project/loading/font.h"
#include "pipeline/project/loading/font_reader/reply.h"
#include "pipeline/project/programs.h"
#include "runtime/game/letters.h"

#include <cstring>
#include <set>

namespace orrery {
namespace {

/// For each of `game::accents`, the sign that stands alone. More fonts have those than have the combining ones.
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

art::FontPictures read_glyph_replies(ByteView output, int line_px) {
    art::FontPictures font{line_px};
    for (GlyphReply reply; output.size() >= sizeof reply;) {
        std::memcpy(&reply, output.data(), sizeof reply);
        const Size size{reply.width_px, reply.height_px};
        if (size.width < 0 || size.height < 0 || !fits(output, sizeof reply, size.area())) {
            break;
        }
        Image image(size);
        std::ranges::transform(
            output.subspan(sizeof reply, size.area()), image.cells.begin(),
            [](std::uint8_t cover) { return cover > 0 ? Rgba::hex(0xFFFFFF).with_alpha(cover) : Rgba{}; });
        font.capital_px = reply.capital_px;
        font.glyphs[reply.code] = {std::move(image), {reply.left_px, reply.top_px}, std::max(reply.advance_px, 0)};
        output = output.subspan(sizeof reply + size.area());
    }
    return font;
}

std::optional<art::FontPictures> draw_outline_font(const Bytes& file, const std::u32string& extra, int line_px,
                                                   const Reporter& report) {
    ChildRequest request{.arguments = {sibling_program(font_reader_name), std::to_string(line_px),
                                       std::to_string(std::lround(line_px * art::capital_share))},
                         .environment = helper_environment(),
                         .time = std::chrono::seconds(10),
                         .input = file};
    std::ranges::transform(outline_letters(extra), std::back_inserter(request.arguments),
                           [](std::uint32_t code) { return std::to_string(code); });
    const ChildResult child = run_child(request);
    if (child.end == ChildEnd::NotStarted) {
        report.error("cannot start {}: {}; install it beside orrery", font_reader_name,
                     child.start_error.message());
        return std::nullopt;
    }
    art::FontPictures font = read_glyph_replies(child.end == ChildEnd::Succeeded ? child.output : Bytes(), line_px);
    if (std::ranges::all_of(font.glyphs, [](const auto& glyph) { return glyph.second.image.cells.empty(); })) {
        report.error("the font is damaged, or has no outlines for Unicode letters; export it again as TTF or OTF");
        return std::nullopt;
    }
    for (std::size_t index = 0; index < lone_accents.size(); ++index) {
        if (const auto lone = font.glyphs.find(lone_accents[index]); lone != font.glyphs.end()) {
            font.glyphs.emplace(game::accents[index], lone->second);
        }
    }
    const auto lacked = std::ranges::find_if(extra, [&](char32_t code) { return !font.glyphs.contains(code); });
    if (lacked != extra.end()) {
        report.warning("the font has no U+{:04X}; take it out of 'letters', or choose another font",
                       static_cast<std::uint32_t>(*lacked));
    }
    return font;
}

} // namespace

FontDrawer outline_font(const Bytes& file, const std::u32string& extra, const Reporter& report) {
    return [=](int line_px) { return draw_outline_font(file, extra, line_px, report); };
}

} // namespace orrery
