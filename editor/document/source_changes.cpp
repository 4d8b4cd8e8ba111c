#include "editor/document/source_changes.h"

#include "editor/document/rule_words.h"
#include "formats/source/level_text.h"
#include "formats/source/project.h"

#include <QDateTime>

namespace orrery::editor {
namespace {

std::string trash_prefix() {
    return fmt::format("{}/trash/", private_folder);
}

std::optional<std::string> rewritten_project(const std::string& text, const Rewrite& rewrite) {
    Diagnostics ignored;
    std::optional<Record> project = read_project(text, Reporter(ignored, ""));
    if (!project) {
        return std::nullopt;
    }
    rewrite.of_project(*project);
    return rewrite_project(text, *project);
}

} // namespace

std::optional<std::string> rewritten(const std::string& path, const std::string& text, const Rewrite& rewrite,
                                     const Schema& schema) {
    if (path == project_file_name) {
        return rewrite.of_project ? rewritten_project(text, rewrite) : text;
    }
    const bool is_concerned =
        rewrite.paths.contains(path) || std::ranges::any_of(rewrite.mentions, [&](const std::string& mention) {
            return text.find(mention) != std::string::npos;
        });
    // An escape or a backslash may spell the same id another way.
    if (!is_concerned && (rewrite.mentions.empty() || text.find_first_of("\\'") == std::string::npos)) {
        return text;
    }
    std::optional<std::string> if_unreadable = is_concerned ? std::nullopt : std::optional(text);
    if (rewrite.of_level_text) {
        const std::optional<std::string> changed = rewrite.of_level_text(text);
        return changed ? changed : if_unreadable;
    }
    const LevelText source(text, schema);
    if (!source.level()) {
        return if_unreadable;
    }
    Level level = *source.level();
    rewrite.of_level(path, level);
    std::string changed = source.rewrite(level);
    return changed == text || reads_back_as(changed, level) ? std::optional(std::move(changed)) : std::nullopt;
}

void change_level_references(Level& level, Referent referent, const IdChange& follow, const PrefabFinder& prefabs) {
    change_names(level.settings, referent, follow);
    for (auto& [key, object] : level.objects) {
        change_names(object, referent, follow, prefabs);
    }
}

std::vector<std::string> yaml_paths_of(const Catalogue& catalogue) {
    std::vector<std::string> paths{std::string(project_file_name)};
    for (const PathsById* group : {&catalogue.levels, &catalogue.prefabs}) {
        for (const auto& [id, path] : *group) {
            paths.push_back(path);
        }
    }
    return paths;
}

std::string new_trash_folder() {
    static int serial = 0;
    return fmt::format("{}{}-{}", trash_prefix(),
                       QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz").toStdString(), ++serial);
}

bool is_in_trash(const std::string& path) {
    return path.starts_with(trash_prefix());
}

} // namespace orrery::editor
