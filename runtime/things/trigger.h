#pragma once

#include "runtime/sim/expression.h"
#include "runtime/things/thing.h"

/// Triggers are a level's rules. Their records are in trigger_data.h. A tick judges only those that something has
/// happened to, so idle ones cost nothing.
namespace orrery::things::trigger {

inline constexpr std::array sections{
    pack::hashed<&LevelView::triggers>(pack::level_section::triggers),
    pack::hashed<&LevelView::releases>(pack::level_section::releases),
    pack::hashed(pack::level_section::variables),
    pack::hashed<&LevelView::code>(pack::level_section::code),
    pack::hashed<&LevelView::subjects>(pack::level_section::subjects),
    pack::hashed<&LevelView::trigger_rules>(pack::level_section::trigger_rules),
    pack::hashed(pack::level_section::rule_flags),
    pack::hashed(pack::level_section::actions),
    pack::hashed(pack::level_section::waits),
    pack::hashed<&LevelView::crossings>(pack::level_section::crossings),
    pack::hashed<&LevelView::gauges>(pack::level_section::gauges),
    pack::hashed(pack::level_section::gauge_marks),
    pack::shared(pack::level_section::rule_machine),
    pack::unhashed<&LevelView::watches>(pack::level_section::watches),
    pack::unhashed<&LevelView::area_tree>(pack::level_section::area_tree),
    pack::unhashed(pack::level_section::trigger_names),
    pack::unhashed(pack::level_section::variable_names),
    pack::unhashed(pack::level_section::shown_code),
    pack::unhashed(pack::level_section::shown_subjects),
};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::GoalOpened, .sound = name_hash("builtin/goal_open")},
    Effect{.event = Event::Kind::Cue}, // Each cue names its own sound.
};

inline const pack::Rule& rule_of(const LevelView& level, std::size_t trigger) {
    static constexpr pack::Rule plain;
    return level.trigger_rules.empty() ? plain : level.trigger_rules[trigger];
}

/// Whether a trigger with an area has crossings, in place of a leaf in the tree of areas.
inline bool is_polled(const pack::Rule& rule) {
    return rule.targets.count > 0 || rule.has(pack::Rule::follow_flag);
}

inline std::span<const pack::Subject> subjects_of(const LevelView& level, pack::Group group) {
    return level.subjects.subspan(group.first, group.count);
}

inline std::span<const pack::RuleAction> actions_of(const LevelView& level, const pack::Rule& rule) {
    return level[pack::level_section::actions].subspan(rule.first_action, rule.action_count);
}

/// Calls `visit(watch)` for each watch of a signal.
template <typename Visit>
void for_each_watch(const LevelView& level, pack::Signal signal, Visit visit) {
    for (auto watch = std::ranges::lower_bound(level.watches, signal, {}, &pack::Watch::signal);
         watch != level.watches.end() && watch->signal == signal; ++watch) {
        visit(*watch);
    }
}

/// The trigger that an event says has fired, or `pack::none`.
inline std::uint32_t fired_by(const LevelView& level, const Event& event) {
    return event.kind == Event::Kind::Cue && event.value < level.triggers.size() ? event.value : pack::none;
}

// trigger.cpp
bool is_valid(const LevelView& level);
void start(World& world);
Cost cost(const LevelView& level);

/// Whether something that made this move in the last tick was in a trigger's area at any time.
bool touches_area(const World& world, std::size_t trigger, const Sweep& move, Length radius);

/// Tells the rules what happened in this tick, and runs them.
void act(World& world, const Sweep& craft_move);

inline constexpr Thing thing{
    .sections = sections, .is_valid = is_valid, .start = start, .act = act, .effects = effects, .cost = cost};

} // namespace orrery::things::trigger
