#include "formats/baked/recording.h"
#include "tests/compare/comparison.h"
#include "tests/support/testing.h"

namespace orrery::bench {
namespace {

/// A campaign of small levels, each with a kept route and a tester's graded run.
void write_long_campaign(const test::Scratch& project, int levels) {
    const std::string level = "format: 1\nkind: orbit\nsize: [512, 512]\nobjects:\n"
                              "  - {id: s, type: start, at: [100, 100]}\n"
                              "  - {id: g, type: planet, at: [200, 200], goal: true}\n";
    std::string settings = "format: 1\nname: Long\ncampaign:\n  - name: All\n    levels:\n";
    for (int index = 0; index < levels; ++index) {
        project.write(fmt::format("levels/l{}.yaml", index), level);
        settings += fmt::format("      - l{}\n", index);
    }
    project.write("orrery.yaml", settings);
    cpu_cost({"solve", project.path(), "--level", "l0", "--direct", "--keep"});
    const test::Problems problems;
    const pack::Recording route =
        pack::read_recording(test::read_bytes(project.path("replays/l0-direct.replay")), problems.report).value();
    for (int index = 0; index < levels; ++index) {
        pack::Recording run = route;
        run.level_id = fmt::format("l{}", index);
        project.write(fmt::format("replays/l{}-direct.replay", index), pack::write_recording(run));
        run.pilot = pack::Pilot::Person;
        run.serial = 1;
        run.review = {fmt::format("tester {}", index % 10), {5, 5, 5, 5}};
        project.write(fmt::format("replays/l{}-tester.replay", index), pack::write_recording(run));
    }
}

std::vector<Row> compare_level_counts() {
    const test::Scratch few;
    const test::Scratch many;
    write_long_campaign(few, 200);
    write_long_campaign(many, 3'200);
    std::vector<Row> rows;
    const auto compare = [&](const std::string& command, const std::vector<std::string>& options = {}) {
        const auto seconds_for = [&](const test::Scratch& project) {
            std::vector<std::string> arguments{command, project.path()};
            arguments.insert(arguments.end(), options.begin(), options.end());
            if (command == "replay") {
                arguments.push_back(project.path("replays/l1-direct.replay"));
            }
            return cpu_cost(arguments).seconds;
        };
        const double few_s = seconds_for(few);
        const double many_s = seconds_for(many);
        rows.push_back(
            {fmt::format("3,200 levels: `{}{}{}`", command, options.empty() ? "" : " ", fmt::join(options, " ")),
             fmt::format("{:.2f} s", many_s), fmt::format("200 levels: {:.2f} s", few_s), "20 x",
             many_s <= 20 * std::max(few_s, 0.01)});
    };
    compare("balance", {"--quick"});
    compare("balance", {"--quick", "--level", "l1"});
    compare("solve", {"--direct"});
    compare("solve", {"--direct", "--level", "l1"});
    compare("grades");
    compare("replay");
    compare("check");
    compare("bake");
    compare("bake", {"--level", "l1"});
    return rows;
}

const bool is_level_count_comparison_registered = register_comparison("levels", compare_level_counts);

} // namespace

} // namespace orrery::bench
