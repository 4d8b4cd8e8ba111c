#pragma once

#include "formats/source/level.h"
#include "formats/source/yaml_layout.h"

namespace orrery {

/// A level's text with what was read from it. Edits are made on a copy of the level, and `rewrite` gives the text
/// for that copy by changing only the lines that differ. So an unchanged level gives the same bytes, and so does
/// one whose edits were all undone.
class LevelText {
public:
    explicit LevelText(std::string text, const Schema& schema = Schema::builtin());

    const std::string& text() const { return text_; }

    /// Nothing if the text does not read as a level.
    const std::optional<Level>& level() const { return level_; }

    std::string rewrite(const Level& edited) const;

private:
    std::string text_;
    std::optional<YamlTree> tree_;
    std::optional<Level> level_;
};

/// Whether the whole of `text`, parsed afresh, reads as `level`. The editor asks before it writes a file.
bool reads_back_as(std::string_view text, const Level& level);

/// The text of a level with default settings, a start and a goal.
std::string new_level_text(LevelKind kind, std::string_view name);

} // namespace orrery
