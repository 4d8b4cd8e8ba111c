#include "formats/media/linear_light.h"
#include "pipeline/model/importer/gltf_material.h"
#include "pipeline/model/importer/readers.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace orrery::importer {
namespace {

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
        std::optional<fs::path> path = folder->find(name);
        path = path ? path : folder->find(with_pluses);
        if (!path) {
            fault = fmt::format("the buffer '{}' is {}; put it beside the model", bare_name(name),
                                folder->why_not_found(name));
            return false;
        }
        Diagnostics problems;
        bytes = read_file(*path, Reporter(problems, "")).value_or(Bytes());
        if (!problems.empty()) {
            fault = fmt::format("in the buffer '{}': {}", bare_name(name), problems[0].message);
        }
        return problems.empty();
    }
};

bool keep_image_undecoded(tinygltf::Image* image, int, std::string*, std::string*, int, int,
                          const unsigned char* bytes, int size, void*) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

tinygltf::Model parse_gltf(ByteView bytes, ModelFolder& folder) {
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
    const auto size = static_cast<unsigned>(bytes.size());
    const bool is_read = as_text(bytes).starts_with("glTF")
                             ? parser.LoadBinaryFromMemory(&file, &error, &warning, bytes.data(), size)
                             : parser.LoadASCIIFromString(&file, &error, &warning, as_text(bytes).data(), size, "");
    if (!is_read && !files.fault.empty()) {
        throw Refusal(files.fault);
    }
    if (!is_read) {
        refuse_damaged_gltf(brief_message(error));
    }
    for (const std::string& extension : file.extensionsRequired) {
        if (extension.ends_with("_compression")) {
            throw Refusal(fmt::format("its {} cannot be decoded; export it uncompressed", extension));
        }
    }
    if (file.asset.version.starts_with('1')) {
        throw Refusal("this glTF 1 file cannot be read; export it as glTF 2");
    }
    return file;
}

std::vector<MeshTriangle> gltf_triangles(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                                         std::size_t vertex_count) {
    std::vector<double> indices(vertex_count);
    std::iota(indices.begin(), indices.end(), 0.0);
    if (primitive.indices >= 0) {
        indices = gltf_numbers(file, primitive.indices, 1);
    }
    const auto vertex = [&](std::size_t at) {
        return indices[at] >= 0 && indices[at] < UINT32_MAX ? static_cast<std::uint32_t>(indices[at]) : UINT32_MAX;
    };
    const bool is_strip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
    const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    std::vector<MeshTriangle> triangles;
    for (std::size_t at = 0; at + 2 < indices.size(); at += is_strip || is_fan ? 1 : 3) {
        MeshTriangle& triangle = triangles.emplace_back();
        triangle = {vertex(is_fan ? 0 : at), vertex(at + 1), vertex(at + 2)};
        if (is_strip && at % 2 == 1) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return triangles;
}

SourceMesh gltf_mesh(const tinygltf::Model& file, const tinygltf::Primitive& primitive, ModelBuilder& builder) {
    const std::vector<double> positions = gltf_numbers(file, primitive.attributes.at("POSITION"), 3);
    const std::size_t count = positions.size() / 3;
    const auto attribute = [&](const std::string& name, std::size_t components, double otherwise) {
        if (!primitive.attributes.contains(name)) {
            return std::vector<double>(count * components, otherwise);
        }
        std::vector<double> numbers = gltf_numbers(file, primitive.attributes.at(name), components);
        if (numbers.size() < count * components) {
            refuse_damaged_gltf(fmt::format("{} has fewer elements than POSITION", name));
        }
        return numbers;
    };
    const GltfMaterial material = gltf_material(file, primitive, builder);
    const std::vector<double> normals = attribute("NORMAL", 3, 0);
    const std::vector<double> colours = attribute("COLOR_0", 3, 1);
    const std::vector<double> uvs = attribute(material.surface.image ? material.uv_attribute : "", 2, 0);

    // glTF asks for flat shading where there are no normals.
    SourceMesh mesh{{}, gltf_triangles(file, primitive, count), material.surface, Creases::Everywhere};
    mesh.vertices.reserve(count);
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        const glm::vec3 colour(glm::make_vec3(&colours[3 * vertex]) * material.linear_colour);
        mesh.vertices.push_back(
            {glm::make_vec3(&positions[3 * vertex]),
             glm::make_vec3(&normals[3 * vertex]),
             glm::vec2(material.uv_transform * glm::dvec3(glm::make_vec2(&uvs[2 * vertex]), 1)),
             {linear_to_srgb_byte(colour.r), linear_to_srgb_byte(colour.g), linear_to_srgb_byte(colour.b), 255}});
    }
    return mesh;
}

glm::dmat4 gltf_node_transform(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::make_mat4(node.matrix.data());
    }
    glm::dmat4 transform(1);
    if (node.translation.size() == 3) {
        transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    }
    if (const std::vector<double>& turn = node.rotation; turn.size() == 4) {
        transform *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    }
    return node.scale.size() == 3 ? glm::scale(transform, glm::make_vec3(node.scale.data())) : transform;
}

/// The default scene's, or else every node that has no parent.
std::vector<int> gltf_roots(const tinygltf::Model& file) {
    if (!file.scenes.empty()) {
        return gltf_item(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
    }
    std::set<int> children;
    for (const tinygltf::Node& node : file.nodes) {
        children.insert(node.children.begin(), node.children.end());
    }
    std::vector<int> roots(file.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::erase_if(roots, [&](int node) { return children.contains(node); });
    return roots;
}

/// For each mesh, the transforms of the nodes that show it.
std::map<int, std::vector<glm::dmat4>> gltf_instances(const tinygltf::Model& file) {
    std::map<int, std::vector<glm::dmat4>> instances;
    for (int mesh = 0; file.nodes.empty() && mesh < std::ssize(file.meshes); ++mesh) {
        instances[mesh].emplace_back(1);
    }
    std::vector<std::pair<int, glm::dmat4>> queue;
    for (const int root : gltf_roots(file)) {
        queue.emplace_back(root, glm::dmat4(1));
    }
    std::set<int> seen;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [index, parent_transform] = queue[next];
        if (!seen.insert(index).second) {
            refuse_damaged_gltf(fmt::format("node {} has two parents, or is its own ancestor", index));
        }
        const tinygltf::Node& node = gltf_item(file.nodes, index, "node");
        const glm::dmat4 transform = parent_transform * gltf_node_transform(node);
        if (node.mesh >= 0) {
            instances[node.mesh].push_back(transform);
        }
        for (const int child : node.children) {
            queue.emplace_back(child, transform);
        }
    }
    return instances;
}

bool has_gltf_faces(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

/// From the accessors' counts, with nothing read.
std::size_t gltf_stated_triangles(const tinygltf::Model& file, const tinygltf::Primitive& primitive) {
    if (!has_gltf_faces(primitive)) {
        return 0;
    }
    const int accessor = primitive.indices >= 0 ? primitive.indices : primitive.attributes.at("POSITION");
    const std::size_t corners =
        std::clamp<std::size_t>(gltf_item(file.accessors, accessor, "accessor").count, 2, UINT32_MAX);
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners - 2;
}

} // namespace

void read_with_tinygltf(ByteView file, ModelFolder& folder, ModelBuilder& builder) {
    const tinygltf::Model scene = parse_gltf(file, folder);
    const auto instances = gltf_instances(scene);
    std::size_t stated_triangles = 0;
    for (const auto& [index, transforms] : instances) {
        for (const tinygltf::Primitive& primitive : gltf_item(scene.meshes, index, "mesh").primitives) {
            stated_triangles += gltf_stated_triangles(scene, primitive) * transforms.size();
            check_triangle_count(stated_triangles);
        }
    }
    for (const auto& [index, transforms] : instances) {
        for (const tinygltf::Primitive& primitive : gltf_item(scene.meshes, index, "mesh").primitives) {
            if (!has_gltf_faces(primitive)) {
                continue;
            }
            const SourceMesh mesh = gltf_mesh(scene, primitive, builder);
            for (const glm::dmat4& transform : transforms) {
                builder.add(mesh, transform);
            }
        }
    }
}

} // namespace orrery::importer
