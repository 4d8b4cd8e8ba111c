#pragma once

#include "runtime/sim/world.h"

#include <set>
#include <vector>

namespace orrery::solve {

enum class Route {
    Direct,   ///< Only what the goal needs.
    Thorough, ///< Every beacon and enemy, with no planet hit.
};

/// Two states of a run with the same key have the same future, as far as the rules and the goal go.
using RuleKey = std::vector<std::int32_t>;

/// The triggers, variables and objects that have a bearing on a win. A plan looks at nothing else.
class Relevance {
public:
    Relevance(const pack::LevelView& level, Route route);

    const std::set<std::uint32_t>& triggers() const { return triggers_; }
    const std::set<pack::Subject>& subjects() const { return subjects_; }

    /// What the triggers wait for, or count.
    const std::set<pack::Subject>& awaited() const { return awaited_; }

    bool reads(pack::Sensor sensor) const { return sensors_.contains(sensor); }

    /// Whether anything that matters happens by itself, as time passes.
    bool has_clockwork() const { return has_clockwork_; }

    /// Whether the rules hang on something that a plan cannot foresee, such as the fuel that is left.
    bool is_uncertain() const { return is_uncertain_; }

    RuleKey key_of(const sim::World& world) const;

    /// Grows as more has been done. It guides a search that is too large to finish.
    int progress_of(const sim::World& world) const;

private:
    void add_scenery(Route route);
    void add_all(pack::Subject::Kind kind);
    bool matters(const pack::RuleAction& action) const;
    bool matters(std::uint32_t trigger) const;
    void add_trigger(std::uint32_t trigger);
    void add_inputs(pack::Expression expression);
    void add_awaited(pack::Subject subject);
    void find_clocks();
    bool reads_a_clock(pack::Expression expression) const;
    std::int32_t state_of(const sim::World& world, pack::Subject subject) const;

    const pack::LevelView& level_;
    std::set<std::uint32_t> triggers_;
    std::set<std::uint32_t> variables_;
    std::set<pack::Subject> subjects_;
    std::set<pack::Subject> awaited_;
    std::set<pack::Sensor> sensors_;

    /// A variable that a timer keeps changing is left out of keys, and the conditions that read it stand in for it.
    std::set<std::uint32_t> clocks_;
    std::vector<pack::Expression> timed_conditions_;

    std::int64_t largest_number_ = 0;
    bool has_clockwork_ = false;
    bool is_uncertain_ = false;
};

/// Whether a body is a zone that takes half of the ship's shields in a second, or pushes harder than its engine.
bool is_forbidding_zone(const pack::LevelView& level, std::uint32_t body);

/// An expression's instructions, without its `End`.
std::span<const pack::Instruction> instructions_of(const pack::LevelView& level, pack::Expression expression);

/// What must happen to a trigger's targets for it to fire. For an area, these are the objects that cross it.
std::vector<pack::Subject> targets_of(const pack::LevelView& level, std::uint32_t trigger);

} // namespace orrery::solve
