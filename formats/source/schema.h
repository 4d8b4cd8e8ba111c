#pragma once

#include "formats/source/names.h"

#include <array>
#include <optional>

namespace orrery {

/// The tables of a project's levels: the built-in ones, with the types and fields that the project declares.
class Schema {
public:
    static const Schema& builtin();

    /// With other built-in tables for orbit levels, such as a later release may have.
    Schema(Table orbit_level, std::vector<Table> orbit_objects);

    /// With a project's `types` added. It leaves out what it reports.
    Schema with(const List& types, const Reporter& report) const;

    /// Records point at their tables, so each schema is made once and lasts as long as the program.
    /// It leaves out whatever `check_own_types` would report. Any thread may call it.
    static const Schema& of(const Record& project);

    const Table& level_table(LevelKind kind) const { return levels_[index_of(kind)]; }

    /// Each table's key is the `type` of its objects. They are in the order that the editor stacks them, lowest
    /// first.
    const std::vector<Table>& object_tables(LevelKind kind) const { return objects_[index_of(kind)]; }

    /// By the name that code uses.
    const Table* find(LevelKind kind, std::string_view type) const;

    /// The first that has the trait.
    const Table* find(LevelKind kind, Trait trait) const;

    /// By what an object's `type` says.
    const Table* find_by_key(LevelKind kind, std::string_view key) const;

    /// The table that the one of a project's `types` with that id makes, or adds its fields to.
    const Table* find_declared(LevelKind kind, std::string_view id) const;

    /// The built-in type, or `level`, to which the one of a project's `types` with that id adds its fields.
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

/// An object of the first built-in type that has the trait, with nothing set. That kind of level has such a type.
inline Record default_object(LevelKind kind, Trait trait) {
    return Record(*Schema::builtin().find(kind, trait));
}

} // namespace orrery
