#pragma once

#include "formats/base/checksum.h"
#include "formats/pack/builtin_sprites.h"
#include "runtime/draw/draw_list.h"
#include "runtime/game/letters.h"

#include <algorithm>

namespace orrery::game {

/// The sizes in which a font is baked. The console cannot filter, so it has all three; the desktop has the first.
enum class Strike : char { Large = 'L', Medium = 'M', Small = 'S' };

/// The clear border around each letter on the desktop's pages, which its edge and its shadow may spread into.
inline constexpr int letter_margin_px = 16;

/// The name of a letter's frame, such as `builtin/font/L00E9`. In that frame, `whole_width` is the advance and
/// `span` the line's height. The pivot is half way along the advance and half way up a capital; an accent's is the
/// point that touches its letter.
class GlyphName {
public:
    constexpr GlyphName(char32_t code, Strike strike) : count_(builtin::font.id.size()) {
        std::ranges::copy(builtin::font.id, letters_.begin());
        letters_[count_++] = '/';
        letters_[count_++] = static_cast<char>(strike);
        for (int shift = code > 0xFFFF ? 20 : 12; shift >= 0; shift -= 4) {
            letters_[count_++] = "0123456789ABCDEF"[code >> shift & 15];
        }
    }

    constexpr std::string_view view() const { return {letters_.data(), count_}; }
    constexpr pack::SpriteKey key() const { return name_hash(view()); }

private:
    std::array<char, 20> letters_{};
    std::size_t count_ = 0;
};

/// A letter as one font draws it.
struct Glyph {
    pack::SpriteKey sprite = no_sprite; ///< A space has none.
    Length advance;
    pack::SpriteKey accent = no_sprite;
    Point accent_offset;
};

struct LetterPose {
    Point centre;
    Rgba colour;
    Scalar scale = Scalar::whole(1);
    Angle angle;
};

/// The font of a sprite table, at one size. If the table has none, every letter has the same width.
class Typeface {
public:
    Typeface(const pack::SpriteTable& sprites, std::int32_t size);

    /// What the font lacks is put together from a letter and an accent, or else becomes a plainer letter, the other
    /// case or a box.
    Glyph glyph_for(Letter letter) const;

    Length width_of(std::string_view text) const;
    Point shadow_offset() const;

    /// Draws nothing that is invisible or off the screen.
    void draw(DrawList& list, const Glyph& glyph, const LetterPose& pose) const;

private:
    [[gnu::noinline]] Glyph unusual_glyph_for(Letter letter) const;
    const pack::SpriteFrame* find(char32_t code) const;
    const pack::SpriteFrame* find_either_case(char32_t code) const;
    const pack::SpriteFrame& find_base(Letter letter) const;
    void add_accent(Glyph& glyph, const pack::SpriteFrame& base, Letter letter) const;

    const pack::SpriteTable& sprites_;
    std::span<const pack::SpriteKey> ascii_keys_; ///< Empty if there is no font.
    Strike strike_ = Strike::Large;
    const pack::SpriteFrame* box_ = nullptr; ///< Null if there is no font.
    Length size_;
    Length texel_;
    bool is_for_console_ = false;
};

} // namespace orrery::game
