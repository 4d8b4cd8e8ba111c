#pragma once

#include "runtime/game/builtin_sprites.h"
#include "runtime/game/camera.h"
#include "runtime/game/draw_list.h"

namespace orrery::game {

/// Takes shapes in the level's coordinates, for either kind of level.
class SceneCanvas {
public:
    SceneCanvas(DrawList& list, const sim::World& world, Point camera_at, std::uint32_t ticks_shown)
        : list_(list), is_orbit_(world.level.is_orbit()), camera_at_(camera_at), ticks_(ticks_shown) {}

    std::int32_t tick() const { return static_cast<std::int32_t>(ticks_); }
    std::uint32_t time_ms() const { return ticks_ * 1'000 / sim::ticks_per_second; }
    Unit pulse(std::int32_t degrees_per_tick = 4) const { return sine(Angle::degrees(degrees_per_tick) * tick()); }

    /// A length that is given in px, which is 4 m over a surface.
    Length px(std::int32_t count) const { return Length::whole(is_orbit_ ? count : 4 * count); }

    Point on_screen(Point at) const { return at - camera_at_ + list_.screen_centre(); }

    /// With room for what overhangs it.
    bool is_near_screen(Point centre, Length size) const {
        const Point offset = centre - camera_at_;
        return !is_orbit_ || (abs(offset.x) <= list_.screen_width() / 2 + size * 2 &&
                              abs(offset.y) <= screen_height / 2 + size * 2);
    }

    void add(Shape shape) const {
        if (is_near_screen(shape.centre, shape.size)) {
            shape.centre = is_orbit_ ? on_screen(shape.centre) : shape.centre;
            shape.space = is_orbit_ ? Space::Screen : Space::World;
            list_.add(shape);
        }
    }

    /// Objects that share an animation are put out of step by their index.
    void add_object(const pack::Look& look, Shape shape, std::size_t index) const {
        shape.sprite = look.sprite;
        shape.model = look.model;
        shape.time_ms = time_ms() + static_cast<std::uint32_t>(index) * 1'370;
        shape.drop = look.stands != 0 ? shape.drop : Length{};
        shape.angle = is_orbit_ || look.model != 0 ? shape.angle : Angle{};
        add(shape);
    }

    void add_glow(Point centre, Length size, Rgba colour) const {
        add({.sprite = builtin::glow.key, .centre = centre, .size = size, .colour = colour, .blend = Blend::Add});
    }

    void add_ring(Point centre, Length size, Rgba colour, Angle angle = {}) const {
        add({.sprite = builtin::ring.key, .centre = centre, .size = size, .angle = angle, .colour = colour});
    }

private:
    DrawList& list_;
    bool is_orbit_;
    Point camera_at_;
    std::uint32_t ticks_;
};

} // namespace orrery::game
