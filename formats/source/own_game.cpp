#include "formats/source/own_game.h"

#include "formats/base/checksum.h"
#include "formats/pack/hud_data.h"
#include "formats/source/project.h"
#include "formats/source/theme.h"

#include <algorithm>

namespace orrery {
namespace {

const Table& word_table() {
    static const Table table{
        "word",
        "Replaces one of the game's own words or phrases. `orrery translate` lists them.",
        {
            Field::text(key::text, "The built-in word, spelled just as it is.").required(),
            Field::text(key::replacement, "What the game shows for it. It may have the same `{placeholders}`.")
                .required(),
            Field::text(key::context, "`key` for the name of a key that is spelled as another word is.")
                .by_default("none"),
            Field::custom(),
        }};
    return table;
}

std::vector<std::string> hud_choices() {
    std::vector<std::string> names(pack::readout_kind_names.begin(), pack::readout_kind_names.end());
    names.insert(names.end(), pack::hud_element_names.begin(), pack::hud_element_names.end());
    return names;
}

bool is_same_hud_item(const Record& one, const Record& other) {
    if (is_readout(one) && is_readout(other)) {
        return !one.text(key::label).empty() && one.text(key::label) == other.text(key::label);
    }
    return one.text(key::show) == other.text(key::show);
}

} // namespace

std::vector<Field> own_game_fields() {
    return {
        Field::flag(key::has_shop, "Whether the game has a shop.", true),
        Field::flag(key::has_gun, "Whether the player has a gun.", true),
        Field::flag(key::has_fuel, "Whether the ship burns fuel.", true),
        theme_field(),
        hud_field("What the HUD of every level shows, and where."),
        Field::record(key::words, word_table(), "The built-in words that the game has others for.").list(),
    };
}

Field bonuses_field() {
    static const Table table{
        "bonus",
        "What a win pays for. A save knows a bonus by its name.",
        {
            Field::text(key::name, "What the results call it.").shown().required(),
            Field::expression(key::condition, "What must hold as the level is won.").required(),
            credits_field(key::credits, 100, "What it pays, once for each level."),
            Field::text(key::text, "A few words beside the name, such as `{ship.fuel} s left`.")
                .shown()
                .by_default("none"),
            Field::custom(),
        }};
    return Field::record(key::bonuses, table, "Up to five, in place of the built-in five.")
        .list()
        .by_default("built in");
}

Field hud_field(std::string help) {
    static const Table table{
        "HUD item",
        "Moves or hides a built-in part of the HUD, or adds a counter, a bar or a timer.",
        {
            Field::choice(key::show, hud_choices(), "What it shows.").required(),
            Field::choice(key::hud_place, {pack::hud_place_names.begin(), pack::hud_place_names.end()},
                          "A corner or an edge of the screen.")
                .with_fallback("top_right")
                .by_default("its usual one"),
            Field::flag(key::hidden, "Leaves it out."),
            Field::text(key::label, "The words before a counter, a bar or a timer.").shown().by_default("none"),
            Field::expression(key::shown_value, "The number that it shows. A timer's is in seconds."),
            Field::expression(key::of, "What a counter counts up to, or what fills a bar.")
                .by_default("none, or 100 for a bar"),
            Field::expression(key::condition, "It only shows while this holds.").by_default("always"),
            Field::custom(),
        }};
    return Field::record(key::hud, table, std::move(help)).list();
}

Field objectives_field() {
    static const Table table{
        "objective",
        "A line that tells the player what to do. It has no part in winning the level.",
        {
            Field::text(key::text, "Its words, which may show `{expressions}`.").shown().required(),
            Field::expression(key::done, "It is ticked off while this holds.").by_default("once the level is won"),
            Field::custom(),
        }};
    return Field::record(key::objectives, table, "Up to eight, for the HUD, the level's card and the pause menu.")
        .list();
}

pack::Variant variant_of(const Record& project) {
    const Record& rewards = project.record(key::rewards);
    pack::Variant variant{.lacks_shop = !project.flag(key::has_shop),
                          .lacks_gun = !project.flag(key::has_gun),
                          .lacks_fuel = !project.flag(key::has_fuel),
                          .has_own_bonuses = rewards.is_set(key::bonuses)};
    const List& bonuses = rewards.list(key::bonuses);
    for (std::size_t index = 0; index < std::min(bonuses.size(), pack::bonus_count); ++index) {
        variant.bonus_keys[index] = std::max(name_hash(bonuses[index].as<Record>().text(key::name)), 1U);
    }
    return variant;
}

SystemSettings system_in_play(const Record& project, pack::System system) {
    SystemSettings settings = system_of(project, system);
    if (!variant_of(project).has(system)) {
        settings.base_value = 1;
        settings.grades.clear();
    }
    return settings;
}

std::vector<Record> hud_of(const Record& project, const Record& level_settings) {
    std::vector<Record> entries;
    const auto add = [&entries](const Record& entry) {
        const auto same =
            std::ranges::find_if(entries, [&](const Record& any) { return is_same_hud_item(any, entry); });
        if (same == entries.end()) {
            entries.push_back(entry);
            return;
        }
        same->unset(key::hidden); // To mention what is hidden brings it back.
        for (const auto& [field, value] : entry.entries()) {
            same->set(field->name, value);
        }
    };
    for (const Value& entry : project.list(key::hud)) {
        add(placed_in_project(entry.as<Record>()));
    }
    for (const Value& entry : level_settings.list(key::hud)) {
        add(entry.as<Record>());
    }
    return entries;
}

bool is_readout(const Record& hud_entry) {
    return index_of_choice(hud_entry, key::show) < pack::readout_kind_names.size();
}

Record placed_in_project(const Record& record) {
    const auto in_project = [](Position position) {
        position.file = project_file_name.data();
        return position;
    };
    Record placed(record.table(), in_project(record.position()));
    for (const auto& [field, value] : record.entries()) {
        placed.set(field->name, Value{value.data, in_project(value.position)});
    }
    return placed;
}

} // namespace orrery
