#pragma once

#include "pipeline/engine/read_log.h"

namespace orrery {

/// Holds the cache, playtests and view state, and is never committed.
inline constexpr std::string_view private_folder = ".orrery";

/// The only way that the bake sees a project. Paths are relative to its folder, with forward slashes.
class ProjectFiles {
public:
    explicit ProjectFiles(const fs::path& root);

    const fs::path& root() const { return root_; }

    /// From here on `path` reads as `bytes`, whatever is on the disk.
    void lay_over(std::string path, Bytes bytes);

    /// A copy that notes in `log` each path that it is asked for. `log` must outlive the copy.
    ProjectFiles logged_in(ReadLog& log) const;

    /// Call for a file that gave different bytes to two reads.
    void note_change(const std::string& path) const;

    bool exists(const std::string& path) const;

    /// A link that leads out of the project is refused, and so is YAML past its limit.
    std::optional<Bytes> read(const std::string& path, Diagnostics& problems) const;

    /// Every file below `folder`, sorted, but for those whose name or folder starts with a dot.
    std::vector<std::string> list(const std::string& folder, Diagnostics& problems) const;

private:
    void note(const std::string& path) const;

    fs::path root_;
    std::map<std::string, Bytes> overlay_;
    ReadLog* log_ = nullptr;
};

bool is_yaml_extension(std::string_view extension);
bool is_yaml_path(const fs::path& path);

} // namespace orrery
