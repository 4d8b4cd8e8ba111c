#pragma once

#include "formats/source/level.h"
#include "runtime/land/cover.h"
#include "runtime/land/planting.h"

namespace orrery {

/// The most cells in the box around one scatter, which is half a mebibyte of bits.
inline constexpr std::size_t most_scatter_cells = std::size_t{2'048} * 2'048;

/// The ground and the models that a level's scatters depend on.
struct PlantingSite {
    std::vector<const land::Relief*> reliefs;
    land::Climate climate;
    std::map<std::string, land::Specimen> models; ///< By id. A scatter whose model is missing has its kind's shape.
};

/// Decides which cells of a level's scatters hold a plant. It keeps what each rule gave, so that painting, or
/// moving another object, is quick.
class Planter {
public:
    /// `objects` are all of the level's. A scatter that breaks a limit is reported and left out.
    land::Planting plant(std::span<const Record* const> objects, const PlantingSite& site, const Reporter& report);

    /// Call when the reliefs or the climate have changed.
    void forget() { kept_.clear(); }

    /// One stand while it is worked on, with a byte for each cell.
    struct Bed {
        things::scatter::Stand stand;
        Grid<std::uint8_t> cells;
    };

private:
    std::vector<std::pair<Record, Bed>> kept_; ///< By the scatter, without its painting.
};

} // namespace orrery
