#include "pipeline/assets/terrain/planter.h"

#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "formats/source/object_checker.h"
#include "formats/source/types/scatter.h"
#include "pipeline/assets/terrain/painting.h"
#include "pipeline/assets/terrain/scatter_rule.h"

#include <utility>

namespace orrery {
namespace {

using Bed = Planter::Bed;
using things::scatter::Plant;
using things::scatter::Stand;

glm::dvec2 place_of_plant(const Plant& plant) {
    return {to_double(plant.x), to_double(plant.y)};
}

glm::dvec2 middle_of(const Record& object) {
    return {object.pair(key::at).x, object.pair(key::at).y};
}

/// All but the cells and the form.
Stand stand_for(const Record& scatter) {
    const std::size_t kind = index_of_choice(scatter, key::kind);
    const auto [least_m, most_m] = std::minmax({scatter.pair(key::sizes).x, scatter.pair(key::sizes).y});
    return {.seed = scramble(static_cast<std::uint32_t>(scatter.integer(key::seed)) * 8 +
                             static_cast<std::uint32_t>(kind) + 1),
            .kind = static_cast<things::scatter::Kind>(kind),
            .spacing = to_fixed<Length>(scatter.number(key::spacing)),
            .least_size = to_fixed<Length>(least_m),
            .most_size = to_fixed<Length>(most_m)};
}

/// The cells that touch a box on the map.
Rect cells_between(const Stand& stand, glm::dvec2 low_m, glm::dvec2 high_m) {
    const auto cell_of = [&stand](glm::dvec2 place_m) {
        constexpr double furthest_m = things::scatter::furthest_cell_m;
        return glm::ivec2(glm::floor(glm::clamp(place_m, -furthest_m, furthest_m) / to_double(stand.spacing)));
    };
    const glm::ivec2 first = cell_of(low_m);
    const glm::ivec2 count = cell_of(high_m) - first + 1;
    return {first.x, first.y, count.x, count.y};
}

/// The cells of the rule's circle, as far as there is ground.
Rect cells_of_rule(const Record& scatter, const Stand& stand, const PlantingSite& site) {
    glm::dvec2 low_m(INFINITY);
    glm::dvec2 high_m(-INFINITY);
    for (const land::Relief* relief : site.reliefs) {
        for (int corner = 0; corner < 4; ++corner) {
            const glm::dvec2 place_m = relief->footprint.place_of({corner % 2, corner / 2});
            low_m = glm::min(low_m, place_m);
            high_m = glm::max(high_m, place_m);
        }
    }
    const double radius_m = scatter.number(key::radius);
    low_m = glm::max(low_m, middle_of(scatter) - radius_m);
    high_m = glm::min(high_m, middle_of(scatter) + radius_m);
    return low_m.x < high_m.x && low_m.y < high_m.y ? cells_between(stand, low_m, high_m) : Rect{};
}

Bed empty_bed(Stand stand, Rect cells) {
    stand.first_column = cells.x;
    stand.first_row = cells.y;
    return {stand, Grid<std::uint8_t>(cells.size())};
}

/// Calls `visit(plant, is_planted)` for each of `cells` that is in the bed.
template <typename AnyBed, typename Visit>
void visit_bed(AnyBed& bed, Rect cells, Visit visit) {
    const Stand& stand = bed.stand;
    const Rect part =
        Rect{cells.x - stand.first_column, cells.y - stand.first_row, cells.width, cells.height}.within(
            bed.cells.size());
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            visit(plant_in(stand, stand.first_column + x, stand.first_row + y), bed.cells.at(x, y));
        }
    }
}

Rect cells_of_bed(const Bed& bed) {
    return {bed.stand.first_column, bed.stand.first_row, bed.cells.width, bed.cells.height};
}

/// `ruled`, widened to `cells`, with the painting laid over it.
Bed painted_bed(const Bed& ruled, Rect cells, const Record& scatter, const Painting& painting,
                const ScatterRule& rule) {
    Bed bed = empty_bed(ruled.stand, cells);
    for (int y = 0; y < ruled.cells.height; ++y) {
        std::copy_n(&ruled.cells.at(0, y), ruled.cells.width,
                    &bed.cells.at(ruled.stand.first_column - cells.x, ruled.stand.first_row - cells.y + y));
    }
    if (scatter.is_given(key::painted)) {
        const glm::dvec2 middle_m = middle_of(scatter);
        visit_bed(bed, cells, [&](const Plant& plant, std::uint8_t& is_planted) {
            if (const Painting::Mark mark = painting.at(place_of_plant(plant) - middle_m);
                mark != Painting::Mark::Rule) {
                is_planted = mark == Painting::Mark::Planted && rule.has_footing(plant) ? 1 : 0;
            }
        });
    }
    return bed;
}

/// Takes out every plant that reaches into a rectangle.
void clear_bed(Bed& bed, const land::Footprint& clearing) {
    const double reach_m = to_double(bed.stand.reach());
    const double around_m = glm::length(clearing.size_m) / 2 + 2 * reach_m;
    visit_bed(bed, cells_between(bed.stand, clearing.centre_m - around_m, clearing.centre_m + around_m),
              [&](const Plant& plant, std::uint8_t& is_planted) {
                  const glm::dvec2 offset_m =
                      glm::abs(clearing.unturned(place_of_plant(plant) - clearing.centre_m));
                  if (glm::length(glm::max(offset_m - clearing.size_m / 2.0, 0.0)) <= reach_m) {
                      is_planted = 0;
                  }
              });
}

/// The ground that an object keeps free.
std::optional<land::Footprint> clearing_of(const Record& object) {
    constexpr glm::dvec2 runway_margins_m(30, 400);
    constexpr double margin_m = 20;
    if (object.has(Trait::Runway)) {
        const Angle heading = to_angle(object.number(key::heading));
        return land::Footprint{glm::dvec2(object.pair(key::size).x, object.pair(key::size).y) +
                                   2.0 * runway_margins_m,
                               middle_of(object),
                               {to_double(cosine(heading)), to_double(sine(heading))}};
    }
    if (!stands_on_ground(object)) {
        return std::nullopt;
    }
    const Field* const radius = object.table().find(Role::Radius);
    const double radius_m = radius != nullptr ? object.number(radius->name) : margin_m;
    return land::Footprint{glm::dvec2(2 * (radius_m + margin_m)), middle_of(object)};
}

/// Nothing grows through a house. Where two villages overlap, the western one stays.
void clear_around_houses(std::vector<Bed>& beds) {
    for (const Bed& village : beds) {
        if (village.stand.kind != things::scatter::Kind::House) {
            continue;
        }
        for (Bed& other : beds) {
            const bool yields = other.stand.kind != things::scatter::Kind::House || &other > &village;
            if (yields) {
                visit_bed(village, cells_of_bed(village), [&other](const Plant& house, std::uint8_t is_built) {
                    if (is_built != 0) {
                        clear_bed(other, {glm::dvec2(1.2 * to_double(house.size)), place_of_plant(house)});
                    }
                });
            }
        }
    }
}

/// Adds the smallest stand that holds the bed's plants. Returns false if there are none.
bool pack_bed(const Bed& bed, const PlantingSite& site, land::Planting& planting) {
    Rect used;
    double highest_m = site.climate.sea_level_m;
    for (int y = 0; y < bed.cells.height; ++y) {
        for (int x = 0; x < bed.cells.width; ++x) {
            if (bed.cells.at(x, y) != 0) {
                used = used.united({x, y, 1, 1});
                const Plant plant = plant_in(bed.stand, bed.stand.first_column + x, bed.stand.first_row + y);
                highest_m = std::max(highest_m, ground_under(place_of_plant(plant), site).altitude_m);
            }
        }
    }
    if (used.is_empty()) {
        return false;
    }
    Stand& stand = planting.stands.emplace_back(bed.stand);
    stand.first_column += used.x;
    stand.first_row += used.y;
    stand.columns = used.width;
    stand.rows = used.height;
    stand.first_word = static_cast<std::uint32_t>(planting.bits.size());
    stand.ceiling = to_fixed<Length>(std::ceil(highest_m) + 1) + tallest_of(stand);
    for (int y = 0; y < used.height; ++y) {
        for (int x = 0; x < used.width; ++x) {
            if (x % 32 == 0) {
                planting.bits.push_back(0);
            }
            planting.bits.back() |= std::uint32_t{bed.cells.at(used.x + x, used.y + y)} << x % 32;
        }
    }
    return true;
}

/// From west to east, so that the order of a file's lines changes nothing.
std::vector<const Record*> scatters_among(std::span<const Record* const> objects) {
    std::vector<const Record*> scatters;
    std::ranges::copy_if(objects, std::back_inserter(scatters),
                         [](const Record* object) { return object->has(Trait::Scattered); });
    std::ranges::sort(scatters, {}, [](const Record* scatter) {
        return std::pair(scatter->pair(key::at), scatter->text(key::id));
    });
    return scatters;
}

bool check_scatter(const Record& scatter, const Stand& stand, Rect cells, std::size_t earlier,
                   const Reporter& report) {
    using things::scatter::most_size_in_spacings;
    if (earlier >= things::scatter::most_stands) {
        about_field(report, scatter, key::id)
            .error("the level is past the limit of {} scatters; paint several woods with one",
                   things::scatter::most_stands);
    } else if (stand.most_size > stand.spacing * most_size_in_spacings) {
        about_field(report, scatter, key::sizes)
            .error("a size of {:g} m is more than {} times the spacing; lower 'sizes', or raise 'spacing'",
                   to_double(stand.most_size), most_size_in_spacings);
    } else if (cells.size().area() > most_scatter_cells) {
        about_field(report, scatter, key::spacing)
            .error("the scatter spans {} x {} spacings, past the limit of {} in all; raise 'spacing', or make it "
                   "smaller",
                   cells.width, cells.height, most_scatter_cells);
    } else {
        return true;
    }
    return false;
}

} // namespace

land::Planting Planter::plant(std::span<const Record* const> objects, const PlantingSite& site,
                              const Reporter& report) {
    const std::vector<std::pair<Record, Bed>> known = std::exchange(kept_, {});
    std::vector<Bed> beds;
    std::vector<const Record*> scatters;
    for (const Record* object : scatters_among(objects)) {
        Record scatter = types::scatter::completed(*object);
        const Painting painting(scatter, report.about(scatter.text(key::id)));
        const Stand stand = stand_for(scatter);
        const Rect ruled = cells_of_rule(scatter, stand, site);
        Rect cells = ruled;
        for (const auto& [low_m, high_m] : painting.planted_areas_m()) {
            cells = cells.united(cells_between(stand, middle_of(scatter) + low_m, middle_of(scatter) + high_m));
        }
        if (!check_scatter(scatter, stand, cells, beds.size(), report)) {
            continue;
        }
        scatter.unset(key::painted);
        const ScatterRule rule(scatter, site, stand.seed);
        const auto found = std::ranges::find(known, scatter, &std::pair<Record, Bed>::first);
        Bed& bed =
            kept_.emplace_back(scatter, found != known.end() ? found->second : empty_bed(stand, ruled)).second;
        if (found == known.end()) {
            visit_bed(bed, ruled,
                      [&rule](const Plant& plant, std::uint8_t& cell) { cell = rule.takes(plant) ? 1 : 0; });
        }
        beds.push_back(painted_bed(bed, cells, *object, painting, rule));
        scatters.push_back(object);
    }

    std::vector<things::scatter::StandLook> looks;
    for (std::size_t index = 0; index < beds.size(); ++index) {
        const auto model = site.models.find(scatters[index]->text(key::model));
        const bool has_model = model != site.models.end();
        const land::Specimen specimen = has_model ? model->second : land::specimen_of(beds[index].stand.kind);
        beds[index].stand.form = specimen.form;
        looks.push_back({has_model ? name_hash(model->first) : 0, specimen.colour});
    }
    for (const Record* object : objects) {
        if (const std::optional<land::Footprint> clearing = beds.empty() ? std::nullopt : clearing_of(*object)) {
            std::ranges::for_each(beds, [&clearing](Bed& bed) { clear_bed(bed, *clearing); });
        }
    }
    clear_around_houses(beds);

    land::Planting planting;
    for (std::size_t index = 0; index < beds.size(); ++index) {
        if (pack_bed(beds[index], site, planting)) {
            planting.looks.push_back(looks[index]);
        } else {
            about_field(report, *scatters[index], key::at)
                .warning(
                    "nothing is scattered here; move it onto land, or widen its 'heights', 'slopes' or 'surfaces'");
        }
    }
    return planting;
}

} // namespace orrery
