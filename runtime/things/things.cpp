#include "runtime/things/things.h"

#include "runtime/things/air.h"
#include "runtime/things/beacon.h"
#include "runtime/things/body.h"
#include "runtime/things/cargo.h"
#include "runtime/things/chase_map.h"
#include "runtime/things/craft.h"
#include "runtime/things/enemy.h"
#include "runtime/things/gate.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"
#include "runtime/things/planet.h"
#include "runtime/things/prop.h"
#include "runtime/things/runway.h"
#include "runtime/things/scatter.h"
#include "runtime/things/shown.h"
#include "runtime/things/spawner.h"
#include "runtime/things/switch.h"
#include "runtime/things/terrain.h"
#include "runtime/things/trigger.h"
#include "runtime/things/wall.h"
#include "runtime/things/wormhole.h"
#include "runtime/things/zone.h"

namespace orrery::things {
namespace {

/// The kinds, in the order that they act and are drawn. Stored replays depend on this order, so a new kind may go
/// anywhere, but no two may change places.
constexpr std::array kinds{
    &craft::thing,    &body::thing,    &air::thing,       &zone::thing,    &terrain::thing, &prop::thing,
    &planet::thing,   &wall::thing,    &chase_map::thing, &gate::thing,    &beacon::thing,  &runway::thing,
    &wormhole::thing, &spawner::thing, &switches::thing,  &pickup::thing,  &cargo::thing,   &enemy::thing,
    &trigger::thing,  &pad::thing,     &shown::thing,     &scatter::thing,
};
static_assert(kinds.size() <= 32, "`LevelView::kinds` has a bit for each");

/// Calls `hook` of each kind that the level has. The loop is unrolled at compile time, so calls are direct and
/// empty ones vanish: the console has no time for indirect calls.
template <auto hook, std::size_t index = 0, typename AnyWorld, typename... Arguments>
[[gnu::always_inline]] inline void call_each(AnyWorld& world, Arguments&... arguments) {
    if constexpr (index < kinds.size()) {
        constexpr auto function = kinds[index]->*hook;
        if ((world.level.kinds >> index & 1) != 0) {
            function(world, arguments...);
        }
        call_each<hook, index + 1>(world, arguments...);
    }
}

/// Every kind's rows, as one array.
template <typename Row, std::span<const Row> Thing::* rows>
consteval auto joined() {
    constexpr std::size_t count = [] {
        std::size_t sum = 0;
        for (const Thing* kind : kinds) {
            sum += (kind->*rows).size();
        }
        return sum;
    }();
    std::array<Row, count> all_rows{};
    auto next = all_rows.begin();
    for (const Thing* kind : kinds) {
        next = std::ranges::copy(kind->*rows, next).out;
    }
    return all_rows;
}

constexpr std::array section_rows = joined<pack::SectionRow, &Thing::sections>();

consteval bool are_tags_unique() {
    return std::ranges::all_of(section_rows, [](const pack::SectionRow& row) {
        return std::ranges::count(section_rows, row.tag, &pack::SectionRow::tag) == 1;
    });
}
static_assert(are_tags_unique(), "two sections have the same four letters");

/// Sorted, so that the value of a named `Event::Kind` is the index of its effect.
constexpr std::array effect_rows = [] {
    std::array rows = joined<Effect, &Thing::effects>();
    std::ranges::sort(rows, {}, &Effect::event);
    return rows;
}();

} // namespace

std::span<const Thing* const> all() {
    return kinds;
}

std::span<const pack::SectionRow> all_sections() {
    return section_rows;
}

std::uint32_t kinds_in(const LevelView& level) {
    const auto is_filled = [&level](const pack::SectionRow& row) {
        return row.owner == 0 && level.file.find(row.tag).size() >= row.item_bytes;
    };
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index]->is_always_in(level) || std::ranges::any_of(kinds[index]->sections, is_filled)) {
            bits |= 1U << index;
        }
    }
    return bits;
}

bool are_valid(const LevelView& level) {
    return std::ranges::all_of(kinds, [&level](const Thing* kind) { return kind->is_valid(level); });
}

Cost total_cost(const LevelView& level) {
    Cost total;
    for (const Thing* kind : kinds) {
        const Cost cost = kind->cost(level);
        total.shapes += cost.shapes;
        total.faces += cost.faces;
        total.map_marks += cost.map_marks;
        total.events += cost.events;
        total.scratch_words += cost.scratch_words;
        total.makes_sparks = total.makes_sparks || cost.makes_sparks;
    }
    return total;
}

const Effect& effect_of(Event::Kind event) {
    static constexpr Effect none;
    if (const auto index = static_cast<std::size_t>(event);
        index < effect_rows.size() && effect_rows[index].event == event) {
        return effect_rows[index];
    }
    const auto* const found = std::ranges::find(effect_rows, event, &Effect::event);
    return found != effect_rows.end() ? *found : none;
}

void start(World& world) {
    call_each<&Thing::start>(world);
}

void move(World& world) {
    call_each<&Thing::move>(world);
}

void pull_craft(World& world, pack::Input input) {
    call_each<&Thing::pull_craft>(world, input);
}

void meet_craft(World& world, const Sweep& craft_move) {
    call_each<&Thing::meet_craft>(world, craft_move);
}

void act(World& world, const Sweep& craft_move) {
    call_each<&Thing::act>(world, craft_move);
}

void add_forces(const World& world, Point at, sim::Forces& forces) {
    call_each<&Thing::add_forces>(world, at, forces);
}

void collide(const World& world, Probe& probe) {
    call_each<&Thing::collide>(world, probe);
}

void push_out(const World& world, Overlap& overlap) {
    call_each<&Thing::push_out>(world, overlap);
}

void take_shot(World& world, const Contact& contact, Scalar damage) {
    call_each<&Thing::take_shot>(world, contact, damage);
}

void draw_behind(const World& world, const SceneCanvas& canvas) {
    call_each<&Thing::draw_behind>(world, canvas);
}

void draw(const World& world, const SceneCanvas& canvas) {
    call_each<&Thing::draw>(world, canvas);
}

void draw_in_front(const World& world, const SceneCanvas& canvas) {
    call_each<&Thing::draw_in_front>(world, canvas);
}

void mark(const World& world, const MapCanvas& map) {
    call_each<&Thing::mark>(world, map);
}

} // namespace orrery::things
