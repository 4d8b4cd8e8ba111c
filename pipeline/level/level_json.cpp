#include "pipeline/level/level_json.h"

#include "formats/geometry/triangles.h"
#include "formats/io/text.h"
#include "formats/source/body.h"
#include "pipeline/level/shapes/body_area.h"
#include "pipeline/level/shapes/plane.h"

#include <cmath>

namespace orrery {
namespace {

Json number_json(double number) {
    constexpr double largest_exact = 9e15;
    return number == std::floor(number) && std::abs(number) < largest_exact
               ? Json(static_cast<std::int64_t>(number))
               : Json(number);
}

/// With no table to go by, a scalar with no quotes is a flag or a number if it reads as one.
Json custom_json(const YamlNode& given) {
    const YamlNode& node = given.resolved();
    Json json;
    if (node.kind == YamlNode::Kind::Map) {
        json = Json::object();
        for (const auto& [key, value] : entries_of(node)) {
            json[key->text] = custom_json(*value);
        }
    } else if (node.kind == YamlNode::Kind::Sequence) {
        json = Json::array();
        for (const YamlNode* item : node.children) {
            json.push_back(custom_json(*item));
        }
    } else if (node.is_plain && (node.text == "true" || node.text == "false")) {
        json = node.text == "true";
    } else if (node.kind == YamlNode::Kind::Text) {
        const std::optional<double> number = node.is_plain ? parse_number(node.text) : std::nullopt;
        json = number ? number_json(*number) : Json(node.text);
    }
    return json;
}

Json record_json(const Record& record);

struct ValueToJson {
    Json operator()(std::monostate /*nothing*/) const { return nullptr; }
    Json operator()(bool flag) const { return flag; }
    Json operator()(double number) const { return number_json(number); }
    Json operator()(const std::string& text) const { return text; }
    Json operator()(Pair pair) const { return Json::array({number_json(pair.x), number_json(pair.y)}); }
    Json operator()(const Record& record) const { return record_json(record); }

    Json operator()(const List& list) const {
        Json items = Json::array();
        for (const Value& item : list) {
            items.push_back(std::visit(*this, item.data));
        }
        return items;
    }

    Json operator()(const Verbatim& custom) const {
        Diagnostics ignored;
        const std::optional<YamlTree> tree = parse_yaml(custom.yaml, Reporter(ignored, ""));
        return tree ? custom_json(tree->root()) : Json();
    }
};

Json record_json(const Record& record) {
    Json json = Json::object();
    for (const Field& field : record.table().fields) {
        const bool has_default =
            field.fallback_note.empty() && !field.fallback.is_empty() && (field.is_list || !field.is_place());
        if (field.kind != FieldKind::Objects && (record.is_set(field.name) || has_default)) {
            json[field.key] = std::visit(ValueToJson{}, record.value(field.name).data);
        }
    }
    return json;
}

/// Adds the object's `outlines` and `triangles`, in the level's px. An own field keeps its key.
void add_area_json(const Record& object, Pair level_size, Json& json) {
    const geometry::Region region = region_of(object, level_size);
    const auto corner_json = [at = to_dvec2(object.pair(key::at))](glm::dvec2 corner) {
        return ValueToJson{}(Pair{at.x + corner.x, at.y + corner.y});
    };
    const auto list_for = [&](const std::string& name) -> Json& {
        return json[object.table().find_by_key(name) != nullptr ? std::string(builtin_prefix) + name : name] =
                   Json::array();
    };
    Json& outlines = list_for("outlines");
    for (const geometry::Outline& outline : region) {
        std::ranges::transform(outline, std::back_inserter(outlines.emplace_back(Json::array())), corner_json);
    }
    const geometry::Outline corners = geometry::corners_of(region);
    Json& triangles = list_for("triangles");
    for (const auto& [first, second, third] : geometry::triangulate(region)) {
        triangles.push_back(
            Json::array({corner_json(corners[first]), corner_json(corners[second]), corner_json(corners[third])}));
    }
}

} // namespace

Json level_json(const std::string& id, const Level& level) {
    std::map<std::string, const Record*> by_id;
    for (const auto& [key, object] : level.objects) {
        by_id[object.text(key::id)] = &object;
    }
    Json json = record_json(level.settings);
    json.emplace("id", id);
    Json& objects = json["objects"] = Json::array();
    for (const auto& [object_id, object] : by_id) {
        objects.push_back(record_json(*object));
        objects.back()["type"] = object->table().key;
        if (object->has(Trait::Filled) || area_kind_of(*object) != AreaKind::Circle) {
            add_area_json(*object, level.settings.pair(key::size), objects.back());
        }
    }
    return json;
}

} // namespace orrery
