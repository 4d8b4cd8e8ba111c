#include "pipeline/assets/art/canvas.h"

#include "formats/io/real.h"
#include "runtime/land/colours.h"

namespace orrery::art {
namespace {

float distance_to_segment(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    const float share =
        glm::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-12F), 0.0F, 1.0F);
    return glm::distance(point, from + along * share);
}

float distance_to_line(glm::vec2 point, const Path& line) {
    float nearest = glm::distance(point, line.front());
    for (std::size_t index = 1; index < line.size(); ++index) {
        nearest = std::min(nearest, distance_to_segment(point, line[index - 1], line[index]));
    }
    return nearest;
}

bool is_inside(glm::vec2 point, const Path& closed) {
    bool inside = false;
    for (std::size_t index = 1; index < closed.size(); ++index) {
        const glm::vec2 from = closed[index - 1];
        const glm::vec2 to = closed[index];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

Rgba painted_over(Rgba pixel, Colour paint) {
    const Colour below = land::to_shares(pixel);
    const float alpha = paint.a + below.a * (1 - paint.a);
    return to_rgba({glm::mix(glm::vec3(below), glm::vec3(paint), paint.a / alpha), alpha});
}

} // namespace

Colour rgb(std::uint32_t hex, float alpha) {
    return {glm::vec3(land::to_shares(Rgba::hex(hex))), alpha};
}

Rgba to_rgba(Colour colour) {
    return land::from_shares(colour);
}

Colour ramp(std::span<const std::uint32_t> stops, float share) {
    const float place = glm::clamp(share, 0.0F, 1.0F) * static_cast<float>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return glm::mix(rgb(stops[below]), rgb(stops[below + 1]), place - static_cast<float>(below));
}

glm::vec2 bearing(float degrees) {
    const Direction direction = direction_of(to_angle(degrees));
    return {to_float(direction.x), to_float(direction.y)};
}

std::pair<glm::vec2, glm::vec2> box_around(const Path& path) {
    glm::vec2 low = path.front();
    glm::vec2 high = low;
    for (const glm::vec2 point : path) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {low, high};
}

float squared_repeatedly(float value, int times) {
    for (int squaring = 0; squaring < times; ++squaring) {
        value *= value;
    }
    return value;
}

Image shaded_square(int side_px, const std::function<Colour(glm::vec2)>& colour_at) {
    Image image({side_px, side_px});
    Canvas::centred_on(image).shade(colour_at);
    return image;
}

Canvas Canvas::centred_on(Image& image) {
    const float half = static_cast<float>(image.width) / 2;
    return {image, {half, half}, half};
}

void Canvas::fill(const Path& outline, Colour colour) {
    Path closed = outline;
    closed.push_back(outline.front());
    shade_near(closed, 0, [&](glm::vec2 point) {
        const float distance = distance_to_line(point, closed);
        return Colour(glm::vec3(colour), colour.a * coverage(is_inside(point, closed) ? -distance : distance));
    });
}

void Canvas::stroke(const Path& line, float width, Colour colour) {
    shade_near(line, width / 2, [&](glm::vec2 point) {
        return Colour(glm::vec3(colour), colour.a * coverage(distance_to_line(point, line) - width / 2));
    });
}

void Canvas::shade(const std::function<Colour(glm::vec2)>& colour_at) {
    shade_near({-origin_px_ / unit_px_, (glm::vec2(image_.width, image_.height) - origin_px_) / unit_px_}, 0,
               colour_at);
}

void Canvas::shade_near(const Path& path, float margin, const std::function<Colour(glm::vec2)>& colour_at) {
    const auto [low, high] = box_around(path);
    const glm::ivec2 first = glm::max(glm::ivec2(origin_px_ + (low - margin) * unit_px_) - 1, 0);
    const glm::ivec2 end =
        glm::min(glm::ivec2(origin_px_ + (high + margin) * unit_px_) + 2, {image_.width, image_.height});
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const Colour paint = colour_at((glm::vec2(x, y) + 0.5F - origin_px_) / unit_px_);
            if (paint.a > 0.002F) {
                image_.at(x, y) = painted_over(image_.at(x, y), paint);
            }
        }
    }
}

} // namespace orrery::art
