#include "pipeline/level/check/links.h"

#include "formats/io/text.h"
#include "formats/source/project.h"
#include "formats/source/record_reader.h"
#include "formats/source/record_references.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/trigger_checks.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

class LinkChecker {
public:
    LinkChecker(const Level& level, const Reporter& report) : report_(report) {
        for (const auto& [key, object] : level.objects) {
            objects_.emplace(object.text("id"), &object);
        }
    }

    /// Null, with an error, unless `id` names an object of that type. The type "object" is any.
    const Record* follow(const Record& from, const Value& id, std::string_view type) const {
        const auto found = objects_.find(id.as<std::string>());
        if (found != objects_.end() && (found->second->is(type) || type == "object")) {
            return found->second;
        }
        std::vector<std::string> ids;
        for (const auto& [known, object] : objects_) {
            if (object->is(type) || type == "object") {
                ids.emplace_back(known);
            }
        }
        report_.at(id.position)
            .about(from.table().find("id") != nullptr ? from.text("id") : "")
            .because_unknown(noun_for(Referent::Object), id.as<std::string>())
            .error("the level has no {} '{}'; {}", type, id.as<std::string>(),
                   suggest(id.as<std::string>(), ids, "give the id of one"));
        return nullptr;
    }

    void check_orbit(const Record& planet) const {
        if (planet.is_set("orbits") && planet.is_set("centre")) {
            about_field(report_, planet, "centre")
                .warning("the planet circles what 'orbits' names, and not 'centre'; remove one");
        }
        if (constexpr double least_period_s = 1.0 / 15; std::abs(planet.number("period")) < least_period_s) {
            about_field(report_, planet, "period")
                .error(
                    "an orbit takes at least four ticks; give a 'period' of 0.07 s or more, or 0 to stand still");
        }
        const Record* inner = &planet;
        for (std::size_t depth = 0; inner != nullptr && inner->is_set("orbits") && is_moving(*inner); ++depth) {
            inner = follow(*inner, inner->value("orbits"), "planet");
            if (inner == &planet) {
                about_field(report_, planet, "orbits")
                    .error("the planet '{}' ends up orbiting itself; give one of the ring a 'centre' instead",
                           planet.text("id"));
            }
            if (inner == &planet || depth > pack::most_orbits) {
                return;
            }
        }
    }

    void check_enemy(const Record& enemy, const Record& kind) const {
        const bool has_planet = enemy.is_set("planet");
        if (has_planet) {
            follow(enemy, enemy.value("planet"), "planet");
        }
        const std::string& behaviour = kind.text("behaviour");
        const auto warn_if = [&](bool is_idle, std::string_view field, std::string_view users) {
            if (is_idle) {
                about_field(report_, enemy, field)
                    .warning("'{}' is only for {}, and this is a {}; remove it, or change 'kind'", field, users,
                             behaviour);
            }
        };
        warn_if(has_planet && behaviour != "turret" && behaviour != "orbiter", "planet", "turrets and orbiters");
        warn_if(!enemy.list("path").empty() && behaviour != "patrol", "path", "patrols");
        warn_if(enemy.is_set("centre") && behaviour != "orbiter", "centre", "orbiters");
    }

    void check_trigger(const Record& trigger) const {
        const std::string& when = trigger.text("when");
        if (trigger.is_set("target") && (when == "beacon" || when == "kill")) {
            follow(trigger, trigger.value("target"), when == "kill" ? "enemy" : "beacon");
        } else if (trigger.is_set("target") || (trigger.is_set("time") && when != "time")) {
            const char* const field = trigger.is_set("target") ? "target" : "time";
            about_field(report_, trigger, field)
                .warning("'{}' means nothing for 'when: {}'; remove it, or change 'when'", field, when);
        }
        for (const Value& id : trigger.list("release")) {
            follow(trigger, id, "enemy");
        }
    }

    void check_own_fields(const Record& record) const {
        for_each_reference(record, [&](const Record& /*holder*/, const Field& field, const Value& id) {
            if (field.is_own && field.referent == Referent::Object) {
                follow(record, id, "object");
            }
        });
    }

private:
    const Reporter& report_;
    std::map<std::string_view, const Record*> objects_;
};

void check_stages(const Record& kind, const Reporter& report) {
    std::vector<const Record*> parts;
    std::vector<std::string> ids;
    for (const Value& part : kind.list("parts")) {
        parts.push_back(&part.as<Record>());
        ids.push_back(parts.back()->text("id"));
    }
    report_repeated_ids(parts, report);
    const auto check_part = [&](const Value& id) {
        if (std::ranges::count(ids, id.as<std::string>()) == 0) {
            report.at(id.position)
                .error("'{}' has no part '{}'; {}", kind.text("id"), id.as<std::string>(),
                       suggest(id.as<std::string>(), ids, "add it to 'parts'"));
        }
    };
    std::set<std::string> weak_points;
    for (const Value& stage : kind.list("stages")) {
        for (const Value& id : stage.as<Record>().list("weak_points")) {
            check_part(id);
            if (!weak_points.insert(id.as<std::string>()).second) {
                report.at(id.position)
                    .error("the part '{}' is destroyed before this; make it the weak point of one stage",
                           id.as<std::string>());
            }
        }
        for (const Value& attack : stage.as<Record>().list("attacks")) {
            if (attack.as<Record>().is_set("from")) {
                check_part(attack.as<Record>().value("from"));
            }
        }
    }
}

} // namespace

void check_object_links(const Level& level, const Appearances& appearances, const Reporter& report) {
    const LinkChecker links(level, report);
    check_held_targets(level, report);
    links.check_own_fields(level.settings);
    std::size_t moving_planets = 0;
    for (const auto& [key, object] : level.objects) {
        links.check_own_fields(object);
        if (object.is("planet") && is_moving(object)) {
            links.check_orbit(object);
            if (++moving_planets == pack::most_orbits + 1) {
                about_field(report, object, "period")
                    .error("the level is past the limit of {} moving planets; fix some in place",
                           pack::most_orbits);
            }
        } else if (object.is("enemy")) {
            links.check_enemy(object, appearances.kind_of(object));
        } else if (object.is("trigger")) {
            links.check_trigger(object);
        }
    }
}

void check_enemy_kinds(const Record& project, const Reporter& report) {
    for (const Record& kind : enemy_kinds_of(project)) {
        if (const Record* const own = find_by_id(project.list("enemy_kinds"), kind.text("id"))) {
            if (own->is_set("parts") && !own->is_set("stages") && kind.is_set("stages")) {
                report.at(own->position_of("parts"))
                    .error("the built-in stages name the built-in parts; give 'stages' too");
            } else {
                check_stages(kind, report);
            }
        }
    }
}

} // namespace orrery
