#include "tests/support/random_caves.h"

#include <fmt/format.h>

#include <map>
#include <numbers>
#include <random>

namespace orrery::test {
namespace {

using geometry::Outline;
using geometry::Region;

constexpr double narrowest_px = 5 * 24;
constexpr double chamber_spacing_px = 420;

/// A lumpy disc that holds a circle of that radius.
Outline lump(glm::dvec2 centre, double radius, std::mt19937& random) {
    constexpr int corners = 9;
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline.push_back(centre + glm::dvec2(std::cos(angle), std::sin(angle)) *
                                       (1.07 * radius + static_cast<double>(random() % 14)));
    }
    return outline;
}

Region tunnels_of(const Maze& maze, std::mt19937& random) {
    constexpr int lumps = 16;
    Region open;
    for (const auto& [from, to] : maze.passages) {
        const glm::dvec2 aside =
            glm::dvec2(to.y - from.y, from.x - to.x) * (static_cast<double>(random() % 160) - 80);
        for (int step = 0; step <= lumps; ++step) {
            const double share = static_cast<double>(step) / lumps;
            const glm::dvec2 centre =
                glm::mix(chamber_at(from), chamber_at(to), share) + aside * std::sin(2 * std::numbers::pi * share);
            open.push_back(lump(centre, step % lumps == 0 ? 90 : narrowest_px / 2 + 2, random));
        }
    }
    return geometry::united(open);
}

Region corridors_of(const Maze& maze) {
    Region open;
    for (const auto& [from, to] : maze.passages) {
        const geometry::Box line{glm::min(chamber_at(from), chamber_at(to)),
                                 glm::max(chamber_at(from), chamber_at(to))};
        open.push_back(geometry::rectangle(line.grown(glm::dvec2(narrowest_px / 2))));
    }
    return geometry::united(open);
}

/// Fills all but the corridors with blocks.
std::string blocks_around(const Region& open, glm::dvec2 size) {
    const auto cuts = [](double extent) {
        std::vector<double> places{0};
        for (int chamber = 0; chamber < extent / chamber_spacing_px; ++chamber) {
            places.insert(places.end(), {chamber_at({chamber, 0}).x - narrowest_px / 2,
                                         chamber_at({chamber, 0}).x + narrowest_px / 2});
        }
        places.push_back(extent);
        return places;
    };
    const std::vector<double> xs = cuts(size.x);
    const std::vector<double> ys = cuts(size.y);
    std::string text;
    for (std::size_t row = 1; row < ys.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            if (const geometry::Box block{{xs[column - 1], ys[row - 1]}, {xs[column], ys[row]}};
                !is_inside(open, block.middle())) {
                text += fmt::format("  - {{id: b{}-{}, type: wall, at: [{}, {}], size: [{}, {}]}}\n", column, row,
                                    block.middle().x, block.middle().y, block.size().x, block.size().y);
            }
        }
    }
    return text;
}

} // namespace

Maze random_maze(std::mt19937& random) {
    const glm::ivec2 size{4 + random() % 3, 3 + random() % 3};
    Maze maze{.chambers = size};
    std::map<std::pair<int, int>, int> depths{{{0, 0}, 0}};
    while (std::ssize(depths) < size.x * size.y) {
        const auto [place, depth] = *std::next(depths.begin(), static_cast<int>(random() % depths.size()));
        const glm::ivec2 from(place.first, place.second);
        const glm::ivec2 to = from + std::array{glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1),
                                                glm::ivec2(0, -1)}[random() % 4];
        if (glm::clamp(to, glm::ivec2(0), size - 1) == to && depths.try_emplace({to.x, to.y}, depth + 1).second) {
            maze.passages.emplace_back(from, to);
            maze.furthest = depth + 1 > depths[{maze.furthest.x, maze.furthest.y}] ? to : maze.furthest;
        }
    }
    return maze;
}

glm::dvec2 chamber_at(glm::ivec2 place) {
    return (glm::dvec2(place) + 0.5) * chamber_spacing_px;
}

RandomCave random_cave(unsigned seed, std::string_view more) {
    std::mt19937 random(seed);
    const Maze maze = random_maze(random);
    const glm::dvec2 size = glm::dvec2(maze.chambers) * chamber_spacing_px;
    const bool is_round = seed % 2 == 0;
    RandomCave cave{.open_space = is_round ? tunnels_of(maze, random) : corridors_of(maze)};
    const glm::dvec2 start = chamber_at({0, 0});
    const glm::dvec2 goal = chamber_at(maze.furthest) + glm::dvec2(0, 56);
    cave.text = fmt::format("format: 1\nkind: orbit\nsize: [{}, {}]\npull: [0, {}]\nobjects:\n"
                            "  - {{id: start, type: start, at: [{}, {}]}}\n"
                            "  - {{id: home, type: pad, at: [{}, {}], size: [70, 8], goal: true}}\n{}",
                            size.x, size.y, 15 + random() % 31, start.x, start.y, goal.x, goal.y, more);
    cave.text += is_round ? fmt::format("  - {{id: cave, type: wall, at: [0, 0], hollow: true, points: {}}}\n",
                                        points_text(geometry::as_one_outline(cave.open_space)))
                          : blocks_around(cave.open_space, size);
    return cave;
}

Outline ring_cave_outline(int points) {
    std::mt19937 random(1);
    Outline outline;
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        const double radius = 3'400 + 300 * std::sin(5 * angle) + 20 * std::sin(160 * angle) +
                              static_cast<double>(random() % 100) / 100;
        outline.push_back(glm::round((4'096.0 + radius * glm::dvec2(std::cos(angle), std::sin(angle))) * 100.0) /
                          100.0);
    }
    return outline;
}

std::string ring_cave(int points) {
    return fmt::format("format: 1\nkind: orbit\nsize: [8192, 8192]\npull: [0, 30]\nobjects:\n"
                       "  - {{id: start, type: start, at: [4096, 7300]}}\n"
                       "  - {{id: home, type: pad, at: [4096, 2000], goal: true}}\n"
                       "  - {{id: cave, type: wall, at: [0, 0], hollow: true, damage: 0, points: {}}}\n",
                       points_text(ring_cave_outline(points)));
}

std::string points_text(const Outline& outline) {
    std::string text = "[";
    for (const glm::dvec2 corner : outline) {
        text += fmt::format("{}[{}, {}]", text.size() > 1 ? ", " : "", corner.x, corner.y);
    }
    return text + "]";
}

bool is_inside(const Region& outlines, glm::dvec2 place) {
    bool inside = false;
    for (const Outline& outline : outlines) {
        glm::dvec2 from = outline.back();
        for (const glm::dvec2 to : outline) {
            if ((from.y > place.y) != (to.y > place.y) &&
                place.x < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y)) {
                inside = !inside;
            }
            from = to;
        }
    }
    return inside;
}

double distance_to_edge(const Region& outlines, glm::dvec2 place) {
    double least = 1e18;
    for (const Outline& outline : outlines) {
        glm::dvec2 from = outline.back();
        for (const glm::dvec2 to : outline) {
            least = std::min(least, glm::distance(place, geometry::nearest_on_line(from, to, place)));
            from = to;
        }
    }
    return least;
}

} // namespace orrery::test
