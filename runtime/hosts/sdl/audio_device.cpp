#include "runtime/hosts/sdl/audio_device.h"

namespace orrery::sdl {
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

void fill_device_buffer(void* source, Uint8* buffer, int bytes) {
    static_cast<player::Player*>(source)->mix_sound(
        {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
}

} // namespace

AudioDevice::AudioDevice(player::Player& player) {
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    const SDL_AudioSpec wanted{.freq = player::mix_rate_hz,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 1'024,
                               .callback = fill_device_buffer,
                               .userdata = &player};
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (id_ == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    player.enable_sound();
    SDL_PauseAudioDevice(id_, 0);
}

AudioDevice::~AudioDevice() {
    if (id_ != 0) {
        SDL_CloseAudioDevice(id_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace orrery::sdl
