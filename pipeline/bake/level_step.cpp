#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/io/json.h"
#include "formats/media/png.h"
#include "formats/source/yaml_format.h"
#include "pipeline/art/builtin_art.h"
#include "pipeline/bake/steps.h"
#include "pipeline/check/level_checks.h"
#include "pipeline/check/references.h"
#include "pipeline/console/mesh_to_tmd.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/level_compiler.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/text_file.h"
#include "pipeline/terrain/ground.h"
#include "pipeline/terrain/terrain_mesh.h"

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
        const std::vector<Relief> reliefs = load_reliefs(*level);
        if (has_errors(result_.problems)) {
            return std::move(result_);
        }

        const CompiledLevel compiled = compile_level(id_, *level, project_.settings, reliefs);
        check_gravity_error(*level, compiled.gravity_trouble, report_);
        if (pack::LevelView view; pack::accept(pack::open(compiled.pack, view), "baked level", report_)) {
            check_level_placement(*level, view, report_);
        }
        for (const Target target : targets) {
            result_.add(target, baked::level_path(id_), compiled.pack);
            for (std::size_t index = 0; index < reliefs.size(); ++index) {
                add_terrain(*level, reliefs[index], index, target);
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

    std::vector<Relief> load_reliefs(const Level& level) {
        std::vector<Relief> reliefs;
        for (const Record* terrain : level.all("terrain")) {
            const auto found = project_.catalogue.heightmaps.find(terrain->text("heightmap"));
            if (found == project_.catalogue.heightmaps.end()) {
                continue;
            }
            const auto& [id, path] = *found;
            const HeightmapSettings settings =
                heightmap_settings_of(asset_rule_for(terrain_folder, id, project_.settings));
            const std::optional<Bytes> file = inputs_.read(path, result_.problems);
            if (const std::optional<Heightmap> heightmap =
                    file ? decode_heightmap(*file, path, settings, Reporter(result_.problems, path))
                         : std::nullopt) {
                check_terrain(*terrain, *heightmap, report_);
                reliefs.push_back(terrain_relief(*terrain, *heightmap));
            }
        }
        return reliefs;
    }

    void add_terrain(const Level& level, const Relief& relief, std::size_t index, Target target) {
        const double sea_level_m = level.settings.number("sea_level");
        if (target == Target::Desktop) {
            result_.add(target, baked::terrain_path(id_, index, ".png"),
                        encode_png(shade_relief(relief, {.sea_level_m = sea_level_m, .shows_water = false})));
            return;
        }
        const Relief coarse{
            resampled(relief.altitudes_m, grid_within(relief.altitudes_m.size(), default_tmd_triangles)),
            relief.size_m};
        const Mesh mesh = relief_mesh(coarse, {.sea_level_m = sea_level_m});
        const TmdFrame frame = fitted_frame(mesh);
        const Pair centre = level.all("terrain")[index]->pair("at");
        result_.add(target, baked::terrain_path(id_, index, ".tmd"),
                    psx::write_tmd(mesh_to_tmd(mesh, frame, /*is_lit=*/false)));
        result_.add(
            target, baked::terrain_path(id_, index, ".json"),
            to_bytes(json_text({{"origin_m", {centre.x, centre.y}}, {"units_per_metre", frame.units_per_metre}})));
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
                        settings_text(catalogue.sprites) + settings_text(catalogue.heightmaps),
            .run = [&project, id, targets](StepInputs& inputs) {
                return LevelBaker(project, id, inputs).bake(targets);
            }};
}

} // namespace orrery
