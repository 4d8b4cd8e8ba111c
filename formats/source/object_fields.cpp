#include "formats/source/object_fields.h"

namespace orrery {

Field length_field(const LevelKindInfo& level, Key<double> name, Range range, double fallback, std::string help) {
    return Field::number(name, std::string(level.unit), range, fallback, std::move(help));
}

Field place_field(const LevelKindInfo& level, Key<Pair> name, std::string help) {
    return Field::pair(name, {"x", "y"}, std::string(level.unit), level.places, {}, std::move(help))
        .as(Role::Place);
}

Field link_field(FieldKey name, std::string help) {
    return Field::reference(name, Referent::Object, "", std::move(help));
}

Field group_field(FieldKey name, std::string help) {
    return link_field(name, std::move(help)).as(Role::Group);
}

std::vector<Field> presence_fields() {
    return {Field::flag(key::active, "While false, it is unseen and has no effect. A rule can activate it.", true),
            Field::text(key::tags, "Words that sort objects into groups, for rules to name.").list()};
}

Field heading_field(std::string help) {
    return Field::number(key::heading, "degrees", {-360, 360}, 0, std::move(help));
}

Field altitude_field() {
    return Field::number(key::altitude, "m", altitude_range_m, 1'000,
                         "Its height, on the same scale as `sea_level`.")
        .as(Role::Height);
}

} // namespace orrery
