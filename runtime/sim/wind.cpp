#include "runtime/sim/wind.h"

namespace orrery::sim {
namespace {

constexpr std::int32_t shortest_gust_ticks = 90;
constexpr std::uint32_t gust_ticks_spread = 150;
constexpr std::int32_t gust_lag_ticks = 25;
constexpr Speed least_felt_gust = Speed::whole(2);

/// Gusts stay near the wind's direction. With no steady wind they come from anywhere.
Velocity pick_gust(const pack::Air& air, Random& random) {
    const Angle veer = Angle::degrees(air.wind.raw > 0 ? 35 : 179) * random.next_signed();
    const Angle updraught = Angle::degrees(20) * random.next_signed();
    return scaled(-direction_of(air.wind_from + veer, updraught), air.gust * abs(random.next_signed()));
}

} // namespace

Velocity steady_wind(const pack::Air& air) {
    return scaled(-direction_of(air.wind_from), air.wind);
}

void blow_gusts(World& world) {
    if (world.weather.air.gust.raw <= 0) {
        return;
    }
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    if (--flight.gust_ticks_left <= 0) {
        Random& random = world.state->random;
        flight.coming_gust = pick_gust(world.weather.air, random);
        flight.gust_ticks_left = shortest_gust_ticks + static_cast<std::int32_t>(random.next() % gust_ticks_spread);
        if (!within(flight.coming_gust - flight.gust, least_felt_gust)) {
            world.announce(Event::Kind::Gust, craft.at);
        }
    }
    const Velocity change = (flight.coming_gust - flight.gust) / gust_lag_ticks;
    flight.gust += change;
    flight.airspeed -= along(change, direction_of(craft.heading, flight.climb));
}

} // namespace orrery::sim
