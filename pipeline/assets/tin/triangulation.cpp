#include "pipeline/assets/tin/triangulation.h"

namespace orrery::tin {

Triangulation::Triangulation(const Grid<float>& heights) {
    const auto add_corner = [&](int column, int row) { return add_vertex({column, row, heights.at(column, row)}); };
    const std::uint32_t top_left = add_corner(0, 0);
    const std::uint32_t bottom_left = add_corner(0, heights.height - 1);
    const std::uint32_t bottom_right = add_corner(heights.width - 1, heights.height - 1);
    const std::uint32_t top_right = add_corner(heights.width - 1, 0);
    set_face(add_face(), {{{bottom_right, no_edge}, {top_left, no_edge}, {bottom_left, no_edge}}});
    set_face(add_face(), {{{top_left, 0}, {bottom_right, no_edge}, {top_right, no_edge}}});
}

void Triangulation::find_spokes(std::uint32_t index, std::vector<HalfEdge>& spokes) const {
    HalfEdge first = leaving_[index];
    while (twin(first) != no_edge) {
        first = next_of(twin(first));
        if (first == leaving_[index]) {
            break;
        }
    }
    spokes.clear();
    HalfEdge spoke = first;
    do {
        spokes.push_back(spoke);
        spoke = twin(previous_of(spoke));
    } while (spoke != first && spoke != no_edge);
}

std::uint32_t Triangulation::split_face(std::uint32_t face, const TinVertex& inside) {
    const std::uint32_t middle = add_vertex(inside);
    const Side ab = side(3 * face);
    const Side bc = side(3 * face + 1);
    const Side ca = side(3 * face + 2);
    const std::uint32_t second = add_face();
    const std::uint32_t third = add_face();
    set_face(face, {{{middle, no_edge}, ab, {bc.origin, no_edge}}});
    set_face(second, {{{middle, 3 * face + 2}, bc, {ca.origin, no_edge}}});
    set_face(third, {{{middle, 3 * second + 2}, ca, {ab.origin, 3 * face}}});
    return middle;
}

std::uint32_t Triangulation::split_edge(HalfEdge edge, const TinVertex& between) {
    const std::uint32_t middle = add_vertex(between);
    const HalfEdge other = twin(edge);
    const auto halves = split_half_edge(edge, middle);
    if (other != no_edge) {
        const auto other_halves = split_half_edge(other, middle);
        join(halves[0], other_halves[1]);
        join(halves[1], other_halves[0]);
    }
    return middle;
}

void Triangulation::flip(HalfEdge edge) {
    const HalfEdge other = twin(edge);
    const Side bc = side(next_of(edge));
    const Side ca = side(previous_of(edge));
    const Side ad = side(next_of(other));
    const Side db = side(previous_of(other));
    set_face(face_of(edge), {{ca, ad, {db.origin, no_edge}}});
    set_face(face_of(other), {{{ca.origin, 3 * face_of(edge) + 2}, db, bc}});
}

Tin Triangulation::to_tin() const {
    Tin tin{vertices_, {}};
    tin.triangles.reserve(face_count());
    for (HalfEdge edge = 0; edge < origins_.size(); edge += 3) {
        tin.triangles.push_back({origin(edge), origin(edge + 1), origin(edge + 2)});
    }
    return tin;
}

std::uint32_t Triangulation::add_vertex(const TinVertex& vertex) {
    vertices_.push_back(vertex);
    leaving_.push_back(no_edge);
    return vertex_count() - 1;
}

std::uint32_t Triangulation::add_face() {
    origins_.resize(origins_.size() + 3);
    twins_.resize(twins_.size() + 3);
    return face_count() - 1;
}

void Triangulation::set_face(std::uint32_t face, const std::array<Side, 3>& sides) {
    for (std::uint32_t corner = 0; corner < 3; ++corner) {
        const HalfEdge edge = 3 * face + corner;
        origins_[edge] = sides[corner].origin;
        leaving_[sides[corner].origin] = edge;
        join(edge, sides[corner].twin);
    }
}

/// Returns the edge's two halves in order, which have no twins yet.
std::array<HalfEdge, 2> Triangulation::split_half_edge(HalfEdge edge, std::uint32_t middle) {
    const std::uint32_t start = origin(edge);
    const Side bc = side(next_of(edge));
    const Side ca = side(previous_of(edge));
    const std::uint32_t first = face_of(edge);
    const std::uint32_t second = add_face();
    set_face(first, {{{start, no_edge}, {middle, no_edge}, ca}});
    set_face(second, {{{middle, no_edge}, bc, {ca.origin, 3 * first + 1}}});
    return {3 * first, 3 * second};
}

void Triangulation::join(HalfEdge edge, HalfEdge other) {
    twins_[edge] = other;
    if (other != no_edge) {
        twins_[other] = edge;
    }
}

} // namespace orrery::tin
