#include "runtime/sim/expression.h"

#include "runtime/sim/bodies.h"
#include "runtime/things/switch_data.h"

namespace orrery::sim {
namespace {

using pack::Op;
using SubjectKind = pack::Subject::Kind;

struct Code {
    std::span<const pack::Instruction> instructions;
    std::span<const pack::Subject> subjects;
};

Code code_of(const pack::LevelView& level, bool is_shown) {
    return is_shown ? Code{level[pack::level_section::shown_code], level[pack::level_section::shown_subjects]}
                    : Code{level.code, level.subjects};
}

bool is_switched_on(const World& world, pack::Subject subject) {
    using things::switches::Switch;
    const std::span<const Switch> all = world.level[things::switches::switches];
    const std::uint32_t body = body_of(world.level, subject);
    const auto found = std::ranges::lower_bound(all, body, {}, &Switch::body);
    return found != all.end() && found->body == body &&
           world.state_of(things::switches::switches)[static_cast<std::size_t>(found - all.begin())].is_on();
}

std::int32_t value_pushed_by(const World& world, const Code& code, const pack::Instruction& instruction) {
    const auto index = static_cast<std::uint32_t>(instruction.operand);
    switch (instruction.op) {
    case Op::Number:
        return instruction.operand;
    case Op::Variable:
        return world.variables[index];
    case Op::Sensor:
        return read_sensor(world, static_cast<pack::Sensor>(index));
    default:
        return static_cast<std::int32_t>(
            std::ranges::count_if(code.subjects.subspan(index, instruction.count), [&](pack::Subject subject) {
                return instruction.op == Op::Count ? is_in_play(world, subject) : is_switched_on(world, subject);
            }));
    }
}

bool has_valid_operand(const pack::LevelView& level, const Code& code, const pack::Instruction& instruction) {
    const auto index = static_cast<std::uint32_t>(instruction.operand);
    switch (instruction.op) {
    case Op::Variable:
        return index < level[pack::level_section::variables].size();
    case Op::Sensor:
        return index < pack::sensor_names.size();
    case Op::Count:
    case Op::On:
        return pack::is_run_in(index, instruction.count, code.subjects.size());
    default:
        return instruction.op <= Op::AtLeast;
    }
}

/// Each expression must leave one value, and never take more from the stack than is there.
bool is_valid_code(const pack::LevelView& level, const Code& code) {
    std::size_t depth = 0;
    for (const pack::Instruction& instruction : code.instructions) {
        const bool ends = instruction.op == Op::End;
        if (!has_valid_operand(level, code, instruction) ||
            (ends ? depth != 1 : depth < pack::operand_count(instruction.op))) {
            return false;
        }
        depth = ends ? 0 : depth + 1 - pack::operand_count(instruction.op);
        if (depth > pack::most_stacked_values) {
            return false;
        }
    }
    return depth == 0 &&
           std::ranges::all_of(code.subjects, [&level](pack::Subject subject) { return is_valid(level, subject); });
}

std::int32_t whole_units(Scalar amount, std::int32_t unit) {
    return saturate(std::int64_t{amount.raw} * unit >> Scalar::fraction_bits);
}

} // namespace

std::int32_t evaluate(const World& world, pack::Expression expression) {
    const Code code = code_of(world.level, expression.is_shown != 0);
    std::array<std::int32_t, pack::most_stacked_values + 1> below; // The top of the stack is `top`.
    std::size_t depth = 0;
    std::int32_t top = 0;
    for (const pack::Instruction* next = &code.instructions[expression.first]; next->op != Op::End; ++next) {
        if (const std::size_t operands = pack::operand_count(next->op); operands == 0) {
            below[depth++] = top;
            top = value_pushed_by(world, code, *next);
        } else {
            top = operands == 1 ? pack::apply(next->op, top) : pack::apply(next->op, below[--depth], top);
        }
    }
    return top;
}

std::int32_t read_sensor(const World& world, pack::Sensor sensor) {
    using enum pack::Sensor;
    const State& state = *world.state;
    const Craft& craft = state.craft;
    switch (sensor) {
    case Time:
        return static_cast<std::int32_t>(state.tick / ticks_per_second);
    case Fuel:
        return whole_units(craft.fuel_s, world.fuel_unit_s());
    case Shields:
        return whole_units(craft.shields, world.shield_unit());
    case Speed:
        return length(craft.velocity).floor();
    case X:
        return craft.at.x.floor();
    case Y:
        return craft.at.y.floor();
    case Altitude:
        return craft.at.z.floor();
    case Landed:
        return craft.landed_on != in_flight ? 1 : 0;
    case Towing:
        return towed_cargo(world) != pack::none ? 1 : 0;
    case Hits:
        return saturate(state.planet_hits);
    case Kills:
        return saturate(state.enemies_destroyed);
    case Beacons:
        return saturate(state.beacons_lit);
    case Credits:
        break;
    }
    return state.credits;
}

bool is_in_play(const World& world, pack::Subject subject) {
    if (subject.kind == SubjectKind::Enemy) {
        return world.enemies[subject.index].is_alive();
    }
    if (subject.kind == SubjectKind::Trigger) {
        return !world.has_flag(subject.index, RuleFlag::Stopped);
    }
    const std::uint32_t body = body_of(world.level, subject);
    return body == pack::none || world.is_active(body);
}

std::uint32_t body_of(const pack::LevelView& level, pack::Subject subject) {
    switch (subject.kind) {
    case SubjectKind::Body:
        return subject.index;
    case SubjectKind::Cargo:
        return level[pack::level_section::cargoes][subject.index].body;
    case SubjectKind::Beacon:
        return level.beacon_bodies.empty() ? pack::none : level.beacon_bodies[subject.index];
    default:
        return pack::none;
    }
}

Point centre_of(const World& world, pack::Subject subject) {
    switch (subject.kind) {
    case SubjectKind::Craft:
        return world.craft().at;
    case SubjectKind::Planet:
        return world.centre_of(subject.index);
    case SubjectKind::Body:
        return centre_of(world, world.level.bodies[subject.index]);
    case SubjectKind::Cargo:
        return world.state_of(pack::level_section::cargoes)[subject.index].at;
    case SubjectKind::Enemy:
        return world.enemies[subject.index].at;
    case SubjectKind::Beacon:
        if (const std::uint32_t body = body_of(world.level, subject); body != pack::none) {
            return centre_of(world, world.level.bodies[body]);
        }
        return world.level.beacons[subject.index].centre;
    case SubjectKind::Trigger:
        return world.level.triggers[subject.index].area.centre;
    default:
        return {};
    }
}

void carry_variables(const World& world, pack::CampaignVariables& carried) {
    const std::span<const pack::Variable> declared = world.level[pack::level_section::variables];
    carried.count = 0;
    for (std::size_t index = 0; index < declared.size(); ++index) {
        if (declared[index].carried_as != 0) {
            carried.add({declared[index].carried_as, world.variables[index]});
        }
    }
}

bool has_valid_code(const pack::LevelView& level) {
    const std::span<const pack::TextRef> names = level[pack::level_section::variable_names];
    return names.size() == level[pack::level_section::variables].size() &&
           std::ranges::all_of(names,
                               [&level](pack::TextRef name) { return pack::is_in_text(name, level.text); }) &&
           is_valid_code(level, code_of(level, false)) && is_valid_code(level, code_of(level, true));
}

bool is_valid(const pack::LevelView& level, pack::Subject subject) {
    const std::array<std::size_t, 8> counts{1,
                                            1,
                                            level.planets.size(),
                                            level.bodies.size(),
                                            level[pack::level_section::cargoes].size(),
                                            level.enemies.size(),
                                            level.beacons.size(),
                                            level.triggers.size()};
    const auto kind = static_cast<std::size_t>(subject.kind);
    return kind < counts.size() && subject.index < counts[kind];
}

bool is_valid(const pack::LevelView& level, pack::Expression expression) {
    const std::span<const pack::Instruction> code = code_of(level, expression.is_shown != 0).instructions;
    return !expression.exists() ||
           (expression.first < code.size() && (expression.first == 0 || code[expression.first - 1].op == Op::End));
}

} // namespace orrery::sim
