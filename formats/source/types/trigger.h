#pragma once

#include "formats/source/object_checker.h"
#include "formats/source/types/beacon.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/pad.h"
#include "formats/source/types/pickup.h"
#include "formats/source/types/switch.h"

namespace orrery::key {
inline constexpr Key<std::string> when{"when"};
inline constexpr Key<double> time{"time"};
inline constexpr Key<std::string> target{"target"};
inline constexpr Key<List> release{"release"};
inline constexpr Key<bool> opens_goal{"opens_goal"};
} // namespace orrery::key

namespace orrery::types::trigger {

inline TypeFields describe(const LevelKindInfo& level) {
    std::vector<std::string> events{"enter", "time", "beacon", "kill"};
    std::vector<Field> area =
        area_fields(level, length_field(level, key::radius, {1, 32'768}, level.has_ground ? 800 : 160,
                                        "For `enter`, how near the player must come."));
    if (!level.has_ground) {
        events.insert(events.end(), {"land", "collect", "switch"});
        area.push_back(heading_field("Turns its rectangle or polygon clockwise about its `at`."));
    }
    std::vector<Field> fields{altitude_field(), Field::choice(key::when, std::move(events), "What fires it.")};
    std::ranges::move(area, std::back_inserter(fields));
    fields.insert(
        fields.end(),
        {Field::number(key::time, "s", {0, 86'400}, 0, "For `time`, how long after the start.")
             .by_default("at once"),
         link_field(key::target,
                    "The object that it waits for. With none, it waits for every beacon, every enemy that is "
                    "in play, every pickup or every switch, or for a landing on any pad.")
             .linking_to(enemy::type),
         link_field(key::release, "These enemies stay out of play until it fires.").linking_to(enemy::type).list(),
         Field::flag(key::opens_goal, "The goal is shut until every such trigger has fired.")});
    std::ranges::move(cue_fields(), std::back_inserter(fields));
    return {"Does something once, when a condition comes true.", std::move(fields)};
}

/// Matches the order of the choices of `when`.
enum class When { Enter, Time, Beacon, Kill, Land, Collect, Switch };

inline When when_of(const Record& trigger) {
    return static_cast<When>(index_of_choice(trigger, key::when));
}

/// Whether the object is a trigger that uses `target`. Removing the target would change when it fires.
inline bool waits_for_target(const Record& object) {
    return object.has(key::when) && when_of(object) != When::Enter && when_of(object) != When::Time;
}

inline Appearance look(const Record& /*trigger*/, const ObjectContext& context) {
    return {std::string(builtin::ring.id), "", 30 * context.units_per_px()};
}

inline double reach(const Record& trigger, const ObjectContext& /*context*/) {
    return when_of(trigger) == When::Enter && area_kind_of(trigger) == AreaKind::Circle
               ? trigger.number(key::radius)
               : 0;
}

inline bool uses(FieldKey field, const Record& trigger, const ObjectContext& context) {
    if (std::ranges::count(area_keys, field) > 0) {
        return when_of(trigger) == When::Enter && body_uses(field, trigger, context);
    }
    if (field == key::heading) {
        return when_of(trigger) == When::Enter && area_kind_of(trigger) != AreaKind::Circle;
    }
    if (field == key::time) {
        return when_of(trigger) == When::Time;
    }
    if (field == key::target) {
        return waits_for_target(trigger);
    }
    return (field != key::style && field != key::duration) || trigger.is_set(key::message);
}

/// The type of object that a trigger which `waits_for_target` waits for.
inline const ObjectType& awaited_type(const Record& trigger) {
    constexpr std::array awaited{&enemy::type, &enemy::type,  &beacon::type,  &enemy::type,
                                 &pad::type,   &pickup::type, &switches::type};
    return *awaited.at(static_cast<std::size_t>(when_of(trigger)));
}

inline const ObjectType* linked_type(const Field& link, const Record& trigger) {
    return link.name == key::target ? &awaited_type(trigger) : link.linked_type;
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
