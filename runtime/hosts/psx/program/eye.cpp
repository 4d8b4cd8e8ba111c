#include "runtime/hosts/psx/program/eye.h"

namespace orrery::console {
namespace {

gte::Matrix transposed(const gte::Matrix& rows) {
    return {{{rows[0][0], rows[1][0], rows[2][0]},
             {rows[0][1], rows[1][1], rows[2][1]},
             {rows[0][2], rows[1][2], rows[2][2]}}};
}

/// Turns the axis `from` towards the axis `to`.
gte::Matrix turn_between(std::size_t from, std::size_t to, Angle angle) {
    constexpr int drop_bits = Unit::fraction_bits - 12;
    gte::Matrix rows{{{gte::one, 0, 0}, {0, gte::one, 0}, {0, 0, gte::one}}};
    rows[from][from] = rows[to][to] = cosine(angle).raw >> drop_bits;
    rows[to][from] = sine(angle).raw >> drop_bits;
    rows[from][to] = -rows[to][from];
    return rows;
}

} // namespace

gte::Matrix attitude(Angle heading, Angle pitch, Angle roll) {
    const gte::Matrix level = turn_between(2, 0, heading);
    return pitch.raw == 0 && roll.raw == 0
               ? level
               : product(product(level, turn_between(1, 2, pitch)), turn_between(0, 1, roll));
}

gte::Matrix product(const gte::Matrix& left, const gte::Matrix& right) {
    gte::Matrix rows;
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            rows[row][column] = (left[row][0] * right[0][column] + left[row][1] * right[1][column] +
                                 left[row][2] * right[2][column] + 2'048) >>
                                12;
        }
    }
    return rows;
}

gte::Matrix scaled_by(gte::Matrix rows, std::int32_t numerator, std::int32_t denominator) {
    for (std::array<std::int32_t, 3>& row : rows) {
        for (std::int32_t& entry : row) {
            entry = entry * numerator / denominator;
        }
    }
    return rows;
}

Eye::Eye(const game::Camera& camera, std::uint32_t haze_colour, std::int32_t visibility_m, Packets& frame,
         std::span<std::uint32_t> table)
    : at(camera.at),
      to_view(transposed(attitude(camera.heading, camera.pitch, camera.roll))),
      haze(haze_colour),
      furthest(visibility_m * view_units_per_m),
      haze_per_unit((256 << 16) / furthest),
      packets(frame),
      slots(table) {}

gte::Triple Eye::see(Point place) const {
    const std::array<std::int64_t, 3> offset{place.x.raw - at.x.raw, at.z.raw - place.z.raw,
                                             at.y.raw - place.y.raw};
    const auto along = [&offset](const std::array<std::int32_t, 3>& row) {
        return static_cast<std::int32_t>((row[0] * offset[0] + row[1] * offset[1] + row[2] * offset[2]) >>
                                         gte::fraction_bits);
    };
    return {along(to_view[0]), along(to_view[1]), along(to_view[2])};
}

} // namespace orrery::console
