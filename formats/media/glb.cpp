#include "formats/media/linear_light.h"
#include "formats/media/model_files.h"
#include "formats/media/png.h"

#include <tiny_gltf.h>

#include <sstream>

namespace orrery {
namespace {

/// Appends to the file's one buffer, and returns the index of a view of those bytes.
int add_glb_view(tinygltf::Model& file, ByteView bytes, int target) {
    std::vector<unsigned char>& buffer = file.buffers[0].data;
    tinygltf::BufferView& view = file.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    append(buffer, bytes);
    pad_to_word(buffer);
    return static_cast<int>(file.bufferViews.size()) - 1;
}

int add_glb_accessor(tinygltf::Model& file, int view, int component_type, int type, std::size_t count) {
    tinygltf::Accessor& accessor = file.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.componentType = component_type;
    accessor.type = type;
    accessor.count = count;
    return static_cast<int>(file.accessors.size()) - 1;
}

template <typename Vector>
int add_glb_attribute(tinygltf::Model& file, const std::vector<Vector>& vectors) {
    const int view = add_glb_view(file, bytes_of<Vector>(vectors), TINYGLTF_TARGET_ARRAY_BUFFER);
    const int type = Vector::length() == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3;
    return add_glb_accessor(file, view, TINYGLTF_COMPONENT_TYPE_FLOAT, type, vectors.size());
}

std::vector<glm::vec3> glb_vertex_colours(const std::vector<Rgba>& colours) {
    std::vector<glm::vec3> linear;
    linear.reserve(colours.size());
    for (const Rgba colour : colours) {
        linear.emplace_back(srgb_byte_to_linear(colour.r), srgb_byte_to_linear(colour.g),
                            srgb_byte_to_linear(colour.b));
    }
    return linear;
}

/// A texture that need not repeat is clamped, so that its far edge does not bleed in.
int add_glb_texture(tinygltf::Model& file, const ModelPart& part) {
    const bool repeats =
        std::ranges::any_of(part.uvs, [](glm::vec2 uv) { return uv != glm::clamp(uv, 0.0F, 1.0F); });
    tinygltf::Sampler& sampler = file.samplers.emplace_back();
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
    sampler.wrapS = repeats ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    sampler.wrapT = sampler.wrapS;

    tinygltf::Texture& texture = file.textures.emplace_back();
    texture.source = static_cast<int>(part.texture.value());
    texture.sampler = static_cast<int>(file.samplers.size()) - 1;
    return static_cast<int>(file.textures.size()) - 1;
}

int add_glb_material(tinygltf::Model& file, const Model& model, const ModelPart& part) {
    tinygltf::Material& material = file.materials.emplace_back();
    material.pbrMetallicRoughness.metallicFactor = 0; // The default is bare metal.
    material.doubleSided = part.is_two_sided;
    if (part.texture) {
        material.pbrMetallicRoughness.baseColorTexture.index = add_glb_texture(file, part);
        if (std::ranges::any_of(model.textures[*part.texture].cells, [](Rgba texel) { return texel.a < 128; })) {
            material.alphaMode = "MASK";
        }
    }
    if (part.is_blended) {
        material.alphaMode = "BLEND";
        material.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, part.opacity};
    }
    if (part.is_unlit) {
        file.extensionsUsed = {"KHR_materials_unlit"};
        material.extensions["KHR_materials_unlit"] = tinygltf::Value(tinygltf::Value::Object());
    }
    return static_cast<int>(file.materials.size()) - 1;
}

void add_glb_primitive(tinygltf::Model& file, const Model& model, const ModelPart& part) {
    const Mesh& mesh = part.mesh;
    tinygltf::Primitive& primitive = file.meshes[0].primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = add_glb_attribute(file, mesh.positions_m);
    const Bounds bounds = bounds_of(mesh);
    file.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
    file.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
    primitive.attributes["NORMAL"] = add_glb_attribute(file, mesh.normals);
    primitive.attributes["COLOR_0"] = add_glb_attribute(file, glb_vertex_colours(mesh.colours));
    if (part.texture) {
        primitive.attributes["TEXCOORD_0"] = add_glb_attribute(file, part.uvs);
    }
    const int indices =
        add_glb_view(file, bytes_of(std::span(mesh.triangles)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.indices = add_glb_accessor(file, indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR,
                                         3 * mesh.triangles.size());
    primitive.material = add_glb_material(file, model, part);
}

} // namespace

Bytes encode_glb(const Model& model) {
    tinygltf::Model file;
    file.asset.version = "2.0";
    file.asset.generator = "Orrery";
    file.buffers.emplace_back();
    file.meshes.emplace_back();
    for (const ModelPart& part : model.parts) {
        add_glb_primitive(file, model, part);
    }
    for (const Image& texture : model.textures) {
        tinygltf::Image& image = file.images.emplace_back();
        image.mimeType = "image/png";
        image.bufferView = add_glb_view(file, encode_png(texture), 0);
    }
    file.nodes.emplace_back().mesh = 0;
    file.scenes.emplace_back().nodes = {0};
    file.defaultScene = 0;

    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&file, stream, /*prettyPrint=*/false, /*writeBinary=*/true);
    return to_bytes(stream.view());
}

Bytes encode_glb(const Mesh& mesh) {
    Model model;
    model.parts.push_back({.mesh = mesh});
    return encode_glb(model);
}

} // namespace orrery
