#include "formats/gettext/po_file.h"
#include "runtime/game/glyphs.h"
#include "runtime/game/shape_counts.h"
#include "tests/runtime/scripted_player.h"
#include "tests/support/flying.h"

namespace orrery::test {

class OwnGameTest : public QObject {
    Q_OBJECT

    using enum shell::ScreenId;
    using Button = shell::Button;

    /// The letters that a frame draws, with no spaces, and where each is.
    struct Reading {
        std::string letters;
        std::vector<Point> places;

        bool has(std::string words) const { return find(std::move(words)) != std::string::npos; }
        Point place_of(std::string words) const { return places.at(find(std::move(words))); }
        std::size_t find(std::string words) const {
            std::erase(words, ' ');
            return letters.find(words);
        }
    };

    static Reading read_screen(ScriptedPlayer& player) {
        static std::vector<game::Shape> shapes(20'000);
        std::map<pack::SpriteKey, char> letters;
        for (char letter = '!'; letter <= '~'; ++letter) {
            letters[game::GlyphName(static_cast<char32_t>(letter), game::Strike::Large).key()] = letter;
        }
        game::DrawList list(shapes, Length::whole(1'280), player->game().sprites());
        player->draw(list);
        Reading reading;
        for (const game::Shape& shape : list.shapes()) {
            if (shape.edge == game::Edge::Sharp && letters.contains(shape.sprite)) {
                reading.letters += letters.at(shape.sprite);
                reading.places.push_back(shape.centre);
            }
        }
        return reading;
    }

    static void idle(ScriptedPlayer& player, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            player->tick({});
        }
    }

    static void bake(const Scratch& project) {
        static const Scratch cache;
        QCOMPARE(run_orrery({"bake", "-q", project.path(), "--cache", cache.path()}).err, "");
    }

    /// Two levels that count `keys` up once a second, and are won after four.
    static void write_game(const Scratch& project, const std::string& settings, const std::string& more = "") {
        project.write("orrery.yaml", "format: 1\nname: A\n" + settings);
        for (const std::string id : {"one", "two"}) {
            project.write(
                "levels/" + id + ".yaml",
                orbit_level(
                    "{id: s, type: start, at: [1000, 1000]}, "
                    "{id: a, type: trigger, at: [9, 9], when: time, time: 1, repeat: true, do: [{add: keys}]}, "
                    "{id: m, type: trigger, at: [9, 9], when: time, time: 1.5, "
                    "do: [{message: 'Got {keys}, {5 - keys} to go. {thrust} {not one}{7}', duration: 9}]}, "
                    "{id: w, type: trigger, at: [9, 9], when: time, time: 4.5, do: [{win: 'Out with {keys}'}]}") +
                    "\nvariables: {keys: 0}\n" + more);
        }
    }

    /// Translates each text that `change` gives something for.
    static void translate(const Scratch& project, const std::function<std::string(const std::string&)>& change) {
        QCOMPARE(run_orrery({"translate", project.path(), "xx"}).err, "");
        Problems problems;
        po::File file = po::read(read_text(project.path("translations/xx.po")), problems.report).value();
        for (po::Entry& entry : std::span(file.entries).subspan(1)) {
            entry.translations = {change(entry.id)};
        }
        project.write("translations/xx.po", po::write(file));
    }

    static void choose_next_language(ScriptedPlayer& player) {
        player.choose(1);
        player.choose(5);
    }

private Q_SLOTS:
    void the_hud_shows_what_the_project_and_the_level_say() {
        const Scratch project;
        write_game(
            project,
            "hud: [{show: fuel, hidden: true}, {show: speed, place: bottom_right}, {show: time, hidden: true}, "
            "{show: counter, label: Keys, value: keys, of: 3}, {show: counter, label: Gone, value: nothing}]",
            "hud: [{show: time, place: left}, {show: counter, label: Keys, of: 4, place: top}, "
            "{show: counter, label: Gone, hidden: true}, {show: timer, label: Melt, value: 65 - time, if: keys > "
            "1}]\n"
            "objectives: [{text: 'Find {3 - keys} more', done: keys >= 3}]");
        bake(project);
        ScriptedPlayer player(project);
        player.choose();
        QVERIFY(read_screen(player).has("Find 3 more"));
        player.choose();
        idle(player, 70);
        const Reading early = read_screen(player);
        QVERIFY2(early.has("1/4 Keys") && early.has("Find 2 more"), early.letters.c_str());
        QVERIFY(!early.has("Fuel") && !early.has("Melt") && !early.has("Gone"));
        QVERIFY(early.place_of("Speed").x.floor() > 1'000 && early.place_of("Speed").y.floor() > 660);
        QVERIFY(early.place_of("Time").x.floor() < 60 && abs(early.place_of("Time").y).floor() / 20 == 17);
        QVERIFY(early.place_of("Keys").x.floor() / 100 == 5 && early.place_of("Keys").y.floor() < 100);

        idle(player, 125);
        const Reading late = read_screen(player);
        QVERIFY2(late.has("1:02 Melt") && late.has("3/4 Keys"), late.letters.c_str());
        QVERIFY2(late.has("Got 1, 4 to go. Up {not one}{7}"), late.letters.c_str());
        idle(player, 85);
        QVERIFY(read_screen(player).has("Out with 4"));
    }

    void a_theme_colours_the_menus_and_the_hud_and_can_leave_space() {
        const Scratch project;
        write_game(project,
                   "theme: {background: '#010203', panel: '#405060', space: false, backdrop: builtin/ring}");
        bake(project);
        ScriptedPlayer player(project);
        std::vector<game::Shape> shapes(20'000);
        const auto count = [&](const std::function<bool(const game::Shape&)>& is_wanted) {
            game::DrawList list(shapes, Length::whole(1'280), player->game().sprites());
            player->draw(list);
            return std::ranges::count_if(list.shapes(), is_wanted);
        };
        const auto in_colour = [&](std::uint32_t rgb) {
            return count(
                [rgb](const game::Shape& shape) { return shape.colour.with_alpha(255) == Rgba::hex(rgb); });
        };
        QVERIFY(count([](const game::Shape& shape) { return shape.sprite == name_hash("builtin/ring"); }) >= 2);
        for (const shell::ScreenId screen : {Title, Level}) {
            QCOMPARE(player.screen(), screen);
            QCOMPARE(count([](const game::Shape& shape) { return shape.blend == game::Blend::Add; }), 0); // Stars.
            QVERIFY(in_colour(0x010203) == 1 && in_colour(0x405060) >= 2 && in_colour(0x111A30) == 0);
            player.choose();
            player.choose();
        }

        write_game(project, "theme:\n  label: teal");
        VERIFY_CONTAINS(run_orrery({"check", project.path()}).err,
                        "orrery.yaml:4:10: error: 'teal' is not a colour");
    }

    void what_is_only_shown_leaves_replays_fresh() {
        const std::string level =
            orbit_level("{id: s, type: start, at: [9, 9]}, {id: g, type: planet, at: [900, 900], goal: true}") +
            "\nvariables: {keys: 0}\n";
        const Flight shown(level + "objectives: [{text: '{keys}', done: count(g) > 0}]",
                           "shop: false\nhud: [{show: bar, value: ship.fuel + keys}]\n"
                           "rewards: {bonuses: [{name: B, if: keys > 1}]}");
        QCOMPARE(shown.level().simulation_hash(), Flight(level).level().simulation_hash());
    }

    void a_ship_may_have_no_gun_and_burn_no_fuel() {
        Flight flight(
            orbit_level("{id: s, type: start, at: [900, 1900]}, {id: g, type: planet, at: [90, 90], goal: true}"),
            "gun: false\nfuel: false\nship: {fuel: 0}");
        const Scalar fuel = flight.state().craft.fuel_s;
        flight.hold({.thrust = pack::Input::full, .buttons = pack::Input::fire_button}, 120);
        QCOMPARE(flight.state().craft.fuel_s.raw, fuel.raw);
        QCOMPARE(flight.state().shot_count, 0U);
        QVERIFY(flight.velocity().y < -250);
    }

    void the_screens_follow_what_a_game_does_without() {
        const Scratch project;
        write_game(project, "gun: false\nfuel: false\nstarting_credits: 5000");
        bake(project);
        ScriptedPlayer player(project);
        player.choose(1);
        player.choose(5);
        QCOMPARE(player.screen(), Bindings);
        QVERIFY(read_screen(player).has("Thrust") && !read_screen(player).has("Fire"));
        player.press(Button::Back, 2);
        player.press(Button::Up);
        player.choose();
        player.choose();
        QVERIFY(read_screen(player).has("Shields") && !read_screen(player).has("Fuel"));
        QCOMPARE(player.wait(), Results);
        player.choose();
        QVERIFY(read_screen(player).has("All three together") && !read_screen(player).has("Enemies"));
        QCOMPARE(player.progress().credits, 5'000 + 700);
        player.choose();
        QVERIFY(read_screen(player).has("Scanner") && !read_screen(player).has("Weapon") &&
                !read_screen(player).has("Tank"));
        player.press(Button::Right, 3);
        player.choose();
        QCOMPARE(player.progress().loadout[pack::System::Scanner], 1);

        write_game(project, "shop: false");
        bake(project);
        ScriptedPlayer without_shop(project, "other.sav");
        without_shop.choose();
        QCOMPARE(without_shop.win(), "one");
        QCOMPARE(without_shop.screen(), Card);
    }

    void own_bonuses_are_paid_once_and_a_save_knows_them_by_name() {
        const Scratch project;
        const std::string keys = "{name: Keen, if: keys >= 4, credits: 30, text: '{keys} keys'}";
        const std::string quick = "{name: Quick, if: time < 2, credits: 500}";
        write_game(project, fmt::format("rewards: {{bonuses: [{}, {}]}}", keys, quick));
        bake(project);
        ScriptedPlayer first(project);
        first.choose();
        first.choose();
        QCOMPARE(first.wait(), Results);
        idle(first, 300);
        const Reading results = read_screen(first);
        QVERIFY2(results.has("Keen 4 keys 30 Quick Missed") && !results.has("Navigation"), results.letters.c_str());
        QCOMPARE(first.progress().credits, 30);

        write_game(project,
                   fmt::format("rewards: {{bonuses: [{}, {{name: New, if: 1, credits: 7}}, {}]}}", quick, keys));
        bake(project);
        ScriptedPlayer second(project);
        QCOMPARE(second.progress().records[0].bonus_bits, 0b100);
        second.choose(1);
        second.choose();
        QCOMPARE(second.win(), "one");
        QCOMPARE(second.progress().credits, 37);
    }

    void words_are_replaced_and_translated_and_the_language_is_saved() {
        const Scratch project;
        write_game(project, "words: [{text: Shields, as: Hull}, {text: Speed, as: Pace}, {text: Up, as: Arrow}]");
        const std::map<std::string, std::string> german{{"English", "Deutsch"},
                                                        {"Hull", "Rumpf"},
                                                        {"New game", "Neues Spiel"},
                                                        {"one", "Eins"},
                                                        {"Got {keys}, {5 - keys} to go. {thrust} {not one}{7}",
                                                         "{thrust}: noch {5 - keys} nach {keys} {not one}{7}"}};
        translate(project, [&](const std::string& id) { return german.contains(id) ? german.at(id) : ""; });
        bake(project);
        {
            ScriptedPlayer player(project);
            QVERIFY(read_screen(player).has("New game"));
            choose_next_language(player);
            QVERIFY(read_screen(player).has("Language < Deutsch >"));
            player.press(Button::Back);
        }
        ScriptedPlayer player(project);
        QVERIFY(read_screen(player).has("Neues Spiel"));
        player.choose();
        player.choose();
        idle(player, 190);
        const Reading level = read_screen(player);
        QVERIFY2(level.has("Rumpf") && level.has("Pace") && level.has("Eins") && level.has("Arrow: noch 4 nach 1"),
                 level.letters.c_str());

        fs::remove_all(project.path("translations"));
        bake(project);
        ScriptedPlayer later(project);
        QVERIFY(read_screen(later).has("New game"));
    }

    void no_screen_has_a_word_that_a_translation_cannot_reach() {
        const Scratch project;
        write_game(project,
                   "title: {subtitle: Sub}\nstory: [{text: Once}]\ncampaign: [{name: Home, levels: [one, land]}]",
                   "objectives: [{text: Find}]\nhud: [{show: bar, label: Heat, value: keys}]");
        project.write("levels/land.yaml", surface_level("{id: s, type: start, at: [9000, 9000], altitude: 400}, "
                                                        "{id: g, type: gate, at: [9000, 8000], altitude: 400}") +
                                              "\nweather: EICK 180730Z 23020G32KT 3500 -RA BR OVC040 11/11 Q1007");
        translate(project, [](const std::string& id) {
            std::string longer;
            pack::for_each_placeholder(id, [&](std::string_view plain, std::string_view name) {
                longer += std::string(plain.size() * 3 / 2, '#') + std::string(name);
            });
            return longer;
        });
        bake(project);
        ScriptedPlayer player(project);
        choose_next_language(player);
        std::set<shell::ScreenId> seen;
        const auto look = [&] {
            seen.insert(player.screen());
            idle(player, 30);
            const std::string letters = read_screen(player).letters;
            // A capital by itself is the name of a key.
            QVERIFY2(letters.find('#') != std::string::npos &&
                         std::ranges::none_of(letters, [](char any) { return any >= 'a' && any <= 'z'; }),
                     letters.c_str());
        };
        look();
        for (int page = 0; page < 2; ++page) {
            player.choose(1);
            look();
            player.press(Button::Back);
        }
        player.press(Button::Back);
        player.press(Button::Up);
        for (int step = 0; step < 30 && !seen.contains(Ending); ++step) {
            look();
            if (player.screen() == Level) {
                player.press(Button::Pause);
                look();
                player.choose();
            }
            player.screen() == Level || player.screen() == Story ? void(player.wait()) : player.choose();
        }
        QVERIFY(seen ==
                (std::set{Title, Story, Card, Level, Pause, Results, Shop, Ending, Options, Bindings, Music}));
    }

    void a_full_hud_has_no_more_shapes_than_the_console_counts() {
        const Scratch project;
        write_game(project,
                   "hud: [{show: shields, place: left}, {show: fuel, place: right}, {show: map, hidden: true}" +
                       repeated(", {show: counter, value: -2000000000, of: -2000000000}", 12) + "]",
                   "objectives: [" + repeated("{text: '{keys*999999999}{keys*999999999}', done: keys}, ", 8) + "]");
        bake(project);
        ScriptedPlayer player(project);
        player.choose();
        player.choose();
        idle(player, 200);
        player.press(Button::Pause);
        std::vector<game::Shape> shapes(20'000);
        for (std::size_t wanted = 0; wanted < game::layer_count; ++wanted) {
            game::DrawList list(shapes, Length::whole(960), player->game().sprites());
            list.make_lean(static_cast<game::Layer>(wanted), [] { return std::uint16_t{0}; });
            player->draw(list);
            std::map<game::Layer, std::size_t> counts;
            for (std::size_t index = 0; index < list.run_count(); ++index) {
                counts[list.run(index).first] += list.run(index).second.size();
            }
            QVERIFY(counts.contains(game::Layer::Land) && counts.contains(game::Layer::Readouts));
            for (const auto& [layer, count] : counts) {
                QVERIFY(count <= game::most_lean_shapes(*player->level().data, layer));
            }
        }
    }
};

ORRERY_TEST(OwnGameTest)

} // namespace orrery::test

#include "own_game_test.moc"
