#include "formats/media/linear_light.h"
#include "pipeline/model/importer/assimp_files.h"
#include "pipeline/model/importer/readers.h"

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace orrery::importer {
namespace {

template <typename Value>
Value metadata_or(const aiScene& scene, const char* key, Value otherwise) {
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(key, otherwise);
    }
    return otherwise;
}

bool is_format(const aiScene& scene, std::string_view name) {
    const aiString format = metadata_or(scene, AI_METADATA_SOURCE_FORMAT, aiString());
    return std::string_view(format.C_Str()).find(name) != std::string_view::npos;
}

/// To metres with y up. Assimp sees to the other formats that state their axes or units.
glm::dmat4 scene_transform(const aiScene& scene) {
    if (is_format(scene, "Blender")) {
        return glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
    }
    if (!is_format(scene, "FBX")) {
        return glm::dmat4(1);
    }
    glm::dmat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int column = std::clamp(metadata_or(scene, name.c_str(), row), 0, 2);
        axes[column][row++] = metadata_or(scene, (name + "Sign").c_str(), 1) < 0 ? -1 : 1;
    }
    const double unit_cm = metadata_or(scene, "UnitScaleFactor", 1.0F);
    return (glm::determinant(axes) == 0 ? glm::dmat3(1) : axes) * (unit_cm > 0 ? unit_cm / 100 : 1);
}

Wrap assimp_wrap(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) {
        return Wrap::Clamp;
    }
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

std::optional<std::size_t> assimp_image(const aiScene& scene, const std::string& name, bool ignores_alpha,
                                        ModelBuilder& builder) {
    const aiTexture* texture = scene.GetEmbeddedTexture(name.c_str());
    if (texture == nullptr || texture->mWidth == 0) {
        return builder.image_from_file(name, ignores_alpha);
    }
    if (texture->mHeight == 0) {
        const ByteView file(reinterpret_cast<const std::uint8_t*>(texture->pcData), texture->mWidth);
        return builder.image_from_bytes(name, file, ignores_alpha);
    }
    Image image({static_cast<int>(texture->mWidth), static_cast<int>(texture->mHeight)});
    std::ranges::transform(std::span(texture->pcData, image.cells.size()), image.cells.begin(),
                           [](aiTexel texel) { return Rgba{texel.r, texel.g, texel.b, texel.a}; });
    return builder.image_from_texels(name, std::move(image));
}

struct AssimpMaterial {
    Surface surface;
    aiColor4D colour{1, 1, 1, 1};
    unsigned uv_set = 0;
};

AssimpMaterial assimp_material(const aiScene& scene, const aiMesh& mesh, bool is_gltf, ModelBuilder& builder) {
    AssimpMaterial material;
    if (mesh.mMaterialIndex >= scene.mNumMaterials) {
        return material;
    }
    const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
    source.Get(AI_MATKEY_COLOR_DIFFUSE, material.colour);
    int two_sided = 0;
    int shading = 0;
    aiString alpha_mode;
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    source.Get(AI_MATKEY_SHADING_MODEL, shading);
    source.Get("$mat.gltf.alphaMode", 0, 0, alpha_mode);
    material.surface.is_two_sided = two_sided != 0;
    material.surface.is_unlit = is_gltf && shading == aiShadingMode_Unlit;

    aiString name;
    std::array<aiTextureMapMode, 3> modes{};
    const aiTextureType type =
        source.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
    source.GetTexture(type, 0, &name, nullptr, &material.uv_set, nullptr, nullptr, modes.data());
    // Assimp makes up a name for a model that has UVs and no texture.
    if (name.length == 0 || std::string_view(name.C_Str()).starts_with("$texture")) {
        return material;
    }
    material.uv_set = mesh.HasTextureCoords(material.uv_set) ? material.uv_set : 0;
    if (mesh.HasTextureCoords(material.uv_set)) {
        material.surface.image = assimp_image(scene, name.C_Str(), alpha_mode == aiString("OPAQUE"), builder);
    }
    if (material.surface.image) {
        material.surface.wrap = {assimp_wrap(modes[0]), assimp_wrap(modes[1])};
        // Elsewhere a texture takes the colour's place.
        if (is_gltf) {
            material.surface.linear_tint = {material.colour.r, material.colour.g, material.colour.b};
        }
        material.colour = {1, 1, 1, 1};
    } else if (material.colour.IsBlack()) {
        material.colour = {0.8F, 0.8F, 0.8F, 1};
    }
    return material;
}

Rgba assimp_colour(const aiColor4D& colour, bool is_linear) {
    const auto channel = [is_linear](float share) {
        const float bounded = share > 0 ? std::min(share, 1.0F) : 0;
        return is_linear ? linear_to_srgb_byte(bounded) : static_cast<std::uint8_t>(std::lround(bounded * 255));
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b), 255};
}

SourceMesh assimp_mesh(const aiScene& scene, const aiMesh& source, ModelBuilder& builder) {
    SourceMesh mesh;
    for (const aiFace& face : std::span(source.mFaces, source.HasFaces() ? source.mNumFaces : 0)) {
        if (face.mNumIndices == 3) {
            mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
        }
    }
    if (mesh.triangles.empty() || !source.HasPositions()) {
        return mesh;
    }
    const bool is_linear = is_format(scene, "glTF2");
    const AssimpMaterial material = assimp_material(scene, source, is_linear, builder);
    mesh.surface = material.surface;
    mesh.vertices.resize(source.mNumVertices);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Corner& vertex = mesh.vertices[index];
        vertex.position_m = glm::make_vec3(&source.mVertices[index].x);
        if (source.HasNormals()) {
            vertex.normal = glm::make_vec3(&source.mNormals[index].x);
        }
        if (mesh.surface.image) {
            const aiVector3D& uv = source.mTextureCoords[material.uv_set][index];
            vertex.uv = {uv.x, 1 - uv.y};
        }
        aiColor4D colour = material.colour;
        if (source.HasVertexColors(0)) {
            colour = is_linear ? colour * source.mColors[0][index] : source.mColors[0][index];
        }
        vertex.colour = assimp_colour(colour, is_linear);
    }
    return mesh;
}

void add_assimp_node(const aiScene& scene, const aiNode& node, const glm::dmat4& parent_transform,
                     ModelBuilder& builder) {
    const glm::dmat4 transform =
        parent_transform * glm::dmat4(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        if (mesh < scene.mNumMeshes) {
            builder.add(assimp_mesh(scene, *scene.mMeshes[mesh], builder), transform);
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        add_assimp_node(scene, *child, transform, builder);
    }
}

[[noreturn]] void refuse_as_assimp_did(std::string reason) {
    if (reason.find("bad_alloc") != std::string::npos) {
        throw std::bad_alloc();
    }
    if (reason.starts_with("No suitable reader")) {
        throw Refusal("this is no kind of model that Orrery reads; export it as glTF");
    }
    reason = brief_message(reason);
    reason.erase(reason.find_last_not_of(". ") + 1);
    throw Refusal(fmt::format("the model cannot be read ({}); export it again, as glTF if possible", reason));
}

/// Triangulation trusts their indices. Assimp's own validation would refuse a good mesh for a stray light.
void check_polygons(const aiScene& scene) {
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->HasFaces() ? mesh->mNumFaces : 0)) {
            if (face.mNumIndices > 3 &&
                std::ranges::max(std::span(face.mIndices, face.mNumIndices)) >= mesh->mNumVertices) {
                refuse_as_assimp_did("a face uses a vertex that does not exist");
            }
        }
    }
}

} // namespace

void read_with_assimp(ModelFolder& folder, ModelBuilder& builder) {
    Assimp::Importer assimp;
    auto* files = new AssimpFiles(folder);
    assimp.SetIOHandler(files); // It takes ownership.
    const aiScene* scene = assimp.ReadFile(folder.model().filename().string(), 0);
    if (!files->utf16_file().empty()) {
        throw Refusal(fmt::format("{} is UTF-16 text; save it as UTF-8", files->utf16_file()));
    }
    if (scene != nullptr) {
        check_polygons(*scene);
        scene =
            assimp.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GenUVCoords | aiProcess_TransformUVCoords);
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        refuse_as_assimp_did(assimp.GetErrorString());
    }
    if (const std::string library = files->missing_library(); !library.empty()) {
        builder.report().warning("the material library '{}' is {}, so colours and textures are left out; put it "
                                 "beside the model",
                                 bare_name(library), folder.why_not_found(library));
    }
    add_assimp_node(*scene, *scene->mRootNode, scene_transform(*scene), builder);
}

} // namespace orrery::importer
