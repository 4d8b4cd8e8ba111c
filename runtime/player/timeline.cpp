#include "runtime/player/timeline.h"

namespace orrery::player {

Timeline::Timeline(std::unique_ptr<Run> first) : level_(first->level()) {
    stretches_.push_back(std::move(first));
}

void Timeline::tick(pack::Input input) {
    if (!run().is_over() && (carried_ || present_ + 1 < stretches_.size())) {
        begin_stretch();
    }
    run().tick(input);
}

/// Each stretch holds a whole level, and a drag makes one in each frame. So brief and old ones are dropped.
void Timeline::begin_stretch() {
    constexpr std::uint32_t least_kept_ticks = 15;
    constexpr std::size_t most_stretches = 32;
    stretches_.resize(present_ + 1);
    if (!carried_) {
        return;
    }
    Run& ended = *stretches_.back();
    ended.forget_future();
    const bool is_brief = ended.is_edited() && ended.last_tick() < ended.first_tick() + least_kept_ticks;
    if (is_brief || carried_->first_tick() == ended.first_tick()) {
        stretches_.pop_back();
    } else if (stretches_.size() == most_stretches) {
        stretches_.erase(stretches_.begin() + 1);
    }
    present_ = stretches_.size();
    stretches_.push_back(std::move(carried_));
}

void Timeline::seek(std::uint32_t tick) {
    const game::CameraMode mode = run().play().camera().mode;
    const auto later = std::ranges::upper_bound(stretches_, tick, {}, &Run::first_tick);
    present_ = static_cast<std::size_t>(later - stretches_.begin()) - 1;
    stretches_[present_]->seek(tick);
    carry();
    if (run().play().camera().mode != mode) {
        run().play().switch_camera(mode);
    }
}

void Timeline::change_level(SharedLevel level) {
    level_ = std::move(level);
    carry();
}

void Timeline::carry() {
    const Run& source = *stretches_[present_];
    carried_ = source.level() != level_ ? std::make_unique<Run>(level_, source) : nullptr;
}

} // namespace orrery::player
