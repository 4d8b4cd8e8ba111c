#include "pipeline/level/level_compiler.h"

#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/box_tree.h"
#include "pipeline/level/figures.h"
#include "pipeline/terrain/ground.h"
#include "runtime/sim/ground.h"

namespace orrery {
namespace {

namespace section = pack::level_section;

/// Bounds the state's size and the cost of a tick. With this many in flight, a gun's next shot is lost.
constexpr std::uint32_t most_shots_in_flight = 1'024;

class LevelCompiler {
public:
    LevelCompiler(const Level& level, const Record& project)
        : level_(level), project_(project), appearances_(project, level.kind) {}

    CompiledLevel compile(std::string_view id, const Outdoors& outdoors) && {
        set_rules();
        const GravityTrouble trouble = add_planets();
        add_terrains(outdoors.reliefs);
        if (level_.kind == LevelKind::Surface) {
            add_air_and_sky(outdoors);
        }
        add_beacons();
        add_enemies();
        add_props();
        writer_.add(section::gates, spheres_of(level_.all("gate"), "radius"));
        writer_.add(section::gate_looks, looks_of(level_.all("gate")));
        writer_.add_single(section::rules, rules_);

        const std::string& name = level_.settings.text("name");
        writer_.add_single(section::look,
                           {writer_.add_text(name.empty() ? id : name), look_of(appearances_.of_craft(level_))});
        std::vector<pack::TextRef> models;
        for (const std::string& model : appearances_.uses_of(level_).models) {
            models.push_back(writer_.add_text(model));
        }
        writer_.add(section::models, models);
        return {std::move(writer_).finish(), trouble};
    }

private:
    /// An orbit level draws a model as a sprite.
    pack::Look look_of(const Appearance& appearance) const {
        const bool is_solid = level_.kind == LevelKind::Surface && !appearance.model.empty();
        return {name_hash(appearance.sprite), is_solid ? name_hash(appearance.model) : 0};
    }

    pack::Look look_of(const Record& object) const {
        pack::Look look = look_of(appearances_.of(object));
        look.stands = stands_on_ground(object) ? 1 : 0;
        return look;
    }

    std::vector<pack::Look> looks_of(const std::vector<const Record*>& objects) const {
        std::vector<pack::Look> looks;
        std::ranges::transform(objects, std::back_inserter(looks),
                               [this](const Record* object) { return look_of(*object); });
        return looks;
    }

    /// The terrains have been added.
    pack::Place resting_place_of(const Record& object, Length radius) const {
        pack::Place place = place_of(object);
        if (stands_on_ground(object)) {
            const pack::LevelView ground{.rules = &rules_, .terrains = terrains_, .heights = heights_};
            place.at.z = sim::surface_altitude(ground, place.at.x, place.at.y) + radius;
        }
        return place;
    }

    static pack::Place place_of(const Record& object) {
        return {point_of(object), to_angle(object.number("heading"))};
    }

    static std::vector<pack::Sphere> spheres_of(const std::vector<const Record*>& objects,
                                                std::string_view radius_field) {
        std::vector<pack::Sphere> spheres;
        spheres.reserve(objects.size());
        for (const Record* object : objects) {
            spheres.push_back({point_of(*object), to_fixed<Length>(object->number(radius_field))});
        }
        return spheres;
    }

    pack::Place start_place() const {
        if (const std::vector<const Record*> starts = level_.all("start"); !starts.empty()) {
            return place_of(*starts.front());
        }
        const Pair size = level_.settings.pair("size");
        Record middle(*find_object_table(level_.kind, "start"));
        middle.set("at", {Pair{size.x / 2, size.y / 2}});
        return place_of(middle);
    }

    void set_rules() {
        const Pair size = level_.settings.pair("size");
        rules_ = {.width = to_fixed<Length>(size.x),
                  .height = to_fixed<Length>(size.y),
                  .par_ticks = to_ticks(level_.settings.number("par_time")),
                  .start = start_place(),
                  .ship = pack_ship(project_.record("ship"), appearances_.units_per_px())};
        rules_.shot_capacity = std::min(most_shots_in_flight, shots_in_flight(rules_.ship.weapon));
        if (level_.kind == LevelKind::Surface) {
            const Record& aircraft = project_.record("aircraft");
            rules_.kind = pack::LevelKind::Surface;
            rules_.sea_level = to_fixed<Length>(level_.settings.number("sea_level"));
            rules_.aircraft = pack_aircraft(aircraft);
            rules_.ship = {.radius = to_fixed<Length>(aircraft.number("radius")),
                           .shields = rules_.ship.shields,
                           .weapon = rules_.ship.weapon};
        }
    }

    GravityTrouble add_planets() {
        const Pair size = level_.settings.pair("size");
        const std::vector<const Record*> planets = level_.all("planet");
        BakedGravity gravity = bake_gravity(bodies_of(level_), {size.x, size.y});
        std::vector<pack::PlanetLook> looks;
        for (std::size_t index = 0; index < planets.size(); ++index) {
            const std::string& leads_to = planets[index]->text("surface");
            if (is_goal(*planets[index])) {
                gravity.planets[index].flags |= pack::Planet::goal_flag;
            }
            looks.push_back({look_of(*planets[index]), writer_.add_text(leads_to)});
        }
        rules_.gravity_columns = gravity.columns;
        rules_.gravity_rows = gravity.rows;
        writer_.add(section::planets, gravity.planets);
        writer_.add(section::planet_tree, build_box_tree(spheres_of(planets, "radius")));
        writer_.add(section::gravity, gravity.cells);
        writer_.add(section::planet_looks, looks);
        return gravity.trouble;
    }

    void add_air_and_sky(const Outdoors& outdoors) {
        rules_.air = outdoors.weather.air;
        pack::SurfaceLook look{.sky = outdoors.weather.sky,
                               .hour = to_fixed<Scalar>(level_.settings.number("time_of_day")),
                               .snow_line = to_fixed<Length>(outdoors.climate.snow_line_m),
                               .texture_size = to_fixed<Length>(level_.settings.number("texture_size"))};
        for (std::size_t surface = 0; surface < pack::surface_count; ++surface) {
            look.textures[surface] = writer_.add_text(level_.settings.text(pack::surface_names[surface]));
        }
        writer_.add_single(section::surface_look, look);
    }

    void add_terrains(std::span<const land::Relief> reliefs) {
        for (const land::Relief& relief : reliefs) {
            terrains_.push_back(pack_terrain(relief, heights_));
        }
        writer_.add(section::terrains, terrains_);
        writer_.add(section::heights, heights_);
    }

    void add_beacons() {
        const std::vector<const Record*> objects = level_.all("beacon");
        const std::vector<pack::Sphere> beacons = spheres_of(objects, "reach");
        writer_.add(section::beacons, beacons);
        writer_.add(section::beacon_tree, build_box_tree(beacons));
        writer_.add(section::beacon_looks, looks_of(objects));
    }

    void add_props() {
        std::vector<pack::Prop> props;
        std::vector<pack::Sphere> solids;
        for (const Record* object : level_.all("prop")) {
            const auto radius = to_fixed<Length>(object->number("radius"));
            props.push_back({resting_place_of(*object, radius), radius, look_of(*object)});
            if (object->flag("solid")) {
                solids.push_back({props.back().place.at, radius});
            }
        }
        writer_.add(section::props, props);
        writer_.add(section::solids, solids);
        writer_.add(section::solid_tree, build_box_tree(solids));
    }

    /// Only the kinds in use are kept, so that a change to another leaves this level's replays fresh.
    void add_enemies() {
        std::map<std::string, std::uint32_t> kind_indices;
        std::vector<pack::EnemyKind> kinds;
        std::vector<pack::Enemy> enemies;
        for (const Record* object : level_.all("enemy")) {
            const auto [kind, is_new] = kind_indices.emplace(object->text("kind"), kinds.size());
            if (is_new) {
                kinds.push_back(pack_enemy_kind(appearances_.kind_of(*object), appearances_.units_per_px()));
            }
            const pack::Enemy enemy{resting_place_of(*object, kinds[kind->second].radius), kind->second};
            enemies.push_back(enemy);
            rules_.shot_capacity =
                std::min(most_shots_in_flight, rules_.shot_capacity + shots_in_flight(kinds[enemy.kind].weapon));
        }
        writer_.add(section::enemy_kinds, kinds);
        writer_.add(section::enemies, enemies);
        writer_.add(section::enemy_looks, looks_of(level_.all("enemy")));
    }

    const Level& level_;
    const Record& project_;
    Appearances appearances_;
    pack::Writer writer_{pack::level_file};
    pack::Rules rules_;
    std::vector<pack::Terrain> terrains_;
    std::vector<std::int16_t> heights_;
};

} // namespace

CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            const Outdoors& outdoors) {
    return LevelCompiler(level, project).compile(id, outdoors);
}

Point point_of(const Record& object) {
    const Pair at = object.pair("at");
    return to_point(at.x, at.y, object.table().find("altitude") != nullptr ? object.number("altitude") : 0);
}

} // namespace orrery
