#include "formats/media/linear_light.h"
#include "pipeline/assets/model/importer/gltf_animation.h"
#include "pipeline/assets/model/importer/gltf_compression.h"
#include "pipeline/assets/model/importer/gltf_file.h"
#include "pipeline/assets/model/importer/gltf_material.h"
#include "pipeline/assets/model/importer/gltf_nodes.h"
#include "pipeline/assets/model/importer/readers.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace orrery::importer {
namespace {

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

std::vector<double> gltf_vertex_numbers(const tinygltf::Model& file, const std::map<std::string, int>& attributes,
                                        const std::string& name, std::size_t count, std::size_t components) {
    std::vector<double> numbers = gltf_numbers(file, attributes.at(name), components);
    if (numbers.size() < count * components) {
        refuse_damaged_gltf(fmt::format("{} has fewer elements than POSITION", name));
    }
    return numbers;
}

/// `weights` are those of the primitive's morph targets.
SourceMesh gltf_mesh(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                     const std::vector<double>& weights, ModelBuilder& builder) {
    const std::size_t count = gltf_item(file.accessors, primitive.attributes.at("POSITION"), "accessor").count;
    const auto attribute = [&](const std::string& name, std::size_t components, double otherwise) {
        if (!primitive.attributes.contains(name)) {
            return std::vector<double>(count * components, otherwise);
        }
        std::vector<double> numbers = gltf_vertex_numbers(file, primitive.attributes, name, count, components);
        for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size()); ++target) {
            if (weights[target] != 0 && primitive.targets[target].contains(name)) {
                const auto offsets = gltf_vertex_numbers(file, primitive.targets[target], name, count, components);
                std::ranges::transform(numbers, offsets, numbers.begin(), [&](double number, double offset) {
                    return number + weights[target] * offset;
                });
            }
        }
        return numbers;
    };
    const std::vector<double> positions = attribute("POSITION", 3, 0);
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

Skin gltf_skin(const tinygltf::Model& file, const tinygltf::Primitive& primitive, std::size_t count,
               const std::vector<glm::dmat4>& joints) {
    Skin skin(count, glm::dmat4(1));
    for (int set = 0;; ++set) {
        const std::string joints_name = fmt::format("JOINTS_{}", set);
        const std::string weights_name = fmt::format("WEIGHTS_{}", set);
        if (!primitive.attributes.contains(joints_name) || !primitive.attributes.contains(weights_name)) {
            return skin;
        }
        const std::vector<double> numbers = gltf_vertex_numbers(file, primitive.attributes, joints_name, count, 4);
        const std::vector<double> weights = gltf_vertex_numbers(file, primitive.attributes, weights_name, count, 4);
        for (std::size_t index = 0; index < 4 * count; ++index) {
            if (weights[index] > 0) {
                const int joint = std::abs(numbers[index]) < INT32_MAX ? static_cast<int>(numbers[index]) : -1;
                skin.add(index / 4, gltf_item(joints, joint, "joint"), weights[index]);
            }
        }
    }
}

void pose_gltf_mesh(SourceMesh& mesh, const Skin& skin, bool is_mirrored) {
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        mesh.vertices[vertex] = Placement(skin.transform_of(vertex)).of(mesh.vertices[vertex]);
    }
    if (is_mirrored) {
        std::ranges::for_each(mesh.triangles, [](MeshTriangle& triangle) { std::swap(triangle[1], triangle[2]); });
    }
}

bool has_gltf_faces(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

/// Counts triangles from the accessors' counts, without reading any data.
std::size_t gltf_stated_triangles(const tinygltf::Model& file, const tinygltf::Primitive& primitive) {
    if (!has_gltf_faces(primitive)) {
        return 0;
    }
    const int accessor = primitive.indices >= 0 ? primitive.indices : primitive.attributes.at("POSITION");
    const std::size_t corners =
        std::clamp<std::size_t>(gltf_item(file.accessors, accessor, "accessor").count, 2, UINT32_MAX);
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners - 2;
}

/// A mesh, as a skin and morph weights bend it.
struct GltfShape {
    int mesh = 0;
    int skin = -1;
    std::vector<double> weights;
    bool is_skin_mirrored = false;

    auto operator<=>(const GltfShape&) const = default;
};

struct GltfPlace {
    glm::dmat4 transform;
    int node = -1; ///< The node that carries it, or -1 if only joints do.
};

/// The places at which each shape is shown. They are counted before any mesh is read.
std::map<GltfShape, std::vector<GltfPlace>> gltf_shapes(const tinygltf::Model& file, const GltfNodes& nodes) {
    std::map<GltfShape, std::vector<GltfPlace>> shapes;
    std::size_t triangles = 0;
    for (const int index : nodes.shown) {
        const tinygltf::Node& node = gltf_item(file.nodes, index, "node");
        if (node.mesh < 0) {
            continue;
        }
        const tinygltf::Mesh& mesh = gltf_item(file.meshes, node.mesh, "mesh");
        const std::vector<glm::dmat4> instances = gltf_instances(file, node);
        bool has_joints = false;
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            check_triangle_count(triangles += gltf_stated_triangles(file, primitive) * instances.size());
            has_joints = has_joints || primitive.attributes.contains("JOINTS_0");
        }
        GltfShape shape{node.mesh, has_joints ? node.skin : -1, node.weights.empty() ? mesh.weights : node.weights};
        glm::dmat4 transform = gltf_item(nodes.transforms, index, "node");
        if (shape.skin >= 0) { // Only joints move a skin, but its node decides which side is the front.
            shape.is_skin_mirrored = Placement(transform).is_mirrored();
            transform = glm::dmat4(1);
        }
        std::ranges::transform(instances, std::back_inserter(shapes[shape]), [&](const glm::dmat4& instance) {
            return GltfPlace{transform * instance, shape.skin < 0 ? index : -1};
        });
    }
    return shapes;
}

/// A file with no nodes is a library of meshes, which are all shown.
void give_meshes_nodes(tinygltf::Model& file) {
    file.scenes.clear();
    for (int mesh = 0; mesh < std::ssize(file.meshes); ++mesh) {
        file.nodes.emplace_back().mesh = mesh;
    }
}

} // namespace

void read_gltf(ByteView bytes, ModelBuilder& builder) {
    std::optional<tinygltf::Model> parsed = parse_gltf(bytes, builder.folder());
    if (!parsed) {
        read_with_assimp(bytes, builder);
        return;
    }
    tinygltf::Model& file = *parsed;
    if (file.nodes.empty()) {
        give_meshes_nodes(file);
    }
    unpack_meshopt_views(file);
    const GltfNodes nodes = place_gltf_nodes(file);
    const std::map<int, std::size_t> moving_nodes = read_gltf_clips(file, nodes, builder);
    for (const auto& [shape, places] : gltf_shapes(file, nodes)) {
        for (tinygltf::Primitive primitive : gltf_item(file.meshes, shape.mesh, "mesh").primitives) {
            if (!has_gltf_faces(primitive)) {
                continue;
            }
            unpack_draco_primitive(file, primitive);
            SourceMesh mesh = gltf_mesh(file, primitive, shape.weights, builder);
            if (shape.skin >= 0) {
                pose_gltf_mesh(
                    mesh, gltf_skin(file, primitive, mesh.vertices.size(), gltf_joints(file, shape.skin, nodes)),
                    shape.is_skin_mirrored);
            }
            for (const auto& [transform, node] : places) {
                mesh.surface.node = moving_nodes.contains(node) ? moving_nodes.at(node) : 0;
                builder.add(mesh, transform);
            }
        }
    }
}

} // namespace orrery::importer
