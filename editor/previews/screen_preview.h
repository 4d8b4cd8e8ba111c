#pragma once

#include "editor/previews/preview.h"
#include "editor/previews/screen_art.h"
#include "runtime/shell/shell.h"

namespace orrery::editor {

/// One of the game's own screens, or a message, as the project now has it.
class ScreenPreview final : public Preview, private shell::Host {
public:
    explicit ScreenPreview(Workspace& workspace) : workspace_(workspace) {}

    void show_title();
    void show_shop();

    /// `story` is the key `story` or `ending`, of the project or of one of its galaxies.
    void show_story(FieldKey story, std::optional<std::size_t> galaxy, std::size_t first_passage);

    /// `cue` is a trigger or a boss's stage. The preview restarts only if the message has changed.
    void show_message(const Record& cue);

protected:
    void tick() override;
    void paint(QPainter& painter) override;

private:
    struct Cue {
        std::string text;
        pack::MessageStyle style = pack::MessageStyle::Type;
        std::uint32_t ticks = 0;

        bool operator==(const Cue&) const = default;
    };

    void renew_art(const std::set<std::string>& measured);
    void start_shell();

    // The preview is a `shell::Host` that runs no levels.
    bool has_level(pack::LevelKey /*level*/) const override { return true; }
    std::string_view level_name(pack::LevelKey /*level*/) override { return {}; }
    bool start_run(pack::LevelKey /*level*/, const pack::Progress& /*progress*/) override { return false; }
    void tick_run(pack::Input /*input*/) override {}
    game::Play& play() override { throw std::logic_error("a preview starts no run"); }
    bool is_run_over() const override { return true; }
    std::string_view save(const pack::SavedGame& /*game*/) override { return {}; }
    void play_track(std::string_view /*id*/) override {}
    pack::Bindings default_bindings() const override;
    game::Line key_name(shell::Device device, std::uint16_t code) const override;
    std::string_view button_name(shell::Device device, shell::Button button) const override;
    void quit() override {}

    Workspace& workspace_;
    std::optional<ScreenArt> art_;
    std::pair<std::size_t, std::set<std::string>> art_source_; ///< The artwork's revision, and what is measured.
    std::optional<pack::Loaded<pack::GameView>> game_;
    std::unique_ptr<shell::Shell> shell_;
    Cue cue_;
    std::uint32_t cue_age_ticks_ = 0;
    std::vector<game::Shape> shapes_{shell::Shell::shape_capacity};
};

} // namespace orrery::editor
