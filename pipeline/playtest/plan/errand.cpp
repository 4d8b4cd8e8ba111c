#include "pipeline/playtest/plan/errand.h"

#include "pipeline/playtest/plan/body_aims.h"
#include "pipeline/playtest/plan/flight_aims.h"
#include "pipeline/playtest/runs/rule_log.h"
#include "runtime/things/gate.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"
#include "runtime/things/switch.h"
#include "runtime/things/trigger_machine.h"

#include <fmt/format.h>

namespace orrery::solve {
namespace {

bool has_gun(const pack::LevelView& level) {
    return level.rules->ship.weapon.life_ticks > 0;
}

void add_errands_for(const pack::LevelView& level, pack::Subject subject, std::vector<Errand>& errands) {
    using enum Errand::Kind;
    using Kind = pack::Subject::Kind;
    const std::uint32_t body = sim::body_of(level, subject);
    const auto add_if = [&](bool is_possible, Errand::Kind kind) {
        if (is_possible) {
            errands.push_back({kind, subject});
        }
    };
    const auto is_among = [body](auto items) { return things::body::find_by_body(items, body) != pack::none; };
    add_if(subject.kind == Kind::Beacon, Light);
    add_if(subject.kind == Kind::Cargo, Hitch);
    add_if(has_gun(level) &&
               (subject.kind == Kind::Enemy || (body != pack::none && level.bodies[body].hull != pack::none)),
           Destroy);
    add_if(is_among(level[things::pickup::pickups]), Take);
    add_if(is_among(level[things::switches::switches]), Throw);
    add_if(is_among(level[things::pad::pads]) || is_among(level.runways), Land);
}

void add_goals_and_fuel(const pack::LevelView& level, std::vector<Errand>& errands) {
    using enum Errand::Kind;
    using Kind = pack::Subject::Kind;
    for (std::uint32_t index = 0; index < level.planets.size(); ++index) {
        if ((level.planets[index].flags & pack::Planet::goal_flag) != 0) {
            errands.push_back({.kind = Land, .subject = {Kind::Planet, index}, .is_goal = true});
        }
    }
    for (std::uint32_t index = 0; index < level.gates.size(); ++index) {
        errands.push_back({.kind = Exit,
                           .subject = {Kind::Fixture, index},
                           .is_goal = things::gate::rule_of(level, index).wins != 0});
    }
    for (const pack::Runway& runway : level.runways) {
        if (runway.is_goal != 0) {
            errands.push_back({.kind = Land, .subject = {Kind::Body, runway.body}, .is_goal = true});
        }
    }
    for (const things::pad::Pad& pad : level[things::pad::pads]) {
        if (const bool is_goal = pad.has(things::pad::Pad::goal_flag);
            is_goal || pad.has(things::pad::Pad::refuel_flag)) {
            errands.push_back(
                {.kind = Land, .subject = {Kind::Body, pad.body}, .is_goal = is_goal, .is_for_fuel = !is_goal});
        }
    }
    for (const things::pickup::Pickup& pickup : level[things::pickup::pickups]) {
        if (pickup.fills_tank != 0 || static_cast<pack::System>(pickup.drop.system) == pack::System::Tank) {
            errands.push_back({.kind = Take, .subject = {Kind::Body, pickup.body}, .is_for_fuel = true});
        }
    }
}

Aim aim_at_subject(const sim::World& world, pack::Subject subject, Aim::Kind kind) {
    using Kind = pack::Subject::Kind;
    if (subject.kind == Kind::Enemy) {
        Aim aim = aim_at_enemy(world, subject.index);
        return kind == Aim::Kind::Target ? aim : Aim{.at = aim.at, .velocity = aim.velocity, .radius = aim.radius};
    }
    const std::uint32_t body = sim::body_of(world.level, subject);
    if (subject.kind == Kind::Body || (subject.kind == Kind::Beacon && body != pack::none)) {
        return aim_into(world, body, kind);
    }
    const Length radius = subject.kind == Kind::Beacon ? world.level.beacons[subject.index].radius : Length{};
    return {.kind = kind,
            .at = to_dvec3(sim::centre_of(world, subject)),
            .radius = to_double(body != pack::none ? world.level.bodies[body].radius : radius)};
}

} // namespace

std::vector<Errand> errands_in(const pack::LevelView& level, const Relevance& relevance) {
    std::vector<Errand> errands;
    add_goals_and_fuel(level, errands);
    for (const pack::Subject subject : relevance.awaited()) {
        add_errands_for(level, subject, errands);
    }
    for (const std::uint32_t trigger : relevance.triggers()) {
        const pack::Rule& rule = things::trigger::rule_of(level, trigger);
        if (level.triggers[trigger].has_area() && !has_still_area(level, trigger) && rule.targets.count == 0) {
            errands.push_back({.kind = Errand::Kind::Meet, .subject = rule.owner, .trigger = trigger});
        }
    }
    return errands;
}

bool is_worth_doing(const sim::World& world, const Errand& errand) {
    using enum Errand::Kind;
    if (errand.is_goal && errand.kind != Exit && !world.is_goal_open()) {
        return false;
    }
    switch (errand.kind) {
    case Exit:
        return things::gate::is_open(world, errand.subject.index);
    case Meet:
        return things::trigger::is_open(world, errand.trigger);
    case Light:
        return sim::is_in_play(world, errand.subject) && !world.is_lit(errand.subject.index);
    case Hitch:
        return sim::is_in_play(world, errand.subject) && sim::towed_cargo(world) == pack::none;
    default:
        return sim::is_in_play(world, errand.subject);
    }
}

bool is_done_by_a_shot(const pack::LevelView& level, const Errand& errand) {
    return errand.kind == Errand::Kind::Destroy || (errand.kind == Errand::Kind::Throw && has_gun(level));
}

Aim aim_for(const sim::World& world, const Errand& errand) {
    using enum Errand::Kind;
    const pack::LevelView& level = world.level;
    const std::uint32_t index = errand.subject.index;
    Aim aim;
    if (errand.kind == Exit) {
        aim = aim_at_gate(level, index);
    } else if (errand.kind == Land && !level.is_orbit()) {
        aim = touchdowns_on(world, things::body::find_by_body(level.runways, index)).front();
    } else if (errand.kind == Land && errand.subject.kind == pack::Subject::Kind::Planet) {
        aim = {.kind = Aim::Kind::Landing, .index = index, .radius = to_double(level.planets[index].radius)};
    } else if (errand.kind == Land) {
        aim = landings_on(world, index).front();
    } else if (errand.kind == Hitch) {
        aim = {.kind = Aim::Kind::Load, .index = index};
    } else {
        aim = aim_at_subject(world, errand.subject,
                             is_done_by_a_shot(level, errand) ? Aim::Kind::Target : Aim::Kind::Place);
    }
    if (errand.kind == Meet && level.triggers[errand.trigger].target == pack::none) {
        aim.radius = to_double(level.triggers[errand.trigger].area.radius);
    }
    aim.follow(world);
    return aim;
}

std::string name_of(const pack::LevelView& level, pack::Subject subject) {
    using Kind = pack::Subject::Kind;
    if (const std::uint32_t body = sim::body_of(level, subject); body != pack::none) {
        return fmt::format("'{}'", level.text_of(level[pack::level_section::body_names][body].id));
    }
    switch (subject.kind) {
    case Kind::Trigger:
        return fmt::format("'{}'", trigger_id(level, subject.index));
    case Kind::Enemy:
        return fmt::format("the enemy at [{}, {}]", level.enemies[subject.index].place.at.x.rounded(),
                           level.enemies[subject.index].place.at.y.rounded());
    case Kind::Beacon:
        return fmt::format("the beacon at [{}, {}]", level.beacons[subject.index].centre.x.rounded(),
                           level.beacons[subject.index].centre.y.rounded());
    default:
        return "the goal";
    }
}

std::string describe(const pack::LevelView& level, const Errand& errand) {
    using enum Errand::Kind;
    static const std::map<Errand::Kind, std::string_view> verbs{{Take, "takes"},       {Light, "lights"},
                                                                {Throw, "throws"},     {Land, "lands on"},
                                                                {Destroy, "destroys"}, {Hitch, "tows"}};
    if (errand.trigger != pack::none) {
        return fmt::format("sets off '{}'", trigger_id(level, errand.trigger));
    }
    if (errand.kind == Wait || errand.kind == Drop) {
        return errand.kind == Wait ? "waits" : "lets go of the load";
    }
    return verbs.contains(errand.kind) ? fmt::format("{} {}", verbs.at(errand.kind), name_of(level, errand.subject))
                                       : "";
}

} // namespace orrery::solve
