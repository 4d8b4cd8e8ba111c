#include "pipeline/assets/model/importer/gltf_file.h"

#include "formats/io/json.h"

namespace orrery::importer {
namespace {

/// True for the extensions that are read, and for those that only affect what a model leaves out.
bool is_known_gltf_extension(std::string_view name) {
    static constexpr auto known = std::to_array<std::string_view>({"EXT_mesh_gpu_instancing",
                                                                   "EXT_meshopt_compression",
                                                                   "EXT_texture_webp",
                                                                   "KHR_animation_pointer",
                                                                   "KHR_draco_mesh_compression",
                                                                   "KHR_lights_punctual",
                                                                   "KHR_materials_anisotropy",
                                                                   "KHR_materials_clearcoat",
                                                                   "KHR_materials_diffuse_transmission",
                                                                   "KHR_materials_dispersion",
                                                                   "KHR_materials_emissive_strength",
                                                                   "KHR_materials_ior",
                                                                   "KHR_materials_iridescence",
                                                                   "KHR_materials_pbrSpecularGlossiness",
                                                                   "KHR_materials_sheen",
                                                                   "KHR_materials_specular",
                                                                   "KHR_materials_transmission",
                                                                   "KHR_materials_unlit",
                                                                   "KHR_materials_variants",
                                                                   "KHR_materials_volume",
                                                                   "KHR_mesh_quantization",
                                                                   "KHR_meshopt_compression",
                                                                   "KHR_node_visibility",
                                                                   "KHR_technique_webgl",
                                                                   "KHR_texture_transform",
                                                                   "KHR_xmp_json_ld"});
    return std::ranges::find(known, name) != known.end();
}

/// The items of a list in an object. None if either is of another type.
std::span<Json> json_items(Json& object, const char* key) {
    const auto list = object.find(key);
    return list != object.end() && list->is_array() ? list->get_ref<Json::array_t&>() : std::span<Json>();
}

void check_gltf_extensions(Json& json) {
    for (const Json& entry : json_items(json, "extensionsRequired")) {
        const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
        if (!is_known_gltf_extension(name)) {
            throw Refusal(
                fmt::format("the model requires the glTF extension {}, which Orrery does not read; export "
                            "it without that",
                            brief_message(name)));
        }
    }
}

/// tinygltf knows only a few types of data URI.
void make_data_uri_plain(Json& owner) {
    const auto uri = owner.find("uri");
    if (uri != owner.end() && uri->is_string()) {
        auto& text = uri->get_ref<std::string&>();
        if (const std::size_t end = text.find(";base64,"); text.starts_with("data:") && end != std::string::npos) {
            text.replace(0, end, "data:application/octet-stream");
        }
    }
}

/// An extension may aim a channel at something else, such as a material.
void keep_channels_of_nodes(Json& animation) {
    Json kept = Json::array();
    std::ranges::copy_if(json_items(animation, "channels"), std::back_inserter(kept),
                         [](const Json& channel) { return channel.contains("/target/node"_json_pointer); });
    if (animation.is_object()) {
        animation["channels"] = std::move(kept);
    }
}

/// Takes out what is valid and tinygltf would refuse, and what is not wanted.
void suit_json_to_tinygltf(Json& json) {
    for (Json& animation : json_items(json, "animations")) {
        keep_channels_of_nodes(animation);
    }
    json.erase("cameras");
    for (Json& image : json_items(json, "images")) {
        make_data_uri_plain(image);
    }
    for (Json& buffer : json_items(json, "buffers")) {
        make_data_uri_plain(buffer);
        // A buffer that only stands in for compressed data need not exist.
        const bool is_first = &buffer == &json["buffers"][0];
        if ((!is_first && !buffer.contains("uri")) ||
            buffer.contains("/extensions/EXT_meshopt_compression/fallback"_json_pointer) ||
            buffer.contains("/extensions/KHR_meshopt_compression/fallback"_json_pointer)) {
            buffer = {{"uri", "data:application/octet-stream;base64,AA=="}, {"byteLength", 1}};
        }
    }
    // tinygltf wants a buffer view for indices, which compressed or sparse ones lack. They are put back later.
    for (Json& mesh : json_items(json, "meshes")) {
        for (Json& primitive : json_items(mesh, "primitives")) {
            if (primitive.is_object()) {
                primitive["extras"] = {{"indices", primitive.value("indices", Json(-1))}};
                primitive.erase("indices");
            }
        }
    }
}

void put_indices_back(tinygltf::Model& file) {
    for (tinygltf::Mesh& mesh : file.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            primitive.indices = index_or(member_of(primitive.extras, "indices"), -1);
        }
    }
}

/// tinygltf reads every file that is named. Images are read later, and only those that are used.
struct GltfFiles {
    ModelFolder* folder;
    std::string fault; ///< Why the last buffer could not be read.

    bool read(const std::string& name, Bytes& bytes) {
        if (is_image_extension(extension_of(name))) {
            return false;
        }
        // tinygltf takes a plus in a URI for a space.
        std::string with_pluses = name;
        std::ranges::replace(with_pluses, ' ', '+');
        const ModelFile* file = folder->find(name);
        file = file != nullptr ? file : folder->find(with_pluses);
        if (file == nullptr) {
            fault = fmt::format("the buffer '{}' is {}; put it beside the model", bare_name(name),
                                folder->why_not_found(name));
        } else if (!file->bytes) {
            fault = fmt::format("in the buffer '{}': {}", bare_name(name), file->fault);
        } else {
            bytes = *file->bytes;
        }
        return file != nullptr && file->bytes;
    }
};

bool keep_image_undecoded(tinygltf::Image* image, int, std::string*, std::string*, int, int,
                          const unsigned char* bytes, int size, void*) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

constexpr std::size_t glb_json_start = 20;

/// A GLB, with `chunks` after its JSON.
Bytes glb_of(std::string json, ByteView chunks) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    Bytes glb = to_bytes("glTF");
    append_u32(glb, 2);
    append_u32(glb, glb_json_start + json.size() + chunks.size());
    append_u32(glb, json.size());
    append(glb, to_bytes("JSON" + json));
    append(glb, chunks);
    return glb;
}

tinygltf::Model parse_glb(const Bytes& glb, ModelFolder& folder) {
    GltfFiles files{&folder};
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keep_image_undecoded, nullptr);
    parser.SetFsCallbacks(
        {.FileExists = [](const std::string&, void*) { return true; },
         .ExpandFilePath = [](const std::string& name, void*) { return name; },
         .ReadWholeFile = [](Bytes* contents, std::string*, const std::string& name,
                             void* self) { return static_cast<GltfFiles*>(self)->read(name, *contents); },
         .user_data = &files});
    tinygltf::Model file;
    std::string error;
    std::string warning;
    if (parser.LoadBinaryFromMemory(&file, &error, &warning, glb.data(), static_cast<unsigned>(glb.size()))) {
        return file;
    }
    if (!files.fault.empty()) {
        throw Refusal(files.fault);
    }
    refuse_damaged_gltf(brief_message(error));
}

} // namespace

std::optional<tinygltf::Model> parse_gltf(ByteView bytes, ModelFolder& folder) {
    std::string_view text = as_text(bytes);
    ByteView chunks;
    if (text.starts_with("glTF")) {
        if (!fits(bytes, 0, glb_json_start) || read_u32(bytes, 8) > bytes.size() ||
            glb_json_start + read_u32(bytes, 12) > read_u32(bytes, 8)) {
            refuse_damaged_gltf("it is cut short");
        }
        text = text.substr(glb_json_start, read_u32(bytes, 12));
        chunks = bytes.first(read_u32(bytes, 8)).subspan(glb_json_start + text.size());
    }
    Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (!json.is_object()) {
        refuse_damaged_gltf("its JSON is not well formed");
    }
    if (json.contains("meshes") && json["meshes"].is_object()) {
        return std::nullopt;
    }
    check_gltf_extensions(json);
    suit_json_to_tinygltf(json);
    tinygltf::Model file = parse_glb(glb_of(json.dump(), chunks), folder);
    put_indices_back(file);
    return file;
}

} // namespace orrery::importer
