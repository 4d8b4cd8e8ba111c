#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/io/json.h"
#include "formats/io/limits.h"
#include "formats/io/real.h"
#include "formats/media/png.h"
#include "formats/source/yaml_format.h"
#include "formats/weather/weather.h"
#include "pipeline/art/builtin_art.h"
#include "pipeline/bake/steps.h"
#include "pipeline/bake/textures.h"
#include "pipeline/check/level_checks.h"
#include "pipeline/check/references.h"
#include "pipeline/console/terrain_tmd.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/level_compiler.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/text_file.h"
#include "pipeline/terrain/ground.h"
#include "pipeline/terrain/sculpture.h"

namespace orrery {
namespace {

class LevelBaker {
public:
    LevelBaker(const Project& project, std::string id, StepInputs& inputs)
        : project_(project),
          id_(std::move(id)),
          inputs_(inputs),
          report_(result_.problems, project.catalogue.levels.at(id_)) {}

    StepResult bake(std::vector<Target> targets) && {
        const std::optional<Level> level = read(id_, result_.problems);
        if (!level) {
            return std::move(result_);
        }
        std::erase_if(targets, [&](Target target) { return !is_for_target(*level, name_of(target)); });
        check_source(*level, targets);
        const Outdoors outdoors = level->kind == LevelKind::Surface ? load_outdoors(*level) : Outdoors{};
        if (has_errors(result_.problems)) {
            return std::move(result_);
        }

        const CompiledLevel compiled = compile_level(id_, *level, project_.settings, outdoors);
        check_gravity_error(*level, compiled.gravity_trouble, report_);
        if (pack::LevelView view; pack::accept(pack::open(compiled.pack, view), "baked level", report_)) {
            check_level_placement(*level, view, report_);
        }
        for (const Target target : targets) {
            result_.add(target, baked::level_path(id_), compiled.pack);
            if (target == Target::Desktop) {
                add_paints(outdoors);
            } else if (!outdoors.reliefs.empty()) {
                add_far_views(*level, outdoors);
            }
        }
        return std::move(result_);
    }

private:
    std::optional<Level> read(const std::string& id, Diagnostics& problems) {
        const std::string& path = project_.catalogue.levels.at(id);
        const Reporter report(problems, path);
        const std::optional<Bytes> file = inputs_.read(path, problems);
        return file ? read_level(decode_text(*file, report), report) : std::nullopt;
    }

    void check_source(const Level& level, const std::vector<Target>& targets) {
        const ReferenceChecker references(project_);
        const Appearances appearances(project_.settings, level.kind);
        const bool is_for_console = std::ranges::find(targets, Target::Psx) != targets.end();
        references.check(level.settings, report_);
        for (const auto& [key, object] : level.objects) {
            references.check(object, report_.about(object.text("id")));
            if (object.is("planet") && project_.catalogue.levels.contains(object.text("surface"))) {
                check_link(object, targets);
            }
            if (is_for_console) {
                check_console_sprite(object, appearances.of(object).sprite);
            }
        }
        check_level_design(level, report_);
    }

    void check_link(const Record& planet, const std::vector<Target>& targets) {
        const std::string& id = planet.text("surface");
        if (!linked_.contains(id)) {
            Diagnostics reported_by_its_own_step;
            linked_[id] = read(id, reported_by_its_own_step);
        }
        const std::optional<Level>& linked = linked_[id];
        const Reporter report = about_field(report_, planet, "surface");
        if (linked && linked->kind != LevelKind::Surface) {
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

    void check_console_sprite(const Record& object, const std::string& sprite) {
        if (!sprite.empty() && art::find_builtin_art(sprite) == nullptr &&
            asset_rule_for(sprites_folder, sprite, project_.settings).flag("desktop_only")) {
            about_field(report_, object, "sprite")
                .error("the sprite '{}' is 'desktop_only'; choose another, or give the level 'targets: [desktop]'",
                       sprite);
        }
    }

    std::optional<Heightmap> load_heightmap(const std::string& id) {
        const auto found = project_.catalogue.heightmaps.find(id);
        if (found == project_.catalogue.heightmaps.end()) {
            return std::nullopt;
        }
        const std::string& path = found->second;
        const HeightmapSettings settings =
            heightmap_settings_of(asset_rule_for(terrain_folder, id, project_.settings));
        const std::optional<Bytes> file = inputs_.read(path, result_.problems);
        return file ? decode_heightmap(*file, path, settings, Reporter(result_.problems, path)) : std::nullopt;
    }

    Outdoors load_outdoors(const Level& level) {
        Outdoors outdoors;
        double highest_m = limits::lowest_m;
        for (const Record* terrain : level.all("terrain")) {
            if (const std::optional<Heightmap> heightmap = load_heightmap(terrain->text("heightmap"))) {
                check_terrain(*terrain, *heightmap, report_);
                outdoors.reliefs.push_back(with_edits(unedited_relief(*terrain, *heightmap), *terrain,
                                                      report_.about(terrain->text("id"))));
                highest_m = std::max(highest_m, terrain_top_m(*terrain, *heightmap));
            }
        }
        outdoors.climate = climate_of(level.settings, highest_m);
        const Reporter at_weather = report_.at(level.settings.position_of("weather"));
        outdoors.weather = read_weather(level.settings.text("weather"), at_weather).value_or(pack::Weather{});
        return outdoors;
    }

    void add_paints(const Outdoors& outdoors) {
        for (std::size_t index = 0; index < outdoors.reliefs.size(); ++index) {
            const Image& paint = outdoors.reliefs[index].paint;
            result_.add(Target::Desktop, baked::terrain_path(id_, index, ".png"),
                        encode_png(paint.cells.empty() ? Image({1, 1}) : paint));
        }
    }

    void add_far_views(const Level& level, const Outdoors& outdoors) {
        const SurfaceImages surfaces = load_surfaces(level.settings, project_.catalogue, inputs_, result_.problems);
        result_.add(Target::Psx, baked::surfaces_path(id_), psx::write_tim(surfaces_tim(surfaces)));
        const Scalar hour = to_fixed<Scalar>(level.settings.number("time_of_day"));
        const Shading shading{outdoors.climate, land::light_at(hour, outdoors.weather.sky), mean_colours(surfaces)};
        const std::vector<const Record*> objects = level.all("terrain");
        for (std::size_t index = 0; index < outdoors.reliefs.size(); ++index) {
            const land::Relief& relief = outdoors.reliefs[index];
            Grid<float> surface_m = relief.altitudes_m; // No triangles are spent on what the sea hides.
            for (float& altitude_m : surface_m.cells) {
                altitude_m = std::max(altitude_m, outdoors.climate.sea_level_m);
            }
            const TerrainMesh terrain =
                terrain_mesh(triangulate(surface_m, default_tmd_triangles), surface_m.size(), relief, shading);
            const TmdFrame frame = fitted_frame(terrain.mesh);
            result_.add(Target::Psx, baked::terrain_path(id_, index, ".tmd"),
                        psx::write_tmd(terrain_tmd(terrain, frame, {.surface_colours = shading.surface_colours})));
            const Json placing{{"origin_m", {relief.footprint.centre_m.x, relief.footprint.centre_m.y}},
                               {"heading_deg", objects[index]->number("heading")},
                               {"units_per_metre", frame.units_per_metre}};
            result_.add(Target::Psx, baked::terrain_path(id_, index, ".json"), to_bytes(json_text(placing)));
        }
    }

    const Project& project_;
    std::string id_;
    StepInputs& inputs_;
    StepResult result_;
    Reporter report_;
    std::map<std::string, std::optional<Level>> linked_;
};

} // namespace

Step level_step(const Project& project, const std::string& id, const std::vector<Target>& targets) {
    const Catalogue& catalogue = project.catalogue;
    return {.name = fmt::format("level {} for {}", id, targets.size() == 1 ? name_of(targets.front()) : "all"),
            .level = id,
            .settings = format_record(project.settings) + settings_text(catalogue.levels) +
                        settings_text(catalogue.sprites) + settings_text(catalogue.heightmaps) +
                        settings_text(catalogue.textures),
            .run = [&project, id, targets](StepInputs& inputs) {
                return LevelBaker(project, id, inputs).bake(targets);
            }};
}

} // namespace orrery
