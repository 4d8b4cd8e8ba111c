#pragma once

#include "editor/app/document_tabs.h"
#include "editor/app/tool_box.h"
#include "editor/panels/asset_browser.h"

#include <QDir>

namespace orrery::editor {

/// What the user can do with a project's files: make, import, use, replace, rename, duplicate and delete them.
class AssetCommands : public QObject {
    Q_OBJECT

public:
    AssetCommands(Workspace& workspace, DocumentTabs& tabs, ToolBox& tools, AssetBrowser& browser,
                  AssetRequests& requests);

    void new_level();
    void make_prefab();
    void generate_terrain();

    // These three ask the user what to import.
    void import_level_file();
    void import_files(Referent referent);
    void import_sprite_folder();

    /// Imports each file as the kind of asset that it looks like. Returns the new assets.
    std::vector<AssetId> import_dropped(const QStringList& paths, bool is_on_surface = false);

    /// Asks for a file, and imports it with that id.
    void supply(const AssetId& missing);

    /// Opens a level or a prefab, and gives anything else to the selection.
    void use(const AssetId& asset);

    void open_settings(const std::optional<AssetId>& asset);

Q_SIGNALS:
    void told(const QString& message);

private:
    bool can_change(const AssetId& asset) const;
    bool has_file(const AssetId& asset) const;
    Referent kind_of_dropped(const fs::path& path, bool is_on_surface) const;
    std::vector<std::string> import(const QStringList& paths, Referent referent);
    QStringList ask_for_files(Referent referent, const QString& title);
    void show_menu(const AssetId& asset, QPoint on_screen);
    void show_users(const AssetId& asset);
    void show_in_folder(const AssetId& asset);
    void replace(const AssetId& asset);
    void rename_level(const std::string& id);
    void rename(const AssetId& asset);
    void duplicate(const AssetId& asset);
    void remove(const AssetId& asset);

    Workspace& workspace_;
    DocumentTabs& tabs_;
    ToolBox& tools_;
    AssetBrowser& browser_;
    QString import_folder_ = QDir::homePath();
};

} // namespace orrery::editor
