#pragma once

#include "formats/source/names.h"

#include <array>
#include <optional>

namespace orrery {

/// The tables of a project's levels: the built-in ones, with the types and fields that the project declares.
class Schema {
public:
    static const Schema& builtin();

    /// A schema with other built-in tables for orbit levels, such as a later release may have.
    Schema(Table orbit_level, std::vector<Table> orbit_objects);

    /// This schema with a project's `types` added. A faulty type or field is reported and left out.
    Schema with(const List& types, const Reporter& report) const;

    /// Records point at their tables, so each schema is made once and lasts as long as the program.
    /// Whatever `check_own_types` would report is left out. Any thread may call this.
    static const Schema& of(const Record& project);

    const Table& level_table(LevelKind kind) const { return levels_[index_of(kind)]; }

    /// The tables in the order that the editor stacks them, lowest first. Each table's key is the
    /// `type` of its objects.
    const std::vector<Table>& object_tables(LevelKind kind) const { return objects_[index_of(kind)]; }

    /// Finds a type by its name in code.
    const Table* find(LevelKind kind, std::string_view type) const;

    /// The first type that has the trait.
    const Table* find(LevelKind kind, Trait trait) const;

    /// Finds a type by the value of an object's `type`.
    const Table* find_by_key(LevelKind kind, std::string_view key) const;

    /// The table that the entry `id` of a project's `types` creates or extends.
    const Table* find_declared(LevelKind kind, std::string_view id) const;

    /// The built-in type, or `level`, that the entry `id` of a project's `types` extends.
    std::optional<std::string> builtin_meant_by(std::string_view id) const;

private:
    Schema();
    void add_type(const Record& type, LevelKind kind, const Reporter& report);
    static std::size_t index_of(LevelKind kind) { return static_cast<std::size_t>(kind); }

    std::array<Table, 2> levels_;
    std::array<std::vector<Table>, 2> objects_;
};

void check_own_types(const Record& project, const Reporter& report);

inline const Table& level_table(LevelKind kind) {
    return Schema::builtin().level_table(kind);
}

inline const std::vector<Table>& object_tables(LevelKind kind) {
    return Schema::builtin().object_tables(kind);
}

/// An object of the first built-in type that has the trait, with nothing set. `kind` must have such a type.
inline Record default_object(LevelKind kind, Trait trait) {
    return Record(*Schema::builtin().find(kind, trait));
}

} // namespace orrery
