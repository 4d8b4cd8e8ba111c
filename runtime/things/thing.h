#pragma once

#include "runtime/draw/map_canvas.h"
#include "runtime/draw/scene_canvas.h"
#include "runtime/sim/contact.h"
#include "runtime/sim/forces.h"

namespace orrery::things {

using game::MapCanvas;
using game::SceneCanvas;
using pack::LevelView;
using sim::Contact;
using sim::Effect;
using sim::Event;
using sim::Overlap;
using sim::Probe;
using sim::Sweep;
using sim::World;

/// A line of the console's frame budget. Kinds of object may share one.
struct BudgetLine {
    std::string_view name;
    std::string_view advice;
};

inline constexpr BudgetLine still_objects{"planets, beacons and props", "use fewer objects"};
inline constexpr BudgetLine guns_and_shots{"guns and shots", "use fewer guns, or slow their fire"};

/// The console's cycles for an object that is drawn, and does little else.
inline constexpr std::size_t still_object_cycles = 600;

/// A cost in the console's CPU cycles, measured in the mednafen emulator on a level with many such objects.
struct Cycles {
    BudgetLine line;
    std::size_t each_frame = 0;
    std::size_t each_tick = 0;
};

/// The most that a level's objects of one kind can cost, however the level is played.
struct Cost {
    std::size_t shapes = 0; ///< In one frame of the scene.
    std::size_t faces = 0;  ///< The triangles and rims of the patches among those shapes.
    std::size_t map_marks = 0;
    std::size_t events = 0; ///< In one tick.
    std::size_t scratch_words = 0;
    bool makes_sparks = false;
    std::array<Cycles, 2> cycles{};
};

/// An entrance and an exit that a `Pass` contact joins, such as two wormholes.
struct Passage {
    std::uint32_t entrance = 0; ///< Both are bodies.
    std::uint32_t exit = 0;
};

/// Everything that the game knows about one kind of object. A kind sets only the members that it needs, and is
/// listed in things.cpp. Functions that take a `World` are skipped for a level that has none of the kind's
/// sections, unless `is_always_in` returns true.
struct Thing {
    std::span<const pack::SectionRow> sections;
    bool (*is_always_in)(const LevelView& level) = [](const LevelView&) { return false; };

    /// Whether every index in the kind's sections is in bounds. A pack may be damaged, or made by anyone.
    bool (*is_valid)(const LevelView& level) = [](const LevelView&) { return true; };

    void (*start)(World& world) = [](World&) {};

    // The order of a tick: `move`, the engine fires, `pull_craft`, the craft flies, `meet_craft`, shots fly, `act`.
    void (*move)(World& world) = [](World&) {};
    void (*pull_craft)(World& world, pack::Input input) = [](World&, pack::Input) {};
    void (*meet_craft)(World& world, const Sweep& craft_move) = [](World&, const Sweep&) {};
    void (*act)(World& world, const Sweep& craft_move) = [](World&, const Sweep&) {};

    void (*add_forces)(const World& world, Point at, sim::Forces& forces) = [](const World&, Point, sim::Forces&) {
    };
    void (*collide)(const World& world, Probe& probe) = [](const World&, Probe&) {};
    void (*push_out)(const World& world, Overlap& overlap) = [](const World&, Overlap&) {};

    /// The kind's passages by index, for the autopilot's planning. Returns nothing past the last.
    std::optional<Passage> (*passage)(const LevelView& level, std::size_t index) =
        [](const LevelView&, std::size_t) { return std::optional<Passage>(); };

    /// Called for each shot that hits a `Target`. The target may belong to another kind, so check `contact.with`.
    void (*take_shot)(World& world, const Contact& contact, Scalar damage) = [](World&, const Contact&, Scalar) {};

    // The scene is drawn in three passes. The predictor's line lies between the last two.
    void (*draw_behind)(const World& world, const SceneCanvas& canvas) = [](const World&, const SceneCanvas&) {};
    void (*draw)(const World& world, const SceneCanvas& canvas) = [](const World&, const SceneCanvas&) {};
    void (*draw_in_front)(const World& world, const SceneCanvas& canvas) = [](const World&, const SceneCanvas&) {};

    void (*mark)(const World& world, const MapCanvas& map) = [](const World&, const MapCanvas&) {};

    /// The sound and the sparks of each event that the kind announces.
    std::span<const Effect> effects;

    Cost (*cost)(const LevelView& level) = [](const LevelView&) { return Cost{}; };
};

} // namespace orrery::things
