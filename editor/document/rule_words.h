#pragma once

#include "formats/source/prefab.h"
#include "formats/source/record_references.h"
#include "formats/source/rule_names.h"
#include "formats/source/transform.h"

/// Finds and changes the names that rules use: in expressions, between a message's braces, and in actions.
namespace orrery::editor {

enum class RuleWord {
    Variable,    ///< Where one is used, and where it is declared.
    Counted,     ///< The id or the tag in a `count` or an `on`.
    Group,       ///< That, or a link which may be a tag.
    DeclaredTag, ///< An item of `tags` or `made_tags`.
};

using WordChange = std::function<std::string(const std::string& name)>;

// These look at any depth of an object, a level's settings or a project. With `prefabs`, the functions here look
// into an instance's arguments too.
std::set<std::string> words_in(const Record& record, RuleWord kind, const PrefabFinder& prefabs = {});
void change_words(Record& record, RuleWord kind, const WordChange& change, const PrefabFinder& prefabs = {});

/// Visits each argument of an instance, as a record that sets the field which it is for.
void for_each_argument(const Record& record, const PrefabFinder& prefabs,
                       const std::function<void(Record&)>& visit);

/// Turns `from` into `to`, and leaves other names.
WordChange replacing(std::string from, std::string to);

/// What a record's references name. For objects, also what its expressions count.
std::set<std::string> names_in(const Record& record, Referent referent, const PrefabFinder& prefabs = {});

/// As `change_references`, with the objects that expressions count. An expression keeps an id that is dropped.
void change_names(Record& record, Referent referent, const IdChange& change, const PrefabFinder& prefabs = {});

/// Whether `count(NAME)` can name it, also between a message's braces.
inline bool can_be_counted(std::string_view name) {
    return !name.empty() && name.find_first_of("){}") == std::string_view::npos;
}

bool holds_tags(const Field& field);

/// The tags of a level's own objects.
std::set<std::string> tags_of(const Level& level);

/// Changes the `to` of each move whose object is one of `ids`, or a member of one.
void transform_moves_of(Record& trigger, const std::set<std::string>& ids, const Transform& transform);

} // namespace orrery::editor
