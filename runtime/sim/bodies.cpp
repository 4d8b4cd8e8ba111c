#include "runtime/sim/bodies.h"

#include "runtime/sim/prediction.h"

namespace orrery::sim {
namespace {

template <typename T>
Vec<T> rotated(Vec<T> vector, Unit cosine, Unit sine) {
    if (sine.raw == 0 && cosine.raw > 0) {
        return vector;
    }
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine, {}};
}

/// A sweep as a body sees it that stands still in its latest pose.
Sweep seen_from(const Travel& travel, const Sweep& sweep, Unit time_left) {
    const Point start_now = to_body(travel.now, sweep.from());
    const Point start = start_now + (to_body(travel.before, sweep.from()) - start_now) * time_left;
    return {start, to_body(travel.now, sweep.from() + sweep.step()) - start};
}

bool holds(const pack::LevelView& level, const pack::Body& body, Point in_frame) {
    return body.has(pack::Body::round_flag) ? within(in_frame, body.radius)
                                            : OutlineView(level, body.outline).contains(in_frame);
}

std::optional<Touch> touch_in_frame(const pack::LevelView& level, const pack::Body& body, const Sweep& seen,
                                    Length radius) {
    return body.has(pack::Body::round_flag) ? touch_circle(seen, body.radius + radius)
                                            : OutlineView(level, body.outline).first_touch(seen, radius);
}

Point in_frame_of(const World& world, const pack::Body& body, Point at) {
    return body.motion == pack::none ? at - body.at : to_body(travel_of(world, body).now, at);
}

Contact contact_with(const World& world, std::size_t index, const Probe& probe, const Touch& touch) {
    const pack::Body& body = world.level.bodies[index];
    const Point point = probe.sweep.from() + probe.sweep.step() * touch.share;
    const bool is_shot = probe.seeks == Probe::Seeks::Targets && body.has(pack::Body::target_flag);
    // An overlap is undone a little at a time, or the push could lead into another wall.
    return {.with = pack::level_section::bodies.tag,
            .index = index,
            .point = point,
            .normal = touch.normal,
            .rest = point + scaled(touch.normal, std::min(touch.depth, Overlap::slack)),
            .surface_velocity =
                body.motion == pack::none ? Velocity{} : velocity_of(carried_step(travel_of(world, body), point)),
            .response = is_shot ? Contact::Response::Target : Contact::Response::Slide,
            .share = touch.share};
}

void push_out_of(const World& world, const pack::Body& body, Overlap& overlap) {
    const Travel travel = travel_of(world, body);
    if (body.has(pack::Body::round_flag)) {
        overlap.meet({.centre = travel.now.at, .radius = body.radius, .step = travel.now.at - travel.before.at});
        return;
    }
    const OutlineView outline(world.level, body.outline);
    const Point at = to_body(travel.now, overlap.at);
    if (outline.contains(at)) {
        overlap.is_buried = true;
    } else if (const std::optional<Point> nearest = outline.nearest_within(at, overlap.radius - Overlap::slack)) {
        const Direction normal = rotated(direction_of(at - *nearest), travel.now.cosine, travel.now.sine);
        overlap.push(overlap.at + scaled(normal, overlap.radius - length(at - *nearest)), normal,
                     velocity_of(carried_step(travel, overlap.at)));
    }
}

} // namespace

Pose pose_after(const pack::LevelView& level, const pack::BodyMotion& motion, std::uint32_t ticks) {
    const std::span<const pack::Leg> legs = level.legs.subspan(motion.first_leg, motion.leg_count);
    const std::uint32_t in_lap = ticks % motion.lap_ticks;
    const pack::Leg& leg = *(std::ranges::upper_bound(legs.subspan(1), in_lap, {}, &pack::Leg::first_tick) - 1);
    const auto moved = [elapsed = std::int64_t{in_lap - leg.first_tick}](Fixed<20> step) {
        return Length{saturate(shift_rounded(step.raw * elapsed, 20 - Length::fraction_bits))};
    };
    Pose pose{.at = leg.from.point() + Point{moved(leg.step_x), moved(leg.step_y), {}},
              .turn = motion.spin_per_tick * static_cast<std::int32_t>(ticks)};
    if (pose.turn.raw != 0) {
        pose.cosine = cosine(pose.turn);
        pose.sine = sine(pose.turn);
    }
    return pose;
}

Travel travel_of(const World& world, const pack::Body& body) {
    if (body.motion == pack::none) {
        return {{body.at}, {body.at}};
    }
    const MotionState& state = world.motions[body.motion];
    if (world.ticks_ahead == 0) {
        return state.travel;
    }
    const pack::BodyMotion& motion = world.level.motions[body.motion];
    const std::uint32_t ticks = state.ticks_run + world.ticks_ahead;
    Travel travel{pose_after(world.level, motion, ticks - Prediction::stride_ticks),
                  pose_after(world.level, motion, ticks)};
    travel.before.at += state.shift;
    travel.now.at += state.shift;
    return travel;
}

Point to_body(const Pose& pose, Point at) {
    return rotated(at - pose.at, pose.cosine, -pose.sine);
}

Point to_level(const Pose& pose, Point at) {
    return pose.at + rotated(at, pose.cosine, pose.sine);
}

Point carried_step(const Travel& travel, Point at) {
    return rotated(to_body(travel.before, at) - to_body(travel.now, at), travel.now.cosine, travel.now.sine);
}

bool contains(const World& world, const pack::Body& body, Point at) {
    return holds(world.level, body, in_frame_of(world, body, at));
}

bool began_inside(const World& world, const pack::Body& body, Point at, Unit time_left) {
    constexpr Length sunk = Length::ratio(1, 32);
    const Point start = seen_from(travel_of(world, body), {at, {}}, time_left).from();
    return body.has(pack::Body::round_flag) ? within(start, body.radius - sunk) : holds(world.level, body, start);
}

bool passes_through(const World& world, const pack::Body& body, const Sweep& sweep, Length radius) {
    const Sweep seen = seen_from(travel_of(world, body), sweep, whole_tick);
    if (body.has(pack::Body::round_flag)) {
        return seen.passes_within({}, body.radius + radius);
    }
    const OutlineView outline(world.level, body.outline);
    return outline.contains(seen.from()) || (radius.raw > 0 && outline.nearest_within(seen.from(), radius)) ||
           outline.first_touch(seen, radius);
}

std::optional<Touch> first_touch(const World& world, const pack::Body& body, const Sweep& sweep, Length radius,
                                 Unit time_left) {
    if (body.motion == pack::none) {
        return touch_in_frame(world.level, body, {sweep.from() - body.at, sweep.step()}, radius);
    }
    const Travel travel = travel_of(world, body);
    const Point moved = travel.now.at - travel.before.at;
    if (sweep.is_out_of_reach(travel.now.at, body.radius + radius + abs(moved.x) + abs(moved.y))) {
        return std::nullopt;
    }
    std::optional<Touch> touch = touch_in_frame(world.level, body, seen_from(travel, sweep, time_left), radius);
    if (touch) {
        touch->normal = rotated(touch->normal, travel.now.cosine, travel.now.sine);
    }
    return touch;
}

void meet_bodies(const World& world, std::span<const pack::BoxNode> tree, Probe& probe) {
    std::optional<Touch> first;
    std::size_t first_body = 0;
    probe.sweep.for_each_near(tree, probe.radius, [&](std::size_t index) {
        if (!world.is_active(index)) {
            return;
        }
        const std::optional<Touch> touch =
            first_touch(world, world.level.bodies[index], probe.sweep, probe.radius, probe.time_left);
        if (touch && (!first || touch->comes_before(*first))) {
            first = touch;
            first_body = index;
        }
    });
    if (first && probe.is_soonest(first->share)) {
        probe.nearest = contact_with(world, first_body, probe, *first);
    }
}

void push_out_of_walls(const World& world, Overlap& overlap) {
    overlap.place.for_each_near(world.level.wall_tree, overlap.radius, [&](std::size_t index) {
        if (world.is_active(index)) {
            push_out_of(world, world.level.bodies[index], overlap);
        }
    });
}

std::optional<Contact> first_wall(const World& world, const Sweep& sweep, Unit time_left) {
    Probe probe{.sweep = sweep, .is_timed = true, .time_left = time_left};
    meet_bodies(world, world.level.wall_tree, probe);
    return probe.nearest;
}

} // namespace orrery::sim
