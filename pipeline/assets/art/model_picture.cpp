#include "pipeline/assets/art/model_picture.h"

#include "formats/media/image_ops.h"
#include "runtime/land/colours.h"

#include <tbb/parallel_for.h>

namespace orrery::art {
namespace {

constexpr int samples_per_px = 3;

float signed_area(glm::vec2 first, glm::vec2 second, glm::vec2 third) {
    return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

/// An orthographic view with a depth buffer. Both sides of every face are drawn.
class Rasteriser {
public:
    /// `turn` takes the model's axes to the picture's, and `reach_m` from `centre_m` is the picture's edge.
    Rasteriser(const glm::mat3& turn, glm::vec3 centre_m, float reach_m, int side_px)
        : turn_(turn),
          centre_m_(centre_m),
          reach_m_(std::max(reach_m, 1e-20F)),
          image_({side_px * samples_per_px, side_px * samples_per_px}),
          nearness_(image_.size(), -2) {}

    Image draw(const Model& model) && {
        for (const ModelPart& part : model.parts) {
            for (const std::array<std::uint32_t, 3>& triangle : part.mesh.triangles) {
                draw_triangle(part, part.texture ? &model.textures[*part.texture] : nullptr, triangle);
            }
        }
        return shrunk_to_fit(image_, image_.width / samples_per_px);
    }

private:
    void draw_triangle(const ModelPart& part, const Image* texture, const std::array<std::uint32_t, 3>& triangle) {
        std::array<glm::vec3, 3> corners{};
        std::ranges::transform(triangle, corners.begin(), [&](std::uint32_t vertex) {
            const glm::vec3 seen = turn_ * (part.mesh.positions_m[vertex] - centre_m_) / reach_m_;
            return glm::vec3(glm::vec2(1 + seen.x, 1 - seen.y) * static_cast<float>(image_.width) / 2.0F, seen.z);
        });
        const auto& [first, second, third] = corners;
        const float area = signed_area(first, second, third);
        const glm::ivec2 low = glm::max(glm::ivec2(glm::min(first, glm::min(second, third))), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(glm::max(first, glm::max(second, third))), image_.width - 1);
        for (int y = low.y; y <= high.y && area != 0; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec2 at = glm::vec2(x, y) + 0.5F;
                const glm::vec3 weights = glm::vec3(signed_area(at, second, third), signed_area(first, at, third),
                                                    signed_area(first, second, at)) /
                                          area;
                const float nearness = glm::dot(weights, glm::vec3(first.z, second.z, third.z));
                if (std::min({weights.x, weights.y, weights.z}) < -1e-4F || nearness <= nearness_.at(x, y)) {
                    continue;
                }
                if (const Colour colour = shade(part, texture, triangle, weights); colour.a >= 0.5F) {
                    nearness_.at(x, y) = nearness;
                    image_.at(x, y) = to_rgba({glm::vec3(colour), 1});
                }
            }
        }
    }

    Colour shade(const ModelPart& part, const Image* texture, const std::array<std::uint32_t, 3>& triangle,
                 glm::vec3 weights) const {
        Colour colour(0, 0, 0, 1);
        glm::vec3 normal(0);
        glm::vec2 uv(0);
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = triangle[static_cast<std::size_t>(corner)];
            colour += Colour(glm::vec3(land::to_shares(part.mesh.colours[vertex])) * weights[corner], 0);
            normal += part.mesh.normals[vertex] * weights[corner];
            uv += texture != nullptr ? part.uvs[vertex] * weights[corner] : glm::vec2(0);
        }
        if (texture != nullptr) {
            const glm::ivec2 texel(glm::fract(uv) * glm::vec2(texture->width, texture->height));
            colour *= land::to_shares(texture->clamped_at(texel.x, texel.y));
        }
        normal = turn_ * normal / std::max(glm::length(normal), 1e-6F);
        const float sunward = glm::dot(normal.z < 0 ? -normal : normal, spin_sun());
        const float light = part.is_unlit ? 1 : 0.32F + 0.8F * std::max(sunward, 0.0F);
        return {glm::vec3(colour) * light, colour.a};
    }

    glm::mat3 turn_;
    glm::vec3 centre_m_;
    float reach_m_;
    Image image_;
    Grid<float> nearness_;
};

} // namespace

glm::mat3 turn_about_up(float degrees) {
    const glm::vec2 way = bearing(degrees);
    return {-way.y, 0, way.x, 0, 1, 0, -way.x, 0, -way.y};
}

Image draw_model_from_above(const Model& model, int side_px) {
    const auto [low, high] = model.bounds();
    const glm::vec3 half = (high - low) / 2.0F;
    const glm::mat3 from_above(-1, 0, 0, 0, 0, 1, 0, 1, 0);
    return Rasteriser(from_above, low + half, std::max({half.x, half.y, half.z}), side_px).draw(model);
}

std::vector<Image> spin_model(const Model& model, const SpinView& view) {
    const auto [low, high] = model.bounds();
    const glm::vec3 centre_m = (low + high) / 2.0F;
    float reach_m = 0;
    for (const ModelPart& part : model.parts) {
        for (const glm::vec3& position : part.mesh.positions_m) {
            reach_m = std::max(reach_m, glm::distance(position, centre_m));
        }
    }
    std::vector<Image> frames(static_cast<std::size_t>(view.frames));
    tbb::parallel_for(std::size_t{0}, frames.size(), [&](std::size_t frame) {
        const glm::mat3 turn = turn_about_up(-360 * static_cast<float>(frame) / static_cast<float>(view.frames));
        frames[frame] = Rasteriser(view.to_picture() * turn, centre_m, reach_m, view.side_px).draw(model);
    });
    return frames;
}

} // namespace orrery::art
