#include "formats/source/body.h"

namespace orrery {
namespace {

bool follows_path(const Record& object) {
    return has_body_fields(object) && !object.list(key::path).empty() && object.number(key::speed) > 0;
}

} // namespace

TypeFields with_body_fields(const LevelKindInfo& level, TypeFields type) {
    std::ranges::move(presence_fields(), std::back_inserter(type.fields));
    if (level.has_ground) {
        return type;
    }
    type.fields.insert(
        type.fields.end(),
        {place_field(level, key::path.name, "It goes through these, back to where it started, and round again.")
             .list(),
         Field::number(key::speed, "px/s", {0, 2'000}, 60, "How fast it follows its `path`."),
         Field::number(key::spin, "degrees/s", {-720, 720}, 0, "How fast it turns about its `at`, clockwise."),
         Field::number(key::hull, "points", {0, 30'000}, 0,
                       "The damage from the player's shots that destroys it. With 0, nothing does.")});
    return type;
}

TypeFields body_type_fields(const LevelKindInfo& level, std::string help, std::vector<Field> area,
                            std::vector<Field> rows) {
    area.push_back(heading_field("Turns it clockwise about its `at`."));
    std::ranges::move(rows, std::back_inserter(area));
    area.insert(area.end(), {sprite_field("built in"), model_field()});
    return with_body_fields(level, {std::move(help), std::move(area)});
}

Field body_radius_field(const LevelKindInfo& level, double fallback) {
    return length_field(level, key::radius, {1, limits::orbit_side_px}, fallback, "Makes it a circle.");
}

bool has_body_fields(const Record& object) {
    return object.has(key::spin);
}

bool body_moves(const Record& object) {
    return follows_path(object) || (has_body_fields(object) && object.number(key::spin) != 0);
}

bool has_hull(const Record& object) {
    return has_body_fields(object) && object.number(key::hull) > 0;
}

bool is_permanent(const Record& object) {
    return (!object.has(key::active) || object.flag(key::active)) && !has_hull(object) && !body_moves(object);
}

bool can_be_body(const Record& object) {
    return object.has(key::active) && !object.has(Trait::Enemy) && !object.has(Trait::Rule);
}

bool has_order(const Record& object) {
    return object.has(key::place_in_order) && object.is_given(key::place_in_order);
}

bool is_body(const Record& object) {
    return object.has(Trait::Body) || area_kind_of(object) != AreaKind::Circle || has_order(object) ||
           (can_be_body(object) && (!is_permanent(object) || !object.list(key::tags).empty()));
}

bool is_drawn_filled(const Record& object) {
    return object.has(Trait::Filled) && object.text(key::sprite).empty() && object.text(key::model).empty();
}

Movement body_movement(const Record& object, const ObjectContext& /*context*/) {
    return has_body_fields(object) && !object.list(key::path).empty() ? Movement::Path : Movement::Still;
}

bool body_uses(FieldKey field, const Record& object, const ObjectContext& context) {
    if (const auto* const area = std::ranges::find(area_keys, field); area != area_keys.end()) {
        return area - area_keys.begin() == static_cast<std::ptrdiff_t>(area_kind_of(object));
    }
    return field != key::speed || body_movement(object, context) == Movement::Path;
}

Appearance textured_look(const Record& object, const ObjectContext& /*context*/) {
    if (!is_drawn_filled(object)) {
        return first_named({&object}, builtin::ring, extent_of(object));
    }
    const bool has_texture = object.has(key::texture) && !object.text(key::texture).empty();
    return {has_texture ? std::string(texture_sprite_prefix) + object.text(key::texture) : ""};
}

} // namespace orrery
