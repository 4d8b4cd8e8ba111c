#include "editor/document/level_runs.h"

#include "formats/io/grid.h"

#include <QColor>

namespace orrery::editor {
namespace {

constexpr std::size_t most_traced_runs = 500;
constexpr std::uint32_t ticks_between_snapshots = 240;

/// A run counts once at a place, however long it stayed.
void add_passage(const Trace& trace, double cell_size, Grid<float>& heat) {
    constexpr int reach = 5;
    Grid<float> nearness(heat.size());
    for (const Trace::Sample& sample : trace.samples) {
        const glm::vec2 at = glm::vec2(sample.at) / static_cast<float>(cell_size) - 0.5F;
        const Rect around =
            Rect{static_cast<int>(at.x), static_cast<int>(at.y), 2, 2}.grown(reach).within(heat.size());
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                nearness.at(x, y) = std::max(
                    nearness.at(x, y), 1 - glm::smoothstep<float>(1, reach, glm::distance(at, glm::vec2(x, y))));
            }
        }
    }
    std::ranges::transform(heat.cells, nearness.cells, heat.cells.begin(), std::plus());
}

QImage draw_heat(const LevelRuns& runs) {
    constexpr double cells_a_side = 256;
    const pack::Rules& rules = *(*runs.level)->rules;
    const double cell_size = to_double(std::max(rules.width, rules.height)) / cells_a_side;
    Grid<float> heat({std::max(1, qRound(to_double(rules.width) / cell_size)),
                      std::max(1, qRound(to_double(rules.height) / cell_size))});
    for (const TracedRun& run : runs.runs) {
        if (run.trace.summary.is_in_sync) {
            add_passage(run.trace, cell_size, heat);
        }
    }
    const float most = std::max(2.0F, std::ranges::max(heat.cells));
    QImage image(heat.width, heat.height, QImage::Format_ARGB32);
    for (int y = 0; y < heat.height; ++y) {
        for (int x = 0; x < heat.width; ++x) {
            const float share = heat.at(x, y) / most;
            const float alpha = std::min(heat.at(x, y), 1.0F) * (0.45F + 0.35F * share);
            image.setPixelColor(x, y, QColor::fromHsvF(0.55F - 0.42F * share, 0.85F, 1, alpha));
        }
    }
    return image;
}

} // namespace

std::string TracedRun::key() const {
    const pack::Recording& run = stored.recording;
    return run.serial != 0 ? std::to_string(run.serial)
                           : to_text(fs::path(stored.path).filename()) + std::to_string(run.inputs.size());
}

std::shared_ptr<const LevelRuns> trace_level_runs(const ProjectFiles& files, const std::string& level_id) {
    const auto traced = std::make_shared<LevelRuns>();
    traced->level_id = level_id;
    std::vector<StoredRun> runs = find_runs(files.root(), all_run_stores, traced->problems);
    std::erase_if(runs, [&](const StoredRun& run) { return run.recording.level_id != level_id; });
    std::ranges::stable_sort(runs, std::greater(), [](const StoredRun& run) {
        return std::pair(run.recording.pilot != pack::Pilot::Person, run.recording.started_unix_s);
    });
    runs.resize(std::min(runs.size(), most_traced_runs));
    traced->level = runs.empty() ? std::nullopt : bake_for_play(files, level_id, traced->problems);
    if (traced->level) {
        for (StoredRun& run : runs) {
            std::vector<Firing> firings;
            Trace trace = trace_run(**traced->level, run.recording, [&firings](const sim::World& world) {
                if (firings.size() < most_noted_firings) {
                    note_firings(world, firings);
                }
            });
            traced->runs.push_back({std::move(run), std::move(trace), std::move(firings)});
        }
        traced->heat = draw_heat(*traced);
    }
    return traced;
}

Scrubber::Scrubber(const pack::LevelView& level, const pack::Recording& recording)
    : recording_(recording), run_(level, recording.header.start), snapshots_{run_.snapshot()} {}

void Scrubber::seek(std::uint32_t tick) {
    run_.return_to(snapshots_[std::min<std::size_t>(tick / ticks_between_snapshots, snapshots_.size() - 1)]);
    const sim::State& state = run_->state();
    while (state.tick < std::min<std::size_t>(tick, recording_.inputs.size()) && !run_->is_over()) {
        run_->step(recording_.inputs[state.tick]);
        if (state.tick == snapshots_.size() * ticks_between_snapshots) {
            snapshots_.push_back(run_.snapshot());
        }
    }
}

} // namespace orrery::editor
