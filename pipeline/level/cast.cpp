#include "pipeline/level/cast.h"

#include "formats/io/real.h"
#include "pipeline/level/figures.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/state.h"

#include <glm/trigonometric.hpp>

#include <set>

namespace orrery {
namespace {

template <typename Item>
std::uint32_t next_index(const std::vector<Item>& items) {
    return static_cast<std::uint32_t>(items.size());
}

/// Equal items are kept once.
template <typename Item>
std::uint32_t index_of(std::vector<Item>& items, const Item& item) {
    const auto same = std::ranges::find_if(items, [&](const Item& other) {
        return std::ranges::equal(bytes_of<Item>({&item, 1}), bytes_of<Item>({&other, 1}));
    });
    if (same != items.end()) {
        return static_cast<std::uint32_t>(same - items.begin());
    }
    items.push_back(item);
    return next_index(items) - 1;
}

pack::Drop drop_of(const Record& enemy, const Record& kind) {
    const auto* const system =
        std::ranges::find(pack::system_names, (enemy.text("drop") == "auto" ? kind : enemy).text("drop"));
    return {system != pack::system_names.end() ? static_cast<std::uint32_t>(system - pack::system_names.begin())
                                               : pack::none,
            kind.integer("credits")};
}

std::uint32_t stage_with_weak_point(const Record& kind, const std::string& part_id) {
    const List& stages = kind.list("stages");
    const auto found = std::ranges::find_if(stages, [&](const Value& stage) {
        return std::ranges::count(stage.as<Record>().list("weak_points"), Value{part_id}) > 0;
    });
    return found != stages.end() ? static_cast<std::uint32_t>(found - stages.begin()) : pack::none;
}

class Cast {
public:
    Cast(const PlanetList& planets, const Appearances& appearances, const pack::LevelView& ground,
         pack::Writer& writer)
        : planets_(planets), appearances_(appearances), ground_(ground), writer_(writer) {}

    std::uint64_t add(const Level& level) {
        const std::vector<const Record*> triggers = level.all("trigger");
        for (const Record* trigger : triggers) {
            cues_.push_back(pack_cue(*trigger, writer_));
            for (const Value& id : trigger->list("release")) {
                held_.insert(id.as<std::string>());
            }
        }
        for (const Record* beacon : level.all("beacon")) {
            beacon_indices_.emplace(beacon->text("id"), beacon_indices_.size());
        }
        for (const Record* enemy : level.all("enemy")) {
            add_enemy(*enemy, appearances_.kind_of(*enemy));
        }
        for (const Record* trigger : triggers) {
            add_trigger(*trigger);
        }
        namespace tags = pack::level_section;
        writer_.add(tags::enemy_kinds, kinds_);
        writer_.add(tags::enemies, enemies_);
        writer_.add(tags::enemy_looks, looks_);
        writer_.add(tags::waypoints, waypoints_);
        writer_.add(tags::stages, stages_);
        writer_.add(tags::gun_kinds, gun_kinds_);
        writer_.add(tags::guns, guns_);
        writer_.add(tags::triggers, triggers_);
        writer_.add(tags::releases, releases_);
        writer_.add(tags::cues, cues_);
        return most_shots_;
    }

private:
    Length scaled_px(double px) const { return to_fixed<Length>(px * appearances_.units_per_px()); }

    void add_enemy(const Record& object, const Record& kind) {
        const Length radius = scaled_px(kind.number("radius"));
        const double speed = (object.is_set("speed") ? object : kind).number("speed");
        const std::uint32_t index = next_index(enemies_);
        pack::Enemy enemy{
            .place = resting_place_of(object, radius, ground_),
            .kind = index_of(kinds_, {radius, to_fixed<Scalar>(kind.number("hull")), to_fixed<Speed>(speed),
                                      scaled_px(kind.number("sight")), to_fixed<Scalar>(kind.number("blast"))}),
            .first_stage = next_index(stages_),
            .stage_count = next_index(kind.list("stages")),
            .is_held = static_cast<std::uint16_t>(held_.contains(object.text("id"))),
            .drop = drop_of(object, kind)};
        set_motion(object, kind.text("behaviour"), radius, enemy);
        enemy_indices_.emplace(object.text("id"), index);
        enemies_.push_back(enemy);
        looks_.push_back(appearances_.look_of(object));

        std::map<std::string, std::uint32_t> parts;
        for (const Value& part : kind.list("parts")) {
            parts.emplace(part.as<Record>().text("id"), next_index(enemies_));
            add_part(part.as<Record>(), kind, index);
        }
        if (enemy.stage_count == 0) {
            Record weapon = kind.record("weapon");
            weapon.set("range", {appearances_.range_of(object) / appearances_.units_per_px()});
            add_gun({index}, weapon, kind.number("turn_rate"));
        }
        for (const Value& stage : kind.list("stages")) {
            const auto number = static_cast<std::uint16_t>(stages_.size() - enemy.first_stage);
            add_stage(stage.as<Record>(), kind, speed);
            for (const Value& item : stage.as<Record>().list("attacks")) {
                const auto& attack = item.as<Record>();
                const auto part = parts.find(attack.text("from"));
                add_gun({.enemy = part != parts.end() ? part->second : index, .stage = number}, attack,
                        attack.number("turn_rate"));
            }
        }
    }

    void set_motion(const Record& object, const std::string& behaviour, Length radius, pack::Enemy& enemy) {
        const bool has_planet = object.is_set("planet");
        enemy.hugs_ground = stands_on_ground(object) && (behaviour == "patrol" || behaviour == "orbiter") ? 1 : 0;
        if (behaviour == "patrol") {
            enemy.motion = pack::Motion::Patrol;
            enemy.first_waypoint = next_index(waypoints_);
            for (const Value& waypoint : object.list("path")) {
                waypoints_.push_back(to_point(waypoint.as<Pair>().x, waypoint.as<Pair>().y));
            }
            waypoints_.push_back(enemy.place.at);
            enemy.waypoint_count = next_index(waypoints_) - enemy.first_waypoint;
        } else if (behaviour == "orbiter") {
            set_orbit(object, has_planet, enemy);
        } else if (behaviour != "turret") {
            enemy.motion = behaviour == "mine" ? pack::Motion::Mine : pack::Motion::Chase;
        } else if (has_planet) {
            enemy.motion = pack::Motion::Seated;
            enemy.anchor = planets_.indices.at(object.text("planet"));
            const Record& planet = *planets_.planets[enemy.anchor];
            const Direction up = direction_of(enemy.place.at - point_of(planet));
            enemy.offset = scaled(up, to_fixed<Length>(planet.number("radius")) + radius / 2);
            enemy.place = {point_of(planet) + enemy.offset, heading_of(up)};
        }
    }

    void set_orbit(const Record& object, bool has_planet, pack::Enemy& enemy) const {
        const Point at = enemy.place.at;
        enemy.motion = pack::Motion::Orbit;
        if (has_planet) {
            enemy.anchor = planets_.indices.at(object.text("planet"));
        } else if (!object.is_set("centre") && !planets_.planets.empty()) {
            const auto nearest = std::ranges::min_element(planets_.planets, {}, [at](const Record* planet) {
                return raw_length_squared(point_of(*planet) - at);
            });
            enemy.anchor = static_cast<std::uint32_t>(nearest - planets_.planets.begin());
        }
        if (enemy.anchor != pack::none) {
            enemy.offset = point_of(*planets_.planets[enemy.anchor]);
        } else {
            enemy.offset = object.is_set("centre") ? to_point(object.pair("centre").x, object.pair("centre").y)
                                                   : at + Point{.y = scaled_px(usual_orbit_radius_px)};
        }
        const Circle circle = circle_through(at, enemy.offset);
        enemy.orbit_radius = circle.radius;
        enemy.orbit_phase = circle.phase;
        enemy.orbit_turn = per_tick(
            glm::degrees((object.flag("anticlockwise") ? -1 : 1) / std::max(1.0, to_double(circle.radius))));
    }

    void add_part(const Record& part, const Record& kind, std::uint32_t boss) {
        enemies_.push_back(
            {.place = enemies_[boss].place,
             .kind = index_of(kinds_, {scaled_px(part.number("radius")), to_fixed<Scalar>(part.number("hull"))}),
             .motion = pack::Motion::Part,
             .anchor = boss,
             .offset = {scaled_px(part.pair("at").x), scaled_px(part.pair("at").y), {}},
             .weak_in_stage = stage_with_weak_point(kind, part.text("id")),
             .is_held = enemies_[boss].is_held});
        looks_.push_back(appearances_.look_of(appearances_.of_part(part)));
    }

    void add_stage(const Record& stage, const Record& kind, double usual_speed) {
        const double core_hull = (stage.is_set("hull") ? stage : kind).number("hull");
        stages_.push_back({to_fixed<Speed>(stage.is_set("speed") ? stage.number("speed") : usual_speed),
                           per_tick(stage.number("spin")),
                           to_fixed<Scalar>(stage.list("weak_points").empty() ? core_hull : 0)});
        cues_.push_back(pack_cue(stage, writer_));
    }

    void add_gun(pack::Gun gun, const Record& weapon, double turn_rate) {
        const bool sweeps = weapon.flag("sweeps");
        const pack::GunKind kind{pack_weapon(weapon, appearances_.units_per_px()),
                                 per_tick(sweeps ? turn_rate : std::abs(turn_rate)), sweeps ? 1U : 0U};
        if (kind.weapon.life_ticks > 0) {
            gun.kind = static_cast<std::uint16_t>(index_of(gun_kinds_, kind));
            guns_.push_back(gun);
            most_shots_ += shots_in_flight(kind.weapon);
        }
    }

    void add_trigger(const Record& object) {
        const std::vector<std::string>& whens = object.table().field("when").choices;
        pack::Trigger trigger{
            .when = static_cast<pack::Trigger::When>(std::ranges::find(whens, object.text("when")) - whens.begin()),
            .first_release = next_index(releases_),
            .release_count = next_index(object.list("release")),
            .opens_goal = object.flag("opens_goal") ? 1U : 0U};
        if (trigger.when == pack::Trigger::When::Enter) {
            trigger.area = {point_of(object), to_fixed<Length>(object.number("radius"))};
        } else if (trigger.when == pack::Trigger::When::Time) {
            trigger.tick = static_cast<std::uint32_t>(to_ticks(object.number("time")));
        } else if (object.is_set("target")) {
            trigger.target = (trigger.when == pack::Trigger::When::Beacon ? beacon_indices_ : enemy_indices_)
                                 .at(object.text("target"));
        }
        for (const Value& id : object.list("release")) {
            releases_.push_back(enemy_indices_.at(id.as<std::string>()));
        }
        std::sort(releases_.begin() + trigger.first_release, releases_.end());
        triggers_.push_back(trigger);
    }

    const PlanetList& planets_;
    const Appearances& appearances_;
    const pack::LevelView& ground_;
    pack::Writer& writer_;
    std::set<std::string> held_;
    std::map<std::string, std::uint32_t> beacon_indices_;
    std::map<std::string, std::uint32_t> enemy_indices_;
    std::vector<pack::EnemyKind> kinds_;
    std::vector<pack::Enemy> enemies_;
    std::vector<pack::Look> looks_;
    std::vector<Point> waypoints_;
    std::vector<pack::Stage> stages_;
    std::vector<pack::GunKind> gun_kinds_;
    std::vector<pack::Gun> guns_;
    std::vector<pack::Trigger> triggers_;
    std::vector<std::uint32_t> releases_;
    std::vector<pack::Cue> cues_;
    std::uint64_t most_shots_ = 0;
};

} // namespace

std::uint64_t add_cast(const Level& level, const PlanetList& planets, const Appearances& appearances,
                       const pack::LevelView& ground, pack::Writer& writer) {
    return Cast(planets, appearances, ground, writer).add(level);
}

pack::Place resting_place_of(const Record& object, Length radius, const pack::LevelView& ground) {
    pack::Place place{point_of(object), to_angle(object.number("heading"))};
    if (stands_on_ground(object)) {
        place.at.z = sim::surface_altitude(ground, place.at.x, place.at.y) + radius;
    }
    return place;
}

} // namespace orrery
