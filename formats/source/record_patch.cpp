#include "formats/source/record_patch.h"

#include "formats/source/written_value.h"
#include "formats/source/yaml_format.h"

#include <algorithm>
#include <map>

namespace orrery {
namespace {

/// Goes before each record of a flow list. The indent is deeper than any dash before the list's key.
constexpr std::string_view flow_line_break = "\n    ";

/// A list of records in a block map gets a line and a dash for each.
std::string text_for_entry(const Value& value, bool is_in_flow) {
    const auto* list = std::get_if<List>(&value.data);
    if (is_in_flow || list == nullptr || list->empty() || !std::holds_alternative<Record>(list->front().data)) {
        return format_value(value, flow_line_break);
    }
    std::string block;
    for (const Value& item : *list) {
        block += "\n  - " + format_value(item, "\n      ");
    }
    return block;
}

/// Returns false if the node has to be replaced whole.
bool patch_inside(YamlPatch& patch, const YamlNode& node, const Value& before, const Value& after) {
    if (const auto* old_pair = std::get_if<Pair>(&before.data);
        old_pair != nullptr && node.kind == YamlNode::Kind::Sequence && node.children.size() == 2) {
        const auto& pair = after.as<Pair>();
        if (pair.x != old_pair->x) {
            patch.replace(*node.children[0], format_value({pair.x}));
        }
        if (pair.y != old_pair->y) {
            patch.replace(*node.children[1], format_value({pair.y}));
        }
        return true;
    }
    if (std::holds_alternative<Record>(before.data) && node.kind == YamlNode::Kind::Map &&
        &before.as<Record>().table() == &after.as<Record>().table()) {
        patch_record(patch, node, before.as<Record>(), after.as<Record>());
        return true;
    }
    return false;
}

using Origins = std::vector<std::optional<std::size_t>>;

/// Equal items have the same key. Only points are told apart, as only their lists are long.
Pair search_key_of(const Value& item) {
    const auto* const point = std::get_if<Pair>(&item.data);
    return point != nullptr ? *point : Pair{};
}

/// For each item of `after`, the one of `before` that it was: an equal one, a record that was read from the
/// same place, or else the next that is left over.
Origins origins_of(const List& before, const List& after) {
    Origins origins(after.size());
    std::vector<bool> is_taken(before.size());
    const auto take = [&](std::size_t item, std::size_t origin) {
        origins[item] = origin;
        is_taken[origin] = true;
    };
    std::map<Pair, std::set<std::size_t>> untaken;
    for (std::size_t origin = 0; origin < before.size(); ++origin) {
        untaken[search_key_of(before[origin])].insert(origin);
    }
    for (std::size_t item = 0, next = 0; item < after.size(); ++item) {
        std::set<std::size_t>& alike = untaken[search_key_of(after[item])];
        const auto is_equal = [&](std::size_t origin) { return before[origin] == after[item]; };
        auto found = std::find_if(alike.lower_bound(next), alike.end(), is_equal);
        found = found != alike.end() ? found : std::ranges::find_if(alike, is_equal);
        if (found != alike.end()) {
            take(item, *found);
            next = *found + 1;
            alike.erase(found);
        }
    }
    for (std::size_t item = 0; item < after.size(); ++item) {
        const auto* const record = origins[item] ? nullptr : std::get_if<Record>(&after[item].data);
        for (std::size_t origin = 0; record != nullptr && !origins[item] && origin < before.size(); ++origin) {
            if (!is_taken[origin] && before[origin].position == record->position()) {
                take(item, origin);
            }
        }
    }
    for (std::size_t item = 0, next = 0; item < after.size(); ++item) {
        if (!origins[item] && next < before.size() && !is_taken[next]) {
            take(item, next);
        }
        next = origins[item] ? *origins[item] + 1 : next;
    }
    return origins;
}

/// Which child of `node` each item was read from. Some children may not have been readable.
std::vector<std::size_t> children_read_as(const YamlNode& node, const List& items) {
    std::vector<std::size_t> children;
    for (std::size_t child = 0; child < node.children.size() && children.size() < items.size(); ++child) {
        if (node.children[child]->resolved().position == items[children.size()].position) {
            children.push_back(child);
        }
    }
    return children;
}

/// An item that changes places takes its comments along.
YamlPatch::NewItem lifted_item(YamlPatch& patch, const YamlNode& list, const std::vector<Span>& spans,
                               std::size_t child) {
    const YamlLayout& layout = patch.layout();
    YamlPatch::NewItem item{.text = layout.movable_text(*list.children[child], list.is_flow)};
    if (const std::optional<Span> above = list.is_flow ? std::nullopt : layout.comments_above(spans, child)) {
        item.comments_above = layout.unindented(*above, layout.column_of(spans[child].begin));
        item.comment_after = layout.unindented(layout.comment_after(spans[child].end).value_or(Span{}), 0);
        patch.replace(*above, "", 0);
    }
    return item;
}

/// Whether a flow list of points is better written afresh, which gives a long one a line for each point. Each
/// change to a long line costs a search of that line, and a list that grows on one line soon cannot be read.
bool is_redrawn(const YamlPatch& patch, const YamlNode& list, const List& before, const List& after,
                const Origins& origins) {
    constexpr std::size_t most_changes = 256;
    constexpr std::size_t most_added_to_a_line = 16;
    if (!list.is_flow || after.empty() || !std::holds_alternative<Pair>(after.front().data)) {
        return false;
    }
    std::size_t kept = 0;
    for (std::size_t index = 0, next = 0; index < after.size(); ++index) {
        if (const std::optional<std::size_t> origin = origins[index]; origin && *origin >= next) {
            kept += before[*origin] == after[index] ? 1 : 0;
            next = *origin + 1;
        }
    }
    return std::max(before.size(), after.size()) - kept > most_changes ||
           (after.size() > before.size() + most_added_to_a_line &&
            !patch.layout().starts_line(list.children.front()->offset));
}

void patch_list(YamlPatch& patch, YamlEntry entry, bool is_in_flow, const List& before, const List& after) {
    const YamlNode& list = *entry.value;
    const Origins origins = origins_of(before, after);
    if (is_redrawn(patch, list, before, after, origins)) {
        patch.replace_value(entry, format_value({after}, flow_line_break));
        return;
    }
    const std::vector<Span> spans = patch.layout().item_spans(list);
    const std::vector<std::size_t> children = children_read_as(list, before);
    YamlPatch::Changes changes{.removed = {children.begin(), children.end()}};
    std::size_t next_child = 0;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const std::optional<std::size_t> origin = origins[index];
        const bool is_unchanged = origin && before[*origin] == after[index];
        if (origin && children.at(*origin) >= next_child) {
            const YamlNode& node = *list.children[children[*origin]];
            if (!is_unchanged && !patch_inside(patch, node, before[*origin], after[index])) {
                patch.replace(node, format_value(after[index], flow_line_break));
            }
            changes.removed.erase(children[*origin]);
            next_child = children[*origin] + 1;
        } else {
            const bool was_in_file = is_unchanged || (origin && std::holds_alternative<Record>(after[index].data));
            changes.added.push_back(was_in_file ? lifted_item(patch, list, spans, children[*origin])
                                                : YamlPatch::NewItem{});
            if (!is_unchanged) {
                changes.added.back().text = format_value(after[index], flow_line_break);
            }
            changes.added.back().before_index = next_child;
        }
    }
    patch.change_items(entry, is_in_flow, changes);
}

void patch_entry(YamlPatch& patch, YamlEntry entry, bool is_in_flow, const Value& before, const Value& after) {
    const auto* old_list = std::get_if<List>(&before.data);
    // Where a key is repeated, the list may have been read from the other one.
    if (old_list != nullptr && !old_list->empty() && entry.value->kind == YamlNode::Kind::Sequence &&
        children_read_as(*entry.value, *old_list).size() == old_list->size()) {
        patch_list(patch, entry, is_in_flow, *old_list, after.as<List>());
    } else if (!patch_inside(patch, *entry.value, before, after)) {
        patch.replace_value(entry, text_for_entry(after, is_in_flow));
    }
}

/// Changes the entries of `variables` or `with` that differ. Returns false if the map has to be replaced whole.
bool patch_variables(YamlPatch& patch, const YamlNode& map, const Value& after) {
    Diagnostics ignored;
    const std::optional<YamlTree> tree = parse_yaml(after.as<Verbatim>().yaml, Reporter(ignored, ""));
    if (!tree || map.kind != YamlNode::Kind::Map || direct_entry_index(map, "<<")) {
        return false;
    }
    const std::vector<YamlEntry> entries = entries_of(tree->root());
    const auto name_of = [](YamlEntry entry) { return Value{entry.key->text}; };
    List old_names;
    List names;
    std::ranges::transform(entries_of(map), std::back_inserter(old_names), name_of);
    std::ranges::transform(entries, std::back_inserter(names), name_of);
    const Origins origins = origins_of(old_names, names);
    if (std::ranges::none_of(origins, &std::optional<std::size_t>::has_value)) {
        return false;
    }
    YamlPatch::Changes changes;
    for (std::size_t index = 0; index < old_names.size(); ++index) {
        changes.removed.insert(index);
    }
    for (std::size_t index = 0, next = 0; index < entries.size(); ++index) {
        const std::string name = format_node(*entries[index].key);
        const std::string start = format_node(*entries[index].value);
        if (!origins[index] || *origins[index] < next) {
            changes.added.push_back({.before_index = next, .text = fmt::format("{}: {}", name, start)});
            continue;
        }
        const YamlEntry old = direct_entry(map, *origins[index]);
        if (format_node(*old.key) != name) {
            patch.replace(*old.key, name);
        }
        if (format_node(*old.value) != start) {
            patch.replace_value(old, start);
        }
        changes.removed.erase(*origins[index]);
        next = *origins[index] + 1;
    }
    patch.change_entries(map, changes);
    return true;
}

/// The key follows the last one that the table lists before it.
YamlPatch::NewItem new_entry(const YamlNode& map, const Record& record, const Field& field) {
    const std::string value = text_for_entry(as_written(field, record.value(field.name)), map.is_flow);
    YamlPatch::NewItem entry{.text = format_key(field) + (value.starts_with('\n') ? ":" : ": ") + value};
    for (std::size_t index = 0; 2 * index < map.children.size(); ++index) {
        if (const Field* other = record.table().find_by_key(direct_entry(map, index).key->text);
            other != nullptr && other < &field) {
            entry.before_index = index + 1;
        }
    }
    return entry;
}

} // namespace

void patch_record(YamlPatch& patch, const YamlNode& map, const Record& before, const Record& after) {
    if (map.kind == YamlNode::Kind::Alias) {
        patch.replace(map, format_record(after));
        return;
    }
    // Without its own key, a map that merges another would take that one's value and not the default.
    const bool merges = direct_entry_index(map, "<<").has_value();
    YamlPatch::Changes changes;
    for (const Field& field : after.table().fields) {
        const Value& value = after.value(field.name);
        if (before.is_set(field.name) == after.is_set(field.name) && before.value(field.name) == value) {
            continue;
        }
        const std::optional<std::size_t> index = direct_entry_index(map, field.key);
        if (!index) {
            changes.added.push_back(new_entry(map, after, field));
        } else if ((field.role == Role::Variables || field.role == Role::Arguments) && after.is_set(field.name) &&
                   patch_variables(patch, *direct_entry(map, *index).value, value)) {
            continue;
        } else if (after.is_set(field.name) || merges) {
            patch_entry(patch, direct_entry(map, *index), map.is_flow,
                        before.is_set(field.name) ? before.value(field.name) : Value{}, as_written(field, value));
        } else {
            changes.removed.insert(*index);
        }
    }
    patch.change_entries(map, changes);
}

} // namespace orrery
