#include "runtime/hosts/psx/program/world_painter.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/scene.h"
#include "runtime/hosts/psx/program/runway_painter.h"

#include <bit>

namespace orrery::console {
namespace {

constexpr std::int32_t furthest_m = 9'000;
constexpr std::int32_t fewest_scanlines_for_waves_and_glows = 170;
constexpr DmaChannel table_dma(6);

std::uint32_t grey_of(std::uint32_t bgr) {
    return ((bgr & 255) + 2 * (bgr >> 8 & 255) + (bgr >> 16)) / 4 * 0x01'0101;
}

void project_in_pose(const pack::MeshVertex& vertex, const pack::MeshPose& pose) {
    const auto moved = [&](std::size_t row) {
        const std::int16_t* const turn = &pose.turn[3 * row];
        return ((turn[0] * vertex.x + turn[1] * vertex.y + turn[2] * vertex.z) >> 12) + pose.shift[row];
    };
    gte::project(moved(0), moved(1), moved(2));
}

/// A disc of a few pixels, such as a gate's lamp, looks the same as a square, which takes far less time.
void paint_dot(Packets& packets, std::uint32_t& slot, const FlatPainter::Placing& place, Rgba colour) {
    if (std::uint32_t* const words = packets.add_to(slot, 3)) {
        words[0] = gp0::rectangle | dimmed(to_bgr(colour), colour.a);
        words[1] = gp0::point((place.x - place.size / 2 + 8) >> 4, (place.y - place.size / 2 + 8) >> 4);
        words[2] = gp0::point(1, 1) * std::max(1, (place.size + 4) >> 4);
    }
}

} // namespace

WorldPainter::WorldPainter(const sim::World& world, ByteView meshes, FlatPainter& flat, Arena& arena)
    : meshes_(meshes, pack::console_meshes_file),
      models_(meshes_[pack::mesh_section::models]),
      vertices_(meshes_[pack::mesh_section::vertices]),
      faces_(meshes_[pack::mesh_section::model_faces]),
      poses_(meshes_[pack::mesh_section::poses]),
      flat_(flat),
      scatter_(world.level),
      visibility_m_(std::clamp(3 * world.weather.sky.visibility_m / 2, 600, furthest_m)) {
    if (meshes_.fault() != pack::Fault::None) {
        fault("the level's meshes are damaged");
    }
    const std::uint32_t most_vertices = std::ranges::max(models_, {}, &pack::ModelMesh::vertex_count).vertex_count;
    for (const pack::ModelMesh& model : models_) {
        faces_a_frame_ = std::max(faces_a_frame_, most_model_faces + (model.key != 0 ? model.face_count : 0));
    }
    points_ = arena.take<std::uint32_t>(most_vertices);
    depths_ = arena.take<std::int32_t>(most_vertices);

    const game::Daylight light = game::daylight_at(world.level.surface_look.hour);
    const std::uint32_t eighths = std::ranges::max(world.weather.sky.clouds, {}, &pack::Clouds::eighths).eighths;
    const std::uint32_t overcast = std::min<std::uint32_t>(230, 4 * eighths * eighths);
    haze_ = mixed(to_bgr(light.horizon), grey_of(to_bgr(light.horizon)), overcast);
    zenith_ = mixed(to_bgr(light.zenith), dimmed(haze_, 190), overcast);
    sea_ = mixed(dimmed(zenith_, 130), 0x50'3410, 110);
}

/// Draws bands along the horizon. Each is a Gouraud quad in two halves, to stay within the GPU's limits.
void WorldPainter::paint_sky_and_sea(const Eye& eye, const game::Camera& camera) const {
    constexpr std::int32_t reach_px = 205; // To the screen's corners.
    struct Line {
        std::int32_t below_px = 0; ///< The middle of the screen.
        std::uint32_t colour = 0;
    };
    const std::int32_t horizon_px = focal_px * gte::entry_from(sine(camera.pitch).raw) /
                                    std::max(64, gte::entry_from(cosine(camera.pitch).raw));
    const std::array<Line, 7> lines{{{-reach_px, zenith_},
                                     {horizon_px - 170, zenith_},
                                     {horizon_px - 40, mixed(haze_, zenith_, 110)},
                                     {horizon_px, haze_},
                                     {horizon_px + 14, mixed(haze_, sea_, 130)},
                                     {horizon_px + 70, sea_},
                                     {reach_px, sea_}}};
    const std::int32_t across = gte::entry_from(sine(camera.roll).raw);
    const std::int32_t along = gte::entry_from(cosine(camera.roll).raw);
    const auto point = [&](std::int32_t right_px, std::int32_t below_px) {
        below_px = std::clamp(below_px, -reach_px, reach_px);
        return gp0::point(screen_width_px / 2 + ((right_px * along + below_px * across) >> gte::fraction_bits),
                          screen_height_px / 2 + ((below_px * along - right_px * across) >> gte::fraction_bits));
    };
    for (std::size_t band = 0; band + 1 < lines.size(); ++band) {
        const Line top = lines[band];
        const Line foot = lines[band + 1];
        for (const std::int32_t side : {-reach_px, reach_px}) {
            if (std::uint32_t* const words = top.below_px < foot.below_px ? eye.packets.add(9) : nullptr) {
                std::ranges::copy(std::array{gp0::draw_mode | gp0::dithered,
                                             gp0::triangle | gp0::quad | gp0::gouraud | top.colour,
                                             point(0, top.below_px), top.colour, point(side, top.below_px),
                                             foot.colour, point(0, foot.below_px), foot.colour,
                                             point(side, foot.below_px)},
                                  words);
            }
        }
    }
}

/// Crests that come and go at fixed places, so that speed and height can be judged over water.
void WorldPainter::paint_waves(const Eye& eye, const game::Play& play) const {
    constexpr std::int32_t side = 8;
    const Length sea_level = play.simulation().world().rules().sea_level;
    const std::int32_t spacing_bits = std::clamp<std::int32_t>(
        std::bit_width(static_cast<std::uint32_t>((eye.at.z - sea_level).floor()) | 1), 6, 10);
    const Point middle =
        eye.at + scaled(direction_of(play.camera().heading), Length::whole(side / 2 << spacing_bits));
    const Point first{Length::whole(((middle.x.floor() >> spacing_bits) - side / 2) << spacing_bits),
                      Length::whole(((middle.y.floor() >> spacing_bits) - side / 2) << spacing_bits), sea_level};
    const gte::Triple origin = eye.see(first);
    gte::set_transform(scaled_by(eye.to_view, view_units_per_m, 1),
                       {to_view_units(origin.x), to_view_units(origin.y), to_view_units(origin.z)});
    for (std::int32_t index = 0; index < side * side; ++index) {
        const std::int32_t east = index % side << spacing_bits;
        const std::int32_t south = index / side << spacing_bits;
        const std::uint32_t bits =
            scramble(static_cast<std::uint32_t>((first.x.floor() + east) * 7'919 + first.y.floor() + south));
        gte::project(east + static_cast<std::int32_t>((bits & 255) << spacing_bits >> 8), 0,
                     -south - static_cast<std::int32_t>((bits >> 8 & 255) << spacing_bits >> 8));
        const gte::Triple seen = gte::seen_from_eye();
        const std::uint32_t point = gte::screen_point();
        if (std::uint32_t* const words =
                seen.z > focal_px / 2 && magnitude(seen.x) < seen.z && magnitude(seen.y) < seen.z
                    ? eye.packets.add(3)
                    : nullptr) {
            const std::int32_t phase = static_cast<std::int32_t>((play.ticks_shown() + (bits >> 16)) & 127) - 64;
            words[0] = gp0::rectangle | mixed(sea_, haze_, static_cast<std::uint32_t>(60 + 2 * magnitude(phase)));
            words[1] = point;
            words[2] = gp0::point(1 + (24 << spacing_bits) / seen.z, 1);
        }
    }
}

const pack::ModelMesh* WorldPainter::find_model(std::uint32_t key) const {
    const auto model = std::ranges::find(models_, key, &pack::ModelMesh::key);
    return model != models_.end() ? &*model : nullptr;
}

/// Each model has a view of its own, scaled so that the GTE's 16 bits suit its distance.
void WorldPainter::paint_model(const Eye& eye, const pack::ModelMesh& model, Point centre, Length size,
                               const gte::Matrix& turn, std::int32_t sorted_nearer) {
    const gte::Triple seen = eye.see(centre);
    const std::int32_t depth = to_view_units(seen.z);
    if (seen.z < size.raw / 8 || depth > eye.furthest || magnitude(seen.x) / 3 > seen.z / 4 + size.raw / 3 ||
        magnitude(seen.y) / 2 > seen.z / 3 + size.raw / 2) {
        return;
    }
    const std::uint32_t haze = eye.haze_at(depth);
    const std::int32_t shift =
        std::max(0, static_cast<std::int32_t>(std::bit_width(static_cast<std::uint32_t>(seen.z + size.raw))) - 14);
    gte::set_transform(scaled_by(product(eye.to_view, turn), size.raw >> shift, pack::model_mesh_span),
                       {seen.x >> shift, seen.y >> shift, seen.z >> shift});

    // A model that is only a speck is not worth its faces.
    constexpr std::int32_t least_px = 8;
    if (const std::int32_t size_px = (size.raw >> shift) * focal_px / (seen.z >> shift);
        size_px < least_px || model.face_count > faces_left_) {
        gte::project(0, 0, 0);
        if (std::uint32_t* const words = eye.packets.add_to(eye.slot_at(depth), 3)) {
            const pack::ModelFace& face = faces_[model.first_face];
            words[0] = gp0::rectangle | mixed(face.colours[0], eye.haze, haze);
            words[1] = gte::screen_point();
            words[2] = gp0::point(1, 1) * (1 + std::min(size_px, least_px) / 2);
        }
        return;
    }
    faces_left_ -= model.face_count;
    const pack::MeshPose* const poses =
        model.frame_count > 0 ? &poses_[model.first_pose + frame_ % model.frame_count * model.object_count]
                              : nullptr;
    for (std::size_t index = 0;
         const pack::MeshVertex& vertex : vertices_.subspan(model.first_vertex, model.vertex_count)) {
        if (poses != nullptr) {
            project_in_pose(vertex, poses[vertex.object]);
        } else {
            gte::project(vertex.x, vertex.y, vertex.z);
        }
        points_[index] = gte::screen_point();
        depths_[index++] = gte::depth_from_eye();
    }
    const std::uint32_t haze_part = dimmed(eye.haze, haze);
    for (const pack::ModelFace& face : faces_.subspan(model.first_face, model.face_count)) {
        const auto [first, second, third] = face.corners;
        if ((gte::winding(points_[first], points_[second], points_[third]) <= 0 && face.is_two_sided == 0) ||
            std::min({depths_[first], depths_[second], depths_[third]}) < focal_px / 2) {
            continue;
        }
        const std::uint32_t stride = face.is_textured != 0 ? 3 : 2;
        const std::int32_t face_depth =
            to_view_units((depths_[first] + depths_[second] + depths_[third]) / 3 << shift);
        // A face with no texture has no blend mode of its own.
        const std::uint32_t mode_words = face.is_textured == 0 ? face.is_blended : 0;
        std::uint32_t* words = eye.packets.add_to(eye.slot_at(face_depth - sorted_nearer), 3 * stride + mode_words);
        if (words == nullptr) {
            return;
        }
        words[0] = gp0::draw_mode | gp0::dithered | gp0::blend_mean;
        words += mode_words;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            words[corner * stride + stride - 1] = face.texels[corner];
            words[corner * stride] =
                face.is_textured != 0 ? face.colours[corner] : dimmed(face.colours[corner], 256 - haze) + haze_part;
            words[corner * stride + 1] = points_[face.corners[corner]];
        }
        words[0] |= gp0::triangle | gp0::gouraud | (face.is_textured != 0 ? gp0::textured : 0) |
                    face.is_blended * gp0::blended;
    }
}

void WorldPainter::paint_shape(const Eye& eye, const game::Shape& shape, Angle roll) {
    if (const pack::ModelMesh* const model = shape.model != 0 ? find_model(shape.model) : nullptr) {
        const Length lift = shape.drop.raw != 0
                                ? shape.size * Scalar::ratio(model->half_height, pack::model_mesh_span) - shape.drop
                                : Length{};
        paint_model(eye, *model, shape.centre + Point{.z = lift}, shape.size, attitude(shape.angle, {}, {}));
        return;
    }
    const gte::Triple seen = eye.see(shape.centre);
    if (seen.z < 4 * Length::one || magnitude(seen.x) > seen.z || magnitude(seen.y) > seen.z ||
        to_view_units(seen.z) > eye.furthest) {
        return;
    }
    const std::int32_t shift =
        std::max(0, static_cast<std::int32_t>(std::bit_width(static_cast<std::uint32_t>(seen.z))) - 14);
    const auto sixteenths = [&](std::int32_t raw) {
        return std::clamp(raw >> shift, -100'000, 100'000) * 16 * focal_px / (seen.z >> shift);
    };
    const FlatPainter::Placing place{8 * screen_width_px + sixteenths(seen.x),
                                     8 * screen_height_px + sixteenths(seen.y), sixteenths(shape.size.raw)};
    if (place.size < 6 || shape.sprite == game::no_sprite) {
        return;
    }
    std::uint32_t& slot = eye.slot_at(to_view_units(seen.z - shape.size.raw / 2));
    if (shape.sprite == builtin::disc.key && shape.blend != game::Blend::Add && place.size < 16 * 4) {
        paint_dot(eye.packets, slot, place, shape.colour);
        return;
    }
    const pack::SpriteFrame* const frame = flat_.frame_of(shape);
    if (std::uint32_t* const words =
            frame != nullptr ? eye.packets.add_to(slot, FlatPainter::sprite_words) : nullptr) {
        game::Shape upright = shape;
        upright.angle = place.size > 16 * 6 ? shape.angle - roll : Angle{};
        FlatPainter::write_sprite(upright, *frame, place, words);
    }
}

void WorldPainter::paint(const game::Play& play, std::span<const game::Shape> shapes, Packets& packets,
                         std::span<std::uint32_t> table, std::int32_t scanlines) {
    const std::uint16_t start = Gpu::scanlines();
    table_dma.start(&table.back(), table.size(), 0x1100'0002); // Each slot leads to the nearer one.
    table_dma.wait();
    faces_left_ = faces_a_frame_;
    frame_ = play.ticks_shown() / pack::ticks_per_mesh_pose;
    gte::set_screen(screen_width_px / 2, screen_height_px / 2, focal_px);
    const sim::World& world = play.simulation().world();
    const game::Camera& camera = play.camera();
    const Eye eye(camera, haze_, visibility_m_, packets, table.subspan(1));
    paint_sky_and_sea(eye, camera);
    const bool is_late = scanlines < fewest_scanlines_for_waves_and_glows;
    if (!is_late) {
        paint_waves(eye, play);
    }
    packets.lead_to(bus::address_of(&table.back()));

    const pack::Look& look = world.level.ship_look;
    const pack::ModelMesh* const aircraft =
        look.model != 0 || look.sprite == builtin::ship.key ? find_model(look.model) : nullptr;
    if (const sim::Craft& craft = world.craft();
        aircraft != nullptr && camera.mode != game::CameraMode::Cockpit && !sim::is_wreck(world.state->outcome)) {
        constexpr std::int32_t over_runway = 22 * view_units_per_m; // Nearer than any ground that the eye sees.
        const gte::Matrix turn = product(attitude(craft.heading, craft.flight.climb, craft.flight.bank),
                                         attitude({}, Angle::degrees(craft.flight.attack_deg), {}));
        paint_model(eye, *aircraft, craft.at, world.rules().ship.radius * game::aircraft_model_size_per_radius,
                    turn, over_runway);
    }
    paint_runways(eye, world, std::min<std::uint32_t>(256, 64 + (grey_of(haze_) & 255)));
    constexpr std::int32_t scanlines_for_the_rest = 50;
    ground_.paint(eye, world.level, meshes_, scanlines - scanlines_for_the_rest);
    for (const game::Shape& shape : shapes) {
        if (shape.space == game::Space::World && (!is_late || shape.blend != game::Blend::Add)) {
            paint_shape(eye, shape, camera.roll);
        }
    }
    scanlines -= static_cast<std::uint16_t>(Gpu::scanlines() - start);
    for (const auto& [key, foot, size, heading] : scatter_.paint(eye, camera, scanlines)) {
        if (const pack::ModelMesh* const model = find_model(key)) {
            const Length lift = size * Scalar::ratio(model->half_height, pack::model_mesh_span);
            paint_model(eye, *model, foot + Point{.z = lift}, size, attitude(heading, {}, {}));
        }
    }
    table.front() = bus::address_of(packets.next());
}

} // namespace orrery::console
