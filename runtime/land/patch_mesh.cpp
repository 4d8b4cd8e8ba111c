#include "runtime/land/patch_mesh.h"

namespace orrery::land {
namespace {

class PatchMesher {
public:
    PatchMesher(const Relief& relief, glm::dvec3 eye_m, float wall_foot_m)
        : relief_(relief),
          last_sample_(relief.cells()),
          first_m_(relief.place_of(0, 0) - glm::dvec2(eye_m)),
          column_m_(relief.footprint.turned({relief.cell_m().x, 0})),
          row_m_(relief.footprint.turned({0, relief.cell_m().y})),
          eye_altitude_m_(static_cast<float>(eye_m.z)),
          wall_foot_m_(wall_foot_m - eye_altitude_m_) {}

    void add(const Patch& patch) {
        patch_ = patch;
        cells_ = glm::min((last_sample_ - patch.first_sample + patch.stride - 1) / patch.stride, patch_cells);
        first_vertex_ = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (int y = 0; y <= cells_.y; ++y) {
            for (int x = 0; x <= cells_.x; ++x) {
                add_vertex(sample_at({x, y}));
            }
        }
        for (int y = 0; y < cells_.y; ++y) {
            for (int x = 0; x < cells_.x; ++x) {
                add_quad(
                    {vertex_at({x, y}), vertex_at({x, y + 1}), vertex_at({x + 1, y + 1}), vertex_at({x + 1, y})});
            }
        }
        add_walls();
    }

    GroundMesh finish() && { return std::move(mesh_); }

private:
    glm::ivec2 sample_at(glm::ivec2 node) const {
        return glm::min(patch_.first_sample + node * patch_.stride, last_sample_);
    }

    void add_vertex(glm::ivec2 sample) {
        const glm::dvec2 at(sample);
        mesh_.vertices.push_back({{first_m_ + column_m_ * at.x + row_m_ * at.y,
                                   relief_.altitudes_m.at(sample.x, sample.y) - eye_altitude_m_},
                                  at / glm::dvec2(last_sample_),
                                  0});
    }

    /// On an edge that meets a coarser patch, a vertex that the other lacks gives way to the one before it.
    std::uint32_t vertex_at(glm::ivec2 node) const {
        const auto [west, east, north, south] = patch_.meets_coarser;
        if (((node.x == 0 && west) || (node.x == cells_.x && east)) && node.y < cells_.y) {
            node.y -= node.y % 2;
        } else if (((node.y == 0 && north) || (node.y == cells_.y && south)) && node.x < cells_.x) {
            node.x -= node.x % 2;
        }
        return first_vertex_ + static_cast<std::uint32_t>(node.y * (cells_.x + 1) + node.x);
    }

    void add_quad(const std::array<std::uint32_t, 4>& corners) {
        for (const std::size_t second : {1U, 2U}) {
            const std::array triangle{corners[0], corners[second], corners[second + 1]};
            if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
                mesh_.indices.insert(mesh_.indices.end(), triangle.begin(), triangle.end());
            }
        }
    }

    void add_walls() {
        const glm::ivec2 last = sample_at(cells_);
        for (int x = 0; x < cells_.x; ++x) {
            add_wall_if(patch_.first_sample.y == 0, {x + 1, 0}, {x, 0});
            add_wall_if(last.y == last_sample_.y, {x, cells_.y}, {x + 1, cells_.y});
        }
        for (int y = 0; y < cells_.y; ++y) {
            add_wall_if(patch_.first_sample.x == 0, {0, y}, {0, y + 1});
            add_wall_if(last.x == last_sample_.x, {cells_.x, y + 1}, {cells_.x, y});
        }
    }

    /// `left` and `right` are as seen from outside.
    void add_wall_if(bool is_on_border, glm::ivec2 left, glm::ivec2 right) {
        if (!is_on_border) {
            return;
        }
        const GroundVertex top_left = mesh_.vertices[vertex_at(left)];
        const GroundVertex top_right = mesh_.vertices[vertex_at(right)];
        if (std::max(top_left.offset_m.z, top_right.offset_m.z) <= wall_foot_m_) {
            return;
        }
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        const auto add_corner = [this](const GroundVertex& top, float most_z_m) {
            mesh_.vertices.push_back({{glm::vec2(top.offset_m), std::min(top.offset_m.z, most_z_m)}, top.share, 1});
        };
        add_corner(top_left, top_left.offset_m.z);
        add_corner(top_left, wall_foot_m_);
        add_corner(top_right, wall_foot_m_);
        add_corner(top_right, top_right.offset_m.z);
        add_quad({first, first + 1, first + 2, first + 3});
    }

    const Relief& relief_;
    glm::ivec2 last_sample_;
    glm::dvec2 first_m_;
    glm::dvec2 column_m_;
    glm::dvec2 row_m_;
    float eye_altitude_m_;
    float wall_foot_m_; ///< From the eye.
    GroundMesh mesh_;

    Patch patch_;
    glm::ivec2 cells_{};
    std::uint32_t first_vertex_ = 0;
};

} // namespace

GroundMesh mesh_of(const Relief& relief, std::span<const Patch> patches, glm::dvec3 eye_m, float wall_foot_m) {
    PatchMesher mesher(relief, eye_m, wall_foot_m);
    for (const Patch& patch : patches) {
        mesher.add(patch);
    }
    return std::move(mesher).finish();
}

} // namespace orrery::land
