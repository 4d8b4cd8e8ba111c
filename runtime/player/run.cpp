#include "runtime/player/run.h"

#include "runtime/player/carry.h"

#include <random>

namespace orrery::player {
namespace {

constexpr std::uint32_t ticks_between_snapshots = 240;

std::uint32_t new_serial() {
    return std::random_device()() | 1U;
}

} // namespace

Run::Run(SharedLevel level, const pack::StartConditions& start, const pack::ReplayView* replay, std::time_t started)
    : level_(std::move(level)),
      recording_{.level_id = level_->id,
                 .header = {.rules_version = sim::rules_version,
                            .simulation_hash = level_->simulation_hash,
                            .start = replay != nullptr ? replay->header.start : start},
                 .serial = new_serial(),
                 .started_unix_s = static_cast<std::uint32_t>(started)},
      memory_(game::Play::memory_words(*level_->data)),
      play_(std::in_place, *level_->data, recording_.header.start, memory_),
      replay_(replay),
      path_{state().craft.at},
      snapshots_{snapshot()} {
    if (replay != nullptr) {
        playback_.emplace(*replay, *level_->data);
    }
    if (recording_.header.start.has_plain_air != 0) {
        recording_.header.simulation_hash = level_->data->simulation_hash(/*has_plain_air=*/true);
    }
}

Run::Run(SharedLevel level, const Run& earlier)
    : Run(std::move(level), earlier.recording_.header.start, earlier.replay_, earlier.recording_.started_unix_s) {
    const BakedLevel& before = *earlier.level_;
    if (before.simulation_hash == level_->simulation_hash) {
        std::ranges::copy(earlier.play().simulation().state_block(), memory_.begin());
        recording_ = earlier.recording_;
        is_edited_ = earlier.is_edited_;
        first_tick_ = earlier.first_tick_;
        path_ = earlier.path_;
        snapshots_ = earlier.snapshots_;
    } else if (earlier.state().tick > 0) {
        carry_state(earlier.play().simulation().world(), play().simulation().world(),
                    Matches(*before.data, before.roster, *level_->data, level_->roster));
        is_edited_ = true;
        first_tick_ = state().tick;
        path_ = {state().craft.at};
        snapshots_ = {{snapshot().state_block, earlier.play().camera()}};
    } else {
        return; // Nothing has happened yet, so this is a run of the new level.
    }
    play().carry_on_from(earlier.play());
}

Run::Snapshot Run::snapshot() const {
    const std::span<const std::uint32_t> block = play().simulation().state_block();
    return {{block.begin(), block.end()}, play().camera()};
}

std::string Run::result_json() const {
    return fmt::format(R"({{"outcome": "{}", "ticks": {}, "hash": "{:08x}"}})", outcome_name(state().outcome),
                       state().tick, play().simulation().hash());
}

bool Run::is_over() const {
    return playback_ ? !playback_->has_input_for(play().simulation()) : play().simulation().is_over();
}

void Run::tick(pack::Input input) {
    const sim::Simulation& simulation = play().simulation();
    if (simulation.is_over()) {
        play().tick({});
    } else if (!is_over()) {
        forget_future();
        recording_.inputs.push_back(playback_ ? playback_->input_for(simulation) : input);
        play().tick(recording_.inputs.back());
        recording_.checks.push_back(simulation.check());
        path_.push_back(state().craft.at);
        if (recording_.inputs.size() % ticks_between_snapshots == 0) {
            snapshots_.push_back(snapshot());
        }
        if (playback_) {
            playback_->verify(simulation);
        }
    }
}

/// The ticks since a snapshot are played again, which brings back their sparks and messages too.
void Run::seek(std::uint32_t tick) {
    constexpr std::uint32_t least_replayed_ticks = 120;
    tick = std::clamp(tick, first_tick_, last_tick());
    if (tick < state().tick || tick > state().tick + ticks_between_snapshots) {
        const std::uint32_t index =
            (std::max(tick - first_tick_, least_replayed_ticks) - least_replayed_ticks) / ticks_between_snapshots;
        const game::CameraMode mode = play().camera().mode;
        play_.emplace(*level_->data, recording_.header.start, memory_);
        std::ranges::copy(snapshots_[index].state_block, memory_.begin());
        play().resume(snapshots_[index].camera);
        play().switch_camera(mode);
    }
    while (state().tick < tick) {
        play().tick(recording_.inputs[state().tick - first_tick_]);
    }
}

void Run::forget_future() {
    const std::size_t ticks = state().tick - first_tick_;
    if (ticks < recording_.inputs.size()) {
        recording_.inputs.resize(ticks);
        recording_.checks.resize(ticks);
        recording_.serial = new_serial();
        recording_.taken_over_tick = state().tick;
        recording_.review = {};
        path_.resize(ticks + 1);
        snapshots_.resize(ticks / ticks_between_snapshots + 1);
    }
}

void Run::take_over(std::uint32_t tick) {
    while (state().tick < tick && !is_over()) {
        this->tick({});
    }
    replay_ = nullptr;
    playback_.reset();
    recording_.taken_over_tick = state().tick;
}

} // namespace orrery::player
