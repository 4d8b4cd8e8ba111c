#include "runtime/gl/terrain_renderer.h"

#include "runtime/gl/api.h"
#include "runtime/gl/dialect.h"
#include "runtime/gl/sea_renderer.h"
#include "runtime/land/patch_mesh.h"

#include <algorithm>

namespace orrery::gl {
namespace {

/// No light comes back from deeper than this.
constexpr float visible_depth_m = 45;

constexpr std::string_view ground_vertex_shader = R"(
layout(location = 0) in vec3 offset;
layout(location = 1) in vec2 share;
layout(location = 2) in float is_wall;
uniform vec4 to_map;
uniform float texture_size;
uniform float shore_z;
uniform float snow_z;
out vec4 uvs; // In the ground map, and in the surfaces' textures.
out vec4 haze;
out vec2 lie; // 1 on a wall; and how far up towards the snow it is.
#ifdef FINE
out vec2 shadow_uv;
#endif
void main() {
    vec2 place = eye_place + offset.xy;
    vec2 on_wall = vec2(place.x + place.y, offset.z - sea_z);
    uvs = vec4(share * to_map.xy + to_map.zw, mix(place, on_wall, is_wall) / texture_size);
    lie = vec2(is_wall, clamp((offset.z - sea_z) / max(snow_z - sea_z, 100.0), 0.0, 1.0));
    haze = haze_at(offset);
    // A hill fades into the cloud that it meets, or the cloud would cut it along a line.
    float in_cloud = (1.0 - smoothstep(0.0, 140.0, abs(offset.z - deck.x))) * smoothstep(0.5, 1.0, deck.y);
    haze = mix(haze, vec4(horizon, 1), in_cloud * smoothstep(50.0, 600.0, length(offset)));
#ifdef FINE
    shadow_uv = cloud_uv(offset + to_light * (deck.x - offset.z) / max(to_light.z, 0.2));
#endif
    CLIP_BELOW_ZERO(offset.z - shore_z);
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view ground_fragment_shader = R"(
uniform sampler2D ground_map;
uniform sampler2D grain;
uniform mat4 mean_colours;
uniform vec3 darkest;
uniform vec3 brightest;
in vec4 uvs;
in vec4 haze;
in vec2 lie;
#ifdef FINE
uniform sampler2D sand;
uniform sampler2D grass;
uniform sampler2D rock;
uniform sampler2D snow;
in vec2 shadow_uv;
#endif
#ifdef DRAPED
uniform sampler2D drape;
uniform vec4 map_to_drape;
#endif
out vec4 pixel;
void main() {
    vec4 ground = mix(texture(ground_map, uvs.xy), vec4(0, 1, 0, 0.45), lie.x);
    vec4 fine = texture(grain, uvs.zw);
    vec4 broad = texture(grain, mat2(0.087, 0.05, -0.05, 0.087) * uvs.zw); // Hides the textures' repeats.

    // Where surfaces meet, each wins where its own texture is bright, so that borders are ragged and not blurred.
    vec4 cover = vec4(ground.r, max(1.0 - ground.r - ground.g - ground.b, 0.0), ground.gb) * (fine + broad);
    cover *= cover;
    cover *= cover;
    cover /= dot(cover, vec4(1)) + 1.0e-9;

    float light = ground.a;
    vec4 strength = cover * (0.25 + 1.5 * broad);
#ifdef FINE
    strength *= 0.4 + 1.2 * texture(grain, mat2(6.3, -4.1, 4.1, 6.3) * uvs.zw);
    mat4 colours = mat4(texture(sand, uvs.zw), texture(grass, uvs.zw), texture(rock, uvs.zw), texture(snow, uvs.zw));
    vec3 colour = (colours * strength).rgb;
    // Dark parts of a texture are taken as hollows, and lit as such.
    light *= 1.0 + 2.2 * clearness * dot(cover, fine - texture(grain, uvs.zw + to_light.xy * 0.006));
    float cloud = smoothstep(0.0, 0.2, texture(noise, shadow_uv).b - (1.0 - deck.y));
    light = mix(light, min(light, 0.3), cloud * clearness * 0.7);
#else
    vec3 colour = (mean_colours * (strength * fine * 2.0)).rgb;
#endif
    // High grass turns to heath, as far as it is green.
    float heath = cover.y * clamp(2.2 * lie.y + 5.0 * (0.5 - broad.z) - 0.35, 0.0, 1.0);
    heath *= clamp(16.0 * (colour.g - max(colour.r, colour.b)), 0.0, 1.0);
    colour *= 1.0 + heath * vec3(0.24, -0.14, 0.04);
#ifdef DRAPED
    // The rock's grain gives the picture some detail from close by.
    vec4 over = texture(drape, uvs.xy * map_to_drape.xy + map_to_drape.zw) * (1.0 - lie.x);
    colour = colour * (1.0 - over.a) + over.rgb * (0.6 + 0.8 * fine.z);
#endif
    pixel = vec4(mix(colour * mix(darkest, brightest, light), haze.rgb, haze.a), 1);
    DISCARD_CLIPPED();
})";

constexpr std::string_view sea_bed_vertex_shader = R"(
layout(location = 0) in vec3 offset;
layout(location = 1) in vec2 share;
uniform vec4 to_map;
uniform float texture_size;
uniform float shore_z;
uniform float visible_depth;
out vec4 uvs;
out vec2 water; // How deep it is, and how far light goes through it.
void main() {
    uvs = vec4(share * to_map.xy + to_map.zw, (eye_place + offset.xy) / texture_size);
    float depth = shore_z - offset.z;
    // Elevation files often give the sea as flat ground at its own level.
    depth = depth > 0.0 && depth < 2.0 * (shore_z - sea_z) ? 0.4 * visible_depth : depth;
    // The bed falls away at the terrain's border, which would otherwise show as a line.
    vec2 inside = min(share, 1.0 - share);
    depth += step(0.0, depth) * visible_depth * (1.0 - smoothstep(0.0, 0.04, min(inside.x, inside.y)));
    // Water bends a ray to no more than 49 degrees from the vertical, and so makes its bed look shallower.
    float level = dot(offset.xy, offset.xy) / dot(offset, offset);
    float bent = inversesqrt(1.0 - level / (1.33 * 1.33));
    water = vec2(depth, depth * (1.0 + bent));
    float seen_depth = max(sea_z - offset.z, 0.0) * sqrt(1.0 - level) * bent / 1.33;
    gl_Position = to_clip * vec4(offset.xy, sea_z - seen_depth, 1);
})";

constexpr std::string_view sea_bed_fragment_shader = R"(
uniform sampler2D ground_map;
uniform sampler2D grain;
uniform mat4 mean_colours;
uniform vec3 darkest;
uniform vec3 brightest;
uniform vec3 deep_colour;
in vec4 uvs;
in vec2 water;
out vec4 pixel;
void main() {
    vec4 ground = texture(ground_map, uvs.xy);
    vec4 cover = vec4(ground.r, max(1.0 - ground.r - ground.g - ground.b, 0.0), ground.gb);
    vec3 bed = (mean_colours * (cover * 2.0 * texture(grain, uvs.zw * 0.3))).rgb * mix(darkest, brightest, ground.a);
    // Red is lost first.
    vec3 through = exp2(-(max(water.y, 0.0) + 1.5) * vec3(0.22, 0.075, 0.07));
    pixel = vec4(mix(deep_colour, bed, through), clamp(1.0 - water.x / 2.5, 0.0, 1.0));
})";

} // namespace

TerrainRenderer::TerrainRenderer()
    : ground_(ground_vertex_shader, ground_fragment_shader),
      draped_ground_(ground_vertex_shader, ground_fragment_shader, "#define DRAPED\n"),
      sea_bed_(sea_bed_vertex_shader, sea_bed_fragment_shader) {}

void TerrainRenderer::set_textures(const SurfacePictures& pictures, float size_m) {
    textures_.emplace(pictures);
    texture_size_m_ = size_m;
}

void TerrainRenderer::set_reliefs(std::span<const SharedRelief> reliefs) {
    revision_ += lands_.remove_if(
        [&](const Land& land) { return std::ranges::find(reliefs, land.relief) == reliefs.end(); });
    for (const SharedRelief& relief : reliefs) {
        if (std::ranges::find(lands_, relief, &Land::relief) == lands_.end()) {
            lands_.emplace_back(relief);
        }
    }
}

void TerrainRenderer::note_change(const land::Relief& relief, Rect samples) {
    for (Land& land : lands_) {
        if (land.relief.get() == &relief) {
            land.changed_samples = land.changed_samples.united(samples);
        }
    }
}

void TerrainRenderer::set_planting(std::shared_ptr<const land::Planting> planting) {
    planting_ = std::move(planting);
}

bool TerrainRenderer::Land::catch_up(const Conditions& conditions) {
    const Rect changed = std::exchange(changed_samples, {});
    if (!changed.is_empty()) {
        tree.update(*relief, changed);
    }
    const bool has_moved =
        std::exchange(footprint.centre_m, relief->footprint.centre_m) != relief->footprint.centre_m;
    if (!map || climate != conditions.climate || light != conditions.light || footprint != relief->footprint) {
        climate = conditions.climate;
        light = conditions.light;
        footprint = relief->footprint;
        map_texture.emplace(map.emplace(*relief, climate, light).texels(), Texture::Edge::Clamp, 4);
        return true;
    }
    if (!changed.is_empty()) {
        map_texture->update(map->texels(), map->update(*relief, changed));
    }
    return has_moved || !changed.is_empty();
}

void TerrainRenderer::Land::renew_drape(const std::shared_ptr<const land::Planting>& wanted) {
    if (planting == wanted && photo == relief->photo && (draped_footprint == footprint || wanted->stands.empty())) {
        return;
    }
    planting = wanted;
    photo = relief->photo;
    draped_footprint = footprint;
    drape.reset();
    if (const std::shared_ptr<const Pixels> pixels = land::drape_of(*relief, *planting)) {
        drape.emplace(*pixels, Texture::Edge::Clamp, 5);
    }
}

void TerrainRenderer::catch_up(const Conditions& conditions) {
    sea_level_m_ = conditions.climate.sea_level_m;
    for (Land& land : lands_) {
        revision_ += land.catch_up(conditions) ? 1 : 0;
        land.renew_drape(planting_);
    }
}

TerrainRenderer::Spot TerrainRenderer::spot_at(glm::dvec2 place_m) const {
    Spot spot{.altitude_m = sea_level_m_};
    for (const Land& land : lands_) {
        if (const std::optional<double> altitude_m = land.relief->altitude_at(place_m);
            altitude_m && *altitude_m > spot.altitude_m) {
            const float sun = land.map.value().sun_at(land.footprint.share_of(place_m));
            spot = {*altitude_m, glm::mix(1.0F, sun, land.light.clearness)};
        }
    }
    return spot;
}

const Program& TerrainRenderer::use_program(const Land& land, const Atmosphere& atmosphere,
                                            const Pass& pass) const {
    constexpr int drape_unit = 7;
    const OutdoorShader& ground = land.drape ? draped_ground_ : ground_;
    const Program& program = atmosphere.use(pass.kind == Pass::Kind::Refraction ? sea_bed_ : ground, pass);
    if (land.drape) {
        land.drape->bind(drape_unit, pass.is_fine());
        program.set("drape", drape_unit);
    }
    textures_.value().bind(program, 2, pass.is_fine());
    program.set("ground_map", 1);
    program.set("texture_size", texture_size_m_);
    program.set("shore_z", pass.sea_from_eye_m() + land::shore_margin_m);
    program.set("snow_z", static_cast<float>(pass.conditions.climate.snow_line_m - pass.view.eye_m.z));
    program.set("darkest", pass.conditions.light.darkest());
    program.set("brightest", pass.conditions.light.brightest());
    program.set("deep_colour", SeaRenderer::deep_colour(pass.conditions.light));
    program.set("visible_depth", visible_depth_m);
    return program;
}

void TerrainRenderer::draw(const Atmosphere& atmosphere, const Pass& pass) {
    const bool is_sea_bed = pass.kind == Pass::Kind::Refraction;
    enable_clipping(!is_sea_bed);
    glEnable(GL_CULL_FACE);
    glCullFace(pass.kind == Pass::Kind::Reflection ? GL_FRONT : GL_BACK);
    for (const Land& land : lands_) {
        draw_land(land, use_program(land, atmosphere, pass), pass);
    }
    glDisable(GL_CULL_FACE);
    enable_clipping(false);
}

void TerrainRenderer::draw_land(const Land& land, const Program& program, const Pass& pass) const {
    const bool is_sea_bed = pass.kind == Pass::Kind::Refraction;
    const float sea_level_m = pass.conditions.climate.sea_level_m;
    const bool is_rough = pass.kind != Pass::Kind::Picture && pass.quality != Quality::High;
    const float px = pass.view.radians_per_px() * (is_rough ? 3 : 1);
    const std::array<glm::vec3, 4> sides = pass.view.sides();
    land::Sight sight{.eye_m = pass.view.eye_m,
                      .sides = sides,
                      .most_error = px * (pass.is_fine() ? 0.8F : 2.5F),
                      .least_cell = px * (pass.is_fine() ? 3 : 9),
                      .lowest_m = sea_level_m + (is_sea_bed ? -visible_depth_m : land::shore_margin_m)};
    if (is_sea_bed) {
        sight.highest_m = sea_level_m + 2; // A little of the land too, for the ripples to bend into view.
    }
    const float wall_foot_m = is_sea_bed ? std::numeric_limits<float>::max() : sea_level_m;
    const land::GroundMesh mesh =
        land::mesh_of(*land.relief, land.tree.select(*land.relief, sight), pass.view.eye_m, wall_foot_m);

    const glm::vec2 texels(land.map->texels().width, land.map->texels().height);
    program.set("to_map", glm::vec4((texels - 1.0F) / texels, 0.5F / texels));
    program.set("map_to_drape", glm::vec4(texels, -0.5F, -0.5F) / glm::vec4(texels - 1.0F, texels - 1.0F));
    land.map_texture->bind(1, pass.is_fine());
    triangles_.set_vertices(bytes_of<land::GroundVertex>(mesh.vertices));
    triangles_.set_indices(mesh.indices);
    triangles_.draw_indexed(0, mesh.indices.size());
}

} // namespace orrery::gl
