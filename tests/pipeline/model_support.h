#pragma once

#include "formats/media/png.h"
#include "pipeline/assets/model/import.h"
#include "tests/support/testing.h"

#include <glm/gtc/constants.hpp>

#include <set>

namespace orrery::test {

inline const fs::path assimp_models = "/usr/share/assimp/models";

/// Throws, which fails the test, if there is any problem.
inline Model import_cleanly(const fs::path& path) {
    Problems problems;
    std::optional<Model> model = import_model(path, std::nullopt, problems.report).model;
    if (!problems.list.empty()) {
        qWarning("%s", problems.text().c_str());
        model.reset();
    }
    return model.value();
}

inline std::string import_problems(const fs::path& path, const std::optional<fs::path>& root = {},
                                   const ImportLimits& limits = {}) {
    Problems problems;
    import_model(path, root, problems.report, limits);
    return problems.text();
}

/// The path of a file in tests/models.
inline fs::path test_model(const fs::path& name) {
    return source_folder() / "tests/models" / name;
}

inline bool is_near(glm::vec3 first, glm::vec3 second) {
    return glm::distance(first, second) < 0.001F;
}

inline bool has_bounds(const Model& model, glm::vec3 low, glm::vec3 high) {
    return is_near(model.bounds().low, low) && is_near(model.bounds().high, high);
}

/// The model's vertex colours, as 0xRRGGBB.
inline std::set<int> vertex_colours(const Model& model) {
    std::set<int> colours;
    for (const ModelPart& part : model.parts) {
        for (const Rgba colour : part.mesh.colours) {
            colours.insert(colour.r << 16 | colour.g << 8 | colour.b);
        }
    }
    return colours;
}

inline double surface_area(const Model& model) {
    double area = 0;
    for (const ModelPart& part : model.parts) {
        const std::vector<glm::vec3>& at = part.mesh.positions_m;
        for (const auto& [first, second, third] : part.mesh.triangles) {
            area += glm::length(glm::cross(at[second] - at[first], at[third] - at[first])) / 2;
        }
    }
    return area;
}

/// `text` with its first `from` replaced. Throws if there is none.
inline std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// Red, green, blue and white quarters, in reading order.
inline Image quartered_image(int side_px) {
    const std::array colours{Rgba::hex(0xFF0000), Rgba::hex(0x00FF00), Rgba::hex(0x0000FF), Rgba::hex(0xFFFFFF)};
    Image image({side_px, side_px});
    for (int y = 0; y < side_px; ++y) {
        for (int x = 0; x < side_px; ++x) {
            image.at(x, y) = colours[2 * x / side_px + 2 * y / side_px * 2];
        }
    }
    return image;
}

/// A glTF file of one primitive, whose buffer is a file beside it.
struct GltfDraft {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                                "meshes": [{"primitives": [{}]}]})");
    Bytes buffer;

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    template <typename Number>
    std::size_t add_view(const std::vector<Number>& numbers) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", numbers.size() * sizeof(Number)}});
        append(buffer, bytes_of<Number>(numbers));
        pad_to_word(buffer);
        return json["bufferViews"].size() - 1;
    }

    /// Adds an attribute of floats, or of normalised 16-bit integers.
    template <typename Number>
    void add_attribute(const std::string& name, int components, const std::vector<Number>& numbers) {
        const std::size_t view = add_view(numbers);
        json["accessors"].push_back({{"bufferView", view},
                                     {"componentType", std::is_integral_v<Number> ? 5123 : 5126},
                                     {"normalized", std::is_integral_v<Number>},
                                     {"type", fmt::format("VEC{}", components)},
                                     {"count", numbers.size() / components}});
        primitive()["attributes"][name] = json["accessors"].size() - 1;
    }

    void add_texture(const std::string& uri) {
        primitive()["material"] = 0;
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        json["textures"][0]["source"] = 0;
        json["images"][0]["uri"] = uri;
    }

    fs::path write(const Scratch& scratch) {
        json["buffers"][0] = {{"uri", "its%20data.bin"}, {"byteLength", buffer.size()}};
        scratch.write("its data.bin", buffer);
        return scratch.write("model.gltf", json.dump());
    }
};

inline GltfDraft gltf_triangle() {
    GltfDraft draft;
    draft.add_attribute<float>("POSITION", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
    return draft;
}

/// A square that faces +z, with the whole texture upright on it. The MTL goes beside it.
inline fs::path write_textured_obj(const Scratch& scratch, const fs::path& name, std::string_view texture) {
    scratch.write(name.parent_path() / "paint.mtl", fmt::format("newmtl paint\nmap_Kd {}\n", texture));
    return scratch.write(name,
                         "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                         "usemtl paint\nf 1/1 2/2 3/3 4/4\n");
}

/// A unit ball in which every triangle has vertices of its own. With `has_islands`, each has its own colour too.
inline Model faceted_ball(int rings, bool has_islands) {
    const auto point = [rings](int ring, int step) {
        const double down = glm::pi<double>() * ring / rings;
        const double round = glm::pi<double>() * (step % (2 * rings)) / rings;
        const double radius = ring % rings == 0 ? 0 : std::sin(down);
        return glm::vec3(radius * std::sin(round), std::cos(down), radius * std::cos(round));
    };
    Model ball{.parts = {{}, {}}};
    for (int ring = 0; ring < rings; ++ring) {
        Mesh& mesh = ball.parts[2 * ring / rings].mesh;
        for (int step = 0; step < 2 * rings; ++step) {
            const std::array quad{point(ring, step), point(ring + 1, step), point(ring + 1, step + 1),
                                  point(ring, step + 1)};
            for (const int second : {1, 2}) {
                const auto first = static_cast<std::uint32_t>(mesh.positions_m.size());
                mesh.triangles.push_back({first, first + 1, first + 2});
                mesh.positions_m.insert(mesh.positions_m.end(), {quad[0], quad[second], quad[second + 1]});
                mesh.normals.resize(first + 3, glm::normalize(quad[0] + quad[2]));
                mesh.colours.resize(first + 3, Rgba::hex(has_islands ? first : 0));
            }
        }
    }
    return ball;
}

/// Negative if the faces point inwards.
inline double enclosed_volume(const Model& model) {
    double volume = 0;
    for (const ModelPart& part : model.parts) {
        const std::vector<glm::vec3>& at = part.mesh.positions_m;
        for (const auto& [first, second, third] : part.mesh.triangles) {
            volume += glm::dot(at[first], glm::cross(at[second], at[third])) / 6;
        }
    }
    return volume;
}

/// gltf-validator's errors, a line each.
inline std::string gltf_errors(const std::vector<std::string>& files) {
    std::vector<std::string> arguments{"-e", R"(
        const [, modules, ...files] = process.argv;
        globalThis.self = globalThis;
        const validator = require(modules + '/gltf-validator');
        for (const file of files) {
            validator.validateBytes(new Uint8Array(require('fs').readFileSync(file))).then(report => {
                for (const issue of report.issues.messages.filter(issue => issue.severity == 0)) {
                    console.log(file, issue.message);
                }
            });
        })",
                                       ORRERY_NODE_MODULES};
    arguments.insert(arguments.end(), files.begin(), files.end());
    const Finished node = run("node", arguments);
    return node.exit_code == 0 ? node.out : "node failed: " + node.err;
}

} // namespace orrery::test
