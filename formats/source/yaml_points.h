#pragma once

#include "formats/io/diagnostics.h"

#include <string>
#include <vector>

namespace orrery {

/// A long list of plain pairs of numbers, such as a cave's `points`. yaml-cpp would take most of a bake to scan it.
struct PointList {
    struct Token {
        std::size_t offset = 0;
        Position position;
        std::string_view text; ///< A number or a bracket.
    };

    std::vector<Token> tokens; ///< From the list's opening bracket to its closing one.
};

/// What looks like such lists, in order. One may lie in a comment or a string, which only a parser can tell.
std::vector<PointList> find_point_lists(std::string_view text);

/// The text with `[]` in place of each list.
std::string with_lists_emptied(std::string_view text, const std::vector<PointList>& lists);

} // namespace orrery
