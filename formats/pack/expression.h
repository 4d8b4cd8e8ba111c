#pragma once

#include "formats/base/fixed.h"

#include <array>
#include <string_view>

/// The arithmetic of a level's rules. An expression is baked in postfix order, for a machine with a stack.
namespace orrery::pack {

/// What an expression can read of a run. Each is rounded down.
enum class Sensor : std::uint32_t {
    Time,
    Fuel,
    Shields,
    Speed,
    X,
    Y,
    Altitude,
    Landed,
    Towing,
    Hits,
    Kills,
    Beacons,
    Credits
};

inline constexpr std::array<std::string_view, 13> sensor_names{
    "time",        "ship.fuel",   "ship.shields", "ship.speed", "ship.x",       "ship.y",      "ship.altitude",
    "ship.landed", "ship.towing", "ship.hits",    "ship.kills", "ship.beacons", "ship.credits"};

enum class Op : std::uint32_t {
    End,
    // These push a value.
    Number,
    Variable,
    Sensor,
    Count, ///< How many of some objects are in play.
    On,    ///< How many of some switches are on.
    // These take one value.
    Negate,
    Not,
    // These take two.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
};

constexpr std::size_t operand_count(Op op) {
    return (op >= Op::Negate ? 1 : 0) + (op >= Op::Add ? 1 : 0);
}

constexpr bool is_comparison(Op op) {
    return op >= Op::Equal;
}

/// Enough for the deepest brackets that a level may have.
inline constexpr std::size_t most_stacked_values = 192;

/// Applies an operator that takes two values. Results saturate, and a division by zero gives 0.
constexpr std::int32_t apply(Op op, std::int32_t left, std::int32_t right) {
    switch (op) {
    case Op::Add:
        return saturated_sum(left, right);
    case Op::Subtract:
        return saturated_difference(left, right);
    case Op::Multiply:
        return saturate(std::int64_t{left} * right);
    case Op::Divide:
        if (right == -1) {
            return saturated_difference(0, left);
        }
        return right != 0 ? left / right : 0;
    case Op::Remainder:
        return right != 0 && right != -1 ? left % right : 0;
    case Op::And:
        return left != 0 && right != 0 ? 1 : 0;
    case Op::Or:
        return left != 0 || right != 0 ? 1 : 0;
    case Op::Equal:
        return left == right ? 1 : 0;
    case Op::Unequal:
        return left != right ? 1 : 0;
    case Op::Less:
        return left < right ? 1 : 0;
    case Op::AtMost:
        return left <= right ? 1 : 0;
    case Op::More:
        return left > right ? 1 : 0;
    default:
        return left >= right ? 1 : 0;
    }
}

/// Applies an operator that takes one value.
constexpr std::int32_t apply(Op op, std::int32_t value) {
    return apply(op == Op::Negate ? Op::Subtract : Op::Equal, 0, value);
}

} // namespace orrery::pack
