#include "tests/support/key_mazes.h"

#include "tests/support/random_caves.h"

#include <fmt/format.h>

#include <set>

namespace orrery::test {
namespace {

struct Lock {
    std::size_t passage = 0;
    glm::ivec2 key_chamber{};
};

/// The passages from the start to the goal.
std::vector<std::size_t> way_to_goal(const Maze& maze) {
    std::vector<std::size_t> way;
    glm::ivec2 chamber = maze.furthest;
    for (std::size_t passage = maze.passages.size(); passage-- > 0;) {
        if (maze.passages[passage].second == chamber) {
            way.push_back(passage);
            chamber = maze.passages[passage].first;
        }
    }
    return way;
}

/// Opens the doors one by one, and hides each one's key in what is open before it.
std::vector<Lock> locks_for(const Maze& maze, std::set<std::size_t> shut, std::mt19937& random) {
    std::vector<Lock> locks;
    while (!shut.empty()) {
        std::vector<glm::ivec2> open{{0, 0}};
        std::vector<std::size_t> frontier;
        for (std::size_t passage = 0; passage < maze.passages.size(); ++passage) {
            if (std::ranges::count(open, maze.passages[passage].first) > 0 && shut.contains(passage)) {
                frontier.push_back(passage);
            } else if (std::ranges::count(open, maze.passages[passage].first) > 0) {
                open.push_back(maze.passages[passage].second);
            }
        }
        locks.push_back({frontier[random() % frontier.size()], open[random() % open.size()]});
        shut.erase(locks.back().passage);
    }
    return locks;
}

std::string lock_text(const Maze& maze, const Lock& lock, std::size_t number, unsigned style, bool has_opener) {
    const auto [from, to] = maze.passages[lock.passage];
    const glm::dvec2 door = (chamber_at(from) + chamber_at(to)) / 2.0;
    const glm::dvec2 key = chamber_at(lock.key_chamber) + glm::dvec2(12.0 * static_cast<double>(number) - 36, -30);
    std::string text = fmt::format("  - {{id: door-{0}, type: wall, at: [{1}, {2}], size: [{3}]}}\n"
                                   "  - {{id: key-{0}, type: {6}, at: [{4}, {5}], tags: [keys]}}\n",
                                   number, door.x, door.y, from.x != to.x ? "24, 300" : "300, 24", key.x, key.y,
                                   style == 2 ? "switch" : "pickup");
    if (style == 0) {
        text += fmt::format("  - {{id: took-{0}, type: trigger, at: [0, 0], when: collect, target: key-{0}, "
                            "do: [{{set: has_{0}, to: 1}}]}}\n",
                            number);
    }
    const std::array<std::string, 3> causes{fmt::format("radius: 90, if: has_{}", number),
                                            fmt::format("radius: 90, if: keys >= {}", number),
                                            fmt::format("when: switch, target: key-{}", number)};
    if (has_opener) {
        text += fmt::format(
            "  - {{id: open-{0}, type: trigger, at: [{1}, {2}], {3}, do: [{{deactivate: door-{0}}}]}}\n", number,
            door.x, door.y, causes[style]);
    }
    return text;
}

} // namespace

KeyMaze key_maze(unsigned seed, bool is_impossible) {
    std::mt19937 random(seed);
    const Maze maze = random_maze(random);
    const std::vector<std::size_t> way = way_to_goal(maze);
    const std::size_t on_the_way = way[random() % way.size()];
    std::set<std::size_t> doors{on_the_way};
    while (doors.size() < 1 + seed % 6) {
        doors.insert(random() % 2 == 0 ? way[random() % way.size()] : random() % maze.passages.size());
    }
    const unsigned style = seed / 6 % 3;
    const bool hides_key = seed / 18 % 2 == 0;
    std::vector<Lock> locks = locks_for(maze, doors, random);
    const auto spoilt = std::ranges::find(locks, on_the_way, &Lock::passage);
    for (auto lock = spoilt; is_impossible && hides_key && lock != (style == 1 ? locks.end() : spoilt + 1);
         ++lock) {
        lock->key_chamber = maze.furthest;
    }
    std::string objects = style == 1
                              ? "  - {id: took, type: trigger, at: [0, 0], when: collect, target: keys, repeat: "
                                "true, do: [{add: keys}]}\n"
                              : "";
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const bool has_opener = !is_impossible || hides_key || &locks[index] != &*spoilt;
        objects += lock_text(maze, locks[index], index + 1, style, has_opener);
    }
    return {random_cave(seed, objects).text + "loadout: {tank: 3}\n" +
                "variables: {keys: 0, has_1: 0, has_2: 0, has_3: 0, has_4: 0, has_5: 0, has_6: 0}\n",
            is_impossible ? fmt::format("door-{}", spoilt - locks.begin() + 1) : ""};
}

} // namespace orrery::test
