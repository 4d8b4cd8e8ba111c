#include "formats/source/level_text.h"

#include "formats/base/checksum.h"
#include "formats/base/random.h"
#include "formats/source/area.h"
#include "formats/source/record_patch.h"
#include "formats/source/types/scatter.h"
#include "formats/source/types/terrain.h"
#include "formats/source/yaml_format.h"

#include <algorithm>

namespace orrery {
namespace {

/// The hash of its id picks a new object's line, so that two branches seldom add at the same place.
std::vector<YamlPatch::NewItem> new_items(const Level& edited, std::size_t old_count) {
    std::vector<std::pair<std::uint64_t, std::string>> by_hash;
    for (auto object = edited.objects.lower_bound(old_count); object != edited.objects.end(); ++object) {
        const bool is_long = point_count_of(object->second) > 0 || object->second.is_set(key::overrides) ||
                             object->second.is_set(key::painted) || object->second.is_set(key::edits);
        const std::string_view line_break = is_long ? "\n  " : "";
        by_hash.emplace_back(scramble(name_hash(object->second.text(key::id))),
                             format_record(object->second, line_break));
    }
    std::ranges::sort(by_hash);
    std::vector<YamlPatch::NewItem> items;
    items.reserve(by_hash.size());
    for (auto& [hash, text] : by_hash) {
        items.push_back({hash * (old_count + 1) >> 32, std::move(text)});
    }
    return items;
}

std::vector<const Record*> by_id_and_place(const Level& level) {
    std::vector<std::tuple<std::string_view, Pair, const Record*>> ranked;
    ranked.reserve(level.objects.size());
    for (const auto& [key, object] : level.objects) {
        ranked.emplace_back(object.text(key::id), object.pair(key::at), &object);
    }
    std::ranges::stable_sort(ranked, {},
                             [](const auto& entry) { return std::tie(std::get<0>(entry), std::get<1>(entry)); });
    std::vector<const Record*> objects;
    std::ranges::transform(ranked, std::back_inserter(objects),
                           [](const auto& entry) { return std::get<2>(entry); });
    return objects;
}

} // namespace

LevelText::LevelText(std::string text, const Schema& schema) : text_(std::move(text)) {
    Diagnostics ignored;
    const Reporter report(ignored, "");
    tree_ = parse_yaml(text_, report);
    if (tree_) {
        level_ = read_level(tree_->root(), report, schema);
    }
}

std::string LevelText::rewrite(const Level& edited) const {
    const Level& original = level_.value();
    const YamlNode& root = tree_.value().root();
    const YamlLayout layout(text_, *tree_);
    YamlPatch patch(layout);

    const YamlNode* list = find_value(root, key::objects.name);
    YamlPatch::Changes changes{.added = new_items(edited, original.first_free_key)};
    for (const auto& [key, object] : original.objects) {
        const auto now = edited.objects.find(key);
        if (now == edited.objects.end()) {
            changes.removed.insert(key);
        } else if (now->second != object) {
            patch_record(patch, *list->children[key], object, now->second);
        }
    }
    if (const std::optional<std::size_t> index = direct_entry_index(root, key::objects.name)) {
        const YamlEntry entry = direct_entry(root, *index);
        if (entry.value->kind == YamlNode::Kind::Sequence || entry.value->kind == YamlNode::Kind::Null) {
            patch.change_items(entry, root.is_flow, changes);
        }
    }
    patch_record(patch, root, original.settings, edited.settings);
    return patch.result();
}

bool reads_back_as(std::string_view text, const Level& level) {
    Diagnostics ignored;
    const std::optional<Level> read = read_level(text, Reporter(ignored, ""), *level.schema);
    if (!read || !means_the_same(read->settings, level.settings)) {
        return false;
    }
    return std::ranges::equal(
        by_id_and_place(*read), by_id_and_place(level),
        [](const Record* left, const Record* right) { return means_the_same(*left, *right); });
}

std::string new_level_text(LevelKind kind, std::string_view name) {
    const LevelKindInfo& level = info_of(kind);
    return fmt::format("format: {}\nkind: {}\nname: {}\nsize: [{}, {}]\nobjects:\n{}", source_format_version,
                       level.name, format_text(name), level.usual_size.x, level.usual_size.y,
                       level.starter_objects);
}

} // namespace orrery
