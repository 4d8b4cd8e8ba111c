#include "pipeline/bake/level_job.h"

#include "formats/baked/loaded_pack.h"
#include "formats/io/limits.h"
#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "formats/source/types/terrain.h"
#include "formats/weather/weather.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/bake/heightmap_turns.h"
#include "pipeline/bake/level_planting.h"
#include "pipeline/level/check/body_checks.h"
#include "pipeline/level/check/flight_checks.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/project/loading/photos.h"

namespace orrery {

Record settings_for(const Level& level, StepInputs& inputs) {
    Record settings = inputs.settings({key::ship, level.info().craft, key::systems, key::rewards, key::variables,
                                       key::has_shop, key::has_gun, key::has_fuel, key::hud});
    std::set<std::string> ids;
    for (const auto& [key, object] : level.objects) {
        if (object.has(Trait::Enemy) || object.has(Trait::Spawner)) {
            ids.insert(object.text(key::kind));
        }
    }
    List kinds;
    for (const std::string& id : ids) {
        if (const Record* const kind = inputs.item(key::enemy_kinds, id)) {
            kinds.push_back({*kind});
        }
    }
    settings.set(key::enemy_kinds, std::move(kinds));
    return settings;
}

SurfaceData load_surface_data(const LevelJob& job, StepInputs& inputs, Diagnostics& problems) {
    const Level& level = job.level;
    const Reporter report(problems, job.path);
    SurfaceData surface_data;
    if (!level.info().has_ground) {
        return surface_data;
    }
    double highest_m = limits::lowest_m;
    for (const Record* terrain : level.all(Trait::Ground)) {
        const auto add_relief = [&](const Heightmap& heightmap) {
            check_terrain(*terrain, heightmap, report);
            surface_data.reliefs.push_back(with_edits(job.memory != nullptr
                                                          ? land::Relief(job.memory->unedited(*terrain))
                                                          : unedited_relief(*terrain, heightmap),
                                                      *terrain, report.about(terrain->text(key::id)), job.memo()));
            if (const std::string& photo = terrain->text(key::photo); !photo.empty()) {
                const DrapedArea area{heightmap, terrain_crop(*terrain, heightmap.samples.size())};
                surface_data.reliefs.back().photo = job.memory != nullptr
                                                        ? job.memory->photo(*terrain, area, problems)
                                                        : load_photo(photo, area, inputs, problems);
            }
            highest_m = std::max(highest_m, terrain_top_m(*terrain, heightmap));
        };
        const std::string& id = terrain->text(key::heightmap);
        if (job.memory == nullptr) {
            with_heightmap(id, inputs, problems, add_relief);
        } else if (const Heightmap* const heightmap = job.memory->heightmap(id, problems)) {
            add_relief(*heightmap);
        }
    }
    for (const Record* runway : level.all(Trait::Runway)) {
        surface_data.airstrips.push_back(airstrip_of(*runway));
    }
    find_altitudes(surface_data.airstrips, surface_data.reliefs, level.settings.number(key::sea_level));
    for (land::Relief& relief : surface_data.reliefs) {
        level_ground(surface_data.airstrips, relief);
    }
    surface_data.climate = climate_of(level.settings, highest_m);
    const Reporter at_weather = report.at(level.settings.position_of(key::weather));
    surface_data.weather = read_weather(level.settings.text(key::weather), at_weather).value_or(pack::Weather{});
    surface_data.planting = plant_level(job, surface_data, inputs, problems);
    return surface_data;
}

std::optional<CompiledLevel> compile_and_check(const LevelJob& job, const SurfaceData& surface_data,
                                               pack::LevelView& view, Diagnostics& problems) {
    if (has_errors(problems)) {
        return std::nullopt;
    }
    const Reporter report(problems, job.path);
    CompiledLevel compiled =
        compile_level(job.id, job.level, job.settings, surface_data, job.memo(), job.is_external_engine);
    check_gravity_error(job.level, compiled.gravity_trouble, report);
    if (!pack::accept(pack::open(compiled.pack, view), "baked level", report)) {
        return std::nullopt;
    }
    check_level_placement(job.level, view, report);
    check_body_placement(job.level, view, report);
    check_flight(job.level, view, report);
    return compiled;
}

} // namespace orrery
