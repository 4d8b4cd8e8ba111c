#pragma once

#include "pipeline/assets/tin/geometry.h"

namespace orrery::tin {

/// Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, which leave its corners in order.
using HalfEdge = std::uint32_t;
inline constexpr HalfEdge no_edge = ~HalfEdge{0};

inline std::uint32_t face_of(HalfEdge edge) {
    return edge / 3;
}
inline HalfEdge next_of(HalfEdge edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}
inline HalfEdge previous_of(HalfEdge edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/// A half-edge mesh. The caller must keep every area positive.
class Triangulation {
public:
    /// Two triangles over the grid's corners.
    explicit Triangulation(const Grid<float>& heights);

    std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(vertices_.size()); }
    std::uint32_t face_count() const { return static_cast<std::uint32_t>(origins_.size() / 3); }

    const TinVertex& vertex(std::uint32_t index) const { return vertices_[index]; }
    std::uint32_t origin(HalfEdge edge) const { return origins_[edge]; }

    /// `no_edge` on the border.
    HalfEdge twin(HalfEdge edge) const { return twins_[edge]; }

    /// The edge's start, its end, and the corner across from it.
    Triangle triangle_from(HalfEdge edge) const {
        return {vertex(origin(edge)), vertex(origin(next_of(edge))), vertex(origin(previous_of(edge)))};
    }

    /// The half-edges that leave a vertex, one for each triangle, in turn. On the border they go from side to side.
    void find_spokes(std::uint32_t index, std::vector<HalfEdge>& spokes) const;

    void move(std::uint32_t index, const TinVertex& to) { vertices_[index] = to; }

    /// These add a vertex, and return its index.
    std::uint32_t split_face(std::uint32_t face, const TinVertex& inside);
    std::uint32_t split_edge(HalfEdge edge, const TinVertex& between);

    /// Turns (a, b, c) and (b, a, d), where `edge` is from a to b, into (c, a, d) and (c, d, b).
    /// They keep their faces, in that order, and c is the first corner of each.
    void flip(HalfEdge edge);

    Tin to_tin() const;

private:
    /// A half-edge as it is carried to another face.
    struct Side {
        std::uint32_t origin;
        HalfEdge twin;
    };

    Side side(HalfEdge edge) const { return {origins_[edge], twins_[edge]}; }
    std::uint32_t add_vertex(const TinVertex& vertex);
    std::uint32_t add_face();
    void set_face(std::uint32_t face, const std::array<Side, 3>& sides);
    std::array<HalfEdge, 2> split_half_edge(HalfEdge edge, std::uint32_t middle);
    void join(HalfEdge edge, HalfEdge other);

    std::vector<TinVertex> vertices_;
    std::vector<HalfEdge> leaving_; ///< One spoke of each vertex.
    std::vector<std::uint32_t> origins_;
    std::vector<HalfEdge> twins_;
};

} // namespace orrery::tin
