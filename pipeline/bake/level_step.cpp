#include "formats/baked/layout.h"
#include "formats/io/json.h"
#include "formats/io/real.h"
#include "formats/media/png.h"
#include "formats/source/project.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/bake/far_view.h"
#include "pipeline/bake/font_check.h"
#include "pipeline/bake/level_job.h"
#include "pipeline/bake/level_reach.h"
#include "pipeline/bake/steps.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/level_json.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/loading/textures.h"

namespace orrery {
namespace {

LevelFacts facts_of(const std::string& id, const Level& level, const Record& settings) {
    LevelFacts facts{id, is_for_target(level, name_of(Target::Desktop)), is_for_target(level, name_of(Target::Psx)),
                     Appearances(settings, level.kind).uses_of(level)};
    for (const auto& [key, object] : level.objects) {
        if (object.is_set(key::surface) && !object.text(key::surface).empty()) {
            facts.leads_to.insert(object.text(key::surface));
        }
    }
    return facts;
}

class LevelBaker {
public:
    LevelBaker(std::string id, const std::string& path, const LevelOptions& options, StepInputs& inputs)
        : id_(std::move(id)), path_(path), options_(options), inputs_(inputs) {}

    StepResult bake(std::vector<Target> targets) && {
        const std::optional<Level> level = LevelReader(inputs_, result_.problems).read_whole(path_);
        if (!level) {
            return std::move(result_);
        }
        std::erase_if(targets, [&](Target target) { return !is_for_target(*level, name_of(target)); });
        settings_ = settings_for(*level, inputs_);
        facts_.level = facts_of(id_, *level, settings_);
        facts_.letters = letters_of(*level, path_);
        const LevelJob job{id_, path_, *level, settings_, targets, options_.is_external_engine};
        check_level_source(job, inputs_, result_.problems);
        depend_on_lines_of_problems(result_.problems, inputs_);
        const SurfaceData surface_data = load_surface_data(job, inputs_, result_.problems);
        pack::LevelView view;
        const std::optional<CompiledLevel> compiled = compile_and_check(job, surface_data, view, result_.problems);
        if (!compiled) {
            return std::move(result_);
        }
        for (const Target target : targets) {
            result_.add(target, baked::level_path(id_), compiled->pack);
            if (options_.writes_json) {
                result_.add(target, baked::level_path(id_, ".json"), to_bytes(json_text(level_json(id_, *level))));
            }
            if (target == Target::Desktop) {
                add_paints(surface_data);
            } else {
                add_console_parts(*level, surface_data, compiled->pack, view);
            }
        }
        result_.facts = Facts::of(facts_);
        return std::move(result_);
    }

private:
    void add_paints(const SurfaceData& surface_data) {
        for (std::size_t index = 0; index < surface_data.reliefs.size(); ++index) {
            const Image& paint = surface_data.reliefs[index].paint;
            result_.add(Target::Desktop, baked::terrain_path(id_, index, ".png"),
                        encode_png(paint.cells.empty() ? Image({1, 1}) : paint));
            if (const std::shared_ptr<const Image>& photo = surface_data.reliefs[index].photo) {
                result_.add(Target::Desktop, baked::terrain_path(id_, index, ".photo.png"), encode_png(*photo));
            }
        }
    }

    void add_console_parts(const Level& level, const SurfaceData& surface_data, const Bytes& file,
                           const pack::LevelView& view) {
        note_export({baked::level_path(id_), file});
        if (options_.is_external_engine) {
            add_reach(level, settings_, inputs_, facts_);
        }
        if (!surface_data.reliefs.empty()) {
            add_far_views(level, surface_data);
        }
        facts_.costs = level_costs(view, file.size(), ground_size(ground_meshes(view)));
    }

    /// The level's meshes without its models, which are baked elsewhere.
    Bytes ground_meshes(const pack::LevelView& view) const {
        return level_meshes(id_, view, [this](const std::string& path) {
            const auto found =
                std::ranges::find(result_.outputs, fmt::format("{}/{}", name_of(Target::Psx), path), &Output::path);
            return found != result_.outputs.end() ? ByteView(found->bytes) : ByteView();
        });
    }

    void note_export(ConsoleFile file) {
        if (options_.is_external_engine) {
            facts_.files.push_back(std::move(file));
        }
    }

    void add_far_views(const Level& level, const SurfaceData& surface_data) {
        const SurfaceImages surfaces = load_surfaces(level.settings, inputs_, result_.problems);
        const Bytes tim = psx::write_tim(surfaces_tim(surfaces, options_.surfaces));
        result_.add(Target::Psx, baked::surfaces_path(id_), tim);
        note_export({baked::surfaces_path(id_), tim});
        const Scalar hour = to_fixed<Scalar>(level.settings.number(key::time_of_day));
        const Shading shading{surface_data.climate, land::light_at(hour, surface_data.weather.sky),
                              mean_colours(surfaces)};
        const std::vector<const Record*> objects = level.all(Trait::Ground);
        for (std::size_t index = 0; index < surface_data.reliefs.size(); ++index) {
            const FarViewSettings settings{
                .stem = baked::terrain_path(id_, index, ""),
                .heading_deg = objects[index]->number(key::heading),
                .style = {.surface_colours = shading.surface_colours, .place = options_.surfaces}};
            land::Relief draped = surface_data.reliefs[index];
            draped.photo = land::drape_of(draped, surface_data.planting);
            ConsoleFile tmd = add_far_view(draped, shading, settings, result_);
            facts_.heightmaps.insert(objects[index]->text(key::heightmap));
            note_export(std::move(tmd));
        }
    }

    std::string id_;
    std::string path_;
    LevelOptions options_;
    StepInputs& inputs_;
    Record settings_{project_table()};
    BakedLevelFacts facts_;
    StepResult result_;
};

std::string describe_options(const LevelOptions& options) {
    return (options.is_external_engine ? describe_place(options.surfaces) : "") +
           (options.writes_json ? " as JSON" : "");
}

} // namespace

Step level_step(const std::string& id, const std::string& path, const std::vector<Target>& targets,
                const LevelOptions& options) {
    return {.name = fmt::format("level {} for {}", id, targets.size() == 1 ? name_of(targets.front()) : "all"),
            .group = id,
            .source = path,
            .settings = describe_options(options),
            .run = [=](StepInputs& inputs) { return LevelBaker(id, path, options, inputs).bake(targets); }};
}

Step level_scan_step(const std::string& id, const std::string& path, const LevelOptions& options) {
    const auto run = [=](StepInputs& inputs) {
        StepResult result;
        if (options.is_external_engine) { // The C header describes every level's files, so they must be made.
            result.facts = LevelBaker(id, path, options, inputs).bake({Target::Psx}).facts;
        }
        if (!result.facts.cbor.empty()) {
            return result;
        }
        Diagnostics reported_when_it_is_baked;
        if (const std::optional<Level> level = LevelReader(inputs, reported_when_it_is_baked).read_whole(path)) {
            result.facts = Facts::of(BakedLevelFacts{facts_of(id, *level, settings_for(*level, inputs))});
        } else {
            Reporter(result.problems, path)
                .at({1, 1})
                .warning("this level cannot be read, so the shared data leaves out what only it draws; fix it, and "
                         "bake again");
        }
        return result;
    };
    return {.name = fmt::format("assets of level {}", id),
            .source = path,
            .settings = describe_options(options),
            .run = run};
}

} // namespace orrery
