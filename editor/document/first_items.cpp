#include "editor/document/first_items.h"

#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "formats/source/record_reader.h"

#include <map>

namespace orrery::editor {

Record item_from(std::string_view yaml, const Table& table) {
    Diagnostics none;
    return read_flow_value(yaml, Field::record(FieldKey("item"), table, ""), Reporter(none, "")).as<Record>();
}

Record first_item_of(const Field& list) {
    static const std::map<std::string_view, std::string_view> first_forms{
        {key::story.name, "{text: Your story goes here.}"},
        {key::ending.name, "{text: Your story goes here.}"},
        {key::parts.name, "{id: part, at: [0, 110]}"},
        {key::stages.name, "{attacks: [{range: 520}]}"},
        {key::attacks.name, "{range: 520}"},
        {key::grades.name, "{price: 500, value: 1}"},
        {key::spins.name, "{id: spin, planet: ocean}"},
        {key::animations.name, "{id: animation}"},
        {key::fields.name, "{name: value}"},
        {key::triggers.name, "{when: enter}"},
        {key::hud.name, "{show: counter, label: Time, value: time}"},
        {key::objectives.name, "{text: Reach the goal}"},
        {key::bonuses.name, "{name: Unscathed, if: ship.hits == 0}"},
        {key::words.name, "{text: Fuel, as: Gas}"},
        {key::groups.name, "{id: group}"},
        {key::fit_sounds.name, "{match: \"sounds/*\", rate: 11025}"},
        {key::reserved.name, "{id: area, at: [896, 256], size: [64, 64]}"},
        {key::pins.name, "{picture: sprites/name}"},
        {key::assets.name, "{match: \"sprites/*\"}"}};
    return item_from(first_forms.at(list.name), *list.table);
}

} // namespace orrery::editor
