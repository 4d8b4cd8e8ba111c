#include "pipeline/level/level_compiler.h"

#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "formats/source/aircraft.h"
#include "formats/source/own_game.h"
#include "pipeline/level/level_build.h"
#include "pipeline/level/object_layout.h"
#include "pipeline/level/own_data.h"
#include "pipeline/level/packed_settings.h"
#include "pipeline/level/shapes/rooms.h"
#include "pipeline/level/shown_data.h"
#include "runtime/sim/currents.h"
#include "runtime/things/craft.h"

namespace orrery {
namespace {

namespace section = pack::level_section;

/// Bounds the state's size and the cost of a tick. With this many in flight, a gun's next shot is lost.
constexpr std::uint32_t most_shots_in_flight = 1'024;

pack::Rules shared_rules(const Level& level, const Record& project) {
    const Pair size = level.settings.pair(key::size);
    return {.kind = level.kind,
            .width = to_fixed<Length>(size.x),
            .height = to_fixed<Length>(size.y),
            .par_ticks = to_ticks(level.settings.number(key::par_time)),
            .ship = pack_ship(project.record(key::ship), level.info().units_per_px),
            .systems = pack_systems(project, level.settings.record(key::loadout)),
            .rewards = pack_rewards(project.record(key::rewards))};
}

pack::Backdrop backdrop_of(const Record& settings) {
    const std::string& picture = settings.text(key::backdrop);
    const Pair hues = settings.pair(key::nebula);
    return {{nebula_colour(hues.x), nebula_colour(hues.y)}, picture.empty() ? 0 : name_hash(picture)};
}

void add_pull(Pair pull, pack::Writer& writer) {
    if (pull != Pair{}) {
        writer.add_single(section::pull, {to_fixed<Acceleration>(pull.x), to_fixed<Acceleration>(pull.y), {}});
    }
}

/// The chasers' map is worked out from the rest of the pack.
void finish_chase_map(pack::Writer& writer) {
    const Bytes so_far = pack::Writer(writer).finish();
    if (pack::LevelView view; pack::open(so_far, view) == pack::Fault::None) {
        add_chase_map(view, writer);
    }
}

void add_runways(LevelBuild& build, std::span<const Airstrip> strips, const Record& aircraft) {
    const std::vector<const Record*> objects = build.level.all(Trait::Runway);
    for (std::size_t index = 0; index < strips.size(); ++index) {
        pack::Runway& runway = build.runways.emplace_back(pack_runway(strips[index]));
        runway.body = build.bodies.index_of(*objects[index]);
        runway.is_goal = is_goal(*objects[index]) ? 1 : 0;
    }
    build.writer.add(section::runways, build.runways);
    if (!strips.empty()) {
        build.writer.add_single(section::landing_limits, pack_landing_limits(aircraft));
    }
}

void add_currents(LevelBuild& build, const pack::SurfaceLook& look) {
    const pack::Currents currents =
        sim::currents_under(look.sky, look.hour, build.rules.sea_level,
                            to_fixed<Scalar>(build.level.settings.number(key::air_currents)));
    if (!build.terrains.empty() && currents != pack::Currents{}) {
        build.writer.add_single(section::currents, currents);
    }
}

/// The aircraft takes the ship's place, and keeps its shields and weapon.
void add_aircraft_and_sky(LevelBuild& build, const Record& project, const SurfaceData& surface_data) {
    const Record& settings = build.level.settings;
    const Record aircraft = aircraft_in(settings, project);
    pack::Rules& rules = build.rules;
    rules.sea_level = to_fixed<Length>(settings.number(key::sea_level));
    rules.aircraft = pack_aircraft(aircraft);
    rules.ship = {.radius = to_fixed<Length>(aircraft.number(key::radius)),
                  .shields = rules.ship.shields,
                  .weapon = rules.ship.weapon};
    rules.air = surface_data.weather.air;

    pack::SurfaceLook look{.sky = surface_data.weather.sky,
                           .hour = to_fixed<Scalar>(settings.number(key::time_of_day)),
                           .snow_line = to_fixed<Length>(surface_data.climate.snow_line_m),
                           .texture_size = to_fixed<Length>(settings.number(key::texture_size))};
    for (std::size_t surface = 0; surface < pack::surface_count; ++surface) {
        look.textures[surface] = build.writer.add_text(settings.text(pack::surface_names[surface]));
    }
    build.writer.add_single(section::surface_look, look);
    add_currents(build, look);
    add_runways(build, surface_data.airstrips, aircraft);
}

void leave_out_gun_and_fuel(const Record& project, LevelBuild& build) {
    pack::Ship& ship = build.rules.ship;
    if (!project.flag(key::has_gun)) {
        ship.weapon.range = {};
        ship.weapon.life_ticks = 0;
    }
    if (!project.flag(key::has_fuel) && !build.level.info().has_ground) {
        ship.fuel_s = std::max(ship.fuel_s, Scalar::whole(1)); // An empty tank gives no thrust.
        build.writer.add_single<std::uint32_t>(things::craft::endless_fuel, 1);
    }
}

} // namespace

CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            const SurfaceData& surface_data, Memo* memo, bool lists_objects) {
    LevelBuild build(level, project, surface_data.reliefs, memo);
    const Appearances& appearances = build.appearances;
    pack::Writer& writer = build.writer;
    build.planting = surface_data.planting;
    build.rules = shared_rules(level, project);
    pack::LevelLook look{.ship = appearances.look_of(appearances.of_craft(level))};
    if (level.info().has_ground) {
        add_aircraft_and_sky(build, project, surface_data);
    } else {
        look.backdrop = backdrop_of(level.settings);
        add_pull(level.settings.pair(key::pull), writer);
    }

    leave_out_gun_and_fuel(project, build);
    compile_types(build);
    std::vector<pack::Cue> cues = build.trigger_cues;
    cues.insert(cues.end(), build.stage_cues.begin(), build.stage_cues.end());
    cues.insert(cues.end(), build.action_cues.begin(), build.action_cues.end());
    writer.add(section::cues, cues);
    add_own_data(build);
    if (lists_objects) {
        add_laid_out_objects(build);
    }
    add_shown_data(build, project);

    const std::uint64_t shots = build.most_shots + shots_in_flight(build.rules.ship.weapon);
    build.rules.shot_capacity = static_cast<std::uint32_t>(std::min<std::uint64_t>(shots, most_shots_in_flight));
    writer.add_single(section::rules, build.rules);

    const std::string& name = level.settings.text(key::name);
    look.name = writer.add_text(name.empty() ? id : name);
    std::ranges::transform(appearances.system_sprites(), look.system_sprites.begin(), name_hash);
    writer.add_single(section::look, look);

    std::vector<pack::TextRef> models;
    for (const std::string& model : appearances.uses_of(level).models) {
        models.push_back(writer.add_text(model));
    }
    writer.add(section::models, models);
    writer.add(section::shown_code, build.shown_code.instructions());
    writer.add(section::shown_subjects, build.shown_code.subjects());
    if (!build.bodies.items().empty() && (!level.all(Trait::Enemy).empty() || !build.bodies.broods().empty())) {
        finish_chase_map(writer);
    }
    return {std::move(writer).finish(), build.gravity_trouble, std::move(build.roster)};
}

} // namespace orrery
