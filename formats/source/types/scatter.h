#pragma once

#include "formats/source/object_type.h"

namespace orrery::key {
inline constexpr Key<double> spacing{"spacing"};
inline constexpr Key<Pair> sizes{"sizes"};
inline constexpr Key<Pair> slopes{"slopes"};
inline constexpr Key<List> surfaces{"surfaces"};
inline constexpr Key<double> cover{"cover"};
inline constexpr Key<double> clumps{"clumps"};
inline constexpr Key<List> painted{"painted"};
inline constexpr Key<std::string> cells{"cells"};
} // namespace orrery::key

namespace orrery::types::scatter {

/// What a `kind` gives to the fields that a scatter leaves out.
struct Habit {
    std::string_view name;
    double spacing_m = 0;
    Pair sizes_m;
    Pair slopes_deg;
    double cover_percent = 0;
    bool needs_grass = true;
};

/// In the order of `things::scatter::Kind`.
inline constexpr std::array habits{
    Habit{"pine", 16, {14, 26}, {0, 38}, 60},
    Habit{"broadleaf", 20, {12, 22}, {0, 30}, 55},
    Habit{"rock", 45, {4, 16}, {0, 55}, 40, false},
    Habit{"house", 40, {11, 17}, {0, 12}, 45},
};

inline constexpr double paint_cell_m = 16;
inline constexpr int paint_tile_cells = 32;

inline const Table& painted_tile_table() {
    static const Table tile{
        "painted tile",
        "512 m by 512 m of a scatter's painting, in 32 x 32 cells.",
        {
            Field::pair(key::at, {"column", "row"}, "tiles", {-1'000, 1'000}, {},
                        "Which tile it is, from the scatter's `at`.")
                .required(),
            Field::text(key::cells, "Runs of cells, row by row, such as `40r5p979x`: a count, and `r` to follow "
                                    "the rule, `p` for planted or `x` for cleared.")
                .required(),
        }};
    return tile;
}

inline TypeFields describe(const LevelKindInfo& level) {
    constexpr const char* by_kind = "the kind's";
    std::vector<std::string> kinds;
    kinds.reserve(habits.size());
    for (const Habit& habit : habits) {
        kinds.emplace_back(habit.name);
    }
    return {
        "A forest, a field of rocks or a village, placed by a rule and a seed. Each one is solid.",
        {
            length_field(level, key::radius, {0, limits::surface_side_m}, 1'500,
                         "How far from `at` the rule applies. With 0 there is only what is painted.")
                .as(Role::Radius),
            Field::choice(key::kind, kinds, "What is scattered. It also gives the defaults below."),
            Field::reference(key::model, Referent::Model, "",
                             "A model in `models/`, scattered in place of the kind's own shape.")
                .by_default("none"),
            Field::number(key::spacing, "m", {4, 2'000}, 16, "The mean distance between neighbours in a clump.")
                .by_default(by_kind),
            Field::pair(key::sizes, {"least", "most"}, "m", {0.5, 200}, {14, 26}, "The longest side of each.")
                .by_default(by_kind),
            Field::pair(key::heights, {"lowest", "highest"}, "m", altitude_range_m, {1, limits::highest_m},
                        "The altitudes of the ground that it takes.")
                .by_default("all dry land"),
            Field::pair(key::slopes, {"least", "most"}, "degrees", {0, 90}, {0, 38}, "The slopes that it takes.")
                .by_default(by_kind),
            Field::choice(key::surfaces, {"sand", "grass", "rock", "snow"}, "The surfaces that it takes.")
                .list()
                .by_default("grass, or any for rocks"),
            Field::number(key::cover, "%", {0, 100}, 60, "How much of that ground is clumps, and not clearings.")
                .by_default(by_kind),
            Field::number(key::clumps, "m", {10, 50'000}, 500,
                          "About how wide a clump or a clearing is. The default is at most half of the radius.")
                .by_default("30 spacings, or less"),
            Field::integer(key::seed, "", {0, 1'000'000}, 0, "Another seed gives other places and sizes."),
            Field::record(key::painted, painted_tile_table(), "What the Plant and Clear brushes did.").list(),
        }};
}

inline void inherit(const Record& scatter, Record& defaults) {
    const auto* const named = std::ranges::find(habits, scatter.text(key::kind), &Habit::name);
    const Habit& habit = named != habits.end() ? *named : habits.front();
    const double spacing_m = scatter.is_given(key::spacing) ? scatter.number(key::spacing) : habit.spacing_m;
    defaults.set(key::spacing, habit.spacing_m);
    defaults.set(key::sizes, habit.sizes_m);
    defaults.set(key::slopes, habit.slopes_deg);
    defaults.set(key::cover, habit.cover_percent);
    defaults.set(key::clumps,
                 std::clamp(std::min(30 * spacing_m, scatter.number(key::radius) / 2), 10.0, 50'000.0));
    List surfaces;
    for (const std::string& surface : scatter.table().field(key::surfaces).choices) {
        if (surface == "grass" || !habit.needs_grass) {
            surfaces.push_back({surface});
        }
    }
    defaults.set(key::surfaces, std::move(surfaces));
}

/// The scatter with its kind's defaults written out.
inline Record completed(Record scatter) {
    Record defaults(scatter.table());
    inherit(scatter, defaults);
    for (const Entry& entry : defaults.entries()) {
        if (!scatter.is_given(entry.field->name)) {
            scatter.set(entry.field->name, placed_at(entry.value, scatter.position()));
        }
    }
    return scatter;
}

inline Appearance look(const Record& scatter, const ObjectContext& /*context*/) {
    return {.model = scatter.text(key::model)};
}

inline constexpr ObjectType type{
    .name = "scatter",
    .only_in = LevelKind::Surface,
    .traits = {Trait::Scattered, Trait::Anywhere},
    .describe = describe,
    .icon = "scatter",
    .colour = Rgba::hex(0x7FC060),
    .look = look,
    .reach = [](const Record& scatter, const ObjectContext&) { return scatter.number(key::radius); },
    .inherit = [](const Record& scatter, const ObjectContext&, Record& defaults) { inherit(scatter, defaults); },
};

} // namespace orrery::types::scatter
