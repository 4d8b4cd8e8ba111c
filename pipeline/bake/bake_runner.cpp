#include "pipeline/bake/bake_runner.h"

#include "formats/baked/layout.h"
#include "formats/pack/game_data.h"

namespace orrery {
namespace {

/// Whether the folder holds a game or a C header that a bake made.
bool holds_a_bake(const fs::path& folder) {
    Diagnostics ignored;
    const std::optional<Bytes> game = read_file(folder / baked::game_path, Reporter(ignored, ""));
    const std::optional<Bytes> header = read_file(folder / baked::header_path, Reporter(ignored, ""));
    return (game && pack::Reader(*game, pack::game_file).fault() != pack::Fault::WrongType) ||
           (header && as_text(*header).find("ORRERY_NUM_TIMS") != std::string_view::npos);
}

RunSettings run_settings_of(const BakeRequest& request, bool writes) {
    RunSettings settings{.output = writes ? request.output : std::nullopt,
                         .holds_outputs = holds_a_bake,
                         .explains = request.explains,
                         .on_progress = request.on_progress,
                         .on_output = request.on_output,
                         .stop = request.stop};
    if (request.cache) {
        settings.cache = open_step_cache(*request.cache);
    }
    for (const Target target : request.targets) {
        settings.folders.emplace_back(name_of(target));
    }
    return settings;
}

} // namespace

BakeRunner::BakeRunner(const Sources& sources, const BakeRequest& request, bool writes, BakeReport& report)
    : sources_(sources), report_(report), runner_(sources, run_settings_of(request, writes), report) {}

void BakeRunner::run(std::size_t steps_to_come) {
    runner_.run(steps_to_come);
    report_.levels_in_output = runner_.groups_in_output();
}

} // namespace orrery
