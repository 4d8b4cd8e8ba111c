#include "pipeline/playtest/solve/trial.h"

#include "runtime/sim/expression.h"

namespace orrery::solve {
namespace {

bool is_within(const pack::Loadout& flown_with, const pack::Loadout& allowed) {
    return std::ranges::equal(flown_with.grades, allowed.grades, std::less_equal());
}

bool start_alike(const pack::LevelView& level, const pack::CampaignVariables& one,
                 const pack::CampaignVariables& other) {
    return std::ranges::all_of(level[pack::level_section::variables], [&](const pack::Variable& variable) {
        return one.value_or(variable.carried_as, variable.start) ==
               other.value_or(variable.carried_as, variable.start);
    });
}

} // namespace

std::optional<TriedRun> try_run(const pack::LevelView& level, const pack::Recording& recording,
                                const SearchOptions& options) {
    if (!recording.uses_level_start() || !is_within(recording.header.start.loadout, options.loadout)) {
        return std::nullopt;
    }
    const bool has_todays_air = level.is_orbit() || recording.header.start.has_plain_air == 0;
    if (has_todays_air && start_alike(level, recording.header.start.variables, options.variables)) {
        return TriedRun{.stored = &recording, .summary = trace_run(level, recording).summary};
    }
    // A run proves nothing with variables that the campaign no longer gives it, or in air that the game no longer
    // has.
    pack::Recording restarted = recording;
    restarted.header.start.variables = options.variables;
    return try_found_run(level, recorded_afresh(std::move(restarted), level));
}

TriedRun try_found_run(const pack::LevelView& level, pack::Recording recording) {
    RunSummary summary = trace_run(level, recording).summary;
    return {.made = std::make_shared<const pack::Recording>(std::move(recording)), .summary = std::move(summary)};
}

bool has_campaign_variables(const pack::LevelView& level) {
    return std::ranges::any_of(level[pack::level_section::variables],
                               [](const pack::Variable& variable) { return variable.carried_as != 0; });
}

void carry_variables_from(const pack::Recording& win, const pack::LevelView& level,
                          pack::CampaignVariables& variables) {
    if (has_campaign_variables(level)) {
        trace_run(level, win, [&variables](const sim::World& world) {
            if (world.state->outcome == sim::Outcome::Won) {
                sim::carry_variables(world, variables);
            }
        });
    }
}

} // namespace orrery::solve
