#include "formats/source/level_text.h"

#include "formats/base/checksum.h"
#include "formats/base/random.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"

#include <algorithm>

namespace orrery {
namespace {

/// The hash of its id picks a new object's line, so that two branches seldom add at the same place.
std::vector<YamlPatch::NewItem> new_items(const Level& edited, std::size_t old_count) {
    std::vector<std::pair<std::uint64_t, std::string>> by_hash;
    for (auto object = edited.objects.lower_bound(old_count); object != edited.objects.end(); ++object) {
        by_hash.emplace_back(scramble(name_hash(object->second.text("id"))), format_record(object->second));
    }
    std::ranges::sort(by_hash);
    std::vector<YamlPatch::NewItem> items;
    items.reserve(by_hash.size());
    for (auto& [hash, text] : by_hash) {
        items.push_back({hash * (old_count + 1) >> 32, std::move(text)});
    }
    return items;
}

/// One line for each record, with defaults filled in, in a fixed order.
std::vector<std::string> meaning_of(const Level& level) {
    const auto line_for = [](const Record& record) {
        std::string line;
        for (const Field& field : record.table().fields) {
            line += format_value(record.value(field.name)) + ' ';
        }
        return line;
    };
    std::vector<std::string> lines{line_for(level.settings)};
    for (const auto& [key, object] : level.objects) {
        lines.push_back(line_for(object));
    }
    std::ranges::sort(lines);
    return lines;
}

} // namespace

LevelText::LevelText(std::string text) : text_(std::move(text)) {
    Diagnostics ignored;
    const Reporter report(ignored, "");
    tree_ = parse_yaml(text_, report);
    if (tree_) {
        level_ = read_level(tree_->root(), report);
    }
}

std::string LevelText::rewrite(const Level& edited) const {
    const Level& original = level_.value();
    const YamlNode& root = tree_.value().root();
    YamlPatch patch(text_, *tree_);
    patch.change_record(root, original.settings, edited.settings);

    const YamlNode* list = find_value(root, "objects");
    std::set<std::size_t> removed;
    for (const auto& [key, object] : original.objects) {
        const auto now = edited.objects.find(key);
        if (now == edited.objects.end()) {
            removed.insert(key);
        } else if (now->second != object) {
            patch.change_record(*list->children[key], object, now->second);
        }
    }
    patch.change_list(root, "objects", removed, new_items(edited, original.first_free_key));
    return patch.result();
}

bool reads_back_as(std::string_view text, const Level& level) {
    Diagnostics ignored;
    const std::optional<Level> read = read_level(text, Reporter(ignored, ""));
    return read && meaning_of(*read) == meaning_of(level);
}

std::string new_level_text(LevelKind kind, std::string_view name) {
    if (kind == LevelKind::Orbit) {
        return fmt::format("format: {}\nkind: orbit\nname: {}\nsize: [2048, 1536]\nobjects:\n"
                           "  - {{id: start, type: start, at: [400, 768], heading: 90}}\n"
                           "  - {{id: home, type: planet, at: [1648, 768], radius: 56, gravity: 40, goal: true}}\n",
                           source_format_version, format_text(name));
    }
    return fmt::format("format: {}\nkind: surface\nname: {}\nsize: [20000, 20000]\nobjects:\n"
                       "  - {{id: start, type: start, at: [3000, 10000], altitude: 1200, heading: 90}}\n"
                       "  - {{id: exit, type: gate, at: [17000, 10000], altitude: 1200}}\n",
                       source_format_version, format_text(name));
}

} // namespace orrery
