#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<std::string> gives{"gives"};
} // namespace orrery::key

namespace orrery::types::pickup {

/// The first choices of `gives`, in order. A grade of each system follows them.
enum class Gift { Nothing, Credits, Fuel, Repair, FirstSystem };

inline Gift gift_of(const Record& pickup) {
    return std::min(static_cast<Gift>(index_of_choice(pickup, key::gives)), Gift::FirstSystem);
}

/// Call only for a pickup that gives a grade.
inline std::size_t system_given_by(const Record& pickup) {
    return index_of_choice(pickup, key::gives) - static_cast<std::size_t>(Gift::FirstSystem);
}

inline TypeFields describe(const LevelKindInfo& level) {
    std::vector<std::string> gifts{"nothing", "credits", "fuel", "repair"};
    gifts.insert(gifts.end(), pack::system_names.begin(), pack::system_names.end());
    std::vector<Field> area = area_fields(level, body_radius_field(level, 16 * level.units_per_px));
    area.insert(area.begin(), altitude_field());
    return body_type_fields(
        level, fmt::format("Taken by a touch of the {}. A trigger can wait for that.", level.craft.name),
        std::move(area),
        {
            Field::choice(key::gives, std::move(gifts),
                          "`fuel` fills the tank, and `repair` the shields. A system's name gives a grade of it."),
            credits_field(key::credits, 100,
                          "What it pays, if it gives `credits` or a system that is at its top grade."),
        });
}

inline Appearance look(const Record& pickup, const ObjectContext& /*context*/) {
    constexpr std::array by_gift{builtin::pickup, builtin::credits, builtin::system_tank, builtin::system_shields};
    const builtin::Sprite usual = gift_of(pickup) == Gift::FirstSystem
                                      ? builtin::system_sprites.at(system_given_by(pickup))
                                      : by_gift.at(static_cast<std::size_t>(gift_of(pickup)));
    return first_named({&pickup}, usual, extent_of(pickup));
}

inline bool uses(FieldKey field, const Record& pickup, const ObjectContext& context) {
    return field == key::credits ? gift_of(pickup) == Gift::Credits || gift_of(pickup) == Gift::FirstSystem
                                 : body_uses(field, pickup, context);
}

inline constexpr ObjectType type{
    .name = "pickup",
    .traits = {Trait::Body, Trait::Prize},
    .describe = describe,
    .shortcut = 'K',
    .colour = colours::beacon,
    .look = look,
    .movement = body_movement,
    .uses = uses,
};

} // namespace orrery::types::pickup
