#include "pipeline/playtest/solve/person.h"

#include "pipeline/playtest/solve/steering.h"

namespace orrery::solve {
namespace {

// The size of a usual error. Each is multiplied by a number whose standard deviation is about 0.8.
constexpr double place_error = 4;    ///< In the level's units.
constexpr double speed_error = 0.05; ///< A share of the speed.
constexpr double heading_error_deg = 3;
constexpr double push_error = 0.2; ///< A share of the push on a control.
constexpr double tremor = 0.06;    ///< A share of the stick's travel.

constexpr std::uint32_t most_late_ticks = 4;
constexpr std::uint32_t glances_to_a_lapse = 10; ///< In a lapse, the hands stay as they are until the next glance.

} // namespace

Person::Person(const pack::LevelView& level, const pack::StartConditions& start, std::uint32_t seed)
    : random_{scramble(seed)}, seen_(level, start), imagined_(level, start) {}

std::vector<pack::Input> Person::act(std::span<const pack::Input> meant) {
    const std::size_t first = made_.size();
    const std::size_t late_ticks = random_.next() % (most_late_ticks + 1);
    for (std::size_t tick = 0; tick < glance_ticks; ++tick) {
        meant_.push_back(tick < meant.size() ? meant[tick] : meant_.empty() ? pack::Input{} : meant_.back());
    }
    const auto unsteady = [this](double shake) {
        return [gain = 1 + push_error * next_error(), slip = shake * next_error()](std::int8_t push) {
            return stick(gain * push / pack::Input::full + slip);
        };
    };
    const auto turn = unsteady(tremor);
    const auto pitch = unsteady(tremor);
    const auto thrust = unsteady(0);
    const bool lapses = first > 0 && random_.next() % glances_to_a_lapse == 0;
    for (std::size_t tick = first; tick < meant_.size(); ++tick) {
        const pack::Input late = meant_[lapses ? first - 1 : tick - std::min(tick, late_ticks)];
        const std::int8_t pulled =
            late.pitch != 0 ? pitch(late.pitch) : late.pitch; // A hand that is off is steady.
        made_.push_back({turn(late.turn), pulled, thrust(late.thrust), meant_[tick].buttons});
    }
    glance();
    return {made_.end() - glance_ticks, made_.end()};
}

void Person::glance() {
    for (; seen_ticks_ + reaction_ticks < made_.size(); ++seen_ticks_) {
        seen_->step(made_[seen_ticks_]);
    }
    imagined_.return_to(seen_.state_block());
    misjudge(imagined_.world().state->craft);
    for (const pack::Input input : std::span(meant_).subspan(seen_ticks_)) {
        imagined_->step(input);
    }
}

void Person::misjudge(sim::Craft& craft) {
    constexpr double kept = 0.92; // So a misjudgement lasts for about two seconds.
    for (double& bias : biases_) {
        bias = kept * bias + std::sqrt(1 - kept * kept) * next_error();
    }
    if (craft.landed_on != sim::in_flight) {
        return;
    }
    const double speed_off = speed_error * glm::length(to_dvec3(craft.velocity));
    craft.at += to_point(place_error * biases_[0], place_error * biases_[1], 0);
    craft.velocity +=
        Velocity{to_fixed<Speed>(speed_off * biases_[2]), to_fixed<Speed>(speed_off * biases_[3]), {}};
    craft.heading += to_angle(heading_error_deg * biases_[4]);
}

} // namespace orrery::solve
