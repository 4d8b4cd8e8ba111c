#pragma once

#include "runtime/game/daylight.h"
#include "runtime/game/play.h"
#include "runtime/hosts/psx/program/eye.h"
#include "runtime/hosts/psx/program/flat_painter.h"
#include "runtime/hosts/psx/program/ground_painter.h"
#include "runtime/hosts/psx/program/scatter_painter.h"

namespace orrery::console {

/// Draws a surface level: its sky, its sea, its ground, and the shapes and models that are in the world.
class WorldPainter {
public:
    /// `meshes`, and the memory taken from the arena, must outlive the painter.
    WorldPainter(const sim::World& world, ByteView meshes, FlatPainter& flat, Arena& arena);

    /// `packets` is empty, and what is added to it afterwards is drawn on top. `table` is this frame's own.
    /// `scanlines` is the time that the frame has left.
    void paint(const game::Play& play, std::span<const game::Shape> shapes, Packets& packets,
               std::span<std::uint32_t> table, std::int32_t scanlines);

    /// The time that the last frame gave to what it drew only because it had time to spare.
    std::int32_t spare_scanlines_used() const { return scatter_.scanlines_taken(); }

private:
    void paint_sky_and_sea(const Eye& eye, const game::Camera& camera) const;
    void paint_waves(const Eye& eye, const game::Play& play) const;
    void paint_shape(const Eye& eye, const game::Shape& shape, Angle roll);
    void paint_model(const Eye& eye, const pack::ModelMesh& model, Point centre, Length size,
                     const gte::Matrix& turn, std::int32_t sorted_nearer = 0);
    const pack::ModelMesh* find_model(std::uint32_t key) const;

    pack::Reader meshes_;
    std::span<const pack::ModelMesh> models_;
    std::span<const pack::MeshVertex> vertices_;
    std::span<const pack::ModelFace> faces_;
    std::span<const pack::MeshPose> poses_;
    FlatPainter& flat_;
    GroundPainter ground_;
    ScatterPainter scatter_;
    std::span<std::uint32_t> points_; ///< One model's vertices, on the screen.
    std::span<std::int32_t> depths_;  ///< The same vertices' depths, in that model's view.
    std::size_t faces_a_frame_ = 0;   ///< The limit on models' faces.
    std::size_t faces_left_ = 0;
    std::uint32_t frame_ = 0; ///< Of the models' clips.
    std::int32_t visibility_m_;
    std::uint32_t zenith_ = 0;
    std::uint32_t haze_ = 0;
    std::uint32_t sea_ = 0;
};

} // namespace orrery::console
