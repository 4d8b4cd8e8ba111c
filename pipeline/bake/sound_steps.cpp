#include "formats/baked/layout.h"
#include "formats/psx/disc_sector.h"
#include "formats/psx/vab.h"
#include "pipeline/assets/sound/builtin_sound.h"
#include "pipeline/assets/sound/sound.h"
#include "pipeline/assets/sound/track.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/asset_rules.h"

namespace orrery {
namespace {

constexpr int desktop_rate_hz = 44'100;

void apply_loop_rule(const Record& rule, Audio& audio, const Reporter& report) {
    const auto first_frame = static_cast<std::size_t>(std::llround(rule.number(key::loop_start) * audio.rate_hz));
    if (rule.is_set(key::loop) && !rule.flag(key::loop)) {
        audio.loop.reset();
    } else if (first_frame >= audio.frames()) {
        report.error("its asset rule's 'loop_start' is past its end, which is at {:.3f} s; lower that",
                     static_cast<double>(audio.frames()) / audio.rate_hz);
    } else if (rule.is_set(key::loop_start) || (rule.flag(key::loop) && !audio.loop)) {
        audio.loop = Loop{first_frame, audio.frames()};
    }
}

std::optional<psx::Vag> read_source_vag(const std::string& path, StepInputs& inputs, StepResult& result) {
    Diagnostics deviations;
    const std::optional<Bytes> file = inputs.read(path, result.problems);
    std::optional<psx::Vag> vag = file ? psx::read_vag(*file, Reporter(deviations, "")) : std::nullopt;
    if (!vag) {
        Reporter(result.problems, path).relay(deviations);
    }
    return vag;
}

std::optional<Audio> read_sound_file(const std::string& id, const std::string& path, StepInputs& inputs,
                                     StepResult& result) {
    const Reporter report(result.problems, path);
    std::optional<Audio> audio;
    if (extension_of(path) == ".vag") {
        const std::optional<psx::Vag> vag = read_source_vag(path, inputs, result);
        audio = vag ? std::optional(psx::decode_adpcm(vag->blocks, vag->rate_hz)) : std::nullopt;
    } else if (const std::optional<Bytes> file = inputs.read(path, result.problems)) {
        audio = decode_audio(*file, report);
    }
    if (audio) {
        apply_loop_rule(inputs.rule(Referent::Sound, id), *audio, report);
    }
    return audio;
}

StepResult bake_desktop_sound(const std::string& id, const std::string& path, StepInputs& inputs) {
    StepResult result;
    std::optional<Audio> audio =
        path.empty() ? make_builtin_sound(id).value().audio : read_sound_file(id, path, inputs, result);
    if (audio) {
        result.add(Target::Desktop, baked::sound_path(id),
                   encode_wav(resampled(to_mono(std::move(*audio)), desktop_rate_hz)));
    }
    return result;
}

/// The file if the console is to have it, or else the built-in sound of that id.
std::optional<SoundToFit> read_console_sound(const std::string& id, const std::string& path, StepInputs& inputs,
                                             StepResult& result) {
    const Record rule = inputs.rule(Referent::Sound, id);
    std::optional<Audio> audio = path.empty() ? std::nullopt : read_sound_file(id, path, inputs, result);
    if (audio && !rule.flag(key::desktop_only)) {
        const bool keeps_rate = extension_of(path) == ".vag" && !rule.is_set(key::rate);
        const int rate_hz =
            std::min(audio->rate_hz, keeps_rate ? psx::spu_highest_rate_hz : rule.integer(key::rate));
        return SoundToFit{id, std::move(*audio), rate_hz};
    }
    if (std::optional<BuiltinSound> builtin = make_builtin_sound(id)) {
        return SoundToFit{id, std::move(builtin->audio),
                          std::min(builtin->console_rate_hz, rule.integer(key::rate))};
    }
    return std::nullopt;
}

/// A VAG is taken as it is, unless its rate or its loop is to change.
EncodedSound encode_or_keep(const SoundToFit& source, const std::string& path, int rate_hz, StepInputs& inputs) {
    StepResult reported_already;
    if (extension_of(path) == ".vag" && !inputs.rule(Referent::Sound, source.id).flag(key::desktop_only)) {
        std::optional<psx::Vag> vag = read_source_vag(path, inputs, reported_already);
        if (vag && vag->rate_hz == rate_hz && psx::adpcm_extent(vag->blocks).loop == source.audio.loop) {
            return {std::move(*vag), lossless_snr_db};
        }
    }
    return encode_sound(source.audio, rate_hz, to_text(fs::path(source.id).filename()));
}

StepResult bake_console_sound(const std::string& id, const std::string& path, int fitted_rate_hz,
                              StepInputs& inputs) {
    StepResult result;
    if (const std::optional<SoundToFit> source = read_console_sound(id, path, inputs, result)) {
        const EncodedSound sound =
            encode_or_keep(*source, path, fitted_rate_hz > 0 ? fitted_rate_hz : source->rate_hz, inputs);
        const Bytes vag = psx::write_vag(sound.vag);
        result.add(Target::Psx, baked::sound_path(id, ".vag"), vag);
        result.facts = Facts::of(ConsoleSound{id, vag, sound.snr_db});
    }
    return result;
}

bool cut_covers(const Record& cut, const std::string& id) {
    return rule_matches(cut, fmt::format("{}/{}", sounds_folder, id));
}

StepResult fit_console_sounds(StepInputs& inputs) {
    StepResult reported_by_each_sound;
    std::vector<SoundToFit> sounds;
    for (const std::string& id : inputs.ids(Referent::Sound)) {
        const std::string path = inputs.path_of(Referent::Sound, id).value_or("");
        if (std::optional<SoundToFit> sound = read_console_sound(id, path, inputs, reported_by_each_sound)) {
            sounds.push_back(std::move(*sound));
        }
    }
    const Record project = inputs.settings({key::psx});
    std::vector<RateCut> cuts;
    for (const Value& item : project.record(key::psx).list(key::fit_sounds)) {
        const auto& cut = item.as<Record>();
        cuts.push_back({[&cut](const std::string& id) { return cut_covers(cut, id); }, cut.integer(key::rate)});
    }
    const Budget ram = LevelBudgets().sound_ram;
    const std::size_t room_bytes = std::min(ram.limit - ram.used(), psx::vab_most_wave_bytes);
    return {.facts = Facts::of(fit_sounds(sounds, cuts, room_bytes))};
}

/// The project's sounds come first, so that their program numbers do not depend on the built-in ones.
std::vector<ConsoleSound> in_bank_order(std::span<const Facts> facts) {
    std::vector<ConsoleSound> sounds;
    std::ranges::transform(facts, std::back_inserter(sounds), &Facts::as<ConsoleSound>);
    std::erase_if(sounds, [](const ConsoleSound& sound) { return sound.id.empty(); });
    std::ranges::stable_partition(sounds,
                                  [](const ConsoleSound& sound) { return !sound.id.starts_with("builtin/"); });
    return sounds;
}

/// The game does not need the VAB, so failing to make one is only a warning.
void add_vab(std::span<const psx::Vag> vags, bool is_external_engine, StepResult& result) {
    Diagnostics refusals;
    if (std::optional<Bytes> bank = psx::write_vab(vags, Reporter(refusals, ""))) {
        result.add(Target::Psx, "sounds.vab", std::move(*bank));
    }
    for (const Diagnostic& refusal : is_external_engine ? Diagnostics() : refusals) {
        project_reporter(result.problems).at({1, 1}).warning("there is no sounds.vab: {}", refusal.message);
    }
}

StepResult bake_sound_bank(std::span<const Facts> sounds, bool is_external_engine) {
    Diagnostics ignored;
    std::vector<psx::Vag> vags;
    std::vector<Budget::User> users;
    Json listing = Json::object();
    for (const ConsoleSound& sound : in_bank_order(sounds)) {
        const psx::Vag& vag = vags.emplace_back(psx::read_vag(sound.vag, Reporter(ignored, "")).value());
        users.push_back({"the sound " + sound.id, vag.blocks.size(),
                         "give the longest a lower 'rate' or 'desktop_only' under 'assets', or add to "
                         "'fit_sounds' under 'psx'"});
        listing[sound.id] = {{"file", baked::sound_path(sound.id, ".vag")},
                             {"program", vags.size() - 1},
                             {"rate_hz", vag.rate_hz},
                             {"bytes", vag.blocks.size()},
                             {"snr_db", std::round(sound.snr_db * 10) / 10}};
    }
    StepResult result{.facts = Facts::of(users)};
    if (!vags.empty()) {
        add_vab(vags, is_external_engine, result);
    }
    result.add(Target::Psx, "sounds.json", to_bytes(json_text(listing)));
    return result;
}

} // namespace

void check_sound_cuts(const Sources& sources, const Reporter& report) {
    for (const Value& item : sources.project().settings.record(key::psx).list(key::fit_sounds)) {
        const auto& cut = item.as<Record>();
        if (cut.is_set(key::match) &&
            std::ranges::none_of(sources.ids(Referent::Sound),
                                 [&](const std::string& id) { return cut_covers(cut, id); })) {
            report.at(cut.position_of(key::match))
                .warning("this matches no sound; write a path such as sounds/voice/*, with no extension");
        }
    }
}

Step sound_fit_step() {
    return {.name = "sound rates for psx", .run = fit_console_sounds};
}

Step sound_step(const std::string& id, const std::string& path, Target target, const RatesById& fitted) {
    const int rate_hz = target == Target::Psx && fitted.contains(id) ? fitted.at(id) : 0;
    const auto run = [=](StepInputs& inputs) {
        return target == Target::Desktop ? bake_desktop_sound(id, path, inputs)
                                         : bake_console_sound(id, path, rate_hz, inputs);
    };
    return {.name = fmt::format("sound {} for {}", id, name_of(target)),
            .source = path,
            .settings = fmt::format("{} {}", path.empty() ? "built in" : "", rate_hz),
            .run = run};
}

Step track_step(const std::string& id, const std::string& path) {
    const auto run = [=](StepInputs& inputs) {
        StepResult result;
        const std::optional<Bytes> file = inputs.read(path, result.problems);
        if (std::optional<Bytes> track =
                file ? encode_track(*file, Reporter(result.problems, path)) : std::nullopt) {
            result.add(Target::Desktop, baked::track_path(id), std::move(*track));
        }
        return result;
    };
    return {.name = fmt::format("music {}", id), .source = path, .run = run};
}

Step xa_track_step(const std::string& id, const std::string& path, bool encodes) {
    const auto run = [=](StepInputs& inputs) {
        StepResult result;
        const std::optional<Bytes> file = inputs.read(path, result.problems);
        if (std::optional<Bytes> track =
                file ? encode_xa_track(*file, encodes, Reporter(result.problems, path)) : std::nullopt) {
            result.facts = Facts::of(ConsoleTrack{id, track->size() / psx::sector_bytes});
            if (encodes) {
                result.add(Target::Psx, baked::track_path(id, ".xa"), std::move(*track));
            }
        }
        return result;
    };
    return {.name = fmt::format("{} {} for psx", encodes ? "music" : "length of the music", id),
            .source = path,
            .run = run};
}

Step sound_bank_step(std::span<const Facts> sounds, bool is_external_engine) {
    return {.name = "sound bank for psx",
            .settings = settings_from(sounds) + (is_external_engine ? " own engine" : ""),
            .run = [=](StepInputs& /*inputs*/) { return bake_sound_bank(sounds, is_external_engine); }};
}

} // namespace orrery
