#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace orrery {

/// These change ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Without the spaces, tabs and line breaks at its ends.
std::string_view trimmed(std::string_view text);

/// Writes line breaks and other control characters as `\n` or `\x1b`.
std::string escape_controls(std::string_view text);

/// A finite decimal number, read the same way in every locale. `045` is forty-five.
std::optional<double> parse_number(std::string_view text);

/// The shortest decimal that reads back as `value`, with no exponent.
std::string format_number(double value);

/// "1 level", "2 levels".
std::string counted(std::size_t count, std::string_view noun);

/// The known name that `unknown` is most likely a slip for, if any.
std::optional<std::string> nearest_name(std::string_view unknown, std::span<const std::string> known);

/// The end of a message about an unknown name: "did you mean 'x'?", or the choices if few, or else `otherwise`.
std::string suggest(std::string_view unknown, std::span<const std::string> known, std::string_view otherwise);

/// The name that `suggest` has put forward at the end of a message, if it has.
std::optional<std::string> suggestion_in(std::string_view message);

} // namespace orrery
