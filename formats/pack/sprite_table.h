#pragma once

#include "formats/pack/level_data.h"

namespace orrery::pack {

inline constexpr FileType sprites_file{tag("OSPR"), 1};

/// Where a trimmed sprite lies in its page, and where that part lay in the whole image. All in pixels.
struct SpriteFrame {
    SpriteKey key = 0;
    std::uint16_t page = 0; ///< On the desktop, the number of an atlas page. On the console, the TSB.
    std::uint16_t clut = 0; ///< On the console, the CBA.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    std::uint16_t trim_x = 0;
    std::uint16_t trim_y = 0;
    std::uint16_t whole_width = 0;
    std::uint16_t whole_height = 0;
    std::int16_t twice_pivot_x = 0; ///< The point of the whole image that is put at an object's centre.
    std::int16_t twice_pivot_y = 0;
    std::uint16_t span = 1;       ///< The pixels that an object's size stands for.
    std::uint16_t is_blended = 0; ///< On the console, 1 to draw as a semi-transparent primitive.
};

struct AnimationStep {
    SpriteKey frame = 0;
    std::uint32_t end_ms = 0; ///< From the start of the animation. Rises from step to step.
};

struct SpriteAnimation {
    SpriteKey key = 0;
    std::uint32_t first_step = 0;
    std::uint16_t step_count = 0;
    std::uint16_t fades = 0; ///< 1 if each frame may be faded into the next, as those of a turning globe can.
};

namespace sprites_section {
inline constexpr Section<SpriteFrame> frames{tag("FRAM")};         ///< Sorted by key.
inline constexpr Section<SpriteAnimation> animations{tag("ANIM")}; ///< Sorted by key.
inline constexpr Section<AnimationStep> steps{tag("STEP")};
inline constexpr Section<TextRef> pages{tag("PAGE")}; ///< The files to load, relative to the target's folder.
/// The sprites whose pixels the desktop keeps square, sorted. The section is left out if there are none.
inline constexpr Section<SpriteKey> crisp{tag("CRSP")};
} // namespace sprites_section

/// What a sprite shows at one moment.
struct Pose {
    const SpriteFrame* frame = nullptr; ///< Null if there is no such sprite.
    const SpriteFrame* fading_in = nullptr;
    std::uint8_t fade = 0; ///< How far `fading_in` has come, out of 256.
};

struct SpriteTable {
    std::span<const SpriteFrame> frames;
    std::span<const SpriteAnimation> animations;
    std::span<const AnimationStep> steps;
    std::span<const TextRef> pages;
    std::span<const char> text;
    std::span<const SpriteKey> crisp;

    /// An optional cache that makes `find_frame` quicker, for one thread. The size is a power of two, and the cache
    /// starts as zeros.
    std::span<std::uint16_t> hints;

    std::string_view page_path(std::size_t page) const {
        return {text.data() + pages[page].offset, pages[page].bytes};
    }
    const SpriteFrame* find_frame(SpriteKey key) const;

    /// Animations loop.
    const SpriteFrame* frame_at(SpriteKey key, std::uint32_t time_ms) const;
    Pose pose_at(SpriteKey key, std::uint32_t time_ms) const;
};

Fault open(ByteView file, SpriteTable& table);

} // namespace orrery::pack
