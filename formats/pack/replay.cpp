#include "formats/pack/replay.h"

#include "formats/pack/field_stream.h"

#include <utility>

namespace orrery::pack {
namespace {

static_assert(offsetof(Input, turn) == 0 && offsetof(Input, pitch) == 1 && offsetof(Input, thrust) == 2 &&
                  offsetof(Input, buttons) == 3 && sizeof(Input) == 4,
              "inputs are read in place, so another layout needs a new version and a conversion");

/// `Header` is `ReplayHeader`, which is const for a writer.
template <typename Stream, typename Header>
void header_of_version_1(Stream& fields, Header& header) {
    auto& start = header.start;
    fields(header.level_id.offset, header.level_id.bytes, header.rules_version, header.simulation_hash);
    fields(start.seed, start.is_elsewhere, start.place.at, start.place.heading, start.has_weather);

    auto& air = start.weather.air;
    fields(air.wind_from, air.wind, air.gust, air.density_kg_m3, air.thinning_per_km);
    auto& sky = start.weather.sky;
    fields(sky.visibility_m);
    for (auto& clouds : sky.clouds) {
        fields(clouds.base, clouds.eighths);
    }
    fields(sky.precipitation, sky.intensity, sky.murk, sky.has_thunder, sky.temperature_c, sky.is_reported);
    fields(start.loadout.grades);
}

} // namespace

StoredReplayHeader store(ReplayHeader header) {
    if (header.start.has_plain_air != 0) {
        header.rules_version = std::min(header.rules_version, last_plain_air_rules);
    }
    StoredReplayHeader stored{};
    FieldWriter fields(stored);
    header_of_version_1(fields, std::as_const(header));
    return stored;
}

Fault open(ByteView file, ReplayView& replay) {
    const Reader pack = Reader::of_stored(file, replay_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    ReplayHeader header;
    FieldReader fields(pack[replay_section::header]);
    header_of_version_1(fields, header);
    if (!fields.is_exact() || !header.start.weather.sky.is_valid()) {
        return Fault::Damaged;
    }
    header.start.has_plain_air = header.rules_version <= last_plain_air_rules ? 1 : 0;
    for (const CampaignVariables::Entry entry : pack[replay_section::variables]) {
        header.start.variables.add(entry);
    }
    replay = {header, pack.text(header.level_id), pack[replay_section::inputs], pack[replay_section::checks]};
    return replay.inputs.size() == replay.checks.size() ? Fault::None : Fault::Damaged;
}

} // namespace orrery::pack
