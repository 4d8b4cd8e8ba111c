#include "formats/source/yaml_patch.h"

#include "formats/source/yaml_format.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace orrery {
namespace {

std::size_t first_kept_from(std::size_t index, const std::set<std::size_t>& removed) {
    while (removed.contains(index)) {
        ++index;
    }
    return index;
}

std::string joined_for_flow(const std::vector<YamlPatch::NewItem>& items) {
    std::vector<std::string> texts;
    std::ranges::transform(items, std::back_inserter(texts), &YamlPatch::NewItem::text);
    return fmt::format("{}", fmt::join(texts, ", "));
}

} // namespace

std::string YamlPatch::indented(std::string_view text, std::size_t indent) const {
    std::string lines;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != '\n') {
            lines += text[index];
        } else {
            const bool is_next_blank = index + 1 == text.size() || text[index + 1] == '\n';
            lines += layout_.line_end() + std::string(is_next_blank ? 0 : indent, ' ');
        }
    }
    return lines;
}

void YamlPatch::replace(Span span, std::string_view text, std::size_t indent) {
    splices_.push_back({span, indented(text, indent)});
}

void YamlPatch::replace(const YamlNode& node, std::string_view text) {
    const Span span = layout_.span_of(node);
    replace(span, span.begin == span.end ? ' ' + std::string(text) : text, layout_.column_of(span.begin));
}

void YamlPatch::replace_value(YamlEntry entry, std::string_view text) {
    const Span key = layout_.span_of(*entry.key);
    const Span span = layout_.span_of(*entry.value);
    const bool is_block = text.starts_with('\n');
    if (is_block || span.begin == span.end || (!entry.value->children.empty() && !entry.value->is_flow)) {
        replace({key.end, std::max(key.end, span.end)}, fmt::format(":{}{}", is_block ? "" : " ", text),
                layout_.column_of(key.begin));
    } else {
        replace(span, text, layout_.indent_at(key.begin));
    }
}

void YamlPatch::replace_comments(Span lines, std::string_view comments, std::size_t indent) {
    splices_.push_back({lines, indented('\n' + std::string(comments), indent).substr(layout_.line_end().size())});
}

void YamlPatch::add_block_item(std::size_t above, std::size_t indent, std::string_view dash, const NewItem& item) {
    const std::size_t line = next_line_start(text_, above);
    replace_comments({line, line}, item.comments_above, indent);
    replace({line, line}, fmt::format("{}{}{}{}\n", std::string(indent, ' '), dash, item.text, item.comment_after),
            indent + dash.size());
}

void YamlPatch::add_flow_item(const std::vector<Span>& items, const std::set<std::size_t>& removed,
                              const NewItem& item) {
    const std::size_t indent = layout_.indent_at(items.front().begin);
    const bool is_one_per_line = layout_.starts_line(items.front().begin);
    if (const std::size_t next = first_kept_from(item.before_index, removed); next < items.size()) {
        const std::size_t begin = items[next].begin;
        const std::string gap = is_one_per_line ? layout_.line_end() + std::string(indent, ' ') : " ";
        splices_.push_back({{begin, begin}, indented(item.text, indent) + ',' + gap});
        return;
    }
    std::size_t last = items.size() - 1;
    while (removed.contains(last)) {
        --last;
    }
    replace({items[last].end, items[last].end}, (is_one_per_line ? ",\n" : ", ") + item.text, indent);
}

void YamlPatch::change_entries(const YamlNode& map, const Changes& changes) {
    if (changes.removed.empty() && changes.added.empty()) {
        return;
    }
    const std::vector<Span> entries = layout_.item_spans(map);
    if (changes.removed.size() == entries.size() && (map.is_flow || changes.added.empty())) {
        replace(map, '{' + joined_for_flow(changes.added) + '}');
        return;
    }
    for (const NewItem& entry : changes.added) {
        if (map.is_flow) {
            add_flow_item(entries, changes.removed, entry);
        } else {
            // The first entry may share its line with a dash, so nothing goes above it.
            const std::size_t previous =
                std::min(std::max(entry.before_index, first_kept_from(0, changes.removed) + 1), entries.size()) - 1;
            add_block_item(entries[previous].end, layout_.column_of(entries.front().begin), "", entry);
        }
    }
    remove_items(entries, changes.removed, map.is_flow);
}

void YamlPatch::change_items(YamlEntry entry, bool is_in_flow, const Changes& changes) {
    const auto& [removed, added] = changes;
    if (removed.empty() && added.empty()) {
        return;
    }
    const YamlNode& list = *entry.value;
    const std::vector<Span> items = layout_.item_spans(list);
    const std::size_t colon = layout_.after_colon(*entry.key);
    const bool keeps_none = removed.size() == items.size();
    if (keeps_none && (list.is_flow || items.empty())) {
        const Span old_value{colon, layout_.span_of(list).end};
        const bool stays_flow = is_in_flow || std::ranges::none_of(added, [](const NewItem& item) {
                                    return item.text.starts_with('{') || item.text.find('\n') != std::string::npos;
                                });
        replace(old_value, stays_flow ? " [" + joined_for_flow(added) + ']' : "", layout_.indent_at(colon));
        for (const NewItem& item : stays_flow ? std::span<const NewItem>() : added) {
            add_block_item(old_value.end, layout_.column_of(layout_.span_of(*entry.key).begin) + 2, "- ", item);
        }
        return;
    }
    if (keeps_none && added.empty()) {
        replace({colon, colon}, " []", 0);
    }
    for (const NewItem& item : added) {
        if (list.is_flow) {
            add_flow_item(items, removed, item);
        } else {
            add_block_item(item.before_index == 0 ? colon : items[item.before_index - 1].end,
                           layout_.column_of(items.front().begin), "- ", item);
        }
    }
    remove_items(items, removed, list.is_flow);
}

void YamlPatch::remove_items(const std::vector<Span>& items, const std::set<std::size_t>& removed, bool is_flow) {
    std::size_t next_kept = 0;
    for (const std::size_t index : removed) {
        next_kept = first_kept_from(std::max(next_kept, index), removed);
        const Span item = items[index];
        Span cut;
        if (!is_flow && layout_.starts_line(item.begin)) {
            cut = {line_start(text_, item.begin), next_line_start(text_, item.end)};
        } else if (next_kept < items.size()) {
            cut = {item.begin, items[next_kept].begin};
        } else {
            cut = {index > 0 ? items[index - 1].end : item.begin, item.end};
        }
        splices_.push_back({cut, ""});
    }
}

/// An alias is written out in full when what it stands for changes or goes, so that it keeps its meaning.
std::vector<YamlPatch::Splice> YamlPatch::alias_expansions() const {
    std::vector<Splice> expansions;
    for (const YamlNode& node : layout_.tree().nodes) {
        if (node.kind != YamlNode::Kind::Alias) {
            continue;
        }
        const Span target = layout_.span_of(*node.target);
        // A key added to a block map goes in at the start of the line after it.
        const std::size_t reach = node.target->is_flow || node.target->children.empty()
                                      ? target.end
                                      : next_line_start(text_, target.end) + 1;
        const auto changes_target = [&](const Splice& splice) {
            return splice.span.begin < reach && splice.span.end > target.begin;
        };
        const auto replaces_alias = [&](const Splice& splice) {
            return splice.span.contains(layout_.span_of(node));
        };
        if (std::ranges::any_of(splices_, changes_target) && std::ranges::none_of(splices_, replaces_alias)) {
            expansions.push_back({layout_.span_of(node), format_node(node)});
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
    if (!layout_.had_last_line_end() && patched.ends_with(layout_.line_end())) {
        patched.resize(patched.size() - layout_.line_end().size());
    }
    return patched;
}

} // namespace orrery
