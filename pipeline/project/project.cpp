#include "pipeline/project/project.h"

#include "formats/io/text.h"
#include "formats/source/yaml_format.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/git.h"
#include "pipeline/project/journal.h"
#include "pipeline/project/schema_files.h"
#include "pipeline/project/text_file.h"
#include "pipeline/project/translations.h"

namespace orrery {
namespace {

constexpr std::string_view starter_settings = R"(# yaml-language-server: $schema=schemas/project.schema.json
format: 1
name: {}

# With no campaign, every level in levels/ is played in the order of their ids. A campaign looks like this:
# campaign:
#   - {{name: Home, levels: [first-flight]}}
)";

constexpr std::string_view starter_level = R"(# yaml-language-server: $schema=../schemas/level.schema.json
format: 1
kind: orbit                 # space, seen from above; pixels, x right, y down
name: First Flight
size: [2048, 1536]
par_time: 45
objects:
  - {id: start, type: start, at: [400, 500], heading: 90}
  - {id: ember, type: planet, at: [900, 760], radius: 56, gravity: 60}
  - {id: light, type: beacon, at: [780, 520]}
  - {id: guard, type: enemy, kind: turret, at: [1320, 420], heading: 270}
  - {id: home, type: planet, at: [1600, 1080], radius: 48, gravity: 40, goal: true}
)";

constexpr std::string_view starter_attributes =
    "# Run 'orrery merge --install' once in each clone.\n*.yaml text\n*.yml text\n*.png binary\n*.replay binary\n";

/// `Sprites/` or `orrery.yml` would otherwise be passed over in silence.
void report_misnamed_entries(const ProjectFiles& files, Diagnostics& problems) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(files.root(), ignored)) {
        const std::string name = to_text(entry.path().filename());
        const std::string wanted =
            lower_case(name) == "orrery.yml" ? std::string(project_file_name) : lower_case(name);
        const bool is_source =
            wanted == project_file_name || wanted == translations_folder || asset_kind_in(wanted) != nullptr;
        if (is_source && name != wanted) {
            Reporter(problems, name).warning("Orrery looks only for '{}', spelled just so; rename this", wanted);
        }
    }
}

} // namespace

std::optional<Project> load_project(const ProjectFiles& files, Diagnostics& problems) {
    const std::string path(project_file_name);
    const Reporter report(problems, path);
    settle_journal(files, problems);
    report_misnamed_entries(files, problems);
    if (!files.exists(path)) {
        report.error("there is no project here; give the folder that holds {}, or make one with 'orrery new'",
                     path);
        return std::nullopt;
    }
    Project project;
    if (const std::optional<Bytes> bytes = files.read(path, problems)) {
        project.settings = read_project(decode_source(*bytes, report), report).value_or(project.settings);
    }
    project.catalogue = scan_catalogue(files, problems, &project.settings);
    return project;
}

std::vector<std::string> campaign_levels(const Record& settings) {
    std::vector<std::string> ids;
    for (const Value& galaxy : settings.list(key::campaign)) {
        for (const Value& id : galaxy.as<Record>().list(key::levels)) {
            ids.push_back(id.as<std::string>());
        }
    }
    return ids;
}

bool check_free_for_project(const fs::path& folder, Diagnostics& problems) {
    if (std::error_code ignored; fs::exists(folder / project_file_name, ignored)) {
        Reporter(problems, to_text(folder)).error("there is a project here already; choose another folder");
        return false;
    }
    return true;
}

std::string starter_gitignore() {
    return fmt::format("/{}/\n/baked/\n.orrery-*.tmp\n", private_folder);
}

bool create_project(const fs::path& folder, std::string_view name, Diagnostics& problems) {
    if (!check_free_for_project(folder, problems) || !set_up_text_editors(folder, Schema::builtin(), problems)) {
        return false;
    }
    // The project file comes last, so that a failure leaves no half-made project.
    const std::vector<std::pair<fs::path, std::string>> starter_files{
        {".gitignore", starter_gitignore()},
        {".gitattributes", with_merge_attributes(starter_attributes)},
        {fs::path(levels_folder) / "first-flight.yaml", std::string(starter_level)},
        {project_file_name, fmt::format(starter_settings, format_text(name))},
    };
    std::error_code ignored;
    for (const auto& [relative, text] : starter_files) {
        const fs::path path = folder / relative;
        if (!fs::exists(path, ignored) && !write_file(path, to_bytes(text), Reporter(problems, to_text(path)))) {
            return false;
        }
    }
    fs::create_directory(folder / sprites_folder, ignored);
    fs::create_directory(folder / terrain_folder, ignored);
    return true;
}

} // namespace orrery
