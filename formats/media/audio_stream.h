#pragma once

#include "formats/media/audio.h"

#include <memory>
#include <span>

namespace orrery {

/// Decodes any format of libsndfile's a piece at a time, so that length costs no memory.
class AudioReader {
public:
    /// Detects the format from the content. `file` must outlive the reader.
    static std::optional<AudioReader> open(ByteView file, const Reporter& report);

    int rate_hz() const;
    int channels() const;
    bool is_ogg() const;
    bool is_vorbis() const;

    /// Whether the file is several Ogg files joined end to end, which are read as one sound.
    bool is_chained() const;

    /// What the header says, which may be untrue, or 0.
    std::size_t stated_frames() const;

    /// The first loop of an AIFF's instrument, which may not fit the sound.
    std::optional<Loop> instrument_loop() const;

    /// The next few frames: interleaved, finite, and good until the next call. Empty at the end.
    std::span<const float> read();

    /// Call after the last `read`. Reports a file that is empty, damaged or cut short, and returns false if
    /// it is unusable.
    bool finish(const Reporter& report) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// Encodes Ogg Vorbis a piece at a time. The same samples give the same bytes.
class VorbisWriter {
public:
    /// One or two channels, at 8,000 to 48,000 Hz.
    VorbisWriter(int rate_hz, int channels);

    /// Whole frames, interleaved.
    void write(std::span<const float> samples);

    /// Returns the whole file. Nothing more may be written.
    Bytes finish();

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace orrery
