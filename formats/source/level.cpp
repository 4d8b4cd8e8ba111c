#include "formats/source/level.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"
#include "formats/source/actions.h"
#include "formats/source/record_reader.h"
#include "formats/source/types/planet.h"
#include "formats/source/yaml_format.h"

#include <algorithm>

namespace orrery {
namespace {

std::optional<LevelKind> read_kind(const YamlNode& root, const Reporter& report) {
    const YamlNode* given = find_value(root, key::kind.name);
    if (given == nullptr) {
        report.at(root.position).error("the level has no 'kind'; add 'kind: orbit' or 'kind: surface'");
        return std::nullopt;
    }
    const std::optional<LevelKind> kind = level_kind_named(given->text);
    if (!kind) {
        report.at(given->position)
            .error("unknown kind of level '{}'; {}", given->text, suggest(given->text, level_kind_names(), ""));
    }
    return kind;
}

void report_unknown_type(const YamlNode& item, const YamlNode* type, const Level& level, const Reporter& report) {
    const LevelKind kind = level.kind;
    std::vector<std::string> types;
    for (const Table& table : level.schema->object_tables(kind)) {
        types.push_back(table.key);
    }
    const auto* const other_kind = std::ranges::find_if(level_kinds, [&](LevelKind any) {
        return type != nullptr && level.schema->find_by_key(any, type->text) != nullptr;
    });
    if (item.kind != YamlNode::Kind::Map) {
        report.at(item.position)
            .error("an object must be a map of keys, such as {{id: a, type: beacon, at: [100, 100]}}");
    } else if (type == nullptr) {
        report.at(item.position).error("this object has no 'type'; add one of: {}", fmt::join(types, ", "));
    } else if (other_kind != level_kinds.end()) {
        report.at(type->position)
            .error("type '{}' is for {}s only; move the object, or change the level's 'kind'", type->text,
                   level_table(*other_kind).name);
    } else {
        report.at(type->position)
            .error("unknown type '{}'; {}", type->text,
                   suggest(type->text, types, "declare it under 'types' in orrery.yaml"));
    }
}

void read_objects(const YamlNode& list, Level& level, const Reporter& report) {
    if (list.kind != YamlNode::Kind::Sequence && list.kind != YamlNode::Kind::Null) {
        report.at(list.position).error("'objects' must be a list; start each object with '- '");
        return;
    }
    for (const YamlNode* child : list.children) {
        const ObjectKey key = level.first_free_key++;
        const YamlNode& item = child->resolved();
        const YamlNode* type = find_value(item, key::type.name);
        const Table* table = type != nullptr ? level.schema->find_by_key(level.kind, type->text) : nullptr;
        if (table == nullptr) {
            report_unknown_type(item, type, level, report);
            continue;
        }
        const YamlNode* id = find_value(item, key::id.name);
        level.objects.emplace_hint(level.objects.end(), key,
                                   read_record(item, *table, report.about(id != nullptr ? id->text : "")));
    }
    check_ids_and_planet_count(level, report);
}

/// Own fields come last, so that they never change the order of objects that the game can tell apart.
std::string content_of(const Record& object) {
    std::string builtin;
    std::string own;
    for (const Field& field : object.table().fields) {
        if (field.name != key::id && field.name != key::type && field.name != key::layer &&
            field.name != key::custom) {
            (field.is_own ? own : builtin) += format_value(object.value(field.name)) + '\n';
        }
    }
    return builtin + own;
}

template <typename Predicate>
std::vector<const Record*> sorted_objects(const Level& level, Predicate is_wanted) {
    std::vector<std::pair<Pair, const Record*>> placed;
    for (const auto& [key, object] : level.objects) {
        if (is_wanted(object)) {
            placed.emplace_back(object.pair(key::at), &object);
        }
    }
    std::map<const Record*, std::string> contents; // Only of the objects that share a place.
    const auto content = [&contents](const Record* object) -> const std::string& {
        const auto [known, is_new] = contents.try_emplace(object);
        if (is_new) {
            known->second = content_of(*object);
        }
        return known->second;
    };
    std::ranges::sort(placed, [&content](const auto& left, const auto& right) {
        return left.first != right.first ? left.first < right.first : content(left.second) < content(right.second);
    });
    std::vector<const Record*> sorted;
    sorted.reserve(placed.size());
    for (const auto& [at, object] : placed) {
        sorted.push_back(object);
    }
    return sorted;
}

} // namespace

std::optional<ObjectKey> Level::key_of(std::string_view id) const {
    const auto found =
        std::ranges::find_if(objects, [id](const auto& keyed) { return keyed.second.text(key::id) == id; });
    return found != objects.end() ? std::optional(found->first) : std::nullopt;
}

const Record* Level::owner_of(const Record& trigger) const {
    const auto owner = owners.find(trigger.text(key::id));
    return owner != owners.end() ? &objects.at(owner->second) : nullptr;
}

std::vector<const Record*> Level::all(Trait trait) const {
    return sorted_objects(*this, [trait](const Record& object) { return object.has(trait); });
}

std::vector<const Record*> Level::all(const ObjectType& type) const {
    return sorted_objects(*this, [&type](const Record& object) { return &object.type() == &type; });
}

std::vector<const Record*> Level::all(const Table& table) const {
    return sorted_objects(*this, [&table](const Record& object) { return &object.table() == &table; });
}

std::optional<Level> read_level(const YamlNode& root, const Reporter& report, const Schema& schema) {
    if (!check_format(root, report)) {
        return std::nullopt;
    }
    const std::optional<LevelKind> kind = read_kind(root, report);
    if (!kind) {
        return std::nullopt;
    }
    Level level{.kind = *kind, .schema = &schema, .settings = read_record(root, schema.level_table(*kind), report)};
    if (const YamlNode* list = find_value(root, key::objects.name)) {
        read_objects(*list, level, report);
    }
    return level;
}

std::optional<Level> read_level(std::string_view text, const Reporter& report, const Schema& schema) {
    const std::optional<YamlTree> tree = parse_yaml(text, report);
    return tree ? read_level(tree->root(), report, schema) : std::nullopt;
}

void check_ids_and_planet_count(const Level& level, const Reporter& report) {
    std::vector<const Record*> records;
    std::size_t planets = 0;
    for (const auto& [key, object] : level.objects) {
        records.push_back(&object);
        if (object.has(Trait::Gravity) && !types::planet::is_moving(object) &&
            ++planets == limits::fixed_planets + 1) {
            report.at(object.position())
                .error("the level is past the limit of {} fixed planets; remove some", limits::fixed_planets);
        }
    }
    report_repeated_ids(std::move(records), report);
}

bool is_for_target(const Level& level, std::string_view target) {
    return std::ranges::any_of(level.settings.list(key::targets),
                               [&](const Value& name) { return name.as<std::string>() == target; });
}

bool has_winning_rule(const Level& level) {
    return std::ranges::any_of(level.objects, [](const auto& keyed) {
        return keyed.second.has(Trait::Rule) && is_winning_rule(keyed.second);
    });
}

} // namespace orrery
