#include "tests/support/own_names.h"

#include "formats/io/text.h"
#include "formats/source/yaml_format.h"

#include <random>
#include <set>

namespace orrery::test {
namespace {

struct Holding {
    std::string_view declaration;
    std::string_view value;
};

constexpr std::array holdings{Holding{"type: number", "2.5"},
                              Holding{"type: integer", "7"},
                              Holding{"type: flag", "true"},
                              Holding{"type: text", "north"},
                              Holding{"type: choice, choices: [dry, wet]", "wet"},
                              Holding{"type: pair", "[3, 4]"},
                              Holding{"type: place", "[30, 40]"},
                              Holding{"type: place, list: true", "[[30, 40], [50, 60]]"},
                              Holding{"type: text, list: true", "[a, b]"},
                              Holding{"type: object", "beacon"},
                              Holding{"type: sprite", "builtin/mine"},
                              Holding{"type: enemy_kind", "chaser"}};

void collect_keys(const Table& table, std::set<std::string>& keys) {
    for (const Field& field : table.fields) {
        keys.insert(field.key);
        if (field.table != nullptr) {
            collect_keys(*field.table, keys);
        }
    }
}

std::set<std::string> every_builtin_key() {
    std::set<std::string> keys{"y", "n", "on", "off", "no", "yes"};
    collect_keys(project_table(), keys);
    for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
        collect_keys(level_table(kind), keys);
        for (const Table& table : object_tables(kind)) {
            collect_keys(table, keys);
        }
    }
    return keys;
}

/// What an object of that type needs, besides its id and its place.
std::string_view needs_of(std::string_view type) {
    static const std::map<std::string_view, std::string_view> needs{
        {"planet", ", goal: true"},
        {"prefab", ", prefab: post, heading: 90"},
        {"terrain", ", heightmap: map, size: [500, 500], heights: [20, 30], grid: 9"},
        {"trigger", ", when: kill, target: enemy, message: Done"}};
    return needs.contains(type) ? needs.at(type) : "";
}

} // namespace

OwnNames::OwnNames(LevelKind kind, std::uint32_t seed) {
    const std::string kind_name = kind == LevelKind::Orbit ? "orbit" : "surface";
    const std::string head = fmt::format("format: 1\nkind: {}\nsize: [4000, 4000]\n", kind_name);
    prefab = head + "objects: [{id: lamp, type: beacon, at: [2000, 1900]}]\n";
    plain_project = "format: 1\nname: A\ntypes:\n  - {id: chest, sprite: builtin/capsule}\n";
    project = "format: 1\nname: A\ntypes:\n";
    plain_level = level = head;

    std::mt19937 random(seed);
    const auto declare = [&](const Table& table, const std::string& type, const std::string& id) {
        std::vector<std::string> fields;
        std::vector<std::string> entries;
        for (const std::string& key : every_builtin_key()) {
            if (!is_reserved_key(kind, table, key)) {
                const Holding& holding = holdings[random() % holdings.size()];
                fields.push_back(fmt::format("{{name: {}, {}}}", key, holding.declaration));
                entries.push_back(fmt::format("{}: {}", key, holding.value));
                keys[id].push_back(key);
            }
        }
        project += fmt::format("  - {{id: {}, levels: {}, sprite: builtin/capsule, fields: [{}]}}\n", type,
                               kind_name, fmt::join(fields, ", "));
        return entries;
    };
    level += fmt::format("{}\nobjects:\n", fmt::join(declare(level_table(kind), "level", ""), "\n"));
    plain_level += "objects:\n";

    std::vector<Table> tables = object_tables(kind);
    tables.push_back({.name = "chest", .is_own = true});
    for (int place = 300; const Table& table : tables) {
        const std::string object = fmt::format("  - {{id: {0}, type: {0}, at: [{1}, {1}]{2}", table.key,
                                               place += 150, needs_of(table.key));
        const std::string type = table.is_own ? table.key : std::string(builtin_prefix) + table.key;
        plain_level += object + "}\n";
        level += fmt::format("{}, {}}}\n", object, fmt::join(declare(table, type, table.key), ", "));
    }
}

} // namespace orrery::test
