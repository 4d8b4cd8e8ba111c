#include "pipeline/console/model_to_tmd.h"

#include "pipeline/assets/model/weld/weld.h"
#include "pipeline/console/mesh_to_tmd.h"
#include "pipeline/console/tiled_texture.h"

#include <bit>
#include <map>
#include <unordered_map>

namespace orrery {
namespace {

/// Gives each distinct vector of one object its index.
class TmdVectorIndex {
public:
    std::uint16_t of(psx::TmdVector vector, std::vector<psx::TmdVector>& list) {
        const auto key = std::bit_cast<std::uint64_t>(std::array<std::int16_t, 4>{vector.x, vector.y, vector.z});
        const auto [entry, is_new] = indices_.try_emplace(key, static_cast<std::uint16_t>(list.size()));
        if (is_new) {
            list.push_back(vector);
        }
        return entry->second;
    }

private:
    std::unordered_map<std::uint64_t, std::uint16_t> indices_;
};

using TmdVectors = std::array<psx::TmdVector, 3>;

class TmdAssembler {
public:
    void add(psx::TmdPrimitive primitive, const TmdVectors& vertices, const TmdVectors& normals, std::size_t node) {
        if (tmd.empty() || nodes.back() != node ||
            std::max(tmd.back().vertices.size(), tmd.back().normals.size()) + 3 > UINT16_MAX) {
            tmd.emplace_back();
            nodes.push_back(node);
            vertex_index_ = {};
            normal_index_ = {};
        }
        psx::TmdObject& object = tmd.back();
        const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
        for (std::size_t index = 0; index < 3; ++index) {
            psx::TmdCorner& corner = primitive.corners[index];
            corner.vertex = vertex_index_.of(vertices[index], object.vertices);
            if (index < layout.normals) {
                corner.normal = normal_index_.of(normals[index], object.normals);
            }
            if (index >= layout.colours) {
                corner.colour = {};
            }
        }
        object.primitives.push_back(primitive);
    }

    psx::Tmd tmd;
    std::vector<std::size_t> nodes; ///< One for each object.
    TextureBindings bindings;

private:
    TmdVectorIndex vertex_index_;
    TmdVectorIndex normal_index_;
};

struct UsedTexture {
    TiledTexture tiling;
    int index = 0;
    std::optional<float> opacity; ///< The least of the blended parts that have it.
};

using UsedTextures = std::map<std::size_t, UsedTexture>;

TriangleUvs uvs_of_triangle(const ModelPart& part, const MeshTriangle& triangle) {
    return {part.uvs[triangle[0]], part.uvs[triangle[1]], part.uvs[triangle[2]]};
}

/// The console mixes half and half, or not at all.
bool is_blended_on_console(const ModelPart& part) {
    return part.is_blended && (part.texture || part.opacity < 0.8F);
}

/// What was drawn is still drawn, however faint the material.
void fade_texture(Image& image, float opacity) {
    for (Rgba& texel : image.cells) {
        texel.a = static_cast<std::uint8_t>(static_cast<float>(texel.a) * std::max(opacity, 0.5F));
    }
}

UsedTextures lay_out_textures(const Model& model, int most_side_px, std::vector<ConsoleTexture>& images,
                              const Reporter& report) {
    UsedTextures textures;
    for (const ModelPart& part : model.parts) {
        for (std::size_t index = 0; part.texture && index < part.mesh.triangles.size(); ++index) {
            textures[*part.texture].tiling.cover(uvs_of_triangle(part, part.mesh.triangles[index]));
        }
        if (part.texture && part.is_blended) {
            std::optional<float>& opacity = textures[*part.texture].opacity;
            opacity = std::min(opacity.value_or(1), part.opacity);
        }
    }
    bool is_short_of_tiles = false;
    images.reserve(textures.size());
    for (auto& [source, texture] : textures) {
        is_short_of_tiles = is_short_of_tiles || texture.tiling.is_short_of_tiles();
        texture.index = static_cast<int>(images.size());
        images.push_back(
            {texture.tiling.lay_out(model.textures[source], most_side_px), texture.opacity.has_value()});
        fade_texture(images.back().image, texture.opacity.value_or(1));
    }
    if (is_short_of_tiles) {
        report.warning(
            "a texture repeats more than {} times across one triangle, so it is stretched there; cut the "
            "triangle up, or repeat it less",
            TiledTexture::most_tiles);
    }
    return textures;
}

/// The simplest kind of primitive that shows the triangle, with its colours and texels.
psx::TmdPrimitive styled_primitive(const ModelPart& part, const MeshTriangle& triangle, bool is_lit, bool is_curved,
                                   const UsedTextures& textures) {
    psx::TmdPrimitive primitive{.mode = psx::tmd_mode::polygon};
    const int white = part.texture ? psx::tmd_neutral_brightness : 255;
    const auto level = [white](int channel) { return static_cast<std::uint8_t>((channel * white + 127) / 255); };
    bool is_graded = false;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Rgba colour = part.mesh.colours[triangle[corner]];
        primitive.corners[corner].colour = {level(colour.r), level(colour.g), level(colour.b)};
        is_graded = is_graded || primitive.corners[corner].colour != primitive.corners[0].colour;
    }
    if (is_lit ? is_curved : is_graded) {
        primitive.mode |= psx::tmd_mode::gouraud;
    }
    if (!is_lit) {
        primitive.mode |= psx::tmd_mode::raw_brightness;
        primitive.flag |= psx::tmd_flag::unlit;
    } else if (is_graded && !part.texture) {
        primitive.flag |= psx::tmd_flag::gradation;
    }
    if (is_blended_on_console(part)) {
        primitive.mode |= psx::tmd_mode::blended;
    }
    if (part.is_two_sided) {
        primitive.flag |= psx::tmd_flag::two_sided;
    }
    if (part.texture) {
        const UsedTexture& texture = textures.at(*part.texture);
        primitive.mode |= psx::tmd_mode::textured;
        const std::array<glm::ivec2, 3> texels = texture.tiling.texels(uvs_of_triangle(part, triangle));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            primitive.corners[corner].u = static_cast<std::uint8_t>(texels[corner].x);
            primitive.corners[corner].v = static_cast<std::uint8_t>(texels[corner].y);
        }
    }
    return primitive;
}

TmdAssembler assemble_tmd(const Model& model, double units_per_metre, bool is_lit, const UsedTextures& textures,
                          bool keeps_collapsed) {
    std::vector<std::reference_wrapper<const ModelPart>> parts(model.parts.begin(), model.parts.end());
    std::ranges::stable_sort(parts, {}, &ModelPart::node);
    TmdAssembler assembler;
    for (const ModelPart& part : parts) {
        for (MeshTriangle triangle : part.mesh.triangles) {
            std::swap(triangle[1], triangle[2]); // The console's front is clockwise.
            TmdVectors vertices;
            TmdVectors normals;
            for (std::size_t index = 0; index < 3; ++index) {
                const Corner corner = corner_of(part, triangle[index]);
                vertices[index] = to_console_axes(glm::dvec3(corner.position_m) * units_per_metre);
                normals[index] = to_console_axes(glm::dvec3(corner.normal) * double{psx::tmd_unit_normal});
            }
            if (keeps_collapsed ||
                (vertices[0] != vertices[1] && vertices[1] != vertices[2] && vertices[2] != vertices[0])) {
                const bool is_curved = normals[0] != normals[1] || normals[0] != normals[2];
                assembler.add(styled_primitive(part, triangle, is_lit && !part.is_unlit, is_curved, textures),
                              vertices, normals, part.node);
                assembler.bindings.push_back(part.texture ? textures.at(*part.texture).index : -1);
            }
        }
    }
    return assembler;
}

psx::TodMatrix to_tod_matrix(const glm::mat4x3& pose, double units_per_metre) {
    const glm::dvec3 signs(1, -1, -1); // From a model's axes to the console's.
    const auto whole = [](double value, double most) { return std::lround(std::clamp(value, -most, most)); };
    psx::TodMatrix matrix;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            matrix.turn[static_cast<std::size_t>(3 * row + column)] = static_cast<std::int16_t>(
                whole(signs[row] * signs[column] * pose[column][row] * psx::tod_unit_scale, INT16_MAX));
        }
        matrix.shift[static_cast<std::size_t>(row)] =
            static_cast<std::int32_t>(whole(signs[row] * pose[3][row] * units_per_metre, INT32_MAX));
    }
    return matrix;
}

std::vector<psx::Tod> clips_as_tods(const Model& model, std::span<const std::size_t> nodes,
                                    double units_per_metre) {
    constexpr int ticks_per_frame = 2;
    static_assert(clip_frames_per_second == 60, "a clip's frame is a TOD's tick");
    std::vector<psx::Tod> tods;
    for (const ModelClip& clip : model.clips) {
        psx::Tod& tod = tods.emplace_back(psx::Tod{ticks_per_frame, nodes.size()});
        for (std::size_t first = 0; first < clip.poses.size(); first += ticks_per_frame * model.node_count) {
            for (const std::size_t node : nodes) {
                tod.matrices.push_back(to_tod_matrix(clip.poses[first + node], units_per_metre));
            }
        }
    }
    return tods;
}

double largest_component(glm::dvec3 vector) {
    return std::max({vector.x, vector.y, vector.z});
}

} // namespace

std::optional<ConsoleModel> model_to_tmd(const Model& model, const TmdSettings& settings, const Reporter& report) {
    constexpr double coarse_size_units = 64;

    const Bounds bounds = model.bounds();
    const double reach_m = largest_component(glm::max(-bounds.low, bounds.high));
    const double fitted = reach_m > 0 ? INT16_MAX / reach_m : 1;
    ConsoleModel console{.units_per_metre = settings.scale.value_or(fitted)};
    if (std::round(reach_m * console.units_per_metre) > INT16_MAX) {
        report.error("at a scale of {} the model does not fit a TMD's 16-bit coordinates; use at most {:.4g}",
                     console.units_per_metre, fitted * 0.999);
        return std::nullopt;
    }
    if (model.textures.size() > UINT16_MAX) {
        report.error("the model has {} textures, which cannot fit VRAM; merge them", model.textures.size());
        return std::nullopt;
    }
    const UsedTextures textures = lay_out_textures(
        model, std::clamp(settings.most_texture_px, 1, psx::page_side_texels), console.textures, report);
    TmdAssembler made = assemble_tmd(model, console.units_per_metre, settings.is_lit, textures, false);

    const double size_units = largest_component(bounds.high - bounds.low) * console.units_per_metre;
    if (made.tmd.empty()) {
        report.warning("every triangle rounds to a line or a point, so the TMD shows nothing; {}",
                       settings.scale ? "raise the scale" : "check the model, and move it to its origin");
        made = assemble_tmd(model, console.units_per_metre, settings.is_lit, textures, true);
    } else if (!settings.scale && size_units < coarse_size_units) {
        report.warning("the model is so far from its origin that it is only {:.0f} units across; move it there",
                       size_units);
    }
    console.tmd = std::move(made.tmd);
    console.bindings = std::move(made.bindings);
    console.clips = clips_as_tods(model, made.nodes, console.units_per_metre);
    return console;
}

} // namespace orrery
