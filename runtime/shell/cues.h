#pragma once

#include "runtime/game/shape_counts.h"
#include "runtime/shell/host.h"

namespace orrery::shell {

/// A text with each `{action}` replaced by the name of its key. Other braces are left as they are.
class KeyedText {
public:
    KeyedText(std::string_view text, const Host& host, Device device, const pack::Bindings& bindings);

    std::string_view view() const { return {letters_.data(), count_}; }

private:
    void add(std::string_view text);

    std::array<char, game::most_cue_bytes> letters_{};
    std::size_t count_ = 0;
};

/// The messages of a level's cues, which are shown one at a time.
class CueQueue {
public:
    /// Call after each step of the simulation.
    void tick(const sim::World& world);

    /// Null if there is nothing to show.
    const pack::Cue* showing() const { return count_ > 0 ? cues_[0] : nullptr; }
    std::uint32_t age_ticks() const { return age_ticks_; }

private:
    std::array<const pack::Cue*, 16> cues_{};
    std::size_t count_ = 0;
    std::uint32_t age_ticks_ = 0;
};

} // namespace orrery::shell
