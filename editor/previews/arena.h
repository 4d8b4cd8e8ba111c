#pragma once

#include "formats/baked/loaded_pack.h"
#include "formats/source/level.h"
#include "runtime/sim/level_view.h"
#include "runtime/sim/simulation.h"

#include <memory>

namespace orrery::editor {

/// A small level that shows off one enemy kind or the player's craft, run by the real simulation.
class Arena {
public:
    /// A ship that cannot be hurt circles the enemy. A boss starts at `stage`.
    static std::unique_ptr<Arena> for_enemy(const Record& project, const Record& kind, std::size_t stage);

    /// The craft flies a fixed pattern, and fires.
    static std::unique_ptr<Arena> for_craft(const Record& project, LevelKind kind);

    void tick();
    const sim::World& world() const { return simulation_->world(); }

    /// Half the side of the square around `middle` that holds all the action.
    double reach() const { return reach_; }
    double middle() const { return middle_; }

private:
    Arena(const Record& project, const std::string& objects, LevelKind kind, double reach);
    void restart();
    pack::Input pattern() const;

    double middle_;
    double reach_;
    std::size_t stage_ = 0;
    std::optional<pack::LoadedLevel> level_;
    std::vector<std::uint32_t> memory_;
    std::optional<sim::Simulation> simulation_;
};

} // namespace orrery::editor
