#include "formats/media/mesh.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <tiny_gltf.h>

#include <sstream>

namespace orrery {
namespace {

/// Appends `items` to the model's one buffer, and returns the index of an accessor for them.
template <typename Item>
int add_accessor(tinygltf::Model& model, const std::vector<Item>& items, int component_type, int type, int target) {
    const ByteView bytes = bytes_of<Item>(items);
    std::vector<unsigned char>& buffer = model.buffers[0].data;

    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    append(buffer, bytes);

    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
    accessor.componentType = component_type;
    accessor.type = type;
    accessor.count = type == TINYGLTF_TYPE_SCALAR ? bytes.size() / sizeof(std::uint32_t) : items.size();
    return static_cast<int>(model.accessors.size()) - 1;
}

int add_vectors(tinygltf::Model& model, const std::vector<glm::vec3>& vectors) {
    return add_accessor(model, vectors, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3,
                        TINYGLTF_TARGET_ARRAY_BUFFER);
}

/// glTF's vertex colours are linear. This cubic follows the sRGB curve to within 0.002 without the maths library,
/// whose last bits vary with the processor.
std::vector<glm::vec3> linear_colours(const std::vector<Rgba>& colours) {
    std::vector<glm::vec3> linear;
    linear.reserve(colours.size());
    for (const Rgba colour : colours) {
        const glm::vec3 encoded = glm::vec3(colour.r, colour.g, colour.b) / 255.0F;
        linear.push_back(encoded * (encoded * (encoded * 0.305F + 0.682F) + 0.0125F));
    }
    return linear;
}

} // namespace

Bounds bounds_of(const Mesh& mesh) {
    Bounds bounds{mesh.positions_m.at(0), mesh.positions_m.at(0)};
    for (const glm::vec3& position : mesh.positions_m) {
        bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
    }
    return bounds;
}

Bytes encode_obj(const Mesh& mesh) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (const glm::vec3& position : mesh.positions_m) {
        fmt::format_to(out, "v {} {} {}\n", position.x, position.y, position.z);
    }
    for (const auto& [first, second, third] : mesh.triangles) {
        fmt::format_to(out, "f {} {} {}\n", first + 1, second + 1, third + 1);
    }
    return to_bytes(text);
}

Bytes encode_glb(const Mesh& mesh) {
    tinygltf::Model model;
    model.asset.version = "2.0";
    model.asset.generator = "Orrery";
    model.buffers.emplace_back();

    tinygltf::Primitive& primitive = model.meshes.emplace_back().primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = add_vectors(model, mesh.positions_m);
    const Bounds bounds = bounds_of(mesh);
    model.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
    model.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
    primitive.attributes["NORMAL"] = add_vectors(model, mesh.normals);
    primitive.attributes["COLOR_0"] = add_vectors(model, linear_colours(mesh.colours));
    primitive.indices = add_accessor(model, mesh.triangles, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                     TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);

    // With no material, viewers draw a mesh as bare metal.
    primitive.material = 0;
    model.materials.emplace_back().pbrMetallicRoughness.metallicFactor = 0;
    model.nodes.emplace_back().mesh = 0;
    model.scenes.emplace_back().nodes = {0};
    model.defaultScene = 0;

    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, /*prettyPrint=*/false, /*writeBinary=*/true);
    return to_bytes(stream.view());
}

} // namespace orrery
