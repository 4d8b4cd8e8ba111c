#pragma once

#include "pipeline/playtest/plan/errand.h"
#include "pipeline/playtest/runs/live_run.h"

namespace orrery::solve {

/// A run with the level's real rules and no physics. The craft steps from place to place, and does errands at once.
class Ghost {
public:
    struct State {
        LiveRun::Snapshot block; ///< The state block, without its shots.
        PlaceIndex place = pack::none;
        TriggerList areas; ///< Those that the craft is in.
    };

    /// All the arguments outlive the ghost.
    Ghost(const pack::LevelView& level, const pack::StartConditions& start, const Relevance& relevance,
          const PlaceMap& places);

    const sim::World& world() const { return world_; }
    bool is_over() const { return world_.state->outcome != sim::Outcome::Playing; }
    PlaceIndex place() const { return place_; }
    const TriggerList& areas() const { return areas_; }

    State state() const;
    void return_to(const State& state);

    /// Takes over from a real run, and lets the rules settle.
    void take_over(const sim::World& real);

    /// What rules that ask for the craft's speed are told.
    void set_speed(double speed);

    /// Stays where it is for that many ticks, and then is in the next place.
    void go(PlaceIndex next, std::uint32_t ticks);

    /// The craft is where the errand can be done.
    void perform(const Errand& errand);

private:
    void begin_tick();
    void end_tick(std::uint32_t met_trigger = pack::none);
    bool is_inside(const pack::Crossing& crossing, std::uint32_t met_trigger) const;
    bool has_fired() const;
    void stay(std::uint32_t ticks);
    void settle();
    bool can_change_by_itself() const;
    void wait_for_a_change();
    void cause(const Errand& errand);
    void find_place();

    const Relevance& relevance_;
    const PlaceMap& places_;
    LiveRun run_;
    sim::World world_;
    std::size_t block_words_;
    PlaceIndex place_ = pack::none;
    TriggerList areas_;
};

} // namespace orrery::solve
