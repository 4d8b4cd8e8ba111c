#pragma once

#include "formats/source/prefab.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// Reads a project's levels and prefabs with its own types. Each prefab is read once.
class LevelReader {
public:
    using Read = std::function<std::optional<Level>(const std::string& path, Diagnostics& problems)>;

    /// Problems go to `problems`, under the path of the file that has them. `read_kept`, if given, stands in for
    /// `read`, to give levels that were read earlier.
    LevelReader(StepInputs& inputs, Diagnostics& problems, Read read_kept = {});

    /// Reads a level as it is written.
    std::optional<Level> read(const std::string& path);

    /// Reads a level as it is played: with its prefabs' members.
    std::optional<Level> read_whole(const std::string& path);
    std::optional<Level> read_whole(std::string_view text, const Reporter& report);

    /// Adds the prefabs' members and the types' triggers to a level as it is written.
    void make_whole(Level& level, const Reporter& report);

    const Level* find_prefab(const std::string& id);

private:
    StepInputs& inputs_;
    Diagnostics& problems_;
    Read read_kept_;
    const Schema& schema_;
    std::map<std::string, std::optional<Level>> prefabs_;
};

/// The whole level in a file that was named by itself. If that lies in a project, the project's types and prefabs
/// count.
std::optional<Level> read_lone_level(const fs::path& path, std::string_view text, const Reporter& report);

} // namespace orrery
