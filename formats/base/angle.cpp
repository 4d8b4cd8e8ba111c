#include "formats/base/angle.h"

#include <array>

namespace orrery {
namespace {

constexpr int quarter_turn_bits = 30;
constexpr int sine_step_bits = 8;
constexpr int sine_steps = 1 << sine_step_bits;

/// A quarter wave, and one entry more so that interpolation at its end stays in bounds.
consteval std::array<std::int32_t, sine_steps + 2> make_quarter_sine() {
    std::array<std::int32_t, sine_steps + 2> table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
        const double radians = 1.5707963267948966 * static_cast<double>(step) / sine_steps;
        double term = radians;
        double sum = 0;
        for (int power = 1; power < 25; power += 2) {
            sum += term;
            term *= -radians * radians / ((power + 1) * (power + 2));
        }
        table[step] = static_cast<std::int32_t>((static_cast<std::int64_t>(sum * Unit::one * 2) + 1) / 2);
    }
    return table;
}

constexpr auto quarter_sine = make_quarter_sine();

constexpr int slope_step_bits = 8;
constexpr int slope_steps = 1 << slope_step_bits;

/// The angles of slopes from 0 to 1, and of one more, by Euler's series.
consteval std::array<std::int32_t, slope_steps + 2> make_arctangents() {
    std::array<std::int32_t, slope_steps + 2> table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
        const double slope = static_cast<double>(step) / slope_steps;
        double term = slope / (1 + slope * slope);
        double radians = 0;
        for (int index = 1; index < 48; ++index) {
            radians += term;
            term *= 2 * index * slope * slope / ((2 * index + 1) * (1 + slope * slope));
        }
        table[step] = static_cast<std::int32_t>(radians / 1.5707963267948966 * (1 << quarter_turn_bits) + 1e-3);
    }
    return table;
}

constexpr auto arctangents = make_arctangents();

/// `rise` is at most `run`, which is not 0.
Angle angle_of_slope(std::uint32_t rise, std::uint32_t run) {
    constexpr int between_bits = 12;
    // A long division in two steps, each of which fits the console's 32 bits.
    const int spare_bits = std::countl_zero(run);
    const std::uint32_t divisor = run << spare_bits >> between_bits;
    const std::uint32_t dividend = rise << spare_bits >> between_bits << slope_step_bits;
    const std::uint32_t step = dividend / divisor;
    const auto between = static_cast<std::int32_t>((dividend % divisor << between_bits) / divisor);
    return {arctangents[step] +
            ((arctangents[step + 1] - arctangents[step]) >> 4) * between / (1 << (between_bits - 4))};
}

} // namespace

Unit sine(Angle angle) {
    constexpr std::uint32_t quarter_turn = 1U << quarter_turn_bits;
    constexpr int fraction_bits = quarter_turn_bits - sine_step_bits;

    const auto turn = static_cast<std::uint32_t>(angle.raw);
    const bool falling = (turn & quarter_turn) != 0;
    const std::uint32_t in_quarter = falling ? quarter_turn - turn % quarter_turn : turn % quarter_turn;
    const std::uint32_t step = in_quarter >> fraction_bits;
    const Fixed<fraction_bits> fraction{static_cast<std::int32_t>(in_quarter % (1U << fraction_bits))};
    const Unit low{quarter_sine[step]};
    const Unit value = low + (Unit{quarter_sine[step + 1]} - low) * fraction;
    return angle.raw < 0 ? -value : value;
}

Unit cosine(Angle angle) {
    return sine(angle + Angle{1 << quarter_turn_bits});
}

Direction direction_of(Angle heading, Angle climb) {
    const Direction flat{sine(heading), -cosine(heading), {}};
    if (climb.raw == 0) {
        return flat;
    }
    const Unit level = cosine(climb);
    return {flat.x * level, flat.y * level, sine(climb)};
}

Angle heading_of(std::int32_t right, std::int32_t down) {
    constexpr Angle quarter_turn{1 << quarter_turn_bits};
    const auto size_of = [](std::int32_t value) {
        return static_cast<std::uint32_t>(value < 0 ? -std::int64_t{value} : value);
    };
    const std::uint32_t across = size_of(right);
    const std::uint32_t along = size_of(down);
    if (across == 0 && along == 0) {
        return {};
    }
    const Angle from_upright =
        across <= along ? angle_of_slope(across, along) : quarter_turn - angle_of_slope(along, across);
    const Angle from_up = down <= 0 ? from_upright : quarter_turn + quarter_turn - from_upright;
    return right < 0 ? -from_up : from_up;
}

} // namespace orrery
