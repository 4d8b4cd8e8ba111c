#pragma once

#include <array>
#include <string_view>

namespace orrery {

/// A whole game that is installed with the editor.
struct Sample {
    std::string_view id;     ///< On the command line.
    std::string_view folder; ///< Its link beside the programs, and the name of the editor's copy.
    std::string_view title;
    std::string_view summary;
};

inline constexpr std::array sample_games{
    Sample{"lantern-road", "orrery-sample", "The Lantern Road", "Slingshots, low flying, a shop and a boss."},
    Sample{"full-fathom", "orrery-full-fathom", "Full Fathom",
           "Sea caves, towing, keys and doors, in two languages."},
};

} // namespace orrery
