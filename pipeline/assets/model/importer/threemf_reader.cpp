// 3MF's core specification, with its extensions for materials and for production.

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/conventions.h"
#include "pipeline/assets/model/importer/paint.h"
#include "pipeline/assets/model/importer/polygons.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/threemf_package.h"
#include "pipeline/assets/model/importer/words.h"

#include <charconv>

namespace orrery::importer {
namespace {

float threemf_number(const pugi::xml_node& element, const char* name) {
    const std::optional<double> number = parse_number(trimmed(element.attribute(name).value()));
    return number ? static_cast<float>(*number) : missing_position.x;
}

glm::dmat4 threemf_transform(const pugi::xml_node& element) {
    glm::dmat4 transform(1);
    std::string_view rest = element.attribute("transform").as_string("1 0 0 0 1 0 0 0 1 0 0 0");
    for (int index = 0; index < 12; ++index) {
        const std::optional<double> number = parse_number(take_word(rest));
        if (!number) {
            refuse_damaged_3mf("a transform does not have 12 numbers");
        }
        transform[index / 3][index % 3] = *number;
    }
    return transform;
}

/// Parses `#RRGGBB` or `#RRGGBBAA`.
Rgba threemf_colour(std::string_view text) {
    std::uint32_t value = 0;
    if (text.size() < 7 || std::from_chars(&text[1], &text[1] + 6, value, 16).ptr != &text[1] + 6) {
        refuse_damaged_3mf(fmt::format("'{}' is no colour", text));
    }
    return Rgba::hex(value);
}

Wrap threemf_wrap(std::string_view style) {
    if (style == "clamp" || style == "none") {
        return Wrap::Clamp;
    }
    return style == "mirror" ? Wrap::Mirror : Wrap::Repeat;
}

/// The colours or UVs from which a triangle's corners pick, and the triangles that do.
struct ThreeMfGroup {
    Paint paint;
    std::vector<Corner> choices;
    SourceMesh mesh;
};

class ThreeMfBuild {
public:
    ThreeMfBuild(ByteView file, ModelBuilder& builder) : package_(file), builder_(&builder) {}

    void add_items() {
        const std::string path = package_.main_path();
        const pugi::xml_node model = package_.model(path);
        const glm::dmat4 to_metres = z_up_to_y_up * printing_unit_m(model.attribute("unit").value());
        for (const pugi::xml_node& item : model.child("build").children("item")) {
            add_instance(item, path, to_metres, 0);
        }
    }

private:
    /// Takes an item of the build, or a component of an object.
    void add_instance(const pugi::xml_node& instance, const std::string& current_path, const glm::dmat4& parent,
                      int depth) {
        constexpr int deepest = 64;
        if (depth > deepest) {
            refuse_damaged_3mf("an object is a component of itself");
        }
        if (++instances_ > limits::model_triangles) {
            throw Refusal(
                fmt::format("the model is past the limit of {} parts; simplify it", limits::model_triangles));
        }
        const std::string path = instance.attribute("path").as_string(current_path.c_str());
        const pugi::xml_node object = package_.resource(path, instance.attribute("objectid").value());
        const glm::dmat4 transform = parent * threemf_transform(instance);
        if (!meshes_.contains(object)) {
            meshes_[object] = meshes_of(object, path);
        }
        for (const SourceMesh& mesh : meshes_.at(object)) {
            builder_->add(mesh, transform);
        }
        for (const pugi::xml_node& component : object.child("components").children("component")) {
            add_instance(component, path, transform, depth + 1);
        }
    }

    ThreeMfGroup group_of(const std::string& path, const std::string& id) {
        if (id.empty()) {
            return {{Rgba::hex(0x999999)}};
        }
        ThreeMfGroup group;
        const pugi::xml_node source = package_.resource(path, id);
        for (const pugi::xml_node& base : source.children("base")) {
            group.choices.push_back(
                {.colour = threemf_colour(base.attribute("displaycolor").as_string("#999999"))});
        }
        for (const pugi::xml_node& colour : source.children("color")) {
            group.choices.push_back({.colour = threemf_colour(colour.attribute("color").value())});
        }
        for (const pugi::xml_node& uv : source.children("tex2coord")) {
            group.choices.push_back({.uv = {threemf_number(uv, "u"), threemf_number(uv, "v")}});
        }
        if (!source.attribute("texid").empty()) {
            const pugi::xml_node texture = package_.resource(path, source.attribute("texid").value());
            const std::string name = texture.attribute("path").value();
            group.paint.set_image(builder_->image_from_bytes(name, package_.bytes(name), /*ignores_alpha=*/true));
            group.paint.surface.wrap = {threemf_wrap(texture.attribute("tilestyleu").value()),
                                        threemf_wrap(texture.attribute("tilestylev").value())};
        }
        if (group.choices.empty()) {
            builder_->report().warning(
                "the colours of its <{}> are left out; export it with plain colours or a texture",
                brief_message(source.name()));
        }
        return group;
    }

    std::vector<SourceMesh> meshes_of(const pugi::xml_node& object, const std::string& path) {
        std::vector<glm::vec3> positions;
        for (const pugi::xml_node& vertex : object.child("mesh").child("vertices").children("vertex")) {
            positions.emplace_back(threemf_number(vertex, "x"), threemf_number(vertex, "y"),
                                   threemf_number(vertex, "z"));
        }
        constexpr std::array vertex_keys{"v1", "v2", "v3"};
        constexpr std::array choice_keys{"p1", "p2", "p3"};
        std::map<std::string, ThreeMfGroup> groups;
        for (const pugi::xml_node& triangle : object.child("mesh").child("triangles").children("triangle")) {
            const std::string id = triangle.attribute("pid").as_string(object.attribute("pid").value());
            if (!groups.contains(id)) {
                groups[id] = group_of(path, id);
            }
            ThreeMfGroup& group = groups.at(id);
            const unsigned first_choice = triangle.attribute("p1").as_uint(object.attribute("pindex").as_uint());
            std::array<Corner, 3> corners;
            for (std::size_t index = 0; index < 3; ++index) {
                const unsigned choice = triangle.attribute(choice_keys[index]).as_uint(first_choice);
                const unsigned vertex = triangle.attribute(vertex_keys[index]).as_uint(UINT32_MAX);
                corners[index] = choice < group.choices.size() ? group.choices[choice] : Corner();
                corners[index].position_m = vertex < positions.size() ? positions[vertex] : missing_position;
            }
            add_polygon(group.mesh, corners);
        }
        std::vector<SourceMesh> meshes;
        meshes.reserve(groups.size());
        for (auto& [id, group] : groups) {
            meshes.push_back(painted(std::move(group.mesh), group.paint));
        }
        return meshes;
    }

    ThreeMfPackage package_;
    ModelBuilder* builder_;
    std::map<pugi::xml_node, std::vector<SourceMesh>> meshes_; ///< Keyed by object.
    std::size_t instances_ = 0;
};

} // namespace

void read_3mf(ByteView file, ModelBuilder& builder) {
    ThreeMfBuild(file, builder).add_items();
}

} // namespace orrery::importer
