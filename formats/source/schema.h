#pragma once

#include "formats/source/tables.h"

#include <array>

namespace orrery {

/// The tables of a project's levels: the built-in ones, with the types and fields that the project declares.
class Schema {
public:
    static const Schema& builtin();

    /// Records point at their tables, so each schema is made once and lasts as long as the program.
    /// It leaves out whatever `check_own_types` would report. Any thread may call it.
    static const Schema& of(const Record& project);

    const Table& level_table(LevelKind kind) const { return levels_[index_of(kind)]; }

    /// Each table's name is the `type` of its objects. They are in the order that the editor stacks them, lowest
    /// first.
    const std::vector<Table>& object_tables(LevelKind kind) const { return objects_[index_of(kind)]; }

    const Table* find(LevelKind kind, std::string_view type) const;

private:
    friend void check_own_types(const Record& project, const Reporter& report);

    Schema(const List& types, const Reporter& report);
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

inline const Table* find_object_table(LevelKind kind, std::string_view type) {
    return Schema::builtin().find(kind, type);
}

} // namespace orrery
