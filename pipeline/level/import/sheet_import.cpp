#include "pipeline/level/import/sheet_import.h"

#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/names.h"
#include "pipeline/level/import/ids.h"
#include "pipeline/level/import/property_import.h"
#include "pipeline/level/import/shape_import.h"

#include <set>

namespace orrery {
namespace {

using drawing::Property;
using drawing::Shape;

/// A shape on its way to being an object.
struct Draft {
    Shape shape;
    std::vector<Record> objects; ///< Several for a wall that had to be split, and none for what is left out.
    bool is_place = false;       ///< The shape only gives another's path or centre.
};

bool is_blank(const Json& value) {
    return value.empty() || (value.is_string() && value.get_ref<const std::string&>().empty());
}

bool is_link(const Field& field) {
    return field.kind == FieldKind::Reference && field.referent == Referent::Object;
}

/// An LDtk entity has no name of its own, so a property may give one.
std::string name_in(const Shape& shape) {
    for (const std::string_view wanted : {"id", "name"}) {
        for (const Property& property : shape.properties) {
            if (lower_case(property.name) == wanted && property.value.is_string() && !is_blank(property.value)) {
                return property.value.get<std::string>();
            }
        }
    }
    return shape.name;
}

geometry::Box box_around(const Shape& shape) {
    return shape.region.empty()
               ? geometry::box_around(shape.line.empty() ? geometry::Outline{shape.at} : shape.line)
               : geometry::box_around(shape.region);
}

class SheetImporter {
public:
    SheetImporter(const Vocabulary& vocabulary, ImportedLevel& summary)
        : vocabulary_(vocabulary), summary_(summary) {}

    std::optional<Level> import(drawing::Sheet sheet, const Reporter& report) && {
        summary_.left_out = std::move(sheet.left_out);
        const glm::dvec2 size = glm::max(sheet.size ? *sheet.size : fit_edges_round(sheet.shapes), 1.0);
        summary_.size = rounded_pair(size);
        if (const bool fits = summary_.size.x <= limits::orbit_side_px && summary_.size.y <= limits::orbit_side_px;
            !fits) {
            report.error("the level would be {:g} x {:g} px, past the limit of {} px a side; make it smaller",
                         size.x, size.y, limits::orbit_side_px);
            return std::nullopt;
        }
        for (Shape& shape : sheet.shapes) {
            by_key_.emplace(shape.key, drafts_.size());
            by_name_.emplace(name_in(shape), drafts_.size());
            drafts_.push_back({std::move(shape)});
        }
        std::ranges::for_each(drafts_, [this](const Draft& draft) { mark_places_of(draft.shape); });
        if (!make_all_objects(report)) {
            return std::nullopt;
        }
        name_objects();
        return level_of(sheet);
    }

private:
    /// Moves what lies left of or above the origin into the level, and returns the level's size.
    glm::dvec2 fit_edges_round(std::vector<Shape>& shapes) {
        geometry::Box all;
        for (const Shape& shape : shapes) {
            all = shape.why_left_out.empty() ? all.united(box_around(shape)) : all;
        }
        const glm::dvec2 shift = glm::ceil(-all.low);
        for (Shape& shape : shapes) {
            shape.at += shift;
            shape.line = geometry::shifted(std::move(shape.line), shift);
            for (geometry::Outline& outline : shape.region) {
                outline = geometry::shifted(std::move(outline), shift);
            }
        }
        summary_.shift = rounded_pair(shift);
        const Pair usual = info_of(LevelKind::Orbit).usual_size;
        return all.size() == glm::dvec2(0) ? glm::dvec2(usual.x, usual.y) : glm::ceil(all.high + shift);
    }

    void leave_out(std::string what, std::string why) {
        summary_.left_out.push_back({std::move(what), std::move(why)});
    }

    void leave_out(const Property& property, const std::string& owner, std::string why) {
        leave_out(fmt::format("the property '{}' of {}", property.name, owner), std::move(why));
    }

    const Record& pattern_for(const Shape& shape) const {
        return shape.type.empty() ? vocabulary_.wall() : *vocabulary_.object_named(shape.type);
    }

    /// The draft that a link names, or that a text names by its name or its key.
    Draft* find(std::string name, bool is_key) {
        name.erase(0, name.starts_with('#') ? 1 : 0);
        for (const auto* const index : {is_key ? &by_key_ : &by_name_, &by_key_}) {
            if (const auto found = index->find(name); found != index->end() && !name.empty()) {
                return &drafts_[found->second];
            }
        }
        return nullptr;
    }

    /// The shapes that a property of a place or a path names. None if the property has numbers.
    std::vector<Draft*> places_named_by(const Property& property) {
        std::vector<Draft*> named;
        if (property.is_link || (property.value.is_string() && !is_blank(property.value))) {
            for (const std::string& name : items_of(property.value)) {
                named.push_back(property.is_link || !parse_number(name) ? find(name, property.is_link) : nullptr);
            }
        }
        std::erase(named, nullptr);
        return named;
    }

    void mark_places_of(const Shape& shape) {
        for (const Property& property : shape.properties) {
            if (const Field* const field = field_for(property, pattern_for(shape).table());
                field != nullptr && field->is_place()) {
                for (Draft* const named : places_named_by(property)) {
                    named->is_place = named->shape.type.empty();
                }
            }
        }
    }

    /// Advice for a shape that has no type, if a word of its name is one, as in "goal pad". Otherwise empty.
    std::string naming_advice(const Shape& shape) const {
        std::string word;
        for (const char letter : shape.type.empty() ? lower_case(shape.name) + ' ' : "") {
            if (letter >= 'a' && letter <= 'z') {
                word += letter;
                continue;
            }
            if (const Record* const meant = vocabulary_.object_named(word);
                meant != nullptr && &meant->type() != &vocabulary_.wall().type()) {
                return fmt::format("; if it is a {0}, make its name or its class '{0}'", word);
            }
            word.clear();
        }
        return "";
    }

    std::string why_no_object(const Shape& shape, const Record& pattern) const {
        const geometry::Box box = box_around(shape);
        if (!shape.why_left_out.empty()) {
            return shape.why_left_out;
        }
        if (shape.form == drawing::Form::Line && (pattern.has(Trait::Filled) || !pattern.has(key::path))) {
            return "an open line, which encloses nothing";
        }
        if (shape.type.empty() && shape.region.empty()) {
            return shape.form == drawing::Form::Point
                       ? "a point whose class and name are no type" + naming_advice(shape)
                       : "has no area";
        }
        const bool is_outside =
            box.high.x <= 0 || box.high.y <= 0 || box.low.x >= summary_.size.x || box.low.y >= summary_.size.y;
        if (is_outside && (shape.type.empty() || !is_in_range(box))) {
            return "outside the level";
        }
        return pattern.has(Trait::Craft) && has_start_ ? "the level has a start already" : "";
    }

    static bool is_in_range(const geometry::Box& box) {
        return std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}) <= limits::orbit_side_px;
    }

    bool make_all_objects(const Reporter& report) {
        std::size_t objects = 0;
        std::size_t points = 0;
        for (Draft& draft : drafts_) {
            make_objects(draft);
            for (const Record& object : draft.objects) {
                ++objects;
                points += point_count_of(object);
            }
            if (objects > limits::objects || points > limits::level_points) {
                report.error("the shapes are past the limit of {} in a level; simplify them, or split it",
                             objects > limits::objects ? counted(limits::objects, "object")
                                                       : counted(limits::level_points, "point"));
                return false;
            }
        }
        return true;
    }

    void make_objects(Draft& draft) {
        Shape& shape = draft.shape;
        Record object = pattern_for(shape);
        if (draft.is_place) {
            return;
        }
        if (std::string why = why_no_object(shape, object); !why.empty()) {
            const std::string of_class =
                shape.unknown_class.empty() ? "" : " of class '" + shape.unknown_class + "'";
            leave_out(shape.label + of_class, std::move(why));
            return;
        }
        if (!shape.unknown_class.empty()) {
            leave_out(fmt::format("the class '{}'", shape.unknown_class),
                      "no type has that name, so its shapes are walls");
        } else if (const std::string advice = naming_advice(shape); !advice.empty()) {
            leave_out("the type of " + shape.label, "its name is no type, so it is a wall" + advice);
        }
        if (!shape.layer.empty()) {
            object.set(key::layer, shape.layer);
        }
        set_properties(shape.properties, shape.label, object);
        for (const Field& field : object.table().fields) {
            if (field.is_required && !object.is_set(field.name) && field.name != key::id.name &&
                field.name != key::at.name) {
                leave_out(shape.label, fmt::format("a {} needs the property '{}'", object.table().key, field.key));
                return;
            }
        }
        if (!shape.region.empty() && !is_in_range(box_around(shape))) {
            constexpr double side = limits::orbit_side_px;
            shape.region =
                geometry::intersected(shape.region, {geometry::rectangle({{-side, -side}, {side, side}})});
            shape.form = drawing::Form::Area;
        }
        has_start_ |= object.has(Trait::Craft);
        draft.objects = with_shape(std::move(object), shape);
        for (Record& made : draft.objects) {
            set_places(shape, made);
        }
    }

    void set_properties(const std::vector<Property>& properties, const std::string& owner, Record& record) {
        for (const Property& property : properties) {
            const Field* const field = field_for(property, record.table());
            const bool is_name = record.has(key::id) && (field != nullptr ? field->name == key::id.name
                                                                          : lower_case(property.name) == "name");
            if (is_blank(property.value) || is_name) {
                continue;
            }
            if (field == nullptr || (!record.has(key::id) && field->name == key::size.name)) {
                leave_out(property, owner, fmt::format("the {} has no such key", record.table().key));
            } else if (!is_link(*field) && (!field->is_place() || places_named_by(property).empty())) {
                std::string why_not;
                if (Value value = value_for(*field, property.value, vocabulary_, why_not); why_not.empty()) {
                    record.set(field->name, std::move(value));
                } else {
                    leave_out(property, owner, why_not);
                }
            }
        }
    }

    /// Sets the path that the object's own line gives, and the places that its properties name.
    void set_places(const Shape& shape, Record& object) {
        if (shape.form == drawing::Form::Line) {
            set_path(object, shape.line);
        }
        for (const Property& property : shape.properties) {
            const Field* const field = field_for(property, object.table());
            if (field == nullptr || !field->is_place()) {
                continue;
            }
            List places;
            geometry::Outline line;
            for (const Draft* const named : places_named_by(property)) {
                const bool is_route =
                    field->is_list && named->is_place && !named->shape.line.empty() && !named->shape.is_picture;
                for (const glm::dvec2 corner : is_route ? named->shape.line : geometry::Outline{named->shape.at}) {
                    line.push_back(corner);
                    places.push_back({rounded_pair(corner)});
                }
            }
            if (!line.empty() && field->name == key::path.name) {
                set_path(object, line);
            } else if (!line.empty()) {
                object.set(field->name, field->is_list ? Value{places} : places.front());
            }
        }
        if (object.has(Trait::Enemy) && !object.is_given(key::kind) && !object.list(key::path).empty()) {
            object.set(key::kind, "patrol");
        }
    }

    /// Shapes with names choose first, so that a nameless wall cannot take the id `wall` from one.
    void name_objects() {
        std::set<std::string> taken;
        std::map<std::string, int> copies;
        for (const bool is_named : {true, false}) {
            for (Draft& draft : drafts_) {
                const std::string name = name_in(draft.shape);
                for (Record& object : name.empty() != is_named ? std::span(draft.objects) : std::span<Record>()) {
                    const std::string stem = id_for(name, id_for(shown_name(object.table().name), "object"));
                    std::string id = stem;
                    while (!taken.insert(id).second) {
                        id = fmt::format("{}-{}", stem, ++copies[stem] + 1);
                    }
                    object.set(key::id, id);
                }
            }
        }
    }

    void set_links(const std::vector<Property>& properties, const std::string& owner, Record& record) {
        for (const Property& property : properties) {
            const Field* const field = field_for(property, record.table());
            if (field == nullptr || !is_link(*field) || is_blank(property.value)) {
                continue;
            }
            const ObjectType* const wanted = record.type().linked_type(*field, record);
            List ids;
            for (const std::string& name : items_of(property.value)) {
                const Draft* const named = find(name, property.is_link);
                if (named == nullptr || named->objects.empty()) {
                    leave_out(property, owner, "what it names is not in this level");
                } else if (wanted != nullptr && &named->objects.front().type() != wanted) {
                    leave_out(property, owner, fmt::format("what it names is no {}", wanted->name));
                } else {
                    ids.push_back({named->objects.front().text(key::id)});
                }
            }
            if (!ids.empty()) {
                record.set(field->name, field->is_list ? Value{ids} : ids.front());
            }
        }
    }

    Level level_of(const drawing::Sheet& sheet) {
        Level level{.schema = &vocabulary_.schema(),
                    .settings = Record(vocabulary_.schema().level_table(LevelKind::Orbit))};
        if (!sheet.name.empty()) {
            level.settings.set(key::name, sheet.name);
        }
        level.settings.set(key::size, summary_.size);
        set_properties(sheet.properties, "the level", level.settings);
        set_links(sheet.properties, "the level", level.settings);
        for (Draft& draft : drafts_) {
            for (Record& object : draft.objects) {
                set_links(draft.shape.properties, draft.shape.label, object);
                level.objects.emplace(level.objects.size(), object);
            }
        }
        summary_.object_count = level.objects.size();
        return level;
    }

    const Vocabulary& vocabulary_;
    ImportedLevel& summary_;
    std::vector<Draft> drafts_;
    std::map<std::string, std::size_t> by_key_;
    std::map<std::string, std::size_t> by_name_;
    bool has_start_ = false;
};

} // namespace

std::optional<Level> import_sheet(drawing::Sheet sheet, const Vocabulary& vocabulary, ImportedLevel& summary,
                                  const Reporter& report) {
    return SheetImporter(vocabulary, summary).import(std::move(sheet), report);
}

} // namespace orrery
