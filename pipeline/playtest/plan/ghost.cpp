#include "pipeline/playtest/plan/ghost.h"

#include "runtime/things/enemy_damage.h"
#include "runtime/things/gate.h"
#include "runtime/things/pad.h"
#include "runtime/things/runway.h"
#include "runtime/things/spawner.h"
#include "runtime/things/switch.h"
#include "runtime/things/trigger_machine.h"

namespace orrery::solve {

Ghost::Ghost(const pack::LevelView& level, const pack::StartConditions& start, const Relevance& relevance,
             const PlaceMap& places)
    : relevance_(relevance),
      places_(places),
      run_(level, start),
      world_(run_.world()),
      block_words_(run_.state_block().size() - world_.shot_slots.size_bytes() / sizeof(std::uint32_t)) {}

Ghost::State Ghost::state() const {
    const std::span<const std::uint32_t> block = run_.state_block().first(block_words_);
    return {{block.begin(), block.end()}, place_, areas_};
}

void Ghost::return_to(const State& state) {
    run_.return_to(state.block);
    place_ = state.place;
    areas_ = state.areas;
}

void Ghost::take_over(const sim::World& real) {
    run_.return_to({reinterpret_cast<const std::uint32_t*>(real.state), block_words_});
    world_.state->shot_count = 0;
    find_place();
    settle();
}

void Ghost::find_place() {
    const Point at = world_.craft().at;
    const std::vector<PlaceIndex> around = places_.around(to_dvec3(at), 2 * to_double(world_.rules().ship.radius));
    const auto open =
        std::ranges::find_if(around, [this](PlaceIndex place) { return !places_.is_blocked(world_, place); });
    place_ = open != around.end() ? *open : places_.at(to_dvec3(at));
    areas_.clear();
    std::ranges::copy_if(places_.areas(), std::back_inserter(areas_), [&](std::uint32_t trigger) {
        return things::trigger::touches_area(world_, trigger, {at, {}}, world_.rules().ship.radius);
    });
}

void Ghost::set_speed(double speed) {
    world_.state->craft.velocity = {to_fixed<Speed>(speed), {}, {}};
}

void Ghost::begin_tick() {
    world_.event_count = 0;
    ++world_.state->tick;
    if (relevance_.has_clockwork()) {
        things::body::move(world_);
    }
    if (relevance_.has_clockwork() && !world_.level[things::spawner::spawners].empty()) {
        things::spawner::act(world_, {{}, {}});
    }
}

/// A load is taken to be wherever its ship is.
bool Ghost::is_inside(const pack::Crossing& crossing, std::uint32_t met_trigger) const {
    using Kind = pack::Subject::Kind;
    if (crossing.who.kind == Kind::Craft) {
        return crossing.trigger == met_trigger;
    }
    if (crossing.who.kind == Kind::Cargo && crossing.who.index == sim::towed_cargo(world_)) {
        return std::ranges::binary_search(areas_, crossing.trigger);
    }
    return things::trigger::touches_area(world_, crossing.trigger, {sim::centre_of(world_, crossing.who), {}}, {});
}

void Ghost::end_tick(std::uint32_t met_trigger) {
    const auto notice_craft_in = [this](things::trigger::Turn& turn, std::uint32_t trigger) {
        if (!things::trigger::is_polled(things::trigger::rule_of(world_.level, trigger))) {
            turn.notice_craft_in(trigger);
        }
    };
    const Point before = world_.craft().at;
    things::trigger::Turn turn(world_);
    turn.notice_events();
    for (const std::uint32_t trigger : areas_) {
        notice_craft_in(turn, trigger);
    }
    if (met_trigger != pack::none) {
        notice_craft_in(turn, met_trigger);
    }
    for (std::size_t index = 0; index < world_.level.crossings.size(); ++index) {
        if (const pack::Crossing& crossing = world_.level.crossings[index]; sim::is_in_play(world_, crossing.who)) {
            turn.notice_crossing(index, is_inside(crossing, met_trigger));
        } else {
            world_.held_crossings.clear(index);
        }
    }
    turn.finish();
    if (const std::uint32_t towed = sim::towed_cargo(world_);
        towed != pack::none && !sim::is_in_play(world_, {pack::Subject::Kind::Cargo, towed})) {
        world_.state_of(pack::level_section::towing).cargo = pack::none;
    }
    if (world_.craft().at != before) {
        find_place();
    }
}

bool Ghost::has_fired() const {
    return std::ranges::any_of(world_.events(), [this](const sim::Event& event) {
        return relevance_.triggers().contains(things::trigger::fired_by(world_.level, event));
    });
}

void Ghost::stay(std::uint32_t ticks) {
    if (!relevance_.has_clockwork()) {
        world_.state->tick += ticks;
        return;
    }
    for (; ticks > 0 && !is_over(); --ticks) {
        begin_tick();
        end_tick();
    }
}

/// One rule may set off another in each tick.
void Ghost::settle() {
    const std::size_t most_ticks = 120 + relevance_.triggers().size();
    for (std::size_t ticks = 0; !is_over() && (ticks < 2 || (has_fired() && ticks < most_ticks)); ++ticks) {
        begin_tick();
        end_tick();
    }
}

void Ghost::go(PlaceIndex next, std::uint32_t ticks) {
    world_.state->craft.landed_on = sim::in_flight;
    const PlaceIndex from = place_;
    stay(ticks);
    if (is_over() || place_ != from || places_.is_blocked(world_, next)) {
        return;
    }
    place_ = next;
    world_.state->craft.at = to_point(places_[next].middle);
    if (const std::uint32_t towed = sim::towed_cargo(world_); towed != pack::none) {
        world_.state_of(pack::level_section::cargoes)[towed].at = world_.craft().at;
    }
    if (areas_ != places_[next].areas) {
        areas_ = places_[next].areas;
        settle();
    }
}

bool Ghost::can_change_by_itself() const {
    const pack::LevelView& level = world_.level;
    const auto later = std::ranges::upper_bound(
        level.watches, pack::Signal::of(pack::Signal::Kind::Tick, world_.state->tick), {}, &pack::Watch::signal);
    const auto moves = [](const pack::Crossing& crossing) {
        return crossing.who.kind == pack::Subject::Kind::Body;
    };
    return (later != level.watches.end() && later->signal.kind() == pack::Signal::Kind::Tick) ||
           (world_.rule_machine != nullptr && world_.rule_machine->next_wake_tick != UINT32_MAX) ||
           relevance_.reads(pack::Sensor::Time) || std::ranges::any_of(level.crossings, moves) ||
           !level[things::spawner::spawners].empty();
}

void Ghost::wait_for_a_change() {
    constexpr std::uint32_t most_ticks = 20 * 60 * sim::ticks_per_second;
    constexpr std::uint32_t ticks_between_looks = 30;
    const RuleKey before = relevance_.key_of(world_);
    const std::uint32_t last_tick = world_.state->tick + most_ticks;
    while (!is_over() && world_.state->tick < last_tick && can_change_by_itself()) {
        stay(1);
        if ((has_fired() || world_.state->tick % ticks_between_looks == 0) && relevance_.key_of(world_) != before) {
            return;
        }
    }
}

void Ghost::cause(const Errand& errand) {
    using enum Errand::Kind;
    const std::uint32_t index = errand.subject.index;
    const std::uint32_t body = sim::body_of(world_.level, errand.subject);
    sim::State& state = *world_.state;
    if (errand.kind == Take) {
        world_.inactive_bodies.set(body);
        world_.announce(sim::Event::Kind::BodyUsed, {}, body);
    } else if (errand.kind == Light) {
        world_.lit_beacons.set(index);
        ++state.beacons_lit;
        world_.announce(sim::Event::Kind::BeaconLit, {}, index);
    } else if (errand.kind == Throw) {
        things::switches::press(world_, things::body::find_by_body(world_.level[things::switches::switches], body));
    } else if (errand.kind == Destroy && errand.subject.kind == pack::Subject::Kind::Enemy) {
        things::enemy::destroy_enemy(world_, index);
    } else if (errand.kind == Destroy) {
        things::body::destroy(world_, body, {});
    } else if (errand.kind == Hitch || errand.kind == Drop) {
        world_.state_of(pack::level_section::towing).cargo = errand.kind == Hitch ? index : pack::none;
    } else if (errand.kind == Land && body != pack::none) {
        set_speed(0);
        state.craft.landed_on = sim::on_first_body + body;
        if (world_.level.is_orbit()) {
            things::pad::meet_craft(world_, {{}, {}});
        } else {
            world_.state_of(pack::level_section::touchdown) = {.tick = state.tick};
            things::runway::meet_craft(world_, {{}, {}});
        }
    } else if (errand.kind == Exit) {
        things::gate::fly_through(world_, index);
    } else if (errand.is_goal) {
        world_.finish(sim::Outcome::Won);
    }
}

void Ghost::perform(const Errand& errand) {
    using enum Errand::Kind;
    constexpr std::uint32_t handling_ticks = 40;
    if (errand.kind == Wait) {
        wait_for_a_change();
    } else if (errand.kind != Go && errand.kind != Cross) {
        world_.state->craft.landed_on = sim::in_flight;
        settle();
        stay(handling_ticks);
        if (!is_over() && (errand.kind == Drop || is_worth_doing(world_, errand))) {
            begin_tick();
            cause(errand);
            end_tick(errand.trigger);
        }
    }
    settle();
}

} // namespace orrery::solve
