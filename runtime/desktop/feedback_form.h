#pragma once

#include "runtime/desktop/player.h"

#include <SDL.h>

namespace orrery::desktop {

/// Over the game, which waits: a tester grades the run, and pins notes to places on its path.
class FeedbackForm {
public:
    static constexpr SDL_Scancode key = SDL_SCANCODE_F8;

    explicit FeedbackForm(Player& player) : player_(player) {}

    bool is_open() const { return review_.has_value(); }

    /// Give it every SDL event first. Returns whether it took the event.
    bool handle(const SDL_Event& event);

    /// Saves what was entered. It stays open, and says so, if that fails for the first time.
    void close();

    /// While it is closed, it only reminds a tester of its key after a run.
    void draw(game::DrawList& list) const;

private:
    enum Row : std::uint8_t {
        Name,
        FirstGrade,
        Place = FirstGrade + pack::grade_names.size(),
        Note,
        Done,
        RowCount
    };

    void open();
    void press(SDL_Scancode code);
    void adjust(int step);
    void type(std::string_view text);
    void pin_note();
    std::string* text_in_use();
    void draw_rows(game::DrawList& list) const;
    void draw_map(game::DrawList& list) const;

    Player& player_;
    std::optional<pack::Review> review_;
    int row_ = Name;
    std::size_t tick_ = 0; ///< Of the place on the path.
    std::string note_;
    std::string footer_;
    bool has_failed_ = false;
};

} // namespace orrery::desktop
