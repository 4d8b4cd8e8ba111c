#include "pipeline/level/check/links.h"

#include "formats/io/text.h"
#include "formats/source/project.h"
#include "formats/source/record_reader.h"
#include "pipeline/level/check/body_checks.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/rule_checks.h"
#include "pipeline/level/check/trigger_checks.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

void check_stages(const Record& kind, const Reporter& report) {
    std::vector<const Record*> parts;
    std::vector<std::string> ids;
    for (const Value& part : kind.list(key::parts)) {
        parts.push_back(&part.as<Record>());
        ids.push_back(parts.back()->text(key::id));
    }
    report_repeated_ids(parts, report);
    const auto check_part = [&](const Value& id) {
        if (std::ranges::count(ids, id.as<std::string>()) == 0) {
            report.at(id.position)
                .error("'{}' has no part '{}'; {}", kind.text(key::id), id.as<std::string>(),
                       suggest(id.as<std::string>(), ids, "add it to 'parts'"));
        }
    };
    std::set<std::string> weak_points;
    for (const Value& stage : kind.list(key::stages)) {
        for (const Value& id : stage.as<Record>().list(key::weak_points)) {
            check_part(id);
            if (!weak_points.insert(id.as<std::string>()).second) {
                report.at(id.position)
                    .error("the part '{}' is destroyed before this; make it the weak point of one stage",
                           id.as<std::string>());
            }
        }
        for (const Value& attack : stage.as<Record>().list(key::attacks)) {
            if (attack.as<Record>().is_set(key::from)) {
                check_part(attack.as<Record>().value(key::from));
            }
        }
    }
}

} // namespace

void check_object_links(const Level& level, const Appearances& appearances, const RuleNames& names, bool is_prefab,
                        const Reporter& report) {
    check_held_targets(level, names, report);
    check_rules(level, names, appearances, is_prefab, report);
    ObjectChecker(level, appearances, report).check_all();
    check_body_limits(level, appearances, report);
}

void check_enemy_kinds(const Record& project, const Reporter& report) {
    for (const Record& kind : enemy_kinds_of(project)) {
        if (const Record* const declared = find_by_id(project.list(key::enemy_kinds), kind.text(key::id))) {
            if (declared->is_set(key::parts) && !declared->is_set(key::stages) && kind.is_set(key::stages)) {
                report.at(declared->position_of(key::parts))
                    .error("the built-in stages name the built-in parts; give 'stages' too");
            } else {
                check_stages(kind, report);
            }
        }
    }
}

} // namespace orrery
