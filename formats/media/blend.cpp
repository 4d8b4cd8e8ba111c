#include "formats/media/blend.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

double hard_light(double below, double above) {
    return above <= 0.5 ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
}

double soft_light(double below, double above) {
    const double lightened = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below)
                        : below + (2 * above - 1) * (lightened - below);
}

/// At most 1, and 0 where there is nothing to divide.
double capped_quotient(double dividend, double divisor) {
    if (dividend <= 0) {
        return 0;
    }
    return dividend >= divisor ? 1 : dividend / divisor;
}

double blended_channel(double below, double above, BlendMode mode) {
    using enum BlendMode;
    switch (mode) {
    case Multiply:
        return below * above;
    case Screen:
        return below + above - below * above;
    case Overlay:
        return hard_light(above, below);
    case Darken:
        return std::min(below, above);
    case Lighten:
        return std::max(below, above);
    case ColourDodge:
        return capped_quotient(below, 1 - above);
    case ColourBurn:
        return 1 - capped_quotient(1 - below, above);
    case HardLight:
        return hard_light(below, above);
    case SoftLight:
        return soft_light(below, above);
    case Difference:
        return std::abs(below - above);
    case Exclusion:
        return below + above - 2 * below * above;
    case Addition:
        return std::min(below + above, 1.0);
    case Subtract:
        return std::max(below - above, 0.0);
    case Divide:
        return capped_quotient(below, above);
    default:
        return above;
    }
}

double luminosity_of(glm::dvec3 colour) {
    return glm::dot(colour, {0.3, 0.59, 0.11});
}

double least_channel(glm::dvec3 colour) {
    return std::min({colour.r, colour.g, colour.b});
}

double saturation_of(glm::dvec3 colour) {
    return std::max({colour.r, colour.g, colour.b}) - least_channel(colour);
}

glm::dvec3 with_saturation(glm::dvec3 colour, double saturation) {
    const double current = saturation_of(colour);
    return current > 0 ? (colour - least_channel(colour)) * saturation / current : glm::dvec3(0);
}

/// What would leave the gamut is drawn in towards grey.
glm::dvec3 with_luminosity(glm::dvec3 colour, double luminosity) {
    const glm::dvec3 tint = colour - luminosity_of(colour);
    const double room = std::min(capped_quotient(luminosity, -least_channel(tint)),
                                 capped_quotient(1 - luminosity, -least_channel(-tint)));
    return luminosity + tint * room;
}

glm::dvec3 blended_colour(glm::dvec3 below, glm::dvec3 above, BlendMode mode) {
    using enum BlendMode;
    switch (mode) {
    case Hue:
        return with_luminosity(with_saturation(above, saturation_of(below)), luminosity_of(below));
    case Saturation:
        return with_luminosity(with_saturation(below, saturation_of(above)), luminosity_of(below));
    case Colour:
        return with_luminosity(above, luminosity_of(below));
    case Luminosity:
        return with_luminosity(below, luminosity_of(above));
    default:
        return {blended_channel(below.r, above.r, mode), blended_channel(below.g, above.g, mode),
                blended_channel(below.b, above.b, mode)};
    }
}

} // namespace

Rgba blended(Rgba backdrop, Rgba source, double opacity, BlendMode mode) {
    const double above_alpha = source.a * opacity / 255;
    if (above_alpha <= 0) {
        return backdrop;
    }
    if (above_alpha >= 1 && mode == BlendMode::Normal) {
        return source;
    }
    const double below_alpha = backdrop.a / 255.0;
    const glm::dvec3 below = glm::dvec3(backdrop.r, backdrop.g, backdrop.b) / 255.0;
    const glm::dvec3 above = glm::dvec3(source.r, source.g, source.b) / 255.0;
    const double alpha = above_alpha + below_alpha * (1 - above_alpha);
    const glm::dvec3 colour =
        glm::mix(below, glm::mix(above, blended_colour(below, above, mode), below_alpha), above_alpha / alpha);
    const auto narrow = [](double share) { return static_cast<std::uint8_t>(std::lround(255 * share)); };
    return {narrow(colour.r), narrow(colour.g), narrow(colour.b), narrow(alpha)};
}

} // namespace orrery
