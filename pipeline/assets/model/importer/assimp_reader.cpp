#include "pipeline/assets/model/importer/assimp_files.h"
#include "pipeline/assets/model/importer/conventions.h"
#include "pipeline/assets/model/importer/paint.h"
#include "pipeline/assets/model/importer/polygons.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/stated_size.h"
#include "pipeline/assets/model/importer/words.h"
#include "pipeline/assets/model/importer/xml_repairs.h"

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace orrery::importer {
namespace {

std::string assimp_metadata(const aiScene& scene, const char* key) {
    aiString value;
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(key, value);
    }
    return value.C_Str();
}

glm::dmat4 matrix_of(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

glm::vec3 vector_of(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Wrap assimp_wrap(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) {
        return Wrap::Clamp;
    }
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

std::optional<std::size_t> assimp_image(const aiScene& scene, const std::string& name, ModelBuilder& builder) {
    const aiTexture* texture = scene.GetEmbeddedTexture(name.c_str());
    if (texture == nullptr || texture->mWidth == 0) {
        return builder.image_from_file(name, /*ignores_alpha=*/false);
    }
    if (texture->mHeight == 0) {
        const ByteView file(reinterpret_cast<const std::uint8_t*>(texture->pcData), texture->mWidth);
        return builder.image_from_bytes(name, file, /*ignores_alpha=*/false);
    }
    Image image({static_cast<int>(texture->mWidth), static_cast<int>(texture->mHeight)});
    std::ranges::transform(std::span(texture->pcData, image.cells.size()), image.cells.begin(),
                           [](aiTexel texel) { return Rgba{texel.r, texel.g, texel.b, texel.a}; });
    return builder.image_from_texels(name, std::move(image));
}

/// Adds a scene's meshes to a model.
class AssimpScene {
public:
    AssimpScene(const aiScene& scene, const Conventions& conventions, ModelBuilder& builder)
        : scene_(&scene), conventions_(conventions), builder_(&builder) {
        place(*scene.mRootNode, conventions.to_metres);
    }

    void add_meshes() const {
        for (const auto& [node, transform] : nodes_) {
            for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
                if (index < scene_->mNumMeshes) {
                    add_mesh(*scene_->mMeshes[index], transform);
                }
            }
        }
    }

private:
    void place(const aiNode& node, const glm::dmat4& parent_transform) {
        const glm::dmat4 transform = parent_transform * matrix_of(node.mTransformation);
        nodes_.emplace_back(&node, transform);
        joints_.try_emplace(node.mName.C_Str(), transform);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            place(*child, transform);
        }
    }

    /// Also sets `uv_set` to the UVs that the mesh's texture uses.
    Paint paint_of(const aiMesh& mesh, unsigned& uv_set) const {
        if (mesh.mMaterialIndex >= scene_->mNumMaterials) {
            return {};
        }
        const aiMaterial& source = *scene_->mMaterials[mesh.mMaterialIndex];
        aiColor4D colour(1);
        int two_sided = 0;
        if (!conventions_.is_from_blender || source.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME)) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        source.Get(AI_MATKEY_TWOSIDED, two_sided);
        Paint paint{colour_from({colour.r, colour.g, colour.b},
                                conventions_.is_from_blender ? ColourSpace::Linear : ColourSpace::Srgb),
                    {.is_two_sided = two_sided != 0}};
        float opacity = 1;
        source.Get(AI_MATKEY_OPACITY, opacity);
        paint.set_opacity(opacity);

        aiString name;
        std::array<aiTextureMapMode, 3> modes{};
        const aiTextureType type =
            source.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
        source.GetTexture(type, 0, &name, nullptr, &uv_set, nullptr, nullptr, modes.data());
        uv_set = mesh.HasTextureCoords(uv_set) ? uv_set : 0;
        // Assimp makes up a name for a model that has UVs and no texture.
        if (name.length == 0 || std::string_view(name.C_Str()).starts_with("$texture") ||
            !mesh.HasTextureCoords(uv_set)) {
            return paint;
        }
        paint.set_image(assimp_image(*scene_, name.C_Str(), *builder_));
        paint.surface.wrap = {assimp_wrap(modes[0]), assimp_wrap(modes[1])};
        if (aiUVTransform uvs;
            conventions_.is_collada && source.Get(AI_MATKEY_UVTRANSFORM(type, 0), uvs) == AI_SUCCESS) {
            paint.uv_transform =
                uv_transform_from({uvs.mTranslation.x, uvs.mTranslation.y}, glm::radians(double{uvs.mRotation}),
                                  {uvs.mScaling.x, uvs.mScaling.y});
        }
        return paint;
    }

    Corner corner_of(const aiMesh& source, unsigned vertex, unsigned uv_set) const {
        Corner corner{vector_of(source.mVertices[vertex])};
        if (source.HasNormals()) {
            corner.normal = vector_of(source.mNormals[vertex]);
        }
        if (source.HasTextureCoords(uv_set)) {
            corner.uv = vector_of(source.mTextureCoords[uv_set][vertex]);
        }
        if (source.HasVertexColors(0)) {
            const aiColor4D& colour = source.mColors[0][vertex];
            corner.colour = colour_from({colour.r, colour.g, colour.b}, ColourSpace::Srgb);
        }
        return corner;
    }

    Skin skin_of(const aiMesh& source, const glm::dmat4& transform) const {
        Skin skin(source.mNumVertices, transform);
        // The root's transform is only the file's unit and axes.
        const glm::dmat4 to_bound =
            conventions_.binds_through_nodes ? glm::inverse(nodes_[0].second) * transform : glm::dmat4(1);
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            if (const auto node = joints_.find(bone->mName.C_Str()); node != joints_.end()) {
                const glm::dmat4 joint = node->second * matrix_of(bone->mOffsetMatrix) * to_bound;
                for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
                    skin.add(pull.mVertexId, joint, pull.mWeight);
                }
            }
        }
        return skin;
    }

    void add_mesh(const aiMesh& source, const glm::dmat4& transform) const {
        unsigned uv_set = 0;
        if (!source.HasFaces() || !source.HasPositions() ||
            std::ranges::max(std::span(source.mFaces, source.mNumFaces) |
                             std::views::transform(&aiFace::mNumIndices)) < 3) {
            return;
        }
        const Paint paint = paint_of(source, uv_set);
        SourceMesh mesh;
        std::vector<std::size_t> points;
        std::vector<Corner> corners;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            corners.clear();
            for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
                corners.push_back(vertex < source.mNumVertices ? corner_of(source, vertex, uv_set)
                                                               : Corner{missing_position});
                points.push_back(vertex);
            }
            add_polygon(mesh, corners);
        }
        mesh = painted(std::move(mesh), paint);
        if (conventions_.is_collada && source.HasBones()) {
            builder_->add(posed(std::move(mesh), skin_of(source, transform), points), glm::dmat4(1));
        } else {
            builder_->add(mesh, transform);
        }
    }

    const aiScene* scene_;
    Conventions conventions_;
    ModelBuilder* builder_;
    std::vector<std::pair<const aiNode*, glm::dmat4>> nodes_;
    std::map<std::string, glm::dmat4> joints_; ///< Keyed by their nodes' names.
};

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

} // namespace

void read_with_assimp(ByteView file, ModelBuilder& builder) {
    const fs::path& path = builder.folder().model();
    check_stated_size(file, extension_of(path));
    std::optional<Bytes> repaired = repaired_xml_model(file);
    if (extension_of(path) == ".ase") { // Assimp finds nothing in a UTF-16 file.
        repaired = utf8_from_utf16(file);
    }

    Assimp::Importer assimp;
    assimp.SetIOHandler(new AssimpFiles(builder.folder(), repaired ? *repaired : file)); // Assimp takes ownership.
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = assimp.ReadFile(to_text(path.filename()), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        refuse_as_assimp_did(assimp.GetErrorString());
    }
    const std::string generator = assimp_metadata(*scene, AI_METADATA_SOURCE_GENERATOR);
    Conventions conventions = conventions_of(file, assimp_metadata(*scene, AI_METADATA_SOURCE_FORMAT), generator);
    conventions.binds_through_nodes = repaired && binds_through_nodes(generator);
    // Assimp scales UVs about the middle of the texture, which is wrong for Collada.
    scene = assimp.ApplyPostProcessing(
        conventions.is_collada ? 0U : aiProcess_GenUVCoords | aiProcess_TransformUVCoords);
    if (scene == nullptr) {
        refuse_as_assimp_did(assimp.GetErrorString());
    }
    AssimpScene(*scene, conventions, builder).add_meshes();
}

} // namespace orrery::importer
