#include "pipeline/assets/drawing/tiled_objects.h"

#include "pipeline/assets/drawing/documents.h"
#include "pipeline/assets/drawing/svg_path.h"

namespace orrery::drawing {

std::string class_of(const Json& object) {
    const std::string name = text_in(object, "class");
    return name.empty() ? text_in(object, "type") : name;
}

void add_properties(const Json& owner, std::vector<Property>& properties) {
    constexpr std::size_t most_properties = 1'000;
    for (const Json& item : list_in(owner, "properties")) {
        Property property{text_in(item, "name"), member(item, "value"), text_in(item, "type") == "object"};
        if (property.is_link) {
            const std::string id = text_in(item, "value");
            property.value = id == "0" ? "" : id;
        }
        std::erase_if(properties, [&](const Property& other) { return other.name == property.name; });
        properties.push_back(std::move(property));
        if (properties.size() > most_properties) {
            refuse("an object is past the limit of {} properties", most_properties);
        }
    }
}

Transform object_frame(const Json& object, const Transform& projection) {
    return translation(moved(projection, pair_in(object, "x", "y"))) * rotation(number_in(object, "rotation"));
}

Shape object_shape(const Json& object, const Transform& projection, Reading& reading) {
    const Transform frame = object_frame(object, projection);
    const Transform transform = frame * Transform(glm::dmat2(projection));
    const bool is_polygon = object.contains("polygon");
    if (is_polygon || object.contains("polyline")) {
        geometry::Outline line;
        for (const Json& corner : list_in(object, is_polygon ? "polygon" : "polyline")) {
            line.push_back(moved(transform, pair_in(corner, "x", "y")));
        }
        reading.points.spend(line.size());
        if (!is_polygon && (line.size() < 4 || line.front() != line.back())) {
            return line_shape(std::move(line));
        }
        Shape shape = area_shape(enclosed({line}, FillRule::EvenOdd, reading));
        shape.form = Form::Area;
        shape.heading = point_shape(frame).heading;
        shape.line = std::move(line);
        return shape;
    }
    const geometry::Box box{{}, pair_in(object, "width", "height")};
    if (as_flag(member(object, "point")) || box.high == glm::dvec2(0)) {
        return point_shape(frame);
    }
    if (as_flag(member(object, "capsule"))) {
        const glm::dvec2 radii(std::min(box.high.x, box.high.y) / 2);
        return area_shape(enclosed({rounded_rectangle(box, radii, transform)}, FillRule::NonZero, reading));
    }
    return as_flag(member(object, "ellipse")) ? ellipse_shape(box, transform, reading)
                                              : rectangle_shape(box, transform);
}

} // namespace orrery::drawing
