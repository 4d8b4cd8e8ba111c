#include "runtime/sim/simulation.h"

#include "formats/base/checksum.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/physics.h"
#include "runtime/sim/shots.h"
#include "runtime/sim/surface_physics.h"
#include "runtime/things/things.h"

#include <new>

namespace orrery::sim {
namespace {

/// How far outside the level the craft may go before it is lost.
constexpr Length stray_limit = Length::whole(3'000);

template <typename T>
constexpr std::size_t words_for(std::size_t count) {
    return count * sizeof(T) / sizeof(std::uint32_t);
}

/// Constructs `count` items at the front of `memory`, and advances `memory` past them.
template <typename T>
std::span<T> carve(std::span<std::uint32_t>& memory, std::size_t count) {
    T* const first = reinterpret_cast<T*>(memory.data());
    for (std::size_t index = 0; index < count; ++index) {
        new (first + index) T{};
    }
    memory = memory.subspan(words_for<T>(count));
    return {first, count};
}

pack::Loadout starting_loadout(const pack::Rules& rules, pack::Loadout from_player) {
    pack::Loadout loadout;
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const pack::SystemRules& system = rules.systems[index];
        loadout.grades[index] = static_cast<std::uint8_t>(
            std::min<int>(system.is_set != 0 ? system.set_grade : from_player.grades[index], system.top_grade));
    }
    return loadout;
}

void start_variables(World& world, const pack::CampaignVariables& carried) {
    const std::span<const pack::Variable> declared = world.level[pack::level_section::variables];
    world.variables = world.state_of(pack::level_section::variables);
    for (std::size_t index = 0; index < declared.size(); ++index) {
        world.variables[index] = carried.value_or(declared[index].carried_as, declared[index].start);
    }
}

/// Calls `visit(part)` for each section that has state, and returns the word after the last. Replays hash the block
/// in this order: all the structs, and then all the flags.
template <typename Visit>
std::uint32_t lay_out_state(const pack::LevelView& level, Visit visit) {
    auto next_word = static_cast<std::uint32_t>(words_for<State>(1));
    for (const bool is_flags_turn : {false, true}) {
        for (const pack::SectionRow& row : things::all_sections()) {
            if (is_flags_turn ? row.has_flags : row.state_bytes > 0) {
                const std::size_t count = row.owner != 0
                                              ? std::min<std::size_t>(level.file.find(row.owner).size(), 1)
                                              : level.file.find(row.tag).size() / row.item_bytes;
                const auto words = static_cast<std::uint32_t>(
                    row.has_flags ? Bits::words_for(count) : words_for<std::byte>(count * row.state_bytes));
                visit(StatePart{row.tag, next_word, words});
                next_word += words;
            }
        }
    }
    return next_word;
}

/// The sizes of the parts of the simulation's memory, in their order.
struct MemorySizes {
    std::size_t object_words = 0; ///< The objects' state, and the `State` before it.
    std::size_t shots = 0;
    std::size_t events = 0; ///< The most that one tick can announce.
    std::size_t scratch_words = 0;
    std::size_t state_parts = 0;

    explicit MemorySizes(const pack::LevelView& level) : shots(level.rules->shot_capacity) {
        const things::Cost cost = things::total_cost(level);
        events = cost.events;
        scratch_words = cost.scratch_words;
        object_words = lay_out_state(level, [this](const StatePart& /*part*/) { ++state_parts; });
    }

    std::size_t state_words() const { return object_words + words_for<Shot>(shots); }
};

} // namespace

std::size_t Simulation::memory_words(const pack::LevelView& level) {
    const MemorySizes sizes(level);
    return sizes.state_words() + words_for<Event>(sizes.events) + sizes.scratch_words +
           words_for<StatePart>(sizes.state_parts);
}

Simulation::Simulation(const pack::LevelView& level, const pack::StartConditions& start,
                       std::span<std::uint32_t> memory)
    : world_{.level = level, .physics = &physics_of(level)} {
    const MemorySizes sizes(level);
    state_block_ = memory.first(sizes.state_words());
    world_.weather =
        start.has_weather != 0 ? start.weather : pack::Weather{level.rules->air, level.surface_look.sky};
    world_.currents = currents_in(level, start);
    world_.has_plain_air = start.has_plain_air != 0;
    world_.state = carve<State>(memory, 1).data();
    carve<std::byte>(memory, sizeof(std::uint32_t) * sizes.object_words - sizeof(State));
    world_.shot_slots = carve<Shot>(memory, sizes.shots);
    world_.event_slots = carve<Event>(memory, sizes.events);
    world_.scratch = carve<std::uint32_t>(memory, sizes.scratch_words);
    const std::span<StatePart> parts = carve<StatePart>(memory, sizes.state_parts);
    lay_out_state(level, [next = parts.begin()](const StatePart& part) mutable { *next++ = part; });
    world_.state_parts = parts;

    const pack::Place place = start.is_elsewhere != 0 ? start.place : level.rules->start;
    State& state = *world_.state;
    state.random = {start.seed};
    state.loadout = starting_loadout(*level.rules, start.loadout);
    state.craft = {
        .at = place.at, .heading = place.heading, .fuel_s = world_.full_tank_s(), .shields = world_.full_shields()};
    start_variables(world_, start.variables);
    world_.physics->launch(world_, start);
    things::start(world_);
}

void Simulation::step(pack::Input input) {
    world_.event_count = state().tick == 0 ? world_.event_count : 0; // The first tick keeps the start's events.
    if (is_over()) {
        return;
    }
    ++world_.state->tick;
    things::move(world_);
    const Sweep craft_move = world_.physics->fly(world_, input);
    things::meet_craft(world_, craft_move);
    if (distance_outside(world_) > stray_limit) {
        world_.finish(Outcome::Strayed);
    }
    move_shots(world_, input, craft_move);
    things::act(world_, craft_move);
}

std::uint32_t Simulation::hash() const {
    // Unused shot slots are last and always zero, so they are left out.
    const std::size_t unused_words = words_for<Shot>(world_.shot_slots.size() - state().shot_count);
    return checksum(bytes_of<std::uint32_t>(state_block_.first(state_block_.size() - unused_words)));
}

} // namespace orrery::sim
