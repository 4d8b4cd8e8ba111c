#pragma once

#include "formats/source/project.h"
#include "pipeline/project/catalogue.h"

namespace orrery {

/// What every step of a bake starts from.
struct Project {
    Record settings{project_table()};
    Catalogue catalogue;
};

/// Nothing if the folder has no project file. An unreadable file gives default settings beside its errors, so that
/// the editor can still open it.
std::optional<Project> load_project(const ProjectFiles& files, Diagnostics& problems);

/// A reporter for problems in the project file.
inline Reporter project_reporter(Diagnostics& problems) {
    return {problems, std::string(project_file_name)};
}

/// The ids in the campaign, in order. With none, every level is played.
std::vector<std::string> campaign_levels(const Record& settings);

/// Refuses a folder that holds a project.
bool check_free_for_project(const fs::path& folder, Diagnostics& problems);

/// The text of a new project's `.gitignore`.
std::string starter_gitignore();

/// Makes a small playable project. Refuses a folder that holds one, and overwrites nothing.
bool create_project(const fs::path& folder, std::string_view name, Diagnostics& problems);

} // namespace orrery
