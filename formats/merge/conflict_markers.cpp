#include "formats/merge/conflict_markers.h"

#include "formats/source/yaml_spans.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

namespace orrery {
namespace {

using Lines = std::span<const std::string_view>;

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t begin = 0; begin < text.size(); begin += lines.back().size()) {
        lines.push_back(text.substr(begin, next_line_start(text, begin) - begin));
    }
    return lines;
}

/// How many lines of each to pass over to reach one that they share, found by reading both in step.
std::pair<std::size_t, std::size_t> lines_to_agreement(Lines ours, Lines theirs) {
    std::unordered_map<std::string_view, std::size_t> seen_in_ours;
    std::unordered_map<std::string_view, std::size_t> seen_in_theirs;
    for (std::size_t index = 0; index < std::max(ours.size(), theirs.size()); ++index) {
        if (index < ours.size()) {
            seen_in_ours.emplace(ours[index], index);
            if (seen_in_theirs.contains(ours[index])) {
                return {index, seen_in_theirs[ours[index]]};
            }
        }
        if (index < theirs.size()) {
            seen_in_theirs.emplace(theirs[index], index);
            if (seen_in_ours.contains(theirs[index])) {
                return {seen_in_ours[theirs[index]], index};
            }
        }
    }
    return {ours.size(), theirs.size()};
}

} // namespace

std::string with_conflict_markers(std::string_view ours, std::string_view theirs) {
    const std::string_view line_end = ours.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    const auto whole = [line_end](Lines lines) {
        return fmt::format("{}{}", fmt::join(lines, ""),
                           lines.empty() || lines.back().ends_with('\n') ? "" : line_end);
    };
    const std::vector<std::string_view> our_lines = split_lines(ours);
    const std::vector<std::string_view> their_lines = split_lines(theirs);
    std::string marked;
    for (Lines our_rest = our_lines, their_rest = their_lines; !our_rest.empty() || !their_rest.empty();) {
        if (!our_rest.empty() && !their_rest.empty() && our_rest.front() == their_rest.front()) {
            marked += our_rest.front();
            our_rest = our_rest.subspan(1);
            their_rest = their_rest.subspan(1);
            continue;
        }
        const auto [our_count, their_count] = lines_to_agreement(our_rest, their_rest);
        marked += fmt::format("<<<<<<< ours{0}{1}======={0}{2}>>>>>>> theirs{0}", line_end,
                              whole(our_rest.first(our_count)), whole(their_rest.first(their_count)));
        our_rest = our_rest.subspan(our_count);
        their_rest = their_rest.subspan(their_count);
    }
    return marked;
}

} // namespace orrery
