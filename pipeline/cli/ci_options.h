#pragma once

#include "pipeline/cli/command.h"

namespace orrery::cli {

/// What `bake` and `check` share: how hard to judge, and which reports to write.
struct CiOptions {
    bool is_strict = false;
    bool annotates = false;
    std::string junit_file;
    std::string html_file;
};

void add_ci_options(CLI::App& app, CiOptions& options);

/// Throws `UsageError` if a path names the project's file, its lock, a stored run, a file in its source folders, or
/// one of `inputs` under any name. Empty paths are skipped.
void refuse_sources_as_outputs(const ProjectFiles& files, std::initializer_list<std::string> paths,
                               const FileVersions& inputs = {});

/// Puts the problems and the budgets in `outcome`, whose project is set, and writes the reports, even of a failure.
void publish(const ProjectFiles& files, const BakeRequest& request, const BakeReport& report,
             const CiOptions& options, Outcome& outcome);

} // namespace orrery::cli
