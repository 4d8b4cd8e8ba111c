#include "formats/merge/merge.h"

#include "formats/io/text.h"
#include "formats/merge/conflict_markers.h"
#include "formats/merge/field_merge.h"
#include "formats/merge/ids.h"
#include "formats/merge/matching.h"
#include "formats/source/project_keys.h"

#include <algorithm>
#include <memory>

namespace orrery {
namespace {

/// One version of a file, which parses with no problem.
class Version {
public:
    /// Null if the text has any problem.
    static std::unique_ptr<Version> of(std::string text, const Schema& schema) {
        Diagnostics problems;
        std::optional<YamlTree> tree = parse_yaml(text, Reporter(problems, ""));
        return problems.empty() ? std::make_unique<Version>(std::move(text), std::move(*tree), schema) : nullptr;
    }

    Version(std::string source, YamlTree parsed, const Schema& schema)
        : text(std::move(source)), tree(std::move(parsed)), layout(text, tree), ids(layout, schema) {}

    bool is_level_or_project() const {
        const auto has = [this](std::string_view key) { return find_value(tree.root(), key) != nullptr; };
        return has(key::format.name) &&
               parse_number(find_value(tree.root(), key::format.name)->text) == source_format_version &&
               (has(key::objects.name) || has(key::name.name));
    }

    std::ptrdiff_t alias_count() const {
        return std::ranges::count(tree.nodes, YamlNode::Kind::Alias, &YamlNode::kind);
    }

    std::set<std::string_view> comments() const {
        std::set<std::string_view> found;
        std::size_t at = 0;
        const auto read_up_to = [&](std::size_t end) {
            const std::string_view gap = std::string_view(text).substr(0, end);
            for (at = gap.find('#', at); at != std::string_view::npos; at = gap.find('#', at)) {
                const std::string_view comment = gap.substr(at, gap.find_first_of("\r\n", at) - at);
                found.insert(comment.substr(0, comment.find_last_not_of(" \t") + 1));
                at += comment.size();
            }
        };
        for (const YamlNode& node : tree.nodes) {
            if (node.kind == YamlNode::Kind::Text) {
                read_up_to(layout.span_of(node).begin);
                at = layout.span_of(node).end;
            }
        }
        read_up_to(text.size());
        return found;
    }

    const std::string text;
    const YamlTree tree;
    const YamlLayout layout;
    const FileIds ids;
};

Renames without(Renames renames, const Renames& done_already) {
    std::erase_if(renames, [&](const auto& rename) { return done_already.contains(rename.first); });
    return renames;
}

class ThreeWay {
public:
    ThreeWay(std::string_view base, std::string_view ours, std::string_view theirs, const Schema& schema)
        : schema_(schema), base_(parsed(base)), ours_(parsed(ours)), theirs_(parsed(theirs)) {}

    bool has_fields() const {
        return base_ && ours_ && theirs_ && ours_->is_level_or_project() && theirs_->is_level_or_project();
    }

    /// Makes each side's renames in the other two versions, so that they are no longer a difference.
    void share_renames() {
        const Renames by_us = renames_to_share(*ours_, *theirs_);
        const Renames by_them = renames_to_share(*theirs_, *ours_);
        Renames by_both = by_us;
        by_both.insert(by_them.begin(), by_them.end());
        if (by_both.empty()) {
            return;
        }
        std::unique_ptr<Version> base = parsed(base_->ids.text_with(by_both));
        std::unique_ptr<Version> ours = parsed(ours_->ids.text_with(without(by_them, by_us)));
        std::unique_ptr<Version> theirs = parsed(theirs_->ids.text_with(without(by_us, by_them)));
        if (base && ours && theirs) {
            std::tie(base_, ours_, theirs_) = std::tuple(std::move(base), std::move(ours), std::move(theirs));
        }
    }

    /// Nothing if neither way gives a result that can be trusted.
    std::optional<Merged> merge(const LineMerge& merge_lines) const {
        std::optional<Merged> by_lines = merge_lines(base_->text, ours_->text, theirs_->text);
        const bool has_line_conflicts = by_lines && !by_lines->conflicts.empty();
        const std::unique_ptr<Version> lines = by_lines && !has_line_conflicts ? parsed(by_lines->text) : nullptr;
        std::optional<Merged> by_fields = merged_by_fields();
        if (lines && is_whole(*lines) && !is_field_merge_better(*lines, by_fields)) {
            return by_lines;
        }
        if (by_fields && (!has_line_conflicts || keeps_new_comments(by_fields->text))) {
            return by_fields;
        }
        return has_line_conflicts ? by_lines : std::nullopt;
    }

private:
    std::unique_ptr<Version> parsed(std::string_view text) const { return Version::of(std::string(text), schema_); }

    /// A side's renames, without those that clash with the other side. An id may go to another object if its old
    /// holder is renamed too.
    Renames renames_to_share(const Version& side, const Version& other) const {
        Renames renames = side.ids.renames_since(base_->ids);
        const Renames of_other = other.ids.renames_since(base_->ids);
        const auto is_refused = [&](const auto& rename) {
            const auto& [from, to] = rename;
            const auto is_taken_in = [&, id = ScopedId{from.scope, to}](const Version& version) {
                return version.ids.declares(id) && !renames.contains(id);
            };
            const bool can_follow =
                of_other.contains(from) ? of_other.at(from) == to : other.ids.declares(from) && !is_taken_in(other);
            return is_taken_in(*base_) || !can_follow;
        };
        while (std::erase_if(renames, is_refused) > 0) {
        }
        return renames;
    }

    /// An alias that the other side wrote is copied as its value, which would then no longer follow its anchor.
    bool loses_an_alias(const Version& merged) const {
        return merged.alias_count() + base_->alias_count() < ours_->alias_count() + theirs_->alias_count();
    }

    /// The ids that one side deleted, and that the merge still refers to.
    std::set<std::string> lost_ids(const Version& merged) const {
        const auto is_lost = [](const ScopedId& id, const Version& version) {
            return version.ids.refers_to(id) && !version.ids.declares(id);
        };
        std::set<std::string> lost;
        for (const ScopedId& id : base_->ids.declared()) {
            if (is_lost(id, merged) && !is_lost(id, *ours_) && !is_lost(id, *theirs_)) {
                lost.insert(id.id);
            }
        }
        return lost;
    }

    bool repeats_an_id(const Version& merged) const {
        return std::ranges::any_of(merged.ids.declared(), [&](const ScopedId& id) {
            return merged.ids.declared().count(id) >
                   std::max({std::size_t{1}, ours_->ids.declared().count(id), theirs_->ids.declared().count(id)});
        });
    }

    bool is_whole(const Version& merged) const { return !repeats_an_id(merged) && lost_ids(merged).empty(); }

    /// A merge by lines keeps both sides' layout, so it wins unless the merge by fields is clearly better. Only a
    /// merge by lines carries a change to an anchor through to its aliases.
    bool is_field_merge_better(const Version& lines, const std::optional<Merged>& by_fields) const {
        return by_fields && by_fields->conflicts.empty() && !has_alias(lines.tree.root()) &&
               !files_say_the_same(lines.tree.root(), parsed(by_fields->text)->tree.root());
    }

    bool keeps_new_comments(std::string_view merged) const {
        const std::set<std::string_view> old = base_->comments();
        const auto is_kept = [&](std::string_view comment) {
            return old.contains(comment) || merged.find(comment) != std::string_view::npos;
        };
        return std::ranges::all_of(ours_->comments(), is_kept) && std::ranges::all_of(theirs_->comments(), is_kept);
    }

    std::optional<Merged> merged_by_fields(std::set<std::string> needed_ids = {}) const {
        const FieldMerge fields = merge_fields(base_->layout, ours_->layout, theirs_->layout, needed_ids);
        const std::size_t needed_before = needed_ids.size();
        for (const std::string& text : std::set{fields.our_way, fields.their_way}) {
            const std::unique_ptr<Version> merged = parsed(text);
            if (!merged || repeats_an_id(*merged) || loses_an_alias(*merged) ||
                (needed_before > 0 && fields.conflicts.empty())) {
                return std::nullopt;
            }
            needed_ids.merge(lost_ids(*merged));
        }
        if (needed_before == 0 && !needed_ids.empty()) {
            return merged_by_fields(std::move(needed_ids));
        }
        return Merged{with_conflict_markers(fields.our_way, fields.their_way), fields.conflicts};
    }

    const Schema& schema_;
    std::unique_ptr<Version> base_;
    std::unique_ptr<Version> ours_;
    std::unique_ptr<Version> theirs_;
};

} // namespace

Merged merge_yaml(std::string_view base, std::string_view ours, std::string_view theirs, const Schema& schema,
                  const LineMerge& by_lines) {
    if (ours == theirs || theirs == base || ours == base) {
        return {std::string(ours == base ? theirs : ours)};
    }
    ThreeWay versions(base, ours, theirs, schema);
    std::optional<Merged> merged;
    if (versions.has_fields()) {
        versions.share_renames();
        merged = versions.merge(by_lines);
    } else {
        merged = by_lines(base, ours, theirs);
    }
    return merged ? *merged
                  : Merged{with_conflict_markers(ours, theirs), {"the file, in ways that do not fit together"}};
}

} // namespace orrery
