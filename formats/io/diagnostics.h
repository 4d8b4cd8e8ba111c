#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

namespace orrery {

enum class Severity { Error, Warning };

/// Counted from 1. Line 0 stands for the file as a whole.
struct Position {
    int line = 0;
    int column = 0;
    const char* file = nullptr; ///< Set only for a value that was copied from another file, whose name this is.

    auto operator<=>(const Position&) const = default;
};

/// The problems that the editor can mend.
enum class Cause { Other, NoStart, NoGoal, OutsideLevel, InsidePlanet, InsideWall, UnderSurface, UnknownId };

struct Diagnostic {
    std::string file;
    Position position;
    Severity severity = Severity::Error;
    std::string message; ///< The cause, and what to do.
    std::string object;  ///< The id of the level object concerned, if any.
    Cause cause = Cause::Other;
    std::string unknown_noun; ///< For `UnknownId`, what kind of thing was not found.
    std::string unknown_id;

    auto operator<=>(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

std::string_view name_of(Severity severity);

/// `file:line:column: error: message`, always on one line.
std::string to_string(const Diagnostic& diagnostic);

std::size_t count_of(Severity severity, const Diagnostics& diagnostics);

/// Null if there is none.
const Diagnostic* first_error(const Diagnostics& diagnostics);

inline bool has_errors(const Diagnostics& diagnostics) {
    return count_of(Severity::Error, diagnostics) > 0;
}

/// Orders by file and position, and drops repeats.
void sort_unique(Diagnostics& diagnostics);

/// Adds one file's problems to a list. A function that takes a reporter and fails has reported why.
class Reporter {
public:
    Reporter(Diagnostics& sink, std::string file) : sink_(&sink), file_(std::move(file)) {}

    Reporter at(Position position) const;
    Reporter about(std::string object_id) const;
    Reporter because(Cause cause) const;
    Reporter because_unknown(std::string_view noun, std::string id) const;

    template <typename... Args>
    void error(fmt::format_string<Args...> format, Args&&... args) const {
        add(Severity::Error, fmt::format(format, std::forward<Args>(args)...));
    }

    template <typename... Args>
    void warning(fmt::format_string<Args...> format, Args&&... args) const {
        add(Severity::Warning, fmt::format(format, std::forward<Args>(args)...));
    }

    /// Reports the messages of problems that were collected elsewhere.
    void relay(const Diagnostics& problems) const {
        for (const Diagnostic& problem : problems) {
            add(problem.severity, problem.message);
        }
    }

private:
    void add(Severity severity, std::string message) const;

    Diagnostics* sink_;
    std::string file_;
    Position position_;
    std::string object_;
    Cause cause_ = Cause::Other;
    std::string unknown_noun_;
    std::string unknown_id_;
};

} // namespace orrery
