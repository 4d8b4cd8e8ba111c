#pragma once

#include "runtime/things/trigger.h"

namespace orrery::things::trigger {

/// One tick of the rules. It is told what has happened, then judges every trigger on the same state, and only then
/// lets them act. It knows no physics, so the autopilot can plan with it.
class Turn {
public:
    explicit Turn(World& world) : world_(world) {}

    /// Notes the tick's events, and the craft's rest on a pad.
    void notice_events();

    /// Notes that the craft is in a trigger's area.
    void notice_craft_in(std::uint32_t trigger) { add_cause(trigger, 1); }

    /// Call for each of the level's crossings, in every tick.
    void notice_crossing(std::size_t crossing, bool is_inside);

    void finish();

private:
    void notice(pack::Signal signal);
    void notice_gauges();
    void notice_timers();
    void notice_stirred();

    /// Has a trigger judged, and adds to how often its event has happened in this tick.
    void add_cause(std::uint32_t trigger, std::uint32_t times);

    std::uint32_t firings_of(std::uint32_t trigger, std::uint32_t times);
    std::uint32_t firings_of_stay(std::uint32_t trigger, bool is_there);

    // The world's scratch memory holds a word for each trigger, and then the list of those to judge.
    std::uint32_t& causes_of(std::uint32_t trigger) { return world_.scratch[trigger]; }
    std::span<std::uint32_t> listed() {
        return world_.scratch.subspan(world_.level.triggers.size(), listed_count_);
    }

    World& world_;
    std::size_t listed_count_ = 0;
};

/// Whether a trigger would fire if its event happened now.
bool is_open(const World& world, std::uint32_t trigger);

/// Has the triggers that watch a signal judged in the next tick.
void stir(World& world, pack::Signal signal);
void stir(World& world, std::uint32_t trigger);

/// Sets a trigger's timer to ring after its time.
void wind_timer(World& world, std::uint32_t trigger);

/// Does what the triggers of one tick do, in trigger_actions.cpp.
class Performer {
public:
    explicit Performer(World& world) : world_(world) {}

    /// Goes on with the actions whose wait is over.
    void resume_waits();

    /// Firings past the first are dropped once the tick has done too much work.
    void fire(std::uint32_t trigger, std::uint32_t times);

    /// Ends the run if an action has asked to. A `lose` outweighs a `win`.
    void finish();

private:
    void perform_from(std::uint32_t trigger, std::uint32_t first_action);
    void perform(const pack::RuleAction& action);
    void begin_wait(std::uint32_t trigger, std::uint32_t next_action, std::uint32_t ticks);
    void set_variable(std::uint32_t variable, std::int32_t value);
    void set_active(pack::Subject subject, bool is_active);
    void move(pack::Subject subject, const pack::RuleAction& action);
    void give(const pack::RuleAction& action);

    World& world_;
    std::size_t steps_ = 0;
    const pack::RuleAction* ending_ = nullptr;
    bool has_changed_census_ = false;
    bool may_have_buried_craft_ = false;
};

} // namespace orrery::things::trigger
