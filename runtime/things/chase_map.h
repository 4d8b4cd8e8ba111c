#pragma once

#include "runtime/things/body.h"

/// How chasers find their way round walls. The bake divides the open space into rooms, and links the rooms whose
/// middles see each other. A search spreads from the ship's room, a few rooms in each tick, and starts again.
namespace orrery::things::chase_map {

inline constexpr std::uint16_t no_room = UINT16_MAX;

struct RoomGrid {
    std::int32_t cell_px = 1;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
};

struct Room {
    pack::FlatPoint middle;
    std::uint32_t first_link = 0;
    std::uint32_t link_count = 0;
};

struct RoomState {
    std::uint16_t next = 0;   ///< The linked room that is nearer to the ship.
    std::uint16_t queued = 0; ///< This room's index is a place in the search's queue, and this is the room there.
    std::uint32_t search = 0; ///< The number of the last search that reached this room.
};

struct Search {
    std::uint32_t number = 0;
    std::uint32_t head = 0; ///< The queue runs from `head` up to `tail`.
    std::uint32_t tail = 0;
};

inline constexpr pack::LevelSection<RoomGrid> grid{pack::tag("CHGR")};
inline constexpr pack::LevelSection<std::uint16_t> room_of_cell{pack::tag("CHCE")}; ///< Row by row.
inline constexpr pack::LevelSection<Room, RoomState> rooms{pack::tag("CHRO")};
inline constexpr pack::LevelSection<std::uint16_t> links{pack::tag("CHLI")};
inline constexpr pack::SharedState<Search> search{pack::tag("chas"), rooms.tag};

inline constexpr std::array sections{pack::hashed(grid), pack::hashed(room_of_cell), pack::hashed(rooms),
                                     pack::hashed(links), pack::shared(search)};

inline constexpr std::size_t rooms_searched_in_a_tick = 16;

inline bool is_valid(const LevelView& level) {
    const std::size_t count = level[rooms].size();
    const RoomGrid* const cells = level.file.single(grid);
    if (cells == nullptr || count == 0) {
        return count == 0 && level[grid].empty() && level[room_of_cell].empty() && level[links].empty();
    }
    const auto has_links = [&level](const Room& room) {
        return pack::is_run_in(room.first_link, room.link_count, level[links].size());
    };
    return count < no_room && cells->cell_px > 0 && std::min(cells->columns, cells->rows) > 0 &&
           std::int64_t{cells->columns} * cells->rows == std::ssize(level[room_of_cell]) &&
           std::ranges::all_of(level[room_of_cell],
                               [count](std::uint16_t room) { return room < count || room == no_room; }) &&
           std::ranges::all_of(level[links], [count](std::uint16_t room) { return room < count; }) &&
           std::ranges::all_of(level[rooms], has_links);
}

inline std::uint16_t room_at(const LevelView& level, Point at) {
    const RoomGrid& cells = level[grid].front();
    const std::int32_t column = std::clamp<std::int32_t>(at.x.floor() / cells.cell_px, 0, cells.columns - 1);
    const std::int32_t row = std::clamp<std::int32_t>(at.y.floor() / cells.cell_px, 0, cells.rows - 1);
    return level[room_of_cell][static_cast<std::size_t>(row * cells.columns + column)];
}

inline void move(World& world) {
    const std::span<const Room> all = world.level[rooms];
    const std::span<const std::uint16_t> linked = world.level[links];
    const std::span<RoomState> states = world.state_of(rooms);
    Search& spread = world.state_of(search);
    const auto reach = [&](std::uint16_t room, std::uint16_t from) {
        states[room].search = spread.number;
        states[room].next = from;
        states[spread.tail++].queued = room;
    };
    if (const std::uint16_t first = spread.head == spread.tail ? room_at(world.level, world.craft().at) : no_room;
        first != no_room) {
        spread = {.number = spread.number + 1};
        reach(first, first);
    }
    for (std::size_t count = 0; count < rooms_searched_in_a_tick && spread.head < spread.tail; ++count) {
        const std::uint16_t from = states[spread.head++].queued;
        for (const std::uint16_t room : linked.subspan(all[from].first_link, all[from].link_count)) {
            if (states[room].search != spread.number) {
                reach(room, from);
            }
        }
    }
}

/// The room whose middle a chaser should head for. `no_room` if it sees the ship, or knows no way there.
inline std::uint16_t room_to_head_for(const World& world, Point from, Length radius) {
    constexpr int most_rooms_ahead = 2;
    const std::span<const Room> all = world.level[rooms];
    const auto is_blocked = [&](Point to, Length width) {
        Probe probe{.sweep = {from, to - from}, .radius = width, .is_timed = true, .time_left = {}};
        sim::meet_bodies(world, world.level.wall_tree, probe);
        return probe.nearest.has_value();
    };
    if (all.empty() || !is_blocked(world.craft().at, std::min(radius, world.rules().ship.radius) / 2)) {
        return no_room;
    }
    const std::span<const RoomState> states = world.state_of(rooms);
    std::uint16_t room = room_at(world.level, from);
    if (room == no_room || states[room].search == 0) {
        return no_room;
    }
    for (int count = 0; count < most_rooms_ahead && !is_blocked(all[states[room].next].middle.point(), radius / 2);
         ++count) {
        room = states[room].next;
    }
    return room;
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t searching_cycles = 6'000;
    constexpr std::size_t planning_cycles = 4'000; // A chaser plans in one tick of eight.
    const auto chasers =
        static_cast<std::size_t>(std::ranges::count(level.enemies, pack::Motion::Chase, &pack::Enemy::motion));
    return {.cycles = {
                Cycles{.line = {"chasers' ways round walls", "use fewer chasers"},
                       .each_tick = level[rooms].empty()
                                        ? 0
                                        : searching_cycles + std::max<std::size_t>(chasers, 8) * planning_cycles}}};
}

inline constexpr Thing thing{.sections = sections, .is_valid = is_valid, .move = move, .cost = cost};

} // namespace orrery::things::chase_map
