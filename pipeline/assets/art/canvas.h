#pragma once

#include "formats/media/image.h"

#include <glm/glm.hpp>

/// Art is computed with nothing but arithmetic and square roots. The maths library's other functions differ in
/// their last bits between processors, and a bake must not.
namespace orrery::art {

using Colour = glm::vec4; ///< Straight alpha, each channel from 0 to 1.
using Path = std::vector<glm::vec2>;

Colour rgb(std::uint32_t hex, float alpha = 1);
Rgba to_rgba(Colour colour);

/// The colour at `share`, from 0 to 1, of evenly spaced stops.
Colour ramp(std::span<const std::uint32_t> stops, float share);

/// A unit vector, clockwise from up.
glm::vec2 bearing(float degrees);

/// The least and the greatest of each coordinate.
std::pair<glm::vec2, glm::vec2> box_around(const Path& path);

/// Stands in for `pow`, to narrow a highlight.
float squared_repeatedly(float value, int times);

/// A square image of `colour_at(point)`, where the points span -1 to 1.
Image shaded_square(int side_px, const std::function<Colour(glm::vec2)>& colour_at);

/// Paints anti-aliased shapes over an image, in coordinates of the caller's choosing.
class Canvas {
public:
    /// The point (0, 0) is at `origin_px`, and one unit is `unit_px` long.
    Canvas(Image& image, glm::vec2 origin_px, float unit_px)
        : image_(image), origin_px_(origin_px), unit_px_(unit_px) {}

    /// The image's square spans -1 to 1.
    static Canvas centred_on(Image& image);

    void fill(const Path& outline, Colour colour);
    void stroke(const Path& line, float width, Colour colour);
    void disc(glm::vec2 centre, float radius, Colour colour) { stroke({centre}, 2 * radius, colour); }

    /// Paints `colour_at(point)` over every pixel.
    void shade(const std::function<Colour(glm::vec2)>& colour_at);

    /// How much of a pixel a shape covers, given how far outside the shape the pixel's centre is.
    float coverage(float distance) const { return glm::clamp(0.5F - distance * unit_px_, 0.0F, 1.0F); }

private:
    void shade_near(const Path& path, float margin, const std::function<Colour(glm::vec2)>& colour_at);

    Image& image_;
    glm::vec2 origin_px_;
    float unit_px_;
};

} // namespace orrery::art
