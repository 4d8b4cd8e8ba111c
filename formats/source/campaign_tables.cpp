#include "formats/pack/game_data.h"
#include "formats/source/tables.h"

namespace orrery {
namespace {

Field screen_picture_field(std::string help, std::string fallback_note) {
    return Field::reference(key::picture, Referent::Sprite, "", std::move(help))
        .by_default(std::move(fallback_note));
}

Field story_field(Key<List> name, std::string help) {
    static const Table table{"passage",
                             "One part of a scrolling story.",
                             {
                                 Field::text(key::text, "Its words, which are wrapped to fit.").prose().shown(),
                                 screen_picture_field("A sprite or a spin, shown above the words.", "none"),
                                 Field::custom(),
                             }};
    return Field::record(name, table, std::move(help)).list().by_default("none");
}

const Table& galaxy_table() {
    static const Table table{
        "galaxy",
        "A group of levels in the campaign.",
        {
            Field::text(key::name, "What the galaxy is called.").shown(),
            Field::reference(key::levels, Referent::Level, "", "Its levels, in the order of play.")
                .list()
                .required(),
            screen_picture_field("A sprite or a spin for the card before each of its levels.", "a sun"),
            story_field(key::story, "Told before its first level."),
            Field::custom(),
        }};
    return table;
}

const Table& title_screen_table() {
    static const Table table{
        "title",
        "The first screen.",
        {
            Field::text(key::subtitle, "A line under the game's name.").shown().by_default("none"),
            screen_picture_field("A sprite or a spin, shown beside the menu.", "a sun"),
            message_style_field("How the letters of the game's name come in.").with_fallback("drop"),
            Field::custom(),
        }};
    return table;
}

const Table& music_player_table() {
    static const Table table{
        "music",
        "How the music player starts out. The player can change all of it.",
        {
            Field::reference(key::order, Referent::Track, "", "The tracks that come first. The rest follow, by id.")
                .list()
                .by_default("by id"),
            Field::integer(key::volume, "", {0, 10}, pack::MusicOptions().volume, "0 is silent."),
            Field::flag(key::random, "Shuffles the tracks."),
            Field::integer(key::limit, "tracks", {0, pack::most_tracks}, 0,
                           "How many tracks take turns. 0 is all."),
            Field::flag(key::skip_first, "Leaves out the first track of the order."),
            Field::custom(),
        }};
    return table;
}

} // namespace

std::vector<Field> campaign_fields() {
    return {
        Field::record(key::title, title_screen_table(), "The title screen."),
        story_field(key::story, "Told at the start of a new game."),
        Field::record(key::campaign, galaxy_table(), "The order of play.").list().by_default("every level, by id"),
        story_field(key::ending, "Told after the last level."),
        credits_field(key::starting_credits, 0, "What a new game has to spend."),
        Field::number(key::par_margin, "%", {0, 1'000}, 75,
                      "How much longer than the autopilot a player may fly, in a suggested par time."),
        Field::record(key::music, music_player_table(), "The music player's defaults."),
    };
}

} // namespace orrery
