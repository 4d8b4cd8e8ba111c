#include "pipeline/bake/heightmap_turns.h"

#include "pipeline/project/asset_rules.h"

#include <tbb/task_arena.h>

#include <mutex>

namespace orrery {

void with_heightmap(const std::string& id, StepInputs& inputs, Diagnostics& problems,
                    const std::function<void(const Heightmap&)>& use) {
    static std::mutex turn;
    const std::lock_guard lock(turn);
    const std::optional<std::string> path = inputs.path_of(Referent::Heightmap, id);
    const std::optional<Bytes> file = path ? inputs.read(*path, problems) : std::nullopt;
    const HeightmapSettings settings = heightmap_settings_of(inputs.rule(Referent::Heightmap, id));
    if (const std::optional<Heightmap> heightmap =
            file ? decode_heightmap(*file, *path, settings, Reporter(problems, *path)) : std::nullopt) {
        // Isolated, or this thread might wait by starting a task that needs the turn.
        tbb::this_task_arena::isolate([&] { use(*heightmap); });
    }
}

} // namespace orrery
