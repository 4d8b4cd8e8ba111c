#include "runtime/game/glyphs.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/text.h"

#include <algorithm>

namespace orrery::game {
namespace {

constexpr std::int32_t units_per_console_px = 3;

constexpr std::array strikes{Strike::Small, Strike::Medium, Strike::Large};
using AsciiKeys = std::array<pack::SpriteKey, 128>;

/// Hashing a name for each letter would take the console much of a frame.
constexpr std::array<AsciiKeys, strikes.size()> ascii_keys = [] {
    std::array<AsciiKeys, strikes.size()> keys{};
    for (std::size_t strike = 0; strike < strikes.size(); ++strike) {
        for (char32_t code = 0; code < keys[strike].size(); ++code) {
            keys[strike][code] = GlyphName(code, strikes[strike]).key();
        }
    }
    return keys;
}();

constexpr std::array unknown_keys{GlyphName(unknown_letter, strikes[0]).key(),
                                  GlyphName(unknown_letter, strikes[1]).key(),
                                  GlyphName(unknown_letter, strikes[2]).key()};

} // namespace

Typeface::Typeface(const pack::SpriteTable& sprites, std::int32_t size)
    : sprites_(sprites), size_(Length::whole(size)) {
    // The least strike that need not be stretched by more than a quarter.
    for (std::size_t index = 0; index < strikes.size(); ++index) {
        const Strike strike = strikes[index];
        const pack::SpriteFrame* const box = sprites.find_frame(unknown_keys[index]);
        if (box == nullptr) {
            continue;
        }
        is_for_console_ = is_for_console_ || strike != Strike::Large;
        strike_ = strike;
        box_ = box;
        ascii_keys_ = ascii_keys[index];
        if (const std::int32_t native_size = box->span * units_per_console_px;
            size <= native_size + native_size / 4) {
            // Unfiltered letters read well only texel for pixel, which is worth a change of size.
            const bool is_near = strike == Strike::Small || size >= native_size - native_size / 4;
            size_ = is_for_console_ && is_near ? Length::whole(native_size) : size_;
            break;
        }
    }
    if (box_ != nullptr) {
        texel_ = size_ / std::max<std::int32_t>(box_->span, 1);
    }
}

const pack::SpriteFrame* Typeface::find(char32_t code) const {
    return sprites_.find_frame(GlyphName(code, strike_).key());
}

const pack::SpriteFrame* Typeface::find_either_case(char32_t code) const {
    const pack::SpriteFrame* const frame = find(code);
    return frame != nullptr ? frame : find(other_case(code));
}

const pack::SpriteFrame& Typeface::find_base(Letter letter) const {
    const bool loses_dot = letter.code == 'i' && letter.accent != 0 && !hangs_below(letter.accent);
    const pack::SpriteFrame* frame = loses_dot ? find(dotless_i) : nullptr;
    frame = frame != nullptr ? frame : find_either_case(letter.code);
    frame = frame != nullptr ? frame : find(look_alike(letter.code));
    return frame != nullptr ? *frame : *box_;
}

void Typeface::add_accent(Glyph& glyph, const pack::SpriteFrame& base, Letter letter) const {
    const bool is_beside =
        letter.accent == caron && std::ranges::count(std::u32string_view(U"dltL"), letter.code) > 0;
    const pack::SpriteFrame* const accent = find(is_beside ? comma_below : letter.accent);
    if (accent == nullptr) {
        return;
    }
    // In texels, from the top left of the letter.
    std::int32_t x = base.width / 2;
    const std::int32_t y = hangs_below(letter.accent) ? base.height : 0;
    if (letter.accent == ogonek) {
        x = base.width - (accent->width + 1) / 2;
    } else if (is_beside && letter.code != 'L') {
        x = base.width + accent->width;
        glyph.advance += texel_ * accent->width;
    }
    glyph.accent = accent->key;
    glyph.accent_offset = Point{texel_ * (2 * x - base.twice_pivot_x), texel_ * (2 * y - base.twice_pivot_y)} / 2;
    if (is_beside) {
        glyph.accent_offset.y += texel_ * accent->twice_pivot_y / 2;
    }
}

Glyph Typeface::glyph_for(Letter letter) const {
    const bool is_plain = letter.code >= ' ' && letter.code < ascii_keys_.size() && letter.accent == 0;
    if (const pack::SpriteFrame* const frame = is_plain ? sprites_.find_frame(ascii_keys_[letter.code]) : nullptr) {
        return {frame->width > 0 ? frame->key : no_sprite, texel_ * frame->whole_width};
    }
    return unusual_glyph_for(letter);
}

Glyph Typeface::unusual_glyph_for(Letter letter) const {
    if (letter.code < ' ') {
        letter.code = ' ';
    }
    if (box_ == nullptr) {
        return {letter.code == ' ' ? no_sprite : GlyphName(letter.code, strike_).key(),
                letter_width(size_.floor())};
    }
    letter = composed(letter);
    const pack::SpriteFrame* frame = find(letter.code);
    if (frame == nullptr) {
        const Letter parts = decomposed(letter.code);
        letter = {parts.code, parts.accent != 0 ? parts.accent : letter.accent};
        frame = &find_base(letter);
    }
    Glyph glyph{frame->width > 0 ? frame->key : no_sprite, texel_ * frame->whole_width};
    if (letter.accent != 0 && frame != box_) {
        add_accent(glyph, *frame, letter);
    }
    return glyph;
}

Length Typeface::width_of(std::string_view text) const {
    Length width;
    while (!text.empty()) {
        width += glyph_for(next_letter(text)).advance;
    }
    return width;
}

Point Typeface::shadow_offset() const {
    const Length console_px = Length::whole(units_per_console_px);
    return is_for_console_ ? Point{console_px, console_px} : Point{size_ / 100, size_ / 40};
}

void Typeface::draw(DrawList& list, const Glyph& glyph, const LetterPose& pose) const {
    const Length size = size_ * pose.scale;
    const Point from_middle = pose.centre - list.screen_centre();
    if (glyph.sprite == no_sprite || pose.colour.a == 0 || size.raw <= 0 ||
        abs(from_middle.x) > list.screen_width() / 2 + size || abs(from_middle.y) > screen_height / 2 + size) {
        return;
    }
    Shape shape{.sprite = glyph.sprite,
                .centre = pose.centre,
                .size = size,
                .angle = pose.angle,
                .colour = pose.colour,
                .edge = Edge::Sharp};
    list.add(shape);
    if (glyph.accent != no_sprite) {
        const Point offset = glyph.accent_offset * pose.scale;
        shape.sprite = glyph.accent;
        shape.centre += offset * cosine(pose.angle) + Point{-offset.y, offset.x} * sine(pose.angle);
        list.add(shape);
    }
}

} // namespace orrery::game
