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
    const Unit level = cosine(climb);
    return {sine(heading) * level, -cosine(heading) * level, sine(climb)};
}

Angle heading_of(Direction direction) {
    // Bisection: turn towards whichever side the direction lies on, by half as much each time.
    Angle heading;
    for (std::int32_t step = 1 << quarter_turn_bits; step >= 1 << 14; step /= 2) {
        const Unit to_the_right = direction.x * cosine(heading) + direction.y * sine(heading);
        heading += Angle{to_the_right.raw < 0 ? -step : step};
    }
    return heading;
}

} // namespace orrery
