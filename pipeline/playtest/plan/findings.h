#pragma once

#include "pipeline/playtest/plan/explorer.h"

namespace orrery::solve {

/// What was ever so, in any state that a search reached.
class Findings {
public:
    /// What a clause has come to.
    struct Tally {
        bool has_held = false;
        std::int32_t least = INT32_MAX; ///< For a comparison with a number, the range of its other side.
        std::int32_t most = INT32_MIN;
    };

    /// One of the parts that `and` joins in a trigger's condition.
    struct Clause {
        std::string text;
        std::span<const pack::Instruction> code;
        pack::Expression whole;
        pack::Expression other_side;
        std::optional<std::int32_t> wanted;
        Tally anywhere;
        std::optional<Tally> within_reach; ///< In the states in which the trigger's area could be reached.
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
    std::multimap<std::uint32_t, PlaceIndex> approaches_; ///< For each trigger, the places in or next to its area.
    std::vector<pack::Instruction> code_;
    std::map<std::uint32_t, std::vector<Clause>> clauses_;
};

} // namespace orrery::solve
