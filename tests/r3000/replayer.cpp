// Built for the R3000. It reads a baked level's length, the level and a replay from standard input, plays and draws
// the run, and writes the final hash. The exit code is 1 for bad input and 2 for a desync.

#include "runtime/game/play.h"
#include "runtime/sim/playback.h"

extern "C" int linux_read(int descriptor, void* bytes, std::size_t count);
extern "C" int linux_write(int descriptor, const void* bytes, std::size_t count);

namespace {

alignas(4) std::array<std::uint8_t, 2 << 20> input;
std::array<std::uint32_t, 65'536> memory;
std::array<orrery::game::Shape, 4'096> shapes;

} // namespace

extern "C" int run_replayer() {
    using namespace orrery;
    std::size_t size = 0;
    while (const int count = linux_read(0, input.data() + size, input.size() - size)) {
        size += static_cast<std::size_t>(count);
    }
    const ByteView bytes = ByteView(input).first(size);
    pack::LevelView level;
    pack::ReplayView replay;
    if (open(bytes.subspan(4, read_u32(bytes, 0)), level) != pack::Fault::None ||
        open(bytes.subspan(4 + read_u32(bytes, 0)), replay) != pack::Fault::None) {
        return 1;
    }
    game::Play play(level, replay.header.start, memory);
    sim::Playback playback(replay, level);
    while (playback.has_input_for(play.simulation())) {
        play.tick(playback.input_for(play.simulation()));
        playback.verify(play.simulation());
    }
    const pack::SpriteTable no_sprites;
    game::DrawList list(shapes, game::screen_height, no_sprites);
    play.draw(list, "");
    const std::uint32_t hash = play.simulation().hash();
    linux_write(1, &hash, sizeof(hash));
    return playback.is_stale() || playback.desync_tick() ? 2 : 0;
}
