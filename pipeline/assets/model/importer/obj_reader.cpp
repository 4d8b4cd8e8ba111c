#include "pipeline/assets/model/importer/obj_materials.h"
#include "pipeline/assets/model/importer/obj_text.h"
#include "pipeline/assets/model/importer/polygons.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/words.h"

#include <glm/gtc/type_ptr.hpp>

#include <sstream>

namespace orrery::importer {
namespace {

/// Faces that follow one another, in one object and of one material.
struct FaceRun {
    std::string material;
    std::vector<std::size_t> corner_counts;
};

/// tinyobjloader cuts a material's name at a space, counts a face's corners in a byte, and takes what is no number
/// for 0. So it is given only the geometry, tidied.
struct SortedObj {
    std::string geometry;
    std::vector<FaceRun> runs{1};
    std::size_t triangles = 0;

    void add_vertex(std::string_view rest) {
        std::string_view after = rest;
        const std::vector<double> numbers = take_obj_numbers(after, 6);
        if (numbers.size() < 3) {
            geometry += "v 1e99 0 0\n"; // Too far for a float.
        } else {
            add_numbers("v ", rest);
        }
    }

    void add_numbers(std::string_view keyword, std::string_view rest) {
        geometry += keyword;
        std::ranges::replace_copy(rest, std::back_inserter(geometry), ',', '.');
        geometry += '\n';
    }

    void add_face(std::string_view rest) {
        rest = rest.substr(0, rest.find('#'));
        std::string line = "f";
        std::size_t corners = 0;
        for (std::string_view word; !(word = take_word(rest)).empty(); ++corners) {
            line.append(1, ' ').append(word.substr(0, word.find_last_not_of('/') + 1));
        }
        if (corners >= 3) {
            check_triangle_count(triangles += corners - 2);
            geometry.append(line).append(1, '\n');
            runs.back().corner_counts.push_back(corners);
        }
    }
};

SortedObj sort_obj(ByteView file, const std::string& name, ObjMaterials& materials) {
    SortedObj obj;
    for_each_statement(file, name, [&](const std::string& keyword, std::string_view rest) {
        if (keyword == "v") {
            obj.add_vertex(rest);
        } else if (keyword == "vt" || keyword == "vn") {
            obj.add_numbers(keyword + ' ', rest.empty() ? "0" : rest);
        } else if (keyword == "f") {
            obj.add_face(rest);
        } else if (keyword == "usemtl") {
            obj.runs.push_back({std::string(rest)});
        } else if (keyword == "o" || keyword == "g") {
            obj.runs.push_back({obj.runs.back().material});
        } else if (keyword == "mtllib") {
            materials.read_libraries(rest);
        } else if (keyword == "surf") {
            throw Refusal("the model has free-form surfaces, which are not read; export it as polygons");
        }
    });
    return obj;
}

/// Null if there is no such item.
const float* obj_item(const std::vector<float>& numbers, int index, int components) {
    return index >= 0 && index < std::ssize(numbers) / components
               ? numbers.data() + std::ptrdiff_t{index} * components
               : nullptr;
}

Corner obj_corner(const tinyobj::attrib_t& lists, tinyobj::index_t index) {
    Corner corner{missing_position};
    if (const float* position = obj_item(lists.vertices, index.vertex_index, 3)) {
        corner.position_m = glm::make_vec3(position);
    }
    if (const float* colour = obj_item(lists.colors, index.vertex_index, 3)) {
        corner.colour = colour_from(glm::make_vec3(colour), ColourSpace::Srgb);
    }
    if (const float* normal = obj_item(lists.normals, index.normal_index, 3)) {
        corner.normal = glm::make_vec3(normal);
    }
    if (const float* uv = obj_item(lists.texcoords, index.texcoord_index, 2)) {
        corner.uv = glm::make_vec2(uv);
    }
    return corner;
}

} // namespace

void read_obj(ByteView file, ModelBuilder& builder) {
    ObjMaterials materials(builder, is_blenders_obj_text(file));
    SortedObj obj = sort_obj(file, to_text(builder.folder().model().filename()), materials);

    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> none;
    std::string ignored;
    if (std::istringstream text(std::move(obj.geometry));
        !tinyobj::LoadObj(&lists, &shapes, &none, &ignored, &ignored, &text, nullptr, /*triangulate=*/false)) {
        throw Refusal("the OBJ file is damaged: a face has an index that is 0 or no number; export it again");
    }
    shapes.resize(1);
    std::span<const tinyobj::index_t> indices = shapes[0].mesh.indices;
    std::vector<Corner> corners;
    for (const FaceRun& run : obj.runs) {
        SourceMesh mesh;
        bool has_uvs = false;
        for (const std::size_t count : run.corner_counts) {
            corners.clear();
            for (const tinyobj::index_t index : indices.first(std::min(count, indices.size()))) {
                corners.push_back(obj_corner(lists, index));
                has_uvs = has_uvs || index.texcoord_index >= 0;
            }
            indices = indices.subspan(corners.size());
            add_polygon(mesh, corners);
        }
        if (!mesh.triangles.empty()) {
            builder.add(painted(std::move(mesh), materials.paint(run.material, has_uvs)), glm::dmat4(1));
        }
    }
}

} // namespace orrery::importer
