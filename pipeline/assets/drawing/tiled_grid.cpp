#include "pipeline/assets/drawing/tiled_grid.h"

#include "formats/io/text.h"
#include "pipeline/assets/drawing/documents.h"
#include "pipeline/assets/drawing/svg_values.h"

#include <cstring>

namespace orrery::drawing {
namespace {

/// Stops soon after `count`, which is how many there should be.
std::vector<std::uint32_t> gids_in(const Json& data, const Json& layer, std::size_t count) {
    std::vector<std::uint32_t> gids;
    if (!data.is_string()) {
        std::ranges::transform(data, std::back_inserter(gids),
                               [](const Json& gid) { return as_gid(as_number(gid, "data")); });
    } else if (text_in(layer, "encoding") == "base64") {
        Bytes bytes = from_base64(data.get_ref<const std::string&>());
        if (const std::string method = text_in(layer, "compression"); !method.empty()) {
            bytes = unpacked(bytes, method, 4 * count);
        }
        for (std::size_t first = 0; first + 4 <= bytes.size(); first += 4) {
            std::memcpy(&gids.emplace_back(), &bytes[first], 4);
        }
    } else {
        NumberScanner scanner(data.get_ref<const std::string&>());
        for (std::optional<double> gid; gids.size() <= count && (gid = scanner.number());) {
            gids.push_back(as_gid(*gid));
        }
    }
    return gids;
}

} // namespace

TiledGrid::TiledGrid(const Json& map)
    : count_(pair_in(map, "width", "height")), cell_(pair_in(map, "tilewidth", "tileheight")) {
    const std::string orientation = text_in(map, "orientation");
    is_isometric_ = orientation == "isometric";
    is_hexagonal_ = orientation == "hexagonal";
    if (cell_.x < 1 || cell_.y < 1) {
        refuse("the map has no 'tilewidth' and 'tileheight'");
    }
    if (is_isometric_) {
        slant_ = cell_ / 2.0;
    } else if (is_hexagonal_ || orientation == "staggered") {
        stagger_axis_ = text_in(map, "staggeraxis") == "x" ? 0 : 1;
        shifts_even_ = text_in(map, "staggerindex") == "even";
        cell_ = 2.0 * glm::floor(cell_ / 2.0);
        slant_ = cell_ / 2.0;
        slant_[*stagger_axis_] -= is_hexagonal_ ? std::ceil(number_in(map, "hexsidelength") / 2) : 0;
    } else if (orientation != "orthogonal" && !orientation.empty()) {
        refuse("the orientation '{}' is unknown; use orthogonal, isometric, staggered or hexagonal", orientation);
    }
}

glm::dvec2 TiledGrid::map_size() const {
    if (is_isometric_) {
        return (count_.x + count_.y) * cell_ / 2.0;
    }
    glm::dvec2 size = count_ * cell_;
    if (stagger_axis_) {
        const int axis = *stagger_axis_;
        size[axis] -= (count_[axis] - 1) * slant_[axis];
        size[1 - axis] += count_[axis] > 1 ? slant_[1 - axis] : 0;
    }
    return size;
}

glm::dvec2 TiledGrid::corner_of(glm::ivec2 cell) const {
    const glm::dvec2 place(cell);
    if (is_isometric_) {
        return glm::dvec2(place.x - place.y + count_.y - 1, place.x + place.y) * cell_ / 2.0;
    }
    glm::dvec2 corner = place * cell_;
    if (stagger_axis_) {
        const int axis = *stagger_axis_;
        corner[axis] -= place[axis] * slant_[axis];
        corner[1 - axis] += (cell[axis] % 2 == 0) == shifts_even_ ? slant_[1 - axis] : 0;
    }
    return corner;
}

geometry::Outline TiledGrid::cell_outline() const {
    const glm::dvec2 low = slant_;
    const glm::dvec2 high = cell_ - slant_;
    return moved(unmoved, geometry::Outline{{0, low.y},
                                            {low.x, 0},
                                            {high.x, 0},
                                            {cell_.x, low.y},
                                            {cell_.x, high.y},
                                            {high.x, cell_.y},
                                            {low.x, cell_.y},
                                            {0, high.y}});
}

Transform TiledGrid::projection() const {
    // On an isometric map, both of an object's axes are measured in tile heights.
    const double across = cell_.x / cell_.y / 2;
    return is_isometric_ ? Transform(across, 0.5, 0, -across, 0.5, 0, count_.y * cell_.x / 2, 0, 1) : unmoved;
}

void for_each_tile(const Json& layer, Reading& reading,
                   const std::function<void(glm::ivec2, std::uint32_t)>& visit) {
    const auto read_block = [&](const Json& block) {
        const glm::ivec2 first(integer_in(block, "x"), integer_in(block, "y"));
        const auto width = static_cast<std::size_t>(std::max(0, integer_in(block, "width")));
        const std::size_t count = width * static_cast<std::size_t>(std::max(0, integer_in(block, "height")));
        reading.cells.spend(count);
        const std::vector<std::uint32_t> gids = gids_in(member(block, "data"), layer, count);
        if (gids.size() != count) {
            refuse("{} does not have the {} cells that its size calls for; save it again",
                   named("layer", text_in(layer, "name")), count);
        }
        for (std::size_t index = 0; index < count; ++index) {
            if (gids[index] != 0) {
                visit(first + glm::ivec2(index % width, index / width), gids[index]);
            }
        }
    };
    std::ranges::for_each(list_in(layer, "chunks"), read_block);
    const Json& data = member(layer, "data");
    if (data.is_string() ? !trimmed(data.get_ref<const std::string&>()).empty() : !data.empty()) {
        read_block(layer);
    }
}

std::uint32_t as_gid(double number) {
    if (number < 0 || number > UINT32_MAX) {
        refuse("{} is not the number of a tile", number);
    }
    return static_cast<std::uint32_t>(number);
}

} // namespace orrery::drawing
