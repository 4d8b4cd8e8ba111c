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
    RecordPath path; ///< The path to the record. A list's path ends with a step that has no item.
    AssetId asset;   ///< The topic's asset, a group's kind of asset, or a record's picture.
    std::vector<Topic> children;

    bool operator==(const Topic&) const = default;

    /// Identifies the topic, and stays the same while it is edited.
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

/// The form's fields that have an effect with the record's present values.
std::vector<const Field*> fields_in_effect(const Topic& topic, const Record& record);

/// The lists of records that a topic can add an item to, each as the path of a list.
std::vector<RecordPath> lists_of(const Topic& topic, const Record& project);

/// The field at the end of a list's path.
const Field& list_field(const RecordPath& list);

} // namespace orrery::editor
