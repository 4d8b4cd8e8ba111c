#pragma once

#include "pipeline/level/level_build.h"

namespace orrery {

/// Collects the baked actions of a level's triggers.
class ActionPacker {
public:
    ActionPacker(LevelBuild& build, CodeWriter& code) : build_(build), code_(code) {}

    /// The action has been checked. `scope` is its trigger's id.
    void add(const Record& action, const std::string& scope);

    const std::vector<pack::RuleAction>& actions() const { return actions_; }

private:
    /// Returns the cue's index in the pack.
    std::uint32_t add_cue(const Record& action, const std::string& scope);

    LevelBuild& build_;
    CodeWriter& code_;
    std::vector<pack::RuleAction> actions_;
};

} // namespace orrery
