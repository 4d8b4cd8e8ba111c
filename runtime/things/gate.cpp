#include "runtime/things/gate.h"

namespace orrery::things::gate {
namespace {

// A gate that faces one way is a ring of lamps. Only the few that come next are drawn so.
constexpr std::int32_t ring_lamps = 24;
constexpr std::int32_t lean_ring_lamps = 12;
constexpr std::int32_t leading_lamps = 4;
constexpr std::size_t most_rings = 12;
constexpr std::size_t most_lean_rings = 3;

/// A gate with a facing counts only if the move crosses its ring from the front.
bool is_flown_by(const Sweep& move, const pack::Sphere& gate, Direction facing) {
    if (!move.passes_within(gate.centre, gate.radius)) {
        return false;
    }
    const Length before = along(move.from() - gate.centre, facing);
    return facing == Direction{} || (before.raw < 0 && (before + along(move.step(), facing)).raw >= 0);
}

/// Lamps on the ground side of the ring lead up to it, and chase the way to fly.
void draw_ring_of_lamps(const SceneCanvas& canvas, const pack::Sphere& gate, Direction facing, bool is_next) {
    const Rgba colour = is_next ? colours::goal : colours::beacon.with_alpha(170);
    const auto add_lamp = [&](Point at, Length size) {
        canvas.add({.sprite = builtin::disc.key, .centre = at, .size = size, .colour = colour});
    };
    const Point offset = gate.centre - canvas.camera_at();
    const Length lamp_size = std::max(gate.radius / 9, std::max(abs(offset.x), abs(offset.y)) / 220);
    const std::int32_t count = canvas.is_lean() ? lean_ring_lamps : ring_lamps;
    const Direction right{-facing.y, facing.x, {}};
    for (std::int32_t lamp = 0; lamp < count / 2; ++lamp) {
        const Angle round = Angle::degrees(360 / count * lamp);
        const Point spoke = scaled(right, gate.radius * cosine(round)) + Point{.z = gate.radius * sine(round)};
        add_lamp(gate.centre + spoke, lamp_size);
        add_lamp(gate.centre - spoke, lamp_size);
    }
    constexpr std::int32_t chase_ticks = 32;
    for (std::int32_t lamp = 0; lamp < leading_lamps && is_next; ++lamp) {
        const Scalar before = Scalar::whole(lamp + 1) - Scalar::ratio(canvas.tick() % chase_ticks, chase_ticks);
        add_lamp(gate.centre - scaled(facing, gate.radius * before) - Point{.z = gate.radius}, lamp_size);
    }
}

void draw_gate(const World& world, const SceneCanvas& canvas, std::size_t index, std::size_t& rings_left) {
    const pack::Sphere& gate = world.level.gates[index];
    const Direction facing = rule_of(world.level, index).facing;
    const pack::Look& look = world.level[looks][index];
    const bool is_next = is_open(world, index);
    const bool has_facing = facing != Direction{};
    if (has_facing && rings_left > 0) {
        --rings_left;
        draw_ring_of_lamps(canvas, gate, facing, is_next);
    } else if (is_next) {
        canvas.add_glow(gate.centre, gate.radius * 6, colours::goal.with_alpha(110));
    }
    if (!has_facing || look.sprite != builtin::gate.key) {
        canvas.add_object(look,
                          {.centre = gate.centre,
                           .size = gate.radius * 2,
                           .angle = has_facing ? heading_of(facing) : Angle{},
                           .colour = Rgba::hex(is_next ? 0xFFFFFF : 0x686070)},
                          index);
    }
}

} // namespace

bool is_valid(const LevelView& level) {
    const auto has_body = [&level](std::uint32_t gate) {
        return gate < level.gate_bodies.size() && level.gate_bodies[gate] != pack::none;
    };
    const std::span<const Rule> all = level[rules];
    for (std::uint32_t gate = 0; gate < all.size(); ++gate) {
        if (all[gate].order != 0 && !has_body(gate)) {
            return false;
        }
    }
    return level[looks].size() == level.gates.size() && (all.empty() || all.size() == level.gates.size()) &&
           body::are_bodies_of(level, level.gate_bodies, level.gates.size()) &&
           std::ranges::all_of(level.course, has_body);
}

bool is_open(const World& world, std::size_t index) {
    const Rule rule = rule_of(world.level, index);
    if (!is_there(world, index) || (rule.wins != 0 && world.state->goal_locks != 0)) {
        return false;
    }
    const std::uint32_t next = world.next_gate();
    return rule.order == (next != pack::none ? rule_of(world.level, next).order : 0);
}

void fly_through(World& world, std::size_t index) {
    const Rule rule = rule_of(world.level, index);
    if (rule.order != 0) {
        for (const std::uint32_t other : world.level.course) {
            if (rule_of(world.level, other).order == rule.order) {
                world.inactive_bodies.set(world.level.gate_bodies[other]);
            }
        }
        world.announce(Event::Kind::BodyUsed, world.craft().at, world.level.gate_bodies[index]);
        world.announce(gate_flown, world.craft().at);
    }
    if (rule.wins != 0) {
        world.finish(sim::Outcome::Won);
    } else if (world.is_goal_open()) {
        world.announce(Event::Kind::GoalOpened, world.craft().at);
    }
}

void meet_craft(World& world, const Sweep& craft_move) {
    const std::span<const Rule> all = world.level[rules];
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        if (is_flown_by(craft_move, world.level.gates[index], all.empty() ? Direction{} : all[index].facing) &&
            is_open(world, index)) {
            fly_through(world, index);
        }
    }
}

/// The course comes first and in order, so that the console's few rings go to the gates that come next.
void draw(const World& world, const SceneCanvas& canvas) {
    std::size_t rings_left = canvas.is_lean() ? most_lean_rings : most_rings;
    for (const std::uint32_t index : world.level.course) {
        if (is_there(world, index) && rings_left > 0) {
            draw_gate(world, canvas, index, rings_left);
        }
    }
    rings_left = std::max<std::size_t>(rings_left, 1);
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        if (is_there(world, index) && rule_of(world.level, index).order == 0) {
            draw_gate(world, canvas, index, rings_left);
        }
    }
}

void mark(const World& world, const MapCanvas& map) {
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        if (is_there(world, index)) {
            const bool is_next = is_open(world, index);
            const bool is_later = !is_next && rule_of(world.level, index).order != 0;
            map.mark(world.level.gates[index].centre, game::goal_mark_colour(is_next),
                     Length::whole(is_later ? 4 : 8));
        }
    }
}

Cost cost(const LevelView& level) {
    constexpr std::size_t lamp_cycles = 1'300;
    const std::size_t count = level.gates.size();
    const auto rings = static_cast<std::size_t>(
        std::ranges::count_if(level[rules], [](const Rule& rule) { return rule.facing != Direction{}; }));
    const std::size_t lean_lamps =
        std::min(rings, most_lean_rings + 1) * lean_ring_lamps + (rings > 0 ? leading_lamps : 0);
    return {.shapes = 2 * count + lean_lamps,
            .map_marks = count,
            .events = 3 * level.course.size(),
            .cycles = {Cycles{{"gates", "give fewer of them a 'heading'"}, lean_lamps * lamp_cycles}}};
}

} // namespace orrery::things::gate
