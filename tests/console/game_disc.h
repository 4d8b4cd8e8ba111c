#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/psx/disc_volume.h"
#include "runtime/hosts/psx/program/disc.h"
#include "tests/console/console_model.h"
#include "tests/support/testing.h"

#include <sstream>

namespace orrery::test {

inline constexpr std::int64_t frame_cycles = cycles_a_second / 60;

/// A console with a game's disc in it, whose index has `sounds` and whose one part is `data`.
struct ConsoleWithDisc : ConsoleModel, console::Disc::Prompt {
    explicit ConsoleWithDisc(const Bytes& data, const std::vector<pack::ConsoleSoundEntry>& sounds = {})
        : whole{0, static_cast<std::uint32_t>(data.size())} {
        pack::Writer writer(pack::console_index_file);
        writer.add_single(pack::console_section::setup, pack::ConsoleSetup{.sounds = whole});
        writer.add(pack::console_section::sounds, sounds);
        const Bytes index = std::move(writer).finish();
        Bytes archive;
        append_u32(archive, index.size());
        append(archive, index);
        append(archive, data);
        std::istringstream file{std::string(as_text(archive))};
        std::ostringstream image;
        psx::write_data_track({.label = "A", .files = {{"GAME.DAT", &file}}}, image);
        drive.image.assign(image.view().begin(), image.view().end());
    }

    void show_notice(const game::Text& text) override {
        notices.emplace_back(text.original());
        wait(frame_cycles);
        at_notice();
    }

    pack::Extent whole;
    console::Arena arena;
    std::vector<std::string> notices;
    std::function<void()> at_notice = [] { throw std::logic_error("a notice was shown"); };
};

} // namespace orrery::test
