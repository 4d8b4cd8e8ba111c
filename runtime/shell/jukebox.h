#pragma once

#include "formats/base/random.h"
#include "formats/pack/game_data.h"

#include <optional>

namespace orrery::shell {

/// Chooses the track to play. Tracks are numbered from 0, and a slot is a place in the player's order.
/// Each chosen track plays once in a round, and random play never starts a round with the track that ended the
/// last.
class Jukebox {
public:
    /// There are at most `pack::most_tracks`.
    Jukebox(std::size_t track_count, std::uint32_t seed);

    std::span<const std::uint8_t> order() const { return std::span(order_).first(track_count_); }
    /// Whether the options let the track in that slot play.
    bool is_chosen(std::size_t slot) const;
    /// Nothing if no track is chosen.
    std::optional<std::size_t> track() const;

    // These two keep the present track playing if it is still chosen.
    void set_options(pack::MusicOptions options);
    void move(std::size_t from_slot, std::size_t to_slot);

    void rewind();
    void next();
    void previous();

private:
    void deal();
    void deal_around(std::optional<std::size_t> playing);

    std::size_t track_count_;
    pack::MusicOptions options_;
    Random random_;
    std::array<std::uint8_t, pack::most_tracks> order_{};
    std::array<std::uint8_t, pack::most_tracks> round_{};
    std::size_t round_size_ = 0;
    std::size_t turn_ = 0;
};

} // namespace orrery::shell
