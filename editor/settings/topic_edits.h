#pragma once

#include "editor/document/renaming.h"
#include "editor/settings/outline.h"
#include "pipeline/console/vram_map.h"

#include <QWidget>

namespace orrery::editor {

/// Changes the project's settings by their topics, and keeps right all that names what is renamed or deleted.
/// It tells the user of anything that it cannot do.
class TopicEditor {
public:
    TopicEditor(Workspace& workspace, Document& document, QWidget* window)
        : workspace_(workspace), document_(document), window_(window) {}

    void set_field(const Topic& topic, const Field& field, const Value& value, Gesture gesture = no_gesture);

    // These return the path of the item, where it now is.
    RecordPath add_items(const RecordPath& list, const List& items, std::optional<std::size_t> after);
    RecordPath duplicate(const Topic& topic);
    RecordPath move(const Topic& topic, int places);

    void remove(const Topic& topic);

    /// A galaxy past the last stands for none. `place` is counted with the level still in its old place.
    void move_level(const std::string& id, std::size_t old_galaxy, std::size_t old_place, std::size_t galaxy,
                    std::size_t place);

    /// No place takes its pin away.
    void pin(const VramPiece& piece, std::optional<VramPoint> at);

private:
    void edit(const QString& label, const RecordPath& path, const std::function<void(Record&)>& change,
              Gesture gesture = no_gesture);
    void edit_list(const QString& label, RecordPath item_or_list, const std::function<void(List&)>& change);

    /// Whether there is such a thing without the project's settings.
    bool is_built_in(Referent referent, const std::string& id) const;

    // These return false if it is an ordinary edit after all.
    bool rename_choice(const Topic& topic, const Record& field, const List& choices);
    bool rename(const Topic& topic, const Record& record, const std::string& name);

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
};

/// A line for each.
QStringList describe_users(const std::vector<User>& users);

} // namespace orrery::editor
