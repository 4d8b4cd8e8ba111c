#pragma once

#include "formats/source/actions.h"
#include "formats/source/object_checker.h"
#include "formats/source/types/beacon.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/gate.h"
#include "formats/source/types/pad.h"
#include "formats/source/types/pickup.h"
#include "formats/source/types/runway.h"
#include "formats/source/types/switch.h"

namespace orrery::key {
inline constexpr Key<std::string> when{"when"};
inline constexpr Key<double> time{"time"};
inline constexpr Key<std::string> target{"target"};
inline constexpr Key<List> release{"release"};
inline constexpr Key<bool> repeat{"repeat"};
inline constexpr Key<bool> opens_goal{"opens_goal"};
} // namespace orrery::key

namespace orrery::types::trigger {

enum class When { Enter, Time, Beacon, Kill, Leave, Condition, Land, Collect, Switch, Gate };

inline constexpr std::array<std::string_view, 10> when_names{"enter",     "time", "beacon",  "kill",   "leave",
                                                             "condition", "land", "collect", "switch", "gate"};

inline TypeFields describe(const LevelKindInfo& level) {
    std::vector<std::string> events(when_names.begin(), when_names.end());
    std::erase(events, level.has_ground ? "switch" : "gate");
    std::vector<Field> area =
        area_fields(level, length_field(level, key::radius, {1, 32'768}, level.has_ground ? 800 : 160,
                                        "For `enter` and `leave`, how far its area reaches."));
    if (!level.has_ground) {
        area.push_back(heading_field("Turns its rectangle or polygon clockwise about its `at`."));
    }
    std::vector<Field> fields{altitude_field(), Field::choice(key::when, std::move(events), "What fires it.")};
    std::ranges::move(area, std::back_inserter(fields));
    fields.insert(
        fields.end(),
        {Field::number(key::time, "s", {0, 86'400}, 0,
                       "For `time`, how long after the start, or after it is activated.")
             .by_default("at once"),
         group_field(key::target,
                     "What it waits for. With none, that is the player, every beacon, every enemy that is in "
                     "play, or any pad, runway, pickup, switch or gate with an order."),
         Field::expression(key::condition, "While this is false, it does not fire and is not used up."),
         Field::flag(key::repeat, "It fires every time, and not only the first. With `time`, at that interval."),
         actions_field(),
         link_field(key::release, "These enemies stay out of play until it fires.").linking_to(enemy::type).list(),
         Field::flag(key::opens_goal, "The goal is shut until every such trigger has fired.")});
    std::ranges::move(cue_fields(), std::back_inserter(fields));
    std::ranges::move(presence_fields(), std::back_inserter(fields));
    return {"A rule: when something happens, and if a condition holds, it does something.", std::move(fields)};
}

inline When when_of(const Record& trigger) {
    return static_cast<When>(std::ranges::find(when_names, trigger.text(key::when)) - when_names.begin());
}

inline bool watches_area(const Record& trigger) {
    return when_of(trigger) == When::Enter || when_of(trigger) == When::Leave;
}

/// Whether the object is a trigger that waits for something to happen to its `target`.
inline bool waits_for_target(const Record& object) {
    return object.has(key::when) && !watches_area(object) && when_of(object) != When::Time &&
           when_of(object) != When::Condition;
}

inline Appearance look(const Record& /*trigger*/, const ObjectContext& context) {
    return {std::string(builtin::ring.id), "", 30 * context.units_per_px()};
}

inline double reach(const Record& trigger, const ObjectContext& /*context*/) {
    return watches_area(trigger) && area_kind_of(trigger) == AreaKind::Circle ? trigger.number(key::radius) : 0;
}

inline bool uses(FieldKey field, const Record& trigger, const ObjectContext& context) {
    if (std::ranges::count(area_keys, field) > 0) {
        return watches_area(trigger) && body_uses(field, trigger, context);
    }
    if (field == key::heading) {
        return watches_area(trigger) && area_kind_of(trigger) != AreaKind::Circle;
    }
    if (field == key::time) {
        return when_of(trigger) == When::Time;
    }
    if (field == key::target) {
        return waits_for_target(trigger) || watches_area(trigger);
    }
    return (field != key::style && field != key::duration) || trigger.is_set(key::message);
}

/// The type of object that a trigger which `waits_for_target` usually waits for.
inline const ObjectType& awaited_type(const Record& trigger) {
    switch (when_of(trigger)) {
    case When::Beacon:
        return beacon::type;
    case When::Land:
        return trigger.has(key::altitude) ? runway::type : pad::type;
    case When::Gate:
        return gate::type;
    case When::Collect:
        return pickup::type;
    case When::Switch:
        return switches::type;
    default:
        return enemy::type;
    }
}

/// Whether the event of a trigger that `waits_for_target` can happen to an object.
inline bool can_await(const Record& trigger, const Record& object) {
    if (when_of(trigger) == When::Gate) {
        return has_order(object);
    }
    return &object.type() == &awaited_type(trigger) || (when_of(trigger) == When::Kill && has_hull(object));
}

inline const ObjectType* linked_type(const Field& link, const Record& trigger) {
    return link.name == key::target && waits_for_target(trigger) ? &awaited_type(trigger) : link.linked_type;
}

inline void check(std::span<const Record* const> triggers, const ObjectChecker& checker) {
    for (const Record* trigger : triggers) {
        const FieldKey field = trigger->is_set(key::target) ? FieldKey(key::target) : FieldKey(key::time);
        if (trigger->is_set(field) && !uses(field, *trigger, checker.context())) {
            checker.about(*trigger, field)
                .warning("'{}' means nothing for 'when: {}'; remove it, or change 'when'", field.name,
                         trigger->text(key::when));
        }
    }
}

inline constexpr ObjectType type{
    .name = "trigger",
    .traits = {Trait::Rule, Trait::Anywhere, Trait::Unseen},
    .describe = describe,
    .shortcut = 'I',
    .icon = "target",
    .colour = colours::beacon,
    .look = look,
    .reach = reach,
    .uses = uses,
    .linked_type = linked_type,
    .check = check,
};

} // namespace orrery::types::trigger
