#include "pipeline/assets/model/importer/fbx_material.h"

#include <tiny_gltf.h>

namespace orrery::importer {
namespace {

/// The texture on the first of `properties` that has one. A layered texture gives its lowest layer.
const FbxObject* fbx_texture_on(const FbxObject& material, std::initializer_list<std::string_view> properties) {
    for (const std::string_view property : properties) {
        for (const auto& [object, joined_to] : material.links) {
            if (joined_to != property) {
                continue;
            }
            if (object->record->name == "Texture") {
                return object;
            }
            if (const std::vector<const FbxObject*> layers = object->parts("Texture"); !layers.empty()) {
                return layers[0];
            }
        }
    }
    return nullptr;
}

const FbxObject* fbx_base_texture(const FbxObject* material) {
    return material == nullptr
               ? nullptr
               : fbx_texture_on(*material,
                                {"DiffuseColor", "Maya|baseColor", "Maya|TEX_color_map", "Maya|DiffuseTexture",
                                 "3dsMax|Parameters|base_color_map", "3dsMax|main|base_color_map"});
}

std::string_view fbx_file_name(const FbxRecord& record) {
    for (const std::string_view key : {"RelativeFilename", "FileName", "Filename"}) {
        if (!record.child(key).text().empty()) {
            return record.child(key).text();
        }
    }
    return "";
}

/// The copy of an image that the file holds, or null. Only one of the videos that share an image has it.
const FbxRecord* fbx_embedded_image(const FbxScene& scene, const FbxObject& texture) {
    std::vector<std::string_view> names{fbx_file_name(*texture.record)};
    for (const FbxObject* video : texture.parts("Video")) {
        if (!video->record->child("Content").text().empty()) {
            return &video->record->child("Content");
        }
        names.push_back(fbx_file_name(*video->record));
    }
    for (const auto& [id, object] : scene.objects()) {
        if (object.record->name == "Video" && !object.record->child("Content").text().empty() &&
            std::ranges::find(names, fbx_file_name(*object.record)) != names.end()) {
            return &object.record->child("Content");
        }
    }
    return nullptr;
}

/// A text FBX stores the bytes in pieces of base 64.
Bytes fbx_content_bytes(const FbxScene& scene, const FbxRecord& content) {
    if (scene.is_binary()) {
        return to_bytes(content.text());
    }
    Bytes bytes;
    for (std::size_t index = 0; index < content.values.size(); ++index) {
        Bytes piece;
        std::string type;
        tinygltf::DecodeDataURI(
            &piece, type, fmt::format("data:application/octet-stream;base64,{}", content.text(index)), 0, false);
        append(bytes, piece);
    }
    return bytes;
}

std::optional<std::size_t> fbx_image(const FbxScene& scene, const FbxObject& texture, bool ignores_alpha,
                                     ModelBuilder& builder) {
    std::string name(fbx_file_name(*texture.record));
    if (const FbxRecord* const content = fbx_embedded_image(scene, texture)) {
        // Images that never were files may all have one name.
        name = fmt::format("{}/{}", texture.record->integer(0), bare_name(name));
        return builder.image_from_bytes(name, fbx_content_bytes(scene, *content), ignores_alpha);
    }
    return name.empty() ? std::nullopt : builder.image_from_file(name, ignores_alpha);
}

} // namespace

std::string_view fbx_uv_set(const FbxObject* material) {
    const FbxObject* const texture = fbx_base_texture(material);
    return texture != nullptr ? texture->text("UVSet") : "";
}

Paint fbx_paint(const FbxScene& scene, const FbxObject* material, bool has_uvs, ModelBuilder& builder) {
    const glm::dvec3 usual_grey(0.8);
    if (material == nullptr) {
        return scene.is_from_blender() ? Paint() : Paint{colour_from(usual_grey, ColourSpace::Srgb)};
    }
    const glm::dvec3 shares = material->vector("DiffuseColor", material->vector("Diffuse", usual_grey)) *
                              material->number("DiffuseFactor", 1);
    Paint paint{colour_from(shares, scene.is_from_blender() ? ColourSpace::Linear : ColourSpace::Srgb)};
    paint.set_opacity(material->number("Opacity", 1));
    const FbxObject* const texture = fbx_base_texture(material);
    if (texture == nullptr || !has_uvs) {
        return paint;
    }
    paint.surface.blends_by_texture =
        fbx_texture_on(*material, {"TransparencyFactor", "TransparentColor"}) != nullptr;
    const bool is_opaque = scene.is_from_blender() && !paint.surface.blends_by_texture;
    paint.set_image(fbx_image(scene, *texture, is_opaque, builder));
    const auto wrap = [&](std::string_view mode) {
        return texture->number(mode, 0) == 0 ? Wrap::Repeat : Wrap::Clamp;
    };
    paint.surface.wrap = {wrap("WrapModeU"), wrap("WrapModeV")};

    const glm::dvec2 offset = texture->vector("Translation", glm::dvec3(0));
    const glm::dvec2 scale = texture->vector("Scaling", glm::dvec3(1));
    const double angle = texture->vector("Rotation", glm::dvec3(0)).z;
    // Blender writes the inverses of its scale and of its turn, which is in radians.
    paint.uv_transform = scene.is_from_blender() ? uv_transform_from(offset, -angle, 1.0 / scale)
                                                 : uv_transform_from(offset, glm::radians(angle), scale);
    return paint;
}

} // namespace orrery::importer
