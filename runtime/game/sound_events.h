#pragma once

#include "formats/base/checksum.h"

#include <array>
#include <span>
#include <string_view>

namespace orrery::game {

struct SoundEvent {
    enum class Kind : std::uint8_t {
        Effect,
        Voice, ///< The ship's computer says one thing at a time.
        Loop,  ///< Sounds for as long as each tick's list has it.
    };

    std::uint32_t sound = 0; ///< The `name_hash` of the sound's id.
    Kind kind = Kind::Effect;
    std::uint8_t volume = 255;
    std::int8_t pan = 0; ///< From -127 at the left to 127.
};

/// One tick's sounds. Sounds that do not fit are dropped.
class SoundList {
public:
    void add(const SoundEvent& event) {
        if (count_ < events_.size()) {
            events_[count_++] = event;
        }
    }
    void clear() { count_ = 0; }
    std::span<const SoundEvent> events() const { return std::span(events_).first(count_); }

private:
    std::array<SoundEvent, 16> events_{};
    std::size_t count_ = 0;
};

inline constexpr std::uint8_t full_volume_step = 10;

/// Each from 0 to `full_volume_step`.
struct Volumes {
    std::uint8_t effects = 8;
    std::uint8_t voice = 8;
    std::uint8_t music = 6;
};

/// What the screens between levels play.
namespace menu_sound {
inline constexpr std::uint32_t move = name_hash("builtin/menu_move");
inline constexpr std::uint32_t choose = name_hash("builtin/menu_choose");
inline constexpr std::uint32_t refuse = name_hash("builtin/menu_refuse");
inline constexpr std::uint32_t count = name_hash("builtin/count"); ///< Very short, for a number that counts up.
inline constexpr std::uint32_t bonus = name_hash("builtin/bonus");
inline constexpr std::uint32_t perfect = name_hash("builtin/perfect");
inline constexpr std::uint32_t purchase = name_hash("builtin/purchase");
} // namespace menu_sound

} // namespace orrery::game
