#include "formats/elevation/heightmap.h"
#include "formats/io/files.h"
#include "formats/io/json.h"
#include "pipeline/assets/tin/tin.h"

#include <QProcess>
#include <QTemporaryFile>

#include <benchmark/benchmark.h>

#include <chrono>

namespace orrery::test {
namespace {

struct TimedTin {
    Tin tin;
    double seconds = 0; ///< The median of seven fits.
};

std::optional<TimedTin> fit_with_orrery(const Grid<float>& heights, int most_triangles) {
    TimedTin fit;
    std::array<double, 7> seconds{};
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        fit.tin = fit_tin(heights, most_triangles);
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    fit.seconds = seconds[3];
    return fit;
}

/// The script times itself, so Node's start and the passing of files are left out.
std::optional<TimedTin> fit_with_delatin(const Grid<float>& heights, int most_triangles) {
    QTemporaryFile file;
    const auto bytes = static_cast<qint64>(heights.cells.size() * sizeof(float));
    if (!file.open() || file.write(reinterpret_cast<const char*>(heights.cells.data()), bytes) != bytes ||
        !file.flush()) {
        return std::nullopt;
    }
    QProcess node;
    node.start("node",
               {ORRERY_DELATIN_SCRIPT, ORRERY_DELATIN_MODULE, file.fileName(), QString::number(heights.width),
                QString::number(heights.height), QString::number(most_triangles)});
    if (!node.waitForFinished(-1) || node.exitStatus() != QProcess::NormalExit || node.exitCode() != 0) {
        return std::nullopt;
    }

    const Json mesh = Json::parse(node.readAllStandardOutput().toStdString());
    const auto places = mesh["coords"].get<std::vector<int>>();
    const auto corners = mesh["triangles"].get<std::vector<std::uint32_t>>();
    TimedTin fit{{}, mesh["seconds"].get<double>()};
    for (std::size_t at = 0; at < places.size(); at += 2) {
        fit.tin.vertices.push_back({places[at], places[at + 1], heights.at(places[at], places[at + 1])});
    }
    for (std::size_t at = 0; at < corners.size(); at += 3) {
        fit.tin.triangles.push_back({corners[at], corners[at + 1], corners[at + 2]});
    }
    return fit;
}

struct ElevationFile {
    std::string name;
    double steps_per_metre = 1;
};

std::optional<Heightmap> read_elevation(const std::string& name) {
    const char* folder = std::getenv("ORRERY_TEST_DATA");
    if (folder == nullptr) {
        return std::nullopt;
    }
    Diagnostics problems;
    const Reporter report(problems, name);
    const std::optional<Bytes> bytes = read_file(fs::path(folder) / "elevation" / name, report);
    return bytes ? decode_heightmap(*bytes, name, {}, report) : std::nullopt;
}

using Fitter = decltype(&fit_with_orrery);

void measure_fit(benchmark::State& state, const ElevationFile& file, int most_triangles, Fitter fitter) {
    const std::optional<Heightmap> map = read_elevation(file.name);
    if (!map) {
        state.SkipWithError("ORRERY_TEST_DATA does not name a folder with this file");
        return;
    }
    for ([[maybe_unused]] const auto round : state) {
        const std::optional<TimedTin> fit = fitter(map->samples, most_triangles);
        if (!fit) {
            state.SkipWithError("delatin did not run; scripts/bench installs it where there is npm");
            break;
        }
        const TinError error = error_of(fit->tin, map->samples);
        state.SetIterationTime(fit->seconds);
        state.counters["largest_m"] = error.largest / file.steps_per_metre;
        state.counters["rms_m"] = error.rms / file.steps_per_metre;
    }
}

/// Each of Orrery's rows is followed by delatin's.
bool register_fits() {
    const std::vector<ElevationFile> files{
        {"shannon_513_u16.png", 50}, {"N44W072.hgt"}, {"hawaii_bathy.tif"}, {"shannon_catchment.tif"}};
    const std::vector<std::pair<std::string, Fitter>> fitters{{"orrery", fit_with_orrery},
                                                              {"delatin", fit_with_delatin}};
    for (const ElevationFile& file : files) {
        for (const int most_triangles : {500, 2'000}) {
            for (const auto& [maker, fitter] : fitters) {
                const std::string name = fmt::format("tin/{}/{}/{}", file.name, most_triangles, maker);
                benchmark::RegisterBenchmark(name.c_str(), measure_fit, file, most_triangles, fitter)
                    ->Iterations(1)
                    ->UseManualTime()
                    ->Unit(benchmark::kMillisecond);
            }
        }
    }
    return true;
}

[[maybe_unused]] const bool fits_are_registered = register_fits();

} // namespace
} // namespace orrery::test
