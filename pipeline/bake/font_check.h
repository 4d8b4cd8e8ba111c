#pragma once

#include "formats/source/level.h"
#include "pipeline/bake/facts.h"

namespace orrery {

/// For each letter that a level shows, the first text that has it.
std::vector<LetterUse> letters_of(const Level& level, const std::string& path);

/// Warns of each letter that the game would draw as a box, at the first text in each file that has it. `uses` are
/// those of the levels and the translations. The project's own texts and the built-in words are checked too.
void check_letters(const Sources& sources, std::vector<LetterUse> uses, Diagnostics& problems);

/// For a project with an engine of its own, whose font has only the accented letters that it lists.
void check_exported_letters(const Record& project, std::span<const LetterUse> uses, Diagnostics& problems);

/// Notes where each letter first comes in one file.
class LetterLog {
public:
    explicit LetterLog(std::string path) : path_(std::move(path)) {}

    void add(std::string_view text, Position position);
    std::vector<LetterUse> uses() const;

private:
    std::string path_;
    std::map<char32_t, Position> first_;
};

} // namespace orrery
