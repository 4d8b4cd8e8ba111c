#include "pipeline/assets/art/metalwork.h"

#include <ranges>

namespace orrery::art {
namespace {

constexpr float metal_half_side = 100;
constexpr float metal_outline_width = 1.1F;
constexpr float metal_shadow_width = 5;
constexpr float metal_least_length = 1e-5F; ///< Added to a length that will be divided by.

/// Finds the way from a line of segments to a point.
class SegmentChain {
public:
    explicit SegmentChain(const Path& line) {
        const std::size_t count = std::max<std::size_t>(line.size() - 1, 1);
        segments_.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            const glm::vec2 along = line[(index + 1) % line.size()] - line[index];
            segments_.push_back({line[index], along, along / std::max(glm::dot(along, along), 1e-6F)});
        }
    }

    glm::vec2 offset_to(glm::vec2 point) const {
        glm::vec2 nearest{};
        float nearest_squared = std::numeric_limits<float>::max();
        for (const Segment& segment : segments_) {
            const glm::vec2 offset = segment.offset_to(point);
            if (const float squared = glm::dot(offset, offset); squared < nearest_squared) {
                nearest_squared = squared;
                nearest = offset;
            }
        }
        return nearest;
    }

    /// The way out of a closed line from a point inside it, with the length of the way. Two ways that differ by
    /// less than `blend` in length are mixed, which smooths the ridge between their faces.
    std::pair<glm::vec2, float> way_out(glm::vec2 point, float blend) const {
        std::array<glm::vec2, 2> ways{};
        std::array<float, 2> squared{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};
        for (const Segment& segment : segments_) {
            const glm::vec2 way = -segment.offset_to(point);
            if (const float length_squared = glm::dot(way, way); length_squared < squared[0]) {
                ways = {way, ways[0]};
                squared = {length_squared, squared[0]};
            } else if (length_squared < squared[1]) {
                ways[1] = way;
                squared[1] = length_squared;
            }
        }
        const float nearest = std::sqrt(squared[0]) + metal_least_length;
        const float next = std::sqrt(squared[1]) + metal_least_length;
        const float share = std::max(0.0F, 0.5F - (next - nearest) / (2 * blend));
        return {glm::mix(ways[0] * (1 / nearest), ways[1] * (1 / next), share), nearest};
    }

    /// The line must be closed.
    bool encloses(glm::vec2 point) const {
        bool inside = false;
        for (const Segment& segment : segments_) {
            const glm::vec2 from_start = point - segment.start;
            if ((from_start.y < 0) != (from_start.y < segment.along.y) &&
                from_start.x < segment.along.x * from_start.y / segment.along.y) {
                inside = !inside;
            }
        }
        return inside;
    }

private:
    struct Segment {
        glm::vec2 start;
        glm::vec2 along;
        glm::vec2 share_per_unit;

        glm::vec2 offset_to(glm::vec2 point) const {
            const glm::vec2 from_start = point - start;
            return from_start - along * glm::clamp(glm::dot(from_start, share_per_unit), 0.0F, 1.0F);
        }
    };
    std::vector<Segment> segments_;
};

void lay_over(glm::vec4& pixel, glm::vec3 colour, float alpha) {
    pixel += (glm::vec4(colour, 1) - pixel) * alpha;
}

/// `tilt` is the part of the surface's normal that lies in the picture's plane.
glm::vec3 lit_metal(glm::vec3 colour, glm::vec2 tilt) {
    const glm::vec3 normal{tilt, std::sqrt(std::max(0.0F, 1 - glm::dot(tilt, tilt)))};
    const float sunlight = std::max(0.0F, glm::dot(normal, {-0.46F, -0.6F, 0.65F}));
    const float glint = squared_repeatedly(std::max(0.0F, glm::dot(normal, {-0.33F, -0.43F, 0.84F})), 5);
    const glm::vec3 skylight{0.3F, 0.33F, 0.44F};
    return glm::min(colour * (skylight + glm::vec3(1, 0.96F, 0.84F) * sunlight) + 0.42F * glint, 1.0F);
}

} // namespace

Path arc(float radius, float from_degrees, float to_degrees, int steps) {
    Path path;
    path.reserve(static_cast<std::size_t>(steps) + 1);
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        path.push_back(radius * bearing(glm::mix(from_degrees, to_degrees, share)));
    }
    return path;
}

Path regular_polygon(float radius, int sides) {
    const float half_side_degrees = 180 / static_cast<float>(sides);
    return arc(radius, half_side_degrees, 360 - half_side_degrees, sides - 1);
}

Path turned(Path path, float degrees) {
    const glm::vec2 up = bearing(degrees);
    for (glm::vec2& point : path) {
        point = glm::vec2(-up.y, up.x) * point.x - up * point.y;
    }
    return path;
}

Path symmetric(const Path& right_half) {
    Path whole = right_half;
    for (const glm::vec2 point : std::views::reverse(right_half)) {
        if (point.x != 0) {
            whole.emplace_back(-point.x, point.y);
        }
    }
    return whole;
}

Metalwork::Edge Metalwork::Edge::around(glm::vec2 offset, float radius) {
    const float reach = glm::length(offset) + metal_least_length;
    return {reach - radius, offset * (1 / reach)};
}

Metalwork::Metalwork(int side_px)
    : pixels_({side_px, side_px}, glm::vec4(0)), unit_px_(static_cast<float>(side_px) / (2 * metal_half_side)) {}

void Metalwork::on_both_sides(const std::function<void()>& add_parts) {
    add_parts();
    is_mirrored_ = true;
    add_parts();
    is_mirrored_ = false;
}

Path Metalwork::placed(Path path) const {
    for (glm::vec2& point : path) {
        point.x = is_mirrored_ ? -point.x : point.x;
    }
    return path;
}

template <typename Visit>
void Metalwork::visit_near(const Path& path, float margin, const Visit& visit) {
    const auto [low, high] = box_around(path);
    const glm::ivec2 first = glm::max(glm::ivec2((low - margin + metal_half_side) * unit_px_) - 1, 0);
    const glm::ivec2 end = glm::min(glm::ivec2((high + margin + metal_half_side) * unit_px_) + 2, pixels_.width);
    const float pixel_size = 1 / unit_px_;
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            // A visit returns how far the point is from anything to paint, so that empty runs are skipped.
            const float clearance =
                visit((glm::vec2(x, y) + 0.5F) * pixel_size - metal_half_side, pixels_.at(x, y));
            x += std::max(0, static_cast<int>(clearance * unit_px_));
        }
    }
}

template <typename EdgeAt>
void Metalwork::add_solid(const Path& path, float margin, Finish finish, const EdgeAt& edge_at) {
    const glm::vec3 colour = rgb(finish.colour);
    const glm::vec3 outline = colour * 0.12F + glm::vec3(0.02F, 0.02F, 0.05F);
    const glm::vec3 flat = lit_metal(colour, {0, 0});
    visit_near(path, margin + metal_shadow_width, [&](glm::vec2 point, glm::vec4& pixel) {
        const Edge edge = edge_at(point);
        if (edge.distance >= metal_shadow_width) {
            return edge.distance - metal_shadow_width;
        }
        const float covered = coverage(edge.distance);
        if (covered < 1) {
            const float nearness = 1 - std::max(edge.distance, 0.0F) / metal_shadow_width;
            const float shadow = nearness * (0.3F + 0.2F * (edge.outward.x + edge.outward.y));
            pixel *= glm::vec4(glm::vec3(1 - shadow), 1);
            lay_over(pixel, outline, 0.9F * coverage(edge.distance - metal_outline_width));
        }
        if (covered > 0) {
            const float slope = finish.profile == Profile::Round
                                    ? glm::clamp(1 + edge.distance / finish.bevel, 0.0F, 1.0F)
                                    : 0.66F * coverage(-edge.distance - finish.bevel);
            const float sheen = 1 - 0.0013F * point.x - 0.0019F * point.y;
            lay_over(pixel, (slope > 0 ? lit_metal(colour, edge.outward * slope) : flat) * sheen, covered);
        }
        return 0.0F;
    });
}

void Metalwork::plate(const Path& outline, std::uint32_t colour, float bevel) {
    Path closed = placed(outline);
    closed.push_back(closed.front());
    const SegmentChain edges(closed);
    add_solid(closed, 0, {colour, bevel, Profile::Chamfered}, [&](glm::vec2 point) {
        if (edges.encloses(point)) {
            const auto [outward, depth] = edges.way_out(point, 1.2F / unit_px_);
            return Edge{-depth, outward};
        }
        return Edge::around(edges.offset_to(point), 0);
    });
}

void Metalwork::round_plate(glm::vec2 centre, float radius, std::uint32_t colour, float bevel) {
    const Path middle = placed({centre});
    add_solid(middle, radius, {colour, bevel, Profile::Chamfered},
              [&](glm::vec2 point) { return Edge::around(point - middle.front(), radius); });
}

void Metalwork::rod(glm::vec2 from, glm::vec2 to, float radius, std::uint32_t colour) {
    const Path ends = placed({from, to});
    const SegmentChain axis(ends);
    add_solid(ends, radius, {colour, radius, Profile::Round},
              [&](glm::vec2 point) { return Edge::around(axis.offset_to(point), radius); });
}

void Metalwork::hoop(float radius, float tube_radius, std::uint32_t colour) {
    add_solid({{0, 0}}, radius + tube_radius, {colour, tube_radius, Profile::Round}, [&](glm::vec2 point) {
        const float reach = glm::length(point) + metal_least_length;
        return Edge{std::abs(reach - radius) - tube_radius, point * ((reach > radius ? 1.0F : -1.0F) / reach)};
    });
}

void Metalwork::seam(const Path& line, float width) {
    const Path path = placed(line);
    const SegmentChain groove(path);
    visit_near(path, width, [&](glm::vec2 point, glm::vec4& pixel) {
        const float distance = glm::length(groove.offset_to(point)) - width / 2;
        pixel *= glm::vec4(glm::vec3(1 - 0.6F * coverage(distance)), 1);
        return distance - 1;
    });
}

void Metalwork::strip(const Path& line, float radius, std::uint32_t colour) {
    const Path path = placed(line);
    const SegmentChain filament(path);
    const glm::vec3 light = rgb(colour);
    const float halo_width = std::min(4 + radius, 9.0F);
    visit_near(path, radius + halo_width, [&](glm::vec2 point, glm::vec4& pixel) {
        const float distance = glm::length(filament.offset_to(point)) - radius;
        if (distance < halo_width) {
            const float halo = 1 - std::max(distance, 0.0F) / halo_width;
            const float heat = glm::clamp(-distance / radius, 0.0F, 0.85F);
            lay_over(pixel, glm::mix(light, glm::vec3(1, 1, 0.92F), heat),
                     std::max(coverage(distance), 0.55F * halo * halo));
        }
        return distance - halo_width;
    });
}

void Metalwork::orb(glm::vec2 centre, float radius, std::uint32_t colour) {
    const Path middle = placed({centre});
    const glm::vec3 light = rgb(colour);
    const float halo_width = 0.5F * radius;
    visit_near(middle, radius + halo_width, [&](glm::vec2 point, glm::vec4& pixel) {
        const glm::vec2 offset = (point - middle.front()) / radius;
        const float share = glm::length(offset);
        const float distance = (share - 1) * radius;
        const float halo = glm::clamp(1 - distance / halo_width, 0.0F, 1.0F);
        lay_over(pixel, light, 0.5F * halo * halo);
        if (const float covered = coverage(distance); covered > 0) {
            const glm::vec3 glass = light * light * 0.55F + light * 0.75F * std::max(0.0F, 1 - share * share);
            const float heart = 1 - glm::smoothstep(0.08F, 0.62F, share);
            const float glint = 1 - glm::smoothstep(0.08F, 0.2F, glm::distance(offset, {-0.42F, -0.5F}));
            lay_over(pixel, glm::mix(glm::min(glass, 1.0F), {1, 0.99F, 0.88F}, std::max(heart, 0.8F * glint)),
                     covered);
        }
        return distance - halo_width;
    });
}

Image Metalwork::image() const {
    Image picture(pixels_.size());
    std::ranges::transform(pixels_.cells, picture.cells.begin(), [](const glm::vec4& pixel) {
        return pixel.a < 0.004F ? Rgba{0, 0, 0, 0} : to_rgba({glm::vec3(pixel) * (1 / pixel.a), pixel.a});
    });
    return picture;
}

} // namespace orrery::art
