#include "pipeline/assets/art/font.h"

#include "pipeline/assets/art/font_strokes.h"

namespace orrery::art {
namespace {

// These measures are in the units of `stroke_glyphs`.
constexpr float stroke_line_height = 23;
constexpr float stroke_capital_height = 12;
constexpr float stroke_baseline = 3;
constexpr float stroke_room_above = 15; ///< The height of a glyph's picture above the baseline.
constexpr float stroke_room_below = 5;
constexpr float stroke_weight = 1.65F;
constexpr float stroke_gap = 2.05F; ///< Between one letter's ink and the next one's.
constexpr float stroke_space = 6.5F;
constexpr float stroke_corner_radius = 3.6F;
constexpr float stroke_dot_weight = 1.3F; ///< Times the weight of a line.

struct StrokePoint {
    glm::vec2 at; ///< y is down from the baseline.
    bool is_rounded = false;
};

using Stroke = std::vector<StrokePoint>;

struct Skeleton {
    std::vector<Stroke> strokes;
    float width = 0;
};

Skeleton parse_skeleton(std::string_view text) {
    const auto digit = [](char sign) { return static_cast<float>(sign <= '9' ? sign - '0' : sign - 'A' + 10); };
    Skeleton skeleton{.strokes = {Stroke()}};
    for (std::size_t index = 0; index < text.size(); index += 3) {
        const bool is_rounded = text[index] == '~';
        index += is_rounded ? 1 : 0;
        skeleton.strokes.back().push_back(
            {{digit(text[index]), stroke_baseline - digit(text[index + 1])}, is_rounded});
        skeleton.width = std::max(skeleton.width, digit(text[index]));
        if (index + 2 < text.size() && text[index + 2] == '|') {
            skeleton.strokes.emplace_back();
        }
    }
    return skeleton;
}

/// Each rounded corner becomes a parabola. Two corners on one edge share its length.
Path rounded_path(const Stroke& stroke, float radius) {
    constexpr int pieces = 8;
    Path path;
    for (std::size_t index = 0; index < stroke.size(); ++index) {
        const glm::vec2 corner = stroke[index].at;
        if (!stroke[index].is_rounded) {
            path.push_back(corner);
            continue;
        }
        const auto towards = [&](const StrokePoint& other) {
            const float share = radius / std::max(glm::distance(corner, other.at), 0.01F);
            return glm::mix(corner, other.at, std::min(share, other.is_rounded ? 0.5F : 1.0F));
        };
        const glm::vec2 from = towards(stroke[index - 1]);
        const glm::vec2 to = towards(stroke[index + 1]);
        for (int piece = 0; piece <= pieces; ++piece) {
            const float share = static_cast<float>(piece) / pieces;
            path.push_back(glm::mix(glm::mix(from, corner, share), glm::mix(corner, to, share), share));
        }
    }
    return path;
}

/// Keeps the larger of the old and the new cover, so that joints do not darken.
void ink_segment(Image& image, glm::vec2 from, glm::vec2 to, float weight_px) {
    const float reach = weight_px / 2 + 0.5F;
    const glm::ivec2 first = glm::max(glm::ivec2(glm::min(from, to) - reach), 0);
    const glm::ivec2 end = glm::min(glm::ivec2(glm::max(from, to) + reach) + 1, {image.width, image.height});
    const glm::vec2 along = to - from;
    const glm::vec2 per_px = along / std::max(glm::dot(along, along), 1e-6F);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5F - from;
            const float cover =
                reach - glm::length(offset - along * glm::clamp(glm::dot(offset, per_px), 0.0F, 1.0F));
            if (const int alpha = static_cast<int>(std::min(cover, 1.0F) * 255); alpha > image.at(x, y).a) {
                image.at(x, y) = Rgba::hex(0xFFFFFF).with_alpha(alpha);
            }
        }
    }
}

/// The font's measures at one size.
struct StrokePen {
    float unit_px = 1;
    bool is_fitted = false; ///< Every point is moved to the pixel grid.
    float weight_px = 1;
    float gap_px = 1;

    explicit StrokePen(int line_px)
        : unit_px(static_cast<float>(line_px) / stroke_line_height),
          is_fitted(unit_px < 2),
          weight_px(is_fitted ? std::max(1.0F, std::round(stroke_weight * unit_px)) : stroke_weight * unit_px),
          gap_px(std::max(1.0F, std::round(stroke_gap * unit_px))) {}

    bool is_tiny() const { return height_px(stroke_capital_height) < 5; }

    /// A fitted letter is an even number of pixels wide, so that it has a middle.
    float width_px(float width) const { return is_fitted ? 2 * std::round(width * unit_px / 2) : width * unit_px; }

    float height_px(float height) const {
        const float capital_px = std::round(stroke_capital_height * unit_px);
        return is_fitted ? std::floor(height * capital_px / stroke_capital_height + 0.5F) : height * unit_px;
    }

    glm::vec2 place_px(glm::vec2 at, float width) const {
        const float x = at.x * width_px(width) / std::max(width, 1.0F);
        return {is_fitted ? std::round(x) : x, height_px(at.y)};
    }
};

/// With capitals five pixels high, the hooks of an S would close it, and the dot of an i would touch its stem.
void open_up(Stroke& stroke, float unit_px) {
    constexpr float longest_hook = 2;
    if (stroke.size() == 1 && stroke[0].at.y == -stroke_capital_height) {
        stroke[0].at.y -= 1 / unit_px;
    }
    for (int end = 0; end < 2; ++end) {
        if (stroke.size() > 3 && stroke[1].is_rounded && stroke.front().at != stroke.back().at &&
            glm::distance(stroke[0].at, stroke[1].at) <= longest_hook) {
            stroke[0].at = stroke[1].at;
        }
        std::ranges::reverse(stroke);
    }
}

GlyphPicture draw_skeleton(Skeleton skeleton, const StrokePen& pen) {
    const float width_px = pen.width_px(skeleton.width);
    const glm::ivec2 border(pen.weight_px + 1, pen.weight_px + stroke_room_above * pen.unit_px);
    GlyphPicture glyph{.image = Image({static_cast<int>(width_px) + 3 * border.x,
                                       border.y + static_cast<int>(stroke_room_below * pen.unit_px) + 2}),
                       .corner = glm::ivec2(static_cast<int>(pen.gap_px / 2), 0) - border,
                       .advance_px = static_cast<int>(std::round(width_px + pen.weight_px + pen.gap_px))};
    const glm::vec2 origin = glm::vec2(border) + glm::vec2(pen.weight_px, -pen.weight_px) / 2.0F;
    for (Stroke& stroke : skeleton.strokes) {
        if (pen.is_tiny()) {
            open_up(stroke, pen.unit_px);
        }
        for (StrokePoint& point : stroke) {
            point.at = origin + pen.place_px(point.at, skeleton.width);
        }
        const Path path = rounded_path(stroke, stroke_corner_radius * pen.unit_px);
        if (path.size() == 1) {
            ink_segment(glyph.image, path[0], path[0], pen.weight_px * (pen.is_fitted ? 1 : stroke_dot_weight));
        }
        for (std::size_t index = 1; index < path.size(); ++index) {
            ink_segment(glyph.image, path[index - 1], path[index], pen.weight_px);
        }
    }
    return glyph;
}

/// A space has a width and no strokes.
Skeleton label_skeleton(char letter) {
    const auto* const glyph = std::ranges::find(stroke_glyphs, static_cast<char32_t>(letter), &StrokeGlyph::code);
    return glyph != stroke_glyphs.end() ? parse_skeleton(glyph->strokes)
                                        : Skeleton{.width = stroke_space - stroke_weight - stroke_gap};
}

} // namespace

FontPictures draw_stroke_font(int line_px) {
    const StrokePen pen(line_px);
    FontPictures font{line_px, static_cast<int>(std::round(pen.height_px(stroke_capital_height) + pen.weight_px))};
    font.glyphs[' '].advance_px = static_cast<int>(std::round(stroke_space * pen.unit_px));
    for (const auto& [code, strokes] : stroke_glyphs) {
        font.glyphs[code] = draw_skeleton(parse_skeleton(strokes), pen);
    }
    return font;
}

void draw_label(Image& image, std::string_view text, glm::vec2 top_left_px, float height_px, Colour colour) {
    const float unit_px = height_px / stroke_capital_height;
    for (const char letter : text) {
        const Skeleton skeleton = label_skeleton(letter);
        Canvas canvas(image, top_left_px + glm::vec2(0, height_px), unit_px);
        for (const Stroke& stroke : skeleton.strokes) {
            canvas.stroke(rounded_path(stroke, stroke_corner_radius), stroke_weight, colour);
        }
        top_left_px.x += (skeleton.width + stroke_weight + stroke_gap) * unit_px;
    }
}

float label_width_px(std::string_view text, float height_px) {
    float width = 0;
    for (const char letter : text) {
        width += label_skeleton(letter).width + stroke_weight + stroke_gap;
    }
    return width * height_px / stroke_capital_height;
}

} // namespace orrery::art
