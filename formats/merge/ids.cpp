#include "formats/merge/ids.h"

#include "formats/merge/matching.h"
#include "formats/source/prefab.h"
#include "formats/source/record_reader.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"

namespace orrery {
namespace {

/// `owner` is the id of the record that holds the reference.
std::string scope_of(Referent referent, const std::string& owner) {
    return fmt::format("{} {}", noun_for(referent), referent == Referent::Part ? owner : "");
}

/// What the items of a list are, if references can name them.
std::optional<Referent> referent_listed_in(const Field& field) {
    static const std::map<std::string_view, Referent> by_list{{key::objects.name, Referent::Object},
                                                              {key::enemy_kinds.name, Referent::EnemyKind},
                                                              {key::parts.name, Referent::Part},
                                                              {key::spins.name, Referent::Sprite},
                                                              {key::animations.name, Referent::Sprite}};
    const auto found = by_list.find(field.name);
    return found != by_list.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

FileIds::FileIds(const YamlLayout& layout, const Schema& schema) : layout_(layout), schema_(schema) {
    const YamlNode& root = layout.tree().root();
    const YamlNode* const kind = find_value(root, key::kind.name);
    kind_ = level_kind_named(kind != nullptr ? kind->text : "").value_or(LevelKind::Orbit);
    const bool is_level = kind != nullptr || find_value(root, key::objects.name) != nullptr;
    add_record(root, is_level ? schema.level_table(kind_) : project_table(), "");
}

void FileIds::add_record(const YamlNode& map, const Table& table, const std::string& owner) {
    for (const auto [key, value] : entries_of(map)) {
        const Field* const field = table.find_by_key(key->text);
        if (field == nullptr) {
            continue;
        }
        const std::string next_owner = &table == &enemy_kind_table() ? id_of(map) : owner;
        if (const std::optional<Referent> referent = referent_listed_in(*field);
            referent && value->kind == YamlNode::Kind::Sequence) {
            add_declarations(*value, field->name, scope_of(*referent, next_owner));
        }
        add_value(*value, *field, next_owner);
    }
}

void FileIds::add_value(const YamlNode& node, const Field& field, const std::string& owner) {
    if (node.kind == YamlNode::Kind::Sequence) {
        for (const YamlNode* item : node.children) {
            add_value(item->resolved(), field, owner);
        }
    } else if (field.kind == FieldKind::Record) {
        if (const Table* const table = table_for(node, field)) {
            add_record(node, *table, owner);
        }
    } else if (field.kind == FieldKind::Objects) {
        const YamlNode* const type = find_value(node, key::type.name);
        if (const Table* const table = type != nullptr ? schema_.find_by_key(kind_, type->text) : nullptr) {
            add_record(node, *table, owner);
        }
    } else if (field.kind == FieldKind::Reference && node.kind == YamlNode::Kind::Text) {
        ScopedId id{scope_of(field.referent, owner), node.text};
        if (field.referent == Referent::Object && !declares(id)) {
            id.id = id.id.substr(0, id.id.find(member_mark));
        }
        referred_.insert(id);
        mentions_.push_back({std::move(id), &node});
    }
}

void FileIds::add_declarations(const YamlNode& list, const std::string& list_name, const std::string& scope) {
    lists_[{scope, list_name}] = &list;
    for (const YamlNode* item : list.children) {
        if (const YamlNode* const id = find_value(item->resolved(), key::id.name)) {
            declared_.insert({scope, id->text});
            mentions_.push_back({{scope, id->text}, id});
        }
    }
}

Renames FileIds::renames_since(const FileIds& base) const {
    Renames renames;
    for (const auto& [name, list] : lists_) {
        if (const auto earlier = base.lists_.find(name); earlier != base.lists_.end()) {
            for (const auto& [from, to] : renames_in(*list, *earlier->second)) {
                renames[{name.first, from}] = to;
            }
        }
    }
    return renames;
}

std::string FileIds::text_with(const Renames& renames) const {
    YamlPatch patch(layout_);
    std::set<const YamlNode*> patched; // An alias leads to its node again.
    for (const auto& [id, node] : mentions_) {
        if (const auto rename = renames.find(id); rename != renames.end() && patched.insert(node).second) {
            patch.replace(*node, format_text(rename->second + node->text.substr(id.id.size())));
        }
    }
    return patch.result();
}

} // namespace orrery
