#include "formats/source/project.h"

#include "formats/source/record_reader.h"

#include <algorithm>

namespace orrery {

std::optional<Record> read_project(std::string_view text, const Reporter& report) {
    const std::optional<YamlTree> tree = parse_yaml(text, report);
    if (!tree || !check_format(tree->root(), report)) {
        return std::nullopt;
    }
    Record project = read_record(tree->root(), project_table(), report);
    for (const char* list : {"enemy_kinds", "spins"}) {
        std::vector<const Record*> items;
        for (const Value& item : project.list(list)) {
            items.push_back(&item.as<Record>());
        }
        report_repeated_ids(std::move(items), report);
    }
    return project;
}

const Record* find_by_id(const List& records, std::string_view id) {
    const auto found =
        std::ranges::find_if(records, [id](const Value& item) { return item.as<Record>().text("id") == id; });
    return found != records.end() ? &found->as<Record>() : nullptr;
}

std::vector<Record> enemy_kinds_of(const Record& project) {
    const auto id_of = [](const Record& kind) { return kind.text("id"); };
    std::vector<Record> kinds;
    for (const Value& kind : project.list("enemy_kinds")) {
        kinds.push_back(kind.as<Record>());
    }
    if (std::ranges::find(kinds, "turret", id_of) == kinds.end()) {
        kinds.emplace_back(*project_table().field("enemy_kinds").table).set("id", {std::string("turret")});
    }
    std::ranges::sort(kinds, {}, id_of);
    return kinds;
}

} // namespace orrery
