#pragma once

#include "editor/document/project_edits.h"
#include "editor/document/workspace.h"
#include "editor/forms/asset_mime.h"

namespace orrery::editor {

/// One entry of the project's settings, as they are listed.
struct Topic {
    enum class Kind { Record, List, Asset, Assets, Messages };

    Kind kind = Kind::Record;
    QString label;
    QString icon;
    RecordPath path; ///< To its record. A list's ends with a step that has no item.
    AssetId
        asset; ///< For an asset, and the kind for a group of them. For a record it is its picture, if it has one.
    std::vector<Topic> children;

    bool operator==(const Topic&) const = default;

    /// It stays the same while the topic is edited.
    QString key() const;

    bool is_in(FieldKey field) const { return !path.empty() && path.front().field == field; }
    bool is_item() const { return !path.empty() && path.back().item; }
};

/// `project` has been through `with_all_grades`.
std::vector<Topic> outline_of(const Record& project, const Catalogue& catalogue);

/// Spells out the grades that are built in, so that they can be listed and edited.
Record with_all_grades(Record project);

/// The fields of a topic's form, less those that have topics of their own or that do not apply.
std::vector<const Field*> form_fields_of(const Topic& topic, const Record& record);

/// Those of them that mean anything for the record as it is now set.
std::vector<const Field*> fields_in_effect(const Topic& topic, const Record& record);

/// The lists of records that a topic can add an item to, each as the path of a list.
std::vector<RecordPath> lists_of(const Topic& topic, const Record& project);

/// The field that such a path ends at.
const Field& list_field(const RecordPath& list);

} // namespace orrery::editor
