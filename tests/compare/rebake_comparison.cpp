#include "formats/source/types/planet.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/bake/level_rebaker.h"
#include "pipeline/project/level_file.h"
#include "runtime/sim/level_view.h"
#include "tests/compare/comparison.h"
#include "tests/compare/large_levels.h"
#include "tests/compare/timed_editor.h"

#include <QTemporaryDir>

namespace orrery::bench {
namespace {

using LevelEdit = std::function<void(Level& level, int turn)>;

Record& middle_object(Level& level, Trait trait) {
    const std::vector<const Record*> all = level.all(trait);
    return level.objects.at(level.key_of(all.at(all.size() / 2)->text(key::id)).value());
}

LevelEdit nudging(Trait trait) {
    return [trait](Level& level, int /*turn*/) {
        Record& object = middle_object(level, trait);
        object.set(key::at, Pair{object.pair(key::at).x, object.pair(key::at).y + 1});
    };
}

/// The first stroke covers the whole terrain, so that every tile holds edits.
void stroke_ground(Level& level, int turn) {
    Record& terrain = middle_object(level, Trait::Ground);
    const int side = terrain.integer(key::grid_samples);
    Diagnostics ignored;
    Sculpture sculpture = read_sculpture(terrain, {side, side}, Reporter(ignored, ""));
    const Rect stroke = turn == 0 ? Rect{0, 0, side, side} : Rect{10 * turn, 200, 40, 40};
    for (int y = stroke.y; y < stroke.bottom(); ++y) {
        for (int x = stroke.x; x < stroke.right(); ++x) {
            sculpture.raised_cm.at(x, y) += x * y % 97;
        }
    }
    terrain.set(key::edits, write_sculpture(terrain, sculpture, stroke));
}

void turn_wind(Level& level, int turn) {
    level.settings.set(key::weather, fmt::format("GQNN 210600Z FEW0{:02}", turn));
}

/// The share of the unsplit cells whose polynomial differs, in percent.
double changed_cells(const Bytes& before, const Bytes& after) {
    pack::LevelView one;
    pack::LevelView other;
    pack::open(before, one);
    pack::open(after, other);
    int count = 0;
    int changed = 0;
    for (int index = 0; index < one.gravity.columns * one.gravity.rows; ++index) {
        if (one.gravity.cells[index].is_split == 0) {
            ++count;
            changed += one.gravity.cells[index].far_field != other.gravity.cells[index].far_field ? 1 : 0;
        }
    }
    return 100.0 * changed / std::max(count, 1);
}

Row time_rebake(const fs::path& root, const std::string& id, const std::string& measure, const LevelEdit& edit) {
    constexpr int turns = 21;
    constexpr double target_ms = 40;
    Diagnostics problems;
    const ProjectFiles files(root);
    const Project project = load_project(files, problems).value();
    const Sources first_sources(files, project);
    StepInputs inputs(first_sources);
    Level level = LevelReader(inputs, problems).read(project.catalogue.levels.at(id)).value();
    LevelRebaker rebaker;
    std::vector<double> kept_ms;
    std::vector<double> afresh_ms;
    std::array<Bytes, 2> packs;
    for (int turn = 0; turn < turns; ++turn) {
        edit(level, turn);
        const auto time = [&](LevelRebaker& baker) {
            QElapsedTimer clock;
            clock.start();
            packs[turn % 2] = baker.bake(Sources(files, project), id, level, problems).value().pack;
            return static_cast<double>(clock.nsecsElapsed()) / 1e6;
        };
        kept_ms.push_back(time(rebaker));
        if (LevelRebaker fresh; turn % 4 == 0) {
            afresh_ms.push_back(time(fresh));
        }
    }
    const double median_ms = percentile(kept_ms, 0.5);
    const double changed = changed_cells(packs[0], packs[1]);
    return {measure, fmt::format("{:.1f} ms", median_ms),
            fmt::format("With nothing kept: {:.1f} ms", percentile(afresh_ms, 0.5)) +
                (changed > 0 ? fmt::format(". {:.0f}% of the cells change", changed) : ""),
            fmt::format("{} ms", target_ms), median_ms <= target_ms};
}

std::vector<Row> compare_rebakes() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_cave(root / "cave", 20'000);
    write_planets(root / "dense", 4'096);
    write_planets(root / "wide", 16'384);
    const LevelEdit move_start = nudging(Trait::Craft);
    const LevelEdit move_planet = nudging(Trait::Gravity);
    return {time_rebake(ORRERY_SAMPLE, "bone-dunes", "`bone-dunes`, sculpted all over: a stroke", stroke_ground),
            time_rebake(ORRERY_SAMPLE, "bone-dunes", "`bone-dunes`: a beacon's move", nudging(Trait::Lamp)),
            time_rebake(ORRERY_SAMPLE, "bone-dunes", "`bone-dunes`: new weather", turn_wind),
            time_rebake(ORRERY_SAMPLE, "the-gauntlet", "`the-gauntlet`: a planet's move", move_planet),
            time_rebake(root / "dense", "planets", "2,000 planets, 4,096 px: the start's move", move_start),
            time_rebake(root / "dense", "planets", "2,000 planets, 4,096 px: a planet's move", move_planet),
            time_rebake(root / "wide", "planets", "2,000 planets, 16,384 px: the start's move", move_start),
            time_rebake(root / "wide", "planets", "2,000 planets, 16,384 px: a planet's move", move_planet),
            time_rebake(root / "cave", "cave", "A cave of 20,000 points: the pad's move", nudging(Trait::Landing))};
}

const bool is_rebake_comparison_registered = register_comparison("rebake", compare_rebakes);

} // namespace

} // namespace orrery::bench
