#pragma once

#include "formats/io/diagnostics.h"
#include "formats/pack/expression.h"

#include <functional>
#include <optional>

/// Expressions as a designer writes them, such as `keys >= 3 and count(guards) == 0`.
namespace orrery {

/// One step of an expression. Every name is a `Variable` here, as only a level can tell it from a sensor.
struct Term {
    pack::Op op = pack::Op::Number;
    std::int32_t number = 0;
    std::string name;       ///< A variable's, or what is in the brackets of `count` or `on`.
    std::size_t offset = 0; ///< Of the name, in bytes.

    // The bytes of the whole part of the expression that this step completes.
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// In postfix order.
using Terms = std::vector<Term>;

/// Reports the first mistake at its own column, where the text starts at `position`.
std::optional<Terms> parse_expression(std::string_view text, Position position, const Reporter& report);

/// No terms if the text is no expression.
Terms terms_of(std::string_view text);

/// The position of a byte of a text that starts at `position`.
Position position_in(std::string_view text, Position position, std::size_t offset);

/// Letters, digits and underscores that start with no digit, and are no operator.
bool is_variable_name(std::string_view name);

/// The text with each name replaced for which `change` gives another. All else stays as it is written.
std::string with_names_changed(std::string_view text,
                               const std::function<std::optional<std::string>(const Term&)>& change);

/// The parts that `and` joins at the top of an expression, or else the whole of it.
std::vector<std::string> conjuncts_of(std::string_view text);

} // namespace orrery
