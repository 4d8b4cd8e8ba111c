#pragma once

#include "runtime/sim/expression_data.h"

namespace orrery::sim {

/// Each rule has one of each of these bits.
enum class RuleFlag : std::uint32_t {
    Stopped, ///< Inactive.
    Held,    ///< It has fired for this stay in its area or on its pad, its condition holds, or its time has come.
    Stirred, ///< It must be judged in the next tick.
};

inline constexpr std::size_t rule_flag_count = 3;

/// A trigger's timer, or its actions while they wait.
struct WaitState {
    std::uint32_t wake_tick = 0; ///< 0 while it is not in use.
    std::uint32_t action = 0;    ///< The one to go on with, or `pack::none` for a timer.
};

/// The readings of a sensor, from `low` to `high`, between which no condition can change.
struct Band {
    std::int32_t low = 0;
    std::int32_t high = 0;
};

struct RuleMachine {
    std::uint32_t next_wake_tick = UINT32_MAX;
    std::uint32_t has_stirred = 0;         ///< 1 if any rule is `Stirred`.
    std::uint32_t ending_cue = pack::none; ///< The text of the `win` or the `lose` that ended the run.
};

} // namespace orrery::sim

namespace orrery::pack {

struct Trigger {
    enum class When : std::uint32_t { Enter, Time, Beacon, Kill, Leave, Condition, Land, Collect, Switch, Gate };

    When when = When::Enter;
    Sphere area;
    std::uint32_t tick = 0;
    /// The one beacon or enemy that it waits for. For `Enter` and `Leave`, the body that is the area. Or `none`.
    std::uint32_t target = none;
    std::uint32_t first_release = 0;
    std::uint32_t release_count = 0;
    std::uint32_t opens_goal = 0;

    constexpr bool has_area() const { return when == When::Enter || when == When::Leave; }

    /// An object that is taken, flown or destroyed has left play by the time that its own trigger hears of it.
    constexpr bool needs_owner() const { return when != When::Kill && when < When::Collect; }
};

/// What a trigger has besides. A level has one for each trigger, or none if no trigger needs any of this.
struct Rule {
    std::uint32_t flags = 0;
    Expression condition;
    Group targets; ///< Empty if it waits for all, or for the player.
    Subject owner; ///< The object whose type has the trigger, or else a fixture.
    std::uint32_t first_action = 0;
    std::uint32_t action_count = 0;
    std::uint32_t first_wait = 0;
    std::uint32_t wait_count = 0;

    static constexpr std::uint32_t repeat_flag = 1;
    static constexpr std::uint32_t inactive_flag = 2;
    static constexpr std::uint32_t timer_flag = 4;  ///< Its first wait is its timer.
    static constexpr std::uint32_t follow_flag = 8; ///< Its area goes with its owner.
    static constexpr std::uint32_t touch_flag = 16; ///< Its area is its owner's body, which a touch enters.

    constexpr bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
};

struct RuleAction {
    enum class Verb : std::uint32_t { Set, Add, Activate, Deactivate, Move, Give, Cue, Wait, Win, Lose };
    /// What `Give` gives. Any later value is a grade of a system.
    enum class Grant : std::uint32_t { Credits, Fuel, Repair, FirstSystem };

    Verb verb = Verb::Set;
    std::uint32_t operand = 0; ///< A variable, a `Grant`, a cue, or a wait's ticks.
    Expression formula;
    Group subjects;
    Length x; ///< Where `Move` leads.
    Length y;
    Length step; ///< How far `Move` goes in a tick. 0 is all the way.
};

/// An object that a trigger's area is tested against in every tick.
struct Crossing {
    std::uint32_t trigger = 0;
    Subject who;
};

/// A sensor that conditions read. Its marks are the sorted readings at which one of them may change.
struct Gauge {
    Sensor sensor = Sensor::Time;
    std::uint32_t first_mark = 0;
    std::uint32_t mark_count = 0; ///< 0 if any change may matter.
};

/// Something that happened, or changed.
struct Signal {
    enum class Kind : std::uint32_t {
        Tick,
        Killed,     ///< An enemy.
        Lit,        ///< A beacon.
        Used,       ///< A body was landed on, taken, thrown or flown through.
        Destroyed,  ///< A body.
        FieldClear, ///< The last enemy in play was destroyed.
        AllLit,
        Relay, ///< Stands for the same thing happening to any object of one group.
        // The rest only have triggers judged again.
        Variable,
        Sensor,
        Census, ///< Something came into play or left it, or a switch was thrown.
    };

    static constexpr int index_bits = 28;

    std::uint32_t bits = 0;

    static constexpr Signal of(Kind kind, std::size_t index = 0) {
        return {static_cast<std::uint32_t>(kind) << index_bits | static_cast<std::uint32_t>(index)};
    }
    constexpr Kind kind() const { return static_cast<Kind>(bits >> index_bits); }
    constexpr auto operator<=>(const Signal&) const = default;
};

/// Watches are sorted, so that a tick finds the triggers that it concerns and looks at no others.
struct Watch {
    Signal signal;
    std::uint32_t listener = 0; ///< A trigger's index, or the bits of a `Relay` signal.

    constexpr bool relays() const { return Signal{listener}.kind() == Signal::Kind::Relay; }
    constexpr auto operator<=>(const Watch&) const = default;
};

/// What the tools call a trigger.
struct TriggerName {
    TextRef id;
    TextRef condition;
};

namespace level_section {
inline constexpr LevelSection<Trigger, Flag> triggers{tag("TRIG")}; ///< A trigger's flag is set once it has fired.
inline constexpr LevelSection<std::uint32_t> releases{tag("RELS")}; ///< Indices of enemies.
inline constexpr LevelSection<Rule> trigger_rules{tag("RULS")};
/// Each item is zero. Its state is the `RuleFlag` bits of 32 rules, and each flag has a run of these.
inline constexpr LevelSection<std::uint32_t, std::uint32_t> rule_flags{tag("RUFL")};
inline constexpr LevelSection<RuleAction> actions{tag("ACTS")};
inline constexpr LevelSection<std::uint32_t, sim::WaitState> waits{tag("WAIT")}; ///< Each item is a trigger.
inline constexpr LevelSection<Crossing, Flag> crossings{tag("CROS")};            ///< The flag is as `Held`.
inline constexpr LevelSection<Gauge, sim::Band> gauges{tag("GAUG")};
inline constexpr LevelSection<std::int32_t> gauge_marks{tag("GAMK")};
inline constexpr SharedState<sim::RuleMachine> rule_machine{tag("ruls"), trigger_rules.tag};
inline constexpr LevelSection<Watch> watches{tag("WTCH")};
/// Its items are the triggers that wait for the player in an area that stays still.
inline constexpr LevelSection<BoxNode> area_tree{tag("TRBX")};
inline constexpr LevelSection<TriggerName> trigger_names{tag("TRNM")};
} // namespace level_section

} // namespace orrery::pack
