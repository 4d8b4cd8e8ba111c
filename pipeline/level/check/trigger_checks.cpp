#include "pipeline/level/check/trigger_checks.h"

#include "formats/source/own_game.h"
#include "formats/source/types/beacon.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/check/foresight.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/reach.h"

#include <numbers>

namespace orrery {
namespace {

using types::trigger::When;
using types::trigger::when_of;

/// No part of a trigger's area is further than this from its `at`.
double trigger_reach_px(const Record& trigger) {
    return extent_of(trigger) / 2 * (area_kind_of(trigger) == AreaKind::Circle ? 1 : std::numbers::sqrt2);
}

bool has_a_gun(const Record& project) {
    const Record& weapon = project.record(key::ship).record(key::weapon);
    const SystemSettings system = system_of(project, pack::System::Weapon);
    const bool has_power = system.base_value > 0 ||
                           std::ranges::any_of(system.grades, [](const auto& grade) { return grade.value > 0; });
    return project.flag(key::has_gun) && weapon.number(key::range) > 0 && weapon.number(key::damage) > 0 &&
           has_power;
}

/// What stands in a trigger's way whatever the other triggers do.
class Obstacles {
public:
    Obstacles(const Level& level, const Record& project, const RuleNames& names)
        : level_(level), names_(names), reach_(level) {
        const std::vector<const Record*> triggers = level.all(Trait::Rule);
        const auto is_awaited = [&triggers](When when) {
            return std::ranges::any_of(triggers, [when](const Record* any) { return when_of(*any) == when; });
        };
        if (is_awaited(When::Kill)) {
            note_immortals(level, project);
        }
        if (is_awaited(When::Beacon)) {
            note_lost_beacons(level);
        }
        for (const auto& [when, trait] :
             {std::pair(When::Land, Trait::Landing), {When::Collect, Trait::Prize}, {When::Switch, Trait::Lever}}) {
            if (is_awaited(when) && level.all(trait).empty()) {
                reasons_[{when, ""}] = fmt::format("the level has no {}; add one", level.find_type(trait)->key);
            }
        }
        if (is_awaited(When::Gate) &&
            std::ranges::none_of(level.objects, [](const auto& keyed) { return has_order(keyed.second); })) {
            reasons_[{When::Gate, ""}] = "no gate has an 'order'; give one that";
        }
    }

    /// Why the trigger cannot fire, and what to do. Empty if no reason is known.
    std::string of(const Record& trigger) const {
        const When when = when_of(trigger);
        if (types::trigger::watches_area(trigger)) {
            if (trigger.is_set(key::target) || level_.owner_of(trigger) != nullptr) {
                return "";
            }
            const std::string barrier = reach_.barrier_to(trigger, trigger_reach_px(trigger));
            return barrier.empty() ? "" : "all of its area is " + barrier;
        }
        const auto reason = reasons_.find({when, trigger.text(key::target)});
        return reason != reasons_.end() ? reason->second : "";
    }

private:
    void note_immortals(const Level& level, const Record& project) {
        const Appearances appearances(project, level.kind);
        const bool is_armed = has_a_gun(project);
        const std::vector<const Record*> enemies = level.all(Trait::Enemy);
        std::size_t immortals = 0;
        std::string last_reason;
        for (const Record* enemy : enemies) {
            const Record& kind = appearances.kind_of(*enemy);
            const bool stands_still = !names_.is_changed(*enemy) &&
                                      types::enemy::behaviour_of(kind) == types::enemy::Behaviour::Turret &&
                                      !enemy->is_set(key::planet);
            const std::string cover = stands_still ? reach_.planet_over(*enemy, kind.number(key::radius)) : "";
            if (kind.number(key::blast) == 0 && (!is_armed || !cover.empty())) {
                last_reason = is_armed ? fmt::format("the enemy '{}' is {}", enemy->text(key::id), cover)
                                       : "the ship's weapon does no harm; give it a 'range' and a 'damage'";
                reasons_[{When::Kill, enemy->text(key::id)}] = last_reason;
                ++immortals;
            }
        }
        if (immortals == enemies.size()) {
            reasons_[{When::Kill, ""}] = last_reason;
        }
    }

    void note_lost_beacons(const Level& level) {
        for (const Record* beacon : level.all(Trait::Lamp)) {
            if (const std::string barrier = body_moves(*beacon) || names_.is_changed(*beacon)
                                                ? ""
                                                : reach_.barrier_to(*beacon, beacon->number(key::reach));
                !barrier.empty()) {
                const std::string reason =
                    fmt::format("the beacon '{}' is out of reach, {}", beacon->text(key::id), barrier);
                reasons_[{When::Beacon, beacon->text(key::id)}] = reason;
                reasons_.try_emplace({When::Beacon, ""}, reason);
            }
        }
    }

    const Level& level_;
    const RuleNames& names_;
    Reach reach_;
    std::map<std::pair<When, std::string>, std::string> reasons_; ///< Keyed by a trigger's `when` and `target`.
};

/// Whether a goal can come into play, or a trigger that wins can fire.
bool has_way_to_win(const Level& level, const Foresight& foresight,
                    const std::map<const Record*, std::string>& never_firing) {
    return std::ranges::any_of(level.objects, [&](const auto& keyed) {
        const Record& object = keyed.second;
        return object.has(Trait::Rule) ? is_winning_rule(object) && !never_firing.contains(&object)
                                       : is_goal(object) && foresight.can_be_in_play(object);
    });
}

} // namespace

void check_held_targets(const Level& level, const RuleNames& names, const Reporter& report) {
    for (const Foresight foresight(level, names, {}, Foresight::Depth::Releases);
         const auto& [trigger, reason] : foresight.reasons()) {
        if (const Record& enemy = *names.objects(trigger->text(key::target)).front(); enemy.flag(key::active)) {
            about_field(report, *trigger, key::target)
                .error("the trigger waits for the death of '{}', which can never be released; release it with "
                       "another trigger",
                       trigger->text(key::target));
        }
    }
}

void check_triggers_can_fire(const Level& level, const Record& project, const RuleNames& names,
                             const Reporter& report) {
    std::map<const Record*, std::string> never_firing;
    std::set<const Record*> blocked;
    if (const std::vector<const Record*> triggers = level.all(Trait::Rule); !triggers.empty()) {
        for (const Obstacles obstacles(level, project, names); const Record* trigger : triggers) {
            if (std::string reason = obstacles.of(*trigger); !reason.empty()) {
                never_firing.emplace(trigger, std::move(reason));
                blocked.insert(trigger);
            }
        }
    }
    const Foresight foresight(level, names, blocked, Foresight::Depth::Everything);
    never_firing.insert(foresight.reasons().begin(), foresight.reasons().end());
    const bool can_be_won = has_way_to_win(level, foresight, never_firing);
    for (const auto& [trigger, reason] : never_firing) {
        const Reporter at_trigger = about_field(report, *trigger, key::when);
        const std::string& id = trigger->text(key::id);
        if (trigger->flag(key::opens_goal)) {
            at_trigger.error("the goal can never open, as the trigger '{}' can never fire: {}", id, reason);
        } else if (is_winning_rule(*trigger) && !can_be_won) {
            at_trigger.error("the level can never be won, as the trigger '{}' can never fire: {}", id, reason);
        } else {
            at_trigger.warning("the trigger '{}' can never fire: {}", id, reason);
        }
    }
    for (const auto& [key, object] : level.objects) {
        if (!can_be_won && is_goal(object)) {
            about_field(report, object, key::active)
                .error(
                    "the goal '{}' starts inactive, and nothing that can fire activates it; add a rule that does",
                    object.text(key::id));
        }
    }
}

} // namespace orrery
