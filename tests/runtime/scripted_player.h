#pragma once

#include "runtime/player/session.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// Plays a bake with the buttons alone, as a person would.
class ScriptedPlayer {
public:
    explicit ScriptedPlayer(const Scratch& project, const fs::path& save = "game.sav")
        : player_(player::Session::start(player::BakedGame::open(project.path("baked"), problems_).value(),
                                         {.save = project.path(save)}, problems_)) {}

    player::Session* operator->() { return player_.get(); }
    shell::ScreenId screen() const { return player_->shell().screen(); }
    const pack::Progress& progress() const { return player_->shell().progress(); }
    std::string notice() const { return std::string(player_->shell().notice()); }

    void press(shell::Button button, int times = 1) {
        shell::Input input;
        input.held.add(button);
        for (int time = 0; time < times; ++time) {
            player_->tick(input);
            player_->tick({});
        }
    }

    /// The place is on a screen that is 720 high, with x from its middle.
    void click(int x, int y) { player_->tick({.click = Point{Length::whole(x), Length::whole(y), {}}}); }

    /// Chooses the row that is this far below the cursor.
    void choose(int rows_down = 0) {
        press(shell::Button::Down, rows_down);
        press(shell::Button::Confirm);
    }

    /// Returns the screen that comes next.
    shell::ScreenId wait() {
        const shell::ScreenId first = screen();
        for (int tick = 0; tick < 10'000 && screen() == first; ++tick) {
            player_->tick({});
        }
        return screen();
    }

    /// From a card to the screen after the results. Returns the level's id.
    std::string win() {
        std::string id = screen() == shell::ScreenId::Card ? player_->level().id : "no card";
        choose();
        if (wait() != shell::ScreenId::Results) {
            return "no win";
        }
        press(shell::Button::Confirm, 2);
        return id;
    }

private:
    Diagnostics problems_;
    std::unique_ptr<player::Session> player_;
};

} // namespace orrery::test
