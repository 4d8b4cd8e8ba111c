#include "editor/app/view_state.h"

#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"

namespace orrery::editor {
namespace {

QStringList as_string_list(const std::set<std::string>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), to_qt);
    return list;
}

std::set<std::string> as_name_set(const QVariant& list) {
    std::set<std::string> names;
    for (const QString& name : list.toStringList()) {
        names.insert(name.toStdString());
    }
    return names;
}

} // namespace

ViewState::ViewState(const fs::path& root)
    : file_(to_qt(to_text(root / private_folder / "view.ini")), QSettings::IniFormat) {}

void ViewState::save(const DocumentPage& page) {
    const Layers& layers = page.document().layers();
    const Viewport& view = page.canvas().viewport();
    file_.beginGroup(to_qt(page.document().path()));
    file_.setValue("centre", view.centre);
    file_.setValue("zoom", page.canvas().is_fitted() ? 0 : view.units_per_px);
    file_.setValue("added layers", as_string_list(layers.added));
    file_.setValue("hidden layers", as_string_list(layers.hidden));
    file_.setValue("locked layers", as_string_list(layers.locked));
    file_.setValue("layer", to_qt(layers.current));
    file_.endGroup();
}

void ViewState::restore(DocumentPage& page) {
    file_.beginGroup(to_qt(page.document().path()));
    if (const double units_per_px = file_.value("zoom").toDouble(); units_per_px > 0) {
        page.canvas().look_at(file_.value("centre").toPointF(), units_per_px);
    }
    page.document().set_layers({as_name_set(file_.value("added layers")), as_name_set(file_.value("hidden layers")),
                                as_name_set(file_.value("locked layers")),
                                file_.value("layer").toString().toStdString()});
    file_.endGroup();
}

void ViewState::save_tabs(const DocumentTabs& tabs) {
    QStringList paths;
    for (const DocumentPage* page : tabs.pages()) {
        paths << to_qt(page->document().path());
        save(*page);
    }
    file_.setValue("tabs", paths);
    file_.setValue("front", paths.value(tabs.currentIndex()));
}

void ViewState::restore_tabs(DocumentTabs& tabs, const Catalogue& catalogue) const {
    const std::vector<std::string> existing = yaml_paths_of(catalogue);
    for (const QString& path : file_.value("tabs").toStringList() + file_.value("front").toStringList()) {
        if (std::ranges::count(existing, path.toStdString()) > 0) {
            tabs.open(path.toStdString());
        }
    }
}

} // namespace orrery::editor
