#include "runtime/things/trigger_machine.h"

#include "runtime/sim/landing.h"

#include <utility>

namespace orrery::things::trigger {
namespace {

using pack::Signal;
using sim::RuleFlag;
using When = pack::Trigger::When;

/// Set in a trigger's word of the scratch memory once it is listed. The other bits count its causes.
constexpr std::uint32_t listed_bit = 1U << 31;

sim::Band band_around(std::int32_t reading, std::span<const std::int32_t> marks) {
    if (marks.empty()) {
        return {reading, reading};
    }
    const auto above = std::ranges::upper_bound(marks, reading);
    return {above != marks.begin() ? *(above - 1) : INT32_MIN, above != marks.end() ? *above - 1 : INT32_MAX};
}

} // namespace

bool is_open(const World& world, std::uint32_t trigger) {
    const pack::Rule& rule = rule_of(world.level, trigger);
    const bool needs_owner = world.level.triggers[trigger].needs_owner();
    return (!world.fired_triggers[trigger] || rule.has(pack::Rule::repeat_flag)) &&
           !world.has_flag(trigger, RuleFlag::Stopped) && (!needs_owner || sim::is_in_play(world, rule.owner)) &&
           sim::holds(world, rule.condition);
}

void stir(World& world, std::uint32_t trigger) {
    world.set_flag(trigger, RuleFlag::Stirred, true);
    world.rule_machine->has_stirred = 1;
}

void stir(World& world, Signal signal) {
    for_each_watch(world.level, signal, [&world](const pack::Watch& watch) { stir(world, watch.listener); });
}

void wind_timer(World& world, std::uint32_t trigger) {
    const std::uint32_t wake_tick = world.state->tick + std::max(world.level.triggers[trigger].tick, 1U);
    world.waits[rule_of(world.level, trigger).first_wait] = {wake_tick, pack::none};
    world.rule_machine->next_wake_tick = std::min(world.rule_machine->next_wake_tick, wake_tick);
}

void Turn::add_cause(std::uint32_t trigger, std::uint32_t times) {
    if (causes_of(trigger) == 0) {
        ++listed_count_;
        listed().back() = trigger;
    }
    causes_of(trigger) = (causes_of(trigger) + times) | listed_bit;
}

void Turn::notice(Signal signal) {
    for_each_watch(world_.level, signal, [&](const pack::Watch& watch) {
        if (watch.relays()) {
            for_each_watch(world_.level, {watch.listener},
                           [this](const pack::Watch& relayed) { add_cause(relayed.listener, 1); });
        } else {
            add_cause(watch.listener, signal.kind() < Signal::Kind::Variable ? 1 : 0);
        }
    });
}

void Turn::notice_events() {
    using Kind = Signal::Kind;
    const sim::State& state = *world_.state;
    bool has_census_changed = false;
    bool has_counted_kill = false;
    bool has_lit = false;
    for (const Event& event : world_.events()) {
        switch (event.kind) {
        case Event::Kind::EnemyDestroyed:
            notice(Signal::of(Kind::Killed, event.value));
            has_counted_kill = has_counted_kill || world_.level.enemies[event.value].is_counted();
            break;
        case Event::Kind::BeaconLit:
            notice(Signal::of(Kind::Lit, event.value));
            has_lit = true;
            continue;
        case Event::Kind::BodyUsed:
            notice(Signal::of(Kind::Used, event.value));
            break;
        case Event::Kind::BodyDestroyed:
            notice(Signal::of(Kind::Destroyed, event.value));
            break;
        case Event::Kind::BodyMade:
        case Event::Kind::EnemyReleased:
            break;
        default:
            continue;
        }
        has_census_changed = true;
    }
    if (has_census_changed) {
        notice(Signal::of(Kind::Census));
    }
    if (has_counted_kill && state.enemies_in_play == 0) {
        notice(Signal::of(Kind::FieldClear));
    }
    if (has_lit && state.beacons_lit == world_.level.beacons.size()) {
        notice(Signal::of(Kind::AllLit));
    }
    if (const std::uint32_t body = state.craft.body_under();
        body != pack::none && world_.level.bodies[body].has(pack::Body::pad_flag) &&
        (world_.level.runways.empty() || sim::has_arrived(world_))) {
        notice(Signal::of(Kind::Used, body));
    }
}

void Turn::notice_crossing(std::size_t crossing, bool is_inside) {
    const sim::Bits held = world_.held_crossings;
    const std::uint32_t trigger = world_.level.crossings[crossing].trigger;
    if (is_inside == held[crossing]) {
        return;
    }
    if (is_inside == (world_.level.triggers[trigger].when == When::Enter)) {
        // An object that waits inside crosses as soon as the trigger lets it.
        if (is_open(world_, trigger)) {
            add_cause(trigger, 1);
        } else if (is_inside) {
            return;
        }
    }
    if (is_inside) {
        held.set(crossing);
    } else {
        held.clear(crossing);
    }
}

void Turn::notice_gauges() {
    for (std::size_t index = 0; index < world_.level.gauges.size(); ++index) {
        const pack::Gauge& gauge = world_.level.gauges[index];
        sim::Band& band = world_.bands[index];
        if (const std::int32_t reading = sim::read_sensor(world_, gauge.sensor);
            reading < band.low || reading > band.high) {
            band = band_around(reading, world_.level[pack::level_section::gauge_marks].subspan(gauge.first_mark,
                                                                                               gauge.mark_count));
            notice(Signal::of(Signal::Kind::Sensor, static_cast<std::size_t>(gauge.sensor)));
        }
    }
}

void Turn::notice_timers() {
    const std::span<const std::uint32_t> triggers = world_.level[pack::level_section::waits];
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        if (sim::WaitState& wait = world_.waits[index];
            wait.wake_tick == world_.state->tick && wait.action == pack::none) {
            wait = {};
            add_cause(triggers[index], 1);
            if (rule_of(world_.level, triggers[index]).has(pack::Rule::repeat_flag)) {
                wind_timer(world_, triggers[index]);
            }
        }
    }
}

void Turn::notice_stirred() {
    const std::span<std::uint32_t> words = world_.flag_words(RuleFlag::Stirred);
    world_.rule_machine->has_stirred = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint32_t bit = 0; words[word] != 0; ++bit, words[word] >>= 1) {
            if ((words[word] & 1) != 0) {
                add_cause(static_cast<std::uint32_t>(32 * word + bit), 0);
            }
        }
    }
}

/// For the player's stay in an area or on a pad, which fires once however long it lasts.
std::uint32_t Turn::firings_of_stay(std::uint32_t trigger, bool is_there) {
    const bool leaves = world_.level.triggers[trigger].when == When::Leave;
    const bool was_held = world_.has_flag(trigger, RuleFlag::Held);
    const bool fires = (leaves ? was_held && !is_there : is_there && !was_held) && is_open(world_, trigger);
    if (leaves || rule_of(world_.level, trigger).has(pack::Rule::repeat_flag)) {
        const bool is_held = is_there && (leaves || was_held || fires);
        world_.set_flag(trigger, RuleFlag::Held, is_held);
        if (is_held) {
            stir(world_, trigger);
        }
    }
    return fires ? 1 : 0;
}

std::uint32_t Turn::firings_of(std::uint32_t trigger, std::uint32_t times) {
    const pack::Trigger& judged = world_.level.triggers[trigger];
    const pack::Rule& rule = rule_of(world_.level, trigger);
    const bool repeats = rule.has(pack::Rule::repeat_flag);
    const bool was_held = world_.has_flag(trigger, RuleFlag::Held);
    if (judged.when == When::Land || (judged.has_area() && !is_polled(rule))) {
        return firings_of_stay(trigger, times > 0);
    }
    if (judged.when == When::Condition) {
        const bool is_true = is_open(world_, trigger);
        world_.set_flag(trigger, RuleFlag::Held, is_true);
        return is_true && !was_held ? 1 : 0;
    }
    if (judged.when == When::Time && !repeats && rule.condition.exists()) {
        world_.set_flag(trigger, RuleFlag::Held, was_held || times > 0);
        times = was_held ? 1 : times;
    }
    if (times == 0 || !is_open(world_, trigger)) {
        return 0;
    }
    return repeats ? times : 1;
}

void Turn::finish() {
    const std::uint32_t tick = world_.state->tick;
    const sim::RuleMachine* const machine = world_.rule_machine;
    const bool is_wake_tick = machine != nullptr && tick >= machine->next_wake_tick;
    if (!world_.level.watches.empty() && world_.level.watches.front().signal.kind() == Signal::Kind::Tick) {
        notice(Signal::of(Signal::Kind::Tick, std::min(tick, (1U << Signal::index_bits) - 1)));
    }
    notice_gauges();
    if (is_wake_tick) {
        notice_timers();
    }
    if (machine != nullptr && machine->has_stirred != 0) {
        notice_stirred();
    }
    if (listed_count_ == 0 && !is_wake_tick) {
        return;
    }

    std::ranges::make_heap(listed()); // A heap sort, as it is the smallest for the console.
    std::ranges::sort_heap(listed());
    for (const std::uint32_t trigger : listed()) {
        causes_of(trigger) = firings_of(trigger, causes_of(trigger) & ~listed_bit);
    }
    Performer performer(world_);
    if (is_wake_tick) {
        performer.resume_waits();
    }
    for (const std::uint32_t trigger : listed()) {
        performer.fire(trigger, std::exchange(causes_of(trigger), 0));
    }
    performer.finish();
}

} // namespace orrery::things::trigger
