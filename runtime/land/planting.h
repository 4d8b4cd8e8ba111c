#pragma once

#include "formats/pack/model_data.h"
#include "runtime/land/relief.h"
#include "runtime/things/scatter_data.h"

namespace orrery::land {

/// A level's scatters, as its pack holds them.
struct Planting {
    std::vector<things::scatter::Stand> stands;
    std::vector<things::scatter::StandLook> looks;
    std::vector<std::uint32_t> bits;

    static Planting of(const pack::LevelView& level);

    /// Calls `visit(plant)` for all of a stand's plants.
    template <typename Visit>
    void for_each_plant(const things::scatter::Stand& stand, Visit visit) const {
        const things::scatter::Patch everywhere = things::scatter::Patch{}.grown({INT32_MAX});
        for_each_cell(stand, bits, everywhere, [&](std::int32_t column, std::int32_t row) {
            visit(plant_in(stand, column, row));
            return true;
        });
    }

    std::size_t plant_count() const;
    bool operator==(const Planting&) const = default;
};

/// What a scatter is made of, as the simulation and a distant view know it.
struct Specimen {
    things::scatter::Form form;
    Rgba colour;

    bool operator==(const Specimen&) const = default;
};

Specimen specimen_of(things::scatter::Kind kind);

/// The form is the model's outline in eight slices, with its lowest point on the ground.
Specimen specimen_of(const pack::ModelView& model);

/// The colours that lie over a relief's surfaces: the tint of its woods, and its photograph over that. Laid out as
/// `Relief::photo` is. Null if there is neither.
std::shared_ptr<const Grid<Rgba>> drape_of(const Relief& relief, const Planting& planting);

} // namespace orrery::land
