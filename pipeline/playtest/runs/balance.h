#pragma once

#include "formats/source/schema.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/runs/study.h"
#include "pipeline/playtest/runs/trace.h"

#include <set>

namespace orrery {

/// What the stored runs say of one level. Only runs from the level's start count.
struct LevelBalance {
    std::string id;
    std::string path;
    double par_s = 0; ///< 0 if the level has no par.

    // The autopilot's best runs that still win.
    std::optional<RunSummary> direct;
    std::optional<RunSummary> thorough;
    bool needs_loadout = false; ///< No route was flown with the plain ship.

    // Of the direct route, while it is in flight.
    std::optional<double> least_clearance;
    std::optional<double> median_clearance;

    std::optional<Study> study;

    // Testers' runs that still play out as recorded.
    std::size_t tester_runs = 0;
    std::size_t tester_deaths = 0;
    std::optional<double> tester_clock_s; ///< The median of their wins.

    std::optional<double> suggested_par_s;
    std::vector<std::string> warnings;

    bool has_new_par() const { return suggested_par_s.value_or(par_s) != par_s; }
};

/// Any thread may call it.
using StudyMaker =
    std::function<std::optional<Study>(const pack::LevelView& level, const pack::StartConditions& start)>;

/// Returns the levels in the order of play, or just those in `only`. `margin_percent` overrides `par_margin`.
/// A level with a direct route gets its stored study, or else one from `make_study`, which is then stored.
std::vector<LevelBalance> balance_of(const ProjectFiles& files, std::span<const StoredRun> runs,
                                     std::optional<double> margin_percent, Diagnostics& problems,
                                     const std::set<std::string>& only = {}, const StudyMaker& make_study = {});

/// Sets the suggested par time in the level's file, and changes nothing else there.
bool write_suggested_par(const ProjectFiles& files, const LevelBalance& level, const Schema& schema,
                         Diagnostics& problems);

/// A column of the campaign's table.
struct BalanceColumn {
    std::string_view key; ///< For JSON.
    std::string_view title;
    std::string_view help;
    int decimals = 0;
    std::optional<double> (*value_of)(const LevelBalance&);
    bool is_share = false;           ///< The text gives it in percent.
    bool is_without_gravity = false; ///< The text is a dash if there is no such win.

    /// Empty if there is no value.
    std::string text_for(const LevelBalance& level) const;
};

std::span<const BalanceColumn> balance_columns();

/// The columns of the second table: what gravity does, how close the flying is, and how hard.
std::span<const BalanceColumn> challenge_columns();

/// Explains the second table.
inline constexpr std::string_view challenge_note =
    "Clearance is in px, or over a surface in metres. A dash means that no win was found without gravity.\n"
    "Wins are of 20 runs by an autopilot with a person's reaction time and an unsteady hand.";

/// A table as text, after a row of headings. Each level's number and id come before the columns.
std::vector<std::vector<std::string>> balance_cells(std::span<const LevelBalance> levels,
                                                    std::span<const BalanceColumn> columns = balance_columns());

Diagnostics balance_warnings(std::span<const LevelBalance> levels);

} // namespace orrery
