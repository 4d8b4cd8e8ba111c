#pragma once

#include "pipeline/playtest/plan/ghost.h"

#include <deque>
#include <functional>
#include <stop_token>
#include <string>

namespace orrery::solve {

/// A search through the states that a level's rules can be in. A move is an errand, with the way there.
class Explorer {
public:
    enum class Order {
        Quickest,   ///< Finds the quickest win.
        Greedy,     ///< Heads for whatever is near and new, and stops at any win.
        Everything, ///< Goes on past wins.
        ToFuel,     ///< Stops at the first fuel.
    };

    struct Node {
        Ghost::State state;
        std::uint32_t tick = 0;
        std::size_t parent = 0;
        Errand errand; ///< The one that led here.
        PlaceIndex via =
            pack::none;      ///< Where the craft has to go first, as the errand's own aim would not lead there.
        TriggerList avoided; ///< The areas that would have set something else off on the way.
        bool is_win = false;
        bool is_doomed = false; ///< Waiting here loses the level.
        std::vector<std::size_t> children;
    };

    struct Result {
        std::deque<Node> nodes; ///< The first is the root.
        std::optional<std::size_t> found;
        bool is_complete = false; ///< Every state that can be reached is among the nodes.
    };

    /// Sees each state that is reached, and again, with the distance of each place, as the search goes on from it.
    using Observer = std::function<void(const sim::World& world, const std::vector<double>& distances)>;

    static constexpr double unreached = std::numeric_limits<double>::max();

    /// `level` outlives the explorer. `usual_speed` is in the level's unit a second.
    Explorer(const pack::LevelView& level, const pack::StartConditions& start, Route route, double usual_speed);

    /// Once a stop is requested, each search ends as if it had grown too large.
    void stop_on(std::stop_token stop) { stop_ = std::move(stop); }

    const Relevance& relevance() const { return relevance_; }
    const PlaceMap& places() const { return places_; }
    const std::vector<Errand>& errands() const { return errands_; }
    const sim::World& start() const { return start_.world(); }

    Ghost::State state_of(const sim::World& real);

    /// The result lasts until the next call of any function here.
    const sim::World& world_in(const Ghost::State& state);

    /// The craft moves at `speed_share` of its usual speed.
    Result explore(const Ghost::State& root, Order order, double speed_share, const Observer& observe = {});

    /// The places from which an errand could be done in that world, the best first.
    std::vector<PlaceIndex> places_for(const sim::World& world, const Errand& errand);

    /// The places that a passage leads to from one.
    std::vector<PlaceIndex> exits_from(const sim::World& world, PlaceIndex place) const;

    /// How many nodes have been expanded in all.
    std::size_t work() const { return work_; }

private:
    /// The ways from one state's place that set nothing off.
    struct Ways {
        std::vector<double> distances;
        std::vector<PlaceIndex> previous;
        std::vector<std::pair<Errand, PlaceIndex>> crossings; ///< Each with the place before it.
    };

    struct Move {
        const Ways* ways = nullptr;
        Errand errand;
        PlaceIndex last_place = 0; ///< Of the way, before the errand's own.
        PlaceIndex via = pack::none;
    };

    struct Jump {
        std::uint32_t entrance = 0; ///< Both are bodies.
        std::uint32_t exit = 0;
        PlaceIndex to = 0;
    };

    Ways ways_from(const Ghost::State& state, double pace);
    std::uint32_t trigger_between(const TriggerList& from, const TriggerList& to) const;
    std::vector<Move> moves_from(const Node& node, std::span<const Ways> all_ways, Order order);
    std::vector<Node> children_of(Node& node, Order order, double speed, const Observer& observe);
    std::optional<Node> child_for(const Node& node, const Ways& ways, Errand errand, PlaceIndex last_place,
                                  double speed);
    PlaceIndex best_place_for(const Errand& errand, const Ways& ways, PlaceIndex& via);
    RuleKey identity_of(const Node& node);
    bool is_win() const;

    Route route_;
    double usual_speed_;
    LiveRun start_;
    Relevance relevance_;
    PlaceMap places_;
    Ghost ghost_;
    std::vector<Errand> errands_;
    std::multimap<PlaceIndex, Jump> jumps_;
    std::map<std::tuple<Errand::Kind, pack::Subject, std::uint32_t, int, int>, std::vector<PlaceIndex>>
        known_places_;
    std::size_t work_ = 0;
    std::stop_token stop_;
};

} // namespace orrery::solve
