#include "pipeline/playtest/runs/control_script.h"

#include "formats/io/text.h"
#include "runtime/sim/state.h"

#include <cmath>
#include <set>

namespace orrery {
namespace {

struct Control {
    std::string_view name;
    pack::Input input;
};

constexpr std::int8_t full = pack::Input::full;

constexpr std::array<Control, 9> controls{{{"left", {.turn = -full}},
                                           {"right", {.turn = full}},
                                           {"thrust", {.thrust = full}},
                                           {"fire", {.buttons = pack::Input::fire_button}},
                                           {"tow", {.buttons = pack::Input::tow_button}},
                                           {"climb", {.pitch = full}},
                                           {"dive", {.pitch = -full}},
                                           {"faster", {.thrust = full}},
                                           {"slower", {.thrust = -full}}}};

/// Opposite keys cancel, as they do on the keyboard.
pack::Input held_together(const std::set<const Control*>& held) {
    const auto axis = [&held](std::int8_t pack::Input::* member) {
        int sum = 0;
        for (const Control* control : held) {
            sum += control->input.*member;
        }
        return static_cast<std::int8_t>(std::clamp<int>(sum, -full, full));
    };
    pack::Input input{axis(&pack::Input::turn), axis(&pack::Input::pitch), axis(&pack::Input::thrust)};
    for (const Control* control : held) {
        input.buttons |= control->input.buttons;
    }
    return input;
}

/// Takes the next word off the front of `line`.
std::string_view take_word(std::string_view& line, std::string_view separators) {
    line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(separators));
    line.remove_prefix(word.size());
    return word;
}

} // namespace

ControlScript::ControlScript(std::string_view text, const Reporter& report) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        read_line(line.substr(0, line.find('#')), number, report);
    }
}

void ControlScript::read_line(std::string_view line, int number, const Reporter& report) {
    constexpr double latest_s = 86'400;
    const auto at = [&, start = line.data()](std::string_view word) {
        return report.at({number, 1 + static_cast<int>(word.data() - start)});
    };
    const std::string_view time = take_word(line, " \t");
    if (time.empty()) {
        return;
    }
    const std::optional<double> seconds = parse_number(time);
    if (!seconds || *seconds < 0 || *seconds > latest_s) {
        at(time).error("a line starts with a time of 0 to {} seconds, as in '1.5 thrust left', and not '{}'",
                       format_number(latest_s), time);
        return;
    }
    const auto tick = static_cast<std::uint32_t>(std::lround(*seconds * sim::ticks_per_second));
    if (!changes_.empty() && tick < changes_.rbegin()->first) {
        at(time).error("this time is before that of the line above; count each from the start of the level");
        return;
    }
    std::set<const Control*> held;
    for (std::string_view word = take_word(line, " \t,{}"); !word.empty(); word = take_word(line, " \t,{}")) {
        const auto* const control = std::ranges::find(controls, lower_case(word), &Control::name);
        if (control == controls.end()) {
            std::vector<std::string> names;
            std::ranges::transform(controls, std::back_inserter(names),
                                   [](const Control& known) { return std::string(known.name); });
            at(word).error("there is no action '{}'; {}", word,
                           suggest(word, names, fmt::format("use {}", fmt::join(names, ", "))));
            return;
        }
        held.insert(control);
    }
    changes_[tick] = held_together(held);
}

pack::Input ControlScript::input_after(std::uint32_t ticks) const {
    const auto next = changes_.upper_bound(ticks);
    return next != changes_.begin() ? std::prev(next)->second : pack::Input{};
}

} // namespace orrery
