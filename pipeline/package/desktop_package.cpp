#include "pipeline/package/desktop_package.h"

#include "formats/platform/process.h"
#include "pipeline/project/project.h"
#include "pipeline/project/schema_files.h"

namespace orrery {
namespace {

std::optional<fs::path> find_installed(std::string_view name, std::string_view noun, Diagnostics& problems) {
    std::error_code missing;
    fs::path path = fs::canonical(sibling_program(name), missing);
    if (missing) {
        Reporter(problems, to_text(sibling_program(name)))
            .error("{} is not installed; install the package orrery-editor, or in a checkout run scripts/build",
                   noun);
        return std::nullopt;
    }
    return path;
}

/// Lists only the sample's sources, since in a checkout it may have been baked and played.
std::vector<fs::path> sample_sources(const fs::path& sample) {
    std::vector<fs::path> paths;
    for (fs::recursive_directory_iterator entry(sample); entry != fs::recursive_directory_iterator(); ++entry) {
        const fs::path path = entry->path().lexically_relative(sample);
        if (path == private_folder || path == "baked" || path.filename() == "__pycache__") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && path != project_file_name) {
            paths.push_back(path);
        }
    }
    return paths;
}

} // namespace

std::optional<fs::path> find_editor(Diagnostics& problems) {
    return find_installed("orrery-editor", "the editor", problems);
}

std::optional<fs::path> find_player(Diagnostics& problems) {
    return find_installed("orrery-play", "the player", problems);
}

std::optional<fs::path> find_sample(const Sample& sample, Diagnostics& problems) {
    return find_installed(sample.folder, "the sample", problems);
}

bool copy_sample(const Sample& original, const fs::path& folder, Diagnostics& problems) {
    if (!check_free_for_project(folder, problems)) {
        return false;
    }
    const std::optional<fs::path> sample = find_sample(original, problems);
    const std::optional<Project> project = sample ? load_project(ProjectFiles(*sample), problems) : std::nullopt;
    if (!project) {
        return false;
    }
    const auto write_new = [&](const fs::path& path, const Bytes& bytes) {
        std::error_code ignored;
        return fs::exists(folder / path, ignored) ||
               write_file(folder / path, bytes, Reporter(problems, to_text(folder / path)));
    };
    // Written anew, so as not to take on the permissions of an installed file.
    const auto copy = [&](const fs::path& path) {
        const std::optional<Bytes> bytes = read_file(*sample / path, Reporter(problems, to_text(*sample / path)));
        return bytes && write_new(path, *bytes);
    };
    // The project file comes last, so that a failure leaves no half-made project.
    return std::ranges::all_of(sample_sources(*sample), copy) &&
           write_new(".gitignore", to_bytes(starter_gitignore())) &&
           set_up_text_editors(folder, Schema::of(project->settings), problems) && copy(project_file_name);
}

} // namespace orrery
