#include "pipeline/bake/level_rebaker.h"

#include "formats/source/project.h"
#include "pipeline/bake/level_job.h"
#include "pipeline/project/level_file.h"

namespace orrery {

struct LevelRebaker::Kept : LevelMemory {};

LevelRebaker::LevelRebaker() : kept_(std::make_unique<Kept>()) {}

LevelRebaker::~LevelRebaker() = default;

std::optional<RebakedLevel> LevelRebaker::bake(const Sources& sources, const std::string& id, Level level,
                                               Diagnostics& problems) {
    StepInputs inputs(sources);
    Diagnostics found;
    const std::string path = inputs.path_of(Referent::Level, id).value_or(id);
    kept_->begin(sources);
    check_ids_and_planet_count(level, Reporter(found, path));
    LevelReader(inputs, found, kept_->level_reader()).make_whole(level, Reporter(found, path));
    const Record settings = settings_for(level, inputs);
    LevelJob job{id, path, level, settings, {}, has_external_engine(sources.project().settings), kept_.get()};
    if (is_for_target(level, name_of(Target::Desktop))) {
        job.targets = {Target::Desktop};
    }
    check_level_source(job, inputs, found);
    SurfaceData surface_data = load_surface_data(job, inputs, found);
    pack::LevelView view;
    std::optional<CompiledLevel> compiled = compile_and_check(job, surface_data, view, found);
    if (compiled) { // A level that is broken for a moment costs the next bake nothing.
        kept_->forget_unused();
    }
    sort_unique(found);
    problems.insert(problems.end(), found.begin(), found.end());
    if (!compiled || has_errors(found)) {
        return std::nullopt;
    }
    RebakedLevel rebaked{std::move(compiled->pack), std::move(compiled->roster),
                         Appearances(settings, level.kind).uses_of(level)};
    for (land::Relief& relief : surface_data.reliefs) {
        rebaked.paints.push_back(std::move(relief.paint));
        rebaked.photos.push_back(relief.photo);
    }
    return rebaked;
}

} // namespace orrery
