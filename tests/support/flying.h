#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/level_view.h"
#include "runtime/sim/simulation.h"
#include "tests/support/testing.h"

#include <glm/glm.hpp>

namespace orrery::test {

std::string orbit_level(std::string_view objects, std::string_view size = "[2048, 2048]");
std::string surface_level(std::string_view objects, std::string_view size = "[20000, 20000]");

/// A level baked from text, a simulation of it, and a record of the run.
class Flight {
public:
    /// `settings` is added to the project's file. A `heightmap` has the id `map`. Throws if the level has errors.
    explicit Flight(std::string_view level_text, std::string_view settings = "", const Bytes& heightmap = {});
    Flight(const ProjectFiles& project, const std::string& level_id);

    const pack::LevelView& level() const { return **level_; }
    sim::Simulation& simulation() { return *simulation_; }
    sim::State& state() { return *simulation_->world().state; }
    glm::dvec3 position() { return to_dvec3(state().craft.at); }
    glm::dvec3 velocity() { return to_dvec3(state().craft.velocity); }
    std::vector<std::uint32_t>& memory() { return memory_; }

    void hold(pack::Input input, int ticks);

    /// Flies through each place with the player's controls, and in orbit slows to land on the last.
    void follow(const std::vector<glm::dvec3>& route, std::uint8_t buttons = 0);

    /// Each beacon from west to east, and then the goal.
    std::vector<glm::dvec3> grand_tour() const;

    Bytes replay() const;

private:
    void start(const ProjectFiles& project);

    std::string level_id_ = "level";
    std::optional<pack::LoadedLevel> level_;
    std::vector<std::uint32_t> memory_;
    std::optional<sim::Simulation> simulation_;
    std::vector<pack::Input> inputs_;
    std::vector<std::uint16_t> checks_;
};

} // namespace orrery::test
