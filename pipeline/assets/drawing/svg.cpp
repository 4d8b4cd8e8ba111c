#include "pipeline/assets/drawing/svg.h"

#include "pipeline/assets/drawing/svg_shapes.h"
#include "pipeline/assets/drawing/svg_values.h"

#include <charconv>
#include <cstring>

namespace orrery::drawing {
namespace {

/// What an element takes from those round it.
struct SvgScope {
    Canvas canvas;
    std::string type;
    std::string layer;
    pugi::xml_node copy;              ///< The outermost `use`, whose name and data the shapes in it take.
    std::vector<Property> properties; ///< From `data-` attributes.
    bool is_hidden = false;
    bool is_clip = false;
    int depth = 0;
};

/// The ids and the style sheets of a whole drawing.
struct SvgIndex : pugi::xml_tree_walker {
    std::map<std::string_view, pugi::xml_node> by_id;
    std::string css;

    bool for_each(pugi::xml_node& node) override {
        if (const pugi::xml_attribute id = node.attribute("id")) {
            by_id.emplace(id.value(), node);
        }
        if (tag_of(node.parent()) == "style") {
            css += node.value();
        }
        return true;
    }
};

/// Illustrator writes an underscore in an id as `_x5F_`, and other marks likewise.
std::string unescaped_id(std::string_view id) {
    constexpr std::size_t escape_size = 5;
    std::string name;
    while (!id.empty()) {
        std::uint8_t code = 0;
        const bool is_escape = id.size() >= escape_size && id.starts_with("_x") && id[4] == '_' &&
                               std::from_chars(&id[2], &id[4], code, 16).ptr == &id[4] && code < 0x80;
        name += is_escape ? static_cast<char>(code) : id.front();
        id.remove_prefix(is_escape ? escape_size : 1);
    }
    return name;
}

/// What the designer called an element, best first. Illustrator writes `data-name`, and Affinity `serif:id`.
std::vector<std::string> svg_names_of(pugi::xml_node element) {
    std::vector<std::string> names;
    for (const char* const attribute : {"inkscape:label", "data-name", "serif:id"}) {
        names.emplace_back(element.attribute(attribute).value());
    }
    names.push_back(unescaped_id(element.attribute("id").value()));
    names.emplace_back(element.child("title").text().get());
    std::erase(names, "");
    return names;
}

std::string svg_label_of(pugi::xml_node element) {
    const std::vector<std::string> names = svg_names_of(element);
    return named(tag_of(element) == "g" ? "group" : tag_of(element), names.empty() ? "" : names.front());
}

bool boxes_overlap(const geometry::Box& one, const geometry::Box& other) {
    return glm::all(glm::lessThan(one.low, other.high)) && glm::all(glm::lessThan(other.low, one.high));
}

class SvgReader {
public:
    explicit SvgReader(Reading& reading) : reading_(reading) {}

    Sheet read(pugi::xml_node root) && {
        root.traverse(index_);
        for (const std::string& selector : styles_.add(index_.css)) {
            sheet_.left_out.push_back({named("style rule", selector), "a kind of selector that is not read"});
        }
        const std::optional<geometry::Box> view = view_box_of(root.attribute("viewBox").value());
        glm::dvec2 page = Canvas().lengths(root, "width", "height"); // A percentage gives 0, as if it were missing.
        if (view && (page.x <= 0 || page.y <= 0)) {
            const glm::dvec2 scale = page / view->size();
            page = view->size() * (page.x <= 0 && page.y <= 0 ? 1 : std::max(scale.x, scale.y));
        }
        if (page.x > 0 && page.y > 0) {
            sheet_.size = page;
        }
        for (const pugi::xml_attribute attribute : root.attributes()) {
            if (const std::string_view name = attribute.name(); name.starts_with("data-") && name != "data-name") {
                sheet_.properties.push_back({std::string(name.substr(5)), attribute.value()});
            }
        }
        SvgScope scope;
        scope.canvas.style = styles_.style_of(root, {}, reading_);
        fit_viewport(root, page, scope.canvas);
        visit_children(root, scope);
        leave_out_backgrounds();
        return std::move(sheet_);
    }

private:
    static void fit_viewport(pugi::xml_node element, glm::dvec2 size, Canvas& canvas) {
        canvas.viewport = size;
        if (const std::optional<geometry::Box> view = view_box_of(element.attribute("viewBox").value())) {
            canvas.transform *= fitted(*view, size, element.attribute("preserveAspectRatio").value());
            canvas.viewport = view->size();
        }
    }

    /// The element that `#id` or `url(#id)` names, if any.
    pugi::xml_node find(std::string_view link) const {
        if (!link.starts_with('#') && !link.starts_with("url(")) {
            return {};
        }
        link.remove_prefix(link.find('#') + 1);
        const auto found = index_.by_id.find(link.substr(0, link.find_first_of("\"')")));
        return found != index_.by_id.end() ? found->second : pugi::xml_node();
    }

    SvgScope scope_of(pugi::xml_node element, const SvgScope& outer) {
        if (outer.depth >= most_depth) {
            refuse("groups and copies are nested past the limit of {} levels; see that no 'use' holds itself",
                   most_depth);
        }
        SvgScope scope = outer;
        ++scope.depth;
        reading_.bytes.spend(512 + outer.layer.size() + outer.type.size());
        for (const Property& property : outer.properties) {
            reading_.bytes.spend(64 + property.name.size() + property.value.get_ref<const std::string&>().size());
        }
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            reading_.bytes.spend(16 + name.size() + std::strlen(attribute.value()));
            if (name.starts_with("data-") && name != "data-name" && name != "data-type") {
                scope.properties.push_back({std::string(name.substr(5)), attribute.value()});
            }
        }
        const Style& style = scope.canvas.style = styles_.style_of(element, outer.canvas.style, reading_);
        if (scope.is_clip) {
            scope.canvas.style["fill"] = "black";
            scope.canvas.style["fill-rule"] = std::string(value_in(style, "clip-rule"));
        }
        const glm::dvec2 origin = origin_in(value_in(style, "transform-origin"), outer.canvas.viewport);
        scope.canvas.transform *=
            translation(origin) * transform_of(value_in(style, "transform")) * translation(-origin);
        scope.is_hidden |= value_in(style, "display") == "none" ||
                           (!scope.is_clip && NumberScanner(value_in(style, "opacity")).number() == 0.0);

        const std::vector<std::string> names = svg_names_of(element);
        std::vector<std::string> classes = split_words(element.attribute("class").value());
        classes.insert(classes.begin(), element.attribute("data-type").value());
        classes.insert(classes.end(), names.begin(), names.end());
        const bool is_typed_copy = !outer.copy.empty() && !outer.type.empty();
        classes.insert(is_typed_copy ? classes.begin() : classes.end(), outer.type);
        scope.type = reading_.type_among(classes);
        if (std::string_view(element.attribute("inkscape:groupmode").value()) == "layer" && !names.empty()) {
            scope.layer = names.front();
        }
        return scope;
    }

    static glm::dvec2 origin_in(std::string_view text, glm::dvec2 viewport) {
        const std::vector<std::string> words = split_words(text);
        glm::dvec2 origin = words.empty() ? glm::dvec2(0) : viewport / 2.0;
        for (int axis = 0; axis < 2 && std::cmp_less(axis, words.size()); ++axis) {
            const std::string& word = words.begin()[axis];
            origin[axis] = length_of(word, viewport[axis]).value_or(origin[axis]);
            if (word == "left" || word == "right") {
                origin.x = word == "left" ? 0 : viewport.x;
            } else if (word == "top" || word == "bottom") {
                origin.y = word == "top" ? 0 : viewport.y;
            }
        }
        return origin;
    }

    void visit_children(pugi::xml_node parent, const SvgScope& scope) {
        for (const pugi::xml_node child : parent.children()) {
            reading_.bytes.spend(16);
            const bool is_choice = tag_of(parent) == "switch";
            if (child.type() != pugi::node_element ||
                (is_choice && !child.attribute("requiredExtensions").empty())) {
                continue;
            }
            if (tag_of(child) != "symbol") {
                visit(child, scope);
            }
            if (is_choice && tag_of(child) != "foreignObject") {
                break;
            }
        }
    }

    /// `user` is the `use` that names the element, if one does.
    void visit(pugi::xml_node element, const SvgScope& outer, pugi::xml_node user = {}) {
        const std::string_view tag = tag_of(element);
        SvgScope scope = scope_of(element, outer);
        const std::size_t first = sheet_.shapes.size();
        if (tag == "g" || tag == "a" || tag == "switch") {
            visit_children(element, scope);
        } else if (tag == "svg" || tag == "symbol") {
            visit_viewport(element, scope, user);
        } else if (tag == "use") {
            visit_copy(element, scope);
        } else if (tag == "text" || tag == "flowRoot" || tag == "foreignObject" || tag == "image") {
            sheet_.left_out.push_back({svg_label_of(element), tag == "image" ? "only a picture" : "only text"});
        } else if (std::optional<Shape> shape = element_shape(element, scope.canvas, reading_)) {
            add(std::move(*shape), element, scope);
        }
        if (const pugi::xml_node clip = find(value_in(scope.canvas.style, "clip-path"));
            tag_of(clip) == "clipPath") {
            clip_from(first, clip_region(clip, scope, first));
        }
        if (!find(value_in(scope.canvas.style, "mask")).empty()) {
            sheet_.left_out.push_back({"the mask of " + svg_label_of(element), "what it hides is imported too"});
        }
        if (scope.type != outer.type && reading_.meaning_of(scope.type) == Meaning::Item) {
            keep_one_of_each_picture(first, scope.type);
        }
    }

    void visit_viewport(pugi::xml_node element, SvgScope scope, pugi::xml_node user) {
        Canvas& canvas = scope.canvas;
        const glm::dvec2 size =
            canvas.lengths(user, "width", "height", canvas.lengths(element, "width", "height", canvas.viewport));
        canvas.transform *= translation(canvas.lengths(element, "x", "y"));
        const geometry::Region window = rectangle_shape({{}, size}, canvas.transform).region;
        const std::size_t first = sheet_.shapes.size();
        fit_viewport(element, size, canvas);
        visit_children(element, scope);
        const std::string_view overflow = value_in(canvas.style, "overflow");
        if (overflow != "visible" && overflow != "auto" && !window.empty()) {
            clip_from(first, window);
        }
    }

    void visit_copy(pugi::xml_node use, SvgScope& scope) {
        const std::string_view link = use.attribute("href").as_string(use.attribute("xlink:href").value());
        scope.canvas.transform *= translation(scope.canvas.lengths(use, "x", "y"));
        scope.copy = scope.copy.empty() ? use : scope.copy;
        if (const pugi::xml_node original = find(link)) {
            visit(original, scope, use);
        } else {
            sheet_.left_out.push_back({named("copy of", link.substr(0, 60)), "the drawing has no such element"});
        }
    }

    void add(Shape shape, pugi::xml_node element, const SvgScope& scope) {
        const pugi::xml_node owner = scope.copy.empty() ? element : scope.copy;
        const std::vector<std::string> names = svg_names_of(owner);
        const std::string_view visibility = value_in(scope.canvas.style, "visibility");
        shape.name = names.empty() ? "" : names.front();
        shape.label = svg_label_of(owner);
        shape.key = owner.attribute("id").value();
        shape.layer = scope.layer;
        shape.type = scope.type;
        shape.properties = scope.properties;
        if (scope.is_hidden || visibility == "hidden" || visibility == "collapse") {
            shape.why_left_out = hidden_reason;
        } else if (shape.type.empty() && !scope.canvas.is_filled() && !scope.canvas.is_stroked()) {
            shape.why_left_out = "neither filled nor stroked";
        }
        reading_.add(std::move(shape), sheet_);
    }

    /// What a `clipPath` lets through, for the shapes from `first` on.
    geometry::Region clip_region(pugi::xml_node clip, const SvgScope& clipped, std::size_t first) {
        SvgScope scope{
            .canvas = {clipped.canvas.transform, clipped.canvas.viewport}, .is_clip = true, .depth = clipped.depth};
        if (std::string_view(clip.attribute("clipPathUnits").value()) == "objectBoundingBox") {
            geometry::Outline corners;
            for (std::size_t index = first; index < sheet_.shapes.size(); ++index) {
                std::ranges::copy(geometry::corners_of(sheet_.shapes[index].region), std::back_inserter(corners));
            }
            const geometry::Box box = geometry::box_around(moved(glm::inverse(scope.canvas.transform), corners));
            scope.canvas.transform *= translation(box.low) * scaling(box.size());
        }
        const std::size_t own = sheet_.shapes.size();
        visit_children(clip, scope_of(clip, scope));
        geometry::Region outlines;
        for (Shape& shape : std::span(sheet_.shapes).subspan(own)) {
            if (shape.why_left_out != hidden_reason) {
                std::ranges::move(shape.region, std::back_inserter(outlines));
            }
        }
        sheet_.shapes.resize(own);
        return enclosed(outlines, FillRule::NonZero, reading_);
    }

    void clip_from(std::size_t first, const geometry::Region& window) {
        const std::size_t window_points = geometry::corners_of(window).size();
        for (Shape& shape : std::span(sheet_.shapes).subspan(first)) {
            reading_.bytes.spend(64 * (window_points + geometry::corners_of(shape.region).size()));
            if (shape.region.empty() || !shape.why_left_out.empty()) {
                continue;
            }
            geometry::Region seen = geometry::intersected(shape.region, window);
            if (seen.empty()) {
                shape.why_left_out = "clipped away";
            } else if (area_of(seen) < 0.999 * area_of(shape.region) &&
                       reading_.meaning_of(shape.type) != Meaning::Item) {
                Shape cut = area_shape(std::move(seen));
                std::tie(shape.form, shape.at, shape.size, shape.heading, shape.region) =
                    std::tie(cut.form, cut.at, cut.size, cut.heading, cut.region);
            }
        }
    }

    /// The shapes that overlap in a group such as "start" draw one object, which the largest stands for.
    void keep_one_of_each_picture(std::size_t first, const std::string& type) {
        std::vector<Shape> kept;
        for (Shape& shape : std::span(sheet_.shapes).subspan(first)) {
            const auto is_part = [&](const Shape& part) { return part.type == type && part.why_left_out.empty(); };
            const auto box_of = [](const Shape& part) { return geometry::box_around(part.line); };
            if (kept.empty() || !is_part(shape) || !is_part(kept.back()) ||
                !boxes_overlap(box_of(shape), box_of(kept.back()))) {
                kept.push_back(std::move(shape));
            } else if (area_of(shape.region) > area_of(kept.back().region)) {
                kept.back() = std::move(shape);
            }
        }
        sheet_.shapes.resize(first);
        std::ranges::move(kept, std::back_inserter(sheet_.shapes));
    }

    /// A shape that covers the page would leave nowhere to fly.
    void leave_out_backgrounds() {
        if (!sheet_.size) {
            return;
        }
        const geometry::Box page{{}, moved(unmoved, *sheet_.size)};
        const geometry::Region inside{geometry::rectangle(page.grown(-0.01 * page.high))};
        for (Shape& shape : sheet_.shapes) {
            if (shape.why_left_out.empty() && shape.type.empty() && area_of(shape.region) >= area_of(inside) &&
                area_of(geometry::subtracted(inside, shape.region)) < 1e-3 * area_of(inside)) {
                shape.why_left_out = "a background that covers the page; name it 'wall' to keep it";
            }
        }
    }

    Reading& reading_;
    SvgIndex index_;
    StyleSheet styles_;
    Sheet sheet_;
};

} // namespace

Sheet read_svg(pugi::xml_node root, Reading& reading) {
    return SvgReader(reading).read(root);
}

} // namespace orrery::drawing
