#pragma once

#include "pipeline/playtest/plan/explorer.h"

namespace orrery::solve {

/// What was ever so, in any state that a search reached.
class Findings {
public:
    /// One of the parts that `and` joins in a trigger's condition.
    struct Clause {
        std::string text;
        std::span<const pack::Instruction> code;
        bool has_held = false;

        // For a comparison with a number, the range of its other side.
        std::optional<std::int32_t> wanted;
        std::int32_t least = INT32_MAX;
        std::int32_t most = INT32_MIN;

        pack::Expression whole;
        pack::Expression other_side;
    };

    Findings(const pack::LevelView& level, const Explorer& explorer);

    void observe(const sim::World& world, const std::vector<double>& distances);

    const std::vector<Clause>& clauses_of(std::uint32_t trigger) const { return clauses_.at(trigger); }

    std::vector<bool> reached_places;
    std::vector<bool> opened_doors;
    std::set<std::uint32_t> fired;
    std::set<pack::Subject> in_play;

private:
    pack::Expression add_code(std::span<const pack::Instruction> code);

    const Explorer& explorer_;
    std::vector<pack::Instruction> code_;
    std::map<std::uint32_t, std::vector<Clause>> clauses_;
};

} // namespace orrery::solve
