#include "formats/baked/layout.h"
#include "formats/psx/vab.h"
#include "pipeline/assets/sound/builtin_sound.h"
#include "pipeline/assets/sound/sound.h"
#include "pipeline/assets/sound/track.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/asset_rules.h"

namespace orrery {
namespace {

constexpr int desktop_rate_hz = 44'100;

std::optional<Audio> read_sound_file(const std::string& path, StepInputs& inputs, StepResult& result) {
    const std::optional<Bytes> file = inputs.read(path, result.problems);
    return file ? decode_audio(*file, Reporter(result.problems, path)) : std::nullopt;
}

StepResult bake_desktop_sound(const std::string& id, const std::string& path, StepInputs& inputs) {
    StepResult result;
    std::optional<Audio> audio =
        path.empty() ? make_builtin_sound(id).value().audio : read_sound_file(path, inputs, result);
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
    std::optional<Audio> audio = path.empty() ? std::nullopt : read_sound_file(path, inputs, result);
    if (audio && !rule.flag(key::desktop_only)) {
        const int rate_hz = std::min(audio->rate_hz, rule.integer(key::rate));
        return SoundToFit{id, std::move(*audio), rate_hz};
    }
    if (std::optional<BuiltinSound> builtin = make_builtin_sound(id)) {
        return SoundToFit{id, std::move(builtin->audio),
                          std::min(builtin->console_rate_hz, rule.integer(key::rate))};
    }
    return std::nullopt;
}

StepResult bake_console_sound(const std::string& id, const std::string& path, int fitted_rate_hz,
                              StepInputs& inputs) {
    StepResult result;
    if (const std::optional<SoundToFit> source = read_console_sound(id, path, inputs, result)) {
        const EncodedSound sound = encode_sound(
            source->audio, fitted_rate_hz > 0 ? fitted_rate_hz : source->rate_hz, to_text(fs::path(id).filename()));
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
void add_vab(std::span<const psx::Vag> vags, StepResult& result) {
    Diagnostics refusals;
    if (std::optional<Bytes> bank = psx::write_vab(vags, Reporter(refusals, ""))) {
        result.add(Target::Psx, "sounds.vab", std::move(*bank));
    }
    for (const Diagnostic& refusal : refusals) {
        project_reporter(result.problems).at({1, 1}).warning("there is no sounds.vab: {}", refusal.message);
    }
}

StepResult bake_sound_bank(std::span<const Facts> sounds) {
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
        add_vab(vags, result);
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

Step sound_bank_step(std::span<const Facts> sounds) {
    return {.name = "sound bank for psx",
            .settings = settings_from(sounds),
            .run = [sounds](StepInputs& /*inputs*/) { return bake_sound_bank(sounds); }};
}

} // namespace orrery
