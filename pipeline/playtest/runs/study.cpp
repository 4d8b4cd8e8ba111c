#include "pipeline/playtest/runs/study.h"

#include "formats/base/checksum.h"
#include "formats/io/files.h"
#include "formats/io/json.h"
#include "pipeline/project/project_files.h"
#include "runtime/sim/simulation.h"

namespace orrery {
namespace {

fs::path study_file(const fs::path& root, const std::string& level_id) {
    return root / private_folder / "balance" / (level_id + ".json");
}

/// Covers all that a study's flights depend on.
std::string study_key(const pack::LevelView& level, const pack::StartConditions& start) {
    return fmt::format("{} {} {:08x} {:08x}", ORRERY_VERSION, sim::rules_version, level.simulation_hash(),
                       checksum(bytes_of<pack::StartConditions>(std::span(&start, 1))));
}

Json cost_to_json(const std::optional<RouteCost>& cost) {
    return cost ? Json{{"seconds", cost->seconds}, {"fuel", cost->fuel_s}} : Json();
}

std::optional<RouteCost> cost_from_json(const Json& cost) {
    if (cost.is_null()) {
        return std::nullopt;
    }
    return RouteCost{cost.at("seconds").get<double>(), cost.at("fuel").get<double>()};
}

} // namespace

std::optional<double> Study::change_in(double RouteCost::* figure) const {
    if (!with_gravity || !without_gravity || (*with_gravity).*figure <= 0) {
        return std::nullopt;
    }
    return (*without_gravity).*figure / (*with_gravity).*figure - 1;
}

std::optional<Study> read_study(const fs::path& root, const std::string& level_id, const pack::LevelView& level,
                                const pack::StartConditions& start) {
    Diagnostics ignored;
    const Bytes file = read_file(study_file(root, level_id), Reporter(ignored, "")).value_or(Bytes());
    try {
        const Json stored = Json::parse(as_text(file));
        if (stored.at("key") != study_key(level, start)) {
            return std::nullopt;
        }
        return Study{cost_from_json(stored.at("with_gravity")), cost_from_json(stored.at("without_gravity")),
                     stored.at("human_wins").get<int>()};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

void write_study(const fs::path& root, const std::string& level_id, const pack::LevelView& level,
                 const pack::StartConditions& start, const Study& study) {
    const Json stored{{"key", study_key(level, start)},
                      {"with_gravity", cost_to_json(study.with_gravity)},
                      {"without_gravity", cost_to_json(study.without_gravity)},
                      {"human_wins", study.human_wins}};
    Diagnostics only_costs_time;
    write_file(study_file(root, level_id), to_bytes(stored.dump()), Reporter(only_costs_time, ""),
               Durability::Cached);
}

} // namespace orrery
