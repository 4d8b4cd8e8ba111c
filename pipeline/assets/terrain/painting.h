#pragma once

#include "formats/source/field.h"

#include <glm/vec2.hpp>

#include <map>

namespace orrery {

/// What the brushes have done to a scatter. Places are in metres from the scatter's `at`.
class Painting {
public:
    /// Each value is its letter in a level's file.
    enum class Mark : char { Rule = 'r', Planted = 'p', Cleared = 'x' };

    /// Reads a scatter's `painted`. A damaged tile is reported and left out.
    Painting(const Record& scatter, const Reporter& report);

    Mark at(glm::dvec2 place_m) const;

    /// Marks the cells whose middles are within `radius_m` of a line, and the one under its end. The rule
    /// gives nothing beyond `rule_radius_m`, so clearing stores nothing there.
    void stroke(glm::dvec2 from_m, glm::dvec2 to_m, double radius_m, Mark mark, double rule_radius_m);

    /// The north-west and south-east corners of each tile in which something is planted.
    std::vector<std::pair<glm::dvec2, glm::dvec2>> planted_areas_m() const;

    /// The value of `painted`, which is empty if there is nothing to store.
    Value written() const;

private:
    std::map<Pair, std::string> tiles_; ///< A letter for each cell, row by row.
};

} // namespace orrery
