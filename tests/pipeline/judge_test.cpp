#include "pipeline/playtest/solve/judge.h"
#include "tests/support/flying.h"

namespace orrery::test {

class JudgeTest : public QObject {
    Q_OBJECT

    using Kind = solve::Verdict::Kind;

    static std::string course(std::string_view more, std::string_view settings = "") {
        return orbit_level(fmt::format("{{id: s, type: start, at: [300, 300], heading: 90}}, "
                                       "{{id: g, type: planet, at: [800, 300], goal: true}}, {}",
                                       more)) +
               fmt::format("\n{}\n", settings);
    }

    /// The current verdicts, from a judge that knows only what is on the disk.
    static std::vector<solve::VerdictNews> judged(const Scratch& project, solve::JudgeRequest request = {{"a"}}) {
        std::vector<solve::VerdictNews> all;
        request.on_news = [&all](const solve::VerdictNews& news) {
            if (news.is_current) {
                all.push_back(news);
            }
        };
        solve::Judge().judge(ProjectFiles(project.path()), request);
        return all;
    }

private Q_SLOTS:
    void it_searches_only_when_memory_and_stored_runs_fail() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("levels/a.yaml", course(""));
        const solve::VerdictNews first = judged(project).at(0);
        QVERIFY(first.was_searched && first.verdict->kind == Kind::Won);
        const fs::path route = solve::verdict_route_path(project.path(), "a");
        const Json replayed = run_orrery({"replay", project.path(), route, "--json"}).json();
        QVERIFY(replayed["proves_win"] == true &&
                replayed["clock_ticks"] == std::lround(first.verdict->clock_s * 60));

        project.write("levels/a.yaml", course("", "par_time: 1"));
        const solve::VerdictNews by_last_route = judged(project).at(0);
        QVERIFY(!by_last_route.was_searched && by_last_route.verdict->misses_par());

        const Bytes kept = read_bytes(route);
        fs::remove(route);
        project.write("levels/a.yaml", course(""));
        const solve::VerdictNews remembered = judged(project).at(0);
        QVERIFY(!remembered.was_searched && remembered.verdict == first.verdict);

        project.write("replays/a.replay", kept);
        project.write(".orrery/verdicts/a.json", R"({"version": 1, "rulings": [)");
        const solve::VerdictNews by_kept_run = judged(project).at(0);
        QVERIFY(!by_kept_run.was_searched && by_kept_run.verdict == first.verdict);

        project.write("levels/a.yaml", course("{id: w, type: wall, at: [550, 300], size: [40, 200]}"));
        const solve::VerdictNews round_the_wall = judged(project).at(0);
        QVERIFY(round_the_wall.was_searched && round_the_wall.verdict->clock_s > first.verdict->clock_s);
    }

    void a_failure_is_remembered_and_a_stopped_search_is_not() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("levels/a.yaml", course("{id: w, type: wall, at: [550, 1024], size: [40, 2400]}"));
        project.write("levels/b.yaml", course("{id: e, type: enemy, at: [9, 9], kind: nobody}"));
        std::stop_source stop;
        solve::Judge().judge(
            ProjectFiles(project.path()),
            {.levels = {"a"}, .stop = stop.get_token(), .on_news = [&](const solve::VerdictNews& news) {
                 QVERIFY(!news.is_current);
                 stop.request_stop();
             }});
        QVERIFY(stop.stop_requested() && solve::read_rulings(project.path(), "a").empty());

        const auto news = judged(project, {.levels = {"a", "b"}, .first = "b", .effort = 0.05});
        QVERIFY(news.at(0).level_id == "b" && news.at(0).verdict->kind == Kind::Broken);
        QVERIFY(news.at(1).was_searched && news.at(1).verdict->kind == Kind::NotFound);
        VERIFY_CONTAINS(news.at(1).verdict->reason, "it seems that");
        const solve::VerdictNews again = judged(project).at(0);
        QVERIFY(!again.was_searched && again.verdict == news.at(1).verdict);
    }

    void each_level_starts_with_what_the_one_before_it_left() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nvariables: {keys: 0}\n");
        const auto giving = [](int keys) {
            return course(fmt::format(
                "{{id: t, type: trigger, at: [9, 9], when: time, time: 0.1, do: [{{add: keys, by: {}}}]}}", keys));
        };
        project.write("levels/a.yaml", giving(1));
        project.write("levels/b.yaml",
                      course("{id: door, type: wall, at: [550, 1024], size: [40, 2400]}, {id: t, type: trigger, "
                             "at: [300, 400], radius: 60, if: keys >= 1, do: [{deactivate: door}]}"));
        for (int day = 0; day < 2; ++day) {
            QCOMPARE(judged(project).at(1).verdict->kind, Kind::Won);
        }
        project.write("levels/a.yaml", giving(0));
        const solve::Verdict blocked = judged(project).at(1).verdict.value();
        QCOMPARE(blocked.kind, Kind::Blocked);
        VERIFY_CONTAINS(blocked.reason, "keys");
    }
};

ORRERY_TEST(JudgeTest)

} // namespace orrery::test

#include "judge_test.moc"
