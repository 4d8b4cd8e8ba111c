#include "runtime/gl/terrain_renderer.h"

#include "formats/io/real.h"

#include <bit>

namespace orrery::gl {
namespace {

constexpr int patch_cells = 16;

/// A patch is split while the eye is within this many times its own size.
constexpr float split_distance = 3.5F;

constexpr std::string_view terrain_vertex_shader = R"(
layout(location = 0) in vec3 node; // A place in the patch, and 1 on its skirt.
uniform isampler2D heights;
uniform mat4 to_clip;
uniform vec3 corner;
uniform vec3 metres_per_step;
uniform vec3 patch_place; // The first sample, and the stride.
uniform float sea_z;
out vec3 offset;
out vec2 uv;
void main() {
    vec2 samples = vec2(textureSize(heights, 0));
    vec2 place = min(patch_place.xy + node.xy * patch_place.z, samples - 1.0);
    offset = corner + vec3(place, texelFetch(heights, ivec2(place), 0).r) * metres_per_step;
    // Skirts hide the cracks between patches, and at the terrain's edge they are its cliffs.
    offset.z = node.z > 0.0 ? min(offset.z, sea_z) : offset.z;
    uv = (place + 0.5) / samples;
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view terrain_fragment_shader = R"(
uniform sampler2D colours;
uniform float sea_z;
in vec3 offset;
in vec2 uv;
out vec4 pixel;
void main() {
    vec3 land = texture(colours, uv).rgb * (1.0 + 0.2 * grain(offset, 900.0).g);
    float depth = sea_z - offset.z;
    vec3 to_sea = offset * min(1.0, sea_z / min(offset.z, -0.01));
    vec3 water = mix(vec3(0.25, 0.56, 0.60), sea_colour(to_sea), smoothstep(0.0, 24.0, depth));
    pixel = vec4(depth >= -0.05 ? hazed(water, to_sea) : hazed(land, offset), 1);
})";

glm::vec2 cell_size_m(const pack::Terrain& terrain) {
    return glm::vec2(to_float(terrain.width), to_float(terrain.height)) /
           glm::vec2(terrain.columns - 1, terrain.rows - 1);
}

} // namespace

TerrainRenderer::TerrainRenderer()
    : program_(terrain_vertex_shader, std::string(Atmosphere::shader_functions()).append(terrain_fragment_shader)) {
    // The grid has one more ring of nodes than the patch, which fold down to make the skirt.
    constexpr int side = patch_cells + 3;
    std::vector<glm::vec3> nodes;
    std::vector<std::uint16_t> indices;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::ivec2 place(column - 1, row - 1);
            const glm::ivec2 inside = glm::clamp(place, 0, patch_cells);
            nodes.emplace_back(inside, place == inside ? 0 : 1);
            if (row + 1 < side && column + 1 < side) {
                for (const int step : {0, side + 1, 1, 0, side, side + 1}) {
                    indices.push_back(static_cast<std::uint16_t>(row * side + column + step));
                }
            }
        }
    }
    patch_.set_vertices(bytes_of<glm::vec3>(nodes));
    patch_.set_indices(indices);
    patch_indices_ = indices.size();
}

void TerrainRenderer::load(const pack::LevelView& level, std::span<const Pixels> colour_maps) {
    lands_.clear();
    sea_level_ = level.rules->sea_level;
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const pack::Terrain& terrain = level.terrains[index];
        lands_.push_back({terrain, Texture({terrain.columns, terrain.rows}, level.ground(terrain).samples),
                          Texture(colour_maps[index], Texture::Edge::Clamp, 1)});
    }
}

void TerrainRenderer::draw(const View& view, const Atmosphere& atmosphere, float time_s) const {
    atmosphere.prepare(program_, view, time_s);
    program_.set("heights", 1);
    program_.set("colours", 2);
    program_.set("to_clip", view.to_clip);
    program_.set("sea_z", to_float(sea_level_ - view.eye.z));
    for (const Land& land : lands_) {
        const pack::Terrain& terrain = land.terrain;
        land.heights.bind(1);
        land.colours.bind(2);
        program_.set("corner", view.relative({terrain.west, terrain.north, terrain.middle}));
        program_.set("metres_per_step", glm::vec3(cell_size_m(terrain), to_float(terrain.metres_per_step)));
        const auto cells = static_cast<unsigned>(std::max({terrain.columns - 1, terrain.rows - 1, patch_cells}));
        draw_patch(view, terrain, {0, 0}, static_cast<int>(std::bit_ceil(cells)) / patch_cells);
    }
}

void TerrainRenderer::draw_patch(const View& view, const pack::Terrain& terrain, glm::ivec2 first_sample,
                                 int stride) const {
    if (first_sample.x >= terrain.columns - 1 || first_sample.y >= terrain.rows - 1) {
        return;
    }
    const int half_cells = stride * patch_cells / 2;
    const glm::vec3 half(cell_size_m(terrain) * static_cast<float>(half_cells),
                         to_float(terrain.metres_per_step) * INT16_MAX);
    const glm::vec3 centre = view.relative({terrain.west, terrain.north, terrain.middle}) +
                             glm::vec3(cell_size_m(terrain) * glm::vec2(first_sample + half_cells), 0);
    if (!view.sees(centre, glm::length(half))) {
        return;
    }
    const float distance = glm::length(glm::max(glm::abs(centre) - half, 0.0F));
    if (stride == 1 || distance > split_distance * 2 * std::max(half.x, half.y)) {
        program_.set("patch_place", glm::vec3(first_sample, stride));
        patch_.draw_indexed(0, patch_indices_);
        return;
    }
    // Nearest first, so that the depth test saves shading what is hidden.
    const glm::ivec2 nearest(centre.x < 0 ? 1 : 0, centre.y < 0 ? 1 : 0);
    for (const glm::ivec2 away : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        draw_patch(view, terrain, first_sample + (nearest ^ away) * half_cells, stride / 2);
    }
}

} // namespace orrery::gl
