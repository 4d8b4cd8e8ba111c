#include "pipeline/assets/drawing/ldtk.h"

#include "pipeline/assets/drawing/cells.h"
#include "pipeline/assets/drawing/documents.h"

#include <ranges>

namespace orrery::drawing {
namespace {

constexpr std::size_t most_levels = 4'096;

/// The names of IntGrid values, by the layer's `uid` and the value.
using ValueNames = std::map<std::pair<int, int>, std::string>;

struct LdtkGrid {
    glm::dvec2 offset{};
    double cell_px = 0;
};

glm::dvec2 ldtk_pair(const Json& object, std::string_view key) {
    const Json::array_t& halves = list_in(object, key);
    return halves.size() == 2 ? glm::dvec2(as_number(halves[0], key), as_number(halves[1], key)) : glm::dvec2(0);
}

/// A point becomes the middle of its cell, and a reference the key of its entity.
Json ldtk_value(const Json& value, const LdtkGrid& grid) {
    if (value.is_array()) {
        Json items = Json::array();
        for (const Json& item : value) {
            if (!item.is_null()) {
                items.push_back(ldtk_value(item, grid));
            }
        }
        return items;
    }
    if (value.contains("cx")) {
        const glm::dvec2 place = grid.offset + (pair_in(value, "cx", "cy") + 0.5) * grid.cell_px;
        return {place.x, place.y};
    }
    return value.contains("entityIid") ? member(value, "entityIid") : value;
}

std::vector<Property> ldtk_fields(const Json& owner, const LdtkGrid& grid) {
    std::vector<Property> properties;
    for (const Json& field : list_in(owner, "fieldInstances")) {
        properties.push_back({text_in(field, "__identifier"), ldtk_value(member(field, "__value"), grid),
                              text_in(field, "__type").find("EntityRef") != std::string::npos});
    }
    return properties;
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const ValueNames& value_names, Reading& reading)
        : value_names_(value_names), reading_(reading) {}

    Sheet read(const Json& level) && {
        sheet_ = {text_in(level, "identifier"), pair_in(level, "pxWid", "pxHei"), ldtk_fields(level, {})};
        const Json::array_t& layers = list_in(level, "layerInstances");
        for (const Json& layer : layers) {
            const bool is_int_grid = text_in(layer, "__type") == "IntGrid";
            has_int_grid_ |= is_int_grid;
            has_collisions_ |= is_int_grid && names_collisions(text_in(layer, "__identifier"));
        }
        // The file lists the topmost layer first.
        for (const Json& layer : layers | std::views::reverse) {
            read_layer(layer);
        }
        if (const std::string picture = text_in(level, "bgRelPath"); !picture.empty()) {
            sheet_.left_out.push_back({named("image", picture), "only a picture"});
        }
        return std::move(sheet_);
    }

private:
    void read_layer(const Json& layer) {
        const std::string name = text_in(layer, "__identifier");
        const std::string kind = text_in(layer, "__type");
        const LdtkGrid grid{pair_in(layer, "__pxTotalOffsetX", "__pxTotalOffsetY"), number_in(layer, "__gridSize")};
        if (!as_flag(member(layer, "visible"), true) && !names_collisions(name)) {
            sheet_.left_out.push_back({named("layer", name), std::string(hidden_reason)});
        } else if (kind == "Entities") {
            for (const Json& entity : list_in(layer, "entityInstances")) {
                read_entity(entity, name, grid);
            }
        } else if (kind == "IntGrid" || (kind == "Tiles" && !has_int_grid_)) {
            read_cells(layer, name, grid);
        } else {
            sheet_.left_out.push_back({named("layer", name), "only a picture"});
        }
    }

    void read_entity(const Json& entity, const std::string& layer, const LdtkGrid& grid) {
        const glm::dvec2 size = pair_in(entity, "width", "height", glm::dvec2(grid.cell_px));
        const glm::dvec2 corner = grid.offset + ldtk_pair(entity, "px") - ldtk_pair(entity, "__pivot") * size;
        Shape shape = rectangle_shape({corner, corner + size}, unmoved);
        std::vector<std::string> names{text_in(entity, "__identifier")};
        for (const Json& tag : list_in(entity, "__tags")) {
            names.push_back(tag.is_string() ? tag.get<std::string>() : "");
        }
        shape.is_picture = true;
        shape.name = names.front();
        shape.label = named("entity", shape.name);
        shape.key = text_in(entity, "iid");
        shape.layer = layer;
        shape.type = reading_.type_among(names);
        shape.properties = ldtk_fields(entity, grid);
        shape.why_left_out = shape.type.empty() ? "no type has that name" : "";
        reading_.add(std::move(shape), sheet_);
    }

    /// The cell that an IntGrid value stands for, at the origin.
    Shape cell_for(int value, const Json& layer, const std::string& layer_name, const LdtkGrid& grid) {
        const auto found = value_names_.find({integer_in(layer, "layerDefUid"), value});
        const std::string name = found != value_names_.end() ? found->second : "";
        Shape cell = rectangle_shape({{}, glm::dvec2(grid.cell_px)}, unmoved);
        cell.type = reading_.type_among({name, layer_name});
        const bool is_collisions = names_collisions(layer_name);
        const bool is_on_scenery_layer =
            names_scenery(layer_name) && !is_collisions && reading_.meaning_of(cell.type) != Meaning::Item;
        if (is_on_scenery_layer || (cell.type.empty() && names_scenery(name))) {
            cell.why_left_out = scenery_reason;
        } else if (cell.type.empty() && has_collisions_ && !is_collisions) {
            cell.why_left_out = other_layer_reason;
        }
        if (!cell.why_left_out.empty()) {
            const std::string cells = name.empty() ? fmt::format("value {}", value) : named("value", name);
            sheet_.left_out.push_back({cells + " of " + named("layer", layer_name), cell.why_left_out});
        }
        return cell;
    }

    void read_cells(const Json& layer, const std::string& name, const LdtkGrid& grid) {
        CellLayer cells(name, sheet_, reading_);
        std::map<int, Shape> by_value;
        const auto add = [&](int value, glm::dvec2 corner) {
            if (!by_value.contains(value)) {
                reading_.shapes.spend(1);
                by_value[value] = cell_for(value, layer, name, grid);
            }
            if (const Shape& cell = by_value[value]; cell.why_left_out.empty()) {
                cells.add(cell, moved(translation(grid.offset), corner));
            }
        };
        const int columns = std::max(1, integer_in(layer, "__cWid"));
        const auto corner_of = [&](int index) {
            return glm::dvec2(index % columns, index / columns) * grid.cell_px;
        };

        const Json::array_t& values = list_in(layer, "intGridCsv");
        reading_.cells.spend(values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (const double value = as_number(values[index], "intGridCsv"); value >= 1) {
                add(static_cast<int>(std::min<double>(value, INT32_MAX)), corner_of(static_cast<int>(index)));
            }
        }
        // Before LDtk 0.8, only the cells that are set were listed, and values began at 0.
        for (const Json& cell : values.empty() ? list_in(layer, "intGrid") : Json::array_t()) {
            add(integer_in(cell, "v") + 1, corner_of(integer_in(cell, "coordId")));
        }
        for (const Json& tile : list_in(layer, "gridTiles")) {
            add(1, ldtk_pair(tile, "px"));
        }
        cells.finish();
    }

    const ValueNames& value_names_;
    Reading& reading_;
    Sheet sheet_;
    bool has_int_grid_ = false;
    bool has_collisions_ = false;
};

ValueNames value_names_in(const Json& project) {
    ValueNames names;
    for (const Json& layer : list_in(member(project, "defs"), "layers")) {
        int place = 0;
        for (const Json& value : list_in(layer, "intGridValues")) {
            ++place;
            names[{integer_in(layer, "uid"), value.contains("value") ? integer_in(value, "value") : place}] =
                text_in(value, "identifier");
        }
    }
    return names;
}

} // namespace

std::vector<Sheet> read_ldtk(const Json& root, const fs::path& path, Reading& reading) {
    const ValueNames value_names = value_names_in(root);
    if (root.contains("layerInstances")) {
        return {LdtkLevelReader(value_names, reading).read(root)};
    }
    std::vector<Sheet> sheets;
    const auto read_world = [&](const Json& world) {
        for (const Json& level : list_in(world, "levels")) {
            if (sheets.size() == most_levels) {
                refuse("the project is past the limit of {} levels; split it", most_levels);
            }
            LdtkLevelReader reader(value_names, reading);
            const std::string file = text_in(level, "externalRelPath");
            if (file.empty() || member(level, "layerInstances").is_array()) {
                sheets.push_back(std::move(reader).read(level));
            } else {
                sheets.push_back(
                    std::move(reader).read(parse_json(reading.read(path_beside(path, file), "level"))));
            }
        }
    };
    read_world(root);
    std::ranges::for_each(list_in(root, "worlds"), read_world);
    if (sheets.empty()) {
        refuse("the project has no levels");
    }
    return sheets;
}

} // namespace orrery::drawing
