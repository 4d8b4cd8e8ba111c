#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/io/json.h"
#include "formats/io/limits.h"
#include "formats/io/real.h"
#include "formats/media/png.h"
#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "formats/source/record_references.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/terrain.h"
#include "formats/weather/weather.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/bake/far_view.h"
#include "pipeline/bake/font_check.h"
#include "pipeline/bake/heightmap_turns.h"
#include "pipeline/bake/steps.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/check/body_checks.h"
#include "pipeline/level/check/game_checks.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/check/reach.h"
#include "pipeline/level/check/references.h"
#include "pipeline/level/check/shown_checks.h"
#include "pipeline/level/check/trigger_checks.h"
#include "pipeline/level/level_compiler.h"
#include "pipeline/level/level_json.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/loading/textures.h"

namespace orrery {
namespace {

/// Asks only for the settings that this level uses, so that other changes do not rebake it.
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
        : id_(std::move(id)), path_(path), options_(options), inputs_(inputs), report_(result_.problems, path) {}

    StepResult bake(std::vector<Target> targets) && {
        const std::optional<Level> level = LevelReader(inputs_, result_.problems).read_whole(path_);
        if (!level) {
            return std::move(result_);
        }
        std::erase_if(targets, [&](Target target) { return !is_for_target(*level, name_of(target)); });
        settings_ = settings_for(*level, inputs_);
        facts_.level = facts_of(id_, *level, settings_);
        facts_.letters = letters_of(*level, path_);
        check_source(*level, targets);
        depend_on_lines_of_problems(result_.problems, inputs_);
        const SurfaceData surface_data = level->info().has_ground ? load_surface_data(*level) : SurfaceData{};
        if (has_errors(result_.problems)) {
            return std::move(result_);
        }

        const CompiledLevel compiled = compile_level(id_, *level, settings_, surface_data);
        check_gravity_error(*level, compiled.gravity_trouble, report_);
        pack::LevelView view;
        if (!pack::accept(pack::open(compiled.pack, view), "baked level", report_)) {
            return std::move(result_);
        }
        check_level_placement(*level, view, report_);
        check_body_placement(*level, view, report_);
        for (const Target target : targets) {
            result_.add(target, baked::level_path(id_), compiled.pack);
            if (options_.writes_json) {
                result_.add(target, baked::level_path(id_, ".json"), to_bytes(json_text(level_json(id_, *level))));
            }
            if (target == Target::Desktop) {
                add_paints(surface_data);
            } else {
                add_console_parts(*level, surface_data, compiled.pack, view);
            }
        }
        result_.facts = Facts::of(facts_);
        return std::move(result_);
    }

private:
    void check_source(const Level& level, const std::vector<Target>& targets) {
        ReferenceChecker references(inputs_);
        const Appearances appearances(settings_, level.kind);
        const bool is_for_console = std::ranges::find(targets, Target::Psx) != targets.end();
        references.check(level.settings, report_);
        for (const auto& [key, object] : level.objects) {
            references.check(object, report_.about(object.text(key::id)));
            if (object.is_set(key::surface)) {
                check_link(object, targets);
            }
            if (is_for_console) {
                check_console_look(object, appearances.of(object));
            }
            for_each_reference(object, [&](const Record& /*holder*/, const Field& field, const Value& id) {
                if (is_for_console && field.name == key::sound) {
                    check_console_asset(object, Referent::Sound, id.as<std::string>());
                }
            });
        }
        if (is_for_console) {
            check_console_variables();
        }
        check_level_design(level, !options_.is_external_engine, report_);
        const RuleNames names(level, settings_, appearances);
        check_object_links(level, appearances, names, /*is_prefab=*/false, report_);
        check_shown(id_, level, settings_, names, report_);
        if (!options_.is_external_engine) {
            if (!has_errors(result_.problems)) { // Or one mistake would be reported again for each rule after it.
                check_triggers_can_fire(level, settings_, names, report_);
            }
            check_goal_in_reach(level, settings_, report_);
            check_loadout(level, settings_, report_);
        }
    }

    void check_console_variables() {
        if (!options_.is_external_engine &&
            variables_of(settings_).size() > pack::most_campaign_variables_on_console) {
            Reporter(result_.problems, std::string(project_file_name))
                .at(settings_.position_of(key::variables))
                .error("the console saves at most {} of the campaign's variables; move some into their levels",
                       pack::most_campaign_variables_on_console);
        }
    }

    void check_link(const Record& planet, const std::vector<Target>& targets) {
        const std::string& id = planet.text(key::surface);
        if (!linked_.contains(id)) {
            Diagnostics reported_elsewhere;
            const std::optional<std::string> path = inputs_.path_of(Referent::Level, id);
            linked_[id] = path ? LevelReader(inputs_, reported_elsewhere).read(*path) : std::nullopt;
        }
        const std::optional<Level>& linked = linked_[id];
        const Reporter report = about_field(report_, planet, key::surface);
        if (linked && !linked->info().has_ground) {
            report.error("'{}' is an orbit level, and a planet can only lead into a surface level", id);
        }
        for (const Target target : targets) {
            if (linked && !is_for_target(*linked, name_of(target))) {
                report.error(
                    "the level '{}' is left out of the {} bake, and this one is not; give both the same 'targets'",
                    id, name_of(target));
            }
        }
    }

    void check_console_look(const Record& object, const Appearance& look) {
        const bool is_model = !look.model.empty();
        check_console_asset(object, is_model ? Referent::Model : Referent::Sprite,
                            is_model ? look.model : look.sprite);
    }

    void check_console_asset(const Record& object, Referent asset, const std::string& id) {
        if (!id.empty() && !id.starts_with("builtin/") && console_assets_.emplace(asset, id).second &&
            inputs_.rule(asset, id).flag(key::desktop_only)) {
            about_field(report_, object, noun_for(asset))
                .error("the {} '{}' is 'desktop_only'; choose another, or give the level 'targets: [desktop]'",
                       noun_for(asset), id);
        }
    }

    SurfaceData load_surface_data(const Level& level) {
        SurfaceData surface_data;
        double highest_m = limits::lowest_m;
        for (const Record* terrain : level.all(Trait::Ground)) {
            with_heightmap(
                terrain->text(key::heightmap), inputs_, result_.problems, [&](const Heightmap& heightmap) {
                    check_terrain(*terrain, heightmap, report_);
                    surface_data.reliefs.push_back(with_edits(unedited_relief(*terrain, heightmap), *terrain,
                                                              report_.about(terrain->text(key::id))));
                    highest_m = std::max(highest_m, terrain_top_m(*terrain, heightmap));
                });
        }
        surface_data.climate = climate_of(level.settings, highest_m);
        const Reporter at_weather = report_.at(level.settings.position_of(key::weather));
        surface_data.weather =
            read_weather(level.settings.text(key::weather), at_weather).value_or(pack::Weather{});
        return surface_data;
    }

    void add_paints(const SurfaceData& surface_data) {
        for (std::size_t index = 0; index < surface_data.reliefs.size(); ++index) {
            const Image& paint = surface_data.reliefs[index].paint;
            result_.add(Target::Desktop, baked::terrain_path(id_, index, ".png"),
                        encode_png(paint.cells.empty() ? Image({1, 1}) : paint));
        }
    }

    void add_console_parts(const Level& level, const SurfaceData& surface_data, const Bytes& file,
                           const pack::LevelView& view) {
        note_export({baked::level_path(id_), file});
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
            ConsoleFile tmd = add_far_view(surface_data.reliefs[index], shading, settings, result_);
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
    std::set<std::pair<Referent, std::string>> console_assets_; ///< The assets checked so far.
    StepResult result_;
    Reporter report_;
    std::map<std::string, std::optional<Level>> linked_;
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
