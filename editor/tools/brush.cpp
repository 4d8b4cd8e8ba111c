#include "editor/tools/brush.h"

#include "formats/io/limits.h"

#include <glm/gtc/noise.hpp>
#include <tbb/parallel_for.h>

namespace orrery::editor {
namespace {

/// How far one dab at full strength lifts, as a fraction of the radius. A hill then has the same slope at any size.
constexpr double rise_share = 0.04;

/// The effect of one dab on one relief.
class DabEffect {
public:
    DabEffect(const Brush& brush, const Dab& dab, const land::Relief& relief)
        : brush_(brush),
          dab_(dab),
          relief_(relief),
          first_m_(brush.kind == BrushKind::Ramp ? dab.start_m : dab.at_m),
          radius_m_(std::max({brush.radius_m, relief.cell_m().x, relief.cell_m().y})) {}

    Rect samples() const {
        const glm::dvec2 one = relief_.footprint.share_of(glm::dvec2(first_m_)) * relief_.cells();
        const glm::dvec2 other = relief_.footprint.share_of(glm::dvec2(dab_.at_m)) * relief_.cells();
        const glm::dvec2 reach = radius_m_ / relief_.cell_m();
        const glm::ivec2 low(glm::ceil(glm::min(one, other) - reach));
        const glm::ivec2 high(glm::floor(glm::max(one, other) + reach));
        return Rect{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}.within(relief_.altitudes_m.size());
    }

    /// From 1 in the brush's core to 0 at its edge.
    double weight_at(int x, int y) const {
        const glm::dvec2 place = relief_.place_of(x, y);
        const double distance = glm::distance(place, glm::dvec2(nearest_on_line(place))) / radius_m_;
        return 1 - glm::smoothstep(brush_.core_share(), 1.0, distance);
    }

    /// What the core of the brush would add to a sample.
    double change_m(int x, int y) const {
        const double altitude_m = relief_.altitudes_m.at(x, y);
        const double rise_m = rise_share * radius_m_ * brush_.strength;
        switch (brush_.kind) {
        case BrushKind::Raise:
            return rise_m;
        case BrushKind::Lower:
            return -rise_m;
        case BrushKind::Smooth:
            return (mean_around_m(x, y) - altitude_m) * brush_.strength;
        case BrushKind::Flatten:
            return (dab_.start_m.z - altitude_m) * brush_.strength;
        case BrushKind::Ramp:
            return nearest_on_line(relief_.place_of(x, y)).z - altitude_m;
        case BrushKind::Noise:
            return roughness_at(relief_.place_of(x, y)) * rise_m;
        case BrushKind::Paint:
        case BrushKind::Plant:
        case BrushKind::Clear:
            break;
        }
        return 0;
    }

private:
    /// The brush's middle is a point, or for a ramp the line between its ends.
    glm::dvec3 nearest_on_line(glm::dvec2 place) const {
        const glm::dvec2 line(dab_.at_m - first_m_);
        const double share = glm::dot(place - glm::dvec2(first_m_), line) / std::max(glm::dot(line, line), 1e-9);
        return glm::mix(first_m_, dab_.at_m, std::clamp(share, 0.0, 1.0));
    }

    /// The mean altitude of near and far neighbours, so that a wide brush smooths wide shapes too.
    double mean_around_m(int x, int y) const {
        const glm::ivec2 reach(glm::max(radius_m_ / 8 / relief_.cell_m(), 1.0));
        double sum_m = 0;
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                sum_m += relief_.altitudes_m.clamped_at(x + across, y + down) +
                         relief_.altitudes_m.clamped_at(x + across * reach.x, y + down * reach.y);
            }
        }
        return sum_m / 18;
    }

    /// Noise from about -0.5 to 0.5. All of a stroke's dabs get the same noise, so that they add up.
    double roughness_at(glm::dvec2 place) const {
        const glm::dvec2 point = (place + glm::dvec2(dab_.start_m) * 7.0) / radius_m_;
        return 0.3 * glm::simplex(point * 1.5) + 0.15 * glm::simplex(point * 3.4) +
               0.07 * glm::simplex(point * 7.7);
    }

    const Brush& brush_;
    const Dab& dab_;
    const land::Relief& relief_;
    glm::dvec3 first_m_;
    double radius_m_; ///< At least a cell, or a dab could fall between the samples.
};

/// Steps are rounded away from where they start, so that a faint brush gets there in the end.
land::Paint painted_over(land::Paint paint, std::optional<pack::Surface> surface, double share) {
    glm::dvec4 wanted(0);
    if (surface) {
        wanted[static_cast<int>(*surface)] = 255;
    }
    const glm::dvec4 now(paint.r, paint.g, paint.b, paint.a);
    const glm::dvec4 step = (wanted - now) * share;
    const glm::vec<4, std::uint8_t> next(now + glm::sign(step) * glm::ceil(glm::abs(step)));
    return {next.r, next.g, next.b, next.a};
}

} // namespace

double Brush::core_share() const {
    return kind == BrushKind::Raise || kind == BrushKind::Lower ? 0 : 0.5;
}

Rect apply_dab(const Brush& brush, const Dab& dab, TerrainModel& terrain) {
    const land::Relief& relief = *terrain.relief();
    const DabEffect effect(brush, dab, relief);
    const Rect samples = effect.samples();
    const auto change_sample = [&](Sculpture& sculpture, int x, int y) {
        const double weight = effect.weight_at(x, y);
        if (brush.kind == BrushKind::Paint) {
            sculpture.paint.at(x, y) =
                painted_over(sculpture.paint.at(x, y), brush.surface, weight * brush.strength / 2);
        } else if (weight > 0) {
            const double before_m = relief.altitudes_m.at(x, y);
            const double after_m =
                std::clamp<double>(before_m + weight * effect.change_m(x, y), limits::lowest_m, limits::highest_m);
            sculpture.raised_cm.at(x, y) += static_cast<std::int32_t>(std::lround((after_m - before_m) * 100));
        }
    };
    terrain.sculpt(samples, [&](Sculpture& sculpture) {
        tbb::parallel_for(samples.y, samples.bottom(), [&](int y) {
            for (int x = samples.x; x < samples.right(); ++x) {
                change_sample(sculpture, x, y);
            }
        });
    });
    return samples;
}

} // namespace orrery::editor
