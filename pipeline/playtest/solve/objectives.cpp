#include "pipeline/playtest/solve/objectives.h"

#include "formats/pack/variant.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"

#include <set>

namespace orrery::solve {
namespace {

class ObjectiveCollector {
public:
    explicit ObjectiveCollector(const pack::LevelView& level) : level_(level) {}

    Objectives objectives() const { return {{objectives_.begin(), objectives_.end()}, last_timer_tick_}; }

    void every_beacon() {
        for (std::size_t beacon = 0; beacon < level_.beacons.size(); ++beacon) {
            objectives_.insert({Objective::Kind::Beacon, beacon});
        }
    }

    /// Without `releases_them`, a held enemy only counts if something else happens to release it.
    void every_enemy(bool releases_them) {
        for (std::size_t index = 0; index < level_.enemies.size(); ++index) {
            if (level_.enemies[index].entry != pack::Enemy::Entry::Spawned) {
                enemy(index, releases_them);
            }
        }
    }

    void trigger(std::size_t index) {
        using enum pack::Trigger::When;
        const pack::Trigger& needed = level_.triggers[index];
        const bool has_target = needed.target != pack::none;
        if (!triggers_.insert(index).second) {
            return;
        }
        if (needed.when == Enter) {
            objectives_.insert({Objective::Kind::Area, index});
        } else if (needed.when == Time) {
            last_timer_tick_ = std::max(last_timer_tick_, needed.tick);
        } else if (needed.when == Beacon && has_target) {
            objectives_.insert({Objective::Kind::Beacon, needed.target});
        } else if (needed.when == Beacon) {
            every_beacon();
        } else if (needed.when == Kill && has_target) {
            enemy(needed.target, true);
        } else if (needed.when == Kill) {
            every_enemy(std::ranges::count(level_.enemies, pack::Enemy::Entry::AtStart, &pack::Enemy::entry) == 0);
        }
    }

private:
    void enemy(std::size_t index, bool releases_it) {
        index = level_.enemies[index].motion == pack::Motion::Part ? level_.enemies[index].anchor : index;
        objectives_.insert({Objective::Kind::Enemy, index});
        if (!releases_it || level_.enemies[index].entry == pack::Enemy::Entry::AtStart) {
            return;
        }
        for (std::size_t each = 0; each < level_.triggers.size(); ++each) {
            const pack::Trigger& releaser = level_.triggers[each];
            if (std::ranges::count(level_.releases.subspan(releaser.first_release, releaser.release_count), index) >
                0) {
                trigger(each);
            }
        }
    }

    const pack::LevelView& level_;
    std::set<Objective> objectives_;
    std::set<std::size_t> triggers_;
    std::uint32_t last_timer_tick_ = 0;
};

} // namespace

std::vector<Objective> fuel_stops_in(const pack::LevelView& level) {
    std::vector<Objective> stops;
    const auto is_there = [&level](std::uint32_t body) {
        return !level.bodies[body].has(pack::Body::inactive_flag);
    };
    for (std::size_t index = 0; const things::pad::Pad& pad : level[things::pad::pads]) {
        if (pad.has(things::pad::Pad::refuel_flag) && !pad.has(things::pad::Pad::goal_flag) && is_there(pad.body)) {
            stops.push_back({Objective::Kind::Pad, index});
        }
        ++index;
    }
    for (std::size_t index = 0; const things::pickup::Pickup& pickup : level[things::pickup::pickups]) {
        if ((pickup.fills_tank != 0 || static_cast<pack::System>(pickup.drop.system) == pack::System::Tank) &&
            is_there(pickup.body)) {
            stops.push_back({Objective::Kind::Pickup, index});
        }
        ++index;
    }
    return stops;
}

Objectives objectives_for(const pack::LevelView& level, Route route) {
    ObjectiveCollector collector(level);
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        if (level.triggers[index].opens_goal != 0) {
            collector.trigger(index);
        }
    }
    if (route == Route::Thorough) {
        collector.every_beacon();
        if (pack::variant_in(level.file).lacks_gun == 0) {
            collector.every_enemy(true);
        }
    }
    return collector.objectives();
}

} // namespace orrery::solve
