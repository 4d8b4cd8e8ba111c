#include "pipeline/engine/read_log.h"

#include <set>

namespace orrery {

std::vector<std::string> changed_paths(const fs::path& root, const FileVersions& versions) {
    std::vector<std::string> paths;
    for (const auto& [path, version] : versions) {
        if (version_of(root / path) != version) {
            paths.push_back(path);
        }
    }
    return paths;
}

std::vector<std::string> paths_to_watch(const FileVersions& versions) {
    std::set<std::string> paths{""};
    for (const auto& [path, version] : versions) {
        for (fs::path part = path; part.has_relative_path() && paths.insert(to_text(part)).second;) {
            part = part.parent_path();
        }
    }
    std::erase_if(paths, [&versions](const std::string& path) {
        return versions.contains(path) && versions.at(path).kind == FileVersion::Kind::Missing;
    });
    return {paths.begin(), paths.end()};
}

void ReadLog::note(const fs::path& path) {
    if (path.is_absolute() || to_text(path.lexically_normal()).starts_with("../")) {
        return;
    }
    const std::lock_guard lock(mutex_);
    for (fs::path part = path; part.has_relative_path() && !versions_.contains(to_text(part));
         part = part.parent_path()) {
        const FileVersion version = version_of(root_ / part);
        const bool is_missing = version.kind == FileVersion::Kind::Missing;
        if (is_missing || part == path) {
            versions_.emplace(to_text(part), version);
        }
        if (!is_missing) {
            return;
        }
    }
}

void ReadLog::note_change(const std::string& path) {
    const std::lock_guard lock(mutex_);
    versions_[path].changed_ns = -1;
}

} // namespace orrery
