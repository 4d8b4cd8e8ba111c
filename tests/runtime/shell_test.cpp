#include "runtime/player/keys.h"
#include "runtime/shell/bindings.h"
#include "tests/runtime/scripted_player.h"
#include "tests/support/flying.h"
#include "tests/support/newer.h"
#include "tests/support/testing.h"

#include <random>

namespace orrery::test {

class ShellTest : public QObject {
    Q_OBJECT

    using enum shell::ScreenId;
    using Button = shell::Button;

    /// Each level is won by doing nothing. `dock` leads into `land`.
    static void bake_with(const Scratch& project, const std::string& settings) {
        const std::string start = "{id: s, type: start, at: [1000, 1000]}, ";
        project.write("orrery.yaml", "format: 1\nname: A\n" + settings);
        for (const std::string id : {"one", "two"}) {
            project.write("levels/" + id + ".yaml",
                          orbit_level(start + "{id: p, type: planet, at: [1000, 1070], goal: true}"));
        }
        project.write("levels/dock.yaml",
                      orbit_level(start + "{id: p, type: planet, at: [1000, 1070], surface: land}"));
        project.write("levels/land.yaml", surface_level("{id: s, type: start, at: [9000, 9000], altitude: 400}, "
                                                        "{id: g, type: gate, at: [9000, 8000], altitude: 400}"));
        QCOMPARE(run_orrery({"bake", "-q", project.path(), "--cache", cache().path()}).err, "");
    }

    static const Scratch& cache() {
        static const Scratch folder;
        return folder;
    }

    static std::vector<std::size_t> next_tracks(shell::Jukebox& jukebox, std::size_t count) {
        std::vector<std::size_t> tracks(count);
        for (std::size_t& track : tracks) {
            track = jukebox.track().value();
            jukebox.next();
        }
        return tracks;
    }

private Q_SLOTS:
    void clicks_alone_change_an_option_start_a_game_and_buy_a_system() {
        const Scratch project;
        bake_with(project, "starting_credits: 100\nstory: [{text: Once}]\ncampaign: [{levels: [one, two]}]\n"
                           "systems: {shields: {grades: [{price: 60, value: 2}]}}");
        ScriptedPlayer player(project);
        player.click(300, 100);
        QCOMPARE(player.screen(), Title);
        player.click(-300, 460);
        QCOMPARE(player.screen(), Options);
        const int volume = player->shell().options().voice_volume;
        player.click(-300, 210); // On its label.
        QCOMPARE(player->shell().options().voice_volume, volume);
        player.click(60, 210);
        QCOMPARE(player->shell().options().voice_volume, volume - 1);
        player.click(395, 210);
        QCOMPARE(player->shell().options().voice_volume, volume);
        player.click(0, 610);
        QCOMPARE(player.screen(), Title);

        player.click(-300, 400);
        QCOMPARE(player.screen(), Story);
        player.click(-160, 684); // On the hint for skipping.
        QCOMPARE(player.screen(), Card);
        player.click(500, 100);
        QCOMPARE(player.wait(), Results);
        player.click(0, 300);
        player.click(0, 300);
        QCOMPARE(player.screen(), Shop);
        const auto shields = static_cast<std::size_t>(pack::System::Shields);
        const int x = -300 + 285 * static_cast<int>(shields % 3);
        const int y = 200 + 215 * static_cast<int>(shields / 3);
        player.click(x, y);
        QCOMPARE(player.progress().loadout.grades[shields], 0);
        player.click(x, y);
        QCOMPARE(player.progress().loadout.grades[shields], 1);
        player.click(300, 580);
        QCOMPARE(player.screen(), Card);
    }

    void from_the_title_through_a_level_and_the_shop_to_a_reload_and_the_ending() {
        const Scratch project;
        bake_with(project, "starting_credits: 50\nstory: [{text: Once}]\nending: [{text: Ever after}]\n"
                           "systems: {engine: {grades: [{price: 60, value: 2}]}, "
                           "shields: {grades: [{price: 900000, value: 2}]}}\n"
                           "campaign: [{levels: [one]}, {levels: [two], story: [{text: Later}]}]");
        ScriptedPlayer first(project);
        QCOMPARE(first.screen(), Title);
        first.choose();
        QCOMPARE(first.screen(), Story);
        QCOMPARE(first.wait(), Card);
        QCOMPARE(first.win(), "one");
        QCOMPARE(first.screen(), Shop);
        const sim::Score score = sim::score_of(first->run().play().simulation().world());
        QCOMPARE(first.progress().credits, 50 + score.total_credits());
        first.choose(1);
        first.choose(); // It is at its top grade now.
        first.press(Button::Right);
        first.choose(); // Too dear.
        QCOMPARE(first.progress().credits, score.total_credits() - 10);
        QVERIFY(first.progress().loadout == pack::Loadout{{1}});

        ScriptedPlayer second(project);
        QCOMPARE(second.progress().credits, first.progress().credits);
        QCOMPARE(second.progress().records[0].best_ticks, score.clock_ticks);
        second.choose();
        QCOMPARE(second.screen(), Story);
        second.press(Button::Back);
        QCOMPARE(second.win(), "two");
        const Bytes recording = pack::write_recording(second->run().recording());
        pack::ReplayView replay;
        QCOMPARE(pack::open(recording, replay), pack::Fault::None);
        QVERIFY(replay.header.start.loadout == pack::Loadout{{1}});
        QCOMPARE(second.screen(), Story);
        QCOMPARE(second.wait(), Ending);
        second.wait();
        second.choose();
        QCOMPARE(second.screen(), Title);

        const int credits = second.progress().credits;
        second.choose();
        QCOMPARE(second.screen(), Levels);
        second.choose(1);
        QCOMPARE(second.win(), "one");
        QCOMPARE(second.progress().credits, credits);
    }

    void a_bare_project_plays_each_level_once() {
        const Scratch project;
        bake_with(project, "");
        ScriptedPlayer player(project);
        player.choose();
        QCOMPARE(player.win(), "dock");
        ScriptedPlayer resumed(project);
        resumed.choose();
        for (const char* id : {"land", "one", "two"}) {
            QCOMPARE(resumed.win(), id);
            if (resumed.screen() == Shop) {
                resumed.choose();
            }
        }
        QCOMPARE(resumed.screen(), Ending);
    }

    void a_save_outlives_a_change_to_the_campaign() {
        const Scratch project;
        bake_with(project, "campaign: [{levels: [one, two]}]");
        ScriptedPlayer player(project);
        player.choose();
        QCOMPARE(player.win(), "one");
        for (const auto& [levels, next] : {std::pair("dock, two, one", "two"), {"one, dock", "dock"}}) {
            bake_with(project, fmt::format("campaign: [{{levels: [{}]}}]", levels));
            ScriptedPlayer later(project);
            later.choose();
            QCOMPARE(later->level().id, next);
            QCOMPARE(later.progress().credits, player.progress().credits);
        }
    }

    void two_ids_with_one_hash_are_two_levels() {
        static_assert(name_hash("costarring") == name_hash("liquid"));
        const Scratch project;
        bake_with(project, "");
        fs::copy(project.path("levels/one.yaml"), project.path("levels/costarring.yaml"));
        fs::copy(project.path("levels/two.yaml"), project.path("levels/liquid.yaml"));
        bake_with(project, "campaign: [{levels: [costarring, liquid]}]");
        for (const char* id : {"costarring", "liquid"}) {
            ScriptedPlayer player(project);
            player.choose();
            QCOMPARE(player.win(), id);
        }
        QCOMPARE(ScriptedPlayer(project).progress().record_count, 2);
    }

    void a_save_keeps_every_level_and_makes_room_by_those_that_have_gone() {
        const Scratch project;
        bake_with(project, "campaign: [{levels: [one, two]}]");
        for (const std::size_t earlier : {std::size_t{400}, pack::most_level_records}) {
            pack::SavedGame saved;
            saved.progress.record_count = static_cast<std::uint32_t>(earlier);
            for (std::size_t index = 0; index < earlier; ++index) {
                saved.progress.records[index] = {
                    .level = pack::LevelKey::of(index == 0 ? "one" : std::to_string(index)), .is_won = 1};
            }
            project.write("game.sav", as_text(pack::write_save(saved).bytes()));
            ScriptedPlayer player(project);
            player.choose();
            QCOMPARE(player.win(), "two");
            const ScriptedPlayer later(project);
            for (const char* id : {"one", "two"}) {
                const std::uint16_t number = later.progress().number_of(pack::LevelKey::of(id));
                QVERIFY(number > 0 && later.progress().records[number - 1].is_won == 1);
            }
        }
    }

    void a_save_of_version_1_goes_on_where_it_was() {
        const Scratch project;
        bake_with(project, "");
        fs::copy(project.path("levels/one.yaml"), project.path("levels/first-light.yaml"));
        fs::copy(project.path("levels/two.yaml"), project.path("levels/slingshot.yaml"));
        bake_with(project, "campaign: [{levels: [one, first-light, slingshot, two]}]");
        fs::copy(source_folder() / "tests/frozen/format-1/game.sav", project.path("game.sav"));
        ScriptedPlayer player(project);
        QCOMPARE(player.notice(), "");
        player.choose();
        QCOMPARE(player.win(), "slingshot");
        QVERIFY(ScriptedPlayer(project).progress().records[0].level == pack::LevelKey::of("first-light"));
    }

    void a_pause_holds_the_run_and_a_failure_offers_a_retry() {
        const Scratch project;
        bake_with(project, "campaign: [{levels: [land]}]");
        ScriptedPlayer player(project);
        player.press(Button::Confirm, 2);
        player.press(Button::Pause);
        const std::uint32_t paused_at = player->run().state().tick;
        QCOMPARE(player.wait(), Pause);
        QCOMPARE(player->run().state().tick, paused_at);
        player.choose();
        for (int tick = 0; tick < 3'000; ++tick) {
            player->tick({.flight = {.turn = 60, .pitch = -60}});
        }
        QCOMPARE(player.screen(), Failure);
        player.choose();
        QCOMPARE(player.wait(), Results);
    }

    void a_save_that_cannot_be_used_is_never_lost() {
        const Scratch project;
        bake_with(project, "");
        const pack::SaveImage image = pack::write_save({});
        const std::string whole(as_text(image.bytes()));
        project.write("game.sav", whole.substr(0, 100));
        VERIFY_CONTAINS(ScriptedPlayer(project).notice(), "set aside as game.sav.damaged");
        QCOMPARE(read_text(project.path("game.sav.damaged")), whole.substr(0, 100));

        const Bytes newer = from_next_version(to_bytes(whole));
        project.write("game.sav", newer);
        ScriptedPlayer refused(project);
        VERIFY_CONTAINS(refused.notice(), "game.sav is from a newer version");
        refused.choose();
        QCOMPARE(refused.win(), "dock");
        QVERIFY(read_bytes(project.path("game.sav")) == newer);

        ScriptedPlayer unsaved(project, "blocked/game.sav");
        project.write("blocked", "a file where the folder should be");
        unsaved.choose();
        VERIFY_CONTAINS(unsaved.notice(), "could not be saved");
    }

    void options_and_bindings_are_saved_and_can_be_reset() {
        const Scratch project;
        bake_with(project, "music: {volume: 3}");
        ScriptedPlayer player(project);
        player.choose(1);
        player.press(Button::Left, 2);
        player.choose(5);
        player.choose();
        player->tick({.new_key = player::keys::right});
        player->finish();

        ScriptedPlayer later(project);
        QCOMPARE(later->shell().volumes().effects, 6);
        QCOMPARE(later->shell().volumes().music, 3);
        QCOMPARE(later->shell().options().bindings[0][0], player::keys::right);
        QCOMPARE(later->shell().options().bindings[0][1], player::keys::left);
        later.choose(1);
        later.choose(5);
        later.choose(pack::action_count);
        QVERIFY(later->shell().options().bindings == player::default_key_bindings());
    }

    void no_binding_gives_one_key_two_jobs_in_a_level() {
        std::mt19937 random(1);
        pack::Keys keys = player::default_key_bindings()[0];
        for (int trial = 0; trial < 2'000; ++trial) {
            const std::size_t action = random() % keys.size();
            const std::uint16_t code = trial % 4 == 0 ? random() % 16 : keys[random() % keys.size()];
            shell::bind_key(keys, static_cast<pack::Action>(action), code);
            QCOMPARE(keys[action], code);
            for (const pack::LevelKind kind : {pack::LevelKind::Orbit, pack::LevelKind::Surface}) {
                std::set<std::uint16_t> used;
                for (std::size_t index = 0; index < keys.size(); ++index) {
                    QVERIFY(!shell::is_used_in(kind, static_cast<pack::Action>(index)) ||
                            used.insert(keys[index]).second);
                }
            }
        }
    }

    void the_jukebox_follows_its_order_and_options() {
        using Tracks = std::vector<std::size_t>;
        shell::Jukebox jukebox(5, 1);
        jukebox.move(3, 0);
        QCOMPARE(next_tracks(jukebox, 6), (Tracks{0, 1, 2, 4, 3, 0}));
        jukebox.set_options({.limit = 2, .skips_first = 1});
        QCOMPARE(next_tracks(jukebox, 3), (Tracks{1, 0, 1}));
        jukebox.previous();
        QCOMPARE(jukebox.track().value(), 1);

        jukebox.set_options({.is_random = 1});
        const Tracks played = next_tracks(jukebox, 200);
        QCOMPARE(played.front(), 1);
        QVERIFY(std::ranges::adjacent_find(played) == played.end());
        std::set<Tracks> rounds;
        for (auto round = played.begin(); round != played.end(); round += 5) {
            QCOMPARE(std::set(round, round + 5).size(), 5);
            rounds.emplace(round, round + 5);
        }
        QVERIFY(rounds.size() > 20);
        QVERIFY(!shell::Jukebox(0, 1).track());
    }
};

ORRERY_TEST(ShellTest)

} // namespace orrery::test

#include "shell_test.moc"
