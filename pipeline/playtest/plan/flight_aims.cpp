#include "pipeline/playtest/plan/flight_aims.h"

#include "runtime/sim/ground.h"
#include "runtime/sim/wind.h"
#include "runtime/things/gate.h"
#include "runtime/things/runway.h"

namespace orrery::solve {
namespace {

/// The most that the ground rises above the usual approach, or 0.
double obstruction_m(const pack::LevelView& level, const Aim& touchdown) {
    double most_m = 0;
    for (int distance_m = 100; distance_m <= 2'000; distance_m += 100) {
        const Point at = to_point(touchdown.at - touchdown.way * static_cast<double>(distance_m));
        const double path_m = touchdown.at.z + static_cast<double>(distance_m) / things::runway::approach_m_per_m;
        most_m = std::max(most_m, to_double(sim::surface_altitude(level, at.x, at.y)) - path_m);
    }
    return most_m;
}

} // namespace

Aim aim_at_gate(const pack::LevelView& level, std::size_t gate) {
    return {.at = to_dvec3(level.gates[gate].centre),
            .radius = to_double(level.gates[gate].radius),
            .way = to_dvec3(things::gate::rule_of(level, gate).facing)};
}

std::vector<Aim> touchdowns_on(const sim::World& world, std::size_t runway) {
    // What these are worth, in metres of flight.
    constexpr double for_a_metre_of_obstruction = 300;
    constexpr double for_a_m_s_of_tailwind = 250;
    constexpr double approach_m = 2'000;
    const pack::Runway& strip = world.level.runways[runway];
    std::vector<Aim> ends;
    for (const Direction way : {strip.ahead, -strip.ahead}) {
        ends.push_back({.kind = Aim::Kind::Pad,
                        .index = runway,
                        .at = to_dvec3(strip.at - scaled(way, things::runway::touchdown_offset(strip))),
                        .way = to_dvec3(way)});
    }
    std::ranges::stable_sort(ends, {}, [&world](const Aim& end) {
        return glm::distance(end.at - end.way * approach_m, to_dvec3(world.craft().at)) +
               for_a_metre_of_obstruction * obstruction_m(world.level, end) +
               for_a_m_s_of_tailwind * glm::dot(to_dvec3(sim::steady_wind(world.weather.air)), end.way);
    });
    return ends;
}

} // namespace orrery::solve
