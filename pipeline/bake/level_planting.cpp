#include "pipeline/bake/level_planting.h"

#include "pipeline/assets/terrain/planter.h"
#include "pipeline/project/loading/models.h"

namespace orrery {

std::optional<land::Specimen> load_specimen(const std::string& model_id, StepInputs& inputs) {
    Diagnostics reported_by_its_own_step;
    const std::optional<Model> model = load_model(model_id, inputs, reported_by_its_own_step);
    const Bytes file = model ? pack_model(*model) : Bytes();
    pack::ModelView view;
    return model && pack::open(file, view) == pack::Fault::None ? std::optional(land::specimen_of(view))
                                                                : std::nullopt;
}

land::Planting plant_level(const LevelJob& job, const SurfaceData& surface_data, StepInputs& inputs,
                           Diagnostics& problems) {
    const std::vector<const Record*> scatters = job.level.all(Trait::Scattered);
    if (scatters.empty() || has_errors(problems)) {
        return {};
    }
    PlantingSite site{.climate = surface_data.climate};
    for (const land::Relief& relief : surface_data.reliefs) {
        site.reliefs.push_back(&relief);
    }
    for (const Record* scatter : scatters) {
        const std::string& id = scatter->text(key::model);
        if (id.empty() || site.models.contains(id)) {
            continue;
        }
        if (const auto specimen = job.memory != nullptr ? job.memory->specimen(id) : load_specimen(id, inputs)) {
            site.models.emplace(id, *specimen);
        }
    }
    std::vector<const Record*> objects;
    objects.reserve(job.level.objects.size());
    for (const auto& [key, object] : job.level.objects) {
        objects.push_back(&object);
    }
    return Planter().plant(objects, site, Reporter(problems, job.path));
}

} // namespace orrery
