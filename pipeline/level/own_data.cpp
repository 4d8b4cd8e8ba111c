#include "pipeline/level/own_data.h"

#include "formats/io/real.h"
#include "formats/source/area.h"
#include "formats/source/record_references.h"
#include "pipeline/level/level_build.h"

#include <set>

namespace orrery {
namespace {

using OwnKind = pack::OwnValue::Kind;

bool has_own_fields(const Table& table) {
    return table.is_own || std::ranges::any_of(table.fields, &Field::is_own);
}

class OwnData {
public:
    explicit OwnData(LevelBuild& build) : build_(build) {}

    void add_level(const Record& settings) {
        objects_.push_back({.type = text("level")});
        add_values(settings);
    }

    void add_object(const Record& object) {
        const auto radius = to_fixed<Length>(object.has(key::radius) ? extent_of(object) / 2 : 0);
        objects_.push_back(
            {text(object.table().key), text(object.text(key::id)), build_.place_of(object, radius), radius});
        add_values(object);
    }

    void write() {
        if (!objects_.empty()) {
            build_.writer.add(pack::level_section::own_objects, objects_);
            build_.writer.add(pack::level_section::own_values, values_);
        }
    }

private:
    pack::TextRef text(const std::string& words) { return build_.shared_text(words); }

    pack::OwnValue packed(const Field& field, const Value& value) {
        const pack::TextRef name = text(field.key);
        switch (field.kind) {
        case FieldKind::Flag:
            return {name, OwnKind::Flag, value.as<bool>() ? 1 : 0};
        case FieldKind::Integer:
            return {name, OwnKind::Integer, static_cast<std::int32_t>(value.as<double>())};
        case FieldKind::Number:
            return {name, OwnKind::Number, to_fixed<Length>(value.as<double>()).raw};
        case FieldKind::Pair:
            return {name, OwnKind::Pair, to_fixed<Length>(value.as<Pair>().x).raw,
                    to_fixed<Length>(value.as<Pair>().y).raw};
        default:
            return {.field = name, .kind = OwnKind::Text, .text = text(value.as<std::string>())};
        }
    }

    void add_values(const Record& record) {
        const std::size_t first = values_.size();
        for (const Field& field : record.table().fields) {
            if (!field.is_own || (field.is_place() && !record.is_set(field.name))) {
                continue;
            }
            const Value& value = record.value(field.name);
            for (const Value& item : field.is_list ? std::span(value.as<List>()) : std::span(&value, 1)) {
                values_.push_back(packed(field, item));
            }
        }
        objects_.back().first_value = static_cast<std::uint32_t>(first);
        objects_.back().value_count = static_cast<std::uint32_t>(values_.size() - first);
    }

    LevelBuild& build_;
    std::vector<pack::OwnObject> objects_;
    std::vector<pack::OwnValue> values_;
};

Json own_value_json(const pack::OwnValue& value, const pack::LevelView& level) {
    switch (value.kind) {
    case OwnKind::Flag:
        return value.x != 0;
    case OwnKind::Integer:
        return value.x;
    case OwnKind::Number:
        return to_double(Length{value.x});
    case OwnKind::Pair:
        return {to_double(Length{value.x}), to_double(Length{value.y})};
    default:
        return level.text_of(value.text);
    }
}

} // namespace

void add_own_data(LevelBuild& build) {
    const Level& level = build.level;
    if (level.schema == &Schema::builtin()) {
        return;
    }
    std::set<std::string> named;
    const auto note = [&named](const Record& /*holder*/, const Field& field, const Value& id) {
        if (field.is_own && field.referent == Referent::Object) {
            named.insert(id.as<std::string>());
        }
    };
    for_each_reference(level.settings, note);
    for (const auto& [key, object] : level.objects) {
        for_each_reference(object, note);
    }

    OwnData data(build);
    if (has_own_fields(level.settings.table())) {
        data.add_level(level.settings);
    }
    for (const Table& table : level.schema->object_tables(level.kind)) {
        std::vector<const Record*> objects = level.all(table);
        std::ranges::sort(objects, {}, [](const Record* object) { return object->text(key::id); });
        for (const Record* object : objects) {
            if (has_own_fields(table) || named.contains(object->text(key::id))) {
                data.add_object(*object);
            }
        }
    }
    data.write();
}

Json own_objects_json(const pack::LevelView& level) {
    constexpr double degrees_per_step = 360 / 4'294'967'296.0;
    Json list = Json::array();
    for (const pack::OwnObject& object : level.own_objects) {
        Json fields = Json::object();
        for (const pack::OwnValue& value : level.own_values.subspan(object.first_value, object.value_count)) {
            fields[std::string(level.text_of(value.field))].push_back(own_value_json(value, level));
        }
        const Point at = object.place.at;
        list.push_back({{"type", level.text_of(object.type)},
                        {"id", level.text_of(object.id)},
                        {"at", {to_double(at.x), to_double(at.y), to_double(at.z)}},
                        {"heading", std::round(object.place.heading.raw * degrees_per_step * 1'000) / 1'000},
                        {"radius", to_double(object.radius)},
                        {"fields", fields}});
    }
    return list;
}

} // namespace orrery
