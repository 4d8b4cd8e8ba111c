#pragma once

#include "editor/document/artwork.h"
#include "editor/document/document.h"
#include "editor/document/drawables.h"
#include "editor/document/project_history.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace orrery::editor {

/// An open project: its files, the documents open on them, and the pictures of its assets.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Null if `folder` holds no project.
    static std::unique_ptr<Workspace> open(const fs::path& folder, Diagnostics& problems);

    const fs::path& root() const { return files_.root(); }

    /// As they are on the disk, with no unsaved change.
    const ProjectFiles& saved_files() const { return files_; }

    /// With unsaved changes to its settings.
    const Project& project() const { return project_; }

    Artwork& artwork() { return artwork_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }

    /// The one that is open on `path`, or else a new one. Null if the file cannot be read.
    Document* open_document(const std::string& path, Diagnostics& problems);
    void close_document(const Document& document);

    /// Null if none is open on `path`.
    Document* find_document(const std::string& path) const;

    /// Opens a document on what the file held at some earlier time.
    Document& open_document(const std::string& path, Bytes file);

    /// Follows a file that has been moved. A document in the trash counts as closed, but is kept for its return.
    void move_document(const FileMove& move);

    /// The steps that change several files.
    ProjectHistory& history() { return history_; }

    /// With unsaved changes. Null if it is missing or cannot be read. It lasts until the next edit.
    const Level* prefab(const std::string& id);

    /// One that is made from `name`, and that no file of that kind has.
    std::string new_id(Referent referent, const QString& name);

    /// Writes a new file for a level, a prefab or an asset, with an id made from `name`. Returns that id.
    std::optional<std::string> create_file(Referent referent, const QString& name, std::string_view extension,
                                           ByteView bytes, Diagnostics& problems);

    /// Copies files and folders of assets into the project, and returns the ids that they got.
    /// It never replaces a different file of the same name.
    std::vector<std::string> import_assets(const std::vector<fs::path>& sources, Referent referent,
                                           Diagnostics& problems);

    /// The project as it stands, with every unsaved change laid over the disk. It is safe to use on another thread.
    ProjectFiles snapshot() const;

    /// The same, with the work of writing the changes out left to the thread that calls the result.
    std::function<ProjectFiles()> snapshot_for_later() const;

    /// Catches up with the disk. A document with no unsaved changes is reloaded.
    void refresh();

    /// What `project` is about to be, once `reload_project` has caught up with the disk and with unsaved changes.
    Project read_project() const;
    void reload_project();

Q_SIGNALS:
    /// Its file is going to the trash, or has come back from there.
    void document_leaving(orrery::editor::Document* document);
    void document_returned(orrery::editor::Document* document);

    /// The settings, the list of files, or an asset.
    void project_changed();

    /// Another program has changed a file that has unsaved changes here.
    void conflict_found(orrery::editor::Document* document);

    /// A prefab, open or not.
    void prefabs_changed();

    /// An open document.
    void edited();

    /// Anything that a bake would see.
    void sources_changed();

private:
    explicit Workspace(const fs::path& folder);

    using Stamps = std::map<std::string, fs::file_time_type>;

    void forget_prefabs(const Document* edited);
    void watch_folders();

    ProjectFiles files_;
    Project project_;
    Artwork artwork_{files_, project_};
    std::vector<std::unique_ptr<Document>> documents_;
    std::vector<std::unique_ptr<Document>> trashed_;
    ProjectHistory history_{*this};
    std::map<std::string, std::optional<Level>> prefabs_; ///< Those that have been read from the disk.
    Stamps source_stamps_;
    Stamps asset_stamps_;
    QFileSystemWatcher watcher_;
    QTimer refresh_delay_;
};

} // namespace orrery::editor
