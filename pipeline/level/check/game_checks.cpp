#include "pipeline/level/check/game_checks.h"

#include "formats/io/text.h"
#include "formats/pack/game_data.h"
#include "formats/source/systems.h"
#include "runtime/game/forecast.h"

namespace orrery {
namespace {

// Past these, a tick's arithmetic saturates.
constexpr double most_thrust_px_s2 = 100'000;
constexpr double most_thrust_m_s2 = 32'000;

/// The values that the project sets for a system: its `base`, and each grade's.
std::vector<Value> values_set_for(const Record& system) {
    std::vector<Value> values;
    if (system.is_set(key::base)) {
        values.push_back(system.value(key::base));
    }
    for (const Value& grade : system.list(key::grades)) {
        values.push_back(grade.as<Record>().value(key::value));
    }
    return values;
}

void check_engine(const Record& project, const Reporter& report) {
    const Record& aircraft = project.record(key::aircraft);
    const double most = std::min(most_thrust_px_s2 / project.record(key::ship).number(key::thrust),
                                 most_thrust_m_s2 * aircraft.number(key::mass) / aircraft.number(key::thrust));
    for (const Value& value : values_set_for(project.record(key::systems).record(key::engine_system))) {
        if (value.as<double>() > most) {
            report.at(value.position)
                .error("this gives a thrust past the limit of {} px/s², or {} m/s² in the air; use at most {}",
                       most_thrust_px_s2, most_thrust_m_s2, format_number(std::floor(most * 100) / 100));
        }
    }
}

void check_story(const List& passages, const Reporter& report) {
    for (const Value& item : passages) {
        if (const auto& passage = item.as<Record>(); passage.text(key::text).size() > pack::most_passage_bytes) {
            report.at(passage.position_of(key::text))
                .error("the text is past the limit of {} bytes; split it into several passages",
                       pack::most_passage_bytes);
        }
    }
}

template <typename Hash>
void report_equal_hashes(Referent referent, Hash hash, const Sources& sources, Diagnostics& problems) {
    const PathsById& paths = paths_of(referent, sources.project().catalogue);
    std::map<decltype(hash("")), std::string> ids;
    for (const std::string& id : sources.ids(referent)) {
        if (const auto [other, is_new] = ids.emplace(hash(id), id); !is_new) {
            const auto path = paths.find(paths.contains(id) ? id : other->second);
            Reporter(problems, path != paths.end() ? path->second : std::string(project_file_name))
                .error("the {}s '{}' and '{}' happen to have the same hash, so the game would take one for the "
                       "other; rename one",
                       noun_for(referent), other->second, id);
        }
    }
}

} // namespace

void check_systems(const Record& project, const Reporter& report) {
    const Record& systems = project.record(key::systems);
    for (const std::string_view system : pack::system_names) {
        if (const List& grades = systems.record(system).list(key::grades); grades.size() > pack::most_grades) {
            report.at(grades[pack::most_grades].position)
                .error("a system has at most {} grades; remove some", pack::most_grades);
        }
    }
    check_engine(project, report);
    for (const Value& seconds : values_set_for(systems.record(key::predictor))) {
        if (seconds.as<double>() > game::longest_prediction_s) {
            report.at(seconds.position)
                .warning("the predictor shows at most {0} s, so this acts as {0}; lower it",
                         game::longest_prediction_s);
        }
    }
}

void check_loadout(const Level& level, const Record& project, const Reporter& report) {
    const Record& loadout = level.settings.record(key::loadout);
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const std::string_view system = pack::system_names[index];
        if (const auto top = std::ssize(system_of(project, static_cast<pack::System>(index)).grades);
            loadout.integer(system) > top) {
            report.at(loadout.position_of(system))
                .warning(
                    "the top grade of '{0}' is {1}, so this acts as {1}; lower it, or add grades under 'systems'",
                    system, top);
        }
    }
}

void check_stories(const Record& project, const Reporter& report) {
    check_story(project.list(key::story), report);
    check_story(project.list(key::ending), report);
    for (const Value& galaxy : project.list(key::campaign)) {
        check_story(galaxy.as<Record>().list(key::story), report);
    }
}

void check_id_hashes(const Sources& sources, Diagnostics& problems) {
    report_equal_hashes(Referent::Level, pack::LevelKey::of, sources, problems);
    for (const Referent asset : {Referent::Sound, Referent::Track, Referent::Model}) {
        report_equal_hashes(asset, name_hash, sources, problems);
    }
}

} // namespace orrery
