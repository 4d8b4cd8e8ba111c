#include "formats/merge/matching.h"

#include "formats/io/text.h"
#include "formats/source/project_keys.h"
#include "formats/source/yaml_format.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

namespace orrery {
namespace {

using MergedKind = YamlNode::Kind;

/// The keys that say which item a map is, best first.
constexpr std::array<std::string_view, 4> naming_keys{key::id.name, key::match.name, key::name.name, key::at.name};

/// A node's text in a form that is the same for every spelling. A map's key `without` is left out.
std::string canonical(const YamlNode& written, std::string_view without = {}) {
    const YamlNode& node = written.resolved();
    if (node.kind == MergedKind::Text) {
        const std::optional<double> number = parse_number(node.text);
        return number && node.is_plain ? format_number(*number) : format_text(node.text);
    }
    std::vector<std::string> parts;
    if (node.kind == MergedKind::Sequence) {
        std::ranges::transform(node.children, std::back_inserter(parts),
                               [](const YamlNode* item) { return canonical(*item); });
        return fmt::format("[{}]", fmt::join(parts, ","));
    }
    for (const auto [key, value] : entries_of(node)) {
        if (key->text != without) {
            parts.push_back(format_text(key->text) + ':' + canonical(*value));
        }
    }
    std::ranges::sort(parts);
    return node.kind == MergedKind::Map ? fmt::format("{{{}}}", fmt::join(parts, ",")) : "null";
}

std::string identity_of(const YamlNode& item) {
    for (const std::string_view key : naming_keys) {
        if (const YamlNode* value = find_value(item.resolved(), key)) {
            return fmt::format("{}:{}", key, canonical(*value));
        }
    }
    return canonical(item);
}

/// Empty unless the item is a level object.
std::string type_and_place_of(const YamlNode& item) {
    const YamlNode* const type = find_value(item.resolved(), key::type.name);
    const YamlNode* const at = find_value(item.resolved(), key::at.name);
    return type != nullptr && at != nullptr ? canonical(*type) + canonical(*at) : "";
}

std::string id_and_place_of(const YamlNode& item) {
    return identity_of(item) + type_and_place_of(item);
}

std::string all_but_id_of(const YamlNode& item) {
    return canonical(item, key::id.name);
}

/// Finds for each item of a list the item of its base that it came from.
class ItemMatching {
public:
    /// After ids have been renumbered, matching by id and by place disagree. The match that keeps more items in
    /// order wins, or else the one with fewer moves. A single object may well move, and leave a copy behind.
    static ItemMatching of(const YamlNode& list, const YamlNode* base) {
        ItemMatching by_id(list, base, {identity_of, all_but_id_of, type_and_place_of});
        ItemMatching by_place(list, base, {id_and_place_of, type_and_place_of, identity_of, all_but_id_of});
        const bool is_renumbered = std::pair(by_place.items_in_order(), by_id.items_moved()) >
                                   std::pair(by_id.items_in_order(), by_place.items_moved() + 1);
        return is_renumbered ? std::move(by_place) : std::move(by_id);
    }

    std::optional<std::size_t> origin_of(std::size_t item) const { return origins_[item]; }

private:
    using Signature = std::string (*)(const YamlNode&);

    ItemMatching(const YamlNode& list, const YamlNode* base, std::initializer_list<Signature> best_first)
        : items_(list.children),
          ancestors_(base != nullptr ? base->children : std::vector<const YamlNode*>()),
          origins_(items_.size()),
          is_taken_(ancestors_.size()) {
        for (const Signature signature : best_first) {
            match_by(signature);
        }
        match_by_place();
    }

    /// The length of the longest rising run of origins, which need not be neighbours.
    std::size_t items_in_order() const {
        std::vector<std::size_t> least_ends; // The least last origin of a run of each length.
        for (const std::optional<std::size_t> origin : origins_) {
            const auto longer = origin ? std::ranges::lower_bound(least_ends, *origin) : least_ends.end();
            if (longer != least_ends.end()) {
                *longer = origin.value();
            } else if (origin) {
                least_ends.push_back(*origin);
            }
        }
        return least_ends.size();
    }

    std::size_t items_moved() const {
        std::size_t moved = 0;
        for (std::size_t item = 0; item < items_.size(); ++item) {
            if (const std::optional<std::size_t> origin = origins_[item];
                origin && type_and_place_of(*items_[item]) != type_and_place_of(*ancestors_[*origin])) {
                ++moved;
            }
        }
        return moved;
    }

    void match_by(Signature signature) {
        std::map<std::string, std::deque<std::size_t>> free;
        for (std::size_t origin = 0; origin < ancestors_.size(); ++origin) {
            if (!is_taken_[origin]) {
                free[signature(*ancestors_[origin])].push_back(origin);
            }
        }
        free.erase("");
        for (std::size_t item = 0; item < items_.size() && !free.empty(); ++item) {
            const auto found = origins_[item] ? free.end() : free.find(signature(*items_[item]));
            if (found != free.end() && !found->second.empty()) {
                take(item, found->second.front());
                found->second.pop_front();
            }
        }
    }

    /// A stage or a passage has no id, so an item that stands where another stood counts as an edit of it.
    void match_by_place() {
        for (std::size_t item = 0, next = 0; item < items_.size(); ++item) {
            const YamlNode& node = items_[item]->resolved();
            const bool is_nameless = node.kind == MergedKind::Map && find_value(node, key::id.name) == nullptr &&
                                     find_value(node, key::at.name) == nullptr;
            if (!origins_[item] && is_nameless && next < ancestors_.size() && !is_taken_[next]) {
                take(item, next);
            }
            next = origins_[item] ? *origins_[item] + 1 : next;
        }
    }

    void take(std::size_t item, std::size_t origin) {
        origins_[item] = origin;
        is_taken_[origin] = true;
    }

    const std::vector<const YamlNode*>& items_;
    std::vector<const YamlNode*> ancestors_;
    std::vector<std::optional<std::size_t>> origins_;
    std::vector<bool> is_taken_;
};

} // namespace

bool says_the_same(const YamlNode* left, const YamlNode* right) {
    return left == nullptr || right == nullptr ? left == right : canonical(*left) == canonical(*right);
}

bool files_say_the_same(const YamlNode& left, const YamlNode& right) {
    const auto objects_of = [](const YamlNode& root) {
        std::multiset<std::string> objects;
        if (const YamlNode* const list = find_value(root, key::objects.name)) {
            std::ranges::transform(list->children, std::inserter(objects, objects.end()),
                                   [](const YamlNode* object) { return canonical(*object); });
        }
        return objects;
    };
    return canonical(left, key::objects.name) == canonical(right, key::objects.name) &&
           objects_of(left) == objects_of(right);
}

std::string id_of(const YamlNode& item) {
    const YamlNode* const id = find_value(item.resolved(), key::id.name);
    return id != nullptr ? id->text : "";
}

std::map<std::string, std::string> renames_in(const YamlNode& list, const YamlNode& base) {
    std::map<std::string, std::string> renames;
    const ItemMatching matching = ItemMatching::of(list, &base);
    for (std::size_t item = 0; item < list.children.size(); ++item) {
        const std::optional<std::size_t> origin = matching.origin_of(item);
        const std::string from = origin ? id_of(*base.children[*origin]) : "";
        if (const std::string to = id_of(*list.children[item]); !from.empty() && !to.empty() && from != to) {
            renames.emplace(from, to);
        }
    }
    return renames;
}

bool has_distinct_children(const YamlNode& node) {
    std::set<std::string> seen;
    const auto is_distinct = [&seen](const YamlNode* child) {
        const YamlNode& item = child->resolved();
        const bool has_name =
            item.kind == MergedKind::Map || (item.kind == MergedKind::Text && !parse_number(item.text));
        return has_name && (!id_of(item).empty() || seen.insert(canonical(item)).second);
    };
    return node.kind == MergedKind::Map ||
           (node.kind == MergedKind::Sequence && std::ranges::all_of(node.children, is_distinct));
}

std::vector<std::string> keys_of_children(const YamlNode& node, const YamlNode* base) {
    std::vector<std::string> keys;
    if (node.kind == MergedKind::Map) {
        for (std::size_t index = 0; index < node.children.size(); index += 2) {
            keys.push_back(node.children[index]->resolved().text);
        }
    } else {
        const ItemMatching matching = ItemMatching::of(node, base);
        for (std::size_t index = 0; index < node.children.size(); ++index) {
            const std::optional<std::size_t> origin = matching.origin_of(index);
            keys.push_back(origin ? std::to_string(*origin) : '+' + identity_of(*node.children[index]));
        }
    }
    std::map<std::string, std::size_t> uses;
    for (std::string& key : keys) {
        if (const std::size_t earlier = uses[key]++; earlier > 0) {
            key += fmt::format(" ({})", earlier + 1);
        }
    }
    return keys;
}

std::string name_of_item(const YamlNode& item, std::size_t index) {
    for (const std::string_view key : naming_keys) {
        if (const YamlNode* value = find_value(item.resolved(), key)) {
            return value->kind == MergedKind::Text ? value->text : format_node(*value);
        }
    }
    return std::to_string(index + 1);
}

} // namespace orrery
