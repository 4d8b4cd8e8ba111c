#pragma once

#include "editor/document/document.h"

namespace orrery::editor {

enum class Side { Mine, Theirs };

/// A text with git's conflict markers, as a list of clashes.
///
/// Git marks neighbouring lines as one conflict. Where each of those is a whole object or field, each is a clash of
/// its own here, so that settling one loses nothing of the others.
class Clashes {
public:
    /// Has no clashes if the text has no markers, or they do not pair up.
    explicit Clashes(std::string_view text);

    std::size_t count() const { return clashes_.size(); }

    const std::string& lines(std::size_t clash, Side side) const {
        return clashes_.at(clash).lines[index_of(side)];
    }

    /// What the marker calls that side, such as a branch.
    std::string label(std::size_t clash, Side side) const;

    /// The text with every clash settled for one side.
    std::string all_for(Side side) const;

    /// The text with one clash settled for `side`, and the others for mine.
    std::string preview(std::size_t clash, Side side) const;

    /// The text with one clash settled, and the markers of the others still in it.
    std::string settled(std::size_t clash, Side side) const;

private:
    struct Clash {
        std::string before; ///< The shared lines since the clash before.
        std::array<std::string, 2> lines;
        std::array<std::string, 3> markers; ///< The opening, the middle and the closing line.
        std::string base;                   ///< The section that git's diff3 style adds, with its marker.
    };

    static std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }
    void add(Clash conflict);
    std::string text_with(const std::function<std::optional<Side>(std::size_t clash)>& choose) const;

    std::vector<Clash> clashes_;
    std::string rest_; ///< The shared lines after the last clash.
};

/// Whether the document is a level or a prefab that has clashes, and whose own side of them can be drawn.
bool has_level_clashes(const Document& document);

/// The objects of `level` that `other` lacks, or has otherwise.
Selection objects_that_differ(const Level& level, const Level& other);

/// Says briefly how two versions differ, such as “ember”: radius.
QString describe_difference(const Level& mine, const Level& theirs);

/// Merges the two sides again by object and field, which git by itself cannot. Nothing unless git is in the middle
/// of merging that file, and so knows what both sides started from.
std::optional<std::string> merged_again_by_fields(const fs::path& file, const Clashes& clashes,
                                                  const Schema& schema);

} // namespace orrery::editor
