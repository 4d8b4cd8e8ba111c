#pragma once

#include "formats/pack/enemy_data.h"
#include "formats/pack/own_data.h"

namespace orrery::pack {

/// One terrain with its samples.
struct Ground {
    Terrain terrain;
    std::span<const std::int16_t> samples;

    Length altitude_of_sample(std::int32_t column, std::int32_t row) const {
        const std::int16_t sample = samples[static_cast<std::size_t>(row * terrain.columns + column)];
        return terrain.middle + Length::whole(sample) * terrain.metres_per_step;
    }
};

/// A level read in place. Once it has opened, every index in it is valid.
struct LevelView {
    const Rules* rules = nullptr;
    GravityTable gravity;
    std::span<const Planet> planets;
    std::span<const BoxNode> planet_tree;
    std::span<const Sphere> beacons;
    std::span<const BoxNode> beacon_tree;
    std::span<const Sphere> gates;
    std::span<const Sphere> solids;
    std::span<const BoxNode> solid_tree;
    std::span<const EnemyKind> enemy_kinds;
    std::span<const Enemy> enemies;
    std::span<const Point> waypoints;
    std::span<const Stage> stages;
    std::span<const GunKind> gun_kinds;
    std::span<const Gun> guns;
    std::span<const Orbit> orbits;
    std::span<const Trigger> triggers;
    std::span<const std::uint32_t> releases;
    std::span<const Terrain> terrains;
    std::span<const BoxNode> terrain_tree;
    std::span<const std::int16_t> heights;
    std::span<const Velocity> launch;
    Length finest_cell{INT32_MAX}; ///< The shortest side of any terrain's cells. It is above 0.

    std::string_view name;
    Look ship_look;
    Backdrop backdrop;
    std::array<SpriteKey, system_count> system_sprites{};
    SurfaceLook surface_look;
    std::array<std::string_view, surface_count> textures;
    std::span<const PlanetLook> planet_looks;
    std::span<const Look> beacon_looks;
    std::span<const Look> enemy_looks;
    std::span<const Look> gate_looks;
    std::span<const Prop> props;
    std::span<const TextRef> models;
    std::span<const Cue> cues;
    std::span<const OwnObject> own_objects;
    std::span<const OwnValue> own_values;
    std::span<const char> text;

    bool is_orbit() const { return rules->kind == LevelKind::Orbit; }
    std::size_t fixed_planet_count() const { return planets.size() - orbits.size(); }
    Ground ground(const Terrain& terrain) const { return {terrain, heights.subspan(terrain.first_sample)}; }

    std::string_view text_of(TextRef ref) const { return {text.data() + ref.offset, ref.bytes}; }

    /// The id of the surface level that landing on a planet leads into, or empty.
    std::string_view leads_to(std::size_t planet) const;

    /// Covers all that the simulation reads, and nothing that is only shown.
    std::uint32_t simulation_hash() const;
};

Fault open(ByteView file, LevelView& level);

} // namespace orrery::pack
