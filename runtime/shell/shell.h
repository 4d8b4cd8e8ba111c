#pragma once

#include "runtime/shell/context.h"

namespace orrery::shell {

/// The whole game around its levels. A host gives it input each tick, and does what it asks.
/// docs/understand/game.md describes the screens.
class Shell {
public:
    /// Enough for any screen, or for what is drawn over a level.
    static constexpr std::size_t shape_capacity = 6'144;

    /// The first three arguments must outlive the shell. With `setup.only_level`, that level starts at once.
    Shell(const pack::GameView& game, const pack::SpriteTable& sprites, Host& host, const Setup& setup);

    void tick(const Input& input);
    void draw(game::DrawList& list) const;
    /// Saves what has not been saved. Call it before the program ends.
    void save_changes();

    /// For previews, these two go straight to the shop, or tell one story in a loop.
    void show_shop();
    void show_story(pack::Story story, std::size_t first_passage);

    ScreenId screen() const { return context_.screen; }
    /// Whether the screen draws the host's `Play`.
    bool shows_level() const;
    const pack::Options& options() const { return context_.saved.options; }
    const pack::Words& words() const { return context_.words; }
    const pack::Theme& theme() const { return context_.game.theme; }
    const pack::Progress& progress() const { return context_.saved.progress; }
    /// The problem that is shown on the screen, or empty text.
    std::string_view notice() const;

    /// The sounds of the last tick.
    std::span<const game::SoundEvent> sounds() const { return context_.sounds.events(); }
    game::Volumes volumes() const;
    game::Rumble rumble() const;

private:
    void read_buttons(const Input& input);
    void read_click(Point at);

    Context context_;
    std::uint32_t held_ticks_ = 0; ///< Since the buttons last changed.
};

} // namespace orrery::shell
