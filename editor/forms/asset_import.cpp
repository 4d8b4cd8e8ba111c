#include "editor/forms/asset_import.h"

#include "editor/document/asset_replacing.h"
#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"

#include <ranges>

namespace orrery::editor {

std::vector<std::string> import_asking(QWidget* parent, Workspace& workspace, const QStringList& paths,
                                       Referent referent) {
    std::vector<fs::path> sources;
    std::ranges::transform(paths, std::back_inserter(sources), to_path);
    Diagnostics problems;
    workspace.refresh();
    if (const Replacements namesakes = namesakes_of(workspace, sources, referent); !namesakes.empty()) {
        QStringList ids;
        std::ranges::transform(std::views::keys(namesakes), std::back_inserter(ids), to_qt);
        const NamesakeChoice choice = ask_about_namesakes(parent, to_qt(noun_for(referent)), ids);
        if (choice == NamesakeChoice::Cancel) {
            return {};
        }
        if (choice == NamesakeChoice::Replace && !replace_assets(workspace, referent, namesakes, problems)) {
            show_failure(parent, QObject::tr("Nothing was imported."), problems);
            return {};
        }
    }
    // A file that has just replaced its namesake is found to be there already.
    std::vector<std::string> ids = workspace.import_assets(sources, referent, problems);
    if (has_errors(problems)) {
        show_failure(parent, QObject::tr("Some files were not imported."), problems);
    }
    return ids;
}

} // namespace orrery::editor
