#include "formats/source/project.h"

#include "formats/source/names.h"
#include "formats/source/record_patch.h"
#include "formats/source/record_reader.h"
#include "formats/source/schema.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr std::string_view builtin_settings = R"(
format: 1
name: Built in
enemy_kinds:
  - {id: turret}
  - {id: patrol, behaviour: patrol, sprite: builtin/patrol, weapon: {range: 340, reload: 1.8, damage: 10}}
  - {id: chaser, behaviour: chaser, sprite: builtin/chaser, radius: 15, hull: 24, speed: 95, credits: 35,
     turn_rate: 180, weapon: {range: 240, reload: 1.6, damage: 8}}
  - {id: orbiter, behaviour: orbiter, sprite: builtin/orbiter, credits: 35, weapon: {range: 320, reload: 2, damage: 10}}
  - {id: mine, behaviour: mine, sprite: builtin/mine, radius: 13, hull: 12, sight: 90, blast: 35, credits: 10,
     weapon: {range: 0}}
  - id: boss
    behaviour: patrol
    sprite: builtin/boss
    radius: 70
    hull: 240
    speed: 30
    credits: 500
    parts:
      - {id: left-gun, at: [-84, 0], radius: 22, sprite: builtin/boss_gun}
      - {id: right-gun, at: [84, 0], radius: 22, sprite: builtin/boss_gun}
      - {id: fore-node, at: [0, -80]}
      - {id: aft-node, at: [0, 80]}
    stages:
      - weak_points: [left-gun, right-gun]
        attacks: [{from: left-gun, range: 560, damage: 8}, {from: right-gun, range: 560, damage: 8, reload: 1.9}]
      - weak_points: [fore-node, aft-node]
        spin: 20
        attacks: [{shots: 3, spread: 16, range: 600, reload: 2, damage: 8}]
      - speed: 50
        attacks: [{sweeps: true, turn_rate: 25, shots: 4, spread: 90, range: 600, speed: 130, reload: 0.7, damage: 6}]
)";

const List& builtin_enemy_kinds() {
    static const Record settings = [] {
        Diagnostics problems;
        return read_project(builtin_settings, Reporter(problems, "")).value();
    }();
    return settings.list(key::enemy_kinds);
}

Record overlaid(Record base, const Record& changes) {
    for (const Entry& entry : changes.entries()) {
        base.set(entry.field->name, entry.value);
    }
    return base;
}

bool holds(const Table& outer, FieldKey name, const Table& inner) {
    return std::ranges::any_of(outer.fields, [&](const Field& field) {
        return field.table != nullptr &&
               (field.table == &inner ? field.name == name : holds(*field.table, name, inner));
    });
}

} // namespace

std::optional<Record> read_project(std::string_view text, const Reporter& report) {
    const std::optional<YamlTree> tree = parse_yaml(text, report);
    if (!tree || !check_format(tree->root(), report)) {
        return std::nullopt;
    }
    Record project = read_record(tree->root(), project_table(), report);
    for (const Key<List> list : {key::enemy_kinds, key::spins, key::animations, key::types}) {
        std::vector<const Record*> items;
        for (const Value& item : project.list(list)) {
            items.push_back(&item.as<Record>());
        }
        report_repeated_ids(std::move(items), report);
    }
    check_own_types(project, report);
    return project;
}

std::optional<std::string> rewrite_project(std::string_view text, const Record& edited) {
    Diagnostics ignored;
    const Reporter report(ignored, "");
    const std::optional<YamlTree> tree = parse_yaml(text, report);
    if (!tree || !check_format(tree->root(), report)) {
        return std::nullopt;
    }
    const YamlLayout layout(text, *tree);
    YamlPatch patch(layout);
    patch_record(patch, tree->root(), read_record(tree->root(), project_table(), report), edited);
    const std::string patched = patch.result();
    const std::optional<Record> read = read_project(patched, report);
    return read && means_the_same(*read, edited) ? std::optional(patched) : std::nullopt;
}

bool is_under(const Table& table, FieldKey field) {
    return holds(project_table(), field, table);
}

const Record* find_by_id(const List& records, std::string_view id) {
    const auto found =
        std::ranges::find_if(records, [id](const Value& item) { return item.as<Record>().text(key::id) == id; });
    return found != records.end() ? &found->as<Record>() : nullptr;
}

const Record* find_builtin_enemy_kind(std::string_view id) {
    return id.starts_with(builtin_prefix) ? find_by_id(builtin_enemy_kinds(), id.substr(builtin_prefix.size()))
                                          : nullptr;
}

std::vector<Record> enemy_kinds_of(const Record& project) {
    std::vector<Record> kinds;
    for (const Value& item : project.list(key::enemy_kinds)) {
        const auto& declared = item.as<Record>();
        const std::string& base =
            declared.text(is_reserved_enemy_kind(declared.text(key::id)) ? key::id : key::behaviour);
        Record& kind = kinds.emplace_back(*find_by_id(builtin_enemy_kinds(), base));
        for (const Entry& entry : declared.entries()) {
            Value value = entry.value;
            if (entry.field->name == key::weapon) {
                value = {overlaid(kind.record(key::weapon), declared.record(key::weapon)), value.position};
            }
            kind.set(entry.field->name, std::move(value));
        }
    }
    for (const Value& builtin : builtin_enemy_kinds()) {
        if (find_by_id(project.list(key::enemy_kinds), builtin.as<Record>().text(key::id)) == nullptr) {
            kinds.push_back(builtin.as<Record>());
        }
    }
    std::ranges::sort(kinds, {}, [](const Record& kind) { return kind.text(key::id); });
    return kinds;
}

} // namespace orrery
