#include "editor/document/terrain_edits.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "formats/source/types/terrain.h"

namespace orrery::editor {
namespace {

/// A terrain's `edits`, stored as a difference from another value so that shared tiles are not kept twice.
class EditsDifference {
public:
    EditsDifference(Value edits, const Record& other) : rest_(std::move(edits)) {
        if (rest_.is_empty()) {
            return;
        }
        const List& others = other.list(key::tiles);
        std::map<Pair, std::size_t> indexes;
        for (std::size_t index = 0; index < others.size(); ++index) {
            indexes.emplace(others[index].as<Record>().pair(key::at), index);
        }
        auto& record = std::get<Record>(rest_.data);
        for (const Value& tile : record.list(key::tiles)) {
            const auto found = indexes.find(tile.as<Record>().pair(key::at));
            const bool is_shared = found != indexes.end() && others[found->second] == tile;
            tiles_.push_back(is_shared ? Tile(found->second) : Tile(tile));
        }
        if (!tiles_.empty()) {
            record.unset(key::tiles);
        }
    }

    /// Rebuilds the value. `other` must equal the record that the constructor was given.
    Value whole(const Record& other) const {
        List tiles;
        for (const Tile& tile : tiles_) {
            const auto* const index = std::get_if<std::size_t>(&tile);
            tiles.push_back(index != nullptr ? other.list(key::tiles)[*index] : std::get<Value>(tile));
        }
        Value edits = rest_;
        if (!tiles.empty()) {
            std::get<Record>(edits.data).set(key::tiles, std::move(tiles));
        }
        return edits;
    }

private:
    using Tile = std::variant<std::size_t, Value>; ///< An index into the other value's tiles, or the tile itself.

    Value rest_;
    std::vector<Tile> tiles_;
};

class SwapSculptures final : public SwapCommand {
public:
    SwapSculptures(Document& document, const QString& label, std::map<ObjectKey, EditsDifference> differences)
        : SwapCommand(document, label, no_gesture), differences_(std::move(differences)) {}

private:
    void swap() override {
        document().modify([this](Content& content) {
            for (auto& [key, difference] : differences_) {
                Record& terrain = content.level.value().objects.at(key);
                Value previous = value_or_unset(terrain, key::edits);
                terrain.set(key::edits, difference.whole(terrain.record(key::edits)));
                difference = EditsDifference(std::move(previous), terrain.record(key::edits));
            }
        });
    }

    std::map<ObjectKey, EditsDifference> differences_;
};

void crop_in_place(Record& terrain, const Heightmap& heightmap, FieldKey field, const Value& value) {
    const land::Footprint before = terrain_footprint(terrain, heightmap);
    const Rect old_crop = terrain_crop(terrain, heightmap.samples.size());
    terrain.set(field, value);
    const Rect crop = terrain_crop(terrain, heightmap.samples.size());

    const glm::dvec2 old_cells(old_crop.width - 1, old_crop.height - 1);
    const glm::dvec2 cells(crop.width - 1, crop.height - 1);
    const glm::dvec2 first(crop.x - old_crop.x, crop.y - old_crop.y);
    const auto set_pair = [&](Key<Pair> name, glm::dvec2 metres) {
        const Range allowed = terrain.table().field(name).range;
        const glm::dvec2 tidy = glm::clamp(glm::round(metres * 100.0) / 100.0, allowed.least, allowed.most);
        terrain.set(name, {Pair{tidy.x, tidy.y}});
    };
    set_pair(key::at, before.place_of((first + cells / 2.0) / old_cells));
    set_pair(key::size, before.size_m * cells / old_cells);
}

} // namespace

void set_sculptures(Document& document, const QString& label, const std::map<ObjectKey, Value>& edits) {
    std::map<ObjectKey, EditsDifference> differences;
    for (const auto& [key, value] : edits) {
        if (const Record& terrain = document.level()->objects.at(key);
            value != value_or_unset(terrain, key::edits)) {
            differences.emplace(key, EditsDifference(value, terrain.record(key::edits)));
        }
    }
    if (!differences.empty()) {
        document.history().push(new SwapSculptures(document, label, std::move(differences)));
    }
}

void crop_selection(Document& document, Artwork& artwork, FieldKey field, const Value& value, Gesture gesture) {
    change_selection(document, "Crop", gesture, [&](ObjectKey /*key*/, Record& terrain) {
        const Value crop = with_unchanged_half(value, terrain.value(field));
        if (const std::shared_ptr<const Heightmap> heightmap = artwork.heightmap(terrain.text(key::heightmap))) {
            crop_in_place(terrain, *heightmap, field, crop);
        } else {
            terrain.set(field, crop);
        }
    });
}

} // namespace orrery::editor
