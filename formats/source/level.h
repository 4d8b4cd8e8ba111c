#pragma once

#include "formats/source/schema.h"
#include "formats/source/variables.h"

#include <map>

namespace orrery {

/// Identifies an object through edits, renaming included. An object read from a file has its index in the list.
using ObjectKey = std::size_t;

struct Level {
    LevelKind kind = LevelKind::Orbit;
    const Schema* schema = &Schema::builtin();
    Record settings{level_table(LevelKind::Orbit)};
    std::map<ObjectKey, Record> objects;
    ObjectKey first_free_key = 0; ///< Past the end of the file's list, which may hold items that could not be read.

    std::vector<Variable> member_variables;  ///< Those that the instances of prefabs bring.
    std::map<std::string, ObjectKey> owners; ///< For each trigger that a type gives an object, by the trigger's id.

    /// The object whose type gave it this trigger. Null for any other trigger.
    const Record* owner_of(const Record& trigger) const;

    /// Finds a type by its name in code. Null if this kind of level has no such type.
    const Table* find_type(std::string_view type) const { return schema->find(kind, type); }
    const Table* find_type(Trait trait) const { return schema->find(kind, trait); }

    const LevelKindInfo& info() const { return info_of(kind); }

    /// The first object with that id.
    std::optional<ObjectKey> key_of(std::string_view id) const;

    /// Sorted by position and then by content, so that neither ids nor the file's order reach the bake.
    std::vector<const Record*> all(Trait trait) const;
    std::vector<const Record*> all(const ObjectType& type) const;
    std::vector<const Record*> all(const Table& table) const;
};

/// Nothing if the text cannot be read as a level at all. A result may still come with errors.
std::optional<Level> read_level(std::string_view text, const Reporter& report,
                                const Schema& schema = Schema::builtin());
std::optional<Level> read_level(const YamlNode& root, const Reporter& report,
                                const Schema& schema = Schema::builtin());

/// Reports repeated ids, and the first fixed planet past the limit. `read_level` has done so for what it read.
void check_ids_and_planet_count(const Level& level, const Reporter& report);

bool is_for_target(const Level& level, std::string_view target);

/// Whether any trigger has a `win` among its actions.
bool has_winning_rule(const Level& level);

} // namespace orrery
