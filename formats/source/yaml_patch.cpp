#include "formats/source/yaml_patch.h"

#include "formats/io/text.h"
#include "formats/source/field.h"
#include "formats/source/yaml_format.h"

#include <algorithm>

namespace orrery {
namespace {

/// Which of the entries written in `map` itself has `key`.
std::optional<std::size_t> own_entry_index(const YamlNode& map, std::string_view key) {
    for (std::size_t index = 0; 2 * index < map.children.size(); ++index) {
        if (map.children[2 * index]->text == key) {
            return index;
        }
    }
    return std::nullopt;
}

YamlEntry own_entry(const YamlNode& map, std::size_t index) {
    return {map.children[2 * index], map.children[2 * index + 1]};
}

std::size_t first_kept_from(std::size_t index, const std::set<std::size_t>& removed) {
    while (removed.contains(index)) {
        ++index;
    }
    return index;
}

} // namespace

YamlPatch::YamlPatch(std::string_view text, const YamlTree& tree)
    : line_end_(text.substr(0, next_line_start(text, 0)).ends_with("\r\n") ? "\r\n" : "\n"),
      ends_with_line_end_(text.ends_with('\n')),
      text_(std::string(text) + (ends_with_line_end_ ? "" : line_end_)),
      tree_(tree),
      spans_(text_, tree.root()) {}

void YamlPatch::change_record(const YamlNode& map, const Record& before, const Record& after) {
    if (map.kind == YamlNode::Kind::Alias) {
        splices_.push_back({spans_.of(map), format_record(after)});
        return;
    }
    // Without its own key, a map that merges another would take that one's value and not the default.
    const bool merges = own_entry_index(map, "<<").has_value();
    std::set<std::size_t> removed;
    std::vector<const Field*> added;
    for (const Field& field : after.table().fields) {
        const Value& value = after.value(field.name);
        if (before.is_set(field.name) == after.is_set(field.name) && before.value(field.name) == value) {
            continue;
        }
        const std::optional<std::size_t> index = own_entry_index(map, field.name);
        if (!index) {
            added.push_back(&field);
        } else if (after.is_set(field.name) || merges) {
            replace_value(own_entry(map, *index), before.is_set(field.name) ? before.value(field.name) : Value{},
                          value);
        } else {
            removed.insert(*index);
        }
    }
    for (const Field* field : added) {
        add_key(map, removed, after.table(), *field, after.value(field->name));
    }
    remove_items(item_spans(map), removed, map.is_flow);
}

void YamlPatch::replace_value(YamlEntry entry, const Value& before, const Value& after) {
    const YamlNode& node = *entry.value;
    const Span span = spans_.of(node);
    const auto* old_pair = std::get_if<Pair>(&before.data);
    if (old_pair != nullptr && node.kind == YamlNode::Kind::Sequence) {
        const auto& pair = after.as<Pair>();
        if (pair.x != old_pair->x) {
            splices_.push_back({spans_.of(*node.children[0]), format_number(pair.x)});
        }
        if (pair.y != old_pair->y) {
            splices_.push_back({spans_.of(*node.children[1]), format_number(pair.y)});
        }
    } else if (span.begin == span.end || (!node.children.empty() && !node.is_flow)) {
        const std::size_t key_end = spans_.of(*entry.key).end;
        splices_.push_back(
            {{key_end, std::max(key_end, span.end)}, ": " + format_value(after, line_break_under(*entry.key))});
    } else {
        splices_.push_back({span, format_value(after, line_break_under(*entry.key))});
    }
}

void YamlPatch::add_key(const YamlNode& map, const std::set<std::size_t>& removed, const Table& table,
                        const Field& field, const Value& value) {
    // The key follows the last one that the table lists before it.
    const std::vector<Span> entries = item_spans(map);
    std::size_t previous = first_kept_from(0, removed);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Field* other = table.find(own_entry(map, index).key->text);
        if (other != nullptr && other < &field && !removed.contains(index)) {
            previous = index;
        }
    }
    const std::string entry = field.name + ": " + format_value(value, line_break_under(*map.children.front()));
    if (map.is_flow) {
        insert(entries.at(previous).end, ", " + entry);
    } else {
        insert(next_line_start(text_, entries.at(previous).end),
               indent_of(entries.front().begin) + entry + line_end_);
    }
}

void YamlPatch::change_list(const YamlNode& map, std::string_view key, const std::set<std::size_t>& removed,
                            const std::vector<NewItem>& added) {
    if (removed.empty() && added.empty()) {
        return;
    }
    const std::optional<std::size_t> index = own_entry_index(map, key);
    if (!index) {
        return;
    }
    const YamlEntry entry = own_entry(map, *index);
    const YamlNode& list = *entry.value;
    if (list.kind != YamlNode::Kind::Sequence && list.kind != YamlNode::Kind::Null) {
        return;
    }
    const std::vector<Span> items = item_spans(list);
    const bool keeps_none = removed.size() == items.size();
    if (keeps_none && (list.is_flow || items.empty())) {
        fill_empty_list(entry, map.is_flow, added);
        return;
    }
    if (keeps_none && added.empty()) {
        insert(after_colon(*entry.key), " []");
    }
    for (const NewItem& item : added) {
        if (list.is_flow) {
            add_flow_item(items, removed, item);
        } else {
            const std::size_t above =
                item.before_index == 0 ? after_colon(*entry.key) : items[item.before_index - 1].end;
            insert(next_line_start(text_, above), indent_of(items.front().begin) + "- " + item.text + line_end_);
        }
    }
    remove_items(items, removed, list.is_flow);
}

void YamlPatch::fill_empty_list(YamlEntry entry, bool is_in_flow, const std::vector<NewItem>& added) {
    const Span old_value{after_colon(*entry.key), spans_.of(*entry.value).end};
    if (is_in_flow || added.empty()) {
        std::vector<std::string> texts;
        std::ranges::transform(added, std::back_inserter(texts), &NewItem::text);
        splices_.push_back({old_value, fmt::format(" [{}]", fmt::join(texts, ", "))});
        return;
    }
    splices_.push_back({old_value, ""});
    for (const NewItem& item : added) {
        insert(next_line_start(text_, old_value.end),
               indent_of(spans_.of(*entry.key).begin) + "  - " + item.text + line_end_);
    }
}

void YamlPatch::add_flow_item(const std::vector<Span>& items, const std::set<std::size_t>& removed,
                              const NewItem& item) {
    const std::size_t first = items.front().begin;
    const std::string separator = starts_line(first) ? "," + line_end_ + indent_of(first) : ", ";
    if (const std::size_t next = first_kept_from(item.before_index, removed); next < items.size()) {
        insert(items[next].begin, item.text + separator);
        return;
    }
    std::size_t last = items.size() - 1;
    while (removed.contains(last)) {
        --last;
    }
    insert(items[last].end, separator + item.text);
}

void YamlPatch::remove_items(const std::vector<Span>& items, const std::set<std::size_t>& removed, bool is_flow) {
    std::size_t next_kept = 0;
    for (const std::size_t index : removed) {
        next_kept = first_kept_from(std::max(next_kept, index), removed);
        const Span item = items[index];
        Span cut;
        if (!is_flow && starts_line(item.begin)) {
            cut = {line_start(text_, item.begin), next_line_start(text_, item.end)};
        } else if (next_kept < items.size()) {
            cut = {item.begin, items[next_kept].begin};
        } else {
            cut = {index > 0 ? items[index - 1].end : item.begin, item.end};
        }
        splices_.push_back({cut, ""});
    }
}

void YamlPatch::insert(std::size_t offset, std::string text) {
    splices_.push_back({{offset, offset}, std::move(text)});
}

/// A map's entries from key to value, or a list's items with their dashes and anchors.
std::vector<Span> YamlPatch::item_spans(const YamlNode& collection) const {
    std::vector<Span> items;
    const std::size_t stride = collection.kind == YamlNode::Kind::Map ? 2 : 1;
    for (std::size_t index = 0; index < collection.children.size(); index += stride) {
        Span item{collection.children[index]->offset, spans_.of(*collection.children[index + stride - 1]).end};
        if (stride == 1 && !collection.is_flow) {
            item.begin = items.empty() ? spans_.of(collection).begin : skip_blanks(text_, items.back().end);
        }
        items.push_back(item);
    }
    return items;
}

std::size_t YamlPatch::after_colon(const YamlNode& key) const {
    return skip_blanks(text_, spans_.of(key).end) + 1;
}

std::string YamlPatch::indent_of(std::size_t offset) const {
    std::string indent(offset - line_start(text_, offset), ' ');
    return indent;
}

std::string YamlPatch::line_break_under(const YamlNode& key) const {
    constexpr std::size_t deeper = 4; // Past any dash before the key.
    const std::size_t line = line_start(text_, key.offset);
    return line_end_ + std::string(text_.find_first_not_of(' ', line) - line + deeper, ' ');
}

bool YamlPatch::starts_line(std::size_t offset) const {
    return text_.find_first_not_of(" \t", line_start(text_, offset)) == offset;
}

/// An alias is written out in full when what it stands for changes or goes, so that it keeps its meaning.
std::vector<YamlPatch::Splice> YamlPatch::alias_expansions() const {
    std::vector<Splice> expansions;
    for (const YamlNode& node : tree_.nodes) {
        if (node.kind != YamlNode::Kind::Alias) {
            continue;
        }
        const Span target = spans_.of(*node.target);
        // A key added to a block map goes in at the start of the line after it.
        const std::size_t reach = node.target->is_flow || node.target->children.empty()
                                      ? target.end
                                      : next_line_start(text_, target.end) + 1;
        const auto changes_target = [&](const Splice& splice) {
            return splice.span.begin < reach && splice.span.end > target.begin;
        };
        const auto replaces_alias = [&](const Splice& splice) { return splice.span.contains(spans_.of(node)); };
        if (std::ranges::any_of(splices_, changes_target) && std::ranges::none_of(splices_, replaces_alias)) {
            expansions.push_back({spans_.of(node), format_node(node)});
        }
    }
    return expansions;
}

std::string YamlPatch::result() const {
    std::vector<Splice> splices = alias_expansions();
    splices.insert(splices.end(), splices_.begin(), splices_.end());
    std::ranges::stable_sort(splices, {}, &Splice::span);

    std::string patched;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        if (splice.span.begin > copied) {
            patched.append(text_, copied, splice.span.begin - copied);
        }
        patched += splice.text;
        copied = std::max(copied, splice.span.end);
    }
    patched.append(text_, copied);
    if (!ends_with_line_end_ && patched.ends_with(line_end_)) {
        patched.resize(patched.size() - line_end_.size());
    }
    return patched;
}

} // namespace orrery
