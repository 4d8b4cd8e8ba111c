#include "formats/media/model_files.h"
#include "formats/media/png.h"
#include "formats/platform/paths.h"

#include <sstream>

namespace orrery {
namespace {

bool is_one_coloured(const ModelPart& part) {
    return std::ranges::adjacent_find(part.mesh.colours, std::not_equal_to{}) == part.mesh.colours.end();
}

std::string obj_colour(Rgba colour) {
    return fmt::format("{:.4f} {:.4f} {:.4f}", colour.r / 255.0, colour.g / 255.0, colour.b / 255.0);
}

void append_obj_vertices(std::string& text, const ModelPart& part, bool has_colours) {
    const auto out = std::back_inserter(text);
    for (std::size_t vertex = 0; vertex < part.mesh.positions_m.size(); ++vertex) {
        const glm::vec3 position = part.mesh.positions_m[vertex];
        const glm::vec3 normal = part.mesh.normals[vertex];
        fmt::format_to(out, "v {} {} {}{}\nvn {} {} {}\n", position.x, position.y, position.z,
                       has_colours ? " " + obj_colour(part.mesh.colours[vertex]) : "", normal.x, normal.y,
                       normal.z);
    }
    for (const glm::vec2 uv : part.uvs) {
        fmt::format_to(out, "vt {} {}\n", uv.x, 1 - uv.y);
    }
}

void append_obj_faces(std::string& text, const ModelPart& part, std::size_t first_vertex, std::size_t first_uv) {
    for (const auto& triangle : part.mesh.triangles) {
        text += 'f';
        for (const std::uint32_t vertex : triangle) {
            fmt::format_to(std::back_inserter(text), " {0}/{1}/{0}", first_vertex + vertex,
                           part.texture ? std::to_string(first_uv + vertex) : "");
        }
        text += '\n';
    }
}

} // namespace

ObjFiles encode_obj(const Model& model, const std::filesystem::path& stem) {
    const std::string name = to_text(stem.filename());
    const auto texture_name = [&](std::size_t texture) { return fmt::format("{}-{}.png", name, texture); };
    // Readers want a colour on every vertex or on none.
    const bool has_colours = !std::ranges::all_of(model.parts, is_one_coloured);

    std::string text = fmt::format("mtllib {}.mtl\n", name);
    std::string materials;
    std::size_t first_vertex = 1;
    std::size_t first_uv = 1;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const ModelPart& part = model.parts[index];
        materials += fmt::format("newmtl part{}\nKd {}\n", index,
                                 obj_colour(has_colours ? Rgba::hex(0xFFFFFF) : part.mesh.colours[0]));
        if (part.opacity < 1) {
            materials += fmt::format("d {:.4f}\n", part.opacity);
        }
        if (part.texture) {
            materials += fmt::format("map_Kd {}\n", texture_name(*part.texture));
        }
        append_obj_vertices(text, part, has_colours);
        text += fmt::format("usemtl part{}\n", index);
        append_obj_faces(text, part, first_vertex, first_uv);
        first_vertex += part.mesh.positions_m.size();
        first_uv += part.uvs.size();
    }

    ObjFiles files{to_bytes(text), {{stem.parent_path() / (name + ".mtl"), to_bytes(materials)}}};
    for (std::size_t index = 0; index < model.textures.size(); ++index) {
        files.companions.push_back({stem.parent_path() / texture_name(index), encode_png(model.textures[index])});
    }
    return files;
}

std::optional<std::vector<std::string>> textures_of_generated_mtl(std::string_view text) {
    constexpr std::string_view texture_key = "map_Kd ";
    constexpr std::string_view some_colour = "Kd 0.0000 0.0000 0.0000";
    std::istringstream lines{std::string(text)};
    std::vector<std::string> textures;
    std::size_t parts = 0;
    for (std::string line, colour; std::getline(lines, line);) {
        if (parts > 0 && line.starts_with(texture_key)) {
            textures.push_back(line.substr(texture_key.size()));
        } else if (parts > 0 && line.starts_with("d 0.")) {
            continue;
        } else if (line != fmt::format("newmtl part{}", parts++) || !std::getline(lines, colour) ||
                   !colour.starts_with("Kd ") || colour.size() != some_colour.size()) {
            return std::nullopt;
        }
    }
    return parts > 0 ? std::optional(textures) : std::nullopt;
}

} // namespace orrery
