#include "runtime/shell/jukebox.h"

#include <utility>

namespace orrery::shell {

Jukebox::Jukebox(std::size_t track_count, std::uint32_t seed) : track_count_(track_count), random_{seed} {
    for (std::size_t slot = 0; slot < track_count_; ++slot) {
        order_[slot] = static_cast<std::uint8_t>(slot);
    }
    deal();
}

bool Jukebox::is_chosen(std::size_t slot) const {
    const std::size_t first = options_.skips_first != 0 ? 1 : 0;
    return slot >= first && (options_.limit == 0 || slot < first + options_.limit);
}

std::optional<std::size_t> Jukebox::track() const {
    return round_size_ > 0 ? std::optional<std::size_t>(round_[turn_]) : std::nullopt;
}

void Jukebox::set_options(pack::MusicOptions options) {
    options_ = options;
    deal_around(track());
}

void Jukebox::move(std::size_t from_slot, std::size_t to_slot) {
    while (from_slot != to_slot) {
        const std::size_t beside = from_slot < to_slot ? from_slot + 1 : from_slot - 1;
        std::swap(order_[from_slot], order_[beside]);
        from_slot = beside;
    }
    deal_around(track());
}

void Jukebox::rewind() {
    deal();
}

void Jukebox::next() {
    const std::optional<std::size_t> last = track();
    if (++turn_ < round_size_) {
        return;
    }
    deal();
    if (round_size_ > 1 && track() == last) {
        std::swap(round_[0], round_[round_size_ - 1]);
    }
}

void Jukebox::previous() {
    if (round_size_ > 0) {
        turn_ = (turn_ + round_size_ - 1) % round_size_;
    }
}

void Jukebox::deal() {
    round_size_ = 0;
    turn_ = 0;
    for (std::size_t slot = 0; slot < track_count_; ++slot) {
        if (is_chosen(slot)) {
            round_[round_size_++] = order_[slot];
        }
    }
    for (std::size_t left = round_size_; options_.is_random != 0 && left > 1; --left) {
        std::swap(round_[left - 1], round_[random_.next() % left]);
    }
}

void Jukebox::deal_around(std::optional<std::size_t> playing) {
    deal();
    for (std::size_t turn = 0; turn < round_size_; ++turn) {
        if (playing == round_[turn]) {
            turn_ = options_.is_random != 0 ? 0 : turn;
            std::swap(round_[turn], round_[turn_]);
            return;
        }
    }
}

} // namespace orrery::shell
