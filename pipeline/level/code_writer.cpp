#include "pipeline/level/code_writer.h"

#include "pipeline/level/level_build.h"

namespace orrery {

SubjectIndex::SubjectIndex(const LevelBuild& build) : names_(build.names) {
    using Kind = pack::Subject::Kind;
    std::map<const Record*, const Record*> spawners;
    for (const BodyList::Brood& brood : build.bodies.broods()) {
        spawners.emplace(&brood.made, brood.spawner);
    }
    std::uint32_t cargoes = 0;
    for (std::uint32_t body = 0; body < build.bodies.items().size(); ++body) {
        const Record& object = build.bodies[body];
        const pack::Subject subject =
            object.has(Trait::Load) ? pack::Subject{Kind::Cargo, cargoes++} : pack::Subject{Kind::Body, body};
        (spawners.contains(&object) ? made_[spawners.at(&object)] : placed_[&object]).push_back(subject);
        bodies_.emplace(subject, body);
    }
    for (const auto& [trait, kind] :
         {std::pair(Trait::Lamp, Kind::Beacon), {Trait::Rule, Kind::Trigger}, {Trait::Craft, Kind::Craft}}) {
        for (std::uint32_t index = 0; const Record* object : build.level.all(trait)) {
            const pack::Subject subject{kind, kind == Kind::Craft ? 0 : index++};
            placed_[object] = {subject};
            bodies_.emplace(subject, build.bodies.index_of(*object));
            first_action_cue_ += kind == Kind::Trigger ? 1 : 0;
        }
    }
    for (std::uint32_t index = 0; const Record* planet : build.planets.planets) {
        placed_[planet] = {{Kind::Planet, index++}};
    }
    add_enemies(build);
}

/// A boss's parts follow it, and spawners' enemies come last.
void SubjectIndex::add_enemies(const LevelBuild& build) {
    std::uint32_t next = 0;
    for (const Record* enemy : build.level.all(Trait::Enemy)) {
        const Record& kind = build.appearances.kind_of(*enemy);
        placed_[enemy] = {{pack::Subject::Kind::Enemy, next}};
        next += 1 + next_index(kind.list(key::parts));
        first_action_cue_ += kind.list(key::stages).size();
    }
    for (const BodyList::Brood& brood : build.bodies.broods()) {
        for (std::uint32_t copy = 0; copy < brood.count && brood.made.has(Trait::Enemy); ++copy) {
            made_[brood.spawner].push_back({pack::Subject::Kind::Enemy, next++});
        }
    }
}

std::span<const pack::Subject> SubjectIndex::of(const Record& object) const {
    static constexpr pack::Subject fixture;
    if (const Record* const spawner = names_.maker_of(object)) {
        return made_.at(spawner);
    }
    const auto found = placed_.find(&object);
    return found != placed_.end() ? found->second : std::span(&fixture, 1);
}

pack::Expression CodeWriter::add(std::string_view text, std::string_view scope) {
    const std::uint32_t first = next_index(instructions_);
    const Terms terms = terms_of(text);
    for (const Term& term : terms) {
        const std::optional<pack::Instruction> instruction = instruction_for(term, scope);
        if (!instruction) {
            instructions_.resize(first);
            return {};
        }
        instructions_.push_back(*instruction);
    }
    if (terms.empty()) {
        return {};
    }
    instructions_.emplace_back();
    return {first, is_shown_ ? 1U : 0U};
}

pack::Group CodeWriter::add(RuleNames::Objects objects) {
    std::vector<pack::Subject> group;
    for (const Record* object : objects) {
        std::ranges::copy(index_.of(*object), std::back_inserter(group));
    }
    std::ranges::sort(group);
    const auto [known, is_new] = groups_.try_emplace(group, next_index(subjects_), next_index(group));
    if (is_new) {
        subjects_.insert(subjects_.end(), group.begin(), group.end());
    }
    return known->second;
}

std::optional<pack::Instruction> CodeWriter::instruction_for(const Term& term, std::string_view scope) {
    if (term.op == pack::Op::Count || term.op == pack::Op::On) {
        const RuleNames::Objects objects = names_.objects(term.name, scope);
        if (objects.empty()) {
            return std::nullopt;
        }
        const pack::Group group = add(objects);
        return {{term.op, static_cast<std::int32_t>(group.first), group.count}};
    }
    if (term.op != pack::Op::Variable) {
        return {{term.op, term.number}};
    }
    if (const std::optional<std::size_t> variable = names_.variable(term.name, scope)) {
        return {{term.op, static_cast<std::int32_t>(*variable)}};
    }
    const std::optional<Term> builtin = RuleNames::builtin_value(term.name);
    return builtin ? std::optional(pack::Instruction{builtin->op, builtin->number}) : std::nullopt;
}

} // namespace orrery
