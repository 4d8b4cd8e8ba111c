#pragma once

#include "runtime/player/events.h"
#include "runtime/player/session.h"

namespace orrery::player {

/// The form that F8 opens over the game. A tester grades the run, and pins notes to places on its path.
/// A gamepad can do all of it, and its Y opens the form while the game is paused or the run is over.
class FeedbackForm {
public:
    explicit FeedbackForm(Session& session) : session_(session) {}

    bool is_open() const { return review_.has_value(); }

    /// The form sees each event before the controls do. Returns whether the form took the event.
    bool handle(const Event& event);

    /// Saves what was entered. The form stays open, and says so, if that fails for the first time.
    void close();

    /// A closed form only reminds a tester of its key after a run.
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

    bool is_offered() const;
    void open();
    bool handle_pad_button(std::uint16_t code);
    void handle_stick(const PadAxisEvent& event);
    void adjust_by_pad(int step);
    void press(std::uint16_t code);
    void adjust(int step);
    void type(std::string_view text);
    void pin_note();
    game::Text hint() const;
    std::string* text_in_use();
    void draw_rows(game::DrawList& list) const;
    void draw_map(game::DrawList& list) const;

    Session& session_;
    std::optional<pack::Review> review_;
    int row_ = Name;
    std::size_t tick_ = 0; ///< The tick of the chosen place on the path.
    std::string note_;
    std::string footer_;
    bool has_failed_ = false;
    bool is_pad_in_use_ = false;
    std::array<int, 2> stick_{}; ///< Which way the left stick leans, across and down: -1, 0 or 1.
    std::size_t stock_note_ = 0; ///< Counted from 1. 0 is none.
};

} // namespace orrery::player
