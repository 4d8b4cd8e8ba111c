#include "pipeline/level/check/trigger_checks.h"

#include "formats/source/systems.h"
#include "formats/source/types/beacon.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/reach.h"

#include <numbers>

namespace orrery {
namespace {

using types::trigger::When;
using types::trigger::when_of;

/// Works outwards from the start of a level: a trigger that can fire releases enemies, whose deaths fire others.
class ReleaseChain {
public:
    /// Leaves the triggers of `left_out` unfired. A `kill` with no target waits for an enemy only if
    /// `needs_an_enemy`.
    ReleaseChain(const Level& level, const std::set<const Record*>& left_out, bool needs_an_enemy) {
        const std::vector<const Record*> triggers = level.all(Trait::Rule);
        for (const Record* trigger : triggers) {
            for (const Value& id : trigger->list(key::release)) {
                held_.insert(id.as<std::string>());
            }
        }
        const bool has_an_enemy = !needs_an_enemy || std::ranges::any_of(level.objects, [this](const auto& keyed) {
            return keyed.second.has(Trait::Enemy) && !held_.contains(keyed.second.text(key::id));
        });
        for (const Record* trigger : triggers) {
            const std::string& target = trigger->text(key::target);
            if (left_out.contains(trigger)) {
                continue;
            }
            if (when_of(*trigger) == When::Kill && (target.empty() ? !has_an_enemy : held_.contains(target))) {
                waiting_[target].push_back(trigger);
            } else {
                firing_.push_back(trigger);
            }
        }
        while (!firing_.empty()) {
            fire_next();
        }
    }

    /// The triggers that never fire, by their target.
    const std::map<std::string, std::vector<const Record*>>& waiting() const { return waiting_; }

private:
    void fire_next() {
        const Record& trigger = *firing_.back();
        firing_.pop_back();
        for (const Value& id : trigger.list(key::release)) {
            for (const std::string& target : {id.as<std::string>(), std::string()}) {
                if (const auto woken = waiting_.extract(target)) {
                    firing_.insert(firing_.end(), woken.mapped().begin(), woken.mapped().end());
                }
            }
        }
    }

    std::set<std::string> held_;
    std::vector<const Record*> firing_;
    std::map<std::string, std::vector<const Record*>> waiting_;
};

/// No part of a trigger's area is further than this from its `at`.
double trigger_reach_px(const Record& trigger) {
    return extent_of(trigger) / 2 * (area_kind_of(trigger) == AreaKind::Circle ? 1 : std::numbers::sqrt2);
}

bool has_a_gun(const Record& project) {
    const Record& weapon = project.record(key::ship).record(key::weapon);
    const SystemSettings system = system_of(project, pack::System::Weapon);
    const bool has_power = system.base_value > 0 ||
                           std::ranges::any_of(system.grades, [](const auto& grade) { return grade.value > 0; });
    return weapon.number(key::range) > 0 && weapon.number(key::damage) > 0 && has_power;
}

/// What stands in a trigger's way whatever the other triggers do.
class Obstacles {
public:
    Obstacles(const Level& level, const Record& project) : reach_(level) {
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
    }

    /// Why the trigger cannot fire, and what to do. Empty if no reason is known.
    std::string of(const Record& trigger) const {
        const When when = when_of(trigger);
        if (when == When::Enter) {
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
            const bool stands_still =
                types::enemy::behaviour_of(kind) == types::enemy::Behaviour::Turret && !enemy->is_set(key::planet);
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
            if (const std::string barrier =
                    body_moves(*beacon) ? "" : reach_.barrier_to(*beacon, beacon->number(key::reach));
                !barrier.empty()) {
                const std::string reason =
                    fmt::format("the beacon '{}' is out of reach, {}", beacon->text(key::id), barrier);
                reasons_[{When::Beacon, beacon->text(key::id)}] = reason;
                reasons_.try_emplace({When::Beacon, ""}, reason);
            }
        }
    }

    Reach reach_;
    std::map<std::pair<When, std::string>, std::string> reasons_; ///< Keyed by a trigger's `when` and `target`.
};

void report_never_fires(const Record& trigger, std::string_view reason, const Reporter& report) {
    const Reporter at_trigger = about_field(report, trigger, key::when);
    if (trigger.flag(key::opens_goal)) {
        at_trigger.error("the goal can never open, as the trigger '{}' can never fire: {}", trigger.text(key::id),
                         reason);
    } else {
        at_trigger.warning("the trigger '{}' can never fire: {}", trigger.text(key::id), reason);
    }
}

} // namespace

void check_held_targets(const Level& level, const Reporter& report) {
    for (const ReleaseChain chain(level, {}, /*needs_an_enemy=*/false);
         const auto& [target, triggers] : chain.waiting()) {
        for (const Record* trigger : triggers) {
            about_field(report, *trigger, key::target)
                .error("the trigger waits for the death of '{}', which can never be released; release it with "
                       "another trigger",
                       target);
        }
    }
}

void check_triggers_can_fire(const Level& level, const Record& project, const Reporter& report) {
    if (std::ranges::none_of(level.objects, [](const auto& keyed) { return keyed.second.has(Trait::Rule); })) {
        return;
    }
    const Obstacles obstacles(level, project);
    std::set<const Record*> blocked;
    for (const Record* trigger : level.all(Trait::Rule)) {
        if (const std::string reason = obstacles.of(*trigger); !reason.empty()) {
            report_never_fires(*trigger, reason, report);
            blocked.insert(trigger);
        }
    }
    const ReleaseChain reported_already(level, {}, /*needs_an_enemy=*/false);
    for (const ReleaseChain chain(level, blocked, /*needs_an_enemy=*/true);
         const auto& [target, triggers] : chain.waiting()) {
        if (reported_already.waiting().contains(target)) {
            continue;
        }
        const std::string reason =
            target.empty()
                ? "it waits for every enemy in play to be destroyed, and none ever comes into play; add "
                  "one, or release one with another trigger"
                : fmt::format("nothing that can fire releases '{}'; release it with another trigger", target);
        for (const Record* trigger : triggers) {
            report_never_fires(*trigger, reason, report);
        }
    }
}

} // namespace orrery
