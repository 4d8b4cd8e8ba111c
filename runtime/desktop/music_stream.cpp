#include "runtime/desktop/music_stream.h"

#include "runtime/desktop/sound_clips.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <array>

namespace orrery::desktop {

std::unique_ptr<MusicStream> MusicStream::open(const fs::path& path) {
    Diagnostics ignored;
    auto music = std::make_unique<MusicStream>();
    music->file_ = read_file(path, Reporter(ignored, "")).value_or(Bytes());
    if (music->file_.empty()) {
        return nullptr;
    }
    int fault = 0;
    music->decoder_ = {
        stb_vorbis_open_memory(music->file_.data(), static_cast<int>(music->file_.size()), &fault, nullptr),
        stb_vorbis_close};
    if (!music->decoder_) {
        return nullptr;
    }
    const stb_vorbis_info info = stb_vorbis_get_info(music->decoder_.get());
    music->channels_ = info.channels;
    music->converter_ = {SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(info.channels),
                                            static_cast<int>(info.sample_rate), AUDIO_F32SYS, 2, mix_rate_hz),
                         SDL_FreeAudioStream};
    return music->converter_ ? std::move(music) : nullptr;
}

std::size_t MusicStream::read(std::span<float> samples) {
    const auto wanted_bytes = static_cast<int>(samples.size_bytes());
    while (!is_all_decoded_ && SDL_AudioStreamAvailable(converter_.get()) < wanted_bytes) {
        std::array<float, 4'096> batch{};
        const int frames = stb_vorbis_get_samples_float_interleaved(decoder_.get(), channels_, batch.data(),
                                                                    static_cast<int>(batch.size()));
        const int bytes = frames * channels_ * static_cast<int>(sizeof(float));
        if (frames == 0 || SDL_AudioStreamPut(converter_.get(), batch.data(), bytes) != 0) {
            SDL_AudioStreamFlush(converter_.get());
            is_all_decoded_ = true;
        }
    }
    const int bytes = SDL_AudioStreamGet(converter_.get(), samples.data(), wanted_bytes);
    return static_cast<std::size_t>(std::max(bytes, 0)) / sizeof(float);
}

} // namespace orrery::desktop
