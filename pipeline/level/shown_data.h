#pragma once

#include "pipeline/level/level_build.h"

/// Compiles what a designer shows of a run. None of it is hashed.
namespace orrery {

/// As `pack_cue`, with the expressions that the message has in braces.
pack::Cue compile_cue(LevelBuild& build, const Record& record, std::string_view scope = {});

/// Adds the HUD, the objectives and the bonuses. Call it after the last `compile_cue`.
void add_shown_data(LevelBuild& build, const Record& project);

/// What is in a placeholder's braces, if that may be an expression. A key's name is none, and nor is a plain
/// number.
std::optional<std::string_view> expression_in(std::string_view placeholder);

} // namespace orrery
