#include "tests/fuzz/stage.h"

#include "formats/base/random.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {
namespace {

constexpr Length stage_width = Length::whole(1'280);

template <typename View>
pack::Loaded<View> load_seed(const char* name) {
    std::optional<pack::Loaded<View>> loaded = checked([name](const Reporter& report) {
        return pack::Loaded<View>::from_file(fs::path(ORRERY_FUZZ_INPUTS) / "packs" / name, report);
    });
    require(loaded.has_value(), "the seeds open; after a change to a pack's layout, run scripts/fuzz-seeds");
    return std::move(*loaded);
}

game::DrawList empty_list(const pack::SpriteTable& sprites) {
    static std::vector<game::Shape> shapes(shell::Shell::shape_capacity);
    return {shapes, stage_width, sprites};
}

/// Every run is of the one level, and is soon won.
class StageHost final : public shell::Host {
public:
    explicit StageHost(const pack::LevelView& level) : level_(level), memory_(game::Play::memory_words(level)) {}

    bool has_level(pack::LevelKey level) const override { return level.hash % 8 != 0; }
    std::string_view level_name(pack::LevelKey /*level*/) override { return "Level"; }
    bool start_run(pack::LevelKey level, const pack::Progress& progress) override {
        play_.emplace(level_, pack::StartConditions{.loadout = progress.loadout, .variables = progress.variables},
                      memory_);
        return has_level(level);
    }
    void tick_run(pack::Input input) override {
        play_->tick(input);
        if (play_->ticks_shown() == 16) {
            play_->simulation().world().state->outcome = sim::Outcome::Won;
        }
    }
    game::Play& play() override { return play_.value(); }
    bool is_run_over() const override { return play_.value().simulation().is_over(); }
    std::string_view save(const pack::SavedGame& game) override {
        pack::SavedGame read;
        require(pack::open(pack::write_save(game).bytes(), read) == pack::Fault::None, "what is saved opens");
        return {};
    }
    void play_track(std::string_view id) override { touch(id); }
    pack::Bindings default_bindings() const override { return {}; }
    game::Line key_name(shell::Device /*device*/, std::uint16_t /*code*/) const override { return {}; }
    std::string_view button_name(shell::Device /*device*/, shell::Button /*button*/) const override { return "A"; }
    void quit() override {}

private:
    const pack::LevelView& level_;
    std::vector<std::uint32_t> memory_;
    std::optional<game::Play> play_;
};

} // namespace

const Stage& stage() {
    static const Stage seeds{
        load_seed<pack::LevelView>("seed-orbit.lvl"), load_seed<pack::LevelView>("seed-surface.lvl"),
        load_seed<pack::GameView>("seed-game.pak"), load_seed<pack::SpriteTable>("seed-sprites.pak")};
    return seeds;
}

void play_level(const pack::LevelView& level, const pack::SpriteTable& sprites, const pack::StartConditions& start,
                std::span<const pack::Input> inputs) {
    std::vector<std::uint32_t> memory(game::Play::memory_words(level));
    game::Play play(level, start, memory);
    game::Soundscape soundscape;
    for (const pack::Input input : inputs) {
        play.tick(input);
        game::SoundList sounds;
        soundscape.tick(play.simulation().world(), sounds);
    }
    play.simulation().hash();
    game::DrawList list = empty_list(sprites);
    if (start.seed % 2 == 1) {
        list.make_lean(static_cast<game::Layer>(start.seed / 2 % game::layer_count),
                       [] { return std::uint16_t{0}; });
    }
    play.draw(list, "Next");
}

void walk_screens(const pack::GameView& game, const pack::SpriteTable& sprites, const pack::LevelView& level,
                  const shell::Setup& setup) {
    using enum shell::Button;
    constexpr std::array buttons{Confirm, Confirm, Confirm, Down, Down, Up, Left, Right, Back, Pause};
    constexpr std::uint32_t presses = 24;
    constexpr int ticks_between = 12;

    StageHost host(level);
    shell::Shell screens(game, sprites, host, setup);
    std::uint32_t drawn_screens = 0;
    for (std::uint32_t press = 0; press < presses; ++press) {
        shell::Input input{.has_track_ended = true};
        input.held.add(buttons[scramble(setup.seed + press) % buttons.size()]);
        screens.tick(input);
        for (int tick = 0; tick < ticks_between; ++tick) {
            screens.tick({});
        }
        if (const std::uint32_t screen = 1U << static_cast<int>(screens.screen()); (drawn_screens & screen) == 0) {
            drawn_screens |= screen;
            game::DrawList list = empty_list(sprites);
            screens.draw(list);
        }
    }
    screens.save_changes();
}

} // namespace orrery::fuzz
