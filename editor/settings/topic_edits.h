#pragma once

#include "editor/document/renaming.h"
#include "editor/settings/outline.h"
#include "pipeline/console/vram_map.h"

#include <QWidget>

namespace orrery::editor {

/// Edits the project's settings by topic, and updates the references to whatever is renamed or deleted.
/// Failures are shown to the user.
class TopicEditor {
public:
    TopicEditor(Workspace& workspace, Document& document, QWidget* window)
        : workspace_(workspace), document_(document), window_(window) {}

    void set_field(const Topic& topic, const Field& field, const Value& value, Gesture gesture = no_gesture);

    // These return the item's new path.
    RecordPath add_items(const RecordPath& list, const List& items, std::optional<std::size_t> after);
    RecordPath duplicate(const Topic& topic);
    RecordPath move(const Topic& topic, int places);

    void remove(const Topic& topic);

    /// A galaxy past the last stands for none. `place` is counted with the level still in its old place.
    void move_level(const std::string& id, std::size_t old_galaxy, std::size_t old_place, std::size_t galaxy,
                    std::size_t place);

    /// An empty `at` unpins the piece.
    void pin(const VramPiece& piece, std::optional<VramPoint> at);

private:
    void edit(const QString& label, const RecordPath& path, const std::function<void(Record&)>& change,
              Gesture gesture = no_gesture);
    void edit_list(const QString& label, RecordPath item_or_list, const std::function<void(List&)>& change);

    /// Whether there is such a thing without the project's settings.
    bool is_built_in(Referent referent, const std::string& id) const;

    // These return false if the change is no rename, and should be made as an ordinary edit.
    bool rename_choice(const Topic& topic, const Record& field, const List& choices);
    bool rename(const Topic& topic, const Record& record, const std::string& name);

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
};

/// A line of text for each user.
QStringList describe_users(const std::vector<User>& users);

} // namespace orrery::editor
