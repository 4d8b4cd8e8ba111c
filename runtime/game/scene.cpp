#include "runtime/game/scene.h"

#include "runtime/game/builtin_sprites.h"
#include "runtime/game/palette.h"
#include "runtime/game/stars.h"

namespace orrery::game {
namespace {

/// Takes shapes in the level's coordinates, for either kind of level.
class ScenePainter {
public:
    ScenePainter(DrawList& list, const sim::World& world, const Camera& camera)
        : list_(list), world_(world), camera_(camera) {}

    void draw_edges() const {
        const Length width = world_.rules().width;
        const Length height = world_.rules().height;
        const Length line = Length::whole(2);
        const Rgba colour = colours::label.with_alpha(70);
        list_.add_box(on_screen({}), width, line, colour);
        list_.add_box(on_screen({}), line, height, colour);
        list_.add_box(on_screen({.y = height}), width, line, colour);
        list_.add_box(on_screen({.x = width}), line, height, colour);
    }

    void draw_planets() const {
        for (std::size_t index = 0; index < world_.level.planets.size(); ++index) {
            const pack::Planet& planet = world_.level.planets[index];
            add_glow(planet.centre(), planet.radius * 5,
                     Rgba::hex(planet.mass < 0 ? 0xC060FF : 0x5080FF).with_alpha(90));
            add_object(world_.level.planet_looks[index].look,
                       {.centre = planet.centre(), .size = planet.radius * 2}, index);
            if ((planet.flags & pack::Planet::goal_flag) != 0) {
                const Length size =
                    planet.radius * Scalar::ratio(22, 10) + Length::whole(36) + Length::whole(5) * pulse();
                add({.sprite = builtin::ring.key,
                     .centre = planet.centre(),
                     .size = size,
                     .colour = colours::goal});
            }
        }
    }

    void draw_props() const {
        for (std::size_t index = 0; index < world_.level.props.size(); ++index) {
            const pack::Prop& prop = world_.level.props[index];
            add_object(prop.look,
                       {.centre = prop.place.at,
                        .size = prop.radius * 2,
                        .angle = prop.place.heading,
                        .drop = prop.radius},
                       index);
        }
    }

    void draw_gates() const {
        for (std::size_t index = 0; index < world_.level.gates.size(); ++index) {
            const pack::Sphere& gate = world_.level.gates[index];
            add_glow(gate.centre, gate.radius * 6, colours::goal.with_alpha(110));
            add_object(world_.level.gate_looks[index], {.centre = gate.centre, .size = gate.radius * 2}, index);
        }
    }

    void draw_beacons() const {
        for (std::size_t index = 0; index < world_.level.beacons.size(); ++index) {
            const pack::Sphere& beacon = world_.level.beacons[index];
            const bool is_lit = world_.is_lit(index);
            if (is_lit) {
                add_glow(beacon.centre, beacon.radius * 3 + beacon.radius / 4 * pulse(), colours::beacon);
            } else {
                add({.sprite = builtin::ring.key,
                     .centre = beacon.centre,
                     .size = beacon.radius * 2,
                     .colour = colours::beacon.with_alpha(world_.level.is_orbit() ? 110 : 255)});
            }
            add_object(world_.level.beacon_looks[index],
                       {.centre = beacon.centre,
                        .size = beacon.radius * beacon_size_per_reach,
                        .colour = Rgba::hex(is_lit ? 0xFFFFFF : 0x9098A8)},
                       index);
        }
    }

    void draw_enemies() const {
        for (std::size_t index = 0; index < world_.enemies.size(); ++index) {
            const pack::Enemy& enemy = world_.level.enemies[index];
            if (world_.enemies[index].is_alive()) {
                const Length radius = world_.level.enemy_kinds[enemy.kind].radius;
                add_object(world_.level.enemy_looks[index],
                           {.centre = enemy.place.at,
                            .size = radius * craft_size_per_radius,
                            .angle = world_.enemies[index].heading,
                            .drop = radius},
                           index);
            }
        }
    }

    void draw_shots() const {
        for (const sim::Shot& shot : world_.shots()) {
            add_glow(shot.at, Length::whole(30), shot.is_hostile != 0 ? colours::danger : colours::shields);
            add_glow(shot.at, Length::whole(13), colours::text);
        }
    }

    void draw_sparks(const Effects& effects) const {
        for (const Spark& spark : effects.sparks()) {
            if (spark.ticks_left > 0) {
                add_glow(spark.at, spark.size,
                         spark.colour.with_alpha(spark.colour.a * spark.ticks_left / spark.life_ticks));
            }
        }
    }

    void draw_ship() const {
        const sim::Craft& ship = world_.craft();
        const Length radius = world_.rules().ship.radius;
        if (ship.throttle.raw > 0 && world_.state->outcome == sim::Outcome::Playing) {
            const Length flame =
                radius * (Scalar::whole(1) + ship.throttle + Random{world_.state->tick}.next_signed() / 4);
            add({.sprite = builtin::flame.key,
                 .centre = ship.at - scaled(direction_of(ship.heading), radius * Scalar::ratio(3, 4) + flame / 2),
                 .size = flame,
                 .angle = ship.heading,
                 .blend = Blend::Add});
        }
        add_object(world_.level.ship_look,
                   {.centre = ship.at, .size = radius * craft_size_per_radius, .angle = ship.heading}, 0);
    }

    /// A model, or the built-in aircraft, is drawn by each target with its full attitude.
    void draw_aircraft_sprite() const {
        const pack::Look& look = world_.level.ship_look;
        if (look.model == 0 && look.sprite != builtin::ship.key && camera_.mode != CameraMode::Cockpit) {
            add({.sprite = look.sprite,
                 .centre = world_.craft().at,
                 .size = world_.rules().ship.radius * aircraft_model_size_per_radius,
                 .angle = world_.craft().flight.bank - camera_.roll,
                 .time_ms = time_ms()});
        }
    }

private:
    std::int32_t tick() const { return static_cast<std::int32_t>(world_.state->tick); }
    std::uint32_t time_ms() const { return world_.state->tick * 1'000 / sim::ticks_per_second; }
    Unit pulse() const { return sine(Angle::degrees(4) * tick()); }
    Point on_screen(Point at) const { return at - camera_.at + list_.screen_centre(); }

    void add(Shape shape) const {
        if (world_.level.is_orbit()) {
            const Point offset = shape.centre - camera_.at;
            if (abs(offset.x) > list_.screen_width() / 2 + shape.size * 2 ||
                abs(offset.y) > screen_height / 2 + shape.size * 2) {
                return;
            }
            shape.centre = on_screen(shape.centre);
        } else {
            shape.space = Space::World;
        }
        list_.add(shape);
    }

    /// Objects that share an animation are put out of step by their index.
    void add_object(const pack::Look& look, Shape shape, std::size_t index) const {
        shape.sprite = look.sprite;
        shape.model = look.model;
        shape.time_ms = time_ms() + static_cast<std::uint32_t>(index) * 1'370;
        shape.drop = look.stands != 0 ? shape.drop : Length{};
        shape.angle = world_.level.is_orbit() || look.model != 0 ? shape.angle : Angle{};
        add(shape);
    }

    void add_glow(Point centre, Length size, Rgba colour) const {
        add({.sprite = builtin::glow.key, .centre = centre, .size = size, .colour = colour, .blend = Blend::Add});
    }

    DrawList& list_;
    const sim::World& world_;
    const Camera& camera_;
};

} // namespace

void draw_scene(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects) {
    const ScenePainter painter(list, world, camera);
    if (world.level.is_orbit()) {
        draw_stars(list, camera.at);
        painter.draw_edges();
    }
    painter.draw_props();
    painter.draw_planets();
    painter.draw_gates();
    painter.draw_beacons();
    painter.draw_enemies();
    painter.draw_shots();
    painter.draw_sparks(effects);
    if (sim::is_wreck(world.state->outcome)) {
        return;
    }
    if (world.level.is_orbit()) {
        painter.draw_ship();
    } else {
        painter.draw_aircraft_sprite();
    }
}

} // namespace orrery::game
