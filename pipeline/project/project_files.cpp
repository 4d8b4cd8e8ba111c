#include "pipeline/project/project_files.h"

#include "pipeline/project/source_file.h"

#include <algorithm>

namespace orrery {

ProjectFiles::ProjectFiles(const fs::path& root) {
    std::error_code ignored; // A folder that cannot be reached shows up as having no project file.
    root_ = (fs::weakly_canonical(fs::absolute(root, ignored), ignored) / "").parent_path(); // With no final slash.
}

void ProjectFiles::lay_over(std::string path, Bytes bytes) {
    overlay_[std::move(path)] = std::move(bytes);
}

ProjectFiles ProjectFiles::logged_in(ReadLog& log) const {
    ProjectFiles files = *this;
    files.log_ = &log;
    return files;
}

void ProjectFiles::note(const std::string& path) const {
    if (log_ != nullptr) {
        log_->note(path);
    }
}

void ProjectFiles::note_change(const std::string& path) const {
    if (log_ != nullptr) {
        log_->note_change(path);
    }
}

bool ProjectFiles::exists(const std::string& path) const {
    note(path);
    std::error_code ignored;
    return overlay_.contains(path) || fs::exists(root_ / path, ignored);
}

std::optional<Bytes> ProjectFiles::read(const std::string& path, Diagnostics& problems) const {
    if (const auto laid_over = overlay_.find(path); laid_over != overlay_.end()) {
        return laid_over->second;
    }
    note(path);
    const Reporter report(problems, path);
    const PngUse use = path.starts_with("sprites/") ? PngUse::Picture : PngUse::MaybeHeightmap;
    return check_inside(*this, path, report) ? read_source(root_ / path, report, use) : std::nullopt;
}

std::vector<std::string> ProjectFiles::list(const std::string& folder, Diagnostics& problems) const {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : overlay_) {
        if (path.starts_with(folder + '/')) {
            paths.push_back(path);
        }
    }
    note(folder);
    std::error_code error;
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(root_ / folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string path = to_text(entry->path().lexically_relative(root_).lexically_normal());
        if (to_text(entry->path().filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            paths.push_back(path);
        } else if (entry->is_symlink(ignored)) {
            Reporter(problems, path).warning("a link to a folder is not followed; copy its files in");
        } else {
            note(path);
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        Reporter(problems, folder).error("cannot list the folder: {}", error.message());
    }
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

bool is_yaml_extension(std::string_view extension) {
    return extension == ".yaml" || extension == ".yml";
}

bool is_yaml_path(const fs::path& path) {
    return is_yaml_extension(extension_of(path));
}

} // namespace orrery
