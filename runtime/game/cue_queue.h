#pragma once

#include "runtime/sim/world.h"

namespace orrery::game {

/// A longer message is shown in pages.
inline constexpr std::size_t most_page_bytes = 512;

/// As much from the start of a message as fits the screen. It ends after a sentence or a word, if it can.
std::string_view first_page(std::string_view message);

/// The messages of a run's cues, which are shown one at a time. None is dropped.
class CueQueue {
public:
    struct Page {
        std::string_view text;
        pack::MessageStyle style = pack::MessageStyle::Type;
        std::uint32_t life_ticks = 0; ///< Its share of the message's time.
        std::uint32_t age_ticks = 0;
    };

    /// `memory` has a word for each of the level's cues, as each comes at most once.
    explicit CueQueue(std::span<std::uint32_t> memory) : waiting_(memory) {}

    /// Call after each step of the simulation.
    void tick(const sim::World& world);

    /// Null if there is nothing to show.
    const Page* showing() const { return page_.text.empty() ? nullptr : &page_; }

private:
    void turn_page(const pack::LevelView& level);

    std::span<std::uint32_t> waiting_; ///< Cues, in the order in which they came.
    std::size_t count_ = 0;
    std::size_t begun_ = 0;
    std::string_view rest_; ///< Of the message that is showing.
    Page page_;
};

} // namespace orrery::game
