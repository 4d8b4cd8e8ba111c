#include "pipeline/assets/terrain/terrain_mesh.h"

namespace orrery {
namespace {

/// Sums over the ground around a vertex. One sample would be a matter of chance on a coarse mesh.
struct Surroundings {
    glm::vec3 normal{};
    glm::vec3 colour{};
    glm::vec3 light{};
    glm::vec4 cover{};
    float samples = 0;
};

class SurroundingsSampler {
public:
    SurroundingsSampler(const land::Relief& relief, const Shading& shading)
        : relief_(relief), shading_(shading), map_(relief, shading.climate, shading.light) {}

    void add(glm::vec2 share, Surroundings& sums) const {
        const Rgba texel = nearest(map_.texels(), share);
        const float altitude_m = nearest(relief_.altitudes_m, share);
        glm::vec3 colour = shading_.unlit_colour(texel, altitude_m);
        glm::vec4 cover = land::GroundMap::cover_of(texel);
        if (relief_.photo && altitude_m > shading_.climate.sea_level_m + land::shore_margin_m) {
            const glm::vec4 over = photo_around(share);
            colour = colour * (1 - over.a) + glm::vec3(over);
            cover = glm::mix(cover, surface_like(colour), over.a);
        }
        sums.colour += colour;
        sums.light += shading_.light_on(texel, altitude_m);
        sums.cover += cover;
        ++sums.samples;
    }

private:
    /// The mean over about the area of a face of the console's mesh.
    glm::vec4 photo_around(glm::vec2 share) const {
        constexpr int side = 5;
        constexpr float step = 0.002F;
        glm::vec4 sum(0);
        for (int index = 0; index < side * side; ++index) {
            sum += land::to_shares(nearest(
                *relief_.photo, share + step * glm::vec2(glm::ivec2(index % side, index / side) - side / 2)));
        }
        return sum / float{side * side};
    }

    /// The console tints a surface's texture, and can only reach colours that are near that surface's own.
    glm::vec4 surface_like(glm::vec3 colour) const {
        const auto distance_to = [&](int surface) {
            return glm::distance(glm::vec3(shading_.surface_colours[surface]), colour);
        };
        return glm::mat4(1)[std::ranges::min({0, 1, 2, 3}, {}, distance_to)];
    }

    template <typename T>
    static T nearest(const Grid<T>& grid, glm::vec2 share) {
        const glm::ivec2 at(share * glm::vec2(grid.width - 1, grid.height - 1) + 0.5F);
        return grid.clamped_at(at.x, at.y);
    }

    const land::Relief& relief_;
    const Shading& shading_;
    land::GroundMap map_;
};

} // namespace

Tin triangulate(const Grid<float>& altitudes_m, int most_triangles) {
    if (2 * Size{altitudes_m.width - 1, altitudes_m.height - 1}.area() > static_cast<std::size_t>(most_triangles)) {
        return fit_tin(altitudes_m, most_triangles);
    }
    const auto width = static_cast<std::uint32_t>(altitudes_m.width);
    Tin tin;
    for (int row = 0; row < altitudes_m.height; ++row) {
        for (int column = 0; column < altitudes_m.width; ++column) {
            const auto here = static_cast<std::uint32_t>(tin.vertices.size());
            tin.vertices.push_back({column, row, altitudes_m.at(column, row)});
            if (column + 1 < altitudes_m.width && row + 1 < altitudes_m.height) {
                tin.triangles.push_back({here, here + width, here + width + 1});
                tin.triangles.push_back({here, here + width + 1, here + 1});
            }
        }
    }
    return tin;
}

TerrainMesh terrain_mesh(const Tin& tin, Size samples, const land::Relief& relief, const Shading& shading) {
    TerrainMesh result{.mesh = {.triangles = tin.triangles}};
    Mesh& mesh = result.mesh;
    std::vector<glm::vec2> shares;
    for (const TinVertex& vertex : tin.vertices) {
        const glm::dvec2 share =
            glm::dvec2(vertex.column, vertex.row) / glm::dvec2(samples.width - 1, samples.height - 1);
        const glm::dvec2 place_m = share * relief.footprint.size_m;
        shares.emplace_back(share);
        mesh.positions_m.emplace_back(place_m.x, vertex.height, place_m.y);
    }

    const SurroundingsSampler sampler(relief, shading);
    std::vector<Surroundings> around(tin.vertices.size());
    for (const auto& [a, b, c] : tin.triangles) {
        const glm::vec3 twice_area =
            glm::cross(mesh.positions_m[b] - mesh.positions_m[a], mesh.positions_m[c] - mesh.positions_m[a]);
        const glm::vec2 middle = (shares[a] + shares[b] + shares[c]) / 3.0F;
        for (const std::uint32_t corner : {a, b, c}) {
            around[corner].normal += twice_area;
            for (const float inwards : {0.2F, 0.55F}) {
                sampler.add(glm::mix(shares[corner], middle, inwards), around[corner]);
            }
        }
    }
    for (const Surroundings& sums : around) {
        mesh.normals.emplace_back(glm::normalize(glm::dvec3(sums.normal)));
        mesh.colours.push_back(land::from_shares({sums.colour / sums.samples, 1}));
        result.light.push_back(sums.light / sums.samples);
        result.cover.push_back(sums.cover / sums.samples);
    }
    return result;
}

} // namespace orrery
