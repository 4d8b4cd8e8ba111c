#include "runtime/desktop/speakers.h"

#include "runtime/desktop/mixer.h"

#include <SDL.h>

namespace orrery::desktop {
namespace {

void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

/// ALSA prints many lines to standard error as it fails to find a card.
void silence_alsa() {
    static void* const library = SDL_LoadObject("libasound.so.2");
    if (void* const set_handler =
            library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
    }
}

void fill_device_buffer(void* mixer, Uint8* buffer, int bytes) {
    static_cast<Mixer*>(mixer)->render(
        {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
}

} // namespace

struct Speakers::Device {
    Mixer mixer;
    SDL_AudioDeviceID id = 0;

    /// SDL's audio has been started, and this stops it.
    explicit Device(const fs::path& folder) : mixer(folder) {
        const SDL_AudioSpec wanted{.freq = mix_rate_hz,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = 1'024,
                                   .callback = fill_device_buffer,
                                   .userdata = &mixer};
        id = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(id, 0);
    }

    ~Device() {
        // Closing the window may have shut all of SDL down already.
        if (SDL_WasInit(SDL_INIT_AUDIO) != 0) {
            SDL_CloseAudioDevice(id);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }
};

Speakers::Speakers(const fs::path& folder) {
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    device_ = std::make_unique<Device>(folder);
    if (device_->id == 0) {
        device_.reset();
    }
}

Speakers::~Speakers() = default;

void Speakers::set_volumes(game::Volumes volumes) {
    if (device_) {
        device_->mixer.set_volumes(volumes);
    }
}

void Speakers::play(std::span<const game::SoundEvent> events) {
    if (device_) {
        device_->mixer.play(events);
    }
}

void Speakers::play_track(std::string_view id) {
    if (device_) {
        device_->mixer.play_track(id);
    }
}

bool Speakers::take_track_end() {
    return device_ && device_->mixer.take_track_end();
}

} // namespace orrery::desktop
