#pragma once

#include "editor/settings/outline.h"

#include <QWidget>

namespace orrery::editor {

/// A sensible first form for an item of a list in the project's settings.
struct Template {
    QString label;
    Record item;
    AssetId picture;
};

/// Templates for a new item of `list`. Several mean that the user has a choice, such as an enemy kind's base.
std::vector<Template> templates_for(const RecordPath& list, const Record& project, const Catalogue& catalogue);

/// Gives the item a name that `list` does not have yet, if such items have names.
Record with_free_name(Record item, const List& list);

/// A frame for each picture that a sprite has: each cell of a sheet, or each of a run of numbered files.
List frames_of_sprite(Workspace& workspace, const std::string& id);

/// Asks which of the project's sprites to add to an animation.
List ask_for_frames(Workspace& workspace, QWidget* parent);

} // namespace orrery::editor
