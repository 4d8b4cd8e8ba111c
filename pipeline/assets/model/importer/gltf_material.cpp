#include "pipeline/assets/model/importer/gltf_material.h"

#include "pipeline/assets/model/importer/paint.h"

#include <charconv>
#include <utility>

namespace orrery::importer {
namespace {

double number_or(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

template <typename Vector>
Vector vector_or(const tinygltf::Value& value, Vector otherwise) {
    for (int axis = 0; axis < Vector::length() && std::cmp_less(axis, value.ArrayLen()); ++axis) {
        otherwise[axis] = number_or(value.Get(axis), otherwise[axis]);
    }
    return otherwise;
}

std::string percent_decoded(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        std::uint8_t code = 0;
        const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                               std::from_chars(&uri[at + 1], &uri[at] + 3, code, 16).ptr == &uri[at] + 3;
        name += is_escape ? static_cast<char>(code) : uri[at];
        at += is_escape ? 2 : 0;
    }
    return name;
}

Wrap gltf_wrap(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Wrap::Clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

/// glTF's UVs start at the top left, so the rotation is negated.
glm::dmat3 uv_transform_of(const tinygltf::Value& extension) {
    return uv_transform_from(vector_or(member_of(extension, "offset"), glm::dvec2(0)),
                             -number_or(member_of(extension, "rotation"), 0),
                             vector_or(member_of(extension, "scale"), glm::dvec2(1)));
}

void read_gltf_texture(const tinygltf::Model& file, int index, bool is_opaque, ModelBuilder& builder,
                       Surface& surface) {
    const tinygltf::Texture& texture = gltf_item(file.textures, index, "texture");
    const int webp = index_or(member_of(extension_in(texture.extensions, "EXT_texture_webp"), "source"), -1);
    const int source = texture.source >= 0 ? texture.source : webp;
    if (source < 0) {
        builder.report().warning("texture {} is left out: it has no PNG, JPEG or WebP image; export it with one",
                                 index);
        return;
    }
    const tinygltf::Image& image = gltf_item(file.images, source, "image");
    if (image.uri.empty() || image.uri.starts_with("data:")) {
        const ByteView bytes = image.bufferView < 0 ? image.image : gltf_view_bytes(file, image.bufferView);
        surface.image = builder.image_from_bytes(fmt::format("image {}", source), bytes, is_opaque);
    } else {
        surface.image = builder.image_from_file(percent_decoded(image.uri), is_opaque);
    }
    if (surface.image && texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = gltf_item(file.samplers, texture.sampler, "sampler");
        surface.wrap = {gltf_wrap(sampler.wrapS), gltf_wrap(sampler.wrapT)};
    }
}

struct BaseColour {
    glm::dvec4 factor{1};
    int texture = -1;
    int uv_set = 0;
    tinygltf::Value texture_extensions;
};

BaseColour base_colour_of(const tinygltf::Material& material) {
    if (const auto older = material.extensions.find("KHR_materials_pbrSpecularGlossiness");
        older != material.extensions.end()) {
        const tinygltf::Value& texture = member_of(older->second, "diffuseTexture");
        return {vector_or(member_of(older->second, "diffuseFactor"), glm::dvec4(1)),
                index_or(member_of(texture, "index"), -1), index_or(member_of(texture, "texCoord"), 0),
                member_of(texture, "extensions")};
    }
    const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
    const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
    return {factor.size() < 4 ? glm::dvec4(1) : glm::dvec4(factor[0], factor[1], factor[2], factor[3]),
            texture.index, texture.texCoord, tinygltf::Value(texture.extensions)};
}

} // namespace

GltfMaterial gltf_material(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                           ModelBuilder& builder) {
    if (primitive.material < 0) {
        return {};
    }
    const tinygltf::Material& source = gltf_item(file.materials, primitive.material, "material");
    const BaseColour base = base_colour_of(source);
    const tinygltf::Value& transform = member_of(base.texture_extensions, "KHR_texture_transform");
    GltfMaterial material{.surface = {.is_two_sided = source.doubleSided,
                                      .is_unlit = source.extensions.contains("KHR_materials_unlit")},
                          .linear_colour = glm::dvec3(base.factor),
                          .uv_attribute =
                              fmt::format("TEXCOORD_{}", index_or(member_of(transform, "texCoord"), base.uv_set)),
                          .uv_transform = uv_transform_of(transform)};
    if (source.alphaMode == "BLEND") {
        material.surface.opacity = static_cast<float>(std::clamp(base.factor.a, 0.0, 1.0));
        material.surface.blends_by_texture = true;
    }

    if (base.texture >= 0 && primitive.attributes.contains(material.uv_attribute)) {
        read_gltf_texture(file, base.texture, source.alphaMode == "OPAQUE", builder, material.surface);
    }
    if (material.surface.image) {
        const glm::vec3 tint(base.factor);
        material.surface.linear_tint = {tint.r, tint.g, tint.b};
        material.linear_colour = glm::dvec3(1);
        if (source.alphaMode == "MASK") {
            material.surface.alpha_cutoff = static_cast<float>(source.alphaCutoff);
        }
    }
    return material;
}

} // namespace orrery::importer
