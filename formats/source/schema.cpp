#include "formats/source/schema.h"

#include "formats/io/text.h"
#include "formats/source/overrides.h"
#include "formats/source/own_fields.h"
#include "formats/source/own_types.h"
#include "formats/source/yaml_format.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace orrery {
namespace {

/// Renames a built-in type to `builtin/NAME`, when a project declares a type of the same name.
void shadow(Table& builtin) {
    builtin.key.insert(0, builtin_prefix);
    std::ranges::find(builtin.fields, key::type.name, &Field::name)->choices = {builtin.key};
}

/// Lets each spawner's `kind` name the types that can be towed.
void list_loads(std::vector<Table>& tables) {
    std::vector<std::string> names;
    for (const Table& table : tables) {
        if (table.type->traits.contains(Trait::Load)) {
            std::ranges::copy(table.field(key::type).choices, std::back_inserter(names));
        }
    }
    for (Table& table : tables) {
        if (table.type->traits.contains(Trait::Spawner)) {
            std::ranges::find(table.fields, key::kind.name, &Field::name)->choices = names;
        }
    }
}

} // namespace

Schema::Schema() {
    for (const LevelKind kind : level_kinds) {
        levels_[index_of(kind)] = builtin_level_table(kind);
        for (const ObjectType* type : builtin_types()) {
            if (type->only_in.value_or(kind) == kind) {
                objects_[index_of(kind)].push_back(object_table(*type, kind));
            }
        }
        add_override_tables(objects_[index_of(kind)]);
    }
}

Schema::Schema(Table orbit_level, std::vector<Table> orbit_objects) : Schema() {
    levels_[index_of(LevelKind::Orbit)] = std::move(orbit_level);
    objects_[index_of(LevelKind::Orbit)] = std::move(orbit_objects);
    add_override_tables(objects_[index_of(LevelKind::Orbit)]);
}

Schema Schema::with(const List& types, const Reporter& report) const {
    Schema schema = *this;
    for (const Value& item : types) {
        const auto& type = item.as<Record>();
        const std::string& id = type.text(key::id);
        if (id.starts_with(builtin_prefix) && !builtin_meant_by(id)) {
            report.at(type.position_of(key::id))
                .warning(
                    "there is no built-in type '{}', so this is a type of your own; correct the name, or leave "
                    "out '{}'",
                    id.substr(builtin_prefix.size()), builtin_prefix);
        }
        for (const LevelKind kind : level_kinds) {
            if (!id.empty() &&
                std::ranges::count(type.list(key::levels), level_table(kind).field(key::kind).fallback) > 0) {
                schema.add_type(type, kind, report);
            }
        }
    }
    for (std::vector<Table>& tables : schema.objects_) {
        list_loads(tables);
        add_override_tables(tables);
    }
    return schema;
}

std::optional<std::string> Schema::builtin_meant_by(std::string_view id) const {
    if (is_reserved_type(id)) {
        return std::string(id);
    }
    if (!id.starts_with(builtin_prefix)) {
        return std::nullopt;
    }
    id.remove_prefix(builtin_prefix.size());
    const auto has_it = [&](LevelKind kind) { return find(kind, id) != nullptr && !find(kind, id)->is_own; };
    return id == "level" || std::ranges::any_of(level_kinds, has_it) ? std::optional(std::string(id))
                                                                     : std::nullopt;
}

void Schema::add_type(const Record& type, LevelKind kind, const Reporter& report) {
    const std::string& id = type.text(key::id);
    const std::optional<std::string> builtin = builtin_meant_by(id);
    if (builtin == "level") {
        add_own_fields(levels_[index_of(kind)], kind, type, report);
        return;
    }
    std::vector<Table>& tables = objects_[index_of(kind)];
    auto table = std::ranges::find(tables, builtin.value_or(std::string(own_prefix) + id), &Table::name);
    if (table == tables.end() && !builtin) {
        std::optional<Table> own = own_object_table(kind, type, report);
        if (!own) {
            return;
        }
        if (const auto namesake = std::ranges::find(tables, id, &Table::key); namesake != tables.end()) {
            shadow(*namesake);
        }
        // A type is stacked with those that it is like, and any other just under the start.
        const auto last_alike = std::ranges::find(tables.rbegin(), tables.rend(), own->type, &Table::type);
        table = tables.insert(last_alike != tables.rend() ? last_alike.base() : tables.end() - 1, std::move(*own));
    }
    if (table != tables.end()) {
        add_own_fields(*table, kind, type, report);
    }
}

const Schema& Schema::builtin() {
    static const Schema schema;
    return schema;
}

const Schema& Schema::of(const Record& project) {
    static std::mutex mutex;
    static std::map<std::string, std::unique_ptr<const Schema>> made;
    if (project.list(key::types).empty()) {
        return builtin();
    }
    const std::lock_guard lock(mutex);
    std::unique_ptr<const Schema>& schema = made[format_value(project.value(key::types))];
    if (Diagnostics ignored; !schema) {
        schema = std::make_unique<Schema>(builtin().with(project.list(key::types), Reporter(ignored, "")));
    }
    return *schema;
}

const Table* Schema::find(LevelKind kind, std::string_view type) const {
    const std::vector<Table>& tables = object_tables(kind);
    const auto found = std::ranges::find(tables, type, &Table::name);
    return found != tables.end() ? &*found : nullptr;
}

const Table* Schema::find(LevelKind kind, Trait trait) const {
    const std::vector<Table>& tables = object_tables(kind);
    const auto found =
        std::ranges::find_if(tables, [trait](const Table& table) { return table.type->traits.contains(trait); });
    return found != tables.end() ? &*found : nullptr;
}

const Table* Schema::find_by_key(LevelKind kind, std::string_view key) const {
    const std::vector<Table>& tables = object_tables(kind);
    const auto found = std::ranges::find_if(
        tables, [key](const Table& table) { return std::ranges::count(table.field(key::type).choices, key) > 0; });
    return found != tables.end() ? &*found : nullptr;
}

const Table* Schema::find_declared(LevelKind kind, std::string_view id) const {
    const std::optional<std::string> builtin = builtin_meant_by(id);
    return builtin == "level" ? &level_table(kind)
                              : find(kind, builtin.value_or(fmt::format("{}{}", own_prefix, id)));
}

void check_own_types(const Record& project, const Reporter& report) {
    if (project.is_set(key::types)) {
        Schema::builtin().with(project.list(key::types), report);
    }
}

} // namespace orrery
