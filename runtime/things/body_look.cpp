#include "runtime/things/body.h"

namespace orrery::things::body {
namespace {

bool is_valid_mesh(const pack::Mesh& mesh, const LevelView& level) {
    const std::size_t patch_count = level[patches].size();
    return (mesh.body == pack::none || mesh.body < level.bodies.size()) && mesh.first_patch <= patch_count &&
           pack::is_run_in(mesh.first_node, mesh.node_count, level[patch_trees].size()) &&
           pack::is_valid_tree(level[patch_trees].subspan(mesh.first_node, mesh.node_count),
                               patch_count - mesh.first_patch);
}

/// The screen's box in a body's frame, as a sweep from corner to corner.
Sweep screen_seen_from(const SceneCanvas& canvas, const sim::Pose& pose) {
    const Point half = canvas.list().screen_centre();
    const Point reach{half.x * abs(pose.cosine) + half.y * abs(pose.sine),
                      half.x * abs(pose.sine) + half.y * abs(pose.cosine),
                      {}};
    return {sim::to_body(pose, canvas.camera_at()) - reach, reach * 2};
}

} // namespace

bool has_valid_looks(const LevelView& level) {
    const pack::PatchView view = patches_of(level);
    const std::size_t mesh_count = level[meshes].size();
    const auto is_valid_patch = [&view](const pack::Patch& patch) {
        return pack::is_run_in(patch.first_face, patch.face_count, view.faces.size()) &&
               pack::is_run_in(patch.first_rim, patch.rim_count, view.rims.size());
    };
    const auto are_valid_totals = [&view](const pack::MeshTotals& totals) {
        return totals.map_patch < view.patches.size() &&
               std::max(totals.most_patches, totals.most_zone_patches) <= view.patches.size() &&
               std::max(totals.most_faces, totals.map_faces) <= view.faces.size() + view.rims.size();
    };
    return level.body_looks.size() == level.bodies.size() &&
           std::ranges::all_of(level.body_looks,
                               [&](const pack::BodyLook& look) {
                                   return (look.mesh == pack::none || look.mesh < mesh_count) &&
                                          (look.map_patch == pack::none || look.map_patch < view.patches.size());
                               }) &&
           std::ranges::all_of(level[scenery], [&](std::uint32_t index) { return index < level.bodies.size(); }) &&
           std::ranges::all_of(level[meshes], [&](const pack::Mesh& mesh) { return is_valid_mesh(mesh, level); }) &&
           std::ranges::all_of(view.patches, is_valid_patch) &&
           std::ranges::all_of(level[mesh_totals], are_valid_totals);
}

pack::PatchView patches_of(const LevelView& level) {
    return {level[patches], level[faces], level[rims]};
}

void draw_mesh(const World& world, const SceneCanvas& canvas, const pack::Mesh& mesh, Rgba fill, Rgba rim) {
    sim::Pose pose;
    if (mesh.body != pack::none) {
        const pack::Body& body = world.level.bodies[mesh.body];
        if (!world.is_active(mesh.body) || !canvas.is_near_screen(sim::centre_of(world, body), body.radius / 2)) {
            return;
        }
        pose = sim::travel_of(world, body).now;
    }
    game::DrawList& list = canvas.list();
    const std::span<const pack::BoxNode> tree = world.level[patch_trees].subspan(mesh.first_node, mesh.node_count);
    const std::size_t first = list.shapes().size();
    screen_seen_from(canvas, pose).for_each_near(tree, {}, [&](std::size_t item) {
        const auto patch = static_cast<std::uint32_t>(mesh.first_patch + item);
        list.add({.sprite = mesh.texture,
                  .centre = canvas.on_screen(sim::to_level(pose, list.patches().patches[patch].corner)),
                  .angle = pose.turn,
                  .colour = fill,
                  .form = game::Form::Faces,
                  .patch = patch});
    });
    // A rim may reach into the next tile, so the rims go over all the faces.
    for (game::Shape shape : list.shapes().subspan(first)) {
        if (list.patches().patches[shape.patch].rim_count > 0) {
            shape.form = game::Form::Rims;
            shape.colour = rim;
            list.add(shape);
        }
    }
}

bool draw_sprite(const World& world, const SceneCanvas& canvas, std::size_t index, Rgba colour) {
    const pack::Body& body = world.level.bodies[index];
    const pack::BodyLook& look = world.level.body_looks[index];
    const Point centre = sim::centre_of(world, body);
    if (!world.is_active(index) || !canvas.is_near_screen(centre, look.size)) {
        return false;
    }
    const Angle turn = body.motion != pack::none ? world.motions[body.motion].travel.now.turn : Angle{};
    canvas.add_object(
        look.look,
        {.centre = centre, .size = look.size, .angle = body.heading + turn, .colour = colour, .drop = body.radius},
        index);
    return true;
}

void mark_body(const World& world, const MapCanvas& map, std::size_t index, Rgba colour) {
    const pack::Body& body = world.level.bodies[index];
    if (!world.is_active(index)) {
        return;
    }
    const sim::Pose pose = sim::travel_of(world, body).now;
    if (const std::uint32_t patch = world.level.body_looks[index].map_patch; patch != pack::none) {
        map.mark_patch(pose.at, patch, colour, pose.turn);
    } else {
        map.mark(pose.at, colour, body.radius * map.scale * 2);
    }
}

} // namespace orrery::things::body
