#include "pipeline/project/loading/heightmaps.h"

#include "pipeline/project/asset_rules.h"

namespace orrery {

std::optional<Heightmap> load_heightmap(const std::string& id, StepInputs& inputs, Diagnostics& problems) {
    const std::optional<std::string> path = inputs.path_of(Referent::Heightmap, id);
    const std::optional<Bytes> file = path ? inputs.read(*path, problems) : std::nullopt;
    const HeightmapSettings settings = heightmap_settings_of(inputs.rule(Referent::Heightmap, id));
    const auto read_side_file = [&](const std::string& side) { return inputs.read_if_present(side, problems); };
    return file ? decode_heightmap(*file, *path, settings, Reporter(problems, *path), read_side_file)
                : std::nullopt;
}

} // namespace orrery
