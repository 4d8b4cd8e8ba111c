#include "formats/media/linear_light.h"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

constexpr double decode_srgb_curve(double encoded) {
    if (encoded <= 0.04045) {
        return encoded / 12.92;
    }
    // x^2.4 is x^2 times the fifth root of x^2, which Newton's method finds.
    const double base = (encoded + 0.055) / 1.055;
    double root = 1;
    for (int step = 0; step < 16; ++step) {
        root = (4 * root + base * base / (root * root * root * root)) / 5;
    }
    return base * base * root;
}

constexpr std::array<float, 256> srgb_curve_table(double offset) {
    std::array<float, 256> table{};
    for (std::size_t level = 0; level < table.size(); ++level) {
        table[level] = static_cast<float>(decode_srgb_curve((static_cast<double>(level) + offset) / 255));
    }
    return table;
}

} // namespace

float srgb_byte_to_linear(std::uint8_t encoded) {
    static constexpr std::array<float, 256> levels = srgb_curve_table(0);
    return levels[encoded];
}

std::uint8_t linear_to_srgb_byte(float linear) {
    static constexpr std::array<float, 256> upper_edges = srgb_curve_table(0.5);
    return static_cast<std::uint8_t>(std::lower_bound(upper_edges.begin(), upper_edges.end() - 1, linear) -
                                     upper_edges.begin());
}

} // namespace orrery
