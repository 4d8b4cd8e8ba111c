#include "editor/document/asset_replacing.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"
#include "formats/media/format_rank.h"
#include "pipeline/project/import.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {
namespace {

/// The moves that put `draft`'s files in the project, and what they replace in `trash`.
std::vector<FileMove> replacing_moves(const ProjectFiles& project, std::set<std::string> old_files,
                                      const std::string& draft, const std::string& trash) {
    Diagnostics ignored;
    const ProjectFiles new_files(project.root() / draft);
    std::vector<FileMove> arrivals;
    for (const std::string& path : new_files.list(".", ignored)) {
        if (project.exists(path) && project.read(path, ignored) == new_files.read(path, ignored)) {
            old_files.erase(path);
            continue;
        }
        if (project.exists(path)) {
            old_files.insert(path);
        }
        arrivals.push_back({fmt::format("{}/{}", draft, path), path});
    }
    std::vector<FileMove> moves;
    moves.reserve(old_files.size() + arrivals.size());
    for (const std::string& path : old_files) {
        moves.push_back({path, fmt::format("{}/{}", trash, path)});
    }
    std::ranges::move(arrivals, std::back_inserter(moves));
    return moves;
}

} // namespace

Replacements namesakes_of(const Workspace& workspace, const std::vector<fs::path>& sources, Referent referent) {
    const PathsById& taken = paths_of(referent, workspace.project().catalogue);
    Diagnostics ignored;
    Replacements namesakes;
    const auto note = [&](const fs::path& source, fs::path name) {
        const std::string id = composed(to_text(name.replace_extension()));
        if (is_path_of(referent, source) && taken.contains(id) &&
            workspace.saved_files().read(taken.at(id), ignored) != read_file(source, Reporter(ignored, ""))) {
            namesakes.emplace(id, source);
        }
    };
    for (const fs::path& source : sources) {
        if (std::error_code error; !fs::is_directory(source, error)) {
            note(source, source.filename());
            continue;
        }
        const ProjectFiles folder(source);
        for (const std::string& path : without_spare_files(folder.list(".", ignored))) {
            note(folder.root() / path, folder.root().filename() / path);
        }
    }
    return namesakes;
}

bool replace_assets(Workspace& workspace, Referent referent, const Replacements& replacements,
                    Diagnostics& problems) {
    // The new files start in the trash, where Undo would put them.
    const std::string draft = new_trash_folder();
    std::error_code ignored;
    fs::create_directories(workspace.root() / draft, ignored);
    const ProjectFiles new_files(workspace.root() / draft);

    const PathsById& paths = paths_of(referent, workspace.project().catalogue);
    std::set<std::string> old_files;
    bool are_read = true;
    for (const auto& [id, source] : replacements) {
        are_read = import_asset_as(new_files, source, referent, id, problems) && are_read;
        if (paths.contains(id)) {
            old_files.insert(paths.at(id));
        }
    }
    const std::string what = replacements.size() == 1 ? std::string(noun_for(referent))
                                                      : counted(replacements.size(), noun_for(referent));
    if (are_read && workspace.history().apply(
                        {.label = to_qt("Replace " + what),
                         .moves = replacing_moves(workspace.saved_files(), old_files, draft, new_trash_folder())},
                        problems)) {
        return true;
    }
    fs::remove_all(new_files.root(), ignored);
    return false;
}

} // namespace orrery::editor
