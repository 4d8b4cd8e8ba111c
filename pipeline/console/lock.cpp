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
        lock.ids[id.text(key::name)] = {id.integer(key::locked_id), id.position(), id.text(key::macro)};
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
        text += fmt::format("  - {{name: {}, id: {}{}}}\n", format_text(name), locked.id,
                            locked.macro.empty() ? "" : ", macro: " + format_text(locked.macro));
    }
    return text;
}

std::vector<std::string> lock_differences(const Lock& first, const Lock& second) {
    std::set<std::string> names;
    for (const auto& [lock, other] : {std::tie(first, second), std::tie(second, first)}) {
        for (const auto& [name, place] : lock.places) {
            const auto same = other.places.find(name);
            if (same == other.places.end() || same->second.pixels != place.pixels ||
                same->second.clut != place.clut) {
                names.insert(name + ".tim");
            }
        }
        for (const auto& [name, id] : lock.ids) {
            const auto same = other.ids.find(name);
            if (same == other.ids.end() || same->second.id != id.id || same->second.macro != id.macro) {
                names.insert(name);
            }
        }
    }
    return {names.begin(), names.end()};
}

} // namespace orrery
