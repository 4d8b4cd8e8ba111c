#include "pipeline/playtest/plan/blockers.h"

#include "pipeline/playtest/plan/findings.h"
#include "pipeline/playtest/runs/rule_log.h"
#include "runtime/things/trigger.h"

#include <fmt/format.h>

namespace orrery::solve {
namespace {

/// No craft keeps up this share of its usual speed, so a timer that it cannot beat is beyond any player.
constexpr double utmost_speed_share = 6;

/// Follows a chain of causes from the goal. Each step adds a sentence, and nothing is explained twice.
class Explainer {
public:
    Explainer(Explorer& explorer, const Ghost::State& from, const Findings& findings)
        : explorer_(explorer), world_(explorer.world_in(from)), level_(world_.level), findings_(findings) {}

    std::string explain() && {
        constexpr std::size_t most_sentences = 6;
        if (!explain_goal()) {
            for (const std::uint32_t trigger :
                 triggers_doing([](const Action& action) { return action.verb == Verb::Win; })) {
                explain_unfired(trigger, quoted(trigger));
            }
        }
        const std::vector<std::uint32_t> losers =
            triggers_doing([](const Action& action) { return action.verb == Verb::Lose; });
        if (const auto loser =
                std::ranges::find_if(losers, [this](std::uint32_t trigger) { return has_fired(trigger); });
            loser != losers.end() && (sentences_.empty() || is_cut_short_)) {
            sentences_.insert(sentences_.begin(), fmt::format("{} loses the level first", quoted(*loser)));
        }
        sentences_.resize(std::min(sentences_.size(), most_sentences));
        return sentences_.empty() ? "the rules allow no win" : fmt::format("{}", fmt::join(sentences_, "; "));
    }

private:
    using Action = pack::RuleAction;
    using Verb = Action::Verb;
    using Kind = pack::Subject::Kind;

    std::string quoted(std::uint32_t trigger) const { return name_of(level_, {Kind::Trigger, trigger}); }
    bool has_fired(std::uint32_t trigger) const { return findings_.fired.contains(trigger); }
    bool has_been_in_play(pack::Subject subject) const {
        return findings_.in_play.contains(subject) || !explorer_.relevance().subjects().contains(subject);
    }

    template <typename... Arguments>
    void say(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        if (std::string sentence = fmt::format(format, std::forward<Arguments>(arguments)...);
            std::ranges::count(sentences_, sentence) == 0) {
            sentences_.push_back(std::move(sentence));
        }
    }

    template <typename Predicate>
    std::vector<std::uint32_t> triggers_doing(Predicate is_wanted) const {
        std::vector<std::uint32_t> found;
        std::ranges::copy_if(
            explorer_.relevance().triggers(), std::back_inserter(found), [&](std::uint32_t trigger) {
                return std::ranges::any_of(
                    things::trigger::actions_of(level_, things::trigger::rule_of(level_, trigger)), is_wanted);
            });
        return found;
    }

    std::vector<std::uint32_t> triggers_changing(pack::Subject subject, bool activates) const {
        return triggers_doing([&](const Action& action) {
            return (action.verb == Verb::Activate) == activates &&
                   std::ranges::count(things::trigger::subjects_of(level_, action.subjects), subject) > 0;
        });
    }

    /// Returns whether the level has a goal.
    bool explain_goal() {
        const auto goal = std::ranges::find(explorer_.errands(), true, &Errand::is_goal);
        if (goal == explorer_.errands().end()) {
            return false;
        }
        for (const std::uint32_t trigger : explorer_.relevance().triggers()) {
            if (level_.triggers[trigger].opens_goal != 0 && !has_fired(trigger)) {
                explain_unfired(trigger, "the goal");
                return true;
            }
        }
        pack::Subject subject = goal->subject;
        if (goal->kind == Errand::Kind::Exit && !level_.gate_bodies.empty() &&
            level_.gate_bodies[subject.index] != pack::none) {
            subject = {Kind::Body, level_.gate_bodies[subject.index]};
        }
        if (!explain_absence(subject)) {
            explain_distance(name_of(level_, subject), explorer_.places_for(world_, *goal),
                             aim_for(world_, *goal).at, true);
        }
        return true;
    }

    /// Returns whether the object never came into play.
    bool explain_absence(pack::Subject subject) {
        if (has_been_in_play(subject)) {
            return false;
        }
        const std::vector<std::uint32_t> activators = triggers_changing(subject, true);
        if (activators.empty()) {
            const std::string name = name_of(level_, subject);
            if (sim::is_in_play(explorer_.start(), subject)) {
                say("{} is gone", name);
            } else {
                say("nothing activates {}", name);
            }
        } else {
            explain_unfired(activators.front(), name_of(level_, subject));
        }
        return true;
    }

    /// The first door that never opens, on the way that has fewest such. `pack::none` if there is none on it, and
    /// nothing if there is no way at all.
    std::optional<std::uint32_t> door_before(const std::vector<PlaceIndex>& targets) const {
        const PlaceMap& places = explorer_.places();
        std::deque<std::pair<PlaceIndex, std::uint32_t>> open;
        std::vector<bool> is_done(places.places().size());
        for (PlaceIndex place = 0; place < is_done.size(); ++place) {
            if (findings_.reached_places[place]) {
                open.emplace_back(place, pack::none);
            }
        }
        while (!open.empty()) {
            const auto [place, first_door] = open.front();
            open.pop_front();
            if (std::ranges::count(targets, place) > 0) {
                return first_door;
            }
            if (is_done[place]) {
                continue;
            }
            is_done[place] = true;
            std::vector<PlaceIndex> onward = explorer_.exits_from(world_, place);
            onward.insert(onward.end(), places[place].neighbours.begin(), places[place].neighbours.end());
            for (const PlaceIndex next : onward) {
                const std::vector<std::uint32_t>& doors = places[next].doors;
                const auto shut = std::ranges::find_if(
                    doors, [this](std::uint32_t door) { return !findings_.opened_doors[door]; });
                if (shut == doors.end()) {
                    open.emplace_front(next, first_door);
                } else {
                    open.emplace_back(next, first_door != pack::none ? first_door : places.doors()[*shut].body);
                }
            }
        }
        return std::nullopt;
    }

    /// Returns whether none of the places was reached. `is_goal` leaves out the sentence that says which door is
    /// meant.
    bool explain_distance(const std::string& name, const std::vector<PlaceIndex>& places, glm::dvec3 at,
                          bool is_goal) {
        if (std::ranges::any_of(places, [this](PlaceIndex place) { return findings_.reached_places[place]; })) {
            return false;
        }
        const std::optional<std::uint32_t> door = door_before(places);
        if (door == pack::none) {
            is_cut_short_ = true;
            say("the way to {} is never open when the ship is there", name);
        } else if (door) {
            if (!is_goal) {
                say("{} lies behind {}", name, name_of(level_, {Kind::Body, *door}));
            }
            explain_shut(*door);
        } else if (const std::uint32_t wall = explorer_.places().wall_before(world_, findings_.reached_places, at);
                   wall != pack::none) {
            say("{} is in the way to {}, and nothing opens it", name_of(level_, {Kind::Body, wall}), name);
        } else {
            say("no way leads to {}", name);
        }
        return true;
    }

    void explain_shut(std::uint32_t body) {
        const std::string name = name_of(level_, {Kind::Body, body});
        const std::vector<std::uint32_t> openers = triggers_changing({Kind::Body, body}, false);
        if (openers.empty()) {
            say("nothing opens {}", name);
        }
        for (const std::uint32_t opener : openers) {
            explain_unfired(opener, name);
        }
    }

    /// `name` is what waits for the trigger.
    void explain_unfired(std::uint32_t trigger, const std::string& name) {
        if (has_fired(trigger) || !explained_.insert(trigger).second) {
            return;
        }
        const std::vector<Findings::Clause>& clauses = findings_.clauses_of(trigger);
        for (const Findings::Clause& clause : clauses) {
            if (const Findings::Tally tally = clause.within_reach.value_or(clause.anywhere); !tally.has_held) {
                explain_clause(clause, tally, name);
                return;
            }
        }
        const std::vector<pack::Subject> targets = targets_of(level_, trigger);
        if (name != quoted(trigger) || targets.size() == 1) {
            say("{} waits for {}", name, targets.size() == 1 ? name_of(level_, targets.front()) : quoted(trigger));
        }
        if (!explain_absence({Kind::Trigger, trigger}) && !explain_targets(targets) && !explain_area(trigger)) {
            is_cut_short_ = true;
            say("{} never fires{}", quoted(trigger),
                clauses.empty() ? "" : ", as its condition does not hold at the time");
        }
    }

    bool explain_area(std::uint32_t trigger) {
        std::vector<PlaceIndex> places;
        for (PlaceIndex place = 0; place < explorer_.places().places().size(); ++place) {
            if (std::ranges::binary_search(explorer_.places()[place].areas, trigger)) {
                places.push_back(place);
            }
        }
        return has_still_area(level_, trigger) &&
               explain_distance(quoted(trigger), places, to_dvec3(level_.triggers[trigger].area.centre), false);
    }

    /// Explains the first that is out of reach, and returns whether one is.
    bool explain_targets(std::span<const pack::Subject> targets) {
        return std::ranges::any_of(explorer_.errands(), [&](const Errand& errand) {
            return errand.kind != Errand::Kind::Exit && std::ranges::count(targets, errand.subject) > 0 &&
                   (explain_absence(errand.subject) ||
                    explain_distance(name_of(level_, errand.subject), explorer_.places_for(world_, errand),
                                     aim_for(world_, errand).at, false));
        });
    }

    void explain_clause(const Findings::Clause& clause, Findings::Tally tally, const std::string& name) {
        const pack::Op op = clause.code.back().op;
        const bool wants_more = op == pack::Op::AtLeast || op == pack::Op::More ||
                                (op == pack::Op::Equal && tally.most < clause.wanted);
        const bool wants_less = op == pack::Op::AtMost || op == pack::Op::Less ||
                                (op == pack::Op::Equal && tally.least > clause.wanted);
        std::string shortfall = "which never holds";
        if (clause.wanted && (wants_more || wants_less)) {
            shortfall = wants_more ? fmt::format("and only {} can be reached", tally.most)
                                   : fmt::format("and it gets no lower than {}", tally.least);
        }
        say("{} needs {}, {}", name, clause.text, shortfall);
        for (const pack::Instruction& term : clause.code) {
            const auto operand = static_cast<std::uint32_t>(term.operand);
            if (term.op == pack::Op::Count || term.op == pack::Op::On) {
                explain_targets(level_.subjects.subspan(operand, term.count));
            } else if (term.op == pack::Op::Variable) {
                explain_variable(operand);
            }
        }
    }

    /// Says what keeps a trigger from changing the variable further.
    void explain_variable(std::uint32_t variable) {
        const std::size_t said = sentences_.size();
        for (const std::uint32_t trigger : triggers_doing([variable](const Action& action) {
                 return action.verb <= Verb::Add && action.operand == variable;
             })) {
            if (sentences_.size() > said || explained_.contains(trigger) ||
                explain_targets(targets_of(level_, trigger))) {
                continue;
            }
            explain_unfired(trigger, quoted(trigger));
        }
    }

    Explorer& explorer_;
    const sim::World& world_;
    const pack::LevelView& level_;
    const Findings& findings_;
    std::set<std::uint32_t> explained_;
    std::vector<std::string> sentences_;
    bool is_cut_short_ = false; ///< Something was not reached for no reason that a door or a condition gives.
};

/// Which nodes lead to a win.
std::vector<bool> winning_nodes(const std::deque<Explorer::Node>& nodes) {
    std::vector<std::vector<std::size_t>> parents(nodes.size());
    std::vector<std::size_t> open;
    std::vector<bool> wins(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        std::ranges::for_each(nodes[index].children, [&](std::size_t child) { parents[child].push_back(index); });
        if (nodes[index].is_win) {
            open.push_back(index);
            wins[index] = true;
        }
    }
    while (!open.empty()) {
        const std::size_t next = open.back();
        open.pop_back();
        for (const std::size_t parent : parents[next]) {
            if (!wins[parent]) {
                wins[parent] = true;
                open.push_back(parent);
            }
        }
    }
    return wins;
}

std::string describe_way_to(const pack::LevelView& level, const std::deque<Explorer::Node>& nodes,
                            std::size_t index) {
    constexpr std::size_t most_told = 4;
    std::deque<std::string> deeds;
    for (; index != 0 && deeds.size() < most_told; index = nodes[index].parent) {
        if (std::string deed = describe(level, nodes[index].errand); !deed.empty()) {
            deeds.push_front(std::move(deed));
        }
    }
    return fmt::format("if the player {}{}", index != 0 ? "later " : "", fmt::join(deeds, ", then "));
}

} // namespace

Blocker find_blocker(Explorer& explorer, const Ghost::State& from) {
    Findings findings(explorer.start().level, explorer);
    const auto search = [&](Explorer::Order order) {
        return explorer.explore(from, order, utmost_speed_share, std::bind_front(&Findings::observe, &findings));
    };
    const Explorer::Result result = search(Explorer::Order::Quickest);
    if (from.place == pack::none || result.found ||
        (!result.is_complete && search(Explorer::Order::Greedy).found)) {
        return {};
    }
    return {Explainer(explorer, from, findings).explain(),
            result.is_complete && !explorer.relevance().is_uncertain()};
}

std::string find_dead_end(Explorer& explorer, const Ghost::State& from) {
    const Explorer::Result result = explorer.explore(from, Explorer::Order::Everything, utmost_speed_share);
    if (!result.is_complete || !result.found || explorer.relevance().is_uncertain()) {
        return "";
    }
    const std::vector<bool> wins = winning_nodes(result.nodes);
    std::vector<std::size_t> dead;
    for (std::size_t index = 0; index < wins.size(); ++index) {
        if (!wins[index] && wins[result.nodes[index].parent]) {
            dead.push_back(index);
        }
    }
    std::ranges::stable_sort(dead, {}, [&result](std::size_t index) { return result.nodes[index].tick; });
    constexpr std::size_t most_tried = 8;
    for (const std::size_t index : std::span(dead).first(std::min(dead.size(), most_tried))) {
        const Ghost::State& state = result.nodes[index].state;
        const Explorer::Result onward = explorer.explore(state, Explorer::Order::Quickest, utmost_speed_share);
        if (onward.is_complete && !onward.found && std::ranges::none_of(onward.nodes, &Explorer::Node::is_doomed)) {
            return fmt::format("{}, the level can no longer be won: {}",
                               describe_way_to(explorer.start().level, result.nodes, index),
                               find_blocker(explorer, state).text);
        }
    }
    return "";
}

} // namespace orrery::solve
