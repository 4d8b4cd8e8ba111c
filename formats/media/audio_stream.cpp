#include "formats/media/audio_stream.h"

#include "formats/media/audio_tags.h"
#include "formats/media/ogg.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <stdexcept>

namespace orrery {
namespace {

/// A floating-point file may pass full scale. This keeps sums of its samples finite.
constexpr float loudest_audio_sample = 16;

/// Also bounds a write, for which libvorbis takes stack in proportion.
constexpr std::size_t audio_batch_frames = 4'096;

/// Each starts with eleven set bits.
bool starts_with_mpeg_frame(ByteView file) {
    return file.size() >= 2 && file[0] == 0xFF && file[1] >= 0xE0;
}

} // namespace

/// A file in memory, for libsndfile: it reads `file` or adds to `written`.
struct AudioCursor {
    ByteView file;
    Bytes written;
    sf_count_t offset = 0;
    /// Where an MP3 does not state its length, the decoder would guess it from the size of the file and of its
    /// first frame, and stop there. It cannot guess if it cannot seek the end.
    bool hides_end = false;

    static AudioCursor& of(void* self) { return *static_cast<AudioCursor*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).file); }
    static sf_count_t tell(void* self) { return of(self).offset; }

    static sf_count_t seek(sf_count_t distance, int whence, void* self) {
        if (whence == SEEK_END && of(self).hides_end) {
            return -1;
        }
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).offset = origin + std::clamp(distance, -origin, length(self) - origin);
    }

    static sf_count_t read(void* into, sf_count_t wanted, void* self) {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(self) - tell(self));
        std::copy_n(of(self).file.begin() + tell(self), count, static_cast<std::uint8_t*>(into));
        of(self).offset += count;
        return count;
    }

    static sf_count_t write(const void* from, sf_count_t count, void* self) {
        append(of(self).written, {static_cast<const std::uint8_t*>(from), static_cast<std::size_t>(count)});
        return count;
    }
};

struct SoundFile {
    AudioCursor cursor;
    SF_INFO info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle{nullptr, sf_close};

    /// Gives the reason if it fails.
    std::optional<std::string> open(int mode) {
        // libsndfile keeps the reason for a failed open in a global.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        SF_VIRTUAL_IO io{AudioCursor::length, AudioCursor::seek, AudioCursor::read, AudioCursor::write,
                         AudioCursor::tell};
        handle.reset(sf_open_virtual(&io, mode, &info, &cursor));
        return handle ? std::nullopt : std::optional<std::string>(sf_strerror(nullptr));
    }
};

struct AudioReader::State : SoundFile {
    std::vector<float> batch;
    std::size_t frames_read = 0;
};

std::optional<AudioReader> AudioReader::open(ByteView file, const Reporter& report) {
    file = without_id3_tag(file);
    AudioReader reader;
    reader.state_ = std::make_shared<State>();
    reader.state_->cursor.file = file;
    reader.state_->cursor.hides_end = starts_with_mpeg_frame(file);
    if (const std::optional<std::string> fault = reader.state_->open(SFM_READ)) {
        report.error("the sound cannot be read ({}); export it again as WAV, FLAC, Ogg or MP3", *fault);
        return std::nullopt;
    }
    if (reader.rate_hz() < limits::lowest_rate_hz || reader.rate_hz() > limits::highest_rate_hz) {
        report.error("the sound's rate is {} Hz, outside the limits of {} to {}; resample it", reader.rate_hz(),
                     limits::lowest_rate_hz, limits::highest_rate_hz);
        return std::nullopt;
    }
    return reader;
}

int AudioReader::rate_hz() const {
    return state_->info.samplerate;
}

int AudioReader::channels() const {
    return state_->info.channels;
}

bool AudioReader::is_ogg() const {
    return (state_->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
}

bool AudioReader::is_vorbis() const {
    return (state_->info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
}

std::size_t AudioReader::stated_frames() const {
    return state_->info.frames == SF_COUNT_MAX ? 0 : static_cast<std::size_t>(state_->info.frames);
}

std::optional<Loop> AudioReader::instrument_loop() const {
    SF_INSTRUMENT instrument{};
    const bool has_loop =
        (state_->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_AIFF &&
        sf_command(state_->handle.get(), SFC_GET_INSTRUMENT, &instrument, sizeof(instrument)) == SF_TRUE &&
        instrument.loop_count > 0 && instrument.loops[0].mode != SF_LOOP_NONE;
    return has_loop ? std::optional(Loop{instrument.loops[0].start, instrument.loops[0].end}) : std::nullopt;
}

std::span<const float> AudioReader::read() {
    const auto frame_samples = static_cast<std::size_t>(channels());
    std::vector<float>& batch = state_->batch;
    batch.resize(audio_batch_frames * frame_samples);
    const auto frames = static_cast<std::size_t>(
        std::max<sf_count_t>(0, sf_readf_float(state_->handle.get(), batch.data(), audio_batch_frames)));
    batch.resize(frames * frame_samples);
    state_->frames_read += frames;
    for (float& sample : batch) {
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -loudest_audio_sample, loudest_audio_sample);
    }
    return batch;
}

bool AudioReader::finish(const Reporter& report) const {
    if (state_->frames_read < stated_frames()) {
        report.error("the sound is damaged or cut short after {} of its {} frames; export it again",
                     state_->frames_read, stated_frames());
        return false;
    }
    if (state_->frames_read == 0) {
        report.error("the sound has no samples; export it again");
        return false;
    }
    if (is_cut_short_audio(state_->cursor.file)) {
        report.warning("the sound is cut short after {} frames; export it again", state_->frames_read);
    }
    return true;
}

struct VorbisWriter::State : SoundFile {};

VorbisWriter::VorbisWriter(int rate_hz, int channels) : state_(std::make_shared<State>()) {
    state_->info = {.samplerate = rate_hz, .channels = channels, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    if (const std::optional<std::string> fault = state_->open(SFM_WRITE)) {
        throw std::runtime_error(fmt::format("encoding Ogg Vorbis failed: {}", *fault));
    }
}

void VorbisWriter::write(std::span<const float> samples) {
    const std::size_t batch_samples = audio_batch_frames * static_cast<std::size_t>(state_->info.channels);
    while (!samples.empty()) {
        const std::span<const float> batch = samples.first(std::min(samples.size(), batch_samples));
        if (sf_write_float(state_->handle.get(), batch.data(), std::ssize(batch)) != std::ssize(batch)) {
            throw std::runtime_error(
                fmt::format("encoding Ogg Vorbis failed: {}", sf_strerror(state_->handle.get())));
        }
        samples = samples.subspan(batch.size());
    }
}

Bytes VorbisWriter::finish() {
    state_->handle.reset();
    renumber_ogg_stream(state_->cursor.written); // libsndfile numbers it from the clock.
    return std::move(state_->cursor.written);
}

} // namespace orrery
