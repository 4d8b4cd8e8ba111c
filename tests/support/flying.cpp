#include "tests/support/flying.h"

#include "formats/baked/pack_writer.h"
#include "formats/io/real.h"
#include "pipeline/level/gravity/planets.h"
#include "pipeline/playtest/solve/steering.h"

namespace orrery::test {
namespace {

using solve::degrees_to_turn;
using solve::stick;

pack::Input steer_aircraft(const sim::Craft& craft, glm::dvec3 offset) {
    const double climb = glm::degrees(std::atan2(offset.z, glm::length(glm::dvec2(offset))));
    return {.turn = stick(degrees_to_turn(craft, offset) / 8),
            .pitch = stick((climb - to_double(craft.flight.climb.in_degrees())) / 10)};
}

pack::Input steer_ship(const sim::World& world, glm::dvec3 offset, double speed) {
    const glm::dvec2 pull = look_up_gravity(world.level.gravity, to_dvec3(world.craft().at));
    const glm::dvec3 wanted =
        (glm::normalize(offset) * speed - to_dvec3(world.craft().velocity)) * 1.5 - glm::dvec3(pull, 0);
    const double turn = degrees_to_turn(world.craft(), wanted);
    return {.turn = stick(turn / 4),
            .thrust = stick(std::abs(turn) < 20 ? glm::length(wanted) / to_double(world.rules().ship.thrust) : 0)};
}

} // namespace

std::string orbit_level(std::string_view objects, std::string_view size) {
    return fmt::format("format: 1\nkind: orbit\nsize: {}\nobjects: [{}]\n", size, objects);
}

std::string surface_level(std::string_view objects, std::string_view size) {
    return fmt::format("format: 1\nkind: surface\nsize: {}\nobjects: [{}]\n", size, objects);
}

Flight::Flight(std::string_view level_text, std::string_view settings, const Bytes& heightmap) {
    const Scratch project;
    project.write("orrery.yaml", fmt::format("format: 1\nname: Test\n{}\n", settings));
    project.write("levels/level.yaml", level_text);
    project.write("terrain/map.png", heightmap);
    start(ProjectFiles(project.path()));
}

Flight::Flight(const ProjectFiles& project, const std::string& level_id) : level_id_(level_id) {
    start(project);
}

void Flight::start(const ProjectFiles& project) {
    Diagnostics problems;
    level_ = bake_level_in_memory(project, level_id_, problems);
    if (!level_) {
        throw std::runtime_error(to_text(problems));
    }
    memory_.resize(sim::Simulation::memory_words(level()));
    simulation_.emplace(level(), pack::StartConditions{}, memory_);
}

void Flight::hold(pack::Input input, int ticks) {
    for (; ticks > 0 && !simulation_->is_over(); --ticks) {
        simulation_->step(input);
        inputs_.push_back(input);
        checks_.push_back(simulation_->check());
    }
}

void Flight::follow(const std::vector<glm::dvec3>& route, std::uint8_t buttons) {
    constexpr std::uint32_t patience_ticks = 300 * sim::ticks_per_second;
    const bool is_orbit = level().is_orbit();
    for (std::size_t next = 0; !simulation_->is_over() && state().tick < patience_ticks;) {
        const glm::dvec3 offset = route[next] - position();
        const bool is_last = next + 1 == route.size();
        if (!is_last && glm::length(offset) < (is_orbit ? 35 : 110)) {
            ++next;
            continue;
        }
        const double speed = is_last ? std::clamp((glm::length(offset) - 60) / 2, 25.0, 110.0) : 110;
        pack::Input input =
            is_orbit ? steer_ship(simulation_->world(), offset, speed) : steer_aircraft(state().craft, offset);
        input.buttons = buttons;
        hold(input, 1);
    }
}

std::vector<glm::dvec3> Flight::grand_tour() const {
    std::vector<glm::dvec3> route;
    for (const std::span<const pack::Sphere> spheres : {level().beacons, level().gates}) {
        for (const pack::Sphere& sphere : spheres) {
            route.push_back(to_dvec3(sphere.centre));
        }
    }
    for (const pack::Planet& planet : level().planets) {
        if ((planet.flags & pack::Planet::goal_flag) != 0) {
            route.push_back(to_dvec3(planet.centre()));
        }
    }
    return route;
}

Bytes Flight::replay() const {
    return pack::replay_writer({{.rules_version = sim::rules_version, .simulation_hash = level().simulation_hash()},
                                level_id_,
                                inputs_,
                                checks_})
        .finish();
}

} // namespace orrery::test
