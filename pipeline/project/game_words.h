#pragma once

#include "pipeline/project/translations.h"

namespace orrery {

/// One of the game's own words, as a project has it.
struct GameWord {
    MessageId builtin;
    std::string_view note; ///< Where it is shown.
    std::string shown;     ///< The built-in word, or what `words` has for it.

    /// Translators get the project's wording.
    MessageId id() const { return {builtin.context, shown}; }
};

/// Every built-in word. Reports the mistakes in the project's `words`.
std::vector<GameWord> game_words(const Record& project, const Reporter& report);

/// "act-1/slow_orbit" is shown as "Slow orbit".
std::string shown_track_name(const std::string& id);

} // namespace orrery
