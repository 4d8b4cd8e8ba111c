#include "runtime/player/matches.h"

#include "runtime/things/cargo_data.h"

#include <map>

namespace orrery::player {
namespace {

/// Items whose keys are equal are matched in their order.
template <typename Items, typename FromKey, typename ToKey>
Matches::List match_by_key(const Items& from, FromKey from_key, const Items& to, ToKey to_key) {
    using Key = std::remove_cvref_t<decltype(to_key(to[0]))>;
    std::multimap<Key, std::uint32_t> unmatched;
    for (std::uint32_t index = 0; index < to.size(); ++index) {
        unmatched.emplace(to_key(to[index]), index);
    }
    Matches::List list;
    for (const auto& item : from) {
        const auto [first, end] = unmatched.equal_range(from_key(item));
        list.push_back(first != end ? unmatched.extract(first).mapped() : pack::none);
    }
    return list;
}

Matches::List match_by_name(const std::vector<std::string>& from, const std::vector<std::string>& to) {
    const auto view = [](const std::string& name) { return std::string_view(name); };
    return match_by_key(from, view, to, view);
}

} // namespace

Matches::Matches(const pack::LevelView& from, const pack::Roster& from_names, const pack::LevelView& to,
                 const pack::Roster& to_names)
    : planets(match_by_name(from_names.planets, to_names.planets)),
      bodies(match_by_name(from_names.bodies, to_names.bodies)),
      beacons(match_by_name(from_names.beacons, to_names.beacons)),
      enemies(match_by_name(from_names.enemies, to_names.enemies)),
      triggers(match_by_name(from_names.triggers, to_names.triggers)) {
    namespace section = pack::level_section;
    variables = match_by_key(
        from[section::variable_names], [&](pack::TextRef name) { return from.text_of(name); },
        to[section::variable_names], [&](pack::TextRef name) { return to.text_of(name); });
    cargoes = by_body(from[section::cargoes], to[section::cargoes]);
    guns = match_by_key(
        from.guns, [this](const pack::Gun& gun) { return enemies[gun.enemy]; }, to.guns,
        [](const pack::Gun& gun) { return gun.enemy; });
    crossings = match_by_key(
        from.crossings,
        [this](const pack::Crossing& each) { return std::pair(triggers[each.trigger], subject_for(each.who)); },
        to.crossings, [](const pack::Crossing& each) { return std::pair(each.trigger, each.who); });
}

pack::Subject Matches::subject_for(pack::Subject subject) const {
    using enum pack::Subject::Kind;
    switch (subject.kind) {
    case Planet:
        return {Planet, planets[subject.index]};
    case Body:
        return {Body, bodies[subject.index]};
    case Cargo:
        return {Cargo, cargoes[subject.index]};
    case Enemy:
        return {Enemy, enemies[subject.index]};
    case Beacon:
        return {Beacon, beacons[subject.index]};
    case Trigger:
        return {Trigger, triggers[subject.index]};
    case Craft:
    case Fixture:
        break;
    }
    return subject;
}

} // namespace orrery::player
