#pragma once

#include "editor/document/artwork.h"
#include "editor/document/document.h"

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

    /// With unsaved changes to its settings.
    const Project& project() const { return project_; }

    Artwork& artwork() { return artwork_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }

    /// The one that is open on `path`, or else a new one. Null if the file cannot be read.
    Document* open_document(const std::string& path, Diagnostics& problems);
    void close_document(const Document& document);

    /// Writes a new level, named for `name`, and returns its path.
    std::optional<std::string> create_level(const QString& name, LevelKind kind, Diagnostics& problems);

    /// The same for a heightmap. Returns its id.
    std::optional<std::string> create_heightmap(const QString& name, ByteView png, Diagnostics& problems);

    /// Copies files and folders of assets into the project, and returns the ids that they got.
    /// It never replaces a different file of the same name.
    std::vector<std::string> import_assets(const std::vector<fs::path>& sources, Referent referent,
                                           Diagnostics& problems);

    /// The project as it stands, with every unsaved change laid over the disk. It is safe to use on another thread.
    ProjectFiles snapshot() const;

    /// Catches up with the disk. A document with no unsaved changes is reloaded.
    void refresh();

Q_SIGNALS:
    /// The settings, the list of files, or an asset.
    void project_changed();

    /// An open document.
    void edited();

    /// Anything that a bake would see.
    void sources_changed();

private:
    explicit Workspace(const fs::path& folder);

    using Stamps = std::map<std::string, fs::file_time_type>;

    void reload_project();
    void watch_folders();

    ProjectFiles files_;
    Project project_;
    Artwork artwork_{files_, project_};
    std::vector<std::unique_ptr<Document>> documents_;
    Stamps source_stamps_;
    Stamps asset_stamps_;
    QFileSystemWatcher watcher_;
    QTimer refresh_delay_;
};

} // namespace orrery::editor
