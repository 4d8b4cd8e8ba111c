#pragma once

#include "formats/pack/campaign_variables.h"
#include "pipeline/cli/command.h"

/// The options of the commands that run a level.
namespace orrery::cli {

void add_trace_option(CLI::App& app, std::string& path);

/// Throws `UsageError` if the trace would replace `input`, or one of the project's YAML files.
void refuse_trace_over_input(const std::string& trace, const std::string& input, const std::string& project);

/// Does nothing if `path` is empty.
void write_trace(const std::string& path, std::string_view log, Diagnostics& problems);

void add_set_option(CLI::App& app, std::vector<std::string>& settings);

/// Throws `UsageError` unless each setting gives a whole number to one of the project's variables.
pack::CampaignVariables variables_set_by(std::span<const std::string> settings, const ProjectFiles& files);

} // namespace orrery::cli
