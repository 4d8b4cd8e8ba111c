#include "pipeline/assets/model/importer/xml_repairs.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/words.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace orrery::importer {
namespace {

std::vector<pugi::xml_node> select_xml(const pugi::xml_node& from, const char* path) {
    pugi::xpath_node_set found = from.select_nodes(path);
    found.sort();
    std::vector<pugi::xml_node> nodes;
    for (const pugi::xpath_node& item : found) {
        nodes.push_back(item.node());
    }
    return nodes;
}

std::vector<std::string> xml_words(const pugi::xml_node& element) {
    std::vector<std::string> words;
    std::string_view rest = element.text().get();
    for (std::string_view word; !(word = take_word(rest)).empty();) {
        words.emplace_back(word);
    }
    return words;
}

std::vector<double> xml_numbers(const pugi::xml_node& element) {
    std::vector<double> numbers;
    for (const std::string& word : xml_words(element)) {
        numbers.push_back(parse_number(word).value_or(0));
    }
    return numbers;
}

template <typename Word>
void set_xml_words(const pugi::xml_node& element, const std::vector<Word>& words) {
    element.text() = fmt::format("{}", fmt::join(words, " ")).c_str();
}

class ColladaRepairs {
public:
    explicit ColladaRepairs(pugi::xml_node root) : root_(root) {
        for (const pugi::xml_node& element : select_xml(root, "descendant::*[@id]")) {
            by_url_.try_emplace(std::string("#") + element.attribute("id").value(), element);
        }
    }

    /// Assimp takes a joint's name for the first node in the scene that has it, which may be another figure's.
    void name_joints_by_id() {
        for (const pugi::xml_node& instance : select_xml(root_, "descendant::instance_controller")) {
            std::map<std::string, std::string> ids;
            for (const pugi::xml_node& skeleton : instance.children("skeleton")) {
                for (const auto& joint :
                     select_xml(find(skeleton.text().get()), "descendant-or-self::node[@sid][@id]")) {
                    ids.try_emplace(joint.attribute("sid").value(), joint.attribute("id").value());
                }
            }
            const pugi::xml_node joints = find(instance.attribute("url").value()).child("skin").child("joints");
            const pugi::xml_node list = source_of(joints, "JOINT").child("Name_array");
            std::vector<std::string> names = xml_words(list);
            for (std::string& name : names) {
                name = ids.contains(name) ? ids.at(name) : name;
            }
            set_xml_words(list, names);
        }
    }

    /// Assimp fails on most morphs, so each is applied to its geometry, which takes its place.
    void apply_morphs() {
        for (const pugi::xml_node& user : select_xml(root_, "descendant::skin|descendant::instance_controller")) {
            pugi::xml_attribute url = user.attribute(user.attribute("url").empty() ? "source" : "url");
            if (const pugi::xml_node morph = find(url.value()).child("morph"); !morph.empty()) {
                url = morph.attribute("source").value();
            }
        }
        for (const pugi::xml_node& morph : select_xml(root_, "library_controllers/controller/morph")) {
            apply_morph(morph);
            morph.parent().set_name("applied");
        }
    }

    /// Blender writes a skinned object's own transform as the skin's bind shape. This moves it to the node.
    void move_bind_shapes_to_nodes() {
        for (const pugi::xml_node& instance : select_xml(root_, "descendant::instance_controller")) {
            const pugi::xml_node shape =
                find(instance.attribute("url").value()).child("skin").child("bind_shape_matrix");
            if (!shape.empty()) {
                instance.parent().remove_child("matrix");
                instance.parent().prepend_child("matrix").text() = shape.text().get();
                shape.parent().remove_child(shape);
            }
        }
    }

    /// Assimp takes a bind shape that is left out for a matrix of zeros.
    void state_bind_shapes() {
        for (pugi::xml_node skin :
             select_xml(root_, "library_controllers/controller/skin[not(bind_shape_matrix)]")) {
            skin.prepend_child("bind_shape_matrix").text() = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";
        }
    }

    /// Blender binds an object's own material under that material's name, and not under the one that the mesh uses.
    void bind_spare_materials() {
        for (const pugi::xml_node& instance :
             select_xml(root_, "descendant::instance_geometry|descendant::instance_controller")) {
            std::vector<std::string> unbound;
            for (const pugi::xml_node& primitive : select_xml(mesh_of(instance), "*[@material]")) {
                unbound.emplace_back(primitive.attribute("material").value());
            }
            std::vector<pugi::xml_attribute> spare;
            for (const pugi::xml_node& binding : select_xml(instance, "descendant::instance_material")) {
                if (std::erase(unbound, binding.attribute("symbol").value()) == 0) {
                    spare.push_back(binding.attribute("symbol"));
                }
            }
            for (std::size_t index = 0; index < std::min(spare.size(), unbound.size()); ++index) {
                spare[index] = unbound[index].c_str();
            }
        }
    }

    /// Assimp passes over an instance's binding if its symbol is also the id of a material.
    void keep_symbols_apart_from_ids() {
        std::set<std::string> bound;
        for (const pugi::xml_node& binding : select_xml(root_, "descendant::instance_material")) {
            const std::string symbol = binding.attribute("symbol").value();
            bound.insert(symbol);
            binding.attribute("symbol") = (symbol + "#").c_str();
        }
        for (const pugi::xml_node& primitive : select_xml(root_, "library_geometries/geometry/mesh/*[@material]")) {
            if (const std::string symbol = primitive.attribute("material").value(); bound.contains(symbol)) {
                primitive.attribute("material") = (symbol + "#").c_str();
            }
        }
    }

    /// Drops the parts that Maya and 3ds Max mark as hidden. Their nodes stay, as they may be joints.
    void drop_hidden_parts() {
        const char* const hidden = "descendant::*[self::instance_geometry or self::instance_controller or "
                                   "self::instance_node][ancestor::node[extra/technique/visibility = 0]]";
        for (const pugi::xml_node& instance : select_xml(root_, hidden)) {
            instance.parent().remove_child(instance);
        }
    }

private:
    pugi::xml_node find(std::string_view url) const {
        const auto found = by_url_.find(std::string(trimmed(url)));
        return found != by_url_.end() ? found->second : pugi::xml_node();
    }

    pugi::xml_node source_of(const pugi::xml_node& owner, const char* semantic) const {
        return find(owner.find_child_by_attribute("input", "semantic", semantic).attribute("source").value());
    }

    pugi::xml_node mesh_of(const pugi::xml_node& instance) const {
        const pugi::xml_node found = find(instance.attribute("url").value());
        const pugi::xml_node skin = found.child("skin");
        return (skin.empty() ? found : find(skin.attribute("source").value())).child("mesh");
    }

    pugi::xml_node positions_of(std::string_view geometry_url) const {
        return source_of(find(geometry_url).child("mesh").child("vertices"), "POSITION").child("float_array");
    }

    void apply_morph(const pugi::xml_node& morph) const {
        const pugi::xml_node targets = morph.child("targets");
        const std::vector<std::string> ids = xml_words(source_of(targets, "MORPH_TARGET").child("IDREF_array"));
        const std::vector<double> weights = xml_numbers(source_of(targets, "MORPH_WEIGHT").child("float_array"));
        const bool is_relative = std::string_view(morph.attribute("method").value()) == "RELATIVE";
        const pugi::xml_node positions = positions_of(morph.attribute("source").value());
        const std::vector<double> base = xml_numbers(positions);
        std::vector<double> morphed = base;
        for (std::size_t target = 0; target < std::min(ids.size(), weights.size()); ++target) {
            const std::vector<double> shape = xml_numbers(positions_of('#' + ids[target]));
            for (std::size_t index = 0; index < std::min(base.size(), shape.size()); ++index) {
                morphed[index] += weights[target] * (shape[index] - (is_relative ? 0 : base[index]));
            }
        }
        set_xml_words(positions, morphed);
    }

    pugi::xml_node root_;
    std::map<std::string, pugi::xml_node> by_url_;
};

void repair_collada(const pugi::xml_node& root) {
    ColladaRepairs repairs(root);
    repairs.name_joints_by_id();
    repairs.apply_morphs();
    if (binds_through_nodes(root.child("asset").child("contributor").child_value("authoring_tool"))) {
        repairs.move_bind_shapes_to_nodes();
    }
    repairs.state_bind_shapes();
    repairs.bind_spare_materials();
    repairs.keep_symbols_apart_from_ids();
    repairs.drop_hidden_parts();
}

/// Assimp loses some of a group's instances, so each becomes a copy.
void repair_x3d(const pugi::xml_node& root) {
    std::map<std::string, pugi::xml_node> defined;
    for (pugi::xml_node group : select_xml(root, "descendant::*[self::Group or self::Transform][@DEF or @USE]")) {
        const auto original = defined.find(group.attribute("USE").value());
        if (group.attribute("USE").empty()) {
            defined[group.attribute("DEF").value()] = group;
        } else if (original != defined.end()) {
            group.parent().insert_copy_before(original->second, group);
            group.parent().remove_child(group);
        }
    }
}

} // namespace

bool binds_through_nodes(std::string_view tool) {
    return take_word(tool) == "Blender" && take_word(tool) >= "2.80";
}

std::optional<Bytes> repaired_xml_model(ByteView file) {
    constexpr std::size_t start_bytes = 8; // Enough for a byte order mark and some space.
    pugi::xml_document xml;
    if (as_text(file).substr(0, start_bytes).find('<') == std::string_view::npos ||
        !xml.load_buffer(file.data(), file.size())) {
        return std::nullopt;
    }
    if (!xml.child("COLLADA").empty()) {
        repair_collada(xml.child("COLLADA"));
    } else if (!xml.child("X3D").empty()) {
        repair_x3d(xml.child("X3D"));
    } else {
        return std::nullopt;
    }
    std::ostringstream text;
    xml.save(text, "", pugi::format_raw);
    return to_bytes(text.view());
}

} // namespace orrery::importer
