#include "editor/app/asset_commands.h"

#include "editor/app/generate_dialog.h"
#include "editor/app/level_importing.h"
#include "editor/document/asset_replacing.h"
#include "editor/document/edits.h"
#include "editor/document/new_level.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/asset_import.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/tools/asset_drop.h"
#include "formats/io/text.h"
#include "formats/media/image.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/generate/generate.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/import.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace orrery::editor {
namespace {

bool is_grey_png(const fs::path& path) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const std::optional<Bytes> file = extension_of(path) == ".png" ? read_file(path, quiet) : std::nullopt;
    const std::optional<ImageHeader> header = file ? read_image_header(*file, quiet) : std::nullopt;
    return header && header->channels == 1;
}

} // namespace

AssetCommands::AssetCommands(Workspace& workspace, DocumentTabs& tabs, ToolBox& tools, AssetBrowser& browser,
                             AssetRequests& requests)
    : workspace_(workspace), tabs_(tabs), tools_(tools), browser_(browser) {
    connect(&requests, &AssetRequests::use_wanted, this, &AssetCommands::use);
    connect(&requests, &AssetRequests::menu_wanted, this, &AssetCommands::show_menu);
    connect(&requests, &AssetRequests::rename_wanted, this, &AssetCommands::rename);
    connect(&requests, &AssetRequests::delete_wanted, this, &AssetCommands::remove);
    connect(&requests, &AssetRequests::import_wanted, this, &AssetCommands::import_files);
    connect(&requests, &AssetRequests::settings_wanted, this, [this] { open_settings(std::nullopt); });
    connect(&tools, &ToolBox::heightmap_wanted, this, [this] { import_files(Referent::Heightmap); });
}

/// True for an asset that has a file in the project, and for an enemy kind that is not built in.
bool AssetCommands::can_change(const AssetId& asset) const {
    const std::vector<std::string> built_in = known_ids(Referent::EnemyKind, {}, Record(project_table()));
    return has_file(asset) ||
           (asset.referent == Referent::EnemyKind && std::ranges::count(built_in, asset.id) == 0);
}

bool AssetCommands::has_file(const AssetId& asset) const {
    return asset.referent != Referent::EnemyKind &&
           paths_of(asset.referent, workspace_.project().catalogue).contains(asset.id);
}

void AssetCommands::new_level() {
    QStringList galaxies;
    for (const Value& galaxy : workspace_.project().settings.list(key::campaign)) {
        galaxies << tr("%1. %2").arg(galaxies.size() + 1).arg(to_qt(galaxy.as<Record>().text(key::name)));
    }
    const std::optional<NewLevel> wanted = ask_for_new_level(&tabs_, galaxies);
    if (!wanted) {
        return;
    }
    const std::string text = wanted->recipe
                                 ? recipe_text_for(*wanted->recipe, wanted->name, workspace_.project().settings)
                                 : new_level_text(wanted->kind, wanted->name.toStdString());
    Diagnostics problems;
    if (const std::optional<std::string> id = add_level(workspace_, wanted->name, text, wanted->galaxy, problems)) {
        use({Referent::Level, *id});
    } else {
        show_failure(&tabs_, tr("The level could not be made."), problems);
    }
}

void AssetCommands::make_prefab() {
    const std::optional<QString> name = ask_for_name(&tabs_, tr("Make Prefab"), tr("Create"), tr("Outpost"));
    Diagnostics problems;
    if (const std::optional<std::string> id =
            name ? editor::make_prefab(workspace_, tabs_.current()->document(), *name, problems) : std::nullopt) {
        browser_.reveal({Referent::Prefab, *id});
        Q_EMIT told(tr("Drag “%1” from Assets to place more. Double-click an instance to change them all.")
                        .arg(to_qt(*id)));
    } else if (name) {
        show_failure(&tabs_, tr("The prefab could not be made."), problems);
    }
}

void AssetCommands::generate_terrain() {
    const std::optional<GeneratedLand> land = ask_for_generated_land(&tabs_);
    if (!land) {
        return;
    }
    Diagnostics problems;
    const std::optional<std::string> id =
        workspace_.create_file(Referent::Heightmap, land->name, ".png", land->png, problems);
    if (!id) {
        show_failure(&tabs_, tr("The heightmap could not be saved."), problems);
        return;
    }
    Document& document = tabs_.current()->document();
    const Pair level_m = document.level()->settings.pair(key::size);
    const double sea_level_m = document.level()->settings.number(key::sea_level);
    // In a smaller level the land is scaled down evenly, so that its eroded slopes keep their angles.
    const double scale = std::min({1.0, level_m.x / generated_side_m, level_m.y / generated_side_m});
    Record terrain = blank_object(*document.level()->find_type(Trait::Ground));
    const auto altitude = [&, allowed = terrain.table().field(key::heights).range](double height_m) {
        return std::clamp(std::round(sea_level_m + scale * height_m), allowed.least, allowed.most);
    };
    terrain.set(key::heightmap, *id);
    terrain.set(key::size, Pair{std::round(scale * generated_side_m), std::round(scale * generated_side_m)});
    terrain.set(key::heights, Pair{altitude(generated_black_m), altitude(generated_white_m)});
    add_object(document, std::move(terrain), {level_m.x / 2, level_m.y / 2});
}

QStringList AssetCommands::ask_for_files(Referent referent, const QString& title) {
    const QString filter = to_qt(asset_kind(referent).formats.dialog_filter);
    QStringList paths = QFileDialog::getOpenFileNames(&tabs_, title, import_folder_, filter);
    import_folder_ = paths.isEmpty() ? import_folder_ : QFileInfo(paths.front()).path();
    return paths;
}

std::vector<std::string> AssetCommands::import(const QStringList& paths, Referent referent) {
    if (paths.isEmpty() || paths.front().isEmpty()) {
        return {};
    }
    std::vector<std::string> ids = import_asking(&tabs_, workspace_, paths, referent);
    if (!ids.empty()) {
        browser_.reveal({referent, ids.front()});
        const QString done = tr("Imported %1.").arg(to_qt(counted(ids.size(), noun_for(referent))));
        const QString hint = to_qt(asset_kind(referent).import_hint);
        Q_EMIT told(hint.isEmpty() ? done : done + ' ' + hint);
    }
    return ids;
}

void AssetCommands::import_files(Referent referent) {
    const std::vector<std::string> ids =
        import(ask_for_files(referent, tr("Import %1s").arg(capitalised(noun_for(referent)))), referent);
    if (referent == Referent::Heightmap && !ids.empty()) {
        tools_.place_heightmap(ids.front());
    }
}

void AssetCommands::import_level_file() {
    constexpr qsizetype most_notes = 12;
    const QString path = QFileDialog::getOpenFileName(
        &tabs_, tr("Import Levels"), import_folder_,
        tr("Tiled maps, LDtk projects and SVG drawings (*.tmx *.tmj *.json *.ldtk *.ldtkl *.svg *.svgz)"));
    if (path.isEmpty()) {
        return;
    }
    import_folder_ = QFileInfo(path).path();
    Diagnostics problems;
    const std::optional<AddedLevels> added = add_imported_levels(workspace_, to_path(path), problems);
    if (!added) {
        show_failure(&tabs_, tr("Nothing was imported."), problems);
        return;
    }
    use({Referent::Level, added->ids.front()});
    const QString done = tr("Imported %1.").arg(to_qt(counted(added->ids.size(), "level")));
    Q_EMIT told(done);
    QStringList notes = added->notes.mid(0, most_notes);
    if (added->notes.size() > most_notes) {
        notes << tr("…and %1 more, which “orrery import” lists.").arg(added->notes.size() - most_notes);
    }
    if (!notes.isEmpty()) {
        ask(&tabs_, done, notes.join('\n'), QMessageBox::Ok);
    }
}

void AssetCommands::import_sprite_folder() {
    import({QFileDialog::getExistingDirectory(&tabs_, tr("Import a Folder of Sprites"), import_folder_)},
           Referent::Sprite);
}

/// If a file could be several kinds of asset, the kind that the browser shows wins.
Referent AssetCommands::kind_of_dropped(const fs::path& path, bool is_on_surface) const {
    const std::optional<Referent> shown = browser_.shown_kind();
    if (std::error_code ignored;
        shown && is_asset(*shown) && (is_path_of(*shown, path) || fs::is_directory(path, ignored))) {
        return *shown;
    }
    return is_on_surface && is_grey_png(path) ? Referent::Heightmap : likely_asset(path).value_or(Referent::Sprite);
}

std::vector<AssetId> AssetCommands::import_dropped(const QStringList& paths, bool is_on_surface) {
    std::map<Referent, QStringList> by_kind;
    for (const QString& path : paths) {
        // A sheet or a material among other files is imported with the asset that uses it.
        if (paths.size() == 1 || likely_asset(to_path(path)) || QFileInfo(path).isDir()) {
            by_kind[kind_of_dropped(to_path(path), is_on_surface)] << path;
        }
    }
    std::vector<AssetId> assets;
    for (const auto& [referent, files] : by_kind) {
        for (std::string& id : import(files, referent)) {
            assets.push_back({referent, std::move(id)});
        }
    }
    return assets;
}

void AssetCommands::supply(const AssetId& missing) {
    const QStringList paths = ask_for_files(missing.referent, tr("Find the File for “%1”").arg(to_qt(missing.id)));
    Diagnostics problems;
    if (!paths.isEmpty() && !import_asset_as(workspace_.saved_files(), to_path(paths.front()), missing.referent,
                                             missing.id, problems)) {
        show_failure(&tabs_, tr("The file was not imported."), problems);
    }
    workspace_.refresh();
}

void AssetCommands::open_settings(const std::optional<AssetId>& asset) {
    if (const DocumentPage* const page = tabs_.open(std::string(project_file_name));
        page != nullptr && asset && !page->shows_text()) {
        page->settings()->go_to(*asset);
    }
}

void AssetCommands::use(const AssetId& asset) {
    const auto& [referent, id] = asset;
    DocumentPage* const page = tabs_.current();
    if (referent == Referent::Level || referent == Referent::Prefab) {
        if (has_file(asset)) {
            tabs_.open(paths_of(referent, workspace_.project().catalogue).at(id));
        }
    } else if (page != nullptr && page->level_view() != nullptr && referent != Referent::Heightmap &&
               give_to_selection(page->document(), referent, id)) {
        page->setFocus();
    } else if (referent != Referent::Heightmap || !tools_.place_heightmap(id)) {
        open_settings(asset);
    }
}

void AssetCommands::show_menu(const AssetId& asset, QPoint on_screen) {
    const bool is_document = asset.referent == Referent::Level || asset.referent == Referent::Prefab;
    auto* menu = new QMenu(&tabs_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (is_document) {
        menu->addAction(named_icon("open"), tr("&Open"), this, [this, asset] { use(asset); });
        menu->addAction(named_icon("copy"), tr("D&uplicate"), this, [this, asset] { duplicate(asset); });
    } else {
        menu->addAction(named_icon("settings"), tr("&Settings and Preview"), this,
                        [this, asset] { open_settings(asset); });
    }
    menu->addAction(named_icon("search"), tr("Show &Users"), this, [this, asset] { show_users(asset); });
    if (has_file(asset)) {
        menu->addAction(tr("Show in &Folder"), this, [this, asset] { show_in_folder(asset); });
    }
    if (has_file(asset) && is_asset(asset.referent)) {
        menu->addAction(named_icon("import"), tr("Re&place…"), this, [this, asset] { replace(asset); });
    }
    menu->addAction(tr("&Rename…\tF2"), this, [this, asset] { rename(asset); })->setEnabled(can_change(asset));
    menu->addAction(named_icon("delete"), tr("&Delete…\tDel"), this, [this, asset] { remove(asset); })
        ->setEnabled(can_change(asset));
    menu->popup(on_screen);
}

void AssetCommands::show_users(const AssetId& asset) {
    const std::vector<User> users = users_of(workspace_, asset.referent, asset.id);
    const QStringList lines = describe_users(users);
    auto* menu = new QMenu(&tabs_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(users.empty() ? tr("Nothing names it") : to_qt(counted(users.size(), "user")))
        ->setEnabled(false);
    for (qsizetype index = 0; index < std::min<qsizetype>(lines.size(), 40); ++index) {
        menu->addAction(without_mnemonics(lines[index]), this, [this, user = users.begin()[index]] {
            if (DocumentPage* const page = tabs_.open(user.path)) {
                page->go_to({.severity = Severity::Warning, .object = user.object});
            }
        });
    }
    menu->popup(QCursor::pos());
}

void AssetCommands::show_in_folder(const AssetId& asset) {
    const fs::path file = workspace_.root() / paths_of(asset.referent, workspace_.project().catalogue).at(asset.id);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(to_qt(to_text(file.parent_path()))))) {
        Q_EMIT told(tr("No file manager could be started. The file is %1.").arg(to_qt(to_text(file))));
    }
}

void AssetCommands::replace(const AssetId& asset) {
    const QString path =
        QFileDialog::getOpenFileName(&tabs_, tr("Replace “%1” With").arg(to_qt(asset.id)), import_folder_,
                                     to_qt(asset_kind(asset.referent).formats.dialog_filter));
    if (path.isEmpty()) {
        return;
    }
    import_folder_ = QFileInfo(path).path();
    if (Diagnostics problems; !replace_assets(workspace_, asset.referent, {{asset.id, to_path(path)}}, problems)) {
        show_failure(&tabs_, tr("Nothing was replaced."), problems);
    }
}

void AssetCommands::rename_level(const std::string& id) {
    const std::string name = level_name_of(workspace_, id);
    const std::optional<LevelNames> wanted =
        ask_for_level_names(&tabs_, {to_qt(name.empty() ? id : name), to_qt(id)});
    if (Diagnostics problems;
        wanted && has_file({Referent::Level, id}) &&
        !editor::rename_level(workspace_, id, wanted->id.toStdString(), wanted->name.toStdString(), problems)) {
        show_failure(&tabs_, tr("Nothing was renamed."), problems);
    }
}

void AssetCommands::rename(const AssetId& asset) {
    if (asset.referent == Referent::Level && has_file(asset)) {
        rename_level(asset.id);
        return;
    }
    const std::optional<QString> id =
        can_change(asset) ? ask_for_name(&tabs_, tr("Rename %1").arg(capitalised(noun_for(asset.referent))),
                                         tr("Rename"), to_qt(asset.id))
                          : std::nullopt;
    Diagnostics problems;
    if (id && !rename_everywhere(workspace_, asset.referent, asset.id, id->toStdString(), problems)) {
        show_failure(&tabs_, tr("Nothing was renamed."), problems);
    }
}

void AssetCommands::duplicate(const AssetId& asset) {
    Diagnostics problems;
    if (const std::optional<std::string> id = duplicate_file(workspace_, asset.referent, asset.id, problems)) {
        use({asset.referent, *id});
    } else {
        show_failure(&tabs_, tr("It could not be copied."), problems);
    }
}

void AssetCommands::remove(const AssetId& asset) {
    if (!can_change(asset)) {
        return;
    }
    const std::string path =
        has_file(asset) ? paths_of(asset.referent, workspace_.project().catalogue).at(asset.id) : asset.id;
    const std::vector<User> users = users_of(workspace_, asset.referent, asset.id);
    const bool is_needed = has_file(asset) && asset_kind(asset.referent).is_essential;
    QString detail = users.empty()                           ? tr("Nothing names it.")
                     : is_needed                             ? tr("These need it, and will have errors:")
                     : asset.referent == Referent::EnemyKind ? tr("These use it. Its enemies become turrets:")
                                                             : tr("These name it, and will stop doing so:");
    if (const Document* const open = workspace_.find_document(path); open != nullptr && open->is_modified()) {
        detail.prepend(tr("It has unsaved changes, which only Undo can bring back. "));
    }
    if (Diagnostics problems;
        confirm_deletion(&tabs_, tr("Delete %1?").arg(to_qt(path)), detail, describe_users(users)) &&
        !delete_everywhere(workspace_, asset.referent, asset.id, problems)) {
        show_failure(&tabs_, tr("Nothing was deleted."), problems);
    }
}

} // namespace orrery::editor
