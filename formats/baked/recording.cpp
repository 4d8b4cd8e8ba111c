#include "formats/baked/recording.h"

#include "formats/baked/loaded_pack.h"
#include "formats/baked/pack_writer.h"

#include <algorithm>

namespace orrery::pack {
namespace {

// These are the layouts of version 1, and not the structs that the tools work on.

struct StoredLog {
    Pilot pilot = Pilot::Person;
    std::uint32_t serial = 0;
    std::uint32_t started_unix_s = 0;
    std::uint32_t taken_over_tick = 0;
    TextRef tester;
    std::array<std::uint8_t, grade_names.size()> grades{};
};

struct StoredNote {
    Point at;
    TextRef text;
};

static_assert(sizeof(StoredLog) == 28 && sizeof(StoredNote) == 20, "another layout needs a new version");

constexpr Section<StoredLog> log_section{tag("LOGB")};
constexpr Section<StoredNote> note_section{tag("NOTE")};
constexpr Section<std::uint32_t> size_section{tag("SIZE")};
constexpr Section<std::uint8_t> replay_bytes_section{tag("RUNS")};

} // namespace

Bytes write_recording(const Recording& recording) {
    Writer writer = replay_writer(recording.view());
    const Review& review = recording.review;
    writer.add_single(log_section, {recording.pilot, recording.serial, recording.started_unix_s,
                                    recording.taken_over_tick, writer.add_text(review.tester), review.grades});
    std::vector<StoredNote> notes;
    notes.reserve(review.notes.size());
    for (const Note& note : review.notes) {
        notes.push_back({note.at, writer.add_text(note.text)});
    }
    writer.add(note_section, notes);
    return std::move(writer).finish();
}

std::optional<Recording> read_recording(ByteView file, const Reporter& report) {
    ReplayView replay;
    if (!accept(open(file, replay), "replay", report)) {
        return std::nullopt;
    }
    const Reader pack = Reader::of_stored(file, replay_file);
    const StoredLog log = pack.single(log_section) != nullptr ? *pack.single(log_section) : StoredLog{};
    if (log.pilot > Pilot::ThoroughRoute || std::ranges::max(log.grades) > best_grade) {
        accept(Fault::Damaged, "replay", report);
        return std::nullopt;
    }
    Recording recording{.level_id = std::string(replay.level_id),
                        .header = replay.header,
                        .inputs = {replay.inputs.begin(), replay.inputs.end()},
                        .checks = {replay.checks.begin(), replay.checks.end()},
                        .pilot = log.pilot,
                        .serial = log.serial,
                        .started_unix_s = log.started_unix_s,
                        .taken_over_tick = log.taken_over_tick,
                        .review = {std::string(pack.text(log.tester)), log.grades}};
    for (const StoredNote& note : pack[note_section]) {
        recording.review.notes.push_back({note.at, std::string(pack.text(note.text).substr(0, most_note_bytes))});
    }
    return recording;
}

Bytes write_playtest(std::span<const Recording> recordings) {
    std::vector<std::uint32_t> sizes;
    Bytes replays;
    for (const Recording& recording : recordings) {
        const Bytes replay = write_recording(recording);
        sizes.push_back(static_cast<std::uint32_t>(replay.size()));
        append(replays, replay);
    }
    Writer writer(playtest_file);
    writer.add(size_section, sizes);
    writer.add(replay_bytes_section, replays);
    return std::move(writer).finish();
}

std::optional<std::vector<Recording>> read_playtest(ByteView file, const Reporter& report) {
    const Reader pack = Reader::of_stored(file, playtest_file);
    if (!accept(pack.fault(), "playtest file", report)) {
        return std::nullopt;
    }
    std::vector<Recording> recordings;
    ByteView rest = pack[replay_bytes_section];
    for (const std::uint32_t size : pack[size_section]) {
        if (size > rest.size() || size % 4 != 0) {
            accept(Fault::Damaged, "playtest file", report);
            return std::nullopt;
        }
        std::optional<Recording> recording = read_recording(rest.first(size), report);
        if (!recording) {
            return std::nullopt;
        }
        recordings.push_back(std::move(*recording));
        rest = rest.subspan(size);
    }
    return recordings;
}

} // namespace orrery::pack
