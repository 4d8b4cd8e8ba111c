#include "runtime/gl/scatter_renderer.h"

#include "formats/io/real.h"
#include "runtime/gl/api.h"

namespace orrery::gl {
namespace {

namespace scatter = things::scatter;

constexpr int block_cells = 16;

constexpr std::string_view plant_vertex_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
layout(location = 3) in vec3 other_paint;
layout(location = 4) in vec4 foot_and_size;
layout(location = 5) in vec4 ahead_shade_and_sun;
out vec3 colour;
void main() {
    vec2 ahead = ahead_shade_and_sun.xy;
    mat3 turn = mat3(-ahead.y, ahead.x, 0, ahead, 0, 0, 0, 1);
    vec3 offset = foot_and_size.xyz + turn * position * foot_and_size.w;
    vec3 light = mix(light_on(-to_light), light_on(turn * normal) * 1.15, ahead_shade_and_sun.w);
    vec4 haze = haze_at(offset);
    colour = mix(mix(paint, other_paint, ahead_shade_and_sun.z) * light, haze.rgb, haze.a);
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view plant_fragment_shader = R"(
in vec3 colour;
out vec4 pixel;
void main() {
    pixel = vec4(colour, 1);
})";

/// The distances, in a plant's sizes, at which it takes the next level of detail, and at which the last is gone.
glm::vec3 detail_distances(const scatter::Stand& stand, const Pass& pass) {
    const glm::vec3 least_px = pass.quality == Quality::High ? glm::vec3(36, 12, 2.5F) : glm::vec3(52, 19, 4);
    const glm::vec3 distances = 1.0F / (least_px * pass.view.radians_per_px());
    // However close the plants stand and however large the picture is, only so many are drawn.
    const glm::vec3 most_spacings =
        pass.quality == Quality::High ? glm::vec3(40, 120, 360) : glm::vec3(19, 52, 170);
    const float boldness = stand.kind == scatter::Kind::House ? 2 : 1;
    return glm::min(distances * boldness, most_spacings * to_float(stand.spacing) / to_float(stand.most_size));
}

std::array<glm::vec3, 4> unit_sides(const View& view) {
    std::array<glm::vec3, 4> sides = view.sides();
    std::ranges::transform(sides, sides.begin(), [](glm::vec3 side) { return glm::normalize(side); });
    return sides;
}

bool is_inside(const std::array<glm::vec3, 4>& sides, glm::vec3 offset_m, float radius_m) {
    return std::ranges::all_of(sides, [&](glm::vec3 inward) { return glm::dot(inward, offset_m) > -radius_m; });
}

} // namespace

ScatterRenderer::Shape::Shape(const land::PlantMesh& mesh) : index_count(mesh.indices.size()) {
    triangles.set_vertices(bytes_of<land::PlantVertex>(mesh.vertices));
    triangles.set_indices(mesh.indices);
}

ScatterRenderer::ScatterRenderer() : shader_(plant_vertex_shader, plant_fragment_shader) {}

void ScatterRenderer::set_planting(std::shared_ptr<const land::Planting> planting) {
    using enum land::PlantDetail;
    planting_ = std::move(planting);
    kept_.clear();
    for (std::size_t index = 0; index < planting_->stands.size(); ++index) {
        const scatter::Stand& stand = planting_->stands[index];
        const scatter::StandLook& look = planting_->looks[index];
        Kept& kept = kept_.emplace_back();
        for (const land::PlantDetail detail : {Near, Middle, Far}) {
            kept.shapes.emplace_back(look.model != 0 ? land::plant_mesh({stand.form, look.colour}, detail)
                                                     : land::plant_mesh(stand.kind, detail));
        }
    }
}

const ScatterRenderer::Block& ScatterRenderer::block_at(std::size_t stand_index, glm::ivec2 place,
                                                        const TerrainRenderer& terrain) {
    const auto [entry, is_new] = kept_[stand_index].blocks.try_emplace({place.x, place.y});
    Block& block = entry->second;
    block.last_drawn = draws_;
    if (!is_new) {
        return block;
    }
    const scatter::Stand& stand = planting_->stands[stand_index];
    const Length side = stand.spacing * block_cells;
    const scatter::Patch patch{side * place.x, side * place.y, side * (place.x + 1) - Length{1},
                               side * (place.y + 1) - Length{1}};
    const auto altitude_at = [&terrain](Length x, Length y) {
        return to_fixed<Length>(terrain.spot_at({to_double(x), to_double(y)}).altitude_m);
    };
    for_each_cell(stand, planting_->bits, patch, [&](std::int32_t column, std::int32_t row) {
        const scatter::Plant plant = plant_in(stand, column, row);
        const glm::vec3 foot_m(to_metres({plant.x, plant.y, foot_of(stand, plant, altitude_at)}));
        block.lowest_m = block.plants.empty() ? foot_m.z : std::min(block.lowest_m, foot_m.z);
        block.highest_m = block.plants.empty() ? foot_m.z : std::max(block.highest_m, foot_m.z);
        block.plants.push_back({.foot_m = foot_m,
                                .size_m = to_float(plant.size),
                                .ahead = {to_float(sine(plant.heading)), -to_float(cosine(plant.heading))},
                                .shade = static_cast<float>(plant.shade) / 255,
                                .sun = terrain.spot_at(glm::dvec2(foot_m)).sun});
        return true;
    });
    return block;
}

std::vector<const ScatterRenderer::Block*> ScatterRenderer::blocks_in_sight(std::size_t stand_index,
                                                                            const View& view, float reach_m,
                                                                            const TerrainRenderer& terrain) {
    const scatter::Stand& stand = planting_->stands[stand_index];
    const std::array<glm::vec3, 4> sides = unit_sides(view);
    const double side_m = to_double(stand.spacing) * block_cells;
    const glm::dvec2 first_cell(stand.first_column, stand.first_row);
    const glm::dvec2 last_cell = first_cell + glm::dvec2(stand.columns, stand.rows) - 1.0;
    const glm::dvec2 eye_m(view.eye_m);
    const glm::ivec2 first(
        glm::floor(glm::max((eye_m - double{reach_m}) / side_m, first_cell / double{block_cells})));
    const glm::ivec2 last(
        glm::floor(glm::min((eye_m + double{reach_m}) / side_m, last_cell / double{block_cells})));
    const float corner_m = 0.71F * static_cast<float>(side_m) + to_float(stand.most_size);

    std::vector<std::pair<float, const Block*>> found;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 offset_m((glm::dvec2(x, y) + 0.5) * side_m - eye_m);
            const float above_m = std::max(0.0F, static_cast<float>(view.eye_m.z) - to_float(stand.ceiling));
            if (glm::length(glm::vec3(offset_m, above_m)) > reach_m + corner_m) {
                continue;
            }
            const Block& block = block_at(stand_index, {x, y}, terrain);
            const float half_height_m = (block.highest_m - block.lowest_m) / 2;
            const glm::vec3 middle_m(offset_m, block.lowest_m + half_height_m - view.eye_m.z);
            if (!block.plants.empty() && is_inside(sides, middle_m, corner_m + half_height_m)) {
                found.emplace_back(glm::length(middle_m), &block);
            }
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
    std::vector<const Block*> blocks;
    std::ranges::transform(found, std::back_inserter(blocks), [](const auto& entry) { return entry.second; });
    return blocks;
}

void ScatterRenderer::gather(std::size_t stand_index, const Pass& pass, const TerrainRenderer& terrain) {
    const scatter::Stand& stand = planting_->stands[stand_index];
    const bool is_reflected = pass.kind == Pass::Kind::Reflection;
    const glm::vec3 distances = detail_distances(stand, pass) * (is_reflected ? 0.25F : 1.0F);
    const std::array<glm::vec3, 4> sides = unit_sides(pass.view);
    const glm::vec3 eye_m(pass.view.eye_m);
    std::ranges::for_each(in_sight_, &std::vector<Instance>::clear);
    for (const Block* block :
         blocks_in_sight(stand_index, pass.view, distances.z * to_float(stand.most_size), terrain)) {
        for (Instance plant : block->plants) {
            plant.foot_m -= eye_m;
            // Each plant changes at its own distance, so that no line crosses the wood.
            const float luck = glm::fract(plant.shade * 37.3F);
            const float distance = glm::length(plant.foot_m) / plant.size_m;
            const float left = 1 - distance / (distances.z * (0.45F + 0.55F * luck * luck));
            if (left > 0.03F && is_inside(sides, plant.foot_m, plant.size_m)) {
                const float seeming = distance * (0.85F + 0.3F * luck);
                plant.size_m *= std::min(1.0F, 5 * left);
                in_sight_[seeming < distances.x ? 0 : (seeming < distances.y ? 1 : 2)].push_back(plant);
            }
        }
    }
}

void ScatterRenderer::draw(const Atmosphere& atmosphere, const Pass& pass, const TerrainRenderer& terrain,
                           const ModelRenderer* models) {
    constexpr std::size_t draws_to_keep = 256;
    const bool has_new_ground = std::exchange(terrain_revision_, terrain.revision()) != terrain.revision();
    ++draws_;
    for (std::size_t stand = 0; stand < kept_.size(); ++stand) {
        Kept& kept = kept_[stand];
        if (has_new_ground || draws_ % draws_to_keep == 0) {
            std::erase_if(kept.blocks, [&](const auto& placed) {
                return has_new_ground || placed.second.last_drawn + draws_to_keep < draws_;
            });
        }
        gather(stand, pass, terrain);
        for (std::size_t detail = 0; detail < in_sight_.size(); ++detail) {
            if (in_sight_[detail].empty()) {
                continue;
            }
            instances_.set(in_sight_[detail]);
            const std::uint32_t model = planting_->looks[stand].model;
            if (model != 0 && models != nullptr && detail < 2 &&
                models->draw_instances(atmosphere, pass, model, instances_)) {
                continue;
            }
            atmosphere.use(shader_, pass);
            glEnable(GL_CULL_FACE);
            glCullFace(pass.kind == Pass::Kind::Reflection ? GL_FRONT : GL_BACK);
            kept.shapes[detail].triangles.draw_instances(0, kept.shapes[detail].index_count, instances_);
            glDisable(GL_CULL_FACE);
        }
    }
}

} // namespace orrery::gl
