#include "runtime/player/feedback_form.h"

#include "formats/base/palette.h"
#include "formats/io/real.h"
#include "runtime/game/letters.h"
#include "runtime/player/keys.h"
#include "runtime/player/whole_phrase.h"
#include "runtime/shell/widgets.h"
#include "runtime/things/planet.h"

namespace orrery::player {
namespace {

constexpr std::size_t most_name_bytes = 40;
constexpr std::size_t most_note_bytes = 200;
constexpr shell::Box form_box{-shell::page_edge, 50, 2 * shell::page_edge, 600};
constexpr shell::Box form_map_box{100, 130, 300, 300};
constexpr std::array<game::Text, pack::grade_names.size()> grade_labels{"Perception", "Learning", "Enjoyment",
                                                                        "Errors"};
constexpr std::array<game::Text, 8> row_hints{"Type your name.",
                                              "How clear was it what was going on? 1 to 10.",
                                              "How easy was it to learn? 1 to 10.",
                                              "How much fun was it? 1 to 10.",
                                              "How free was it of errors? 10 means few.",
                                              "Left and Right move along your path.",
                                              "Type a note. Enter pins it to that place.",
                                              "Enter or Esc saves, and goes back to the game."};

constexpr std::array<game::Text, 5> stock_notes{"This is too hard.", "This is too easy.", "I got lost here.",
                                                "Something went wrong here.", "This is fun."};
constexpr std::string_view pad_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

std::size_t stepped_round(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

void drop_last_letter(std::string& text) {
    while (!text.empty() && game::continues_a_letter(text.back())) {
        text.pop_back();
    }
    if (!text.empty()) {
        text.pop_back();
    }
}

/// As much of the text's end as fits, so that what is being typed shows.
std::string_view end_that_fits(const game::DrawList& list, std::string_view text, std::int32_t size,
                               std::int32_t width) {
    while (game::text_width(list, text, size) > Length::whole(width) ||
           (!text.empty() && game::continues_a_letter(text.front()))) {
        text.remove_prefix(1);
    }
    return text;
}

} // namespace

/// While flying, a gamepad's buttons are the player's to bind.
bool FeedbackForm::is_offered() const {
    const shell::ScreenId screen = session_.shell().screen();
    return session_.can_review() && screen != shell::ScreenId::Bindings &&
           (session_.run().is_over() || screen == shell::ScreenId::Pause);
}

void FeedbackForm::open() {
    review_ = session_.review();
    row_ = review_->tester.empty() ? Name : FirstGrade;
    tick_ = session_.run().path().size() - 1;
    has_failed_ = false;
    const fs::path& file = session_.run_log().playtest_file();
    footer_ = whole_phrase(session_.shell().words(),
                           file.empty() ? game::Text("It is kept with the run's replay.")
                                        : game::Text("Send this file back: {file}"),
                           {file.empty() ? "" : session_.host().shown_path(file)});
}

void FeedbackForm::close() {
    if (!is_open()) {
        return;
    }
    pin_note();
    if (session_.save_review(*review_) || has_failed_) {
        review_.reset();
    } else {
        has_failed_ = true;
        footer_ = whole_phrase(session_.shell().words(), "It could not be saved. {where}", {footer_});
    }
}

bool FeedbackForm::handle(const Event& event) {
    if (const auto* const button = std::get_if<PadButtonEvent>(&event)) {
        return button->is_down && handle_pad_button(button->code);
    }
    if (const auto* const axis = std::get_if<PadAxisEvent>(&event)) {
        handle_stick(*axis);
        return false;
    }
    const auto* const key = std::get_if<KeyEvent>(&event);
    const auto* const typed = std::get_if<TextEvent>(&event);
    const bool is_press = key != nullptr && key->is_down;
    const bool is_toggle = is_press && key->code == keys::f8 && !key->is_repeat;
    is_pad_in_use_ = is_pad_in_use_ && !is_press;
    if (!is_open()) {
        if (is_toggle && session_.can_review()) {
            open();
        }
        return is_toggle;
    }
    if (is_toggle) {
        close();
    } else if (is_press) {
        press(key->code);
    } else if (typed != nullptr) {
        type(typed->text);
    }
    return is_press || typed != nullptr || std::holds_alternative<ClickEvent>(event);
}

bool FeedbackForm::handle_pad_button(std::uint16_t code) {
    is_pad_in_use_ = true;
    if (!is_open()) {
        if (code == pad_buttons::y && is_offered()) {
            open();
        }
        return is_open();
    }
    if (code == pad_buttons::up || code == pad_buttons::down) {
        press(code == pad_buttons::up ? keys::up : keys::down);
    } else if (code == pad_buttons::left || code == pad_buttons::right) {
        adjust_by_pad(code == pad_buttons::left ? -1 : 1);
    } else if (code == pad_buttons::a && row_ == Name) {
        type(pad_letters.substr(0, 1));
    } else if (code == pad_buttons::a) {
        press(keys::enter);
    } else if (code == pad_buttons::x && row_ == Name) {
        press(keys::backspace);
    } else if (code == pad_buttons::b || code == pad_buttons::y) {
        close();
    }
    return true;
}

/// Each push of the left stick counts as a press of the D-pad.
void FeedbackForm::handle_stick(const PadAxisEvent& event) {
    if (event.axis != PadAxis::LeftX && event.axis != PadAxis::LeftY) {
        return;
    }
    const bool is_across = event.axis == PadAxis::LeftX;
    int& lean = stick_[is_across ? 0 : 1];
    const int push = std::abs(event.value);
    if (push < PadAxisEvent::full / 4) {
        lean = 0;
    } else if (const int way = event.value < 0 ? -1 : 1; push > PadAxisEvent::full / 2 && way != lean) {
        lean = way;
        const std::uint16_t across = way < 0 ? pad_buttons::left : pad_buttons::right;
        const std::uint16_t down = way < 0 ? pad_buttons::up : pad_buttons::down;
        handle_pad_button(is_across ? across : down);
    }
}

void FeedbackForm::adjust_by_pad(int step) {
    constexpr int places_a_press = 4; // A held button does not repeat.
    if (row_ == Name) {
        std::string& name = review_->tester;
        const std::size_t letter = name.empty() ? std::string_view::npos : pad_letters.find(name.back());
        drop_last_letter(name);
        name += pad_letters[letter < pad_letters.size() ? stepped_round(letter, step, pad_letters.size()) : 0];
    } else if (row_ == Note) {
        stock_note_ = stepped_round(note_.empty() ? 0 : stock_note_, step, stock_notes.size() + 1);
        note_ = stock_note_ == 0 ? "" : stock_notes[stock_note_ - 1].in(session_.shell().words());
    } else {
        adjust(row_ == Place ? step * places_a_press : step);
    }
}

game::Text FeedbackForm::hint() const {
    if (is_pad_in_use_ && row_ == Name) {
        return "Left and Right change the letter. A adds one, and X removes one.";
    }
    if (is_pad_in_use_ && row_ == Note) {
        return "Left and Right choose a note. A pins it to that place.";
    }
    if (is_pad_in_use_ && row_ == Done) {
        return "A or B saves, and goes back to the game.";
    }
    return row_hints.at(static_cast<std::size_t>(row_));
}

std::string* FeedbackForm::text_in_use() {
    if (row_ == Name) {
        return &review_->tester;
    }
    return row_ == Note ? &note_ : nullptr;
}

void FeedbackForm::press(std::uint16_t code) {
    const bool is_enter = code == keys::enter || code == keys::keypad_enter;
    if (code == keys::escape || (is_enter && row_ == Done)) {
        close();
    } else if (is_enter && row_ == Note && !note_.empty()) {
        pin_note();
    } else if (is_enter || code == keys::down || code == keys::tab || code == keys::up) {
        row_ = (row_ + (code == keys::up ? RowCount - 1 : 1)) % RowCount;
    } else if (code == keys::left || code == keys::right) {
        adjust(code == keys::left ? -1 : 1);
    } else if (code == keys::backspace && text_in_use() != nullptr) {
        drop_last_letter(*text_in_use());
    }
}

void FeedbackForm::adjust(int step) {
    constexpr std::ptrdiff_t steps_along_path = 80;
    if (row_ >= FirstGrade && row_ < Place) {
        std::uint8_t& grade = review_->grades.at(static_cast<std::size_t>(row_ - FirstGrade));
        grade = static_cast<std::uint8_t>(std::clamp<int>(grade + step, 0, pack::best_grade));
    } else if (row_ == Place || row_ == Note) {
        const std::ptrdiff_t last = std::ssize(session_.run().path()) - 1;
        const std::ptrdiff_t moved = static_cast<std::ptrdiff_t>(tick_) + step * (1 + last / steps_along_path);
        tick_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(moved, 0, last));
    }
}

void FeedbackForm::type(std::string_view text) {
    if (std::string* const typed = text_in_use()) {
        if (typed->size() + text.size() <= (row_ == Name ? most_name_bytes : most_note_bytes)) {
            typed->append(text);
        }
    } else if (row_ < Place && text.size() == 1 && text.front() >= '0' && text.front() <= '9') {
        // A 0 is 10, whether or not a 1 came first.
        review_->grades.at(static_cast<std::size_t>(row_ - FirstGrade)) =
            text == "0" ? pack::best_grade : static_cast<std::uint8_t>(text.front() - '0');
    }
}

void FeedbackForm::pin_note() {
    if (!note_.empty()) {
        review_->notes.push_back({session_.run().path()[tick_], std::exchange(note_, {})});
    }
}

void FeedbackForm::draw_rows(game::DrawList& list) const {
    const auto box_for = [](int row) { return shell::Box{-400, 130 + 52 * row, row >= Note ? 800 : 480, 46}; };
    const auto draw_typed = [&](int row, const game::Text& label, const std::string& text) {
        const shell::Box box = box_for(row);
        shell::draw_setting(list, box, row_ == row, label);
        shell::write(list, end_that_fits(list, text + (row_ == row ? "_" : ""), 22, box.width - 190), box.x + 170,
                     box.middle_y(), {22, list.theme().accent});
    };
    draw_typed(Name, "Name", review_->tester);
    for (std::size_t index = 0; index < grade_labels.size(); ++index) {
        const int row = FirstGrade + static_cast<int>(index);
        const shell::Box box = box_for(row);
        const std::uint8_t grade = review_->grades[index];
        shell::draw_setting(list, box, row_ == row, grade_labels[index], grade == 0 ? "-" : std::to_string(grade));
        shell::draw_pips(list, {box.x + 170, box.middle_y() - 6, 240, 12}, pack::best_grade, grade,
                         list.theme().accent);
    }
    shell::draw_setting(
        list, box_for(Place), row_ == Place, "Place",
        game::phrase(list.words(), "at {time}", game::Line().add_time(static_cast<std::int32_t>(tick_))));
    draw_typed(Note,
               game::phrase(list.words(), "Note {number}", static_cast<std::int32_t>(review_->notes.size() + 1)),
               note_);
    shell::draw_setting(list, box_for(Done), row_ == Done, "Done");
}

void FeedbackForm::draw_map(game::DrawList& list) const {
    constexpr std::size_t most_dots = 300;
    const sim::World& world = session_.run().play().simulation().world();
    const double width = to_double(world.rules().width);
    const double height = to_double(world.rules().height);
    const double scale = (form_map_box.width - 16) / std::max(width, height);
    const auto dot = [&](Point at, double side, Rgba colour) {
        const auto x = static_cast<std::int32_t>((std::clamp(to_double(at.x), 0.0, width) - width / 2) * scale);
        const auto y = static_cast<std::int32_t>((std::clamp(to_double(at.y), 0.0, height) - height / 2) * scale);
        return game::Shape{.centre =
                               shell::from_middle(list, form_map_box.middle_x() + x, form_map_box.middle_y() + y),
                           .size = to_fixed<Length>(side),
                           .height = to_fixed<Length>(side),
                           .colour = colour};
    };
    shell::fill(list, form_map_box, colours::space);
    shell::outline(list, form_map_box, shell::faint);
    for (std::size_t planet = 0; planet < std::min(world.level.planets.size(), most_dots); ++planet) {
        game::Shape shape =
            dot(world.centre_of(planet), std::max(4.0, 2 * scale * to_double(world.level.planets[planet].radius)),
                Rgba::hex(0xFFFFFF));
        shape.sprite = world.level[things::planet::looks][planet].look.sprite;
        list.add(shape);
    }
    for (const auto& [spheres, colour] :
         {std::pair(world.level.beacons, colours::beacon), {world.level.gates, colours::goal}}) {
        for (const pack::Sphere& sphere : spheres.first(std::min(spheres.size(), most_dots))) {
            list.add(dot(sphere.centre, 4, colour));
        }
    }
    const std::vector<Point>& path = session_.run().path();
    for (std::size_t tick = 0; tick < path.size(); tick += 1 + path.size() / most_dots) {
        list.add(dot(path[tick], 2, tick <= tick_ ? colours::shields : shell::faint));
    }
    for (const pack::Note& note : review_->notes) {
        list.add(dot(note.at, 8, colours::fire));
    }
    list.add(dot(path[tick_], 7, colours::text));
}

void FeedbackForm::draw(game::DrawList& list) const {
    if (!is_open()) {
        if (session_.run_log().was_requested() && is_offered()) {
            shell::write(list, is_pad_in_use_ ? game::Text("Y: grade this run") : game::Text("F8: grade this run"),
                         0, 660, {20, colours::label, game::Align::Centre, true});
        }
        return;
    }
    list.add_box({}, list.screen_width(), game::screen_height, colours::space.with_alpha(200));
    shell::fill(list, form_box, colours::space);
    shell::draw_panel(list, form_box);
    shell::write(list, "How was that?", -400, 90, {38, colours::text});
    draw_rows(list);
    draw_map(list);
    shell::write(list, hint(), -400, 576, {22, colours::text}, 800);
    shell::write(list, footer_, -400, 618, {18, has_failed_ ? colours::danger : colours::label}, 800);
}

} // namespace orrery::player
