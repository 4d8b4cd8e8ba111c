#include "pipeline/bake/level_rebaker.h"

#include "pipeline/bake/level_job.h"
#include "pipeline/project/level_file.h"

namespace orrery {

struct LevelRebaker::Kept {};

LevelRebaker::LevelRebaker() : kept_(std::make_unique<Kept>()) {}

LevelRebaker::~LevelRebaker() = default;

std::optional<RebakedLevel> LevelRebaker::bake(const Sources& sources, const std::string& id, Level level,
                                               Diagnostics& problems) {
    StepInputs inputs(sources);
    Diagnostics found;
    const std::string path = inputs.path_of(Referent::Level, id).value_or(id);
    LevelReader(inputs, found).make_whole(level, Reporter(found, path));
    const Record settings = settings_for(level, inputs);
    const LevelJob job{id, path, level, settings, {Target::Desktop}};
    check_level_source(job, inputs, found);
    SurfaceData surface_data = load_surface_data(job, inputs, found);
    pack::LevelView view;
    std::optional<CompiledLevel> compiled = compile_and_check(job, surface_data, view, found);
    problems.insert(problems.end(), found.begin(), found.end());
    if (!compiled || has_errors(found)) {
        return std::nullopt;
    }
    RebakedLevel rebaked{std::move(compiled->pack), std::move(compiled->roster),
                         Appearances(settings, level.kind).uses_of(level)};
    for (land::Relief& relief : surface_data.reliefs) {
        rebaked.paints.push_back(std::move(relief.paint));
    }
    return rebaked;
}

} // namespace orrery
