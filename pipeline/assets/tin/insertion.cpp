#include "pipeline/assets/tin/insertion.h"

#include "pipeline/assets/tin/fit_error.h"

#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

namespace orrery::tin {
namespace {

struct Candidate {
    WorstSample worst;
    std::uint32_t face = 0;
    std::uint32_t scanned_at = 0; ///< The mesh's vertex count, which tells whether the face has changed since.

    /// When errors differ only by rounding, the first sample in the grid wins, so a crease is met at its end. The
    /// order is total, so that the result does not depend on how the heap is written.
    auto rank() const {
        return std::tuple(static_cast<float>(worst.error), -worst.sample.row, -worst.sample.column, face,
                          scanned_at);
    }

    bool operator<(const Candidate& other) const { return rank() < other.rank(); }
};

/// The most that rounding to floats can put between a plane's samples and a triangle through three of them.
double rounding_error_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const float furthest = std::max({std::abs(a.height), std::abs(b.height), std::abs(c.height)});
    return 2.0 * furthest * std::numeric_limits<float>::epsilon();
}

bool is_in_circumcircle(const Triangle& triangle, const TinVertex& point) {
    __extension__ using Wide = __int128;
    const auto& [a, b, c] = triangle;
    return Wide{squared_distance(a, point)} * doubled_area(point, b, c) +
               Wide{squared_distance(b, point)} * doubled_area(point, c, a) +
               Wide{squared_distance(c, point)} * doubled_area(point, a, b) >
           0;
}

/// A vertex just inside the border leaves a sliver that no flip can remove. So the border's sample beside it stands
/// in for it, if that is nearly as far from the mesh.
TinVertex sample_to_insert(const Triangulation& mesh, const Candidate& candidate, const Grid<float>& heights) {
    constexpr double sliver_aspect = 12;
    constexpr double least_error_share = 0.25;
    const TinVertex& sample = candidate.worst.sample;
    for (HalfEdge edge = 3 * candidate.face; face_of(edge) == candidate.face; ++edge) {
        const auto [a, b, c] = mesh.triangle_from(edge);
        if (mesh.twin(edge) != no_edge || doubled_area(a, b, sample) == 0) {
            continue;
        }
        TinVertex beside = a.row == b.row ? TinVertex{sample.column, a.row} : TinVertex{a.column, sample.row};
        const bool is_between = doubled_area(a, beside, c) > 0 && doubled_area(beside, b, c) > 0;
        if (!is_between || aspect_of({a, b, sample}) < sliver_aspect) {
            continue;
        }
        beside.height = heights.at(beside.column, beside.row);
        if (std::abs(beside.height - height_over({a, b, c}, beside)) > least_error_share * candidate.worst.error) {
            return beside;
        }
    }
    return sample;
}

/// The side of the face that the sample lies on, or `no_edge`.
HalfEdge edge_under(const Triangulation& mesh, std::uint32_t face, const TinVertex& sample) {
    for (HalfEdge edge = 3 * face; face_of(edge) == face; ++edge) {
        const Triangle triangle = mesh.triangle_from(edge);
        if (doubled_area(triangle[0], triangle[1], sample) == 0) {
            return edge;
        }
    }
    return no_edge;
}

/// Uses up `spokes`, which are those of a new vertex.
void restore_delaunay(Triangulation& mesh, std::vector<HalfEdge>& spokes) {
    while (!spokes.empty()) {
        const HalfEdge rim = next_of(spokes.back());
        const HalfEdge beyond = mesh.twin(rim);
        spokes.pop_back();
        if (beyond != no_edge && is_in_circumcircle(mesh.triangle_from(rim), mesh.triangle_from(beyond)[2])) {
            mesh.flip(rim);
            spokes.push_back(3 * face_of(rim));
            spokes.push_back(3 * face_of(beyond));
        }
    }
}

} // namespace

double insert_worst_samples(Triangulation& mesh, const Grid<float>& heights, std::size_t most_triangles) {
    std::priority_queue<Candidate> queue;
    std::vector<std::uint32_t> scanned_at;
    const auto scan = [&](std::uint32_t face) {
        scanned_at.resize(mesh.face_count());
        scanned_at[face] = mesh.vertex_count();
        const Triangle triangle = mesh.triangle_from(3 * face);
        const WorstSample worst = worst_sample_of(triangle, heights);
        if (worst.error > rounding_error_of(triangle)) {
            queue.push({worst, face, mesh.vertex_count()});
        }
    };
    scan(0);
    scan(1);

    double lowest = std::numeric_limits<double>::infinity();
    std::vector<HalfEdge> spokes;
    while (!queue.empty()) {
        const Candidate candidate = queue.top();
        queue.pop();
        if (candidate.scanned_at != scanned_at[candidate.face]) {
            continue;
        }
        lowest = std::min(lowest, candidate.worst.error);
        const TinVertex sample = sample_to_insert(mesh, candidate, heights);
        const HalfEdge edge = edge_under(mesh, candidate.face, sample);
        const bool is_on_border = edge != no_edge && mesh.twin(edge) == no_edge;
        if (mesh.face_count() + (is_on_border ? 1 : 2) > most_triangles) {
            return lowest;
        }
        const std::uint32_t added =
            edge == no_edge ? mesh.split_face(candidate.face, sample) : mesh.split_edge(edge, sample);
        mesh.find_spokes(added, spokes);
        restore_delaunay(mesh, spokes);
        mesh.find_spokes(added, spokes);
        for (const HalfEdge spoke : spokes) {
            scan(face_of(spoke));
        }
    }
    return 0;
}

} // namespace orrery::tin
