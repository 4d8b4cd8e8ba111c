#pragma once

#include "formats/io/files.h"
#include "formats/source/level_text.h"

#include <QObject>
#include <QUndoStack>

#include <set>

namespace orrery::editor {

using Selection = std::set<ObjectKey>;

/// What undo commands swap. The text is the last one that was parsed, and `level` is what edits have made of it.
struct Content {
    std::shared_ptr<const LevelText> source;
    std::optional<Level> level; ///< Nothing if the file is no level, or does not parse.
};

/// One open YAML file. Change it through the functions in edits.h, so that every change can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is relative to `root`, and `file` is what it holds.
    Document(fs::path root, std::string path, Bytes file);

    const std::string& path() const { return path_; }

    /// Empty for the project's own file.
    std::string level_id() const;

    const std::optional<Level>& level() const { return content_.level; }
    std::string text() const;

    /// What saving would write: the file's own bytes if the text has not changed, and else in its encoding.
    Bytes bytes() const;

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    QUndoStack& history() { return history_; }
    bool is_modified() const { return !history_.isClean(); }

    /// Whether another program has changed the file since it was read or saved here.
    bool has_changed_on_disk() const;

    /// Takes in the file as it is on the disk, as a step that can be undone.
    void reload();

    bool save(Diagnostics& problems);

    Content parse(std::string text) const;

    /// For undo commands: runs `change`, drops from the selection what no longer exists, and tells the views.
    void modify(const std::function<void(Content&)>& change);

Q_SIGNALS:
    void changed();
    void selection_changed();

private:
    Content content_of_file() const;
    std::optional<Bytes> read_disk() const;

    fs::path root_;
    std::string path_;
    Bytes file_; ///< As last read or written.
    Content content_;
    Selection selection_;
    QUndoStack history_;
};

} // namespace orrery::editor
