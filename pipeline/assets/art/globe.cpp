#include "pipeline/assets/art/globe.h"

#include "formats/io/real.h"
#include "runtime/land/colours.h"

#include <tbb/parallel_for.h>

namespace orrery::art {
namespace {

constexpr float inner_ring_radius = 1.25F;
constexpr float outer_ring_radius = 1.98F;

/// The bearing of (x, y), clockwise from -y, in turns from -0.5 to 0.5.
float turns_of(float x, float y) {
    return to_float(heading_of(to_fixed<Unit>(x).raw, to_fixed<Unit>(y).raw).in_degrees()) / 360;
}

/// The properties of a pixel that stay the same as the globe turns.
struct Spot {
    glm::vec2 on_map{0}; ///< In turns east, and as a share of the way south.
    float coverage = 0;
    float sunward = 0;
    glm::vec2 sunward_per_slope{0};
    float glint = 0;
    float haze = 0;
    Colour ring{0};
    bool is_ring_in_front = false;
};

Colour ring_at(const Globe& globe, float radius) {
    const float share = (radius - inner_ring_radius) / (outer_ring_radius - inner_ring_radius);
    if (globe.rings.empty() || share <= 0 || share >= 1) {
        return Colour(0);
    }
    return globe.rings[static_cast<std::size_t>(share * static_cast<float>(globe.rings.size()))];
}

/// The rings lie in the equator's plane, where the globe shades them.
Colour rings_seen_at(const Globe& globe, glm::vec2 point, float px, glm::vec3 axis) {
    constexpr int samples = 4;
    Colour sum(0);
    for (int index = 0; index < samples * samples && !globe.rings.empty(); ++index) {
        const glm::vec2 at =
            point + px * ((glm::vec2(glm::ivec2(index % samples, index / samples)) + 0.5F) / float{samples} - 0.5F);
        const glm::vec3 place(at, -glm::dot(at, glm::vec2(axis)) / axis.z);
        const float sunward = glm::dot(place, spin_sun());
        const float from_shadow = sunward > 0 ? 2 : glm::length(place - spin_sun() * sunward);
        const Colour ring = ring_at(globe, glm::length(place));
        sum +=
            Colour(glm::vec3(ring) * (0.2F + 0.8F * glm::smoothstep(0.94F, 1.04F, from_shadow)) * ring.a, ring.a);
    }
    return sum / float{samples * samples};
}

Spot spot_at(const Globe& globe, glm::vec2 point, float px, const glm::mat3& to_picture) {
    const glm::vec3 axis = to_picture[1];
    Spot spot{.coverage = glm::clamp((1 - glm::length(point)) / px, 0.0F, 1.0F),
              .ring = rings_seen_at(globe, point, px, axis),
              .is_ring_in_front = glm::dot(point, glm::vec2(axis)) < 0};
    if (spot.coverage == 0) {
        return spot;
    }
    const glm::vec3 normal(point, std::sqrt(1 - std::min(1.0F, glm::dot(point, point))));
    const glm::vec3 on_globe = normal * to_picture;
    spot.on_map = {turns_of(on_globe.x, -on_globe.z),
                   2 * std::abs(turns_of(glm::length(glm::vec2(on_globe.x, on_globe.z)), -on_globe.y))};
    const glm::vec3 east = glm::normalize(glm::cross(axis, normal) + 1e-6F);
    spot.sunward = glm::dot(normal, spin_sun());
    spot.sunward_per_slope = {-glm::dot(east, spin_sun()), -glm::dot(glm::cross(east, normal), spin_sun())};
    const glm::vec3 between_sun_and_eye = glm::normalize(spin_sun() + glm::vec3(0, 0, 1));
    spot.glint = squared_repeatedly(std::max(0.0F, glm::dot(normal, between_sun_and_eye)), 6);
    spot.haze = (1 - normal.z) * (1 - normal.z) * globe.air.a;
    return spot;
}

Ground mixed(const Ground& from, const Ground& to, float share) {
    return {glm::mix(from.colour, to.colour, share), glm::mix(from.glow, to.glow, share),
            glm::mix(from.gloss, to.gloss, share), glm::mix(from.slope, to.slope, share)};
}

Ground ground_at(const Grid<Ground>& map, glm::vec2 share) {
    const glm::vec2 place = glm::vec2(glm::fract(share.x) + 1, share.y) * glm::vec2(map.width, map.height) - 0.5F;
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 blend = place - glm::vec2(cell);
    const auto along_row = [&](int row) {
        return mixed(map.clamped_at(cell.x % map.width, row), map.clamped_at((cell.x + 1) % map.width, row),
                     blend.x);
    };
    return mixed(along_row(cell.y), along_row(cell.y + 1), blend.y);
}

/// Returns a colour with premultiplied alpha.
Colour sphere_colour(const Globe& globe, const Spot& spot, float turned) {
    if (spot.coverage == 0) {
        return Colour(0);
    }
    const Ground ground =
        ground_at(globe.map, {0.5F + spot.on_map.x * static_cast<float>(globe.repeats) - turned, spot.on_map.y});
    const float day = glm::smoothstep(-0.3F, 0.9F, spot.sunward);
    const float relief = glm::clamp(glm::dot(ground.slope, spot.sunward_per_slope), -0.6F, 0.6F);
    const glm::vec3 light = glm::vec3(0.15F, 0.16F, 0.23F) + glm::vec3(0.98F, 0.95F, 0.86F) * day * (1 + relief);
    const glm::vec3 lit =
        ground.colour * glm::mix(light, glm::vec3(1), ground.glow) + 0.5F * ground.gloss * spot.glint;
    return Colour(glm::mix(lit, glm::vec3(globe.air) * (0.3F + 0.8F * day), spot.haze), 1) * spot.coverage;
}

} // namespace

glm::mat3 SpinView::to_picture() const {
    constexpr float lean_deg = 20;
    const glm::vec2 tilt = bearing(tilt_deg);
    const glm::vec2 lean = bearing(lean_deg);
    return glm::mat3(-tilt.y, -tilt.x, 0, tilt.x, -tilt.y, 0, 0, 0, 1) *
           glm::mat3(1, 0, 0, 0, -lean.y, lean.x, 0, -lean.x, -lean.y);
}

glm::vec3 spin_sun() {
    return glm::normalize(glm::vec3(-0.58F, 0.48F, 0.66F));
}

Globe globe_of(const Image& map) {
    Globe globe{.map = Grid<Ground>(map.size()), .air = rgb(0xC8DCFF, 0.25F)};
    std::ranges::transform(map.cells, globe.map.cells.begin(),
                           [](Rgba pixel) { return Ground{glm::vec3(land::to_shares(pixel))}; });
    return globe;
}

std::vector<Image> spin_globe(const Globe& globe, const SpinView& view) {
    const Size size{view.side_px, view.side_px};
    const float px = 2 * globe.overhang() / static_cast<float>(view.side_px);
    const glm::mat3 to_picture = view.to_picture();
    std::vector<Image> frames(static_cast<std::size_t>(view.frames), Image(size));
    tbb::parallel_for(0, size.height, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec2 point = (glm::vec2(x, y) + 0.5F) * px - globe.overhang();
            const Spot spot = spot_at(globe, {point.x, -point.y}, px, to_picture);
            for (std::size_t frame = 0; frame < frames.size() && spot.coverage + spot.ring.a > 0; ++frame) {
                const Colour sphere =
                    sphere_colour(globe, spot, static_cast<float>(frame) / static_cast<float>(view.frames));
                const Colour seen = spot.is_ring_in_front ? spot.ring + sphere * (1 - spot.ring.a)
                                                          : sphere + spot.ring * (1 - sphere.a);
                frames[frame].at(x, y) = to_rgba({glm::vec3(seen) / seen.a, seen.a});
            }
        }
    });
    return frames;
}

} // namespace orrery::art
