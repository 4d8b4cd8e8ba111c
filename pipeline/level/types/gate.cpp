#include "formats/source/types/gate.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/gate.h"

namespace orrery {
namespace {

std::uint32_t order_of(const Record& gate) {
    return has_order(gate) ? static_cast<std::uint32_t>(gate.integer(key::place_in_order)) : 0;
}

/// The order of the gates that win. It is that of the course's last, in a level that has no other way to be won.
std::uint32_t winning_order(const Level& level, std::span<const Record* const> gates) {
    const auto is_other_goal = [](const auto& keyed) { return is_goal(keyed.second) && !has_order(keyed.second); };
    if (std::ranges::any_of(level.objects, is_other_goal) || has_winning_rule(level)) {
        return 0;
    }
    return order_of(**std::ranges::max_element(gates, {}, [](const Record* gate) { return order_of(*gate); }));
}

void add_gate_rules(LevelBuild& build, std::span<const Record* const> gates) {
    const std::uint32_t winning = winning_order(build.level, gates);
    std::vector<things::gate::Rule> rules;
    std::vector<std::uint32_t> course;
    for (const Record* gate : gates) {
        if (has_order(*gate)) {
            course.push_back(next_index(rules));
        }
        rules.push_back(
            {.facing = has_heading(*gate) ? direction_of(to_angle(gate->number(key::heading))) : Direction{},
             .order = order_of(*gate),
             .wins = order_of(*gate) == winning ? 1U : 0U});
    }
    std::ranges::stable_sort(course, {}, [&rules](std::uint32_t gate) { return rules[gate].order; });
    build.writer.add(things::gate::rules, rules);
    build.writer.add(things::gate::course, course);
}

} // namespace

void compile_gate(LevelBuild& build) {
    const std::vector<const Record*> gates = build.level.all(types::gate::type);
    build.writer.add(things::gate::gates, spheres_of(gates));
    build.writer.add(things::gate::bodies, bodies_of(build, gates));
    build.writer.add(things::gate::looks, build.looks_of(gates));
    if (std::ranges::any_of(gates, [](const Record* gate) { return has_order(*gate) || has_heading(*gate); })) {
        add_gate_rules(build, gates);
    }
}

} // namespace orrery
