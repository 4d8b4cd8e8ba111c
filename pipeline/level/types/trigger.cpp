#include "formats/source/types/trigger.h"

#include "pipeline/level/action_packer.h"
#include "pipeline/level/packed_settings.h"
#include "pipeline/level/shapes/box_tree.h"
#include "pipeline/level/shown_data.h"
#include "pipeline/level/watch_list.h"
#include "runtime/things/trigger.h"

namespace orrery {
namespace {

class TriggerCompiler {
public:
    explicit TriggerCompiler(LevelBuild& build)
        : build_(build), code_(build.names, build.subjects, /*is_shown=*/false), actions_(build, code_) {}

    void run() {
        for (const Record* object : build_.level.all(types::trigger::type)) {
            add_trigger(*object);
        }
        namespace section = pack::level_section;
        pack::Writer& writer = build_.writer;
        writer.add(section::triggers, triggers_);
        writer.add(section::releases, releases_);
        writer.add(section::trigger_names, names_);
        writer.add(section::area_tree, renumbered(build_box_tree(area_boxes_), area_triggers_));
        watches_.write(writer);
        // A level that needs none of the rest keeps the state, and so the replays, that it had without them.
        if (needs_rules_) {
            writer.add(section::trigger_rules, rules_);
            writer.add(section::rule_flags,
                       std::vector<std::uint32_t>(sim::rule_flag_count * sim::Bits::words_for(rules_.size())));
            writer.add(section::code, code_.instructions());
            writer.add(section::subjects, code_.subjects());
            writer.add(section::actions, actions_.actions());
            writer.add(section::waits, waits_);
            writer.add(section::crossings, crossings_);
        }
    }

private:
    using When = pack::Trigger::When;
    using Signal = pack::Signal;

    std::uint32_t index() const { return next_index(triggers_) - 1; }

    void add_trigger(const Record& object) {
        pack::Trigger& trigger =
            triggers_.emplace_back(pack::Trigger{.when = static_cast<When>(types::trigger::when_of(object)),
                                                 .first_release = next_index(releases_),
                                                 .release_count = next_index(object.list(key::release)),
                                                 .opens_goal = object.flag(key::opens_goal) ? 1U : 0U});
        for (const Value& id : object.list(key::release)) {
            releases_.push_back(
                build_.subjects.of(*build_.names.objects(id.as<std::string>()).front()).front().index);
        }
        std::sort(releases_.begin() + trigger.first_release, releases_.end());
        build_.roster.triggers.push_back(object.text(key::id));
        build_.trigger_cues.push_back(compile_cue(build_, object, object.text(key::id)));
        names_.push_back(
            {build_.writer.add_text(object.text(key::id)), build_.shared_text(object.text(key::condition))});

        pack::Rule& rule = rules_.emplace_back(rule_for(object));
        if (trigger.has_area()) {
            set_area(object, trigger, rule);
        } else if (trigger.when == When::Time) {
            set_time(object, trigger, rule);
        } else if (trigger.when == When::Condition) {
            watches_.add(Signal::of(Signal::Kind::Tick, 1), index());
        } else {
            set_targets(object, trigger, rule);
        }
        watch_condition(trigger, rule);
        add_waits(trigger, rule);
        needs_rules_ = needs_rules_ || trigger.when > When::Kill || rule.flags != 0 || rule.condition.exists() ||
                       rule.action_count > 0 || rule.targets.count > 0 ||
                       rule.owner.kind != pack::Subject::Kind::Fixture;
    }

    pack::Rule rule_for(const Record& object) {
        const Record* const owner = build_.level.owner_of(object);
        pack::Rule rule{.flags = (object.flag(key::repeat) ? pack::Rule::repeat_flag : 0) |
                                 (object.flag(key::active) ? 0 : pack::Rule::inactive_flag),
                        .condition = code_.add(object.text(key::condition), object.text(key::id)),
                        .owner = owner != nullptr ? build_.subjects.of(*owner).front() : pack::Subject{},
                        .first_action = next_index(actions_.actions()),
                        .action_count = next_index(object.list(key::actions))};
        for (const Record* action : actions_of(object)) {
            actions_.add(*action, object.text(key::id));
        }
        return rule;
    }

    void set_time(const Record& object, pack::Trigger& trigger, pack::Rule& rule) {
        trigger.tick = static_cast<std::uint32_t>(to_ticks(object.number(key::time)));
        if (rule.has(pack::Rule::repeat_flag) || build_.names.is_activated(object)) {
            rule.flags |= pack::Rule::timer_flag;
        } else {
            watches_.add(Signal::of(Signal::Kind::Tick, std::max(trigger.tick, 1U)), index());
        }
    }

    void set_area(const Record& object, pack::Trigger& trigger, pack::Rule& rule) {
        trigger.area = {point_of(object), to_fixed<Length>(extent_of(object) / 2)};
        trigger.target = build_.bodies.index_of(object);
        if (const Record* const owner = build_.level.owner_of(object)) {
            set_owners_area(*owner, object.is_set(key::radius), trigger, rule);
        }
        const std::vector<const Record*> crossers = crossers_of(object, build_.names, build_.appearances);
        rule.targets = crossers.empty() ? pack::Group{} : code_.add(crossers);
        for (const pack::Subject who :
             std::span(code_.subjects()).subspan(rule.targets.first, rule.targets.count)) {
            crossings_.push_back({index(), who});
        }
        if (crossers.empty() && rule.has(pack::Rule::follow_flag)) {
            crossings_.push_back({index(), {pack::Subject::Kind::Craft}});
        } else if (crossers.empty()) {
            const glm::dvec2 centre = to_dvec2(trigger.area.centre);
            const geometry::Box box =
                trigger.target != pack::none
                    ? build_.bodies.items()[trigger.target].travel_box
                    : geometry::Box{centre, centre}.grown(glm::dvec2(to_double(trigger.area.radius)));
            const double touch_px = rule.has(pack::Rule::touch_flag) ? to_double(build_.rules.ship.radius) : 0;
            area_boxes_.push_back(box.grown(glm::dvec2(touch_px + 2)));
            area_triggers_.push_back(index());
        }
    }

    /// A type's trigger has its own radius round its object, or else is entered by a touch of that object.
    void set_owners_area(const Record& owner, bool has_radius, pack::Trigger& trigger, pack::Rule& rule) const {
        using Kind = pack::Subject::Kind;
        const Length size = to_fixed<Length>(owner.has(Trait::Enemy) || owner.table().find(Role::Radius) == nullptr
                                                 ? build_.appearances.of(owner).size / 2
                                                 : extent_of(owner) / 2);
        trigger.area = {build_.place_of(owner, size).at, has_radius ? trigger.area.radius : size};
        rule.flags |= has_radius ? 0 : pack::Rule::touch_flag;
        if (!has_radius && rule.owner.kind == Kind::Body && !build_.level.info().has_ground) {
            trigger.target = rule.owner.index;
        } else if (rule.owner.kind != Kind::Craft && can_cross(owner, build_.names, build_.appearances)) {
            rule.flags |= pack::Rule::follow_flag;
        }
    }

    void set_targets(const Record& object, pack::Trigger& trigger, pack::Rule& rule) {
        const bool waits_for_all = !object.is_set(key::target) && trigger.when <= When::Kill;
        if (waits_for_all) {
            const Signal all_lit = build_.names.all(types::beacon::type).empty() ? Signal::of(Signal::Kind::Tick, 1)
                                                                                 : Signal::of(Signal::Kind::AllLit);
            watches_.add(trigger.when == When::Kill ? Signal::of(Signal::Kind::FieldClear) : all_lit, index());
            return;
        }
        const auto [known, is_new] = targets_.try_emplace({trigger.when, object.text(key::target)});
        if (is_new) {
            known->second = code_.add(awaited_by(object, build_.names));
        }
        const std::span subjects = std::span(code_.subjects()).subspan(known->second.first, known->second.count);
        std::vector<Signal> signals;
        std::ranges::transform(subjects, std::back_inserter(signals),
                               [&](pack::Subject subject) { return signal_of(trigger.when, subject); });
        watches_.add(signals, index());
        const bool is_plain = subjects.size() == 1 &&
                              (subjects.front().kind == pack::Subject::Kind::Enemy || trigger.when == When::Beacon);
        if (is_plain) {
            trigger.target = subjects.front().index;
        } else {
            rule.targets = known->second;
        }
    }

    Signal signal_of(When when, pack::Subject subject) const {
        using Kind = pack::Subject::Kind;
        if (subject.kind == Kind::Enemy) {
            return Signal::of(Signal::Kind::Killed, subject.index);
        }
        if (when == When::Beacon) {
            return Signal::of(Signal::Kind::Lit, subject.index);
        }
        return Signal::of(when == When::Kill ? Signal::Kind::Destroyed : Signal::Kind::Used,
                          build_.subjects.body_of(subject));
    }

    /// Any other trigger reads its condition only when its event happens.
    void watch_condition(const pack::Trigger& trigger, const pack::Rule& rule) {
        const bool waits_for_it =
            trigger.when == When::Condition || (trigger.when == When::Time && !rule.has(pack::Rule::repeat_flag));
        if (waits_for_it && rule.condition.exists()) {
            watches_.add_inputs(std::span(code_.instructions()).subspan(rule.condition.first), index());
            if (rule.owner.kind != pack::Subject::Kind::Fixture) {
                watches_.add(Signal::of(Signal::Kind::Census), index());
            }
        }
    }

    /// A trigger that repeats may fire again while it waits, and each firing needs a wait of its own.
    void add_waits(const pack::Trigger& trigger, pack::Rule& rule) {
        constexpr std::uint64_t most_overlapping = 64;
        constexpr std::uint64_t usual_overlapping = 16;
        std::uint64_t waiting_ticks = 0;
        for (const pack::RuleAction& action : std::span(actions_.actions()).subspan(rule.first_action)) {
            waiting_ticks += action.verb == pack::RuleAction::Verb::Wait ? action.operand : 0;
        }
        std::uint64_t count = std::min<std::uint64_t>(waiting_ticks, 1);
        if (count > 0 && rule.has(pack::Rule::repeat_flag)) {
            count = trigger.when == When::Time ? 1 + waiting_ticks / std::max(trigger.tick, 1U)
                                               : std::max<std::uint64_t>(usual_overlapping, rule.targets.count);
        }
        rule.first_wait = next_index(waits_);
        rule.wait_count = static_cast<std::uint32_t>(std::min(count, most_overlapping)) +
                          (rule.has(pack::Rule::timer_flag) ? 1 : 0);
        waits_.insert(waits_.end(), rule.wait_count, index());
    }

    LevelBuild& build_;
    CodeWriter code_;
    ActionPacker actions_;
    WatchList watches_;
    std::vector<pack::Trigger> triggers_;
    std::vector<pack::Rule> rules_;
    std::vector<pack::TriggerName> names_;
    std::vector<std::uint32_t> releases_;
    std::vector<std::uint32_t> waits_;
    std::vector<pack::Crossing> crossings_;
    std::vector<geometry::Box> area_boxes_;
    std::vector<std::uint32_t> area_triggers_;
    std::map<std::pair<When, std::string>, pack::Group> targets_;
    bool needs_rules_ = false;
};

void add_variables(LevelBuild& build) {
    std::vector<pack::Variable> variables;
    std::vector<pack::TextRef> names;
    for (const Variable& variable : build.names.variables()) {
        variables.push_back({variable.start, variable.is_campaigns ? name_hash(variable.name) : 0});
        names.push_back(build.writer.add_text(variable.name));
    }
    build.writer.add(pack::level_section::variables, variables);
    build.writer.add(pack::level_section::variable_names, names);
}

} // namespace

void compile_trigger(LevelBuild& build) {
    add_variables(build);
    TriggerCompiler(build).run();
}

} // namespace orrery
