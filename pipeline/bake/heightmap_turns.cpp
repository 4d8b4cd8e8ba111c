#include "pipeline/bake/heightmap_turns.h"

#include "pipeline/project/loading/heightmaps.h"

#include <tbb/task_arena.h>

#include <mutex>

namespace orrery {

void with_heightmap(const std::string& id, StepInputs& inputs, Diagnostics& problems,
                    const std::function<void(const Heightmap&)>& use) {
    static std::mutex turn;
    const std::lock_guard lock(turn);
    if (const std::optional<Heightmap> heightmap = load_heightmap(id, inputs, problems)) {
        // Isolated, or this thread might wait by starting a task that needs the turn.
        tbb::this_task_arena::isolate([&] { use(*heightmap); });
    }
}

} // namespace orrery
