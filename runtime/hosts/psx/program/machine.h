#pragma once

#include "runtime/hosts/psx/hardware/text_screen.h"
#include "runtime/hosts/psx/program/display.h"
#include "runtime/hosts/psx/program/memory_card.h"
#include "runtime/hosts/psx/program/pad.h"
#include "runtime/hosts/psx/program/sound.h"

namespace orrery::console {

/// The shell's host on the console.
class Machine final : private shell::Host, private Disc::Prompt {
public:
    Machine();

    /// Ticks keep to the clock, at 60 a second on any television, however long a frame takes.
    [[noreturn]] void run();

private:
    /// For the time before the game's font is loaded.
    struct PlainPrompt final : Disc::Prompt {
        void show_notice(const game::Text& text) override { show_plain_text(text.original()); }
    };

    struct FrameStats {
        std::uint32_t count = 0;
        std::uint32_t total_scanlines = 0;
        std::uint32_t worst_scanlines = 0;
        std::uint32_t worst_tick = 0;
        std::uint32_t most_packet_bytes = 0;
    };

    bool has_level(pack::LevelKey level) const override { return find_level(level) != nullptr; }
    std::string_view level_name(pack::LevelKey level) override;
    bool start_run(pack::LevelKey level, const pack::Progress& progress) override;
    void tick_run(pack::Input input) override;
    game::Play& play() override { return *play_; }
    bool is_run_over() const override;
    std::string_view save(const pack::SavedGame& game) override;
    void play_track(std::string_view id) override;
    pack::Bindings default_bindings() const override { return Pad::default_bindings(); }
    game::Line key_name(shell::Device /*device*/, std::uint16_t code) const override {
        return game::Line().add(Pad::name_of(code));
    }
    std::string_view button_name(shell::Device /*device*/, shell::Button button) const override {
        return button == shell::Button::Confirm ? "Cross" : "Circle";
    }
    void quit() override {}
    void show_notice(const game::Text& text) override;

    template <typename View>
    View read_pack(pack::Extent extent);
    const pack::ConsoleLoadList* find_level(pack::LevelKey level) const;
    std::uint32_t ticks_due();
    void tick(std::uint32_t count);
    std::int32_t scanlines_left() const;
    void advance_forecast();
    void draw();
    [[noreturn]] void report_replay();

    Arena arena_;
    PlainPrompt plain_prompt_;
    Disc disc_{arena_, plain_prompt_};
    const pack::ConsoleSetup& setup_;
    Gpu gpu_;
    pack::GameView game_;
    pack::SpriteTable sprites_;
    Sound sound_{disc_};
    std::optional<pack::ReplayView> replay_;
    Pictures pictures_{disc_, arena_};
    Display display_;
    Pad pad_;
    MemoryCard card_;

    std::uint8_t* level_mark_ = nullptr;
    const pack::ConsoleLoadList* loaded_ = nullptr;
    pack::LevelView level_;
    ByteView meshes_;
    std::uint8_t* run_mark_ = nullptr;
    std::optional<game::Play> play_;
    std::optional<WorldPainter> world_;
    std::optional<shell::Shell> shell_;

    bool did_show_level_ = false;
    bool has_stalled_ = true; ///< Waited for the disc or the card. The game does not catch up on that time.
    std::uint16_t last_scanlines_ = 0;
    std::uint32_t owed_ = 0; ///< Ticks, times the frames in a second.
    FrameStats frame_stats_;
};

} // namespace orrery::console
