#include "runtime/sim/level_view.h"

#include "formats/base/checksum.h"
#include "formats/base/checksum_inverse.h"
#include "runtime/sim/playback.h"
#include "runtime/things/things.h"

#include <algorithm>
#include <cstddef>

namespace orrery::pack {
namespace {

constexpr std::uint32_t most_shots = 65'536;

/// This list is frozen: stored replays hold a hash of these sections, in this order, even the empty ones.
constexpr std::array always_hashed{tag("RULE"), tag("GRAV"), tag("PLAN"), tag("PLBX"), tag("BEAC"),
                                   tag("BEBX"), tag("GATE"), tag("SOLD"), tag("SOBX"), tag("KIND"),
                                   tag("ENEM"), tag("WAYP"), tag("STAG"), tag("GUNK"), tag("GUNS"),
                                   tag("ORBT"), tag("TRIG"), tag("RELS"), tag("TERR"), tag("HGHT")};

/// Newer sections count only when they are not empty, so a level that does not use them keeps its old hash.
bool is_hashed_later(const SectionRow& row, const Reader& file, bool has_plain_air) {
    return row.is_hashed && !file.find(row.tag).empty() && std::ranges::count(always_hashed, row.tag) == 0 &&
           (!has_plain_air || row.tag != level_section::currents.tag);
}

bool has_valid_texts(const LevelView& level) {
    const auto has_text = [&](TextRef ref) { return is_in_text(ref, level.text); };
    return level.cues.size() >= level.triggers.size() + level.stages.size() &&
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
           rules.ship.weapon.shots <= Weapon::most_shots && is_valid_rewards(rules.rewards) &&
           std::ranges::all_of(rules.systems, has_grades);
}

void bind_sections(LevelView& level) {
    for (const SectionRow& row : things::all_sections()) {
        row.bind(level, level.file.find(row.tag));
    }
    level.gravity = {level.rules->gravity_columns, level.rules->gravity_rows, level[level_section::gravity],
                     level.planets};
    if (const Vec<Acceleration>* const pull = level.file.single(level_section::pull)) {
        level.pull = *pull;
    }
    level.kinds = things::kinds_in(level);
}

} // namespace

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

std::uint32_t LevelView::simulation_hash(bool has_plain_air) const {
    std::uint32_t hash = 0;
    for (const Tag section : always_hashed) {
        hash = checksum(file.find(section), hash);
    }
    for (const SectionRow& row : things::all_sections()) {
        if (is_hashed_later(row, file, has_plain_air)) {
            hash = checksum(file.find(row.tag), hash);
        }
    }
    return hash;
}

/// Par is in the hash that released replays hold. So the hash is run backwards, to the par that would explain it.
bool has_hash_but_for_par(const LevelView& level, std::uint32_t hash, bool has_plain_air) {
    constexpr std::uint32_t longest_par_ticks = 86'400 * sim::ticks_per_second;
    const auto rows = things::all_sections();
    for (std::size_t index = rows.size(); index-- > 0;) {
        if (is_hashed_later(rows[index], level.file, has_plain_air)) {
            hash = seed_for_checksum(level.file.find(rows[index].tag), hash);
        }
    }
    for (std::size_t index = always_hashed.size() - 1; index > 0; --index) {
        hash = seed_for_checksum(level.file.find(always_hashed[index]), hash);
    }
    return word_for_checksum(level.file.find(always_hashed.front()), offsetof(Rules, par_ticks), hash) <=
           longest_par_ticks;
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
    level = {.rules = rules,
             .file = pack,
             .name = pack.text(look->name),
             .ship_look = look->ship,
             .backdrop = look->backdrop,
             .system_sprites = look->system_sprites,
             .models = pack[section::models],
             .cues = pack[section::cues],
             .own_objects = pack[section::own_objects],
             .own_values = pack[section::own_values],
             .text = pack[text_section]};
    bind_sections(level);
    if (const SurfaceLook* surface = pack.single(section::surface_look)) {
        level.surface_look = *surface;
        std::ranges::transform(surface->textures, level.textures.begin(),
                               [&](TextRef id) { return pack.text(id); });
    }
    if (!is_valid_rules(*rules) || !level.surface_look.sky.is_valid() || !has_valid_texts(level) ||
        !has_valid_own_data(level) || !things::are_valid(level)) {
        return Fault::Damaged;
    }
    for (const Terrain& terrain : level.terrains) {
        const Length cell = std::min(terrain.width / (terrain.columns - 1), terrain.height / (terrain.rows - 1));
        level.finest_cell = std::clamp(cell, Length{1}, level.finest_cell);
    }
    return level.terrains.size() > 1 && level.terrain_tree.empty() ? Fault::OtherVersion : Fault::None;
}

} // namespace orrery::pack
