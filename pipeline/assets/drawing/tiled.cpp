#include "pipeline/assets/drawing/tiled.h"

#include "formats/io/text.h"
#include "pipeline/assets/drawing/cells.h"
#include "pipeline/assets/drawing/tiled_objects.h"
#include "pipeline/assets/drawing/tiled_tilesets.h"
#include "pipeline/assets/drawing/tiled_xml.h"

namespace orrery::drawing {
namespace {

constexpr std::string_view unmarked_reason = "not among the tiles that its tileset marks as solid";
constexpr std::string_view not_solid_reason = "marked as not solid";

/// A layer, with what it takes from the groups round it.
struct TiledLayer {
    const Json* json = nullptr;
    std::string name;
    std::string type; ///< For the cells and objects that name none.
    glm::dvec2 offset{};
    std::vector<Property> properties;
    bool is_hidden = false;
    bool is_scenery = false;
    bool is_collisions = false;

    bool has_tiles() const { return text_in(*json, "type") == "tilelayer"; }
};

struct TiledTemplate {
    Json object;
    TilesetList tilesets;
    std::size_t bytes = 0;
};

class TiledReader {
public:
    TiledReader(const Json& map, const fs::path& path, Reading& reading)
        : map_(map), path_(path), reading_(reading), grid_(map), store_(reading) {}

    Sheet read() && {
        if (!as_flag(member(map_, "infinite"))) {
            sheet_.size = grid_.map_size();
        }
        add_properties(map_, sheet_.properties);
        for (const Json& tileset : list_in(map_, "tilesets")) {
            store_.add(tileset, path_, tilesets_);
        }
        list_layers(map_, {});
        for (const TiledLayer& layer : layers_) {
            tile_layer_count_ += layer.has_tiles() && !layer.is_hidden ? 1 : 0;
            has_collisions_ |= layer.has_tiles() && layer.is_collisions;
        }
        for (const TiledLayer& layer : layers_) {
            if (layer.has_tiles()) {
                read_tile_layer(layer);
            } else if (text_in(*layer.json, "type") == "imagelayer") {
                sheet_.left_out.push_back({named("layer", layer.name), "only a picture"});
            }
            for (const Json& object : list_in(*layer.json, "objects")) {
                read_object(object, layer);
            }
        }
        return std::move(sheet_);
    }

private:
    void list_layers(const Json& group, const TiledLayer& outer) {
        for (const Json& json : list_in(group, "layers")) {
            reading_.shapes.spend(1 + outer.properties.size());
            TiledLayer layer = outer;
            layer.json = &json;
            layer.name = text_in(json, "name");
            const std::string class_name = text_in(json, "class");
            layer.type = reading_.type_among({class_name, layer.name, outer.type});
            layer.offset += pair_in(json, "offsetx", "offsety");
            add_properties(json, layer.properties);
            layer.is_hidden |= !as_flag(member(json, "visible"), true);
            layer.is_scenery |= names_scenery(layer.name + ' ' + class_name) ||
                                pair_in(json, "parallaxx", "parallaxy", {1, 1}) != glm::dvec2(1);
            layer.is_collisions =
                solidity_in(layer.properties)
                    .value_or(outer.is_collisions || names_collisions(layer.name + ' ' + class_name));
            list_layers(json, layer);
            layers_.push_back(std::move(layer));
        }
    }

    /// Why a tile that names no type of its own is no wall on this layer, or else nothing.
    std::string_view why_not_solid(const PlacedTile& placed, const TiledLayer& layer) const {
        if (!placed.tile.is_solid.value_or(true) || !solidity_in(layer.properties).value_or(true)) {
            return not_solid_reason;
        }
        if (layer.is_collisions) {
            return {};
        }
        if (layer.is_scenery) {
            return scenery_reason;
        }
        if (!layer.type.empty()) {
            return {};
        }
        if (has_collisions_) {
            return other_layer_reason;
        }
        return placed.is_solid() ? "" : unmarked_reason;
    }

    geometry::Region collision_of(const PlacedTile& placed, const Transform& transform) {
        geometry::Region outlines;
        for (const geometry::Outline& outline : placed.tile.collision) {
            outlines.push_back(moved(transform, outline));
        }
        return enclosed(outlines, FillRule::NonZero, reading_);
    }

    /// What a tile stands for on a layer, in a cell at the origin.
    Shape cell_for(const PlacedTile& placed, const TiledLayer& layer) {
        reading_.shapes.spend(1);
        Shape cell = area_shape(placed.tile.collision.empty() ? geometry::united({grid_.cell_outline()})
                                                              : collision_of(placed, placed.in_cell(grid_)));
        cell.type = reading_.type_among({placed.tile.class_name});
        cell.properties = layer.properties;
        if (cell.type.empty()) {
            cell.why_left_out = why_not_solid(placed, layer);
            cell.type = layer.type;
        }
        cell.properties.insert(cell.properties.end(), placed.tile.properties.begin(), placed.tile.properties.end());
        std::erase_if(cell.properties, is_solidity);
        return cell;
    }

    /// Whether a layer has a whole solid tile in every cell, with other layers to stand on it.
    bool is_floor(const TiledLayer& layer) {
        if (!sheet_.size || tile_layer_count_ < 2 || layer.is_collisions || !layer.type.empty()) {
            return false;
        }
        double count = 0;
        for_each_tile(*layer.json, reading_, [&](glm::ivec2 /*cell*/, std::uint32_t gid) {
            const PlacedTile placed = find_tile(tilesets_, gid);
            count += placed.is_solid() && placed.tile.collision.empty() ? 1 : 0;
        });
        return count == number_in(map_, "width") * number_in(map_, "height");
    }

    void read_tile_layer(const TiledLayer& layer) {
        if (layer.is_hidden && !layer.is_collisions) {
            sheet_.left_out.push_back({named("layer", layer.name), std::string(hidden_reason)});
            return;
        }
        if (is_floor(layer)) {
            sheet_.left_out.push_back({named("layer", layer.name), "a background that fills the whole map"});
            return;
        }
        CellLayer cells(layer.name, sheet_, reading_);
        std::map<std::uint32_t, Shape> by_gid;
        std::map<std::string_view, std::size_t> left_out;
        const Transform shift = translation(layer.offset);
        for_each_tile(*layer.json, reading_, [&](glm::ivec2 place, std::uint32_t gid) {
            const auto [cell, is_new] = by_gid.try_emplace(gid);
            if (is_new) {
                cell->second = cell_for(find_tile(tilesets_, gid), layer);
            }
            if (cell->second.why_left_out.empty()) {
                cells.add(cell->second, moved(shift, grid_.corner_of(place)));
            } else {
                ++left_out[cell->second.why_left_out];
            }
        });
        cells.finish();
        for (const auto& [why, count] : left_out) {
            sheet_.left_out.push_back(
                {counted(count, "tile") + " of " + named("layer", layer.name), std::string(why)});
        }
    }

    const TiledTemplate& template_of(const Json& object) {
        const std::string source = text_in(object, "template");
        const auto [entry, is_new] = templates_.try_emplace(source);
        if (is_new && !source.empty()) {
            const fs::path path = path_beside(path_, source);
            const Json file = read_tiled_file(path, "template", reading_);
            entry->second = {.object = member(file, "object"), .bytes = json_text(file).size()};
            if (file.contains("tileset")) {
                store_.add(member(file, "tileset"), path, entry->second.tilesets);
            }
        }
        reading_.bytes.spend(entry->second.bytes);
        return entry->second;
    }

    Shape tile_object_shape(const Json& object, const PlacedTile& placed, const Transform& projection) {
        const glm::dvec2 size = pair_in(object, "width", "height");
        const geometry::Box box = placed.object_box(size.x > 0 && size.y > 0 ? size : placed.tile.size, grid_);
        const Transform frame = object_frame(object, projection);
        Shape shape = rectangle_shape(box, frame);
        if (!placed.tile.collision.empty()) {
            shape.form = Form::Area;
            shape.region = collision_of(placed, frame * placed.in_box(box));
        }
        shape.is_picture = true;
        return shape;
    }

    void read_object(const Json& instance, const TiledLayer& layer) {
        const TiledTemplate& pattern = template_of(instance);
        Json object = pattern.object.is_object() ? pattern.object : Json::object();
        if (instance.is_object()) {
            object.update(instance);
        }
        const std::uint32_t gid = as_gid(number_in(object, "gid"));
        const PlacedTile placed = find_tile(instance.contains("gid") ? tilesets_ : pattern.tilesets, gid);
        const Transform projection = translation(layer.offset) * grid_.projection();
        Shape shape =
            gid != 0 ? tile_object_shape(object, placed, projection) : object_shape(object, projection, reading_);

        const std::string class_name = class_of(object).empty() ? placed.tile.class_name : class_of(object);
        shape.name = text_in(object, "name");
        shape.key = text_in(instance, "id");
        shape.label = shape.name.empty() ? "object " + shape.key : named("object", shape.name);
        shape.layer = layer.name;
        shape.type = reading_.type_among({class_name, shape.name, layer.type});
        shape.unknown_class = shape.type.empty() ? class_name : "";
        std::ranges::remove_copy_if(layer.properties, std::back_inserter(shape.properties), is_solidity);
        std::ranges::copy(placed.tile.properties, std::back_inserter(shape.properties));
        add_properties(pattern.object, shape.properties);
        add_properties(instance, shape.properties);

        const std::optional<bool> is_solid = solidity_in(shape.properties);
        if ((layer.is_hidden && !layer.is_collisions) || !as_flag(member(object, "visible"), true)) {
            shape.why_left_out = hidden_reason;
        } else if (shape.type.empty() && object.contains("text")) {
            shape.why_left_out = "only text";
        } else if (shape.type.empty() && !is_solid.value_or(solidity_in(layer.properties).value_or(true))) {
            shape.why_left_out = not_solid_reason;
        } else if (shape.type.empty() && gid != 0 && !is_solid) {
            const bool is_thing = !class_name.empty() && placed.tile.collision.empty() && !layer.is_collisions;
            shape.why_left_out = is_thing ? "no type has that name" : why_not_solid(placed, layer);
        }
        if (shape.type.empty()) {
            std::erase_if(shape.properties, is_solidity);
        }
        reading_.add(std::move(shape), sheet_);
    }

    const Json& map_;
    const fs::path& path_;
    Reading& reading_;
    TiledGrid grid_;
    TilesetStore store_;
    TilesetList tilesets_;
    std::map<std::string, TiledTemplate> templates_;
    std::vector<TiledLayer> layers_;
    int tile_layer_count_ = 0;
    bool has_collisions_ = false;
    Sheet sheet_;
};

} // namespace

Sheet read_tiled(const Json& map, const fs::path& path, Reading& reading) {
    return TiledReader(map, path, reading).read();
}

} // namespace orrery::drawing
