#include "formats/source/types/enemy.h"

#include "pipeline/level/level_build.h"
#include "pipeline/level/packed_settings.h"
#include "pipeline/level/shown_data.h"

#include <glm/trigonometric.hpp>

namespace orrery {
namespace {

using types::enemy::Behaviour;

/// Returns the item's index, and appends it first if it is new.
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
        std::ranges::find(pack::system_names, (enemy.text(key::drop) == "auto" ? kind : enemy).text(key::drop));
    return {system != pack::system_names.end() ? static_cast<std::uint32_t>(system - pack::system_names.begin())
                                               : pack::none,
            kind.integer(key::credits)};
}

std::uint32_t stage_with_weak_point(const Record& kind, const std::string& part_id) {
    const List& stages = kind.list(key::stages);
    const auto found = std::ranges::find_if(stages, [&](const Value& stage) {
        return std::ranges::count(stage.as<Record>().list(key::weak_points), Value{part_id}) > 0;
    });
    return found != stages.end() ? static_cast<std::uint32_t>(found - stages.begin()) : pack::none;
}

class EnemyCompiler {
public:
    explicit EnemyCompiler(LevelBuild& build)
        : build_(build), planets_(build.planets), appearances_(build.appearances) {}

    void run() {
        for (const Record* enemy : build_.level.all(types::enemy::type)) {
            add_enemy(*enemy, build_.names.starts_out_of_play(*enemy) ? Entry::Released : Entry::AtStart);
        }
        for (const BodyList::Brood& brood : build_.bodies.broods()) {
            for (std::uint32_t copy = 0; copy < brood.count && brood.made.has(Trait::Enemy); ++copy) {
                add_enemy(brood.made, Entry::Spawned);
            }
        }
        namespace section = pack::level_section;
        build_.writer.add(section::enemy_kinds, kinds_);
        build_.writer.add(section::enemies, enemies_);
        build_.writer.add(section::enemy_looks, looks_);
        build_.writer.add(section::waypoints, waypoints_);
        build_.writer.add(section::stages, stages_);
        build_.writer.add(section::gun_kinds, gun_kinds_);
        build_.writer.add(section::guns, guns_);
    }

private:
    using Entry = pack::Enemy::Entry;

    Length scaled_px(double px) const { return to_fixed<Length>(px * appearances_.units_per_px()); }

    void add_enemy(const Record& object, Entry entry) {
        const Record& kind = appearances_.kind_of(object);
        const Length radius = scaled_px(kind.number(key::radius));
        const double speed = (object.is_given(key::speed) ? object : kind).number(key::speed);
        const std::uint32_t index = next_index(enemies_);
        pack::Enemy enemy{.place = build_.place_of(object, radius),
                          .kind = index_of(kinds_, {radius, to_fixed<Scalar>(kind.number(key::hull)),
                                                    to_fixed<Speed>(speed), scaled_px(kind.number(key::sight)),
                                                    to_fixed<Scalar>(kind.number(key::blast))}),
                          .first_stage = next_index(stages_),
                          .stage_count = next_index(kind.list(key::stages)),
                          .entry = entry,
                          .drop = drop_of(object, kind)};
        set_motion(object, types::enemy::behaviour_of(kind), radius, enemy);
        enemies_.push_back(enemy);
        looks_.push_back(appearances_.look_of(object));
        const std::string name = object.text(key::id) + ' ' + kind.text(key::id);
        build_.roster.enemies.push_back(name);

        std::map<std::string, std::uint32_t> parts;
        for (const Value& part : kind.list(key::parts)) {
            parts.emplace(part.as<Record>().text(key::id), next_index(enemies_));
            add_part(part.as<Record>(), kind, index);
            build_.roster.enemies.push_back(name + ' ' + part.as<Record>().text(key::id));
        }
        if (enemy.stage_count == 0) {
            Record weapon = kind.record(key::weapon);
            weapon.set(key::range, types::enemy::range_of(object, appearances_) / appearances_.units_per_px());
            add_gun({index}, weapon, kind.number(key::turn_rate));
        }
        for (const Value& stage : kind.list(key::stages)) {
            const auto number = static_cast<std::uint16_t>(stages_.size() - enemy.first_stage);
            add_stage(stage.as<Record>(), kind, speed);
            for (const Value& item : stage.as<Record>().list(key::attacks)) {
                const auto& attack = item.as<Record>();
                const auto part = parts.find(attack.text(key::from));
                add_gun({.enemy = part != parts.end() ? part->second : index, .stage = number}, attack,
                        attack.number(key::turn_rate));
            }
        }
    }

    void set_motion(const Record& object, Behaviour behaviour, Length radius, pack::Enemy& enemy) {
        const bool roams = behaviour == Behaviour::Patrol || behaviour == Behaviour::Orbiter;
        enemy.hugs_ground = roams && stands_on_ground(object) ? 1 : 0;
        switch (behaviour) {
        case Behaviour::Patrol:
            set_patrol(object, enemy);
            break;
        case Behaviour::Orbiter:
            set_orbit(object, enemy);
            break;
        case Behaviour::Chaser:
            enemy.motion = pack::Motion::Chase;
            break;
        case Behaviour::Mine:
            enemy.motion = pack::Motion::Mine;
            break;
        case Behaviour::Turret:
            if (object.is_set(key::planet)) {
                set_seat(object, radius, enemy);
            }
            break;
        }
    }

    void set_patrol(const Record& object, pack::Enemy& enemy) {
        enemy.motion = pack::Motion::Patrol;
        enemy.first_waypoint = next_index(waypoints_);
        for (const Value& waypoint : object.list(key::path)) {
            waypoints_.push_back(to_point(waypoint.as<Pair>().x, waypoint.as<Pair>().y));
        }
        waypoints_.push_back(enemy.place.at);
        enemy.waypoint_count = next_index(waypoints_) - enemy.first_waypoint;
    }

    void set_seat(const Record& object, Length radius, pack::Enemy& enemy) const {
        enemy.motion = pack::Motion::Seated;
        enemy.anchor = planets_.indices.at(object.text(key::planet));
        const Record& planet = *planets_.planets[enemy.anchor];
        const Direction up = direction_of(enemy.place.at - point_of(planet));
        enemy.offset = scaled(up, to_fixed<Length>(planet.number(key::radius)) + radius / 2);
        enemy.place = {point_of(planet) + enemy.offset, heading_of(up)};
    }

    void set_orbit(const Record& object, pack::Enemy& enemy) const {
        const Point at = enemy.place.at;
        enemy.motion = pack::Motion::Orbit;
        if (object.is_set(key::planet)) {
            enemy.anchor = planets_.indices.at(object.text(key::planet));
        } else if (!object.is_set(key::centre) && !planets_.planets.empty()) {
            const auto nearest = std::ranges::min_element(planets_.planets, {}, [at](const Record* planet) {
                return raw_length_squared(point_of(*planet) - at);
            });
            enemy.anchor = static_cast<std::uint32_t>(nearest - planets_.planets.begin());
        }
        if (enemy.anchor != pack::none) {
            enemy.offset = point_of(*planets_.planets[enemy.anchor]);
        } else {
            enemy.offset = object.is_set(key::centre)
                               ? to_point(object.pair(key::centre).x, object.pair(key::centre).y)
                               : at + Point{.y = scaled_px(types::enemy::usual_orbit_radius_px)};
        }
        const Circle circle = circle_through(at, enemy.offset);
        enemy.orbit_radius = circle.radius;
        enemy.orbit_phase = circle.phase;
        enemy.orbit_turn = per_tick(
            glm::degrees((object.flag(key::anticlockwise) ? -1 : 1) / std::max(1.0, to_double(circle.radius))));
    }

    void add_part(const Record& part, const Record& kind, std::uint32_t boss) {
        enemies_.push_back({.place = enemies_[boss].place,
                            .kind = index_of(kinds_, {scaled_px(part.number(key::radius)),
                                                      to_fixed<Scalar>(part.number(key::hull))}),
                            .motion = pack::Motion::Part,
                            .anchor = boss,
                            .offset = {scaled_px(part.pair(key::at).x), scaled_px(part.pair(key::at).y), {}},
                            .weak_in_stage = stage_with_weak_point(kind, part.text(key::id)),
                            .entry = enemies_[boss].entry});
        looks_.push_back(appearances_.look_of(types::enemy::look_of_part(part, appearances_)));
    }

    void add_stage(const Record& stage, const Record& kind, double usual_speed) {
        const double core_hull = (stage.is_set(key::hull) ? stage : kind).number(key::hull);
        stages_.push_back({to_fixed<Speed>(stage.is_set(key::speed) ? stage.number(key::speed) : usual_speed),
                           per_tick(stage.number(key::spin)),
                           to_fixed<Scalar>(stage.list(key::weak_points).empty() ? core_hull : 0)});
        build_.stage_cues.push_back(compile_cue(build_, stage));
    }

    void add_gun(pack::Gun gun, const Record& weapon, double turn_rate) {
        const bool sweeps = weapon.flag(key::sweeps);
        const pack::GunKind kind{pack_weapon(weapon, appearances_.units_per_px()),
                                 per_tick(sweeps ? turn_rate : std::abs(turn_rate)), sweeps ? 1U : 0U};
        if (kind.weapon.life_ticks > 0) {
            gun.kind = static_cast<std::uint16_t>(index_of(gun_kinds_, kind));
            guns_.push_back(gun);
            build_.most_shots += shots_in_flight(kind.weapon);
        }
    }

    LevelBuild& build_;
    const PlanetList& planets_;
    const Appearances& appearances_;
    std::vector<pack::EnemyKind> kinds_;
    std::vector<pack::Enemy> enemies_;
    std::vector<pack::Look> looks_;
    std::vector<Point> waypoints_;
    std::vector<pack::Stage> stages_;
    std::vector<pack::GunKind> gun_kinds_;
    std::vector<pack::Gun> guns_;
};

} // namespace

void compile_enemy(LevelBuild& build) {
    EnemyCompiler(build).run();
}

} // namespace orrery
