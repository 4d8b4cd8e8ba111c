#pragma once

#include "formats/io/files.h"

namespace orrery::solve {

/// Whether a level can be won with the plainest ship.
struct Verdict {
    enum class Kind {
        Won,
        Blocked,  ///< No win is possible.
        NotFound, ///< The autopilot found no win, though there may be one.
        Broken,   ///< The level has errors.
    };

    Kind kind = Kind::Broken;
    double clock_s = 0; ///< Of the best win that is known: its time, less the seconds given back.
    double par_s = 0;   ///< 0 if there is none.
    std::string reason; ///< Why it is not won.

    bool misses_par() const { return kind == Kind::Won && par_s > 0 && clock_s > par_s; }
    bool operator==(const Verdict&) const = default;
};

/// A verdict, with the hashes of what it was reached from.
struct Ruling {
    std::uint32_t level_hash = 0; ///< Of the simulation's data, its rules and the variables that it starts with.
    std::uint32_t runs_hash = 0;  ///< Of the stored runs that were tried.
    Verdict verdict;
};

/// A level's last few rulings, the newest first. A file that is damaged, or is from another release, has none.
std::vector<Ruling> read_rulings(const fs::path& root, const std::string& level_id);
void write_rulings(const fs::path& root, const std::string& level_id, std::span<const Ruling> rulings);

/// Where the route that was last found for a verdict is kept.
fs::path verdict_route_path(const fs::path& root, const std::string& level_id);

} // namespace orrery::solve
