#include "runtime/gl/atmosphere.h"

#include "formats/io/real.h"
#include "runtime/gl/dialect.h"
#include "runtime/land/noise.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <numeric>
#include <string>

namespace orrery::gl {
namespace {

/// An offset is in metres from the eye, and a way is a unit vector from it.
constexpr std::string_view outdoor_declarations = R"(
uniform mat4 to_clip;
uniform vec2 eye_place;
uniform float sea_z;
uniform vec2 cloud_drift;

uniform vec3 to_light;
uniform vec3 direct;
uniform vec3 ambient;
uniform vec3 zenith;
uniform vec3 horizon;
uniform float clearness;

uniform vec3 murk; // Per metre: at the sea, and inside the cloud around the eye. Then how fast it thins with height.
uniform vec2 deck; // The main layer of cloud: its offset upwards, and its share of the sky.

// Red and green are the slopes of waves. Blue is cloud, and alpha is finer; both take every value equally often.
uniform sampler2D noise;

// For a model's surface. Some of the sun reaches round to its far side.
vec3 light_on(vec3 facing) {
    return ambient * (1.0 + 0.3 * facing.z) + direct * max(0.15 + 0.7 * dot(facing, to_light), 0.1);
}

vec3 haze_colour(vec3 way) {
    float towards = max(dot(way, to_light), 0.0);
    towards *= towards;
    return horizon + direct * clearness * (0.10 * towards + 0.16 * towards * towards * towards * towards);
}

float thinness(float z) {
    return exp(-abs(z - sea_z) * murk.z);
}

// The colour of the air in front of a point, and how much of the point it hides.
vec4 haze_at(vec3 offset) {
    float density = murk.x * (thinness(0.0) + 4.0 * thinness(offset.z / 2.0) + thinness(offset.z)) / 6.0 + murk.y;
    float distance = length(offset);
    float amount = 1.0 - exp(-density * distance);
    // Thin haze is blue, as it is lit by the sky.
    vec3 colour = mix(mix(horizon, zenith, 0.55 * clearness), haze_colour(offset / distance), amount);
    return vec4(colour, amount);
}

vec2 cloud_uv(vec3 offset) {
    return (eye_place + offset.xy - cloud_drift) / 26000.0;
}
)";

/// Replaces each value by its rank, from 0 to 1.
void equalise(std::vector<float>& values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        values[order[rank]] = static_cast<float>(rank) / static_cast<float>(order.size());
    }
}

Pixels noise_pixels() {
    constexpr int side = 256;
    const auto drawn = [](const land::TilingNoise& noise) {
        Grid<float> values({side, side});
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                values.at(x, y) = noise.at(glm::vec2(x, y) / float{side});
            }
        }
        return values;
    };
    const Grid<float> waves = drawn({.features = 8, .layers = 4, .fade = 0.55F, .seed = 1});
    Grid<float> clouds = drawn({.features = 6, .layers = 5, .fade = 0.55F, .seed = 2});
    Grid<float> wisps = drawn({.features = 8, .layers = 4, .fade = 0.6F, .seed = 3});
    equalise(clouds.cells);
    equalise(wisps.cells);

    Pixels pixels({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 rise =
                glm::vec2(waves.at((x + 1) % side, y), waves.at(x, (y + 1) % side)) - waves.at(x, y);
            pixels.at(x, y) = land::from_shares({0.5F + 2.2F * rise, clouds.at(x, y), wisps.at(x, y)});
        }
    }
    return pixels;
}

glm::vec3 murk_of(const Pass& pass) {
    constexpr float contrast_left = 3; // Visibility is where 5% is left, and that is e^-3.
    constexpr float thins_over_m = 1'400;
    constexpr float in_cloud_visibility_m = 500;
    constexpr float cloud_half_depth_m = 90;
    const pack::Sky& sky = pass.conditions.weather.sky;
    const pack::Clouds& deck = Atmosphere::main_clouds(sky);
    const float depth_in_cloud =
        1 - glm::smoothstep(0.0F, cloud_half_depth_m, std::abs(Atmosphere::cloud_from_eye_m(deck, pass)));
    const float in_cloud = depth_in_cloud * glm::smoothstep(4.0F, 8.0F, static_cast<float>(deck.eighths));
    return {contrast_left / std::max(static_cast<float>(sky.visibility_m), 50.0F),
            in_cloud * in_cloud * contrast_left / in_cloud_visibility_m, 1 / thins_over_m};
}

} // namespace

const Program& OutdoorShader::for_pass(const Pass& pass) const {
    std::optional<Program>& program = programs_[pass.is_fine() ? 1 : 0];
    if (!program) {
        const std::string head =
            std::string(pass.is_fine() ? "#define FINE\n" : "").append(defines_).append(outdoor_declarations);
        program.emplace(head + std::string(vertex_source_), head + std::string(fragment_source_));
    }
    return *program;
}

Atmosphere::Atmosphere() : noise_(noise_pixels(), Texture::Edge::Repeat, 8) {
    constexpr std::uint32_t sectors = 32;
    constexpr std::uint32_t rings = 30;
    std::vector<glm::vec2> places;
    std::vector<std::uint32_t> indices;
    float radius = 0;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t sector = 0; sector < sectors; ++sector) {
            const float angle = glm::two_pi<float>() * static_cast<float>(sector) / sectors;
            places.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
            const std::uint32_t here = ring * sectors + sector;
            const std::uint32_t next = ring * sectors + (sector + 1) % sectors;
            if (ring < rings) {
                indices.insert(indices.end(), {here, here + sectors, next + sectors, here, next + sectors, next});
            }
        }
        radius = radius * (radius < 100 ? 1.3F : 2.2F) + 0.2F;
    }
    rings_.set_vertices(bytes_of<glm::vec2>(places));
    rings_.set_indices(indices);
    ring_indices_ = indices.size();
}

const Program& Atmosphere::use(const OutdoorShader& shader, const Pass& pass) const {
    const Program& program = shader.for_pass(pass);
    program.use();
    noise_.bind(0, pass.is_fine());
    program.set("to_clip", pass.view.to_clip());
    program.set("eye_place", glm::vec2(pass.view.eye_m));
    program.set("sea_z", pass.sea_from_eye_m());
    constexpr double cloud_speed_per_wind = 1.5;
    program.set("cloud_drift", pass.conditions.wind() * static_cast<float>(cloud_speed_per_wind * pass.time_s));

    const land::Light& light = pass.conditions.light;
    program.set("to_light", light.to_light);
    program.set("direct", light.direct);
    program.set("ambient", light.ambient);
    program.set("zenith", light.zenith);
    program.set("horizon", light.horizon);
    program.set("clearness", light.clearness);

    const pack::Clouds& deck = main_clouds(pass.conditions.weather.sky);
    program.set("murk", murk_of(pass));
    program.set("deck", glm::vec2(cloud_from_eye_m(deck, pass), static_cast<float>(deck.eighths) / 8));
    return program;
}

void Atmosphere::draw_rings() const {
    rings_.draw_indexed(0, ring_indices_);
}

void Atmosphere::draw_rings_behind_all() const {
    set_depth_range(1, 1);
    draw_rings();
    set_depth_range(0, 1);
}

float Atmosphere::cloud_from_eye_m(const pack::Clouds& layer, const Pass& pass) {
    constexpr float above_base_m = 70;
    return pass.sea_from_eye_m() + to_float(layer.base) + above_base_m;
}

const pack::Clouds& Atmosphere::main_clouds(const pack::Sky& sky) {
    return *std::ranges::max_element(sky.clouds, {}, &pack::Clouds::eighths);
}

} // namespace orrery::gl
