#include "pipeline/level/shown_data.h"

#include "formats/source/own_game.h"
#include "pipeline/level/packed_settings.h"
#include "runtime/shell/bindings.h"

namespace orrery {
namespace {

namespace shown = things::shown;

void add_inserts(LevelBuild& build, pack::TextRef ref, std::string_view text, std::string_view scope) {
    std::set<std::string_view> seen;
    pack::for_each_placeholder(text, [&](std::string_view /*plain*/, std::string_view placeholder) {
        const std::optional<std::string_view> source = expression_in(placeholder);
        if (source && seen.insert(placeholder).second) {
            if (const pack::Expression value = compile_expression(build, *source, scope); value.exists()) {
                build.inserts.push_back({ref.offset, name_hash(placeholder), value});
            }
        }
    });
}

pack::TextRef compile_shown_text(LevelBuild& build, const std::string& text) {
    const pack::TextRef ref = build.writer.add_text(text);
    add_inserts(build, ref, text, {});
    return ref;
}

void add_hud(LevelBuild& build, const Record& project) {
    using enum pack::HudElement;
    std::map<pack::HudElement, pack::HudPlace> places;
    if (!project.flag(key::has_gun)) {
        places[Enemies] = places[Credits] = pack::HudPlace::Hidden;
    }
    std::vector<shown::Readout> readouts;
    for (const Record& entry : hud_of(project, build.level.settings)) {
        const std::size_t what = index_of_choice(entry, key::show);
        const auto place = static_cast<pack::HudPlace>(index_of_choice(entry, key::hud_place));
        if (!is_readout(entry)) {
            const auto element = static_cast<pack::HudElement>(what - pack::readout_kind_names.size());
            places.erase(element);
            if (entry.flag(key::hidden) || entry.is_set(key::hud_place)) {
                places[element] = entry.flag(key::hidden) ? pack::HudPlace::Hidden : place;
            }
        } else if (!entry.flag(key::hidden)) {
            readouts.push_back({.kind = static_cast<pack::ReadoutKind>(what),
                                .place = place,
                                .label = compile_shown_text(build, entry.text(key::label)),
                                .value = compile_expression(build, entry.text(key::shown_value)),
                                .of = compile_expression(build, entry.text(key::of)),
                                .condition = compile_expression(build, entry.text(key::condition))});
        }
    }
    if (!project.flag(key::has_fuel)) {
        places[Fuel] = pack::HudPlace::Hidden;
    }
    std::vector<pack::HudMove> moves;
    moves.reserve(places.size());
    for (const auto& [element, place] : places) {
        moves.push_back({element, place});
    }
    build.writer.add(shown::hud_moves, moves);
    build.writer.add(shown::readouts, readouts);
}

} // namespace

std::optional<std::string_view> expression_in(std::string_view placeholder) {
    if (placeholder.empty() || shell::action_in_braces(placeholder)) {
        return std::nullopt;
    }
    const std::string_view inside = placeholder.substr(1, placeholder.size() - 2);
    const bool names_something =
        std::ranges::any_of(terms_of(inside), [](const Term& term) { return !term.name.empty(); });
    return names_something ? std::optional(inside) : std::nullopt;
}

pack::Cue compile_cue(LevelBuild& build, const Record& record, std::string_view scope) {
    const pack::Cue cue = pack_cue(record, build.writer);
    add_inserts(build, cue.message, record.text(key::message), scope);
    return cue;
}

void add_shown_data(LevelBuild& build, const Record& project) {
    if (const pack::Variant variant = variant_of(project); variant != pack::Variant{}) {
        build.writer.add_single(pack::variant_section, variant);
    }
    add_hud(build, project);

    std::vector<shown::Objective> objectives;
    for (const Value& item : build.level.settings.list(key::objectives)) {
        const auto& objective = item.as<Record>();
        objectives.push_back({compile_shown_text(build, objective.text(key::text)),
                              compile_expression(build, objective.text(key::done))});
    }
    build.writer.add(shown::objectives, objectives);

    std::vector<shown::Bonus> bonuses;
    for (const Value& item : project.record(key::rewards).list(key::bonuses)) {
        const auto& bonus = item.as<Record>();
        bonuses.push_back({compile_shown_text(build, bonus.text(key::name)),
                           compile_shown_text(build, bonus.text(key::text)),
                           compile_expression(build, bonus.text(key::condition)), bonus.integer(key::credits)});
    }
    build.writer.add(shown::bonuses, bonuses);
    build.writer.add(shown::inserts, build.inserts);
}

} // namespace orrery
