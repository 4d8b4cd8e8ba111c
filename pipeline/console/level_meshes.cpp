#include "pipeline/console/level_meshes.h"

#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/json.h"
#include "formats/io/real.h"
#include "formats/pack/console_data.h"
#include "formats/psx/tim.h"
#include "formats/psx/tod.h"
#include "pipeline/console/mesh_triangles.h"
#include "pipeline/console/vram_layout.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <map>

namespace orrery {
namespace {

std::uint32_t packed_colour(glm::dvec3 colour) {
    const glm::uvec3 bytes(glm::clamp(colour + 0.5, 0.0, 255.0));
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}

using KnownVertices = std::map<std::array<int, 4>, std::size_t>; ///< Indices, by position and object.

std::pair<glm::dvec3, glm::dvec3> bounds_of_triangles(std::span<const TmdTriangle> triangles) {
    std::pair bounds(glm::dvec3(INT16_MAX), glm::dvec3(INT16_MIN));
    for (const TmdTriangle& triangle : triangles) {
        for (const MeshCorner& corner : triangle.corners) {
            bounds = {glm::min(bounds.first, corner.at), glm::max(bounds.second, corner.at)};
        }
    }
    return bounds;
}

/// The same move, for vertices that are measured from `centre` and then scaled.
pack::MeshPose centred_pose(const psx::TodMatrix& matrix, glm::dvec3 centre, double scale) {
    pack::MeshPose pose{matrix.turn};
    for (std::size_t row = 0; row < 3; ++row) {
        const glm::dvec3 turn(matrix.turn[3 * row], matrix.turn[3 * row + 1], matrix.turn[3 * row + 2]);
        const double shift =
            glm::dot(turn, centre) / psx::tod_unit_scale + matrix.shift[row] - centre[static_cast<int>(row)];
        pose.shift[row] =
            static_cast<std::int16_t>(std::clamp<double>(std::round(shift * scale), INT16_MIN, INT16_MAX));
    }
    return pose;
}

class Meshes {
public:
    /// Each surface's mean colour turns a face's tint into the colour that it looks from afar.
    void set_ground_texture(ByteView file) {
        Diagnostics ignored;
        const std::optional<psx::Tim> tim = psx::read_tim(file, Reporter(ignored, ""));
        if (!tim) {
            return;
        }
        const Image image = psx::tim_to_image(*tim);
        const psx::TextureAddress address =
            psx::texture_address(tim->bits_per_pixel, tim->pixels.rect, tim->clut.value().rect);
        texture_ = {address.tsb, address.cba, address.u, address.v};
        for (int y = 0; y < 2 * surface_px; ++y) {
            for (int x = 0; x < 2 * surface_px; ++x) {
                const Rgba texel = image.at(x, y);
                means_.at(static_cast<std::size_t>(x / surface_px + y / surface_px * 2)) +=
                    glm::dvec3(texel.r, texel.g, texel.b) / double{surface_px * surface_px};
            }
        }
        std::ranges::transform(means_, texture_.tints.begin(), [](glm::dvec3 mean) {
            const glm::dvec3 tint = 256.0 * psx::tmd_neutral_brightness / glm::max(mean, 4.0);
            return std::array{static_cast<std::uint16_t>(tint.r), static_cast<std::uint16_t>(tint.g),
                              static_cast<std::uint16_t>(tint.b)};
        });
    }

    void add_ground(ByteView tmd, double units_per_metre, double sea_level_m) {
        std::vector<TmdTriangle> dry;
        for (TmdTriangle& triangle : triangles_in_tmd(tmd)) {
            for (MeshCorner& corner : triangle.corners) {
                corner.colour *= triangle.is_textured()
                                     ? means_[surface_of(triangle)] / double{psx::tmd_neutral_brightness}
                                     : glm::dvec3(1);
            }
            std::ranges::move(part_above(triangle, -sea_level_m * units_per_metre), std::back_inserter(dry));
        }
        const std::size_t first = chunks_.size();
        add_chunks(dry);
        grounds_.push_back({static_cast<std::int32_t>(std::lround(units_per_metre * 1'000)),
                            static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(chunks_.size() - first)});
    }

    void add_model(std::uint32_t key, const std::vector<TmdTriangle>& triangles, ByteView clip = {}) {
        const psx::Tod tod = psx::read_tod(clip).value_or(psx::Tod{});
        const auto [low, high] = bounds_of_triangles(triangles);
        const double scale =
            pack::model_mesh_span / std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-6});
        const std::size_t first_vertex = vertices_.size();
        const std::size_t first_face = model_faces_.size();
        KnownVertices known;
        for (const TmdTriangle& triangle : triangles) {
            pack::ModelFace& face = model_faces_.emplace_back();
            const std::array<std::uint32_t, 3> upper_halves{triangle.source.cba, triangle.source.tsb, 0};
            for (std::size_t index = 0; index < 3; ++index) {
                const MeshCorner& corner = triangle.corners[index];
                face.corners[index] =
                    static_cast<std::uint16_t>(vertex_for({(corner.at - (low + high) / 2.0) * scale}, known,
                                                          tod.frames() > 0 ? triangle.object : 0) -
                                               first_vertex);
                face.colours[index] = packed_colour(corner.colour);
                face.texels[index] = corner.texel | upper_halves[index] << 16;
            }
            face.is_textured = triangle.is_textured() ? 1 : 0;
            face.is_two_sided = (triangle.source.flag & psx::tmd_flag::two_sided) != 0 ? 1 : 0;
            face.is_blended = (triangle.source.mode & psx::tmd_mode::blended) != 0 ? 1 : 0;
        }
        models_.push_back({key, static_cast<std::uint32_t>(first_vertex), static_cast<std::uint32_t>(known.size()),
                           static_cast<std::uint32_t>(first_face), static_cast<std::uint32_t>(triangles.size()),
                           static_cast<std::int32_t>((high.y - low.y) * scale / 2),
                           static_cast<std::uint32_t>(poses_.size()), static_cast<std::uint32_t>(tod.objects),
                           static_cast<std::uint32_t>(tod.frames())});
        for (const psx::TodMatrix& matrix : tod.matrices) {
            poses_.push_back(centred_pose(matrix, (low + high) / 2.0, scale));
        }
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
        writer.add(section::poses, poses_);
        return std::move(writer).finish();
    }

private:
    std::uint8_t surface_of(const TmdTriangle& triangle) const {
        const psx::TmdCorner& corner = triangle.source.corners[0];
        return static_cast<std::uint8_t>((corner.u - texture_.u >= surface_px ? 1 : 0) +
                                         (corner.v - texture_.v >= surface_px ? 2 : 0));
    }

    std::size_t vertex_for(const MeshCorner& corner, KnownVertices& known, std::size_t object = 0) {
        const glm::i16vec3 at(glm::round(corner.at));
        const auto [place, is_new] =
            known.try_emplace({at.x, at.y, at.z, static_cast<int>(object)}, vertices_.size());
        if (is_new) {
            vertices_.push_back(
                {at.x, at.y, at.z, static_cast<std::uint16_t>(object), packed_colour(corner.colour)});
        }
        return place->second;
    }

    /// Adds nothing, and returns false, if the triangles have too many faces or vertices for one chunk.
    bool add_chunk(std::span<const TmdTriangle> triangles) {
        constexpr std::size_t most_faces = 48;
        if (triangles.size() > most_faces) {
            return false;
        }
        const std::size_t first_vertex = vertices_.size();
        const std::size_t first_face = ground_faces_.size();
        KnownVertices known;
        for (const TmdTriangle& triangle : triangles) {
            pack::GroundFace& face = ground_faces_.emplace_back(pack::GroundFace{.surface = surface_of(triangle)});
            std::ranges::transform(triangle.corners, face.corners.begin(), [&](const MeshCorner& corner) {
                return static_cast<std::uint8_t>(vertex_for(corner, known) - first_vertex);
            });
        }
        if (known.size() > pack::most_chunk_vertices) {
            vertices_.resize(first_vertex);
            ground_faces_.resize(first_face);
            return false;
        }
        const auto [low, high] = bounds_of_triangles(triangles);
        const glm::i16vec3 centre((low + high) / 2.0);
        chunks_.push_back({{centre.x, centre.y, centre.z},
                           static_cast<std::uint16_t>(glm::distance(low, high) / 2 + 1),
                           static_cast<std::uint32_t>(first_vertex),
                           static_cast<std::uint32_t>(first_face),
                           static_cast<std::uint16_t>(known.size()),
                           static_cast<std::uint16_t>(triangles.size())});
        return true;
    }

    /// Halves the triangles across their longer side, until each part makes a chunk.
    void add_chunks(std::span<TmdTriangle> triangles) {
        if (triangles.empty() || add_chunk(triangles)) {
            return;
        }
        const auto [low, high] = bounds_of_triangles(triangles);
        const int axis = high.x - low.x > high.z - low.z ? 0 : 2;
        std::ranges::stable_sort(triangles, {}, [axis](const TmdTriangle& each) {
            return each.corners[0].at[axis] + each.corners[1].at[axis] + each.corners[2].at[axis];
        });
        add_chunks(triangles.first(triangles.size() / 2));
        add_chunks(triangles.subspan(triangles.size() / 2));
    }

    pack::GroundTexture texture_;
    std::array<glm::dvec3, pack::surface_count> means_{};
    std::vector<pack::MeshVertex> vertices_;
    std::vector<pack::GroundFace> ground_faces_;
    std::vector<pack::GroundChunk> chunks_;
    std::vector<pack::GroundMesh> grounds_;
    std::vector<pack::ModelFace> model_faces_;
    std::vector<pack::ModelMesh> models_;
    std::vector<pack::MeshPose> poses_;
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
        if (const std::vector<TmdTriangle> triangles = triangles_in_tmd(find(baked::model_path(id, ".tmd")));
            !triangles.empty()) {
            meshes.add_model(name_hash(id), triangles, find(baked::clip_path(id, 0)));
        }
    }
    return meshes.write();
}

MeshSize ground_size(ByteView meshes) {
    return {meshes.size(),
            pack::Reader(meshes, pack::console_meshes_file)[pack::mesh_section::ground_faces].size()};
}

MeshSize model_size(ByteView tmd, ByteView clip) {
    Meshes meshes;
    meshes.add_model(0, triangles_in_tmd(tmd), clip);
    const Bytes file = meshes.write();
    const pack::ModelMesh model = pack::Reader(file, pack::console_meshes_file)[pack::mesh_section::models].front();
    return {file.size() - Meshes().write().size(), model.face_count, model.vertex_count,
            clip.empty() ? 0 : model.vertex_count};
}

} // namespace orrery
