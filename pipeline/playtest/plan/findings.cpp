#include "pipeline/playtest/plan/findings.h"

#include "formats/source/expression.h"
#include "runtime/things/trigger.h"

namespace orrery::solve {
namespace {

/// In the order of `conjuncts_of`.
void split_at_ands(std::span<const pack::Instruction> code,
                   std::vector<std::span<const pack::Instruction>>& parts) {
    if (code.back().op != pack::Op::And) {
        parts.push_back(code);
        return;
    }
    std::size_t right = code.size() - 1;
    for (std::size_t missing = 1; missing > 0;) {
        missing += pack::operand_count(code[--right].op) - 1;
    }
    split_at_ands(code.first(right), parts);
    split_at_ands(code.subspan(right, code.size() - 1 - right), parts);
}

void add_to(Findings::Tally& tally, const sim::World& world, const Findings::Clause& clause) {
    tally.has_held = tally.has_held || sim::holds(world, clause.whole);
    if (clause.wanted) {
        const std::int32_t value = sim::evaluate(world, clause.other_side);
        tally.least = std::min(tally.least, value);
        tally.most = std::max(tally.most, value);
    }
}

} // namespace

Findings::Findings(const pack::LevelView& level, const Explorer& explorer)
    : reached_places(explorer.places().places().size()),
      opened_doors(explorer.places().doors().size()),
      explorer_(explorer) {
    for (const PlaceMap::Place& place : explorer.places().places()) {
        for (const std::uint32_t trigger : place.areas) {
            for (const PlaceIndex neighbour : place.neighbours) {
                approaches_.emplace(trigger, neighbour);
            }
        }
    }
    for (const std::uint32_t trigger : explorer.relevance().triggers()) {
        std::vector<Clause>& clauses = clauses_[trigger];
        const pack::Expression condition = things::trigger::rule_of(level, trigger).condition;
        std::vector<std::span<const pack::Instruction>> parts;
        if (condition.exists()) {
            split_at_ands(instructions_of(level, condition), parts);
        }
        const std::vector<std::string> texts =
            conjuncts_of(level.text_of(level[pack::level_section::trigger_names][trigger].condition));
        for (std::size_t index = 0; index < std::min(parts.size(), texts.size()); ++index) {
            const std::span<const pack::Instruction> code = parts[index];
            Clause& clause =
                clauses.emplace_back(Clause{.text = texts[index], .code = code, .whole = add_code(code)});
            if (pack::is_comparison(code.back().op) && code[code.size() - 2].op == pack::Op::Number) {
                clause.wanted = code[code.size() - 2].operand;
                clause.other_side = add_code(code.first(code.size() - 2));
            }
        }
    }
}

pack::Expression Findings::add_code(std::span<const pack::Instruction> code) {
    const pack::Expression added{static_cast<std::uint32_t>(code_.size())};
    code_.insert(code_.end(), code.begin(), code.end());
    code_.emplace_back();
    return added;
}

void Findings::observe(const sim::World& world, const std::vector<double>& distances) {
    for (std::size_t place = 0; place < distances.size(); ++place) {
        reached_places[place] = reached_places[place] || distances[place] != Explorer::unreached;
    }
    for (std::size_t door = 0; door < opened_doors.size(); ++door) {
        opened_doors[door] = opened_doors[door] || !PlaceMap::is_shut(world, explorer_.places().doors()[door]);
    }
    for (const pack::Subject subject : explorer_.relevance().subjects()) {
        if (sim::is_in_play(world, subject)) {
            in_play.insert(subject);
        }
    }
    sim::World probed = world;
    probed.level.code = code_;
    for (auto& [trigger, clauses] : clauses_) {
        if (world.fired_triggers[trigger]) {
            fired.insert(trigger);
        }
        const auto [first, end] = approaches_.equal_range(trigger);
        const bool is_within_reach = !distances.empty() && std::any_of(first, end, [&](const auto& approach) {
            return distances[approach.second] != Explorer::unreached;
        });
        for (Clause& clause : clauses) {
            add_to(clause.anywhere, probed, clause);
            if (is_within_reach) {
                add_to(clause.within_reach ? *clause.within_reach : clause.within_reach.emplace(Tally{}), probed,
                       clause);
            }
        }
    }
}

} // namespace orrery::solve
