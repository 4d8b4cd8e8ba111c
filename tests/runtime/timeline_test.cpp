#include "formats/source/level_text.h"
#include "pipeline/bake/level_rebaker.h"
#include "pipeline/playtest/runs/run_files.h"
#include "runtime/player/timeline.h"
#include "runtime/things/switch_data.h"
#include "runtime/things/things.h"
#include "tests/support/flying.h"

#include <random>

namespace orrery::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr pack::Input thrust{.thrust = pack::Input::full};
    static constexpr pack::Input fire{.buttons = pack::Input::fire_button};

    static player::SharedLevel baked(const ProjectFiles& files, const std::string& id, const std::string& text) {
        Diagnostics problems;
        const Project project = load_project(files, problems).value();
        const Level level = read_level(text, Reporter(problems, id), Schema::of(project.settings)).value();
        std::optional<RebakedLevel> made = LevelRebaker().bake(Sources(files, project), id, level, problems);
        if (!made) {
            throw std::runtime_error(to_string(problems.front()));
        }
        return std::make_shared<player::BakedLevel>(
            player::BakedLevel{.id = id,
                               .data = pack::LoadedLevel::from_bytes(made->pack, Reporter(problems, id)).value(),
                               .roster = made->roster});
    }

    /// The ship starts at rest at 200, 300, and faces east.
    static player::SharedLevel level_with(const std::string& objects, const std::string& keys = "") {
        const Scratch project;
        const std::string text = orbit_level("{id: s, type: start, at: [200, 300], heading: 90}, "
                                             "{id: g, type: planet, at: [1800, 1800], gravity: 0, goal: true}, " +
                                             objects) +
                                 "\n" + keys;
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("levels/a.yaml", text);
        return baked(ProjectFiles(project.path()), "a", text);
    }

    static player::Timeline started(player::SharedLevel level, const pack::StartConditions& start = {}) {
        return player::Timeline(std::make_unique<player::Run>(std::move(level), start, nullptr, 0));
    }

    static void hold(player::Timeline& timeline, pack::Input input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            timeline.tick(input);
        }
    }

    static const sim::World& world_of(const player::Timeline& timeline) {
        return timeline.run().play().simulation().world();
    }
    static std::uint32_t hash_of(const player::Timeline& timeline) {
        return timeline.run().play().simulation().hash();
    }

    static std::size_t place_in(const std::vector<std::string>& names, const std::string& id) {
        return std::ranges::find_if(names, [&](auto& name) { return name == id || name.starts_with(id + ' '); }) -
               names.begin();
    }

private Q_SLOTS:
    /// A new one needs its lines in runtime/player/carry.h's functions, and then its place here.
    void every_section_with_state_is_known() {
        std::string tags;
        for (const pack::SectionRow& row : things::all_sections()) {
            if (row.has_flags || row.state_bytes > 0) {
                tags += std::string(reinterpret_cast<const char*>(&row.tag), 4) + ' ';
            }
        }
        QCOMPARE(tags,
                 "BODY MOTN HULL ORBT wall CHRO chas BEAC rway SPWN SWCH PICK CRGO tow  ENEM GUNS TRIG VARS RUFL "
                 "WAIT CROS GAUG ruls PADS pads ");
    }

    /// The edit adds a variable that nothing uses, so the run must go exactly as its replay does.
    void the_samples_replays_are_unchanged_by_edits_that_touch_nothing() {
        int runs = 0;
        for (const char* sample : {"campaign", "caves", "recipes"}) {
            ProjectFiles files(source_folder() / "samples" / sample);
            ProjectFiles edited_files = files;
            QString settings = QString::fromStdString(read_text(files.root() / "orrery.yaml"));
            QVERIFY(!settings.contains("\nvariables:"));
            edited_files.lay_over("orrery.yaml", to_bytes(settings.toStdString() + "\nvariables: {aaa: 0}\n"));
            for (const fs::path& path : files_under(files.root() / "replays")) {
                if (!path.string().ends_with("-thorough.replay")) {
                    continue;
                }
                Diagnostics problems;
                const pack::Recording run =
                    pack::read_recording(to_bytes(read_text(path)), Reporter(problems, "")).value();
                const std::string text = read_text(files.root() / "levels" / (run.level_id + ".yaml"));
                const std::array levels{baked(files, run.level_id, text), baked(edited_files, run.level_id, text)};
                QVERIFY(levels[0]->simulation_hash != levels[1]->simulation_hash);
                player::Timeline plain = started(levels[0], run.header.start);
                player::Timeline edited = started(levels[0], run.header.start);
                for (std::size_t tick = 0; tick < run.inputs.size(); ++tick) {
                    if (tick % 37 == 5) {
                        edited.change_level(levels[1 - tick / 37 % 2]);
                    }
                    plain.tick(run.inputs[tick]);
                    edited.tick(run.inputs[tick]);
                    QVERIFY2(std::memcmp(&plain.run().state(), &edited.run().state(), sizeof(sim::State)) == 0,
                             qPrintable(QString("%1 at tick %2").arg(run.level_id.c_str()).arg(tick)));
                }
                QVERIFY(edited.run().state().outcome == sim::Outcome::Won && edited.run().is_edited());
                ++runs;
            }
        }
        QCOMPARE(runs, 22);
    }

    void what_the_run_has_done_stays_with_each_object_when_others_come_and_go() {
        const std::string kept =
            "{id: coin, type: pickup, at: [260, 300]}, {id: lamp, type: beacon, at: [300, 300]}, "
            "{id: lever, type: switch, at: [340, 300]}, {id: prey, type: enemy, kind: turret, at: [700, 300]}, "
            "{id: door, type: wall, at: [1000, 900], size: [20, 200]}, "
            "{id: took, type: trigger, at: [50, 50], when: collect, target: coin, opens_goal: true, "
            "do: [{add: keys, by: 3}, {deactivate: door}]}";
        const std::string earlier =
            "{id: a1, type: pickup, at: [60, 1900]}, {id: a2, type: beacon, at: [90, 1900]}, "
            "{id: a3, type: switch, at: [130, 1900]}, {id: a4, type: enemy, kind: turret, at: [100, 1500]}, "
            "{id: a5, type: wall, at: [30, 1000], size: [20, 20]}, "
            "{id: a6, type: trigger, at: [20, 1990], radius: 9, opens_goal: true}, ";
        player::Timeline timeline = started(level_with(kept, "variables: {keys: 0}"));
        hold(timeline, {.thrust = pack::Input::full, .buttons = fire.buttons}, 60);
        hold(timeline, fire, 120);
        const sim::State before = timeline.run().state();
        QVERIFY(before.beacons_lit == 1 && before.enemies_destroyed == 1 && before.goal_locks == 0);
        const std::uint32_t throws = world_of(timeline).state_of(things::switches::switches)[0].throws;
        QVERIFY(throws > 0);

        const player::SharedLevel level = level_with(earlier + kept, "variables: {all: 7, keys: 10}");
        timeline.change_level(level);
        const sim::World& world = world_of(timeline);
        const pack::Roster& names = level->roster;
        QVERIFY(world.craft().at == before.craft.at && world.state->tick == before.tick);
        QVERIFY(!world.is_active(place_in(names.bodies, "coin")) && world.is_active(place_in(names.bodies, "a1")));
        QVERIFY(!world.is_active(place_in(names.bodies, "door")) && world.is_active(place_in(names.bodies, "a5")));
        QVERIFY(world.is_lit(place_in(names.beacons, "lamp")) && world.state->beacons_lit == 1);
        QVERIFY(world.enemies[place_in(names.enemies, "prey")].is_destroyed() && world.state->enemies_in_play == 1);
        QVERIFY(world.fired_triggers[place_in(names.triggers, "took")] && world.state->goal_locks == 1);
        QVERIFY(world.state_of(things::switches::switches)[0].throws == 0 &&
                world.state_of(things::switches::switches)[1].throws == throws);
        QVERIFY(world.variables[0] == 7 && world.variables[1] == 13);
    }

    void a_rule_that_is_added_or_changed_acts_in_the_run() {
        const auto level = [](const std::string& rules) {
            return level_with(rules, "variables: {beats: 0, seen: 0}");
        };
        const auto beat = [](int seconds) {
            return fmt::format("{{id: beat, type: trigger, at: [9, 9], when: time, time: {}, repeat: true, do: "
                               "[{{add: beats, by: 1}}]}}",
                               seconds);
        };
        player::Timeline timeline = started(level(beat(100)));
        hold(timeline, {}, 300);
        timeline.change_level(level(beat(1) +
                                    ", {id: see, type: trigger, at: [9, 9], when: condition, if: seen == 0, "
                                    "do: [{wait: 0.5}, {set: seen, to: 5}]}"));
        hold(timeline, {}, 121);
        QVERIFY(world_of(timeline).variables[0] == 2 && world_of(timeline).variables[1] == 5);
    }

    void a_ship_goes_with_its_planet_and_is_never_left_inside_one() {
        const auto level = [](int x, int y) {
            return level_with(
                fmt::format("{{id: home, type: planet, at: [{}, {}], radius: 60, gravity: 20}}", x, y));
        };
        player::Timeline timeline = started(level(200, 380));
        hold(timeline, {}, 200);
        QVERIFY(world_of(timeline).craft().is_on_planet());
        const Point rest = world_of(timeline).craft().at;
        timeline.change_level(level(700, 480));
        QVERIFY(world_of(timeline).craft().at == rest + to_point(500, 100));

        player::Timeline flying = started(level(1'000, 1'000));
        hold(flying, {}, 5);
        flying.change_level(level(210, 320));
        hold(flying, {}, 5);
        QVERIFY(!flying.run().is_over() &&
                glm::distance(to_dvec3(world_of(flying).craft().at), {210, 320, 0}) >= 60);
    }

    void winding_to_any_tick_gives_the_state_that_it_had() {
        player::Timeline timeline = started(level_with("{id: e, type: enemy, kind: chaser, at: [900, 900]}"));
        std::mt19937 random(1);
        std::vector<std::uint32_t> hashes{hash_of(timeline)};
        for (int round = 0; round < 40; ++round) {
            for (auto ticks = random() % 300; ticks > 0 && !timeline.run().is_over(); --ticks) {
                hashes.resize(timeline.run().state().tick + 1);
                timeline.tick(
                    {.turn = static_cast<std::int8_t>(random() % 100), .thrust = 30, .buttons = fire.buttons});
                hashes.push_back(hash_of(timeline));
            }
            QCOMPARE(timeline.last_tick() + 1, hashes.size());
            for (int seek = 0; seek < 4; ++seek) {
                const auto tick = static_cast<std::uint32_t>(
                    hashes.size() - 1 - random() % std::min<std::size_t>(hashes.size(), seek == 3 ? 200 : 9'999));
                timeline.seek(tick);
                QCOMPARE(hash_of(timeline), hashes[tick]);
            }
        }
        player::Timeline replayed = started(timeline.run().level());
        for (const pack::Input input : timeline.unedited().recording().inputs) {
            replayed.tick(input);
        }
        QCOMPARE(hash_of(replayed), hashes.back());
    }

    void a_wreck_is_wound_back_past_the_edit_that_clears_its_way() {
        const auto level = [](int y) {
            return level_with(
                fmt::format("{{id: spike, type: wall, at: [600, {}], size: [40, 200], damage: 999}}", y));
        };
        player::Timeline timeline = started(level(300));
        hold(timeline, thrust, 200);
        QVERIFY(timeline.run().is_over());
        timeline.change_level(level(1'000));
        timeline.seek(60);
        hold(timeline, thrust, 140);
        QVERIFY(!timeline.run().is_over() && world_of(timeline).craft().at.x > Length::whole(700));
        QVERIFY(timeline.run().is_edited() && timeline.unedited().recording().inputs.size() == 60);

        timeline.seek(10);
        QVERIFY(timeline.run().state().tick == 10 &&
                world_of(timeline).level.bodies[0].at.y == Length::whole(1'000));
        timeline.seek(200);
        QVERIFY(world_of(timeline).craft().at.x > Length::whole(700));
    }

    void a_run_is_a_replay_still_after_an_edit_that_is_only_shown_or_is_taken_back() {
        const auto level = [](int x, const std::string& name) {
            return level_with(fmt::format("{{id: p, type: planet, at: [{}, 900]}}", x), "name: " + name);
        };
        player::Timeline timeline = started(level(900, "One"));
        hold(timeline, thrust, 30);
        timeline.change_level(level(900, "Two"));
        hold(timeline, thrust, 30);
        timeline.change_level(level(950, "Two"));
        QVERIFY(timeline.run().is_edited());
        timeline.change_level(level(900, "Three"));
        hold(timeline, thrust, 30);
        QVERIFY(!timeline.run().is_edited() && timeline.unedited().recording().inputs.size() == 90);
        QCOMPARE(std::string(world_of(timeline).level.name), "Three");
    }
};

ORRERY_TEST(TimelineTest)

} // namespace orrery::test

#include "timeline_test.moc"
