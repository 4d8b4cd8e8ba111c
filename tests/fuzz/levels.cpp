#include "formats/merge/merge.h"
#include "formats/source/level_text.h"
#include "formats/source/prefab.h"
#include "formats/source/project.h"
#include "formats/source/transform.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {
namespace {

/// A schema is never freed, so there is one for all inputs.
const Schema& schema_with_own_types() {
    static const Schema& schema = Schema::of(
        checked([](const Reporter& report) {
            return read_project("format: 1\nname: Own\ntypes: [{id: crate, fields: [{name: load, type: text}]}]",
                                report);
        }).value());
    return schema;
}

/// Moves, removes and copies objects in turn, starting with the kind of edit that `turn` picks.
Level edited_level(Level level, std::size_t turn) {
    level.settings.set(key::name, turn % 2 == 0 ? Value{std::string("A: \"name\"")} : Value{});
    for (auto [key, object] : std::map(level.objects)) {
        if (++turn % 4 == 0) {
            level.objects.erase(key);
        } else if (turn % 4 == 1) {
            transform_object(level.objects.at(key), {.turn_deg = 30, .shift = {8, 8}});
        } else if (turn % 4 == 2) {
            object.set(key::id, object.text(key::id) + "-copy");
            level.objects.emplace(level.first_free_key + key, object);
        }
    }
    return level;
}

void merge_by_fields(std::string_view base, std::string_view ours, std::string_view theirs) {
    merge_yaml(base, ours, theirs, schema_with_own_types(), [](auto... /*texts*/) { return std::nullopt; });
}

void edit_level(const std::string& text, const Level& level) {
    const LevelText source(text, *level.schema);
    require(source.rewrite(level) == text, "an unchanged level keeps its text");
    const Level ours = edited_level(level, text.size());
    const std::string our_text = source.rewrite(ours);
    reads_back_as(our_text, ours);
    merge_by_fields(text, our_text, source.rewrite(edited_level(level, text.size() + 1)));
}

void edit_project(const std::string& text, Record project) {
    enemy_kinds_of(project);
    project.set(key::name, "Renamed");
    for (const Entry& entry : std::vector(project.entries())) {
        if (const List* items = std::get_if<List>(&entry.value.data); items != nullptr && !items->empty()) {
            List changed(items->begin() + 1, items->end());
            changed.resize(changed.size() + text.size() % 3, items->front());
            project.set(entry.field->name, {changed});
        }
    }
    rewrite_project(text, project);
}

} // namespace

void levels(ByteView input) {
    const std::string text(as_text(input));
    const std::optional<Level> level =
        checked([&](const Reporter& report) { return read_level(text, report, schema_with_own_types()); });
    if (level) {
        edit_level(text, *level);
        checked([&](const Reporter& report) {
            static const Level prefab =
                read_level(new_level_text(LevelKind::Orbit, "Prefab"), report, schema_with_own_types()).value();
            Level expanded = *level;
            expand_prefabs(
                expanded, [&](const std::string& id) { return id == "self" ? &*level : &prefab; }, report,
                [&](const std::string& /*id*/) { return report; });
            return true;
        });
    } else if (const auto project = checked([&](const Reporter& report) { return read_project(text, report); })) {
        edit_project(text, *project);
    } else {
        merge_by_fields(text.substr(0, text.size() / 2), text, text.substr(text.size() / 4));
    }
}

} // namespace orrery::fuzz
