#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

struct Box {
    Point low{0};
    Point high{0};

    Point middle() const { return (low + high) * 0.5F; }

    float squared_distance_to(Point point) const {
        return squared_distance(point, glm::min(glm::max(point, low), high));
    }

    /// Whether every point of the box is nearer to `winner` than to `loser`.
    bool prefers(Point winner, Point loser) const {
        const Point towards_loser = loser - winner;
        const Point halfway = (winner + loser) * 0.5F;
        const Point reach = glm::max((low - halfway) * towards_loser, (high - halfway) * towards_loser);
        return (reach.r + reach.b) + (reach.g + reach.w) < 0;
    }
};

/// A sum of bins.
struct Mass {
    glm::dvec4 sum{0};
    double weight = 0;
    double squares = 0; ///< The weighted sum of the squares of red, green and blue.

    static Mass of(const Bin& bin) {
        const glm::dvec3 colour(bin.mean);
        const double weight = bin.weight;
        return {glm::dvec4(bin.mean) * weight, weight, glm::dot(colour, colour) * weight};
    }

    void add(const Mass& other) {
        sum += other.sum;
        weight += other.weight;
        squares += other.squares;
    }

    Point mean() const { return sum / weight; }

    /// The squared error of showing all these bins as `centre`.
    double error_about(Point centre) const {
        const glm::dvec3 colour(centre);
        return squares - 2 * glm::dot(colour, glm::dvec3(sum)) + weight * glm::dot(colour, colour);
    }
};

/// A k-d tree, which lets a search pass over the bins that a palette entry cannot affect.
struct BinTree {
    /// A branch's first child is the node after it.
    struct Node {
        Box box;
        std::uint32_t first_bin = 0;
        std::uint32_t end_bin = 0;
        std::uint32_t second_child = 0;

        bool is_leaf() const { return second_child == 0; }
    };

    /// There must be at least one bin.
    BinTree(std::vector<Bin> unordered, std::size_t bins_per_leaf);

    std::vector<Bin> bins;
    std::vector<Node> nodes;
};

} // namespace orrery::quantise
