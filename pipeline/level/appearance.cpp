#include "pipeline/level/appearance.h"

#include "formats/io/real.h"
#include "formats/source/project.h"
#include "runtime/game/builtin_sprites.h"
#include "runtime/game/scene.h"

namespace orrery {
namespace {

std::string sprite_or(const Record& record, std::string_view otherwise) {
    return record.text("sprite").empty() ? std::string(otherwise) : record.text("sprite");
}

builtin::Sprite default_planet_sprite(const Record& planet) {
    const double radius_px = planet.number("radius");
    if (is_goal(planet)) {
        return builtin::ocean_planet;
    }
    if (planet.number("gravity") < 0) {
        return builtin::pulsar_planet;
    }
    if (radius_px < 28) {
        return builtin::rock_planet;
    }
    if (radius_px < 44) {
        return builtin::ice_planet;
    }
    return radius_px < 72 ? builtin::lava_planet : builtin::gas_planet;
}

} // namespace

Appearances::Appearances(const Record& project, LevelKind kind)
    : ship_(project.record("ship")), enemy_kinds_(enemy_kinds_of(project)), kind_(kind) {}

const Record& Appearances::kind_of(const Record& enemy) const {
    const auto found = std::ranges::find_if(
        enemy_kinds_, [&](const Record& kind) { return kind.text("id") == enemy.text("kind"); });
    return found != enemy_kinds_.end() ? *found : enemy_kinds_.front();
}

std::string Appearances::ship_sprite() const {
    return sprite_or(ship_, builtin::ship.id);
}

Appearance Appearances::of(const Record& object) const {
    const double craft_size = to_double(game::craft_size_per_radius) * units_per_px();
    if (object.is("planet")) {
        return {sprite_or(object, default_planet_sprite(object).id), 2 * object.number("radius")};
    }
    if (object.is("beacon")) {
        return {sprite_or(object, builtin::beacon.id),
                object.number("reach") * to_double(game::beacon_size_per_reach)};
    }
    if (object.is("enemy")) {
        const Record& kind = kind_of(object);
        return {sprite_or(object, sprite_or(kind, builtin::turret.id)), kind.number("radius") * craft_size};
    }
    if (object.is("start")) {
        return {kind_ == LevelKind::Orbit ? sprite_or(object, ship_sprite()) : std::string(builtin::ship.id),
                ship_.number("radius") * craft_size};
    }
    if (object.is("gate")) {
        return {std::string(builtin::gate.id), 2 * object.number("radius")};
    }
    return {};
}

} // namespace orrery
