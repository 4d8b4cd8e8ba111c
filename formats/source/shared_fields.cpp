#include "formats/pack/level_data.h"
#include "formats/source/tables.h"

namespace orrery {

Field format_field() {
    return Field::integer(key::format, "", {1, source_format_version}, source_format_version,
                          "The version of this file's format.")
        .structural();
}

Field sprite_field(std::string fallback_note) {
    return Field::reference(key::sprite, Referent::Sprite, "",
                            "An image or an animation in `sprites/` that faces up, or a spin. It is scaled to the "
                            "object's size.")
        .by_default(std::move(fallback_note));
}

Field model_field() {
    return Field::reference(
               key::model, Referent::Model, "",
               "A model in `models/`, drawn in place of the sprite. It is scaled to the object's size.")
        .by_default("none");
}

Field credits_field(Key<int> name, int fallback, std::string help) {
    return Field::integer(name, "credits", {0, pack::most_credits_at_once}, fallback, std::move(help));
}

Field message_style_field(std::string help) {
    return Field::choice(key::style, {pack::message_style_names.begin(), pack::message_style_names.end()},
                         std::move(help));
}

std::vector<Field> cue_fields() {
    return {
        Field::text(key::message, "Shown on the screen. `{thrust}` and the like give the name of the player's key.")
            .prose()
            .shown(),
        message_style_field("How its letters move."),
        Field::number(key::duration, "s", {0.5, 600}, 4, "How long it stays.").by_default("by its length"),
        Field::reference(key::sound, Referent::Sound, "", "A sound to play."),
    };
}

Table with_fields(Table table, std::vector<Field> more) {
    table.fields.insert(table.fields.end() - 1, more.begin(), more.end());
    return table;
}

} // namespace orrery
