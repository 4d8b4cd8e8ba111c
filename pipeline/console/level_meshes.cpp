#include "pipeline/console/level_meshes.h"

#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/json.h"
#include "formats/io/real.h"
#include "formats/pack/console_data.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "runtime/land/aircraft_shape.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <map>

namespace orrery {
namespace {

struct MeshCorner {
    glm::dvec3 at{};
    glm::dvec3 colour{}; ///< Out of 255.
    std::uint32_t texel = 0;
};

struct MeshTriangle {
    std::array<MeshCorner, 3> corners;
    psx::TmdPrimitive source;

    bool is_textured() const { return (source.mode & psx::tmd_mode::textured) != 0; }
};

std::uint32_t packed_colour(glm::dvec3 colour) {
    const glm::uvec3 bytes(glm::clamp(colour + 0.5, 0.0, 255.0));
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}

glm::dvec3 from_tmd(psx::TmdVector vector) {
    return {vector.x, vector.y, vector.z};
}

/// A model turns, and its light is baked in, so that comes from above.
double light_on(glm::dvec3 normal) {
    return 0.72 + 0.4 * glm::dot(normal / std::max(1e-9, glm::length(normal)), glm::dvec3(0.35, -0.9, -0.25));
}

MeshCorner corner_of(const psx::TmdObject& object, const psx::TmdPrimitive& primitive, const psx::TmdLayout& layout,
                     std::size_t index) {
    const psx::TmdCorner& own = primitive.corners[index];
    const auto [red, green, blue] = primitive.corners[index < layout.colours ? index : 0].colour;
    glm::dvec3 colour = layout.colours > 0 ? glm::dvec3(red, green, blue) : glm::dvec3(psx::tmd_neutral_brightness);
    if (layout.normals > 0) {
        colour *=
            light_on(from_tmd(object.normals.at(primitive.corners[index < layout.normals ? index : 0].normal)));
    }
    return {from_tmd(object.vertices.at(own.vertex)), colour, static_cast<std::uint32_t>(own.u | own.v << 8)};
}

std::vector<MeshTriangle> triangles_in(ByteView file) {
    Diagnostics ignored;
    std::vector<MeshTriangle> triangles;
    for (const psx::TmdObject& object : psx::read_tmd(file, Reporter(ignored, "")).value_or(psx::Tmd{})) {
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
            const auto corner = [&](std::size_t index) { return corner_of(object, primitive, layout, index); };
            if (layout.vertices >= 3) {
                triangles.push_back({{corner(0), corner(1), corner(2)}, primitive});
            }
            if (layout.vertices == 4) {
                triangles.push_back({{corner(1), corner(3), corner(2)}, primitive});
            }
        }
    }
    return triangles;
}

std::vector<MeshTriangle> aircraft_triangles() {
    std::vector<MeshTriangle> triangles;
    for (const land::Facet& facet : land::aircraft_right_half()) {
        for (const double side : {1, -1}) {
            MeshTriangle& triangle =
                triangles.emplace_back(MeshTriangle{.source = {.flag = psx::tmd_flag::two_sided}});
            std::ranges::transform(facet.corners, triangle.corners.begin(),
                                   [side](glm::dvec3 at) { return MeshCorner{{side * at.x, -at.z, at.y}}; });
            auto& [first, second, third] = triangle.corners;
            const glm::dvec3 normal = glm::cross(second.at - first.at, third.at - first.at);
            first.colour = second.colour = third.colour =
                glm::dvec3(facet.paint) * 235.0 * light_on(normal.y < 0 ? normal : -normal);
        }
    }
    return triangles;
}

/// What is left of it with y no more than `floor`, which is the sea.
std::vector<MeshTriangle> part_above(const MeshTriangle& triangle, double floor) {
    std::vector<MeshCorner> outline;
    for (std::size_t index = 0; index < 3; ++index) {
        const MeshCorner& from = triangle.corners[index];
        const MeshCorner& to = triangle.corners[(index + 1) % 3];
        if (from.at.y < floor) {
            outline.push_back(from);
        }
        if ((from.at.y < floor) != (to.at.y < floor)) {
            const auto& [dry, wet] = from.at.y < floor ? std::tie(from, to) : std::tie(to, from);
            const double share = (floor - dry.at.y) / (wet.at.y - dry.at.y);
            outline.push_back({glm::mix(dry.at, wet.at, share), glm::mix(dry.colour, wet.colour, share)});
        }
    }
    std::vector<MeshTriangle> parts;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        if (glm::distance(outline[index - 1].at, outline[index].at) > 0.5 &&
            glm::distance(outline[0].at, outline[index].at) > 0.5 &&
            glm::distance(outline[0].at, outline[index - 1].at) > 0.5) {
            parts.push_back({{outline[0], outline[index - 1], outline[index]}, triangle.source});
        }
    }
    return parts;
}

class Meshes {
public:
    /// Each surface's mean colour turns a face's tint into the colour that it looks from afar.
    void set_ground_texture(ByteView file) {
        constexpr int side_px = 64;
        Diagnostics ignored;
        const std::optional<psx::Tim> tim = psx::read_tim(file, Reporter(ignored, ""));
        if (!tim) {
            return;
        }
        const Image image = psx::tim_to_image(*tim);
        const psx::TextureAddress address =
            psx::texture_address(tim->bits_per_pixel, tim->pixels.rect, tim->clut.value().rect);
        texture_ = {address.tsb, address.cba, address.u, address.v};
        for (int y = 0; y < 2 * side_px; ++y) {
            for (int x = 0; x < 2 * side_px; ++x) {
                const Rgba texel = image.at(x, y);
                means_.at(static_cast<std::size_t>(x / side_px + y / side_px * 2)) +=
                    glm::dvec3(texel.r, texel.g, texel.b) / double{side_px * side_px};
            }
        }
        std::ranges::transform(means_, texture_.tints.begin(), [](glm::dvec3 mean) {
            const glm::dvec3 tint = 256.0 * 128 / glm::max(mean, 4.0);
            return std::array{static_cast<std::uint16_t>(tint.r), static_cast<std::uint16_t>(tint.g),
                              static_cast<std::uint16_t>(tint.b)};
        });
    }

    void add_ground(ByteView tmd, double units_per_metre, double sea_level_m) {
        std::vector<MeshTriangle> dry;
        for (MeshTriangle& triangle : triangles_in(tmd)) {
            for (MeshCorner& corner : triangle.corners) {
                corner.colour *= triangle.is_textured() ? means_[surface_of(triangle)] / 128.0 : glm::dvec3(1);
            }
            std::ranges::move(part_above(triangle, -sea_level_m * units_per_metre), std::back_inserter(dry));
        }
        const std::size_t first = chunks_.size();
        add_chunks(dry);
        grounds_.push_back({static_cast<std::int32_t>(std::lround(units_per_metre * 1'000)),
                            static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(chunks_.size() - first)});
    }

    void add_model(std::uint32_t key, const std::vector<MeshTriangle>& triangles) {
        const auto [low, high] = bounds_of(triangles);
        const double scale =
            pack::model_mesh_span / std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-6});
        const std::size_t first_vertex = vertices_.size();
        const std::size_t first_face = model_faces_.size();
        std::map<std::array<std::int16_t, 3>, std::size_t> known;
        for (const MeshTriangle& triangle : triangles) {
            pack::ModelFace& face = model_faces_.emplace_back();
            for (std::size_t index = 0; index < 3; ++index) {
                const MeshCorner& corner = triangle.corners[index];
                face.corners[index] = static_cast<std::uint16_t>(
                    vertex_for({(corner.at - (low + high) / 2.0) * scale}, known) - first_vertex);
                face.colours[index] = packed_colour(corner.colour);
                face.texels[index] =
                    corner.texel | std::array<std::uint32_t, 3>{triangle.source.cba, triangle.source.tsb, 0}[index]
                                       << 16;
            }
            face.is_textured = triangle.is_textured() ? 1 : 0;
            face.is_two_sided = (triangle.source.flag & psx::tmd_flag::two_sided) != 0 ? 1 : 0;
        }
        models_.push_back({key, static_cast<std::uint32_t>(first_vertex), static_cast<std::uint32_t>(known.size()),
                           static_cast<std::uint32_t>(first_face), static_cast<std::uint32_t>(triangles.size()),
                           static_cast<std::int32_t>((high.y - low.y) * scale / 2)});
    }

    Bytes write() const {
        namespace section = pack::mesh_section;
        pack::Writer writer(pack::console_meshes_file);
        writer.add(section::vertices, vertices_);
        writer.add(section::ground_faces, ground_faces_);
        writer.add(section::chunks, chunks_);
        writer.add(section::grounds, grounds_);
        writer.add_single(section::ground_texture, texture_);
        writer.add(section::model_faces, model_faces_);
        writer.add(section::models, models_);
        return std::move(writer).finish();
    }

private:
    static std::pair<glm::dvec3, glm::dvec3> bounds_of(std::span<const MeshTriangle> triangles) {
        std::pair bounds(glm::dvec3(INT16_MAX), glm::dvec3(INT16_MIN));
        for (const MeshTriangle& triangle : triangles) {
            for (const MeshCorner& corner : triangle.corners) {
                bounds = {glm::min(bounds.first, corner.at), glm::max(bounds.second, corner.at)};
            }
        }
        return bounds;
    }

    std::uint8_t surface_of(const MeshTriangle& triangle) const {
        const psx::TmdCorner& corner = triangle.source.corners[0];
        return static_cast<std::uint8_t>((corner.u - texture_.u >= 64 ? 1 : 0) +
                                         (corner.v - texture_.v >= 64 ? 2 : 0));
    }

    std::size_t vertex_for(const MeshCorner& corner, std::map<std::array<std::int16_t, 3>, std::size_t>& known) {
        const glm::i16vec3 at(glm::round(corner.at));
        const auto [place, is_new] = known.try_emplace({at.x, at.y, at.z}, vertices_.size());
        if (is_new) {
            vertices_.push_back({at.x, at.y, at.z, 0, packed_colour(corner.colour)});
        }
        return place->second;
    }

    /// Halves them across their longer side, until each half is sure to have few enough vertices or turns out to.
    void add_chunks(std::span<MeshTriangle> triangles) {
        constexpr std::size_t most_faces = 48;
        const auto [low, high] = bounds_of(triangles);
        const std::size_t first_vertex = vertices_.size();
        const std::size_t first_face = ground_faces_.size();
        std::map<std::array<std::int16_t, 3>, std::size_t> known;
        for (const MeshTriangle& triangle :
             triangles.first(triangles.size() <= most_faces ? triangles.size() : 0)) {
            pack::GroundFace& face = ground_faces_.emplace_back(pack::GroundFace{.surface = surface_of(triangle)});
            std::ranges::transform(triangle.corners, face.corners.begin(), [&](const MeshCorner& corner) {
                return static_cast<std::uint8_t>(vertex_for(corner, known) - first_vertex);
            });
        }
        if (triangles.size() > most_faces || known.size() > pack::most_chunk_vertices) {
            vertices_.resize(first_vertex);
            ground_faces_.resize(first_face);
            const int axis = high.x - low.x > high.z - low.z ? 0 : 2;
            std::ranges::stable_sort(triangles, {}, [axis](const MeshTriangle& each) {
                return each.corners[0].at[axis] + each.corners[1].at[axis] + each.corners[2].at[axis];
            });
            add_chunks(triangles.first(triangles.size() / 2));
            add_chunks(triangles.subspan(triangles.size() / 2));
        } else if (!triangles.empty()) {
            const glm::i16vec3 centre((low + high) / 2.0);
            chunks_.push_back({{centre.x, centre.y, centre.z},
                               static_cast<std::uint16_t>(glm::distance(low, high) / 2 + 1),
                               static_cast<std::uint32_t>(first_vertex),
                               static_cast<std::uint32_t>(first_face),
                               static_cast<std::uint16_t>(known.size()),
                               static_cast<std::uint16_t>(triangles.size())});
        }
    }

    pack::GroundTexture texture_;
    std::array<glm::dvec3, pack::surface_count> means_{};
    std::vector<pack::MeshVertex> vertices_;
    std::vector<pack::GroundFace> ground_faces_;
    std::vector<pack::GroundChunk> chunks_;
    std::vector<pack::GroundMesh> grounds_;
    std::vector<pack::ModelFace> model_faces_;
    std::vector<pack::ModelMesh> models_;
};

} // namespace

Bytes level_meshes(const std::string& level_id, const pack::LevelView& level, const BakedFileFinder& find) {
    if (level.is_orbit()) {
        return {};
    }
    Meshes meshes;
    meshes.set_ground_texture(find(baked::surfaces_path(level_id)));
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const Json frame = Json::parse(as_text(find(baked::terrain_path(level_id, index, ".json"))));
        meshes.add_ground(find(baked::terrain_path(level_id, index, ".tmd")), frame.at("units_per_metre"),
                          to_double(level.rules->sea_level));
    }
    meshes.add_model(0, aircraft_triangles());
    for (const pack::TextRef model : level.models) {
        const std::string_view id = level.text_of(model);
        if (const std::vector<MeshTriangle> triangles = triangles_in(find(baked::model_path(id, ".tmd")));
            !triangles.empty()) {
            meshes.add_model(name_hash(id), triangles);
        }
    }
    return meshes.write();
}

MeshSize ground_size(ByteView meshes) {
    return {meshes.size(),
            pack::Reader(meshes, pack::console_meshes_file)[pack::mesh_section::ground_faces].size()};
}

MeshSize model_size(ByteView tmd) {
    Meshes meshes;
    meshes.add_model(0, triangles_in(tmd));
    const Bytes file = meshes.write();
    const pack::ModelMesh model = pack::Reader(file, pack::console_meshes_file)[pack::mesh_section::models].front();
    return {file.size() - Meshes().write().size(), model.face_count, model.vertex_count};
}

} // namespace orrery
