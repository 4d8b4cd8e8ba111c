#include "formats/source/transform.h"

#include "formats/io/real.h"
#include "formats/source/actions.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace orrery {
namespace {

/// Rounding to a millionth keeps a sum such as 0.1 + 7 from being written with seventeen digits.
double tidied(double number, const Field& field) {
    const double steps = field.kind == FieldKind::Integer ? 1 : 1e6;
    return std::clamp(std::round(number * steps) / steps, field.range.least, field.range.most);
}

Pair tidied(Pair pair, const Field& field) {
    return {tidied(pair.x, field), tidied(pair.y, field)};
}

} // namespace

Pair Transform::operator()(Pair place) const {
    if (scale == 1 && turn_deg == 0) {
        return {place.x + shift.x, place.y + shift.y};
    }
    // The simulation's sine gives the same bits on every processor. Hundredths hide its error.
    const double across = to_double(sine(to_angle(turn_deg))) * scale;
    const double ahead = to_double(cosine(to_angle(turn_deg))) * scale;
    const auto hundredths = [](double length) { return std::round(length * 100) / 100; };
    const Pair arm{place.x - pivot.x, place.y - pivot.y};
    return {hundredths(pivot.x + arm.x * ahead - arm.y * across) + shift.x,
            hundredths(pivot.y + arm.x * across + arm.y * ahead) + shift.y};
}

void set_number(Record& record, FieldKey field, double number) {
    record.set(field, {tidied(number, record.table().field(field))});
}

void set_pair(Record& record, Key<Pair> field, Pair pair) {
    record.set(field, tidied(pair, record.table().field(field)));
}

double wrapped_degrees(double degrees) {
    return degrees - 360 * std::floor(degrees / 360);
}

void transform_object(Record& object, const Transform& transform) {
    for (const Field& field : object.table().fields) {
        if (!field.is_place() || !object.is_set(field.name)) {
            continue;
        }
        Value value = object.value(field.name);
        for (Value& place : field.is_list ? std::span(std::get<List>(value.data)) : std::span(&value, 1)) {
            place.data = tidied(transform(place.as<Pair>()), field);
        }
        object.set(field.name, std::move(value));
    }
    if (has_heading(object) && transform.turn_deg != 0) {
        set_number(object, key::heading, wrapped_degrees(object.number(key::heading) + transform.turn_deg));
    }
    if (const Field* const velocity = object.table().find(Role::Vector);
        velocity != nullptr && object.is_set(velocity->name)) {
        set_pair(object, velocity->name, Transform{.turn_deg = transform.turn_deg}(object.pair(velocity->name)));
    }
}

void transform_destinations(Record& object, const Transform& transform) {
    if (!object.is_set(key::actions)) {
        return;
    }
    Value actions = object.value(key::actions);
    for (Value& action : std::get<List>(actions.data)) {
        transform_object(std::get<Record>(action.data), transform);
    }
    object.set(key::actions, std::move(actions));
}

} // namespace orrery
