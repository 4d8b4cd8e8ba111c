#include "formats/io/json.h"
#include "tests/compare/comparison.h"

#include <QTemporaryDir>

#include <fstream>
#include <set>

namespace orrery::bench {
namespace {

/// Trimmed sprite area over sheet area. A rectangle that sprites share counts once.
double sheet_fill_percent(const fs::path& json_path) {
    const Json sheet = Json::parse(std::ifstream(json_path));
    const auto area_of = [](const Json& size) { return size["w"].get<double>() * size["h"].get<double>(); };
    std::set<std::pair<int, int>> places;
    double area = 0;
    for (const Json& frame : sheet["frames"]) {
        const Json& rect = frame["frame"];
        if (places.emplace(rect["x"].get<int>(), rect["y"].get<int>()).second) {
            area += area_of(rect);
        }
    }
    return 100 * area / area_of(sheet["meta"]["size"]);
}

void compare_sprite_set(const std::string& set, bool merges, std::vector<Row>& rows) {
    const QTemporaryDir scratch;
    const fs::path out = scratch.path().toStdString();
    const fs::path folder = data_folder() / "sprites" / set;
    std::vector<std::string> command{orrery_program(), "atlas", folder, "-o", out / "sheet.png"};
    if (!merges) {
        command.emplace_back("--keep-duplicates");
    }
    const double seconds = best_of(5, on_one_core(command)).seconds;
    const double peer_seconds =
        best_of(3, on_one_core({"node", bench_source_folder() / "run_free_tex_packer.mjs", node_modules_folder(),
                                folder, out, merges ? "merge" : "keep"}))
            .seconds;
    const double fill = sheet_fill_percent(out / "sheet.json");
    const std::uintmax_t bytes = fs::file_size(out / "sheet.png");
    const std::uintmax_t peer_bytes = fs::file_size(out / "peer.png");

    const std::string name = fmt::format("Atlas of {}, duplicates {}", set, merges ? "merged" : "kept");
    const std::string peer = "free-tex-packer-core";
    rows.push_back({name + ": fill", fmt::format("{:.1f}%", fill),
                    fmt::format("{}: {:.1f}%", peer, sheet_fill_percent(out / "peer.json")), "at least 94%",
                    fill >= 94});
    rows.push_back({name + ": files to sheet", fmt::format("{:.2f} s", seconds),
                    fmt::format("{}: {:.2f} s", peer, peer_seconds), "3 times as fast",
                    3 * seconds <= peer_seconds});
    rows.push_back({name + ": PNG", fmt::format("{} KiB", bytes / 1'024),
                    fmt::format("{}: {} KiB", peer, peer_bytes / 1'024), "no larger", bytes <= peer_bytes});
}

std::vector<Row> compare_atlases() {
    if (!fs::exists(data_folder() / "sprites") || !fs::exists(node_modules_folder() / "free-tex-packer-core")) {
        fmt::print(stderr, "Atlases are skipped: they need ORRERY_TEST_DATA, and free-tex-packer-core from npm.\n");
        return {};
    }
    std::vector<Row> rows;
    for (const char* const set : {"shooter", "platformer"}) {
        compare_sprite_set(set, true, rows);
        compare_sprite_set(set, false, rows);
    }
    return rows;
}

const bool atlases_are_registered = register_comparison("atlas", compare_atlases);

} // namespace
} // namespace orrery::bench
