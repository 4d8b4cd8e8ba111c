#include "pipeline/console/lock.h"

#include "formats/source/record_reader.h"
#include "formats/source/tables.h"
#include "formats/source/yaml_format.h"

namespace orrery {

Lock read_lock(std::string_view text, const Reporter& report) {
    const std::optional<YamlTree> tree = parse_yaml(text, report);
    if (!tree || !check_format(tree->root(), report)) {
        return {};
    }
    const Record record = read_record(tree->root(), lock_table(), report);
    const auto point = [](Pair pair) { return VramPoint{static_cast<int>(pair.x), static_cast<int>(pair.y)}; };
    Lock lock;
    for (const Value& item : record.list(key::places)) {
        const auto& place = item.as<Record>();
        const VramPoint at = point(place.pair(key::at));
        const VramPoint size = point(place.pair(key::size));
        lock.places[place.text(key::picture)] = {
            {at.x, at.y, size.x, size.y},
            place.is_set(key::clut) ? std::optional(point(place.pair(key::clut))) : std::nullopt,
            place.position()};
    }
    for (const Value& item : record.list(key::ids)) {
        const auto& id = item.as<Record>();
        lock.ids[id.text(key::name)] = {id.integer(key::locked_id), id.position()};
    }
    return lock;
}

std::string lock_text(const Lock& lock) {
    std::string text =
        fmt::format("# Written by 'orrery bake --pin'. Commit it.\nformat: {}\n", source_format_version);
    text += lock.places.empty() ? "" : "places:\n";
    for (const auto& [picture, place] : lock.places) {
        const psx::VramRect& rect = place.pixels;
        text += fmt::format("  - {{picture: {}, at: [{}, {}], size: [{}, {}]{}}}\n", format_text(picture), rect.x,
                            rect.y, rect.width, rect.height,
                            place.clut ? fmt::format(", clut: [{}, {}]", place.clut->x, place.clut->y) : "");
    }
    text += lock.ids.empty() ? "" : "ids:\n";
    for (const auto& [name, locked] : lock.ids) {
        text += fmt::format("  - {{name: {}, id: {}}}\n", format_text(name), locked.id);
    }
    return text;
}

std::vector<int> assign_ids(std::span<const std::string> names, const Lock& lock,
                            const std::function<bool(const std::string&)>& is_of_kind, const Reporter& report) {
    int next = 0;
    for (const auto& [name, locked] : lock.ids) {
        if (is_of_kind(name)) {
            next = std::max(next, locked.id + 1);
        }
    }
    std::map<int, std::string> holders;
    std::vector<int> ids;
    for (const std::string& name : names) {
        const auto locked = lock.ids.find(name);
        const bool is_kept = locked != lock.ids.end() && holders.emplace(locked->second.id, name).second;
        if (locked != lock.ids.end() && !is_kept) {
            report.at(locked->second.position)
                .warning("'{}' has the same id as '{}', so it gets another; bake with --pin to keep that", name,
                         holders.at(locked->second.id));
        }
        ids.push_back(is_kept ? locked->second.id : next++);
    }
    return ids;
}

} // namespace orrery
