#pragma once

#include "formats/geometry/region.h"

#include <random>
#include <string>

namespace orrery::test {

/// A random tree over a grid of chambers. A passage comes after the one that leads to its first chamber.
struct Maze {
    glm::ivec2 chambers{};
    std::vector<std::pair<glm::ivec2, glm::ivec2>> passages;
    glm::ivec2 furthest{};
};

/// The cave of a seed has the maze that a generator with that seed gives first.
Maze random_maze(std::mt19937& random);
glm::dvec2 chamber_at(glm::ivec2 place);

/// An orbit level with a `pull`, whose start and goal pad lie at the two far ends of a branching cave.
struct RandomCave {
    std::string text;
    geometry::Region open_space;
};

/// An even seed gives round tunnels that wind, as one hollow wall. An odd one gives square corridors between many
/// walls that touch. The narrowest passage is five ships wide. `more` is added to the objects.
RandomCave random_cave(unsigned seed, std::string_view more = "");

/// A level of 8,192 px a side. Its one hollow wall is a wavy ring, which is the same shape for any number of
/// points, but for the fine detail. The ship starts near its floor.
std::string ring_cave(int points);
geometry::Outline ring_cave_outline(int points);

std::string points_text(const geometry::Outline& outline);

/// By the even-odd rule, with no use of the product's code.
bool is_inside(const geometry::Region& outlines, glm::dvec2 place);

double distance_to_edge(const geometry::Region& outlines, glm::dvec2 place);

} // namespace orrery::test
