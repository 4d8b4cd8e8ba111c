#include "formats/baked/recording.h"
#include "runtime/sim/playback.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/stage.h"

namespace orrery::fuzz {
namespace {

/// A playtest file holds whole replays, each with its own checksum.
void reseal_playtest(Bytes& file) {
    const pack::Reader reader(file, pack::playtest_file);
    const ByteView runs = reader[pack::Section<std::uint8_t>{pack::tag("RUNS")}];
    std::size_t offset = 0;
    for (const std::uint32_t size : reader[pack::Section<std::uint32_t>{pack::tag("SIZE")}]) {
        if (!runs.empty() && fits(runs, offset, size)) {
            reseal({file.data() + (runs.data() - file.data()) + offset, size});
            offset += size;
        }
    }
    reseal(file);
}

void play_recording(const pack::Recording& recording) {
    constexpr std::size_t most_ticks = 60;
    pack::ReplayView replay = recording.view();
    replay.inputs = replay.inputs.first(std::min(replay.inputs.size(), most_ticks));
    const pack::LevelView& level = recording.level_id.size() % 2 == 0 ? *stage().surface : *stage().orbit;
    play_level(level, *stage().sprites, replay.header.start, replay.inputs);

    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(level));
    sim::Simulation simulation(level, replay.header.start, memory);
    sim::Playback(replay, level).run_to_end(simulation);
}

} // namespace

void replays(ByteView input) {
    Bytes file(input.begin(), input.end());
    reseal(file);
    reseal_playtest(file);
    if (const auto run = checked([&](const Reporter& report) { return pack::read_recording(file, report); })) {
        play_recording(*run);
        const Bytes sent = pack::write_playtest({&*run, 1});
        const auto received = checked([&](const Reporter& report) { return pack::read_playtest(sent, report); });
        require(received.value().front().review == run->review, "a review reads back as it was written");
    }
    checked([&](const Reporter& report) { return pack::read_playtest(file, report); });
}

} // namespace orrery::fuzz
