#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/solve/search.h"
#include "tests/pipeline/projects.h"

namespace orrery::test {

class BalanceTest : public QObject {
    Q_OBJECT

    static std::string level_text(std::string_view par) {
        return "# Mine.\r\nformat: 1\r\nkind: orbit\r\nsize: [2048, 2048]\r\npar_time: " + std::string(par) +
               "  # tuned\r\nobjects:\r\n  - {id: s, type: start, at: [99, 99]}\r\n  - {id: g, type: planet, at: "
               "[900, 900], goal: true}\r\n"
               "  - {id: b, type: beacon, at: [1900, 200]}\r\n";
    }

    static Json balance(const Scratch& project, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"balance", project.path(), "--quick", "--json"});
        return run_orrery(options).json();
    }

    /// A person's run that holds one input.
    static pack::Recording tester_run(const Scratch& project, std::uint32_t serial, pack::Review review) {
        const Flight flight(ProjectFiles(project.path()), "a");
        pack::Recording run{
            .level_id = "a", .inputs = {600, pack::Input{}}, .serial = serial, .review = std::move(review)};
        return solve::recorded_afresh(run, flight.level());
    }

    std::optional<Scratch> project_;

private Q_SLOTS:
    void init() {
        project_.emplace().write("orrery.yaml", "format: 1\nname: A\n");
        project_->write("levels/a.yaml", level_text("500"));
        QCOMPARE(run_orrery({"solve", project_->path(), "--keep"}).exit_code, 0);
    }

    void par_is_the_thorough_flight_with_its_margin_less_the_seconds_back() {
        const Json level = balance(*project_, {"--margin", "40"})["levels"][0];
        const double flown_s = level["thorough_seconds"];
        VERIFY_NEAR(level["thorough_clock"].get<double>(), flown_s - 2, 1e-9);
        QCOMPARE(level["suggested_par"].get<double>(), std::ceil(1.4 * flown_s - 2));
        QVERIFY(level["fuel"] > 1 && level["fuel"] < flown_s && level["credits"] == 800);

        balance(*project_, {"--margin", "40", "--apply"});
        QCOMPARE(read_text(project_->path("levels/a.yaml")),
                 level_text(fmt::format("{}", std::ceil(1.4 * flown_s - 2))));
        QVERIFY(balance(*project_)["problems"].empty());
    }

    void a_par_that_is_too_easy_or_too_hard_is_a_warning() {
        VERIFY_CONTAINS(balance(*project_)["problems"].dump(), "the direct route makes par with no effort");
        project_->write("levels/a.yaml", level_text("3"));
        VERIFY_CONTAINS(balance(*project_)["problems"].dump(), "misses par of 3 s");
    }

    void a_testers_win_pulls_the_suggestion_and_a_death_is_counted() {
        project_->write("levels/a.yaml",
                        level_text("500") + "  - {id: m, type: enemy, kind: heavy, at: [99, 500]}\r\n");
        project_->write("orrery.yaml",
                        "format: 1\nname: A\nenemy_kinds: [{id: heavy, behaviour: mine, blast: 900}]");
        const Flight flight(ProjectFiles(project_->path()), "a");
        pack::Recording doomed{.level_id = "a", .inputs = {600, pack::Input{.thrust = 127}}, .serial = 1};
        std::fill_n(doomed.inputs.begin(), 49, pack::Input{.turn = 127});
        pack::Recording winner = solve::find_route(flight.level(), solve::Route::Direct, {}).run.value();
        winner.level_id = "a";
        winner.pilot = pack::Pilot::Person;
        project_->write("replays/one.playtest",
                        pack::write_playtest(std::array{solve::recorded_afresh(doomed, flight.level()), winner}));
        fs::remove(project_->path("replays/a-direct.replay"));
        fs::remove(project_->path("replays/a-thorough.replay"));

        const Json level = balance(*project_)["levels"][0];
        QVERIFY(level["tester_runs"] == 2 && level["tester_deaths"] == 1 && level["direct_seconds"].is_null());
        QCOMPARE(level["suggested_par"].get<double>(), std::ceil(level["tester_clock"].get<double>()));
    }

    void grades_are_summed_by_level_and_tester_and_stay_text() {
        const pack::Recording first =
            tester_run(*project_, 1, {"=1+1", {10, 4, 0, 7}, {{to_point(5, 6), "<b>dull</b>, \"very\""}}});
        const pack::Recording second = tester_run(*project_, 2, {"=1+1", {5, 0, 0, 8}});
        project_->write("replays/monday.playtest", pack::write_playtest(std::array{first}));
        project_->write("replays/tuesday.PLAYTEST", pack::write_playtest(std::array{first, second}));
        project_->write(".orrery/playtests/a.replay",
                        pack::write_recording(tester_run(*project_, 3, {"Zoë", {3, 2, 9, 0}})));
        project_->write("replays/cut.playtest", "OPLT");

        const Finished grades = run_orrery({"grades", project_->path(), "--csv"});
        QCOMPARE(grades.out.substr(0, grades.out.find("(all),'=")),
                 "level,tester,runs,perception,learning,enjoyment,errors,notes\r\n"
                 "a,'=1+1,2,7.5,4.0,,7.5,\"[5, 6] <b>dull</b>, \"\"very\"\"\"\r\n"
                 "a,Zoë,1,3.0,2.0,9.0,,\r\n"
                 "a,(all),3,6.0,3.0,9.0,7.5,\r\n");
        VERIFY_CONTAINS(grades.err, "cut.playtest: warning:");

        run_orrery({"check", project_->path(), "--report", project_->path("report.html")});
        const std::string report = read_text(project_->path("report.html"));
        VERIFY_CONTAINS(report, "&lt;b&gt;dull");
        VERIFY_CONTAINS(report, "<th>Suggested</th>");
        const std::size_t curves = report.find("<svg", report.find("<th>Suggested</th>"));
        QCOMPARE(run("xmllint", {"--xpath", "count(//*[local-name()='circle'])", "-"},
                     report.substr(curves, report.find("</svg>", curves) + 6 - curves))
                     .out,
                 "8\n");
    }

    void a_damaged_file_of_runs_is_refused() {
        const Bytes whole =
            pack::write_playtest(std::array{tester_run(*project_, 1, {"A", {1, 2, 3, 4}, {{{}, "x"}}})});
        QVERIFY(rc::check([&] {
            Bytes damaged = whole;
            damaged[*rc::gen::inRange<std::size_t>(0, whole.size())] ^= *rc::gen::inRange(1, 256);
            Problems problems;
            const std::optional<std::vector<pack::Recording>> runs = pack::read_playtest(damaged, problems.report);
            RC_ASSERT((runs ? runs->empty() : has_errors(problems.list)));
        }));
    }
};

ORRERY_TEST(BalanceTest)

} // namespace orrery::test

#include "balance_test.moc"
