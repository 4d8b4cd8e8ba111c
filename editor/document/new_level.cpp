#include "editor/document/new_level.h"

#include "editor/document/campaign_order.h"
#include "editor/document/project_edits.h"
#include "editor/document/rule_words.h"
#include "editor/document/variable_list.h"
#include "formats/source/own_game.h"

#include <QDir>

namespace orrery::editor {

std::vector<Recipe> recipes() {
    std::vector<Recipe> all;
    for (const QFileInfo& entry : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const LevelText source(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        const Record& settings = source.level().value().settings;
        const List& objectives = settings.list(key::objectives);
        all.push_back({entry.baseName().toStdString(), settings.text(key::name),
                       objectives.empty() ? "" : objectives.back().as<Record>().text(key::text), source.text()});
    }
    return all;
}

std::string recipe_text_for(const Recipe& recipe, const QString& name, const Record& project) {
    const LevelText source(recipe.text);
    Level level = source.level().value();
    std::set<std::string> taken;
    std::ranges::transform(variables_of(project), std::inserter(taken, taken.end()), &Variable::name);
    const WordChange avoid_taken = [&](const std::string& variable) { return free_variable_name(variable, taken); };
    level.settings.set(key::name, name.toStdString());
    change_words(level.settings, RuleWord::Variable, avoid_taken);
    for (auto& [key, object] : level.objects) {
        change_words(object, RuleWord::Variable, avoid_taken);
        // A type of the project's may have taken a built-in type's name.
        object.set(key::type, Schema::of(project).find(level.kind, object.table().name)->key);
    }
    return source.rewrite(level);
}

std::optional<std::string> add_level(Workspace& workspace, const QString& name, const std::string& text,
                                     std::optional<std::size_t> galaxy, Diagnostics& problems) {
    std::string id = workspace.new_id(Referent::Level, name);
    const std::string path = fmt::format("{}/{}.yaml", levels_folder, id);
    // The file starts in the trash, where Undo would put it.
    const std::string draft = new_trash_folder() + '/' + path;
    SourceChange change{.label = QObject::tr("Add level"), .moves = {{draft, path}}};

    // With no campaign, levels are played in order of id, and a new one should still come last.
    std::vector<std::string> order = ids_of(workspace.project().catalogue.levels);
    order.push_back(id);
    if (workspace.project().settings.list(key::campaign).empty() && !std::ranges::is_sorted(order)) {
        change.rewrite.of_project = [order](Record& project) {
            change_list(project, key::campaign, [&](List& galaxies) {
                if (galaxies.empty()) {
                    galaxies.push_back({first_galaxy(order)});
                }
            });
        };
    } else if (galaxy) {
        change.rewrite.of_project = [id, index = *galaxy](Record& project) {
            if (index < project.list(key::campaign).size() &&
                std::ranges::count(campaign_levels(project), id) == 0) {
                change_at(project, RecordPath{{key::campaign, index}}, [&](Record& galaxy_record) {
                    change_list(galaxy_record, key::levels, [&](List& levels) { levels.push_back({id}); });
                });
            }
        };
    }
    const bool is_made = write_file(workspace.root() / draft, to_bytes(text), Reporter(problems, path)) &&
                         workspace.history().apply(std::move(change), problems);
    return is_made ? std::optional(std::move(id)) : std::nullopt;
}

} // namespace orrery::editor
