#include "runtime/sim/glide.h"

#include "runtime/sim/bodies.h"
#include "runtime/sim/obstacles.h"
#include "runtime/things/things.h"

namespace orrery::sim {
namespace {

constexpr int most_contacts = 6;

/// Two contacts that are closer together than this hold the body at once.
constexpr Length wedge_gap = Length::ratio(1, 16);

constexpr pack::Material edge_material{.bounce = Scalar::ratio(45, 100), .damage = {}, .friction = {}};

/// Whether a surface faces against a pull, to within about 75 degrees.
template <typename T>
bool faces_against(Direction normal, Vec<T> pull) {
    return along(pull, normal) < -std::max(abs(pull.x), abs(pull.y)) / 4;
}

Direction tangent_of(Direction normal) {
    return {-normal.y, normal.x, {}};
}

/// A slower hit on a springy wall does not bounce, or nothing would ever come to rest there.
Speed settling_speed(Velocity fall) {
    return Speed::whole(6) + (abs(fall.x) + abs(fall.y)) * 2;
}

} // namespace

Glide::Glide(const World& world, const Glider& glider, Point& at, Velocity& velocity)
    : world_(world), glider_(glider), at_(at), velocity_(velocity) {
    std::optional<Contact> last;
    for (int count = 0; count < most_contacts && !is_crushed_; ++count) {
        Probe probe{.sweep = {at, count == 0 ? step_of(velocity) : step_of(velocity) * time_left_},
                    .radius = glider.radius,
                    .seeks = glider.seeks,
                    .is_timed = !world.level.bodies.empty(),
                    .time_left = time_left_};
        things::collide(world, probe);
        if (world.level.has_walls()) {
            meet_edges(probe);
        }
        if (!probe.nearest) {
            at += probe.sweep.step();
            time_left_ = {};
            break;
        }
        const Contact& contact = *probe.nearest;
        if (contact.response != Contact::Response::Slide) {
            obstacle_ = contact;
            break;
        }
        const Point progress = probe.sweep.step() - step_of(contact.surface_velocity) * time_left_;
        at = contact.rest;
        time_left_ = time_left_ * (whole_tick - contact.share);
        respond(contact);
        if (last && within(progress * contact.share, wedge_gap)) {
            wedge(*last, contact);
        }
        last = contact;
    }
    stop_ = at;
}

/// Putting a body back inside the level after its move could put it in a wall, so the edges are swept too.
void Glide::meet_edges(Probe& probe) const {
    const Point from = probe.sweep.from();
    const Point step = probe.sweep.step();
    const auto meet = [&](Length gap, Length descent, Direction normal) {
        if (gap.raw >= 0 && descent > gap) {
            const Unit share = Unit::ratio(gap.raw, descent.raw);
            const Point point = from + step * share;
            if (probe.is_soonest(share)) {
                probe.nearest = {.with = the_edge,
                                 .point = point,
                                 .normal = normal,
                                 .rest = point,
                                 .response = Contact::Response::Slide,
                                 .share = share};
            }
        }
    };
    constexpr Unit one = Unit::whole(1);
    meet(from.x, -step.x, {.x = one});
    meet(from.y, -step.y, {.y = one});
    meet(world_.rules().width - from.x, step.x, {.x = -one});
    meet(world_.rules().height - from.y, step.y, {.y = -one});
}

void Glide::respond(const Contact& contact) {
    const pack::Body* const body = contact.with == the_edge ? nullptr : &world_.level.bodies[contact.index];
    const pack::Material& material = body != nullptr ? body->material : edge_material;
    const Velocity closing = velocity_ - contact.surface_velocity;
    const Speed hit = std::max(-along(closing, contact.normal), Speed{});
    was_pushed_ = was_pushed_ || contact.surface_velocity != Velocity{};
    impact = std::max(impact, hit);
    harmful_impact = std::max(harmful_impact, material.damage == pack::Material::usual ? hit : Speed{});
    fixed_damage = std::max(fixed_damage, material.damage);
    footing = {};

    const Vec<Acceleration> pull = world_.level.pull;
    if (body != nullptr && body->has(pack::Body::pad_flag) && within(closing, glider_.gentle_speed) &&
        (pull == Vec<Acceleration>{} || faces_against(contact.normal, pull))) {
        velocity_ = contact.surface_velocity;
        note_footing(contact, contact.normal);
        return;
    }

    const bool is_usual = material.bounce == pack::Material::usual;
    const bool bounces = hit > (is_usual ? glider_.gentle_speed : settling_speed(glider_.fall));
    const Scalar restitution =
        bounces && glider_.bounce.raw > 0 ? (is_usual ? glider_.bounce : material.bounce) : Scalar{};
    const Speed sideways = along(closing, tangent_of(contact.normal));
    Speed rubbed = std::min(glider_.has_friction ? hit * material.friction : Speed{}, abs(sideways));
    if (restitution.raw > 0) { // A bounce keeps most of its sideways speed, and a perfect one keeps all.
        constexpr Scalar loss_with_no_bounce = Scalar::ratio(4, 11);
        rubbed = std::min(rubbed, abs(sideways) *
                                      (std::max(Scalar::whole(1) - restitution, Scalar{}) * loss_with_no_bounce));
    }
    const Speed kept = sideways.raw < 0 ? sideways + rubbed : sideways - rubbed;
    velocity_ = contact.surface_velocity + scaled(tangent_of(contact.normal), kept) +
                scaled(contact.normal, hit * restitution);
    if (kept.raw == 0 && restitution.raw == 0 && faces_against(contact.normal, glider_.fall)) {
        note_footing(contact, -direction_of(glider_.fall));
    }
}

/// In a corner, sliding along one surface leads into the other. The one velocity that keeps to both is taken.
void Glide::wedge(const Contact& first, const Contact& second) {
    constexpr Speed rounding = Speed::ratio(1, 8);
    if (along(velocity_ - first.surface_velocity, first.normal) >= -rounding) {
        return;
    }
    const Direction tangent = tangent_of(second.normal);
    const Speed closing = along(first.surface_velocity - second.surface_velocity, first.normal);
    const Unit opening = along(tangent, first.normal);
    constexpr Unit nearly_parallel = Unit::ratio(1, 16);
    if (abs(closing) > rounding && abs(opening) < nearly_parallel) {
        is_crushed_ = closing.raw > 0;
    } else if (abs(closing) > rounding) {
        velocity_ = second.surface_velocity + scaled(tangent, closing / opening);
    } else {
        velocity_ = second.surface_velocity;
        for (const Contact* side : {&first, &second}) {
            if (footing.body == pack::none && faces_against(side->normal, glider_.fall)) {
                note_footing(*side, -direction_of(glider_.fall));
            }
        }
    }
}

void Glide::note_footing(const Contact& contact, Direction up) {
    if (contact.with != the_edge) {
        footing = {static_cast<std::uint32_t>(contact.index), heading_of(up)};
    }
}

bool Glide::settle(bool was_shoved) {
    if (!world_.level.has_walls()) {
        return !was_shoved || squeeze_out(world_, glider_.radius, at_, velocity_);
    }
    const bool has_jumped = obstacle_ && obstacle_->response == Contact::Response::Pass;
    if (time_left_.raw > 0 && !has_jumped) {
        // The rest of the tick was not swept, so a wall may lie on the way, or may have come through.
        if (first_wall(world_, Sweep(stop_, at_ - stop_), time_left_)) {
            at_ = stop_;
            is_crushed_ = is_crushed_ || first_wall(world_, Sweep(stop_, {}), time_left_);
        }
    }
    const bool may_overlap =
        was_shoved || was_pushed_ || obstacle_ || (time_left_.raw > 0 && !world_.motions.empty());
    if (is_crushed_ || !may_overlap) {
        return !is_crushed_;
    }
    const Point before = at_;
    return squeeze_out(world_, glider_.radius, at_, velocity_) && !is_walled_off(world_, before, at_);
}

Velocity riding_velocity(const World& world, Footing footing, Point at) {
    return velocity_of(carried_step(travel_of(world, world.level.bodies[footing.body]), at));
}

Velocity pressing_velocity(Footing footing, Velocity gained) {
    constexpr Speed press = Speed::ratio(1, 2);
    const Direction up = direction_of(footing.up);
    const Speed lift = along(gained, up);
    return lift.raw > 0 ? Velocity{} : scaled(up, std::min(-press - lift, Speed{}));
}

} // namespace orrery::sim
