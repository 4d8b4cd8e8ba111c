#pragma once

#include "formats/pack/words.h"
#include "runtime/sim/world.h"

namespace orrery::game {

/// A longer message is shown in pages.
inline constexpr std::size_t most_page_bytes = 512;

/// The page of a message that starts `offset` bytes in. A page ends after a sentence or a word, if it
/// can. A message that fits the screen is one page. A longer one has pages of half that size, which
/// stay clear of the craft.
std::string_view page_at(std::string_view message, std::size_t offset);

/// The messages of a run's cues, which are shown one at a time. A cue that comes again while it waits or shows is
/// shown only once.
class CueQueue {
public:
    struct Page {
        std::string_view text;
        pack::MessageStyle style = pack::MessageStyle::Type;
        std::uint32_t life_ticks = 0; ///< The page's share of the message's time.
        std::uint32_t age_ticks = 0;
        pack::TextRef source; ///< The whole message, as the level has it.
    };

    /// `memory` has a word for each of the level's cues.
    explicit CueQueue(std::span<std::uint32_t> memory) : waiting_(memory) {}

    void set_words(const pack::Words& words) { words_ = words; }

    /// Call after each step of the simulation.
    void tick(const sim::World& world);

    /// Null if there is nothing to show.
    const Page* showing() const { return page_.text.empty() ? nullptr : &page_; }

private:
    void turn_page(const pack::LevelView& level);

    bool is_pending(std::uint32_t cue) const;

    std::span<std::uint32_t> waiting_; ///< A ring of cues, in the order in which they came.
    std::size_t count_ = 0;
    std::size_t begun_ = 0;
    std::uint32_t cue_ = 0;    ///< The one that is showing.
    std::string_view message_; ///< The message that is showing.
    std::size_t shown_bytes_ = 0;
    Page page_;
    pack::Words words_;
};

} // namespace orrery::game
