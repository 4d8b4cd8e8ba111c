#include "editor/app/level_importing.h"

#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"
#include "pipeline/level/import/level_import.h"

namespace orrery::editor {

std::optional<AddedLevels> add_imported_levels(Workspace& workspace, const fs::path& source,
                                               Diagnostics& problems) {
    const std::vector<ImportedLevel> levels =
        import_levels(source, workspace.project(), Reporter(problems, to_text(source.filename())));
    AddedLevels added;
    SourceChange change{.label = QObject::tr("Import levels")};
    // The files start in the trash, where Undo would put them.
    const std::string trash = new_trash_folder();
    for (const ImportedLevel& level : levels) {
        const QString name = to_qt(to_text(source.stem()) + (levels.size() > 1 ? ' ' + level.name : ""));
        const std::string stem = workspace.new_id(Referent::Level, name);
        std::string id = stem;
        for (int copy = 2;
             std::ranges::count(added.ids, id) > 0 || workspace.project().catalogue.levels.contains(id); ++copy) {
            id = fmt::format("{}-{}", stem, copy);
        }
        const std::string path = fmt::format("{}/{}.yaml", levels_folder, id);
        const std::string draft = fmt::format("{}/{}", trash, path);
        if (!write_file(workspace.root() / draft, to_bytes(level.text), Reporter(problems, path))) {
            return std::nullopt;
        }
        change.moves.push_back({draft, path});
        for (const std::string& line : describe_import(level)) {
            added.notes << to_qt(levels.size() > 1 ? fmt::format("{}: {}", id, line) : line);
        }
        added.ids.push_back(std::move(id));
    }
    const bool is_made = !levels.empty() && workspace.history().apply(std::move(change), problems);
    return is_made ? std::optional(std::move(added)) : std::nullopt;
}

} // namespace orrery::editor
