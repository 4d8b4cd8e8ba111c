#include "runtime/things/scatter.h"

#include "runtime/sim/ground.h"

namespace orrery::things::scatter {
namespace {

bool is_valid_form(const Form& form) {
    const auto fits = [](const Ring& ring) {
        return std::min(ring.across, ring.along) >= 0 && std::max(ring.across, ring.along) <= form_span / 2 &&
               ring.height >= -form_span && ring.height <= form_span;
    };
    return form.ring_count >= 2 && form.ring_count <= form.rings.size() &&
           std::ranges::all_of(form.used_rings(), fits) &&
           std::ranges::is_sorted(form.used_rings(), {}, &Ring::height);
}

bool is_valid_stand(const Stand& stand, std::size_t word_count) {
    if (stand.spacing < Length::whole(4) || stand.spacing > Length::whole(2'000)) {
        return false;
    }
    const std::int32_t furthest = Length::whole(furthest_cell_m).raw / stand.spacing.raw + 1;
    const auto is_within_reach = [furthest](std::int32_t first, std::int32_t count) {
        return first >= -furthest && first <= furthest && count > 0 && count <= furthest + 1 - first;
    };
    return is_within_reach(stand.first_column, stand.columns) && is_within_reach(stand.first_row, stand.rows) &&
           pack::is_run_in(stand.first_word, static_cast<std::size_t>(stand.rows * stand.words_a_row()),
                           word_count) &&
           stand.kind <= Kind::House && stand.least_size.raw >= form_span && stand.least_size <= stand.most_size &&
           stand.most_size <= std::min(stand.spacing * most_size_in_spacings, Length::whole(200)) &&
           is_valid_form(stand.form);
}

/// One plant where it stands, grown by the size of what moves.
class Solid {
public:
    Solid(const Form& form, const Plant& plant, Length foot, Length mover_radius)
        : form_(form),
          foot_{plant.x, plant.y, foot},
          ahead_(direction_of(plant.heading)),
          unit_(plant.size.raw / form_span),
          radius_(mover_radius) {}

    /// How far along the move the mover first touches. Steps are far shorter than a crown or a wall is thick.
    std::optional<Length> first_touch(Point from, Direction way, Length moved) const {
        const Length reach = Length{2 * form_span * unit_} + radius_;
        const Length step = Length{std::max(4 * unit_, Length::one / 16)} + radius_ / 16;
        const Length closest = along(foot_ - from, way);
        const Length last = std::min(closest + reach, moved);
        for (Length gone = std::max(closest - reach, Length{}); gone < last + step; gone += step) {
            if (holds(from + scaled(way, std::min(gone, moved)))) {
                return std::min(gone, moved);
            }
        }
        return std::nullopt;
    }

    Point foot() const { return foot_; }

private:
    bool holds(Point at) const {
        const Point offset = at - foot_;
        const Length across = abs(along(offset, {-ahead_.y, ahead_.x, {}}));
        const Length ahead = abs(along(offset, ahead_));
        const std::int32_t lowest = (offset.z - radius_ / 4).raw / unit_;
        const std::int32_t highest = (offset.z + radius_ / 4).raw / unit_;
        for (std::size_t index = 1; index < form_.ring_count; ++index) {
            const Ring& under = form_.rings[index - 1];
            const Ring& over = form_.rings[index];
            if (highest < under.height || lowest > over.height) {
                continue;
            }
            const auto widest = [&](std::int32_t below, std::int32_t above) {
                const std::int32_t height =
                    std::clamp<std::int32_t>(above > below ? highest : lowest, under.height, over.height);
                const std::int32_t rise = std::max(over.height - under.height, 1);
                return Length{(below + (above - below) * (height - under.height) / rise) * unit_};
            };
            if (slice_holds(widest(under.across, over.across), widest(under.along, over.along), across, ahead)) {
                return true;
            }
        }
        return false;
    }

    bool slice_holds(Length half_width, Length half_length, Length across, Length ahead) const {
        if (form_.is_boxy != 0) {
            return within(Point{std::max(across - half_width, {}), std::max(ahead - half_length, {})}, radius_);
        }
        const Length wide = half_width + radius_;
        const Length reach = half_length + radius_;
        return across <= wide && ahead <= reach && within(Point{across, ahead * (wide / reach)}, wide);
    }

    const Form& form_;
    Point foot_;
    Direction ahead_;
    std::int32_t unit_; ///< One of the form's, as a raw `Length`.
    Length radius_;
};

Patch patch_between(Point from, Point to) {
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x), std::max(from.y, to.y)};
}

void meet_plant(const LevelView& level, const Stand& stand, std::size_t index, const Plant& plant, Probe& probe) {
    const Sweep& sweep = probe.sweep;
    const Length foot =
        foot_of(stand, plant, [&level](Length x, Length y) { return sim::surface_altitude(level, x, y); });
    if (sweep.from().z + std::min(sweep.step().z, {}) > foot + plant.size + probe.radius) {
        return;
    }
    const Solid solid(stand.form, plant, foot, probe.radius);
    const Direction way = direction_of(sweep.step());
    const Length moved = length(sweep.step());
    if (const std::optional<Length> distance = solid.first_touch(sweep.from(), way, moved);
        distance && probe.is_nearest(*distance)) {
        const Point point = sweep.from() + scaled(way, *distance);
        probe.nearest = {.with = stands.tag,
                         .index = index,
                         .distance = *distance,
                         .point = point,
                         .normal = direction_of(point - solid.foot()),
                         .rest = point,
                         .share = distance->raw > 0 ? Unit::ratio(distance->raw, moved.raw) : Unit{}};
    }
}

/// A long move is taken in pieces, so that the cells tried grow with its length and not with the square of that.
void meet_stand(const LevelView& level, const Stand& stand, std::size_t index, Probe& probe) {
    const Point step = probe.sweep.step();
    const Length reach = stand.reach() + probe.radius;
    const std::int32_t pieces = 1 + std::max(abs(step.x), abs(step.y)).raw / (reach + stand.spacing).raw;
    const std::span<const std::uint32_t> bits = level[cell_bits];
    Point from = probe.sweep.from();
    for (std::int32_t piece = 1; piece <= pieces; ++piece) {
        const Point to = probe.sweep.from() + (piece == pieces ? step : step / pieces * piece);
        const Patch nearby = patch_between(from, to).grown(reach);
        if (std::min(from.z, to.z) - probe.radius <= stand.ceiling) {
            for_each_cell(stand, bits, nearby, [&](std::int32_t column, std::int32_t row) {
                const Plant plant = plant_in(stand, column, row);
                if (plant.x >= nearby.west && plant.x <= nearby.east && plant.y >= nearby.north &&
                    plant.y <= nearby.south) {
                    meet_plant(level, stand, index, plant, probe);
                }
                return true;
            });
        }
        from = to;
    }
}

bool touches(const Stand& stand, const Patch& patch) {
    const std::int32_t side = stand.spacing.raw;
    return patch.east.raw >= stand.first_column * side && patch.south.raw >= stand.first_row * side &&
           patch.west.raw <= (stand.first_column + stand.columns) * side &&
           patch.north.raw <= (stand.first_row + stand.rows) * side;
}

} // namespace

Length tallest_near(const LevelView& level, Length x, Length y) {
    constexpr Length nearby = Length::whole(40);
    Length tallest;
    for (const Stand& stand : level[stands]) {
        const Patch patch = Patch{x, y, x, y}.grown(nearby + stand.reach());
        if (tallest_of(stand) > tallest && touches(stand, patch) &&
            !for_each_cell(stand, level[cell_bits], patch, [](std::int32_t, std::int32_t) { return false; })) {
            tallest = tallest_of(stand);
        }
    }
    return tallest;
}

bool is_valid(const LevelView& level) {
    const std::span<const Stand> all = level[stands];
    const std::size_t word_count = level[cell_bits].size();
    return all.size() <= most_stands && level[looks].size() == all.size() && (all.empty() || !level.is_orbit()) &&
           std::ranges::all_of(all, [word_count](const Stand& stand) { return is_valid_stand(stand, word_count); });
}

void collide(const World& world, Probe& probe) {
    if (probe.seeks == Probe::Seeks::Sight) {
        return;
    }
    const Point from = probe.sweep.from();
    const Point to = from + probe.sweep.step();
    const Patch crossed = patch_between(from, to).grown(probe.radius);
    for (std::size_t index = 0; const Stand& stand : world.level[stands]) {
        if (std::min(from.z, to.z) - probe.radius <= stand.ceiling &&
            touches(stand, crossed.grown(stand.reach()))) {
            meet_stand(world.level, stand, index, probe);
        }
        ++index;
    }
}

Cost cost(const LevelView& level) {
    constexpr BudgetLine line{"the scatters", "use fewer scatters"};
    constexpr std::size_t plant_cycles = 1'400;
    constexpr std::size_t stand_cycles = 300;
    constexpr std::size_t nearby_plants_cycles = 3'000;
    const std::size_t count = level[stands].size();
    if (count == 0) {
        return {};
    }
    return {.cycles = {Cycles{line, assured_console_plants * plant_cycles + count * stand_cycles,
                              nearby_plants_cycles + count * stand_cycles}}};
}

} // namespace orrery::things::scatter
