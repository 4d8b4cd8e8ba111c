#include "pipeline/assets/terrain/sculpture.h"

#include "formats/io/limits.h"
#include "formats/media/png.h"
#include "formats/source/types/terrain.h"
#include "pipeline/engine/memo.h"

#include <QByteArray>

#include <map>

namespace orrery {
namespace {

constexpr Size tile_size{tile_samples, tile_samples};
constexpr std::int32_t no_raise = 1 << 23;

Rect samples_of_tile(Pair tile, Size grid) {
    return Rect{static_cast<int>(tile.x) * tile_samples, static_cast<int>(tile.y) * tile_samples, tile_samples,
                tile_samples}
        .within(grid);
}

Pair as_pair(Size size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

bool edits_match_grid(const Record& terrain, Size size) {
    const Record& edits = terrain.record(key::edits);
    return edits.pair(key::samples) == as_pair(size) && edits.pair(key::crop_x) == terrain.pair(key::crop_x) &&
           edits.pair(key::crop_y) == terrain.pair(key::crop_y);
}

std::optional<Image> image_in(const std::string& base64) {
    const QByteArray decoded = QByteArray::fromBase64(QByteArray::fromStdString(base64));
    const Bytes png(decoded.begin(), decoded.end());
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const std::optional<ImageHeader> header = read_image_header(png, quiet);
    return header && header->size == tile_size ? decode_image(png, quiet) : std::nullopt;
}

std::optional<Image> decode_tile(const Record& tile, Key<std::string> field, const Reporter& report, Memo* memo) {
    if (!tile.is_set(field)) {
        return std::nullopt;
    }
    std::optional<Image> image = *recall(memo, image_in, tile.text(field));
    if (!image) {
        report.at(tile.position_of(field))
            .error("this tile's '{}' is damaged; restore the line from an earlier version, or remove it",
                   field.name);
    }
    return image;
}

/// Nothing for a tile that is all `blank`.
Value encode_tile(const Image& image, Rgba blank) {
    if (image == Image(tile_size, blank)) {
        return {};
    }
    const Bytes png = encode_png(image);
    return {QByteArray(reinterpret_cast<const char*>(png.data()), std::ssize(png)).toBase64().toStdString()};
}

void read_tile(const Record& tile, Sculpture& sculpture, const Reporter& report, Memo* memo) {
    const Rect area = samples_of_tile(tile.pair(key::at), sculpture.paint.size());
    const std::optional<Image> heights = decode_tile(tile, key::tile_heights, report, memo);
    const std::optional<Image> paint = decode_tile(tile, key::tile_paint, report, memo);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (heights) {
                const Rgba digits = heights->at(x, y);
                sculpture.raised_cm.at(area.x + x, area.y + y) =
                    (digits.r << 16 | digits.g << 8 | digits.b) - no_raise;
            }
            if (paint) {
                sculpture.paint.at(area.x + x, area.y + y) = paint->at(x, y);
            }
        }
    }
}

Record write_tile(Pair at, const Sculpture& sculpture, const Table& table) {
    const Rect area = samples_of_tile(at, sculpture.paint.size());
    Image heights(tile_size, Rgba::hex(no_raise));
    Image paint(tile_size);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            heights.at(x, y) =
                Rgba::hex(static_cast<std::uint32_t>(sculpture.raised_cm.at(area.x + x, area.y + y) + no_raise));
            paint.at(x, y) = sculpture.paint.at(area.x + x, area.y + y);
        }
    }
    Record tile(table);
    tile.set(key::at, at);
    tile.set(key::tile_heights, encode_tile(heights, Rgba::hex(no_raise)));
    tile.set(key::tile_paint, encode_tile(paint, {}));
    return tile;
}

/// The corners of a crop, in percent of the file.
std::pair<glm::vec2, glm::vec2> crop_corners(const Record& record) {
    const glm::vec2 one(record.pair(key::crop_x).x, record.pair(key::crop_y).x);
    const glm::vec2 other(record.pair(key::crop_x).y, record.pair(key::crop_y).y);
    return {glm::min(one, other), glm::max(one, other)};
}

Sculpture moved_to_grid(const Sculpture& stored, const Record& terrain, Size size) {
    const auto [old_first, old_last] = crop_corners(terrain.record(key::edits));
    const auto [first, last] = crop_corners(terrain);
    const glm::vec2 old_cells(stored.paint.width - 1, stored.paint.height - 1);
    Sculpture moved(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec2 percent =
                glm::mix(first, last, glm::vec2(x, y) / glm::vec2(size.width - 1, size.height - 1));
            const glm::vec2 place = (percent - old_first) / glm::max(old_last - old_first, 1e-3F) * old_cells;
            if (place == glm::clamp(place, glm::vec2(-0.5F), old_cells + 0.5F)) {
                const auto to_float = [](std::int32_t cm) { return static_cast<float>(cm); };
                moved.raised_cm.at(x, y) =
                    static_cast<std::int32_t>(std::lround(land::bilinear(stored.raised_cm, place, to_float)));
                moved.paint.at(x, y) = land::from_shares(land::bilinear(stored.paint, place, land::to_shares));
            }
        }
    }
    return moved;
}

} // namespace

Sculpture read_sculpture(const Record& terrain, Size size, const Reporter& report, Memo* memo) {
    const Record& edits = terrain.record(key::edits);
    if (edits.list(key::tiles).empty()) {
        return Sculpture(size);
    }
    Sculpture stored({static_cast<int>(edits.pair(key::samples).x), static_cast<int>(edits.pair(key::samples).y)});
    std::map<Pair, int> lines;
    for (const Value& item : edits.list(key::tiles)) {
        const auto& tile = item.as<Record>();
        if (const auto [first, is_new] = lines.emplace(tile.pair(key::at), tile.position().line); !is_new) {
            report.at(tile.position())
                .error("this tile is also on line {}, as after a merge; keep one", first->second);
        }
        read_tile(tile, stored, report, memo);
    }
    return edits_match_grid(terrain, size) ? stored : moved_to_grid(stored, terrain, size);
}

Value write_sculpture(const Record& terrain, const Sculpture& sculpture, Rect samples) {
    const Size size = sculpture.paint.size();
    const Table& table = *terrain.table().field(key::edits).table;
    std::map<Pair, Record> tiles;
    if (edits_match_grid(terrain, size)) {
        for (const Value& tile : terrain.record(key::edits).list(key::tiles)) {
            tiles.insert_or_assign(tile.as<Record>().pair(key::at), tile.as<Record>());
        }
    } else if (terrain.is_set(key::edits)) {
        samples = sculpture.paint.bounds();
    }
    for (int row = samples.y / tile_samples; row * tile_samples < samples.bottom(); ++row) {
        for (int column = samples.x / tile_samples; column * tile_samples < samples.right(); ++column) {
            const Pair at = as_pair({column, row});
            tiles.insert_or_assign(at, write_tile(at, sculpture, *table.field(key::tiles).table));
        }
    }

    List list;
    for (auto& [at, tile] : tiles) {
        if (tile.is_set(key::tile_heights) || tile.is_set(key::tile_paint)) {
            list.push_back({std::move(tile)});
        }
    }
    if (list.empty()) {
        return {};
    }
    Record edits(table);
    edits.set(key::samples, as_pair(size));
    for (const Key<Pair> crop : {key::crop_x, key::crop_y}) {
        edits.set(crop, terrain.is_set(crop) ? terrain.value(crop) : Value{});
    }
    edits.set(key::tiles, std::move(list));
    return {std::move(edits)};
}

void apply_sculpture(const Sculpture& sculpture, const Grid<float>& unedited_m, Rect samples,
                     land::Relief& relief) {
    for (int y = samples.y; y < samples.bottom(); ++y) {
        for (int x = samples.x; x < samples.right(); ++x) {
            const float altitude_m = unedited_m.at(x, y) + static_cast<float>(sculpture.raised_cm.at(x, y)) / 100;
            relief.altitudes_m.at(x, y) = std::clamp<float>(altitude_m, limits::lowest_m, limits::highest_m);
            if (relief.paint.cells.empty() && sculpture.paint.at(x, y) != land::Paint{}) {
                relief.paint = Grid<land::Paint>(unedited_m.size());
            }
            if (!relief.paint.cells.empty()) {
                relief.paint.at(x, y) = sculpture.paint.at(x, y);
            }
        }
    }
}

land::Relief with_edits(land::Relief relief, const Record& terrain, const Reporter& report, Memo* memo) {
    if (terrain.is_set(key::edits)) {
        const Sculpture sculpture = read_sculpture(terrain, relief.altitudes_m.size(), report, memo);
        apply_sculpture(sculpture, relief.altitudes_m, relief.altitudes_m.bounds(), relief);
    }
    return relief;
}

} // namespace orrery
