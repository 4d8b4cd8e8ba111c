#include "runtime/player/music_stream.h"

#include "runtime/player/sound_clips.h"

#define STB_VORBIS_HEADER_ONLY
#include <samplerate.h>
#include <stb_vorbis.h>

namespace orrery::player {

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
    if (info.channels > 2) {
        return nullptr;
    }
    music->is_mono_ = info.channels == 1;
    if (info.sample_rate == mix_rate_hz) {
        return music;
    }
    music->rate_ratio_ = double{mix_rate_hz} / info.sample_rate;
    music->resampler_ = {src_callback_new(decode_batch, SRC_SINC_MEDIUM_QUALITY, 2, &fault, music.get()),
                         src_delete};
    return music->resampler_ ? std::move(music) : nullptr;
}

std::size_t MusicStream::read(std::span<float> samples) {
    if (!resampler_) {
        return decode(samples);
    }
    const long frames =
        src_callback_read(resampler_.get(), rate_ratio_, static_cast<long>(samples.size() / 2), samples.data());
    return 2 * static_cast<std::size_t>(frames);
}

std::size_t MusicStream::decode(std::span<float> samples) {
    const int frames = stb_vorbis_get_samples_float_interleaved(decoder_.get(), 2, samples.data(),
                                                                static_cast<int>(samples.size()));
    const std::size_t count = 2 * static_cast<std::size_t>(frames);
    if (is_mono_) { // The decoder has left the right side silent.
        for (std::size_t index = 0; index < count; index += 2) {
            samples[index + 1] = samples[index];
        }
    }
    return count;
}

long MusicStream::decode_batch(void* stream, float** samples) {
    MusicStream& music = *static_cast<MusicStream*>(stream);
    *samples = music.batch_.data();
    return static_cast<long>(music.decode(music.batch_) / 2);
}

} // namespace orrery::player
