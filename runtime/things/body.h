#pragma once

#include "formats/pack/mesh_data.h"
#include "runtime/sim/bodies.h"
#include "runtime/things/thing.h"

/// Bodies: the areas, motions and hulls that other kinds of object are built on. The records are in body_data.h.
namespace orrery::things::body {

/// A body's hull in points. The state is the damage that it has taken.
inline constexpr pack::LevelSection<Scalar, Scalar> hulls{pack::tag("HULL")};

/// Its items are the bodies that shots hit and nothing else does.
inline constexpr pack::LevelSection<pack::BoxNode> target_tree{pack::tag("TABX")};

/// The bodies that no other kind draws: props, and objects of the project's own types.
inline constexpr pack::LevelSection<std::uint32_t> scenery{pack::tag("SCEN")};

inline constexpr pack::LevelSection<pack::Mesh> meshes{pack::tag("MESH")};
inline constexpr pack::LevelSection<pack::BoxNode> patch_trees{pack::tag("PABX")};
inline constexpr pack::LevelSection<pack::Patch> patches{pack::tag("PTCH")};
inline constexpr pack::LevelSection<pack::Face> faces{pack::tag("FACE")};
inline constexpr pack::LevelSection<pack::Rim> rims{pack::tag("RIMS")};
inline constexpr pack::LevelSection<pack::MeshTotals> mesh_totals{pack::tag("METO")};

inline constexpr std::array sections{
    pack::hashed<&LevelView::bodies>(pack::level_section::bodies),
    pack::hashed<&LevelView::outlines>(pack::level_section::outlines),
    pack::hashed<&LevelView::edges>(pack::level_section::edges),
    pack::unhashed<&LevelView::grid_cells>(pack::level_section::grid_cells),
    pack::unhashed<&LevelView::cell_edges>(pack::level_section::cell_edges),
    pack::unhashed(pack::level_section::triangles),
    pack::hashed<&LevelView::motions>(pack::level_section::motions),
    pack::hashed<&LevelView::legs>(pack::level_section::legs),
    pack::hashed(hulls),
    pack::hashed(target_tree),
    pack::unhashed(pack::level_section::body_names),
    pack::unhashed(pack::level_section::body_tags),
    pack::unhashed<&LevelView::body_looks>(pack::level_section::body_looks),
    pack::unhashed(scenery),
    pack::unhashed(meshes),
    pack::unhashed(patch_trees),
    pack::unhashed(patches),
    pack::unhashed(faces),
    pack::unhashed(rims),
    pack::unhashed(mesh_totals),
};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::Blast, .sound = name_hash("builtin/explosion"), .is_placed = true},
};

/// The budget line of the kinds that are small bodies.
inline constexpr BudgetLine small_bodies{"pickups, switches and spawners", "use fewer of them"};

/// The console's cycles to draw one small body, and for one free mover to look through a kind's tree.
inline constexpr std::size_t drawing_cycles = 900;
inline constexpr std::size_t search_cycles = 600;

/// How many things may move freely at once, and so search the trees in each tick.
std::size_t mover_count(const LevelView& level);

/// Whether each item names a body. `Item` has a member `body`.
template <typename Item>
bool have_bodies(const LevelView& level, std::span<const Item> items) {
    return std::ranges::all_of(items, [&level](const Item& item) { return item.body < level.bodies.size(); });
}

/// Whether `bodies` is empty, or has a body or `pack::none` for each of `count` objects.
inline bool are_bodies_of(const LevelView& level, std::span<const std::uint32_t> bodies, std::size_t count) {
    const auto is_body = [&level](std::uint32_t body) { return body == pack::none || body < level.bodies.size(); };
    return (bodies.empty() || bodies.size() == count) && std::ranges::all_of(bodies, is_body);
}

/// The index of the item with that body, or `pack::none`. The items are in the order of their bodies.
template <typename Item>
std::size_t find_by_body(std::span<const Item> items, std::size_t body) {
    const auto found = std::ranges::lower_bound(items, body, {}, &Item::body);
    return found != items.end() && found->body == body ? static_cast<std::size_t>(found - items.begin())
                                                       : pack::none;
}

// body.cpp
bool is_valid(const LevelView& level);
void start(World& world);
void move(World& world);
void take_shot(World& world, const Contact& contact, Scalar damage);
Cost cost(const LevelView& level);

/// Makes a body active, with its hull whole.
void restore(World& world, std::size_t index);

/// Has a body's `at`, and its path with it, go to a place by `step` in each tick. A step of 0 is all the way.
void send(World& world, std::size_t index, Point to, Length step);

/// Blows a body up, at `at`.
void destroy(World& world, std::size_t index, Point at);

/// Destroys a body once it has taken its hull. One with no hull is not harmed.
void harm(World& world, std::size_t index, Point at, Scalar damage);

// body_look.cpp
bool has_valid_looks(const LevelView& level);
pack::PatchView patches_of(const LevelView& level);

/// Draws the patches of a mesh that are on the screen.
void draw_mesh(const World& world, const SceneCanvas& canvas, const pack::Mesh& mesh, Rgba fill, Rgba rim);

/// Draws an active body's sprite where the body is, tinted by `colour`. Returns false if it is not on the screen.
bool draw_sprite(const World& world, const SceneCanvas& canvas, std::size_t index,
                 Rgba colour = Rgba::hex(0xFFFFFF));

/// Marks an active body on the minimap: as its area, or as a dot if that would be too small to see.
void mark_body(const World& world, const MapCanvas& map, std::size_t index, Rgba colour);

inline void collide(const World& world, Probe& probe) {
    if (probe.seeks == Probe::Seeks::Targets) {
        sim::meet_bodies(world, world.level[target_tree], probe);
    }
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    for (const std::uint32_t index : world.level[scenery]) {
        draw_sprite(world, canvas, index);
    }
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = start,
    .move = move,
    .collide = collide,
    .take_shot = take_shot,
    .draw_behind = [](const World& world,
                      const SceneCanvas& canvas) { canvas.list().set_patches(patches_of(world.level)); },
    .draw = draw,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::body
