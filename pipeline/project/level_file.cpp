#include "pipeline/project/level_file.h"

#include "formats/source/project.h"
#include "formats/source/type_triggers.h"
#include "pipeline/project/text_file.h"

namespace orrery {

LevelReader::LevelReader(StepInputs& inputs, Diagnostics& problems, Read read_kept)
    : inputs_(inputs),
      problems_(problems),
      read_kept_(std::move(read_kept)),
      schema_(Schema::of(inputs.settings({key::types}))) {}

std::optional<Level> LevelReader::read(const std::string& path) {
    if (read_kept_) {
        return read_kept_(path, problems_);
    }
    const Reporter report(problems_, path);
    const std::optional<Bytes> file = inputs_.read(path, problems_);
    return file ? read_level(decode_source(*file, report), report, schema_) : std::nullopt;
}

std::optional<Level> LevelReader::read_whole(const std::string& path) {
    const Reporter report(problems_, path);
    const std::optional<Bytes> file = inputs_.read(path, problems_);
    return file ? read_whole(decode_source(*file, report), report) : std::nullopt;
}

std::optional<Level> LevelReader::read_whole(std::string_view text, const Reporter& report) {
    std::optional<Level> level = read_level(text, report, schema_);
    if (level) {
        make_whole(*level, report);
    }
    return level;
}

void LevelReader::make_whole(Level& level, const Reporter& report) {
    const auto report_in = [this](const std::string& id) {
        return Reporter(problems_, inputs_.path_of(Referent::Prefab, id).value());
    };
    expand_prefabs(level, [this](const std::string& id) { return find_prefab(id); }, report, report_in);
    add_type_triggers(level, inputs_.settings({key::types}).list(key::types), report);
}

const Level* LevelReader::find_prefab(const std::string& id) {
    const auto [entry, is_new] = prefabs_.try_emplace(id);
    if (const std::optional<std::string> path = is_new ? inputs_.path_of(Referent::Prefab, id) : std::nullopt) {
        entry->second = read(*path);
    }
    return entry->second ? &*entry->second : nullptr;
}

std::optional<Level> read_lone_level(const fs::path& path, std::string_view text, const Reporter& report) {
    Diagnostics of_the_project;
    const ProjectFiles files(fs::absolute(path).parent_path() / "..");
    const std::optional<Project> project = load_project(files, of_the_project);
    if (!project) {
        return read_level(text, report);
    }
    Diagnostics of_its_prefabs;
    const Sources sources(files, *project);
    StepInputs inputs(sources);
    std::optional<Level> level = LevelReader(inputs, of_its_prefabs).read_whole(text, report);
    if (has_errors(of_its_prefabs)) {
        report.error("it uses {}, which has errors; run 'orrery check'", of_its_prefabs.front().file);
    }
    return level;
}

} // namespace orrery
