#pragma once

#include "formats/pack/own_data.h"
#include "runtime/things/air_data.h"
#include "runtime/things/body_data.h"
#include "runtime/things/enemy_data.h"
#include "runtime/things/planet_data.h"
#include "runtime/things/runway_data.h"
#include "runtime/things/terrain_data.h"
#include "runtime/things/trigger_data.h"

namespace orrery::pack {

/// A baked level, read in place. After `open` succeeds, every index in the level is valid.
struct LevelView {
    const Rules* rules = nullptr;
    Reader file;
    std::uint32_t kinds = 0; ///< A bit for each kind of object that the level has, in the order of `things::all`.

    // Shortcuts to the sections that several kinds of object share, or that a tick reads often.
    GravityTable gravity;
    std::span<const Planet> planets;
    std::span<const BoxNode> planet_tree;
    std::span<const Orbit> orbits;
    std::span<const Sphere> beacons;
    std::span<const Sphere> gates;
    std::span<const std::uint32_t> gate_bodies;
    std::span<const std::uint32_t> course; ///< The gates that have an order, in that order.
    std::span<const Runway> runways;
    std::span<const Sphere> solids;
    std::span<const BoxNode> solid_tree;
    std::span<const EnemyKind> enemy_kinds;
    std::span<const Enemy> enemies;
    std::span<const Look> enemy_looks;
    std::span<const Point> waypoints;
    std::span<const Stage> stages;
    std::span<const GunKind> gun_kinds;
    std::span<const Gun> guns;
    std::span<const Body> bodies;
    std::span<const Outline> outlines;
    std::span<const Edge> edges;
    std::span<const GridCell> grid_cells;
    std::span<const std::uint32_t> cell_edges;
    std::span<const BodyMotion> motions;
    std::span<const Leg> legs;
    std::span<const BoxNode> wall_tree;
    std::span<const BodyLook> body_looks;
    std::span<const std::uint32_t> beacon_bodies;
    Vec<Acceleration> pull; ///< Everywhere.
    std::span<const Trigger> triggers;
    std::span<const std::uint32_t> releases;
    std::span<const Rule> trigger_rules;
    std::span<const Instruction> code;
    std::span<const Subject> subjects;
    std::span<const Crossing> crossings;
    std::span<const Gauge> gauges;
    std::span<const Watch> watches;
    std::span<const BoxNode> area_tree;
    std::span<const Terrain> terrains;
    std::span<const BoxNode> terrain_tree;
    std::span<const std::int16_t> heights;
    std::span<const std::uint32_t> endless_fuel;
    Length finest_cell{INT32_MAX}; ///< The shortest side of any terrain's cells. Always above 0.

    std::string_view name;
    Look ship_look;
    Backdrop backdrop;
    std::array<SpriteKey, system_count> system_sprites{};
    SurfaceLook surface_look;
    std::array<std::string_view, surface_count> textures;
    std::span<const TextRef> models;
    std::span<const Cue> cues;
    std::span<const OwnObject> own_objects;
    std::span<const OwnValue> own_values;
    std::span<const char> text;

    /// Finds any section. This searches the pack's table, so call it before a loop and not in one.
    template <typename Item>
    std::span<const Item> operator[](Section<Item> section) const {
        return file[section];
    }

    bool is_orbit() const { return rules->kind == LevelKind::Orbit; }
    bool has_walls() const { return !wall_tree.empty(); }
    std::size_t fixed_planet_count() const { return planets.size() - orbits.size(); }
    Ground ground(const Terrain& terrain) const { return {terrain, heights.subspan(terrain.first_sample)}; }

    std::string_view text_of(TextRef ref) const { return {text.data() + ref.offset, ref.bytes}; }

    /// Covers all that the simulation reads, and nothing that is only shown. A run in plain air reads no currents.
    std::uint32_t simulation_hash(bool has_plain_air = false) const;
};

/// Whether a tree's links stay inside it, and its leaves name no item past `item_count`.
bool is_valid_tree(std::span<const BoxNode> tree, std::size_t item_count);

Fault open(ByteView file, LevelView& level);

} // namespace orrery::pack
