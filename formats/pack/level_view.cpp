#include "formats/pack/level_view.h"

#include "formats/base/checksum.h"

#include <algorithm>
#include <initializer_list>

namespace orrery::pack {
namespace {

constexpr std::uint32_t most_shots = 65'536;
constexpr std::int32_t most_cells_a_side = 512;
constexpr std::int32_t most_samples_a_side = 4'097;

bool is_valid_tree(std::span<const BoxNode> tree, std::size_t item_count) {
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const std::uint32_t link = tree[index].link;
        const bool is_leaf = (link & BoxNode::leaf_bit) != 0;
        if (is_leaf ? link - BoxNode::leaf_bit >= item_count : link <= index) {
            return false;
        }
    }
    return true;
}

bool is_valid_gravity(const GravityTable& table) {
    const auto is_valid_cell = [&](const GravityCell& cell) {
        if (cell.is_split != 0) {
            return is_run_in(cell.first_quarter(), 4, table.cells.size());
        }
        return std::ranges::all_of(
            cell.near, [&](std::uint16_t planet) { return planet == no_planet || planet < table.planets.size(); });
    };
    return table.columns >= 0 && table.columns <= most_cells_a_side && table.rows >= 0 &&
           table.rows <= most_cells_a_side &&
           table.cells.size() >= static_cast<std::size_t>(table.columns * table.rows) &&
           std::ranges::all_of(table.cells, is_valid_cell);
}

bool is_valid_terrain(const Terrain& terrain, std::span<const std::int16_t> heights) {
    return std::min(terrain.columns, terrain.rows) >= 2 &&
           std::max(terrain.columns, terrain.rows) <= most_samples_a_side && terrain.width.raw > 0 &&
           terrain.height.raw > 0 &&
           is_run_in(terrain.first_sample, static_cast<std::size_t>(terrain.columns * terrain.rows),
                     heights.size());
}

bool is_valid_enemy(const Enemy& enemy, const LevelView& level) {
    const bool has_anchor =
        enemy.motion == Motion::Part
            ? enemy.anchor < static_cast<std::size_t>(&enemy - level.enemies.data())
            : enemy.anchor < level.planets.size() || (enemy.anchor == none && enemy.motion != Motion::Seated);
    return has_anchor && enemy.kind < level.enemy_kinds.size() && is_valid_payment(enemy.drop.credits) &&
           (enemy.drop.system < system_count || enemy.drop.system == none) &&
           is_run_in(enemy.first_waypoint, enemy.waypoint_count, level.waypoints.size()) &&
           is_run_in(enemy.first_stage, enemy.stage_count, level.stages.size());
}

bool is_valid_trigger(const Trigger& trigger, const LevelView& level) {
    const std::size_t targets = trigger.when == Trigger::When::Beacon ? level.beacons.size() : level.enemies.size();
    return (trigger.target == none || trigger.target < targets) &&
           is_run_in(trigger.first_release, trigger.release_count, level.releases.size());
}

bool has_valid_cast(const LevelView& level) {
    const auto is_enemy = [&](std::uint32_t index) { return index < level.enemies.size(); };
    return std::ranges::all_of(level.enemies, [&](const Enemy& enemy) { return is_valid_enemy(enemy, level); }) &&
           std::ranges::all_of(level.triggers,
                               [&](const Trigger& trigger) { return is_valid_trigger(trigger, level); }) &&
           std::ranges::all_of(level.releases, is_enemy);
}

bool has_valid_guns(const LevelView& level) {
    constexpr std::int32_t most_shots_at_once = 64;
    const auto is_valid_gun = [&](const Gun& gun) {
        return gun.enemy < level.enemies.size() && gun.kind < level.gun_kinds.size();
    };
    const auto is_valid_fan = [](const Weapon& weapon) { return weapon.shots <= most_shots_at_once; };
    return std::ranges::all_of(level.guns, is_valid_gun) &&
           std::ranges::all_of(level.gun_kinds, is_valid_fan, &GunKind::weapon) &&
           is_valid_fan(level.rules->ship.weapon);
}

bool has_valid_orbits(const LevelView& level) {
    const auto has_parent = [&](const Orbit& orbit) {
        return orbit.parent == none || orbit.parent < static_cast<std::size_t>(&orbit - level.orbits.data());
    };
    return level.orbits.size() <= std::min(most_orbits, level.planets.size()) &&
           std::ranges::all_of(level.orbits, has_parent);
}

bool has_valid_looks(const LevelView& level) {
    const auto has_text = [&](TextRef ref) { return is_in_text(ref, level.text); };
    return level.planet_looks.size() == level.planets.size() && level.beacon_looks.size() == level.beacons.size() &&
           level.enemy_looks.size() == level.enemies.size() && level.gate_looks.size() == level.gates.size() &&
           level.cues.size() == level.triggers.size() + level.stages.size() &&
           std::ranges::all_of(level.planet_looks, has_text, &PlanetLook::leads_to) &&
           std::ranges::all_of(level.cues, has_text, &Cue::message) && std::ranges::all_of(level.models, has_text);
}

bool has_valid_own_data(const LevelView& level) {
    const auto has_text = [&](TextRef ref) { return is_in_text(ref, level.text); };
    const auto is_valid_object = [&](const OwnObject& object) {
        return has_text(object.type) && has_text(object.id) &&
               is_run_in(object.first_value, object.value_count, level.own_values.size());
    };
    return std::ranges::all_of(level.own_objects, is_valid_object) &&
           std::ranges::all_of(level.own_values, has_text, &OwnValue::field) &&
           std::ranges::all_of(level.own_values, has_text, &OwnValue::text);
}

bool is_valid_rewards(const Rewards& rewards) {
    constexpr std::int32_t most_ticks_back = 1'000'000;
    return std::ranges::all_of(rewards.bonus_credits, is_valid_payment) &&
           std::min(rewards.ticks_for_beacon, rewards.ticks_for_enemy) >= 0 &&
           std::max(rewards.ticks_for_beacon, rewards.ticks_for_enemy) <= most_ticks_back;
}

bool is_valid_rules(const Rules& rules) {
    const auto has_grades = [](const SystemRules& system) { return system.top_grade <= most_grades; };
    return rules.kind <= LevelKind::Surface && rules.shot_capacity <= most_shots &&
           is_valid_rewards(rules.rewards) && std::ranges::all_of(rules.systems, has_grades);
}

bool is_consistent(const LevelView& level) {
    const auto has_samples = [&](const Terrain& terrain) { return is_valid_terrain(terrain, level.heights); };
    return is_valid_rules(*level.rules) && level.surface_look.sky.is_valid() && is_valid_gravity(level.gravity) &&
           is_valid_tree(level.planet_tree, level.planets.size()) &&
           is_valid_tree(level.beacon_tree, level.beacons.size()) &&
           is_valid_tree(level.solid_tree, level.solids.size()) &&
           is_valid_tree(level.terrain_tree, level.terrains.size()) &&
           std::ranges::all_of(level.terrains, has_samples) && has_valid_cast(level) && has_valid_guns(level) &&
           has_valid_orbits(level) && has_valid_looks(level) && has_valid_own_data(level);
}

} // namespace

std::string_view LevelView::leads_to(std::size_t planet) const {
    return text_of(planet_looks[planet].leads_to);
}

std::uint32_t LevelView::simulation_hash() const {
    std::uint32_t hash = 0;
    for (const ByteView bytes : {bytes_of<Rules>({rules, 1}),
                                 bytes_of(gravity.cells),
                                 bytes_of(planets),
                                 bytes_of(planet_tree),
                                 bytes_of(beacons),
                                 bytes_of(beacon_tree),
                                 bytes_of(gates),
                                 bytes_of(solids),
                                 bytes_of(solid_tree),
                                 bytes_of(enemy_kinds),
                                 bytes_of(enemies),
                                 bytes_of(waypoints),
                                 bytes_of(stages),
                                 bytes_of(gun_kinds),
                                 bytes_of(guns),
                                 bytes_of(orbits),
                                 bytes_of(triggers),
                                 bytes_of(releases),
                                 bytes_of(terrains),
                                 bytes_of(heights)}) {
        hash = checksum(bytes, hash);
    }
    return launch.empty() ? hash : checksum(bytes_of(launch), hash);
}

Fault open(ByteView file, LevelView& level) {
    namespace section = level_section;
    const Reader pack(file, level_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    const Rules* rules = pack.single(section::rules);
    const LevelLook* look = pack.single(section::look);
    if (rules == nullptr || look == nullptr) {
        return Fault::Damaged;
    }
    level = {
        .rules = rules,
        .gravity = {rules->gravity_columns, rules->gravity_rows, pack[section::gravity], pack[section::planets]},
        .planets = pack[section::planets],
        .planet_tree = pack[section::planet_tree],
        .beacons = pack[section::beacons],
        .beacon_tree = pack[section::beacon_tree],
        .gates = pack[section::gates],
        .solids = pack[section::solids],
        .solid_tree = pack[section::solid_tree],
        .enemy_kinds = pack[section::enemy_kinds],
        .enemies = pack[section::enemies],
        .waypoints = pack[section::waypoints],
        .stages = pack[section::stages],
        .gun_kinds = pack[section::gun_kinds],
        .guns = pack[section::guns],
        .orbits = pack[section::orbits],
        .triggers = pack[section::triggers],
        .releases = pack[section::releases],
        .terrains = pack[section::terrains],
        .terrain_tree = pack[section::terrain_tree],
        .heights = pack[section::heights],
        .launch = pack[section::launch],
        .name = pack.text(look->name),
        .ship_look = look->ship,
        .backdrop = look->backdrop,
        .system_sprites = look->system_sprites,
        .planet_looks = pack[section::planet_looks],
        .beacon_looks = pack[section::beacon_looks],
        .enemy_looks = pack[section::enemy_looks],
        .gate_looks = pack[section::gate_looks],
        .props = pack[section::props],
        .models = pack[section::models],
        .cues = pack[section::cues],
        .own_objects = pack[section::own_objects],
        .own_values = pack[section::own_values],
        .text = pack[text_section]};
    if (const SurfaceLook* surface = pack.single(section::surface_look)) {
        level.surface_look = *surface;
        std::ranges::transform(surface->textures, level.textures.begin(),
                               [&](TextRef id) { return pack.text(id); });
    }
    if (!is_consistent(level)) {
        return Fault::Damaged;
    }
    for (const Terrain& terrain : level.terrains) {
        const Length cell = std::min(terrain.width / (terrain.columns - 1), terrain.height / (terrain.rows - 1));
        level.finest_cell = std::clamp(cell, Length{1}, level.finest_cell);
    }
    return level.terrains.size() > 1 && level.terrain_tree.empty() ? Fault::OtherVersion : Fault::None;
}

} // namespace orrery::pack
