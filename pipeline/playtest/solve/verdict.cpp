#include "pipeline/playtest/solve/verdict.h"

#include "formats/baked/layout.h"
#include "formats/io/json.h"
#include "pipeline/project/project_files.h"

namespace orrery::solve {

NLOHMANN_JSON_SERIALIZE_ENUM(Verdict::Kind, {{Verdict::Kind::Broken, "broken"},
                                             {Verdict::Kind::Won, "won"},
                                             {Verdict::Kind::Blocked, "blocked"},
                                             {Verdict::Kind::NotFound, "not found"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, kind, clock_s, par_s, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ruling, level_hash, runs_hash, verdict)

namespace {

constexpr std::size_t most_rulings = 16;

fs::path verdict_file(const fs::path& root, const std::string& level_id, std::string_view extension) {
    return root / private_folder / "verdicts" / fmt::format("{}{}", level_id, extension);
}

} // namespace

std::vector<Ruling> read_rulings(const fs::path& root, const std::string& level_id) {
    Diagnostics ignored;
    const Bytes file = read_file(verdict_file(root, level_id, ".json"), Reporter(ignored, "")).value_or(Bytes());
    try {
        const Json stored = Json::parse(as_text(file));
        return stored.at("version") == ORRERY_VERSION ? stored.at("rulings").get<std::vector<Ruling>>()
                                                      : std::vector<Ruling>();
    } catch (const Json::exception&) {
        return {};
    }
}

void write_rulings(const fs::path& root, const std::string& level_id, std::span<const Ruling> rulings) {
    const std::span<const Ruling> newest = rulings.first(std::min(rulings.size(), most_rulings));
    const Json stored{{"version", ORRERY_VERSION}, {"rulings", std::vector(newest.begin(), newest.end())}};
    Diagnostics only_costs_time;
    write_file(verdict_file(root, level_id, ".json"), to_bytes(json_text(stored)), Reporter(only_costs_time, ""),
               Durability::Cached);
}

fs::path verdict_route_path(const fs::path& root, const std::string& level_id) {
    return verdict_file(root, level_id, baked::replay_extension);
}

} // namespace orrery::solve
