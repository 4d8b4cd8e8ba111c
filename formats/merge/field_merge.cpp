#include "formats/merge/field_merge.h"

#include "formats/merge/matching.h"
#include "formats/source/keys.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

namespace orrery {
namespace {

/// One version of a collection, which may be absent.
class Children {
public:
    Children(const YamlLayout& source, const YamlNode* collection, const YamlNode* base)
        : layout(source), node(collection) {
        if (node != nullptr) {
            keys = keys_of_children(*node, base);
            spans = layout.item_spans(*node);
        }
        for (const std::string& key : keys) {
            indices_.emplace(key, indices_.size());
        }
    }

    const YamlLayout& layout;
    const YamlNode* node;
    std::vector<std::string> keys;
    std::vector<Span> spans;

    bool is_map() const { return node->kind == YamlNode::Kind::Map; }
    bool has(const std::string& key) const { return indices_.contains(key); }
    std::size_t index_of(const std::string& key) const { return indices_.at(key); }
    std::size_t indent() const { return spans.empty() ? 0 : layout.column_of(spans.front().begin); }

    /// A list's item has no key. Neither is set if there is no such child.
    YamlEntry child(const std::string& key) const {
        if (!has(key)) {
            return {};
        }
        return is_map() ? direct_entry(*node, index_of(key)) : YamlEntry{nullptr, node->children[index_of(key)]};
    }

    /// The child's name in messages. `path` is the collection's name.
    std::string path_of(const std::string& key, const std::string& path) const {
        const std::string name = is_map() ? key : name_of_item(*child(key).value, index_of(key));
        return path.empty() ? name : path + " > " + name;
    }

    std::optional<Span> comments_above(const std::string& key) const {
        return has(key) && !node->is_flow ? layout.comments_above(spans, index_of(key)) : std::nullopt;
    }

    /// The comment at the end of a child's line. For a block, that is the key's line: the last line belongs to
    /// its last item.
    std::optional<Span> comment_after(const std::string& key) const {
        const auto [name, value] = child(key);
        if (value == nullptr || node->is_flow) {
            return std::nullopt;
        }
        if (value->children.empty() || value->is_flow) {
            return layout.comment_after(spans[index_of(key)].end);
        }
        return name != nullptr ? layout.comment_after(layout.after_colon(*name)) : std::nullopt;
    }

    /// The child, written for a collection of that style.
    std::string text_of(const std::string& key, bool is_for_flow) const {
        const auto [name, value] = child(key);
        if (name == nullptr) {
            return layout.movable_text(*value, is_for_flow);
        }
        const bool can_copy = !is_for_flow && !node->is_flow && !has_alias(*value);
        return can_copy ? layout.unindented(spans[index_of(key)], indent())
                        : format_node(*name) + ": " + layout.movable_text(*value, true);
    }

    /// This version's keys that `other` has too, in this version's order.
    std::vector<std::string> shared_with(const Children& other) const {
        std::vector<std::string> shared;
        std::ranges::copy_if(keys, std::back_inserter(shared),
                             [&](const std::string& key) { return other.has(key); });
        return shared;
    }

    /// The children that replace a deleted child of `base`: the new ones between the same neighbours.
    std::vector<std::string> replacements_for(const std::string& key, const Children& base) const {
        const auto before = std::span(base.keys).first(base.index_of(key)) | std::views::reverse;
        const auto neighbour = std::ranges::find_if(before, [this](const std::string& each) { return has(each); });
        const auto rest = std::span(keys).subspan(neighbour != before.end() ? index_of(*neighbour) + 1 : 0);
        return {rest.begin(),
                std::ranges::find_if(rest, [&base](const std::string& each) { return base.has(each); })};
    }

private:
    std::map<std::string, std::size_t> indices_;
};

struct Versions {
    Children base;
    Children kept;
    Children other;

    /// Whether both sides deleted one item, and put different items in its place. An item with an id never counts
    /// as a replacement.
    bool has_rival_replacements() const {
        return std::ranges::any_of(base.keys, [this](const std::string& key) {
            return !kept.has(key) && !other.has(key) && id_of(*base.child(key).value).empty() &&
                   kept.replacements_for(key, base) != other.replacements_for(key, base);
        });
    }
};

bool is_override(const YamlNode& item, const std::string& path) {
    return path.ends_with(fmt::format("{} > {}", key::overrides.name, name_of_item(item, 0)));
}

/// Writes what one side changed into the text of the other, which is kept.
class Merger {
public:
    Merger(const YamlLayout& base, const YamlLayout& kept, const YamlLayout& other,
           const std::set<std::string>& needed_ids, bool other_wins)
        : base_(base), other_(other), needed_ids_(needed_ids), patch_(kept), other_wins_(other_wins) {
        const YamlNode& base_root = base.tree().root();
        const Versions root = versions_of(base_root.kind == YamlNode::Kind::Map ? &base_root : nullptr,
                                          kept.tree().root(), other.tree().root());
        merge_children(root, {}, /*is_in_flow=*/false, "");
        const auto footer = [](const Children& side) {
            return side.layout.comments_above(side.spans, side.spans.size());
        };
        merge_comment(root, footer, /*is_whole_lines=*/true, "the last comment");
    }

    std::vector<std::string> conflicts;

    std::string result() const { return patch_.result(); }

private:
    Versions versions_of(const YamlNode* base, const YamlNode& kept, const YamlNode& other) const {
        return {{base_, base, base}, {patch_.layout(), &kept, base}, {other_, &other, base}};
    }

    /// Returns whether the other side's change is to be made.
    bool conflict(const std::string& path) {
        conflicts.push_back(path);
        return other_wins_;
    }

    template <typename Find>
    void merge_comment(const Versions& all, Find find, bool is_whole_lines, const std::string& path) {
        const auto text_in = [&](const Children& side) {
            return side.layout.unindented(find(side).value_or(Span{}), is_whole_lines ? side.indent() : 0);
        };
        const std::optional<Span> place = find(all.kept);
        if (!place || !find(all.other)) {
            return;
        }
        const std::string base = text_in(all.base);
        const std::string kept = text_in(all.kept);
        const std::string other = text_in(all.other);
        if (other != base && other != kept && (kept == base || conflict(path))) {
            patch_.replace_comments(*place, other, is_whole_lines ? all.kept.indent() : 0);
        }
    }

    /// Returns false if the two nodes have to be compared whole.
    bool merge_inside(const YamlNode* base, YamlEntry kept, const YamlNode& other, bool is_in_flow,
                      const std::string& path) {
        const auto is_alike = [&](const YamlNode& node) {
            return node.kind == other.kind && has_distinct_children(node);
        };
        const bool is_list = other.kind == YamlNode::Kind::Sequence;
        if (!is_alike(other) || !is_alike(*kept.value) || (base != nullptr && !is_alike(*base)) ||
            (is_list && kept.key == nullptr)) {
            return false;
        }
        const Versions all = versions_of(base, *kept.value, other);
        const bool is_reordered = is_list && path != key::objects &&
                                  all.other.shared_with(all.base) != all.base.shared_with(all.other) &&
                                  all.other.shared_with(all.kept) != all.kept.shared_with(all.other);
        if (is_reordered || (is_list && all.has_rival_replacements())) {
            return false;
        }
        merge_children(all, kept, is_in_flow, path);
        return true;
    }

    void merge_child(const Versions& all, const std::string& key, const std::string& path) {
        const YamlNode* const base = all.base.child(key).value;
        const YamlEntry kept = all.kept.child(key);
        const YamlNode* const other = all.other.child(key).value;
        const bool is_in_flow = all.kept.node->is_flow;
        // Only their names match, unless they override the same member.
        const bool are_two_new_items = base == nullptr && kept.key == nullptr && !is_override(*other, path);
        if ((!are_two_new_items && merge_inside(base, kept, *other, is_in_flow, path)) ||
            says_the_same(other, base) || says_the_same(other, kept.value)) {
            return;
        }
        if (!says_the_same(kept.value, base) && !conflict(path)) {
            return;
        }
        if (kept.key == nullptr) {
            patch_.replace(*kept.value, all.other.text_of(key, is_in_flow));
        } else {
            patch_.replace(all.kept.spans[all.kept.index_of(key)], all.other.text_of(key, is_in_flow),
                           all.kept.indent());
        }
    }

    YamlPatch::NewItem new_child(const Versions& all, const std::string& key, std::size_t before_index) const {
        const Children& other = all.other;
        while (before_index < all.kept.keys.size() && !other.has(all.kept.keys[before_index]) &&
               !all.base.has(all.kept.keys[before_index])) {
            ++before_index; // What the kept side added here comes first.
        }
        const Span item = other.spans[other.index_of(key)];
        return {before_index, other.text_of(key, all.kept.node->is_flow),
                other_.unindented(other.comments_above(key).value_or(Span{}), other.indent()),
                other.node->is_flow ? "" : other_.unindented(other_.comment_after(item.end).value_or(Span{}), 0)};
    }

    /// Whether the other side may delete a child that this one still has.
    bool is_spare(const Children& side, const Children& base, const std::string& key) const {
        const YamlNode* const child = side.child(key).value;
        return says_the_same(child, base.child(key).value) && !needed_ids_.contains(id_of(*child));
    }

    void merge_children(const Versions& all, YamlEntry holder, bool is_in_flow, const std::string& path) {
        const auto& [base, kept, other] = all;
        YamlPatch::Changes changes;
        std::size_t next_index = 0;
        for (const std::string& key : other.keys) {
            if (kept.has(key)) {
                merge_child(all, key, kept.path_of(key, path));
                next_index = kept.index_of(key) + 1;
            } else if (!base.has(key) || (!is_spare(other, base, key) && conflict(other.path_of(key, path)))) {
                changes.added.push_back(new_child(all, key, next_index));
            }
        }
        for (const std::string& key : kept.shared_with(base)) {
            if (!other.has(key) && (is_spare(kept, base, key) || conflict(kept.path_of(key, path)))) {
                changes.removed.insert(kept.index_of(key));
                patch_.replace(kept.comments_above(key).value_or(Span{}), "", 0);
            }
        }
        if (kept.is_map()) {
            patch_.change_entries(*kept.node, changes);
        } else {
            patch_.change_items(holder, is_in_flow, changes);
        }
        if (!kept.node->is_flow) {
            merge_comments_of_children(all, path);
        }
    }

    void merge_comments_of_children(const Versions& all, const std::string& path) {
        for (const std::string& key : all.kept.shared_with(all.other)) {
            const auto above = [&key](const Children& side) { return side.comments_above(key); };
            const auto after = [&key](const Children& side) { return side.comment_after(key); };
            const std::string comment_path = "the comment at " + all.kept.path_of(key, path);
            merge_comment(all, above, /*is_whole_lines=*/true, comment_path);
            merge_comment(all, after, /*is_whole_lines=*/false, comment_path);
        }
    }

    const YamlLayout& base_;
    const YamlLayout& other_;
    const std::set<std::string>& needed_ids_;
    YamlPatch patch_;
    bool other_wins_;
};

} // namespace

FieldMerge merge_fields(const YamlLayout& base, const YamlLayout& ours, const YamlLayout& theirs,
                        const std::set<std::string>& needed_ids) {
    const auto merged = [&](bool keeps_ours, bool theirs_wins) {
        return keeps_ours ? Merger(base, ours, theirs, needed_ids, theirs_wins)
                          : Merger(base, theirs, ours, needed_ids, !theirs_wins);
    };
    // Only the kept side can have reordered a list that both changed, so try each.
    const Merger into_ours = merged(true, false);
    const bool keeps_ours =
        into_ours.conflicts.empty() || into_ours.conflicts.size() <= merged(false, false).conflicts.size();
    const Merger our_way = keeps_ours ? into_ours : merged(false, false);
    const std::string our_text = our_way.result();
    return {our_text, our_way.conflicts.empty() ? our_text : merged(keeps_ours, true).result(), our_way.conflicts};
}

} // namespace orrery
