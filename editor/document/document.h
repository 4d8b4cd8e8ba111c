#pragma once

#include "formats/io/files.h"
#include "formats/source/level_text.h"
#include "formats/source/prefab.h"

#include <QUndoStack>

#include <functional>
#include <memory>
#include <set>

namespace orrery::editor {

class Drawables;

using Selection = std::set<ObjectKey>;

/// What undo commands swap. `source` is the text that was last parsed, and `level` includes the edits since.
struct Content {
    std::shared_ptr<const LevelText> source;
    std::optional<Level> level;    ///< Nothing if the file is no level or prefab, or does not parse.
    std::optional<Record> project; ///< Nothing unless the file is `orrery.yaml` and parses.

    std::string text() const { return level ? source->rewrite(*level) : source->text(); }
};

/// How the user has set a level's layers. This is view state, and is not saved in the level.
struct Layers {
    std::set<std::string> added; ///< Layers that are listed even while empty.
    std::set<std::string> hidden;
    std::set<std::string> locked;
    std::string current; ///< New objects go here.

    bool is_editable(const std::string& layer) const { return !hidden.contains(layer) && !locked.contains(layer); }
};

/// One open YAML file. Change it through the functions in edits.h, so that every change can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is relative to `root`, and `file` is its contents. `settings` must outlive the document.
    Document(fs::path root, std::string path, Bytes file, const Record& settings, PrefabFinder find_prefab);

    /// A document in a project with no settings and no prefabs.
    Document(fs::path root, std::string path, Bytes file);
    ~Document() override;

    const std::string& path() const { return path_; }
    bool is_project() const;

    /// Empty for a prefab, and for `orrery.yaml`.
    std::string level_id() const;

    const std::optional<Level>& level() const { return content_.level; }
    const std::optional<Record>& project() const { return content_.project; }
    std::string text() const { return content_.text(); }
    Drawables& drawables() const { return *drawables_; }

    /// What saving would write: the original bytes if the text is unchanged, or else the text in their encoding.
    Bytes bytes() const;

    /// As `bytes`, but the result can be computed later and on any thread.
    std::function<Bytes()> bytes_for_later() const;

    const Selection& selection() const { return selection_; }

    /// Keys that name no object are left out, as a tool may hold one from before a deletion.
    void select(Selection selection);

    /// The id, in its prefab, of the member that is chosen within the one selected instance. Empty for none.
    const std::string& member() const { return member_; }
    void select_member(std::string id);

    const Layers& layers() const { return layers_; }

    /// Deselects the objects of hidden and locked layers.
    void set_layers(Layers layers);

    QUndoStack& history() { return history_; }
    bool is_modified() const { return !history_.isClean(); }

    /// The file's contents when it was last read or written.
    const Bytes& saved_bytes() const { return file_; }

    /// Whether another program has changed the file since it was read or saved here.
    bool has_changed_on_disk() const;

    // Three ways to handle a change on the disk. The first two can be undone.
    void reload();
    void merge_with_disk();
    void disregard_disk();

    bool save(Diagnostics& problems);

    /// Notes that the editor wrote `file` to the disk. The document counts as saved if it matches.
    void follow_disk(Bytes file);

    /// Call this after the file has been moved.
    void set_path(std::string path);

    /// Reads the text again with the project's new types, as a step of its own.
    void set_schema(const Schema& schema);

    Content parse(std::string text) const;
    Content parse_file(const Bytes& file, const Schema& schema) const;

    /// For undo commands: exchanges the whole content. The objects with the same ids stay selected.
    void swap_content(Content& other);

    /// For undo commands: runs `change`, drops from the selection what no longer exists, and tells the views.
    /// `touched` lists the objects that it changes, and is null if it may change anything.
    void modify(const std::function<void(Content&)>& change, const Selection* touched = nullptr);

Q_SIGNALS:
    /// One of these two comes before each `changed`.
    void objects_changed(const orrery::editor::Selection& keys);
    void all_changed();

    void changed();
    void selection_changed();
    void layers_changed();
    void path_changed();

private:
    bool has_object(ObjectKey key) const { return level() && level()->objects.contains(key); }
    Content parse(std::string text, const Schema& schema) const;
    std::optional<Bytes> read_disk() const;

    fs::path root_;
    std::string path_;
    Bytes file_;
    const Schema* schema_;
    Content content_;
    Selection selection_;
    std::string member_;
    Layers layers_;
    std::unique_ptr<Drawables> drawables_;
    QUndoStack history_;
    int retyping_; ///< The gesture that makes one step of a run of changes to the types.
};

} // namespace orrery::editor
