#include "formats/media/audio_stream.h"

#include "formats/io/text.h"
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

/// An MPEG frame starts with eleven set bits.
bool starts_with_mpeg_frame(ByteView file) {
    return file.size() >= 2 && file[0] == 0xFF && file[1] >= 0xE0;
}

} // namespace

/// A file in memory, for libsndfile: it reads `file` or adds to `written`.
struct AudioCursor {
    ByteView file;
    Bytes written;
    sf_count_t offset = 0;
    /// If an MP3 does not state its length, the decoder guesses it from the sizes of the file and of the first
    /// frame, and stops there. Hiding the file's end prevents the guess.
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

namespace {

/// Null if the file cannot be read.
std::unique_ptr<SoundFile> open_sound_file(ByteView file, const Reporter& report) {
    auto sound = std::make_unique<SoundFile>();
    sound->cursor.file = file;
    sound->cursor.hides_end = starts_with_mpeg_frame(file);
    if (const std::optional<std::string> fault = sound->open(SFM_READ)) {
        report.error("the sound cannot be read ({}); export it again as WAV, FLAC, Ogg or MP3", *fault);
        return nullptr;
    }
    return sound;
}

bool check_same_sound_format(const SF_INFO& first, const SF_INFO& link, const Reporter& report) {
    const bool is_same = link.samplerate == first.samplerate && link.channels == first.channels;
    if (!is_same) {
        report.error("this Ogg file joins sounds of {} at {} Hz and {} at {} Hz; export it again as one sound",
                     counted(static_cast<std::size_t>(first.channels), "channel"), first.samplerate,
                     counted(static_cast<std::size_t>(link.channels), "channel"), link.samplerate);
    }
    return is_same;
}

} // namespace

/// libsndfile stops at the end of a chained Ogg file's first link, so it is given each link in turn.
struct AudioReader::State {
    std::vector<ByteView> links;
    std::size_t link = 0;
    std::unique_ptr<SoundFile> sound; ///< The link that is being read.
    SF_INFO info{};                   ///< Describes the first link.
    std::size_t stated_frames = 0;
    std::vector<float> batch;
    std::size_t frames_read = 0;

    bool open_next_link() {
        Diagnostics found_on_opening;
        std::unique_ptr<SoundFile> next =
            link + 1 < links.size() ? open_sound_file(links[++link], Reporter(found_on_opening, "")) : nullptr;
        if (!next) {
            return false;
        }
        sound = std::move(next);
        return true;
    }
};

std::optional<AudioReader> AudioReader::open(ByteView file, const Reporter& report) {
    AudioReader reader;
    reader.state_ = std::make_shared<State>();
    State& state = *reader.state_;
    state.links = ogg_links(without_id3_tag(file), limits::ogg_links + 1);
    if (state.links.size() > limits::ogg_links) {
        report.error("this Ogg file joins more than the limit of {} sounds; export it again as one sound",
                     limits::ogg_links);
        return std::nullopt;
    }
    for (const ByteView link : state.links) {
        std::unique_ptr<SoundFile> sound = open_sound_file(link, report);
        if (!sound || (state.sound && !check_same_sound_format(state.info, sound->info, report))) {
            return std::nullopt;
        }
        state.stated_frames +=
            sound->info.frames == SF_COUNT_MAX ? 0 : static_cast<std::size_t>(sound->info.frames);
        if (!state.sound) {
            state.info = sound->info;
            state.sound = std::move(sound);
        }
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

bool AudioReader::is_chained() const {
    return state_->links.size() > 1;
}

std::size_t AudioReader::stated_frames() const {
    return state_->stated_frames;
}

std::optional<Loop> AudioReader::instrument_loop() const {
    SF_INSTRUMENT instrument{};
    const bool has_loop =
        (state_->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_AIFF &&
        sf_command(state_->sound->handle.get(), SFC_GET_INSTRUMENT, &instrument, sizeof(instrument)) == SF_TRUE &&
        instrument.loop_count > 0 && instrument.loops[0].mode != SF_LOOP_NONE;
    return has_loop ? std::optional(Loop{instrument.loops[0].start, instrument.loops[0].end}) : std::nullopt;
}

std::span<const float> AudioReader::read() {
    const auto frame_samples = static_cast<std::size_t>(channels());
    std::vector<float>& batch = state_->batch;
    batch.resize(audio_batch_frames * frame_samples);
    std::size_t frames = 0;
    do {
        frames = static_cast<std::size_t>(
            std::max<sf_count_t>(0, sf_readf_float(state_->sound->handle.get(), batch.data(), audio_batch_frames)));
    } while (frames == 0 && state_->open_next_link());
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
    if (std::ranges::any_of(state_->links, is_cut_short_audio)) {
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
    return renumbered_ogg_stream(state_->cursor.written); // libsndfile numbers it from the clock.
}

} // namespace orrery
