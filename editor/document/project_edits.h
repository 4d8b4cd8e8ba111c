#pragma once

#include "editor/document/commands.h"

#include <span>

namespace orrery::editor {

/// One step of the path from the project's settings to a record inside them.
struct PathStep {
    FieldKey field;
    std::optional<std::size_t> item; ///< The index, if the field is a list.

    bool operator==(const PathStep&) const = default;
};
using RecordPath = std::vector<PathStep>;

/// Null if a list has no such item. A path that ends at a whole list gives the record that holds the list.
const Record* record_at(const Record& root, std::span<const PathStep> path);

/// Changes the record at `path`. A record that is left empty is unset, unless it is in a list.
void change_at(Record& root, std::span<const PathStep> path, const std::function<void(Record&)>& change);

void change_list(Record& record, Key<List> field, const std::function<void(List&)>& change);

/// Changes the rule that matches exactly this asset. The rule is added if missing, and removed if left empty.
void change_asset_rule(Record& project, const std::string& asset_path, const std::function<void(Record&)>& change);

/// One undo step that changes only the lines that it must. Returns false if the text's layout does not allow that.
bool edit_project(Document& document, const QString& label, const std::function<void(Record&)>& change,
                  Gesture gesture = no_gesture);

} // namespace orrery::editor
