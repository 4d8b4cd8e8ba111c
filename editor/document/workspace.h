#pragma once

#include "editor/document/artwork.h"
#include "editor/document/document.h"
#include "editor/document/drawables.h"
#include "editor/document/project_history.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace orrery::editor {

/// "Café Nebula!" gives "cafe-nebula".
std::string id_for(const QString& name, std::string_view otherwise);

/// An open project: its files, the documents open on them, and the pictures of its assets.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Null if `folder` holds no project.
    static std::unique_ptr<Workspace> open(const fs::path& folder, Diagnostics& problems);

    const fs::path& root() const { return files_.root(); }

    /// The files as they are on the disk, with no unsaved change.
    const ProjectFiles& saved_files() const { return files_; }

    /// The project, including unsaved changes to its settings.
    const Project& project() const { return project_; }

    Artwork& artwork() { return artwork_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }

    /// The document that is open on `path`, or else a new one. Null if the file cannot be read.
    Document* open_document(const std::string& path, Diagnostics& problems);
    void close_document(const Document& document);

    /// Null if no document is open on `path`.
    Document* find_document(const std::string& path) const;

    /// Opens a document on what the file held at some earlier time.
    Document& open_document(const std::string& path, Bytes file);

    /// Follows a file that has been moved. A document in the trash counts as closed, but is kept for its return.
    void move_document(const FileMove& move);

    /// The steps that change several files.
    ProjectHistory& history() { return history_; }

    /// A prefab with its unsaved changes, valid until the next edit. Null if it is missing or cannot be read.
    const Level* prefab(const std::string& id);
    PrefabFinder prefabs() {
        return [this](const std::string& id) { return prefab(id); };
    }

    /// The id of the prefab in that file. Empty if it holds none.
    std::string prefab_id_of(const std::string& path) const;

    /// An id made from `name` that no file of that kind has.
    std::string new_id(Referent referent, const QString& name);

    /// Writes a new file for a level, a prefab or an asset, with an id made from `name`. Returns that id.
    std::optional<std::string> create_file(Referent referent, const QString& name, std::string_view extension,
                                           ByteView bytes, Diagnostics& problems);

    /// Copies files and folders of assets into the project, and returns the ids that they got.
    /// Never replaces a different file of the same name.
    std::vector<std::string> import_assets(const std::vector<fs::path>& sources, Referent referent,
                                           Diagnostics& problems);

    /// The project's files with every unsaved change laid over them. Safe to use on another thread.
    ProjectFiles snapshot() const;

    /// As `snapshot`, but the thread that calls the result does the work of writing the changes out.
    /// The changes of `left_out` are not written.
    std::function<ProjectFiles()> snapshot_for_later(const Document* left_out = nullptr) const;

    /// Catches up with the disk. A document with no unsaved changes is reloaded.
    void refresh();

    /// What `project` is about to be, once `reload_project` has caught up with the disk and with unsaved changes.
    Project read_project() const;
    void reload_project();

Q_SIGNALS:
    /// A document's file is going to the trash, or has come back from there.
    void document_leaving(orrery::editor::Document* document);
    void document_returned(orrery::editor::Document* document);

    /// The settings, the list of files or an asset has changed.
    void project_changed();

    /// Another program has changed a file that has unsaved changes here.
    void conflict_found(orrery::editor::Document* document);

    /// A prefab has changed, whether open or not.
    void prefabs_changed();

    /// An open document has changed.
    void edited();

    /// Something that a bake reads has changed.
    void sources_changed();

private:
    explicit Workspace(const fs::path& folder);

    using FileTimes = std::map<std::string, fs::file_time_type>;

    void forget_prefabs(const Document* edited);
    void watch_folders();

    ProjectFiles files_;
    Project project_;
    Artwork artwork_{files_, project_};
    std::vector<std::unique_ptr<Document>> documents_;
    std::vector<std::unique_ptr<Document>> trashed_;
    ProjectHistory history_{*this};
    std::map<std::string, std::optional<Level>> prefabs_; ///< A cache of prefabs read from the disk.
    FileTimes source_times_;
    FileTimes asset_times_;
    QFileSystemWatcher watcher_;
    QTimer refresh_delay_;
};

} // namespace orrery::editor
