#include "runtime/gl/model_renderer.h"

#include "formats/io/real.h"
#include "runtime/land/colours.h"

namespace orrery::gl {
namespace {

constexpr std::string_view model_vertex_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
layout(location = 3) in vec2 corner_uv;
uniform mat4 placement;
uniform int is_unlit;
out vec3 colour;
out vec4 haze;
out vec2 uv;
void main() {
    vec3 offset = (placement * vec4(position, 1)).xyz;
    vec3 facing = normalize(mat3(placement) * normal);
    colour = is_unlit != 0 ? paint : paint * light_on(facing);
    haze = haze_at(offset);
    uv = corner_uv;
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view model_instance_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
layout(location = 3) in vec2 corner_uv;
layout(location = 4) in vec4 foot_and_size;
layout(location = 5) in vec4 ahead_shade_and_sun;
uniform float half_height;
uniform int is_unlit;
out vec3 colour;
out vec4 haze;
out vec2 uv;
void main() {
    vec2 ahead = ahead_shade_and_sun.xy;
    mat3 turn = mat3(-ahead.y, ahead.x, 0, ahead, 0, 0, 0, 1);
    vec3 offset = foot_and_size.xyz + turn * (position + vec3(0, 0, half_height)) * foot_and_size.w;
    vec3 light = mix(light_on(-to_light), light_on(normalize(turn * normal)), ahead_shade_and_sun.w);
    colour = is_unlit != 0 ? paint : paint * light * (0.9 + 0.2 * ahead_shade_and_sun.z);
    haze = haze_at(offset);
    uv = corner_uv;
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view model_fragment_shader = R"(
uniform sampler2D skin;
uniform float opacity; // Negative for a solid part.
in vec3 colour;
in vec4 haze;
in vec2 uv;
out vec4 pixel;
void main() {
    vec4 texel = texture(skin, uv);
    if (opacity < 0.0 && texel.a < 0.5) {
        discard;
    }
    pixel = vec4(mix(texel.rgb * colour, haze.rgb, haze.a), opacity < 0.0 ? 1.0 : opacity * texel.a);
})";

struct ModelAttributes {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 paint;
    glm::vec2 uv;
};

bool is_in_sight(glm::vec3 offset_m, float radius_m, const View& view) {
    const bool is_under_a_pixel = radius_m < glm::length(offset_m) * view.radians_per_px() / 2;
    return !is_under_a_pixel && std::ranges::all_of(view.sides(), [&](glm::vec3 inward) {
        return glm::dot(glm::normalize(inward), offset_m) > -radius_m;
    });
}

} // namespace

ModelRenderer::ModelRenderer()
    : shader_(model_vertex_shader, model_fragment_shader),
      instance_shader_(model_instance_shader, model_fragment_shader) {}

void ModelRenderer::load(std::uint32_t key, const pack::ModelView& model) {
    constexpr int mip_levels = 10;
    models_.erase(key);
    Loaded& loaded = models_[key];
    const auto to_glm = [](const std::array<std::int16_t, 3>& vector) {
        return glm::vec3(vector[0], vector[1], vector[2]) / float{pack::model_span};
    };
    std::vector<ModelAttributes> vertices;
    vertices.reserve(model.vertices.size());
    for (const pack::ModelVertex& vertex : model.vertices) {
        vertices.push_back({to_glm(vertex.position),
                            to_glm(vertex.normal),
                            glm::vec3(land::to_shares(vertex.colour)),
                            {to_float(vertex.u), to_float(vertex.v)}});
        loaded.half_height = std::max(loaded.half_height, vertices.back().position.z);
    }
    loaded.triangles.set_vertices(bytes_of<ModelAttributes>(vertices));
    loaded.triangles.set_indices(model.indices);
    loaded.batches.assign(model.batches.begin(), model.batches.end());
    loaded.styles.assign(model.styles.begin(), model.styles.end());
    loaded.node_count = model.node_count;
    for (const pack::ModelPose& packed : model.poses) {
        glm::mat4& pose = loaded.poses.emplace_back(1);
        for (std::size_t entry = 0; entry < packed.size(); ++entry) {
            pose[static_cast<int>(entry / 3)][static_cast<int>(entry % 3)] = to_float(packed[entry]);
        }
        loaded.reach = std::max(loaded.reach, glm::length(glm::vec3(pose[3])) + 1.5F * glm::length(pose[0]));
    }
    if (loaded.poses.empty()) {
        loaded.poses.emplace_back(1);
    }
    for (const pack::ModelTexture& texture : model.textures) {
        Pixels pixels({texture.width, texture.height});
        std::ranges::copy(model.texels.subspan(texture.first_texel, pixels.cells.size()), pixels.cells.begin());
        loaded.textures.emplace_back(pixels, Texture::Edge::Repeat, mip_levels);
    }
}

void ModelRenderer::draw(const Atmosphere& atmosphere, const Pass& pass,
                         std::span<const PlacedModel> placed) const {
    draw_parts(atmosphere, pass, placed, false);
}

void ModelRenderer::draw_blended(const Atmosphere& atmosphere, const Pass& pass,
                                 std::vector<PlacedModel> placed) const {
    std::erase_if(placed, [this](const PlacedModel& instance) {
        const auto found = models_.find(instance.key);
        return found == models_.end() || std::ranges::none_of(found->second.styles, &pack::BatchStyle::is_blended);
    });
    std::ranges::sort(placed, std::greater{}, [&pass](const PlacedModel& instance) {
        return glm::distance(instance.centre_m, pass.view.eye_m);
    });
    const Blending blending(Blending::Alpha::Straight);
    draw_parts(atmosphere, pass, placed, true);
}

void ModelRenderer::draw_parts(const Atmosphere& atmosphere, const Pass& pass, std::span<const PlacedModel> placed,
                               bool are_blended) const {
    if (placed.empty()) {
        return;
    }
    const Program& program = atmosphere.use(shader_, pass);
    program.set("skin", 1);
    for (const PlacedModel& instance : placed) {
        const auto found = models_.find(instance.key);
        glm::vec3 offset_m(instance.centre_m - pass.view.eye_m);
        if (found == models_.end() || !is_in_sight(offset_m, found->second.reach * instance.size_m, pass.view)) {
            continue;
        }
        const Loaded& model = found->second;
        offset_m.z += instance.drop_m != 0 ? model.half_height * instance.size_m - instance.drop_m : 0;
        glm::mat4 placement(instance.attitude * instance.size_m);
        placement[3] = glm::vec4(offset_m, 1);
        const auto frame = static_cast<std::size_t>(std::llround(pass.time_s * pack::model_poses_per_second));
        for (std::size_t index = 0; index < model.batches.size(); ++index) {
            const pack::ModelBatch& batch = model.batches[index];
            const pack::BatchStyle& style = model.styles[index];
            if ((style.is_blended != 0) != are_blended) {
                continue;
            }
            program.set("placement",
                        placement * model.poses[(frame * model.node_count + style.node) % model.poses.size()]);
            program.set("opacity", are_blended ? static_cast<float>(style.opacity) / UINT8_MAX : -1.0F);
            program.set("is_unlit", int{batch.is_unlit});
            model.textures[batch.texture].bind(1);
            model.triangles.draw_indexed(batch.first_index, batch.index_count);
        }
    }
}

bool ModelRenderer::draw_instances(const Atmosphere& atmosphere, const Pass& pass, std::uint32_t key,
                                   const Instances& instances) const {
    const auto found = models_.find(key);
    if (found == models_.end()) {
        return false;
    }
    const Loaded& model = found->second;
    const Program& program = atmosphere.use(instance_shader_, pass);
    program.set("skin", 1);
    program.set("opacity", -1.0F);
    program.set("half_height", model.half_height);
    for (const pack::ModelBatch& batch : model.batches) {
        program.set("is_unlit", int{batch.is_unlit});
        model.textures[batch.texture].bind(1);
        model.triangles.draw_instances(batch.first_index, batch.index_count, instances);
    }
    return true;
}

} // namespace orrery::gl
