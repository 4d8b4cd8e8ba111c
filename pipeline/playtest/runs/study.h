#pragma once

#include "formats/pack/replay.h"
#include "runtime/sim/level_view.h"

#include <filesystem>
#include <optional>
#include <string>

namespace orrery {

inline constexpr int human_runs = 20;

struct RouteCost {
    double seconds = 0;
    double fuel_s = 0;
};

/// The figures of a level that take new flights to find.
struct Study {
    // The direct route of an orbit level, as the same search finds it each time. Nothing if it finds no win.
    std::optional<RouteCost> with_gravity;
    std::optional<RouteCost> without_gravity;
    int human_wins = 0; ///< Of `human_runs`.

    bool needs_gravity() const { return with_gravity && !without_gravity; }

    /// What turning gravity off adds to one of the route's figures, as a share of it.
    std::optional<double> change_in(double RouteCost::* figure) const;
};

/// A level's study from an earlier day, if the level and the start are still the same.
std::optional<Study> read_study(const std::filesystem::path& root, const std::string& level_id,
                                const pack::LevelView& level, const pack::StartConditions& start);
void write_study(const std::filesystem::path& root, const std::string& level_id, const pack::LevelView& level,
                 const pack::StartConditions& start, const Study& study);

} // namespace orrery
