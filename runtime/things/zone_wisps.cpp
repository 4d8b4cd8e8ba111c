#include "runtime/things/zone.h"

namespace orrery::things::zone {

void draw_wisps(const World& world, const SceneCanvas& canvas, const Zone& zone, const Column& column) {
    constexpr std::uint32_t life_ticks = 512;
    const pack::Body& body = world.level.bodies[zone.body];
    const Length depth = std::min(column.ceiling - column.floor, std::max(body.radius * 4, Length::whole(600)));
    const Velocity drift{Speed::from(zone.force.x), Speed::from(zone.force.y), column.updraught * 4};
    for (std::uint32_t wisp = 0; wisp < (canvas.is_lean() ? lean_wisps : wisps); ++wisp) {
        const std::uint32_t ticks = static_cast<std::uint32_t>(canvas.tick()) + scramble(zone.body * wisps + wisp);
        const auto age = static_cast<std::int32_t>(ticks % life_ticks) - std::int32_t{life_ticks / 2};
        Random random{scramble(ticks / life_ticks)};
        const Point at =
            body.at + Point{body.radius * random.next_signed(), body.radius * random.next_signed(), {}};
        if (sim::contains(world, body, at)) {
            const Length altitude = column.floor + depth * abs(random.next_signed());
            canvas.add({.sprite = builtin::cloud.key,
                        .centre = Point{at.x, at.y, altitude} + sim::step_of(drift) * age,
                        .size = std::min({body.radius, depth, Length::whole(900)}),
                        .colour = column.colour.with_alpha(
                            std::min(canvas.is_lean() ? 200 : 110, 256 - std::max(age, -age)))});
        }
    }
}

} // namespace orrery::things::zone
