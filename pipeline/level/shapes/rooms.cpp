#include "pipeline/level/shapes/rooms.h"

#include "pipeline/level/shapes/clearance.h"
#include "pipeline/level/shapes/plane.h"
#include "runtime/things/chase_map.h"

#include <deque>
#include <set>

namespace orrery {
namespace {

namespace chase_map = things::chase_map;

constexpr double finest_cell_px = 16;
constexpr double most_cells_a_side = 384;
constexpr std::size_t most_rooms = 8'192;

/// A door that rules open counts as open, so chasers wait at it.
std::optional<Point> lasting_stand(const pack::LevelView& level, std::size_t index) {
    const pack::Body& body = level.bodies[index];
    const bool lasts = !body.has(pack::Body::inactive_flag | pack::Body::ruled_flag) && body.motion == pack::none;
    return lasts ? std::optional(body.at) : std::nullopt;
}

class RoomPlanner {
public:
    RoomPlanner(const pack::LevelView& level, double chaser_radius_px)
        : cell_px_(std::max(finest_cell_px, std::ceil(to_double(std::max(level.rules->width, level.rules->height)) /
                                                      most_cells_a_side))),
          radius_px_(chaser_radius_px),
          clearance_(level, cell_px_, std::bind_front(lasting_stand, std::cref(level))),
          rooms_(clearance_.cells().size(), chase_map::no_room) {
        choose_middles();
        flood(/*needs_room=*/true);
        link_rooms();
        flood(/*needs_room=*/false);
        reach_into_walls();
    }

    void write(pack::Writer& writer) const {
        if (middles_.empty()) {
            return;
        }
        std::vector<chase_map::Room> rooms;
        std::vector<std::uint16_t> links;
        for (std::size_t room = 0; room < middles_.size(); ++room) {
            rooms.push_back({to_flat_point(clearance_.middle_of(middles_[room])), next_index(links),
                             static_cast<std::uint32_t>(links_[room].size())});
            links.insert(links.end(), links_[room].begin(), links_[room].end());
        }
        writer.add_single(chase_map::grid, {static_cast<std::int32_t>(cell_px_), rooms_.width, rooms_.height});
        writer.add(chase_map::room_of_cell, rooms_.cells);
        writer.add(chase_map::rooms, rooms);
        writer.add(chase_map::links, links);
    }

private:
    std::uint16_t& room_of(glm::ivec2 cell) { return rooms_.at(cell.x, cell.y); }

    /// A cell's middle may be half a cell from the middle of the passage that it lies in.
    bool has_room(glm::ivec2 cell) const { return clearance_[cell] > std::max(radius_px_ - cell_px_ / 4, 1.0); }

    template <typename Predicate>
    std::deque<glm::ivec2> cells_where(Predicate is_wanted) {
        std::deque<glm::ivec2> cells;
        for_each_around({}, rooms_.size(), std::max(rooms_.width, rooms_.height), [&](glm::ivec2 cell) {
            if (is_wanted(cell)) {
                cells.push_back(cell);
            }
        });
        return cells;
    }

    /// The most open cell that no room's circle covers is the next room's middle.
    void choose_middles() {
        std::deque<glm::ivec2> cells = cells_where([this](glm::ivec2 cell) { return has_room(cell); });
        std::ranges::stable_sort(cells, std::greater(), [this](glm::ivec2 cell) { return clearance_[cell]; });
        Grid<std::uint8_t> is_covered(rooms_.size());
        for (const glm::ivec2 middle : cells) {
            if (is_covered.at(middle.x, middle.y) != 0 || middles_.size() == most_rooms) {
                continue;
            }
            room_of(middle) = static_cast<std::uint16_t>(middles_.size());
            middles_.push_back(middle);
            const double reach_cells = (clearance_[middle] + radius_px_ / 2) / cell_px_;
            for_each_around(middle, rooms_.size(), static_cast<int>(reach_cells), [&](glm::ivec2 cell) {
                if (glm::length(glm::dvec2(cell - middle)) <= reach_cells) {
                    is_covered.at(cell.x, cell.y) = 1;
                }
            });
        }
        links_.resize(middles_.size());
    }

    /// Gives each cell to the room that is the fewest steps away.
    void flood(bool needs_room) {
        std::deque<glm::ivec2> open =
            cells_where([this](glm::ivec2 cell) { return room_of(cell) != chase_map::no_room; });
        for (; !open.empty(); open.pop_front()) {
            const glm::ivec2 from = open.front();
            for_each_around(from, rooms_.size(), 1, [&](glm::ivec2 cell) {
                if (room_of(cell) == chase_map::no_room && clearance_.is_open_between(from, cell) &&
                    (!needs_room || has_room(cell))) {
                    room_of(cell) = room_of(from);
                    open.push_back(cell);
                }
            });
        }
    }

    /// Rooms that touch are linked. Where their middles do not see each other, the place where they touch becomes a
    /// doorway: a room with no cells, which is linked to both.
    void link_rooms() {
        std::map<std::pair<std::uint16_t, std::uint16_t>, glm::ivec2> widest;
        for (const glm::ivec2 from :
             cells_where([this](glm::ivec2 cell) { return room_of(cell) != chase_map::no_room; })) {
            for_each_around(from, rooms_.size(), 1, [&](glm::ivec2 cell) {
                if (room_of(cell) < room_of(from) && clearance_.is_open_between(from, cell)) {
                    glm::ivec2& doorway = widest.try_emplace({room_of(cell), room_of(from)}, from).first->second;
                    doorway = clearance_[from] > clearance_[doorway] ? from : doorway;
                }
            });
        }
        for (const auto& [pair, doorway] : widest) {
            const glm::dvec2 from = clearance_.middle_of(middles_[pair.first]);
            const glm::dvec2 way = clearance_.middle_of(middles_[pair.second]) - from;
            if (clearance_.free_way(from, glm::normalize(way), radius_px_ * 0.75, glm::length(way)) ==
                glm::length(way)) {
                link(pair.first, pair.second);
            } else if (middles_.size() < 2 * most_rooms) {
                const auto room = static_cast<std::uint16_t>(middles_.size());
                middles_.push_back(doorway);
                links_.emplace_back();
                link(pair.first, room);
                link(pair.second, room);
            }
        }
    }

    void link(std::uint16_t one, std::uint16_t other) {
        links_[one].insert(other);
        links_[other].insert(one);
    }

    /// A ship that rests on a wall may be in a cell whose middle is inside the wall.
    void reach_into_walls() {
        for (const glm::ivec2 from :
             cells_where([this](glm::ivec2 cell) { return room_of(cell) != chase_map::no_room; })) {
            for_each_around(from, rooms_.size(), 1, [&](glm::ivec2 cell) {
                room_of(cell) = room_of(cell) == chase_map::no_room ? room_of(from) : room_of(cell);
            });
        }
    }

    double cell_px_;
    double radius_px_;
    ClearanceMap clearance_;
    Grid<std::uint16_t> rooms_;
    std::vector<glm::ivec2> middles_;
    std::vector<std::set<std::uint16_t>> links_;
};

} // namespace

void add_chase_map(const pack::LevelView& level, pack::Writer& writer) {
    std::optional<Length> radius; // The map is made for the largest chaser.
    for (const pack::Enemy& enemy : level.enemies) {
        if (enemy.motion == pack::Motion::Chase) {
            radius = std::max(radius.value_or(Length{}), level.enemy_kinds[enemy.kind].radius);
        }
    }
    if (radius && level.has_walls()) {
        RoomPlanner(level, to_double(*radius)).write(writer);
    }
}

} // namespace orrery
