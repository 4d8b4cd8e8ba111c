#include "pipeline/playtest/runs/trace.h"

#include "formats/io/text.h"
#include "pipeline/playtest/runs/live_run.h"
#include "runtime/sim/playback.h"
#include "runtime/things/shown_data.h"

#include <map>

namespace orrery {
namespace {

void add_marks(const sim::World& world, std::vector<Trace::Mark>& marks) {
    using Event = sim::Event::Kind;
    using Mark = Trace::Mark::Kind;
    static const std::map<Event, Mark> kinds{{Event::CraftHit, Mark::Hit},
                                             {Event::CreditsPickedUp, Mark::PickUp},
                                             {Event::SystemPickedUp, Mark::PickUp},
                                             {Event::BeaconLit, Mark::Beacon},
                                             {Event::EnemyDestroyed, Mark::Kill}};
    for (const sim::Event& event : world.events()) {
        if (kinds.contains(event.kind)) {
            marks.push_back({kinds.at(event.kind), world.state->tick, to_dvec3(event.at)});
        }
    }
}

Trace::Sample sample_of(const sim::Craft& craft) {
    return {to_dvec3(craft.at), static_cast<float>(glm::length(to_dvec3(craft.velocity)))};
}

} // namespace

std::vector<std::pair<std::string, bool>> bonuses_of(const pack::LevelView& level, const sim::Score& score) {
    const pack::Variant variant = pack::variant_in(level.file);
    const std::span<const things::shown::Bonus> own = level[things::shown::bonuses];
    std::vector<std::pair<std::string, bool>> bonuses;
    for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
        if (variant.offers_bonus(bonus)) {
            bonuses.emplace_back(bonus < own.size() ? level.text_of(own[bonus].name) : pack::bonus_names[bonus],
                                 score.is_awarded[bonus]);
        }
    }
    return bonuses;
}

Trace trace_run(const pack::LevelView& level, const pack::Recording& recording,
                const std::function<void(const sim::World&)>& after_tick) {
    LiveRun run(level, recording.header.start);
    const sim::Craft& craft = run.world().craft();
    sim::Playback playback(recording.view(), level);
    Trace trace{.samples = {sample_of(craft)}};
    RunSummary& summary = trace.summary;
    while (playback.has_input_for(*run)) {
        const double fuel_before_s = fuel_s_of(run.world());
        const double shields_before = shields_of(run.world());
        run->step(playback.input_for(*run));
        playback.verify(*run);
        summary.fuel_s += std::max(0.0, fuel_before_s - fuel_s_of(run.world()));
        summary.damage += std::max(0.0, shields_before - shields_of(run.world()));
        trace.samples.push_back(sample_of(craft));
        add_marks(run.world(), trace.marks);
        if (after_tick) {
            after_tick(run.world());
        }
    }
    summary.outcome = run->state().outcome;
    summary.score = sim::score_of(run.world());
    summary.bonuses = bonuses_of(level, summary.score);
    summary.seconds = seconds_of(run->state().tick);
    summary.hash = run->hash();
    summary.is_in_sync = playback.is_in_sync();
    summary.is_stale = playback.is_stale();
    summary.desync_tick = playback.desync_tick();
    if (summary.is_lost()) {
        trace.marks.push_back({Trace::Mark::Kind::Death, run->state().tick, to_dvec3(craft.at)});
    }
    return trace;
}

std::string describe_missed_par(const RunSummary& thorough) {
    return fmt::format("the thorough route's clock stops at {:.1f} s and misses par of {} s; raise 'par_time', or "
                       "give more seconds back",
                       thorough.clock_s(),
                       format_number(std::round(seconds_of(thorough.score.par_ticks) * 100) / 100));
}

} // namespace orrery
