#include "formats/io/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace orrery {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string upper_case(std::string_view text) {
    std::string raised(text);
    for (char& letter : raised) {
        if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        }
    }
    return raised;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string escape_controls(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '\n') {
            escaped += "\\n";
        } else if (code < 0x20 || code == 0x7F) {
            escaped += fmt::format("\\x{:02x}", code);
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* const end = std::to_address(text.end());
    // libc++ has no std::from_chars for a double.
    const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value + 0.0; // -0 becomes 0.
}

std::string format_number(double value) {
    std::array<char, 400> digits{}; // The longest double has 309 digits before the point, or 324 after it.
    char* const first = digits.data();
    return {first, std::to_chars(first, first + digits.size(), value + 0.0, std::chars_format::fixed).ptr};
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string> nearest_name(std::string_view unknown, std::span<const std::string> known) {
    constexpr std::size_t longest_compared = 200;

    const std::string wanted = lower_case(unknown.substr(0, longest_compared));
    const std::string* nearest = nullptr;
    std::size_t least = std::max<std::size_t>(2, wanted.size() / 2) + 1;
    for (const std::string& name : known) {
        const std::size_t distance = edit_distance(wanted, lower_case(name));
        if (distance < least && distance < std::max(name.size(), wanted.size())) {
            least = distance;
            nearest = &name;
        }
    }
    return nearest != nullptr ? std::optional(*nearest) : std::nullopt;
}

std::string suggest(std::string_view unknown, std::span<const std::string> known, std::string_view otherwise) {
    constexpr std::size_t most_listed = 14;
    if (const std::optional<std::string> nearest = nearest_name(unknown, known)) {
        return fmt::format("did you mean '{}'?", *nearest);
    }
    if (!known.empty() && known.size() <= most_listed) {
        return fmt::format("use one of: {}", fmt::join(known, ", "));
    }
    return std::string(otherwise);
}

std::optional<std::string> suggestion_in(std::string_view message) {
    constexpr std::string_view opening = "did you mean '";
    constexpr std::string_view closing = "'?";
    const std::size_t start = message.rfind(opening);
    if (start == std::string_view::npos || !message.ends_with(closing)) {
        return std::nullopt;
    }
    message.remove_suffix(closing.size());
    return std::string(message.substr(std::min(start + opening.size(), message.size())));
}

} // namespace orrery
