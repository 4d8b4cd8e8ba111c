#include "pipeline/assets/sound/builtin_sound.h"

#include "pipeline/assets/sound/recordings.h"
#include "pipeline/assets/sound/synth.h"

#include <map>

namespace orrery {
namespace {

using enum Timbre;

constexpr int dull_rate_hz = 5'512;
constexpr int plain_rate_hz = 11'025;
constexpr int bright_rate_hz = 16'000;

/// Notes, in Hz. The tunes share a key, so that those heard together agree.
namespace pitch {
constexpr float c3 = 130.81F;
constexpr float c4 = 261.63F;
constexpr float e_flat4 = 311.13F;
constexpr float g4 = 392.00F;
constexpr float c5 = 523.25F;
constexpr float d5 = 587.33F;
constexpr float e5 = 659.26F;
constexpr float g5 = 783.99F;
constexpr float c6 = 1'046.50F;
constexpr float e6 = 1'318.51F;
constexpr float g6 = 1'567.98F;
} // namespace pitch

struct EffectRecipe {
    int console_rate_hz = plain_rate_hz;
    SynthPatch patch;
};

using EffectRecipes = std::map<std::string_view, EffectRecipe>;

/// A layer for each note, `step_s` apart and otherwise like `voice`, and then the `backing`.
std::vector<SynthLayer> run_of_notes(std::initializer_list<float> notes_hz, float step_s, SynthLayer voice,
                                     std::vector<SynthLayer> backing = {}) {
    backing.reserve(backing.size() + notes_hz.size());
    for (const float hz : notes_hz) {
        voice.hz = hz;
        backing.push_back(voice);
        voice.start_s += step_s;
    }
    return backing;
}

// Whole layers below are: timbre, hz, end_hz, start_s, seconds, attack_s, gain.

EffectRecipes combat_recipes() {
    EffectRecipes recipes;
    recipes["builtin/shot"] = {plain_rate_hz,
                               {.layers = {{Reed, 1'150, 260, 0, 0.17F, 0.002F, 1},
                                           {Pure, 240, 110, 0, 0.1F, 0.002F, 0.6F},
                                           {Hiss, 3'200, 1'200, 0, 0.05F, 0.002F, 0.3F}},
                                .loudness = 0.15F}};
    recipes["builtin/enemy_shot"] = {
        plain_rate_hz,
        {.layers = {{Brass, 520, 140, 0, 0.24F, 0.004F, 1}, {Metal, 780, 200, 0, 0.16F, 0.004F, 0.4F}},
         .loudness = 0.14F}};
    recipes["builtin/impact"] = {
        plain_rate_hz,
        {.layers = {{Hiss, 1'900, 600, 0, 0.12F, 0.002F, 0.7F}, {Pure, 280, 110, 0, 0.11F, 0.002F, 1}},
         .loudness = 0.13F}};
    recipes["builtin/deflect"] = {
        bright_rate_hz,
        {.layers = {{Metal, 1'500, 1'900, 0, 0.22F, 0.002F, 1}, {Hiss, 4'000, 0, 0, 0.04F, 0.002F, 0.5F}},
         .loudness = 0.1F}};
    recipes["builtin/craft_hit"] = {plain_rate_hz,
                                    {.layers = {{Metal, 210, 130, 0, 0.4F, 0.002F, 0.8F},
                                                {Pure, 150, 55, 0, 0.25F, 0.002F, 1},
                                                {Hiss, 2'400, 500, 0, 0.25F, 0.002F, 0.6F}},
                                     .loudness = 0.27F}};
    recipes["builtin/explosion"] = {plain_rate_hz,
                                    {.layers = {{Rumble, 1'500, 110, 0, 0.95F, 0.004F, 1},
                                                {Pure, 130, 38, 0, 0.5F, 0.003F, 0.8F},
                                                {Hiss, 2'800, 700, 0.02F, 0.3F, 0.003F, 0.3F}},
                                     .loudness = 0.28F}};
    recipes["builtin/craft_lost"] = {dull_rate_hz,
                                     {.layers = {{Rumble, 2'000, 70, 0, 1.8F, 0.004F, 1},
                                                 {Pure, 110, 30, 0, 1, 0.003F, 0.9F},
                                                 {Rumble, 900, 90, 0.22F, 0.9F, 0.01F, 0.7F},
                                                 {Metal, 420, 60, 0.05F, 1.1F, 0.02F, 0.2F}},
                                      .loudness = 0.33F}};
    recipes["builtin/enemy_released"] = {plain_rate_hz,
                                         {.layers = {{Brass, 90, 330, 0, 0.7F, 0.25F, 1},
                                                     {Brass, 127, 467, 0, 0.7F, 0.25F, 0.6F},
                                                     {Hiss, 400, 2'400, 0, 0.6F, 0.3F, 0.5F}},
                                          .loudness = 0.16F}};
    recipes["builtin/alarm"] = {dull_rate_hz,
                                {.layers = run_of_notes({330, 330, 330}, 0.33F, {Brass, 0, 440, 0, 0.45F, 0.05F, 1},
                                                        {{Brass, 82, 0, 0, 1.2F, 0.02F, 0.7F}}),
                                 .loudness = 0.2F}};
    return recipes;
}

EffectRecipes flight_recipes() {
    EffectRecipes recipes;
    recipes["builtin/thrust"] = {dull_rate_hz,
                                 {.layers = {{.timbre = Rumble, .hz = 260},
                                             {.timbre = Hiss, .hz = 950, .gain = 0.22F},
                                             {.timbre = Brass, .hz = 55, .gain = 0.16F}},
                                  .loudness = 0.14F,
                                  .loop_s = 1.6F}};
    recipes["builtin/engine"] = {dull_rate_hz,
                                 {.layers = {{.timbre = Brass, .hz = 85},
                                             {.timbre = Reed, .hz = 171.25F, .gain = 0.3F},
                                             {.timbre = Rumble, .hz = 420, .gain = 0.6F}},
                                  .loudness = 0.09F,
                                  .loop_s = 0.8F}};
    recipes["builtin/wind"] = {
        dull_rate_hz,
        {.layers = {{.timbre = Hiss, .hz = 480}, {.timbre = Rumble, .hz = 1'300, .gain = 0.6F}},
         .loudness = 0.07F,
         .loop_s = 2}};
    recipes["builtin/stall_horn"] = {
        plain_rate_hz,
        {.layers = {{.timbre = Reed, .hz = 620}, {.timbre = Pure, .hz = 627.5F, .gain = 0.6F}},
         .loudness = 0.1F,
         .loop_s = 0.4F}};
    recipes["builtin/gust"] = {
        dull_rate_hz,
        {.layers = {{Hiss, 350, 900, 0, 1.3F, 0.6F, 1}, {Rumble, 200, 0, 0, 1.1F, 0.4F, 0.5F}}, .loudness = 0.08F}};
    recipes["builtin/landed"] = {plain_rate_hz,
                                 {.layers = {{Pure, 140, 60, 0, 0.2F, 0.004F, 1},
                                             {Rumble, 600, 150, 0, 0.16F, 0.004F, 0.6F},
                                             {Hiss, 3'000, 1'500, 0.07F, 0.35F, 0.05F, 0.14F}},
                                  .loudness = 0.18F}};
    return recipes;
}

EffectRecipes reward_recipes() {
    using namespace pitch;
    EffectRecipes recipes;
    recipes["builtin/beacon"] = {plain_rate_hz,
                                 {.layers = run_of_notes({g5, c6}, 0.08F, {.timbre = Bell, .seconds = 0.6F},
                                                         {{Pure, c5, 0, 0, 0.7F, 0.02F, 0.5F}}),
                                  .loudness = 0.18F,
                                  .echo_s = 0.11F}};
    recipes["builtin/credits"] = {
        bright_rate_hz,
        {.layers = run_of_notes({c6, g6}, 0.06F, {.timbre = Bell, .seconds = 0.28F}), .loudness = 0.14F}};
    recipes["builtin/upgrade"] = {
        plain_rate_hz,
        {.layers = run_of_notes({g4, c5, e5, g5, c6}, 0.055F, {.timbre = Reed, .seconds = 0.3F}),
         .loudness = 0.16F,
         .echo_s = 0.09F}};
    recipes["builtin/goal_open"] = {
        plain_rate_hz,
        {.layers = run_of_notes({c5, d5, g5}, 0.12F, {.timbre = Bell, .seconds = 0.7F},
                                {{Brass, c4, 0, 0, 1, 0.3F, 0.9F}, {Hiss, 600, 3'000, 0, 0.6F, 0.3F, 0.2F}}),
         .loudness = 0.18F}};
    recipes["builtin/win"] = {plain_rate_hz,
                              {.layers = run_of_notes({g4, c5, e5}, 0.12F, {Brass, 0, 0, 0, 0.3F, 0.01F, 1},
                                                      {{Brass, g5, 0, 0.36F, 1.1F, 0.015F, 0.8F},
                                                       {Brass, e5, 0, 0.36F, 1.1F, 0.02F, 0.45F},
                                                       {Brass, c4, 0, 0.36F, 1.1F, 0.02F, 0.55F}}),
                               .loudness = 0.22F}};
    recipes["builtin/lose"] = {dull_rate_hz,
                               {.layers = run_of_notes({g4, e_flat4}, 0.24F, {Reed, 0, 0, 0, 0.5F, 0.02F, 1},
                                                       {{Reed, c4, 0, 0.48F, 1.1F, 0.02F, 0.9F},
                                                        {Brass, c3, 0, 0.48F, 1.1F, 0.03F, 0.6F}}),
                                .loudness = 0.18F}};
    return recipes;
}

EffectRecipes menu_recipes() {
    using namespace pitch;
    EffectRecipes recipes;
    recipes["builtin/menu_move"] = {plain_rate_hz,
                                    {.layers = {{.timbre = Bell, .hz = g5, .seconds = 0.08F}}, .loudness = 0.08F}};
    recipes["builtin/menu_choose"] = {
        plain_rate_hz,
        {.layers = run_of_notes({g5, c6}, 0.055F, {.timbre = Bell, .seconds = 0.18F}), .loudness = 0.12F}};
    recipes["builtin/menu_refuse"] = {
        dull_rate_hz,
        {.layers = run_of_notes({196, 147}, 0.1F, {.timbre = Reed, .seconds = 0.18F}), .loudness = 0.14F}};
    recipes["builtin/count"] = {plain_rate_hz,
                                {.layers = {{.hz = e6, .seconds = 0.035F, .attack_s = 0.002F}}, .loudness = 0.04F}};
    recipes["builtin/bonus"] = {
        plain_rate_hz,
        {.layers = run_of_notes({e5, g5, c6}, 0.05F, {.timbre = Bell, .seconds = 0.4F}), .loudness = 0.16F}};
    recipes["builtin/perfect"] = {
        plain_rate_hz,
        {.layers = run_of_notes({c5, e5, g5, c6, e6, g6}, 0.07F, {.timbre = Bell, .seconds = 0.65F},
                                {{Brass, c4, 0, 0.35F, 1, 0.03F, 0.7F}, {Brass, g4, 0, 0.35F, 1, 0.03F, 0.6F}}),
         .loudness = 0.22F,
         .echo_s = 0.105F}};
    recipes["builtin/purchase"] = {
        bright_rate_hz,
        {.layers = run_of_notes({c6, e6, g6}, 0.04F, {Bell, 0, 0, 0.05F, 0.3F, 0.003F, 1},
                                {{Hiss, 3'000, 0, 0, 0.05F, 0.002F, 0.8F}, {Pure, 200, 120, 0, 0.1F, 0.003F, 1}}),
         .loudness = 0.16F}};
    return recipes;
}

EffectRecipes all_recipes() {
    EffectRecipes recipes = combat_recipes();
    recipes.merge(flight_recipes());
    recipes.merge(reward_recipes());
    recipes.merge(menu_recipes());
    return recipes;
}

} // namespace

std::optional<BuiltinSound> make_builtin_sound(std::string_view id) {
    static const EffectRecipes recipes = all_recipes();
    if (const auto recipe = recipes.find(id); recipe != recipes.end()) {
        return BuiltinSound{synthesise(recipe->second.patch), recipe->second.console_rate_hz};
    }
    Diagnostics ignored;
    std::optional<Audio> recording = decode_audio(to_bytes(embedded_recording(id)), Reporter(ignored, ""));
    if (!recording) {
        return std::nullopt;
    }
    return BuiltinSound{std::move(*recording), plain_rate_hz};
}

} // namespace orrery
