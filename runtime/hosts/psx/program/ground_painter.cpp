#include "runtime/hosts/psx/program/ground_painter.h"

namespace orrery::console {
namespace {

/// Where a corner lies outside the view. A face with all its corners out on one side is not drawn.
enum Outside : std::uint8_t { LeftOf = 1, RightOf = 2, Above = 4, Below = 8, Behind = 16, TooFar = 32 };

constexpr std::int32_t nearest_depth = 3;
/// With less detail than this, as much ground is textured, but it is split into larger faces.
constexpr std::int32_t least_textured_m = 200;

struct GroundCorner {
    std::uint32_t point = 0;  ///< On the screen.
    std::uint32_t colour = 0; ///< With the haze.
    std::int32_t depth = 0;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
    std::uint16_t outside = 0;
};
static_assert(pack::most_chunk_vertices * sizeof(GroundCorner) <= scratchpad_bytes);

template <typename Corner>
[[gnu::always_inline]] inline void write_plain_face(const Corner& first, const Corner& second, const Corner& third,
                                                    std::uint32_t* words) {
    words[0] = gp0::triangle | gp0::gouraud | first.colour;
    words[1] = first.point;
    words[2] = second.colour;
    words[3] = second.point;
    words[4] = third.colour;
    words[5] = third.point;
}

struct FarCorner {
    std::uint32_t point = 0;
    std::uint32_t colour = 0;
    std::uint32_t* slot = nullptr;
};

/// The fast path, which most of a frame's faces take. The corners lie in the scratchpad, which is quicker than RAM.
[[gnu::noinline]] void paint_far_chunk(const Eye& frame_eye, std::span<const pack::MeshVertex> vertices,
                                       std::span<const pack::GroundFace> faces) {
    auto* const corners = reinterpret_cast<FarCorner*>(scratchpad_address); // NOLINT(performance-no-int-to-ptr)
    const Eye eye = frame_eye;                                              // Copies, which stay in registers.
    Packets packets = eye.packets;
    for (FarCorner* corner = corners; const pack::MeshVertex& vertex : vertices) {
        gte::project(vertex.x, vertex.y, vertex.z);
        const std::uint32_t point = gte::screen_point();
        const std::int32_t depth = gte::screen_depth();
        *corner++ = {point, gte::faded(vertex.colour, eye.haze_at(depth)), &eye.slot_at(depth)};
    }
    for (const pack::GroundFace& face : faces) {
        const FarCorner& first = corners[face.corners[0]];
        const FarCorner& second = corners[face.corners[1]];
        const FarCorner& third = corners[face.corners[2]];
        if (gte::winding(first.point, second.point, third.point) <= 0) {
            continue;
        }
        if (std::uint32_t* const words =
                packets.add_to(*std::max(first.slot, std::max(second.slot, third.slot)), 6)) {
            write_plain_face(first, second, third, words);
        }
    }
    eye.packets = packets;
}

class TerrainPainter {
public:
    TerrainPainter(const Eye& eye, const pack::LevelView& level, const pack::Terrain& terrain,
                   const pack::GroundMesh& mesh, const pack::GroundTexture& texture, std::size_t& textured_left,
                   std::int32_t detail_m)
        : eye_(eye),
          textured_left_(textured_left),
          split_depth_(std::max(detail_m, least_textured_m) * view_units_per_m),
          fineness_(24 * std::min(detail_m, least_textured_m) / least_textured_m),
          ground_(level.ground(terrain)),
          texture_(texture),
          units_per_km_(mesh.units_per_km),
          units_per_m_(Scalar::ratio(mesh.units_per_km, 1'000)),
          sea_y_(-(level.rules->sea_level * units_per_m_).rounded()) {
        const std::int32_t along = gte::entry_from(terrain.row_x.raw);
        const std::int32_t across = gte::entry_from(terrain.row_y.raw);
        const gte::Matrix turn{{{along, 0, across}, {0, gte::one, 0}, {-across, 0, along}}};
        const gte::Triple origin = eye.see({terrain.x, terrain.y, {}});
        gte::set_transform(scaled_by(product(eye.to_view, turn), 1'000 * view_units_per_m, mesh.units_per_km),
                           {to_view_units(origin.x), to_view_units(origin.y), to_view_units(origin.z)});

        const Point offset = Point{eye.at.x - terrain.x, eye.at.y - terrain.y, eye.at.z} * units_per_m_;
        eye_units_ = {(offset.x * terrain.row_x + offset.y * terrain.row_y).rounded(), -offset.z.rounded(),
                      (offset.x * terrain.row_y - offset.y * terrain.row_x).rounded()};
        columns_per_unit_ = (Fixed<20>::whole(terrain.columns - 1) / (terrain.width * units_per_m_)).raw;
        rows_per_unit_ = (Fixed<20>::whole(terrain.rows - 1) / (terrain.height * units_per_m_)).raw;
        shortest_split_ = std::max(8, (3 << 19) / std::max(1, columns_per_unit_));
        middle_y_ = -(terrain.middle * units_per_m_).rounded();
        units_per_step_ = (Fixed<16>::from(terrain.metres_per_step) * units_per_m_).raw;
    }

    void paint(const pack::GroundChunk& chunk, const pack::MeshVertex* vertices, const pack::GroundFace* faces) {
        gte::project(chunk.centre[0], chunk.centre[1], chunk.centre[2]);
        const gte::Triple centre = gte::seen_from_eye();
        const std::int32_t radius = chunk.radius * 1'000 / units_per_km_ * view_units_per_m;
        if (centre.z + radius < 0 || centre.z - radius > eye_.furthest ||
            4 * magnitude(centre.x) > 3 * centre.z + 5 * radius ||
            9 * magnitude(centre.y) > 5 * centre.z + 11 * radius) {
            return;
        }
        if (centre.z - radius > split_depth_) {
            paint_far_chunk(eye_, {vertices, chunk.vertex_count}, {faces, chunk.face_count});
        } else {
            paint_near_chunk(chunk, vertices, faces);
        }
    }

private:
    [[gnu::noinline]] void paint_near_chunk(const pack::GroundChunk& chunk, const pack::MeshVertex* vertices,
                                            const pack::GroundFace* faces) {
        auto* const corners =
            reinterpret_cast<GroundCorner*>(scratchpad_address); // NOLINT(performance-no-int-to-ptr)
        for (std::size_t index = 0; index < chunk.vertex_count; ++index) {
            const pack::MeshVertex& vertex = vertices[index];
            place(corners[index], vertex.x, vertex.y, vertex.z);
            corners[index].colour = gte::faded(vertex.colour, eye_.haze_at(corners[index].depth));
        }
        for (const pack::GroundFace& face : std::span(faces, chunk.face_count)) {
            const GroundCorner& first = corners[face.corners[0]];
            const GroundCorner& second = corners[face.corners[1]];
            const GroundCorner& third = corners[face.corners[2]];
            if ((first.outside & second.outside & third.outside) != 0) {
                continue;
            }
            if (first.depth < split_depth_ || second.depth < split_depth_ || third.depth < split_depth_) {
                surface_ = face.surface;
                split(first, second, third, most_ground_splits);
            } else {
                paint_plain(first, second, third);
            }
        }
    }

    /// The GTE cannot divide by a small depth, and the GPU drops a face that is too large. So a corner that is near
    /// or far off the screen is pulled in.
    [[gnu::noinline]] void place(GroundCorner& corner, std::int32_t x, std::int32_t y, std::int32_t z) const {
        gte::project(x, y, z);
        corner.x = static_cast<std::int16_t>(x);
        corner.y = static_cast<std::int16_t>(y);
        corner.z = static_cast<std::int16_t>(z);
        const gte::Triple seen = gte::seen_from_eye();
        corner.depth = seen.z;
        corner.outside = (4 * seen.x < -3 * seen.z ? LeftOf : 0) | (4 * seen.x > 3 * seen.z ? RightOf : 0) |
                         (7 * seen.y < -4 * seen.z ? Above : 0) | (7 * seen.y > 4 * seen.z ? Below : 0) |
                         (seen.z < nearest_depth ? Behind : 0) | (seen.z > eye_.furthest ? TooFar : 0);
        if (corner.outside == 0 && seen.z > focal_px / 2 && seen.z < INT16_MAX) {
            corner.point = gte::screen_point();
            return;
        }
        const std::int32_t depth = std::max(seen.z, nearest_depth);
        corner.point = gp0::point(screen_width_px / 2 + std::clamp(seen.x * focal_px / depth, -510, 510),
                                  screen_height_px / 2 + std::clamp(seen.y * focal_px / depth, -255, 255));
    }

    /// The ground's height from the simulation's grid, but never under the sea.
    std::int32_t grid_y(std::int32_t x, std::int32_t z) const {
        const pack::Terrain& terrain = ground_.terrain;
        const auto cell_of = [](std::int32_t units, std::int32_t per_unit,
                                std::int32_t samples) { // With 8 fraction bits.
            return std::clamp(static_cast<std::int32_t>(std::int64_t{units} * per_unit >> 12) + 128 * (samples - 1),
                              0, 256 * (samples - 1) - 1);
        };
        const std::int32_t column = cell_of(x, columns_per_unit_, terrain.columns);
        const std::int32_t row = cell_of(-z, rows_per_unit_, terrain.rows);
        const std::int16_t* const first =
            &ground_.samples[static_cast<std::size_t>((row >> 8) * terrain.columns + (column >> 8))];
        const auto [less, more] = std::minmax({column & 255, row & 255});
        const std::int32_t between = first[(column & 255) > (row & 255) ? 1 : terrain.columns];
        const std::int32_t sample =
            first[0] + (((between - first[0]) * more + (first[terrain.columns + 1] - between) * less) >> 8);
        return std::min(sea_y_,
                        middle_y_ - static_cast<std::int32_t>(std::int64_t{sample} * units_per_step_ >> 16));
    }

    /// The length of an edge that looks too long, or 0. Both of its faces come to the same answer, so no crack
    /// opens.
    [[gnu::always_inline]] std::int32_t length_to_split(const GroundCorner& from, const GroundCorner& to) const {
        const std::int32_t length = std::max(magnitude(from.x - to.x), magnitude(from.z - to.z));
        if (length < shortest_split_ || (from.depth >= split_depth_ && to.depth >= split_depth_)) {
            return 0;
        }
        const std::int32_t distance =
            std::max({magnitude((from.x + to.x) / 2 - eye_units_.x), magnitude((from.y + to.y) / 2 - eye_units_.y),
                      magnitude((from.z + to.z) / 2 - eye_units_.z)});
        return fineness_ * length > 16 * distance ? length : 0;
    }

    [[gnu::noinline]] void split(const GroundCorner& first, const GroundCorner& second, const GroundCorner& third,
                                 std::size_t splits_left) {
        if ((first.outside & second.outside & third.outside) != 0) {
            return;
        }
        const std::int32_t ahead = length_to_split(first, second);
        const std::int32_t across = length_to_split(second, third);
        const std::int32_t back = length_to_split(third, first);
        if (textured_left_ == 0) {
            paint_plain(first, second, third);
        } else if ((ahead | across | back) == 0 || splits_left == 0) {
            paint_textured(first, second, third);
        } else if (ahead >= across && ahead >= back) {
            halve(first, second, third, splits_left - 1);
        } else if (across >= back) {
            halve(second, third, first, splits_left - 1);
        } else {
            halve(third, first, second, splits_left - 1);
        }
    }

    [[gnu::noinline]] void halve(const GroundCorner& from, const GroundCorner& to, const GroundCorner& apex,
                                 std::size_t splits_left) {
        const std::int32_t x = (from.x + to.x) >> 1;
        const std::int32_t z = (from.z + to.z) >> 1;
        GroundCorner middle;
        place(middle, x, grid_y(x, z), z);
        middle.colour = ((from.colour & 0xFE'FEFE) + (to.colour & 0xFE'FEFE)) / 2;
        split(from, middle, apex, splits_left);
        split(middle, to, apex, splits_left);
    }

    std::uint32_t* add_face(const GroundCorner& first, const GroundCorner& second, const GroundCorner& third,
                            std::uint32_t words) const {
        if (gte::winding(first.point, second.point, third.point) <= 0) {
            return nullptr;
        }
        // Sort a face by its furthest corner, so that what stands on the face is drawn over it.
        return eye_.packets.add_to(eye_.slot_at(std::max(first.depth, std::max(second.depth, third.depth))), words);
    }

    [[gnu::always_inline]] void paint_plain(const GroundCorner& first, const GroundCorner& second,
                                            const GroundCorner& third) const {
        if (std::uint32_t* const words = add_face(first, second, third, 6)) {
            write_plain_face(first, second, third, words);
        }
    }

    /// The surface's texture repeats in a window, at the finest scale that the face's size allows.
    [[gnu::noinline]] void paint_textured(const GroundCorner& first, const GroundCorner& second,
                                          const GroundCorner& third) const {
        std::uint32_t* const words = add_face(first, second, third, 11);
        if (words == nullptr) {
            return;
        }
        --textured_left_;
        const auto [west, east] = std::minmax({first.x, second.x, third.x});
        const auto [south, north] = std::minmax({first.z, second.z, third.z});
        std::int32_t shift = 2;
        while (std::max(east - west, north - south) >> shift > 150) {
            ++shift;
        }
        const std::array<std::uint16_t, 3>& tint = texture_.tints[surface_];
        const auto write_corner = [&, left = (west >> shift) & ~63, foot = (south >> shift) & ~63](
                                      const GroundCorner& corner, std::uint32_t* corner_words) {
            const auto channel = [&](std::size_t index) {
                return std::min<std::uint32_t>(255, (corner.colour >> 8 * index & 255) * tint[index] >> 8)
                       << 8 * index;
            };
            corner_words[0] = channel(0) | channel(1) | channel(2);
            corner_words[1] = corner.point;
            corner_words[2] =
                static_cast<std::uint32_t>(((corner.x >> shift) - left) | ((corner.z >> shift) - foot) << 8);
        };
        constexpr std::uint32_t window_of_64 = 0x18 | 0x18 << 5;
        words[0] = gp0::texture_window | window_of_64 | (texture_.u / 8 + surface_ % 2 * 8) << 10 |
                   (texture_.v / 8 + surface_ / 2 * 8) << 15;
        write_corner(first, words + 1);
        write_corner(second, words + 4);
        write_corner(third, words + 7);
        words[1] |= gp0::triangle | gp0::gouraud | gp0::textured;
        words[3] |= std::uint32_t{texture_.cba} << 16;
        words[6] |= std::uint32_t{texture_.tsb} << 16;
        words[10] = gp0::texture_window;
    }

    const Eye& eye_;
    std::size_t& textured_left_;
    std::int32_t split_depth_; ///< Further faces are plain, and are left whole.
    std::int32_t fineness_;    ///< An edge is split within this many sixteenths of its length from the eye.
    pack::Ground ground_;
    const pack::GroundTexture& texture_;
    std::int32_t units_per_km_;
    Scalar units_per_m_;
    std::int32_t sea_y_;
    gte::Triple eye_units_;
    std::int32_t columns_per_unit_ = 0; ///< With 20 fraction bits.
    std::int32_t rows_per_unit_ = 0;
    std::int32_t shortest_split_ = 0;
    std::int32_t middle_y_ = 0;
    std::int32_t units_per_step_ = 0; ///< With 16 fraction bits.
    std::uint32_t surface_ = 0;
};

} // namespace

void GroundPainter::paint(const Eye& eye, const pack::LevelView& level, const pack::Reader& meshes,
                          std::int32_t scanlines) {
    namespace section = pack::mesh_section;
    const std::int32_t share_scanlines = std::min(150, scanlines);
    const std::uint16_t start = Gpu::scanlines();
    std::size_t textured_left = most_textured_faces;
    gte::set_far_colour(eye.haze);
    const pack::MeshVertex* const vertices = meshes[section::vertices].data();
    const pack::GroundFace* const faces = meshes[section::ground_faces].data();
    for (std::size_t index = 0; const pack::GroundMesh& mesh : meshes[section::grounds]) {
        TerrainPainter painter(eye, level, level.terrains[index++], mesh, *meshes.single(section::ground_texture),
                               textured_left, detail_m_);
        for (const pack::GroundChunk& chunk : meshes[section::chunks].subspan(mesh.first_chunk, mesh.chunk_count)) {
            painter.paint(chunk, vertices + chunk.first_vertex, faces + chunk.first_face);
        }
    }
    const std::int32_t spare_scanlines = share_scanlines - static_cast<std::uint16_t>(Gpu::scanlines() - start);
    detail_m_ = std::clamp(detail_m_ + std::min(spare_scanlines / 4, 3), least_detail_m, most_detail_m);
}

} // namespace orrery::console
