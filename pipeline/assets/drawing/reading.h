#pragma once

#include "pipeline/assets/drawing/drawing.h"

/// What the readers share while they read one file.
namespace orrery::drawing {

/// Ends a reading. `read_drawing` reports the message.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
    throw Refusal(fmt::format(format, std::forward<Args>(args)...));
}

/// A count that refuses the file once it is past a limit.
class Allowance {
public:
    Allowance(std::size_t limit, std::string_view counted) : limit_(limit), counted_(counted) {}

    void spend(std::size_t amount) {
        if (amount > limit_ - spent_) {
            refuse("the file is past the limit of {} {}; simplify it, or split it", limit_, counted_);
        }
        spent_ += amount;
    }

private:
    std::size_t limit_;
    std::string_view counted_;
    std::size_t spent_ = 0;
};

/// Groups may be nested this deep.
inline constexpr int most_depth = 200;

struct Reading {
    const Surroundings& surroundings;
    Allowance shapes{2 * limits::objects, "shapes"};
    Allowance points{10 * limits::level_points, "points"};
    Allowance cells{std::size_t{4'096} * 4'096, "cells"};
    Allowance cell_edges{100'000'000, "edges of cells"};
    Allowance edge_pairs{300'000'000, "pairs of edges that lie side by side"};
    Allowance bytes{4 * most_file_bytes, "bytes, with each copy and template written out"};

    Meaning meaning_of(const std::string& name) const { return surroundings.meaning_of(name); }

    /// The first of the names that means a type, or else nothing.
    std::string type_among(const std::vector<std::string>& names) const;

    /// Refuses a file that cannot be read. `noun` says what the file is.
    Bytes read(const fs::path& path, std::string_view noun);

    void add(Shape shape, Sheet& sheet);
};

/// Such as "the layer 'Rock'".
std::string named(std::string_view noun, std::string_view name);

/// The file that `relative` names, which may have been written on Windows.
fs::path path_beside(const fs::path& file, std::string relative);

inline constexpr std::string_view hidden_reason = "hidden";

} // namespace orrery::drawing
