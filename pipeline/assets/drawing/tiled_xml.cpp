#include "pipeline/assets/drawing/tiled_xml.h"

#include "pipeline/assets/drawing/svg_values.h"

namespace orrery::drawing {
namespace {

Json tiled_corners(pugi::xml_node polygon) {
    Json corners = Json::array();
    for (const glm::dvec2 corner : points_in(polygon.attribute("points").value())) {
        corners.push_back({{"x", corner.x}, {"y", corner.y}});
    }
    return corners;
}

Json tiled_property(pugi::xml_node element, int depth) {
    Json property = tiled_json_of(element, depth);
    if (property.contains("properties")) {
        Json members = Json::object();
        for (const Json& inner : list_in(property, "properties")) {
            members[text_in(inner, "name")] = member(inner, "value");
        }
        property["value"] = std::move(members);
    } else if (!property.contains("value")) {
        property["value"] = element.text().get();
    }
    return property;
}

/// The cells of a layer or a chunk: text, or a list of numbers.
Json tiled_cells(pugi::xml_node holder) {
    if (holder.child("tile").empty()) {
        return holder.text().get();
    }
    Json cells = Json::array();
    for (const pugi::xml_node tile : holder.children("tile")) {
        cells.push_back(tile.attribute("gid").as_uint());
    }
    return cells;
}

void add_tiled_data(pugi::xml_node data, Json& layer) {
    layer["encoding"] = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    layer["data"] = tiled_cells(data);
    Json chunks = Json::array();
    for (const pugi::xml_node chunk : data.children("chunk")) {
        chunks.push_back({{"data", tiled_cells(chunk)}});
        for (const char* const key : {"x", "y", "width", "height"}) {
            chunks.back()[key] = chunk.attribute(key).value();
        }
    }
    layer["chunks"] = std::move(chunks);
}

void append_to(Json& list, Json item) {
    if (!list.is_array()) {
        list = Json::array();
    }
    list.push_back(std::move(item));
}

} // namespace

Json tiled_json_of(pugi::xml_node element, int depth) {
    if (depth > most_depth) {
        refuse("the XML is nested past the limit of {} levels", most_depth);
    }
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        json[attribute.name()] = attribute.value();
    }
    const std::string_view parent = element.name();
    for (const pugi::xml_node child : element.children()) {
        const std::string tag = child.name();
        if (tag == "properties") {
            for (const pugi::xml_node property : child.children("property")) {
                append_to(json[tag], tiled_property(property, depth + 1));
            }
        } else if (tag == "data") {
            add_tiled_data(child, json);
        } else if (tag == "polygon" || tag == "polyline") {
            json[tag] = tiled_corners(child);
        } else if (tag == "ellipse" || tag == "point" || tag == "capsule" || tag == "text") {
            json[tag] = true;
        } else if (tag == "image") {
            json["imagewidth"] = child.attribute("width").as_int();
            json["imageheight"] = child.attribute("height").as_int();
        } else if (parent == "template" || parent == "tile" || tag == "tileoffset" || tag == "grid") {
            json[tag] = tiled_json_of(child, depth + 1);
        } else if (tag == "tileset" || tag == "tile" || tag == "object") {
            append_to(json[tag + 's'], tiled_json_of(child, depth + 1));
        } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
            Json layer = tiled_json_of(child, depth + 1);
            layer["type"] = tag == "layer" ? "tilelayer" : tag;
            append_to(json["layers"], std::move(layer));
        }
    }
    return json;
}

Json read_tiled_file(const fs::path& path, std::string_view noun, Reading& reading) {
    const Bytes file = reading.read(path, noun);
    try {
        return is_json(file) ? parse_json(file) : tiled_json_of(parse_xml(file).document_element());
    } catch (const Refusal& refusal) {
        refuse("in the {} {}, {}", noun, to_text(path), refusal.what());
    }
}

} // namespace orrery::drawing
