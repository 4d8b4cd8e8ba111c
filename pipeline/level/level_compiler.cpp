#include "pipeline/level/level_compiler.h"

#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/box_tree.h"
#include "pipeline/level/cast.h"
#include "pipeline/level/figures.h"
#include "pipeline/level/own_data.h"

namespace orrery {
namespace {

namespace section = pack::level_section;

/// Bounds the state's size and the cost of a tick. With this many in flight, a gun's next shot is lost.
constexpr std::uint32_t most_shots_in_flight = 1'024;

class LevelCompiler {
public:
    LevelCompiler(const Level& level, const Record& project)
        : level_(level), project_(project), appearances_(project, level.kind), planets_(level) {}

    CompiledLevel compile(std::string_view id, const Outdoors& outdoors) && {
        set_rules();
        const GravityTrouble trouble = add_planets();
        add_terrains(outdoors.reliefs);
        if (level_.kind == LevelKind::Surface) {
            add_air_and_sky(outdoors);
        }
        add_beacons();
        const std::uint64_t shots =
            shots_in_flight(rules_.ship.weapon) + add_cast(level_, planets_, appearances_, ground(), writer_);
        rules_.shot_capacity = static_cast<std::uint32_t>(std::min<std::uint64_t>(shots, most_shots_in_flight));
        add_props();
        add_launch();
        add_own_data(level_, ground(), writer_);
        writer_.add(section::gates, spheres_of(level_.all("gate"), "radius"));
        writer_.add(section::gate_looks, looks_of(level_.all("gate")));
        writer_.add_single(section::rules, rules_);

        writer_.add_single(section::look, level_look(id));
        std::vector<pack::TextRef> models;
        for (const std::string& model : appearances_.uses_of(level_).models) {
            models.push_back(writer_.add_text(model));
        }
        writer_.add(section::models, models);
        return {std::move(writer_).finish(), trouble};
    }

private:
    pack::Look look_of(const Record& object) const { return appearances_.look_of(object); }

    pack::LevelLook level_look(std::string_view id) {
        const std::string& name = level_.settings.text("name");
        pack::LevelLook look{writer_.add_text(name.empty() ? id : name),
                             appearances_.look_of(appearances_.of_craft(level_))};
        if (level_.kind == LevelKind::Orbit) {
            const std::string& picture = level_.settings.text("backdrop");
            const Pair hues = level_.settings.pair("nebula");
            look.backdrop = {{nebula_colour(hues.x), nebula_colour(hues.y)},
                             picture.empty() ? 0 : name_hash(picture)};
        }
        std::ranges::transform(appearances_.system_sprites(), look.system_sprites.begin(), name_hash);
        return look;
    }

    std::vector<pack::Look> looks_of(const std::vector<const Record*>& objects) const {
        std::vector<pack::Look> looks;
        std::ranges::transform(objects, std::back_inserter(looks),
                               [this](const Record* object) { return look_of(*object); });
        return looks;
    }

    /// The terrains have been added.
    pack::LevelView ground() const {
        return {.rules = &rules_, .terrains = terrains_, .terrain_tree = terrain_tree_, .heights = heights_};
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
        rules_.systems = pack_systems(project_, level_.settings.record("loadout"));
        rules_.rewards = pack_rewards(project_.record("rewards"));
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
        const std::vector<const Record*>& planets = planets_.planets;
        BakedGravity gravity = bake_gravity(fixed_bodies_of(level_), {size.x, size.y});
        const std::vector<const Record*> fixed(planets.begin(), planets.begin() + std::ssize(gravity.planets));
        for (const Record* moving : std::span(planets).subspan(fixed.size())) {
            gravity.planets.push_back(to_planet(body_of(*moving)));
        }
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
        writer_.add(section::planet_tree, build_box_tree(spheres_of(fixed, "radius")));
        writer_.add(section::orbits, planets_.orbits);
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
        if (terrains_.size() > 1) {
            terrain_tree_ = build_box_tree(terrains_);
            writer_.add(section::terrain_tree, terrain_tree_);
        }
    }

    void add_beacons() {
        const std::vector<const Record*> objects = level_.all("beacon");
        const std::vector<pack::Sphere> beacons = spheres_of(objects, "reach");
        writer_.add(section::beacons, beacons);
        writer_.add(section::beacon_tree, build_box_tree(beacons));
        writer_.add(section::beacon_looks, looks_of(objects));
    }

    void add_launch() {
        if (level_.kind != LevelKind::Orbit) {
            return;
        }
        for (const Record* start : level_.all("start")) {
            if (const Pair velocity = start->pair("velocity"); velocity != Pair{}) {
                writer_.add_single(section::launch, {to_fixed<Speed>(velocity.x), to_fixed<Speed>(velocity.y), {}});
            }
        }
    }

    /// The game shows an object of the project's own type as scenery, if it has a picture.
    std::vector<const Record*> scenery() const {
        std::vector<const Record*> objects = level_.all("prop");
        for (const Table& table : level_.schema->object_tables(level_.kind)) {
            if (table.is_own) {
                std::ranges::copy_if(level_.all(table.name), std::back_inserter(objects), [](const Record* object) {
                    return !object->text("sprite").empty() || !object->text("model").empty();
                });
            }
        }
        return objects;
    }

    void add_props() {
        std::vector<pack::Prop> props;
        std::vector<pack::Sphere> solids;
        for (const Record* object : scenery()) {
            const auto radius = to_fixed<Length>(object->number("radius"));
            props.push_back({resting_place_of(*object, radius, ground()), radius, look_of(*object)});
            if (object->is("prop") && object->flag("solid")) {
                solids.push_back({props.back().place.at, radius});
            }
        }
        writer_.add(section::props, props);
        writer_.add(section::solids, solids);
        writer_.add(section::solid_tree, build_box_tree(solids));
    }

    const Level& level_;
    const Record& project_;
    Appearances appearances_;
    PlanetList planets_;
    pack::Writer writer_{pack::level_file};
    pack::Rules rules_;
    std::vector<pack::Terrain> terrains_;
    std::vector<pack::BoxNode> terrain_tree_;
    std::vector<std::int16_t> heights_;
};

} // namespace

CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            const Outdoors& outdoors) {
    return LevelCompiler(level, project).compile(id, outdoors);
}

} // namespace orrery
