#pragma once

#include "formats/pack/builtin_sprites.h"
#include "runtime/draw/draw_list.h"
#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery::game {

/// Adds shapes to a draw list, given their places in the level. Works for both kinds of level.
class SceneCanvas {
public:
    /// A flat scene is seen from above, and drawn on the screen's plane. Any other is drawn in the 3D world.
    SceneCanvas(DrawList& list, bool is_flat, Point camera_at, std::uint32_t ticks_shown)
        : list_(list),
          is_flat_(is_flat),
          camera_at_(camera_at),
          to_screen_(list.screen_centre() - camera_at),
          half_width_(list.screen_width().floor() / 2),
          ticks_(ticks_shown) {}

    DrawList& list() const { return list_; }
    Point camera_at() const { return camera_at_; }
    bool is_lean() const { return list_.is_lean(); }
    bool is_flat() const { return is_flat_; }

    std::int32_t tick() const { return static_cast<std::int32_t>(ticks_); }
    std::uint32_t time_ms() const { return ticks_ * 1'000 / sim::ticks_per_second; }
    Unit pulse(std::int32_t degrees_per_tick = 4) const { return sine(Angle::degrees(degrees_per_tick) * tick()); }

    Point on_screen(Point at) const { return at + to_screen_; }

    /// Whether an object of that size may be visible, with a margin for glows and overhangs.
    bool is_near_screen(Point centre, Length size) const {
        const auto is_within = [margin = 2 * size.floor() + 2](Length place, Length middle, std::int32_t half) {
            return place.floor() - middle.floor() <= half + margin &&
                   middle.floor() - place.floor() <= half + margin;
        };
        return !is_flat_ || (is_within(centre.x, camera_at_.x, half_width_) &&
                             is_within(centre.y, camera_at_.y, screen_height.floor() / 2));
    }

    [[gnu::always_inline]] void add(Shape shape) const {
        if (is_near_screen(shape.centre, shape.size)) {
            shape.centre = is_flat_ ? on_screen(shape.centre) : shape.centre;
            shape.space = is_flat_ ? Space::Screen : Space::World;
            list_.add(shape);
        }
    }

    enum class Ornament : std::uint8_t { Glow, Spark, Blast };

    /// Charges an ornament to its kind's budget, and returns whether to draw it. Only a lean list has budgets,
    /// which count both the number of ornaments and their area.
    bool try_spend(Ornament kind, Point centre, Length size) const {
        constexpr std::int32_t fixed_cost = 36'000; // The cost of any ornament, as an area.
        constexpr std::int32_t largest_side = 600;
        if (!is_lean()) {
            return true;
        }
        const std::int32_t side = is_flat_ ? std::clamp<std::int32_t>(size.floor(), 0, largest_side) : 0;
        std::int32_t& left = budgets_[static_cast<std::size_t>(kind)];
        if (fixed_cost + side * side > left || !is_near_screen(centre, size)) {
            return false;
        }
        left -= fixed_cost + side * side;
        return true;
    }

    /// `index` offsets the animation, so that objects with the same sprite do not move in step.
    void add_object(const pack::Look& look, Shape shape, std::size_t index) const {
        constexpr std::uint32_t out_of_step_ms = 1'370;
        shape.sprite = look.sprite;
        shape.model = look.model;
        shape.time_ms = time_ms() + static_cast<std::uint32_t>(index) * out_of_step_ms;
        shape.drop = look.stands != 0 ? shape.drop : Length{};
        shape.angle = is_flat_ || look.model != 0 ? shape.angle : Angle{};
        add(shape);
    }

    /// In the 3D world a glow fades as the eye comes into it, or it would white out the screen.
    void add_glow(Point centre, Length size, Rgba colour) const {
        if (try_spend(Ornament::Glow, centre, size)) {
            if (!is_flat_) {
                const Point offset = centre - camera_at_;
                const std::int32_t away_m = std::max({abs(offset.x), abs(offset.y), abs(offset.z)}).floor();
                const std::int32_t clear_m = 2 * size.floor() + 1;
                colour = colour.with_alpha(colour.a * std::min(away_m, clear_m) / clear_m);
            }
            add({.sprite = builtin::glow.key,
                 .centre = centre,
                 .size = size,
                 .colour = colour,
                 .blend = Blend::Add});
        }
    }

    void add_ring(Point centre, Length size, Rgba colour, Angle angle = {}) const {
        add({.sprite = builtin::ring.key, .centre = centre, .size = size, .angle = angle, .colour = colour});
    }

private:
    DrawList& list_;
    bool is_flat_;
    Point camera_at_;
    Point to_screen_;
    std::int32_t half_width_;
    std::uint32_t ticks_;
    /// The area left for each `Ornament`.
    mutable std::array<std::int32_t, 3> budgets_{720'000, 720'000, 520'000};
};

} // namespace orrery::game
