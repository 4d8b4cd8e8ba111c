#include "pipeline/level/appearance.h"

#include "formats/io/real.h"
#include "formats/source/project.h"
#include "formats/source/systems.h"
#include "runtime/game/builtin_sprites.h"
#include "runtime/game/scene.h"

namespace orrery {
namespace {

/// The first of the records that names a model or a sprite decides.
Appearance first_named(std::initializer_list<const Record*> records, builtin::Sprite otherwise, double size) {
    for (const Record* record : records) {
        if (const std::string& model = record->text("model"); !model.empty()) {
            return {std::string(model_sprite_prefix) + model, model, size};
        }
        if (!record->text("sprite").empty()) {
            return {record->text("sprite"), "", size};
        }
    }
    return {std::string(otherwise.id), "", size};
}

builtin::Sprite default_planet_sprite(const Record& planet) {
    const double radius_px = planet.number("radius");
    if (is_goal(planet)) {
        return builtin::ocean_planet;
    }
    if (planet.number("gravity") < 0) {
        return builtin::pulsar_planet;
    }
    if (radius_px < 28) {
        return builtin::rock_planet;
    }
    if (radius_px < 44) {
        return builtin::ice_planet;
    }
    if (radius_px < 72) {
        return builtin::lava_planet;
    }
    return radius_px < 110 ? builtin::gas_planet : builtin::ringed_planet;
}

} // namespace

Appearances::Appearances(const Record& project, LevelKind kind)
    : craft_(project.record(kind == LevelKind::Orbit ? "ship" : "aircraft")),
      enemy_kinds_(enemy_kinds_of(project)),
      kind_(kind) {
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        system_sprites_[system] = system_of(project, static_cast<pack::System>(system)).sprite;
    }
}

const Record& Appearances::kind_of(const Record& enemy) const {
    const auto found = std::ranges::find_if(
        enemy_kinds_, [&](const Record& kind) { return kind.text("id") == enemy.text("kind"); });
    if (found != enemy_kinds_.end()) {
        return *found;
    }
    const Record* const builtin = find_builtin_enemy_kind(enemy.text("kind"));
    return builtin != nullptr ? *builtin : enemy_kinds_.front();
}

double Appearances::range_of(const Record& enemy) const {
    return enemy.is_set("range") ? enemy.number("range")
                                 : kind_of(enemy).record("weapon").number("range") * units_per_px();
}

Appearance Appearances::of(const Record& object) const {
    const double craft_size = to_double(game::craft_size_per_radius);
    if (object.is("planet")) {
        Appearance planet = first_named({&object}, default_planet_sprite(object), 2 * object.number("radius"));
        if (object.integer("seed") != 0 &&
            std::ranges::count(builtin::all_planets, planet.sprite, &builtin::Sprite::id) > 0) {
            planet.sprite += planet_seed_mark + std::to_string(object.integer("seed"));
        }
        return planet;
    }
    if (object.is("beacon")) {
        return first_named({&object}, builtin::beacon,
                           object.number("reach") * to_double(game::beacon_size_per_reach));
    }
    if (object.is("enemy")) {
        const Record& kind = kind_of(object);
        return first_named({&object, &kind}, builtin::turret, kind.number("radius") * craft_size * units_per_px());
    }
    if (object.is("start")) {
        return first_named({&object, &craft_}, builtin::ship, craft_.number("radius") * craft_size);
    }
    if (object.is("gate") || object.is("prop")) {
        return first_named({&object}, object.is("gate") ? builtin::gate : builtin::boulder,
                           2 * object.number("radius"));
    }
    if (object.table().is_own) {
        const double size = 2 * object.number("radius");
        return object.is_set("sprite") && !object.is_set("model") ? Appearance{object.text("sprite"), "", size}
                                                                  : first_named({&object}, builtin::ring, size);
    }
    return object.is("trigger") ? Appearance{std::string(builtin::ring.id), "", 30 * units_per_px()} : Appearance{};
}

Appearance Appearances::of_part(const Record& part) const {
    return first_named({&part}, builtin::boss_node,
                       part.number("radius") * to_double(game::craft_size_per_radius) * units_per_px());
}

pack::Look Appearances::look_of(const Appearance& appearance) const {
    const bool is_solid = kind_ == LevelKind::Surface && !appearance.model.empty();
    return {name_hash(appearance.sprite), is_solid ? name_hash(appearance.model) : 0};
}

pack::Look Appearances::look_of(const Record& object) const {
    pack::Look look = look_of(of(object));
    look.stands = stands_on_ground(object) ? 1 : 0;
    return look;
}

Appearance Appearances::of_craft(const Level& level) const {
    const std::vector<const Record*> starts = level.all("start");
    return of(starts.empty() ? Record(*find_object_table(kind_, "start")) : *starts.front());
}

AssetUses Appearances::uses_of(const Level& level) const {
    AssetUses uses;
    const auto add = [&](const Appearance& appearance) {
        if (kind_ == LevelKind::Surface && !appearance.model.empty()) {
            uses.models.insert(appearance.model);
        } else if (!appearance.sprite.empty()) {
            uses.sprites.insert(appearance.sprite);
        }
    };
    add(of_craft(level));
    for (const auto& [key, object] : level.objects) {
        add(of(object));
        for (const Value& part : object.is("enemy") ? kind_of(object).list("parts") : List()) {
            add(of_part(part.as<Record>()));
        }
    }
    if (kind_ == LevelKind::Orbit) {
        add({level.settings.text("backdrop")});
    }
    uses.sprites.insert(system_sprites_.begin(), system_sprites_.end());
    return uses;
}

} // namespace orrery
