#include "pipeline/playtest/plan/explorer.h"

#include "runtime/sim/obstacles.h"
#include "runtime/things/things.h"
#include "runtime/things/trigger_machine.h"

#include <queue>
#include <ranges>

namespace orrery::solve {
namespace {

constexpr std::size_t most_expansions = 5'000;
constexpr std::size_t most_words = 20'000'000; // Of all the states that one search makes.
constexpr std::size_t most_greedy_moves = 24;

/// Where the craft is when it has done what an aim is for.
glm::dvec3 standpoint_of(const sim::World& world, const Aim& aim) {
    return aim.at + aim.up * (2 * to_double(world.rules().ship.radius));
}

bool can_hit(const sim::World& world, glm::dvec3 from, glm::dvec3 at, std::uint32_t body) {
    if (!world.level.is_orbit()) {
        return true;
    }
    const std::optional<sim::Contact> block = sim::first_scenery(world, {to_point(from), to_point(at - from)}, {});
    return !block || (block->with == pack::level_section::bodies.tag && block->index == body);
}

} // namespace

Explorer::Explorer(const pack::LevelView& level, const pack::StartConditions& start, Route route,
                   double usual_speed)
    : route_(route),
      usual_speed_(usual_speed),
      start_(level, start),
      relevance_(level, route),
      places_(start_.world(), relevance_),
      ghost_(level, start, relevance_, places_),
      errands_(errands_in(level, relevance_)) {
    for (const things::Thing* kind : things::all()) {
        for (std::size_t index = 0; const std::optional<things::Passage> passage = kind->passage(level, index);
             ++index) {
            const PlaceIndex to = places_.at(to_dvec3(level.bodies[passage->exit].at));
            const PlaceIndex from = places_.at(to_dvec3(level.bodies[passage->entrance].at));
            if (to != pack::none) {
                jumps_.emplace(from, Jump{passage->entrance, passage->exit, to});
            }
        }
    }
}

Ghost::State Explorer::state_of(const sim::World& real) {
    ghost_.take_over(real);
    return ghost_.state();
}

const sim::World& Explorer::world_in(const Ghost::State& state) {
    ghost_.return_to(state);
    return ghost_.world();
}

std::vector<PlaceIndex> Explorer::exits_from(const sim::World& world, PlaceIndex place) const {
    std::vector<PlaceIndex> exits;
    for (auto [jump, end] = jumps_.equal_range(place); jump != end; ++jump) {
        if (world.is_active(jump->second.entrance) && world.is_active(jump->second.exit)) {
            exits.push_back(jump->second.to);
        }
    }
    return exits;
}

/// A trigger that would fire on that step, or `pack::none`.
std::uint32_t Explorer::trigger_between(const TriggerList& from, const TriggerList& to) const {
    const sim::World& world = ghost_.world();
    const pack::Subject load{pack::Subject::Kind::Cargo, sim::towed_cargo(world)};
    TriggerList crossed;
    std::ranges::set_symmetric_difference(from, to, std::back_inserter(crossed));
    const auto fires = [&](std::uint32_t trigger) {
        const auto crossers =
            things::trigger::subjects_of(world.level, things::trigger::rule_of(world.level, trigger).targets);
        return std::ranges::binary_search(to, trigger) ==
                   (world.level.triggers[trigger].when == pack::Trigger::When::Enter) &&
               (crossers.empty() || std::ranges::binary_search(crossers, load)) &&
               things::trigger::is_open(world, trigger);
    };
    const auto found = std::ranges::find_if(crossed, fires);
    return found != crossed.end() ? *found : pack::none;
}

/// Dijkstra's algorithm, which stops at each step that sets a trigger off.
Explorer::Ways Explorer::ways_from(const Ghost::State& state, double pace) {
    constexpr double least_gap = 300; // Between two places at which one area is entered.
    const sim::World& world = world_in(state);
    ghost_.set_speed(usual_speed_ * pace);
    Ways ways{std::vector(places_.places().size(), unreached),
              std::vector<PlaceIndex>(places_.places().size(), pack::none)};
    std::priority_queue<std::pair<double, PlaceIndex>, std::vector<std::pair<double, PlaceIndex>>, std::greater<>>
        open;
    std::map<std::uint32_t, std::vector<PlaceIndex>> entered;
    const auto offer = [&](PlaceIndex from, PlaceIndex to, double distance) {
        const TriggerList& areas = from == state.place ? state.areas : places_[from].areas;
        if (places_.is_blocked(world, to)) {
            return;
        }
        if (const std::uint32_t trigger =
                areas == places_[to].areas ? pack::none : trigger_between(areas, places_[to].areas);
            trigger != pack::none) {
            std::vector<PlaceIndex>& known = entered[trigger];
            if (known.empty() || (known.size() == 1 && world.level.has_walls() &&
                                  glm::distance(places_[known.front()].middle, places_[to].middle) > least_gap)) {
                known.push_back(to);
                ways.crossings.push_back(
                    {{.kind = Errand::Kind::Cross, .trigger = trigger, .place = to, .pace = pace}, from});
            }
        } else if (distance < ways.distances[to]) {
            ways.distances[to] = distance;
            ways.previous[to] = from;
            open.emplace(distance, to);
        }
    };
    ways.distances[state.place] = 0;
    for (open.emplace(0, state.place); !open.empty();) {
        const auto [distance, place] = open.top();
        open.pop();
        if (distance > ways.distances[place]) {
            continue;
        }
        for (const PlaceIndex next : places_[place].neighbours) {
            offer(place, next,
                  distance + glm::distance(glm::dvec2(places_[place].middle), glm::dvec2(places_[next].middle)));
        }
        for (const PlaceIndex next : exits_from(world, place)) {
            offer(place, next, distance);
        }
    }
    return ways;
}

std::vector<PlaceIndex> Explorer::places_for(const sim::World& world, const Errand& errand) {
    constexpr double range_share = 0.6;
    const Point centre = errand.kind == Errand::Kind::Exit ? Point{} : sim::centre_of(world, errand.subject);
    const auto [known, is_new] = known_places_.try_emplace(
        {errand.kind, errand.subject, errand.trigger, centre.x.floor() / 8, centre.y.floor() / 8});
    if (is_new) {
        const Aim aim = aim_for(world, errand);
        const pack::Ship& ship = world.rules().ship;
        const bool is_far_reaching = is_done_by_a_shot(world.level, errand) && world.level.is_orbit();
        const double reach =
            to_double(is_far_reaching ? ship.weapon.range : ship.radius) * (is_far_reaching ? range_share : 1);
        const bool is_solid = aim.kind == Aim::Kind::Landing || errand.kind == Errand::Kind::Meet;
        known->second = places_.around(standpoint_of(world, aim), aim.radius + reach * (is_solid ? 2.5 : 1));
        if (known->second.empty() && !world.level.is_orbit()) {
            known->second = {places_.at(aim.at)};
        }
    }
    return known->second;
}

/// `pack::none` if there is none. Sets `via` for a shot at something that the craft cannot fly to.
PlaceIndex Explorer::best_place_for(const Errand& errand, const Ways& ways, PlaceIndex& via) {
    const sim::World& world = ghost_.world();
    const std::vector<PlaceIndex> places = places_for(world, errand);
    const bool is_shot = is_done_by_a_shot(world.level, errand);
    const glm::dvec3 target = is_shot ? aim_for(world, errand).at : glm::dvec3(0);
    const auto found = std::ranges::find_if(places, [&](PlaceIndex place) {
        return ways.distances[place] != unreached &&
               (!is_shot ||
                can_hit(world, places_[place].middle, target, sim::body_of(world.level, errand.subject)));
    });
    if (found == places.end()) {
        return pack::none;
    }
    via = is_shot && ways.distances[places.front()] == unreached ? *found : pack::none;
    return *found;
}

bool Explorer::is_win() const {
    const sim::World& world = ghost_.world();
    const sim::State& state = *world.state;
    return state.outcome == sim::Outcome::Won &&
           (route_ == Route::Direct ||
            (state.beacons_lit == world.level.beacons.size() && state.enemies_destroyed == world.enemy_count));
}

/// The way leads to `last_place`, and from there to the errand's place. The ghost is left in the child's state.
std::optional<Explorer::Node> Explorer::child_for(const Node& node, const Ways& ways, Errand errand,
                                                  PlaceIndex last_place, double speed) {
    std::vector<PlaceIndex> way;
    if (errand.place != last_place) {
        way.push_back(errand.place);
    }
    for (PlaceIndex place = last_place; place != node.state.place; place = ways.previous[place]) {
        way.push_back(place);
    }
    const sim::World& world = world_in(node.state);
    ghost_.set_speed(usual_speed_ * errand.pace);
    speed *= sim::towed_cargo(world) != pack::none ? 0.6 : 1;
    Node child;
    std::set<std::uint32_t> touched(node.state.areas.begin(), node.state.areas.end());
    for (const PlaceIndex next : std::views::reverse(way)) {
        const PlaceIndex from = ghost_.place();
        const bool is_jump = std::ranges::count(places_[from].neighbours, next) == 0;
        const double distance =
            is_jump ? 0 : glm::distance(glm::dvec2(places_[from].middle), glm::dvec2(places_[next].middle));
        ghost_.go(next, static_cast<std::uint32_t>(distance / speed * sim::ticks_per_second));
        touched.insert(places_[next].areas.begin(), places_[next].areas.end());
        if (ghost_.place() != next &&
            (next != errand.place || ghost_.place() == from)) { // A door has shut, or the run is over.
            errand = {.place = ghost_.place()};
            break;
        }
    }
    ghost_.perform(errand);
    if ((ghost_.is_over() && !is_win()) || ghost_.place() == pack::none) {
        return std::nullopt;
    }
    for (const auto& [crossing, before] : ways.crossings) {
        if (touched.insert(crossing.trigger).second) {
            child.avoided.push_back(crossing.trigger);
        }
    }
    std::ranges::sort(child.avoided);
    child.state = ghost_.state();
    child.tick = world.state->tick;
    child.errand = errand;
    child.is_win = ghost_.is_over();
    return child;
}

/// The first of `all_ways` is for the usual pace.
std::vector<Explorer::Move> Explorer::moves_from(const Node& node, std::span<const Ways> all_ways, Order order) {
    const sim::World& world = world_in(node.state);
    std::vector<Move> moves;
    for (const Ways& ways : all_ways) {
        for (const auto& [errand, before] : ways.crossings) {
            const bool must_go_round = std::ranges::binary_search(node.state.areas, errand.trigger) ==
                                       std::ranges::binary_search(places_[errand.place].areas, errand.trigger);
            moves.push_back({&ways, errand, before, must_go_round ? before : pack::none});
        }
    }
    const Ways& usual = all_ways.front();
    for (Errand errand : errands_) {
        PlaceIndex via = pack::none;
        if ((!errand.is_for_fuel || order == Order::ToFuel) && is_worth_doing(world, errand)) {
            errand.place = best_place_for(errand, usual, via);
        }
        if (errand.place != pack::none) {
            moves.push_back({&usual, errand, errand.place, via});
        }
    }
    const PlaceIndex here = node.state.place;
    if (sim::towed_cargo(world) != pack::none) {
        moves.push_back({&usual, {.kind = Errand::Kind::Drop, .place = here}, here});
    }
    if (relevance_.has_clockwork()) {
        moves.push_back({&usual, {.kind = Errand::Kind::Wait, .place = here}, here});
    }
    if (order == Order::Greedy) {
        std::ranges::stable_sort(moves, {}, [](const Move& move) {
            return move.errand.is_goal ? 0 : move.ways->distances[move.last_place];
        });
        moves.resize(std::min(moves.size(), most_greedy_moves));
    }
    return moves;
}

/// Notes in the node whether waiting there loses.
std::vector<Explorer::Node> Explorer::children_of(Node& node, Order order, double speed, const Observer& observe) {
    std::vector<Ways> all_ways;
    for (const double pace :
         relevance_.reads(pack::Sensor::Speed) ? std::vector{1.0, 0.0, 2.0} : std::vector{1.0}) {
        all_ways.push_back(ways_from(node.state, pace));
    }
    if (observe) {
        observe(world_in(node.state), all_ways.front().distances);
    }
    std::vector<Node> children;
    for (const Move& move : moves_from(node, all_ways, order)) {
        if (std::optional<Node> child = child_for(node, *move.ways, move.errand, move.last_place, speed)) {
            child->via = child->errand.kind == move.errand.kind ? move.via : pack::none;
            children.push_back(std::move(*child));
        } else {
            node.is_doomed = node.is_doomed || move.errand.kind == Errand::Kind::Wait;
        }
        if (observe) {
            observe(ghost_.world(), {});
        }
    }
    return children;
}

RuleKey Explorer::identity_of(const Node& node) {
    const sim::World& world = world_in(node.state);
    RuleKey key = relevance_.key_of(world);
    key.insert(key.end(),
               {static_cast<std::int32_t>(node.state.place), node.is_win ? 1 : 0, node.errand.is_for_fuel ? 1 : 0});
    for (const pack::Subject subject : relevance_.awaited()) {
        if (subject.kind == pack::Subject::Kind::Cargo) {
            key.push_back(static_cast<std::int32_t>(places_.at(to_dvec3(sim::centre_of(world, subject)))));
        }
    }
    return key;
}

Explorer::Result Explorer::explore(const Ghost::State& root, Order order, double speed_share,
                                   const Observer& observe) {
    constexpr std::int64_t ticks_for_progress = 1'000'000;
    Result result;
    const sim::World& world = world_in(root);
    result.nodes.push_back({.state = root, .tick = world.state->tick, .is_win = is_win()});
    if (root.place == pack::none || (ghost_.is_over() && !is_win())) {
        return result;
    }
    std::map<RuleKey, std::size_t> best{{identity_of(result.nodes.front()), 0}};
    std::priority_queue<std::pair<std::int64_t, std::size_t>, std::vector<std::pair<std::int64_t, std::size_t>>,
                        std::greater<>>
        open;
    open.emplace(0, 0);
    for (std::size_t expansions = 0, words = 0; !open.empty() && expansions < most_expansions &&
                                                words < most_words &&
                                                (expansions == 0 || !stop_.stop_requested());) {
        const std::size_t index = open.top().second;
        open.pop();
        Node& node = result.nodes[index];
        if (node.is_win || (order == Order::ToFuel && node.errand.is_for_fuel)) {
            result.found = result.found.value_or(index);
            if (order != Order::Everything) {
                return result;
            }
            continue;
        }
        if (const std::size_t quicker = best.at(identity_of(node)); quicker != index) {
            node.children = {quicker};
            continue;
        }
        ++expansions;
        ++work_;
        for (Node& child : children_of(node, order, usual_speed_ * speed_share, observe)) {
            const auto [known, is_new] = best.try_emplace(identity_of(child), result.nodes.size());
            words += child.state.block.size() + child.avoided.size() + known->first.size();
            if (is_new || (child.tick < result.nodes[known->second].tick && order != Order::Greedy)) {
                const int progress =
                    order == Order::Greedy ? relevance_.progress_of(world) + (child.is_win ? 1'000 : 0) : 0;
                known->second = result.nodes.size();
                open.emplace(child.tick - progress * ticks_for_progress, known->second);
                child.parent = index;
                result.nodes.push_back(std::move(child));
            }
            node.children.push_back(known->second);
        }
    }
    result.is_complete = open.empty() && order != Order::Greedy;
    return result;
}

} // namespace orrery::solve
