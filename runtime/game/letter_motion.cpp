#include "runtime/game/letter_motion.h"

#include "formats/base/random.h"

#include <algorithm>

namespace orrery::game {
namespace {

constexpr Scalar whole_way = Scalar::whole(1);

constexpr Scalar hundredths(std::int32_t count) {
    return {count * Scalar::one / 100};
}

/// A letter's pose, and the means to change it. Distances are in multiples of the text's size.
struct LetterMover {
    const LetterMoment& moment;
    LetterPose pose;
    Scalar coming; ///< Falls from 1 to 0 as the letter comes in.
    Scalar going;  ///< Rises from 0 to 1 as it leaves.

    void shift(Scalar right, Scalar down) { pose.centre += Point{moment.size * right, moment.size * down}; }
    void turn(Scalar degrees) { pose.angle += Angle::degrees(degrees); }
    void grow(Scalar share) { pose.scale = pose.scale * (whole_way + share); }

    void fade(Scalar share) {
        const Scalar left = whole_way - std::clamp(share, Scalar{}, whole_way);
        pose.colour = pose.colour.with_alpha((left * std::int32_t{pose.colour.a}).rounded());
    }

    void tint(Rgba towards, Scalar share) {
        const auto mix = [share](std::int32_t from, std::int32_t to) {
            return static_cast<std::uint8_t>(from + (share * (to - from)).rounded());
        };
        const Rgba current = pose.colour;
        pose.colour = {mix(current.r, towards.r), mix(current.g, towards.g), mix(current.b, towards.b), current.a};
    }

    /// An angle that turns with time, and lags from letter to letter.
    Angle phase(std::uint32_t period_ticks, std::int32_t lag_degrees) const {
        return Angle{static_cast<std::int32_t>(moment.age_ticks * (UINT32_MAX / period_ticks))} -
               Angle{INT32_MAX / 180} * lag_degrees * moment.index;
    }

    static Scalar swing(Angle angle) { return Scalar::from(sine(angle)); }

    /// A short pulse from 0 to 1 that runs along the text.
    Scalar pulse(std::uint32_t period_ticks, std::int32_t lag_degrees) const {
        return std::max(swing(phase(period_ticks, lag_degrees)) - hundredths(90), Scalar{}) * 10;
    }

    /// A generator that gives each letter the same numbers on every tick.
    Random dice(std::uint32_t salt = 0) const {
        return {scramble(static_cast<std::uint32_t>(moment.index)) + salt};
    }
};

void move_type(LetterMover& letter) {
    letter.grow(letter.coming * letter.coming / 3);
    letter.tint(Rgba::hex(0xFFFFFF), letter.coming);
    letter.fade(letter.going > Scalar{} ? whole_way : letter.pulse(200, 4) / 16);
}

void move_fade(LetterMover& letter) {
    letter.shift({}, (letter.coming * letter.coming - letter.going * letter.going) / 4);
    letter.fade(letter.coming + letter.going);
    letter.fade((whole_way + LetterMover::swing(letter.phase(180, 0))) / 20);
}

void move_wave(LetterMover& letter) {
    const Angle phase = letter.phase(84, 28);
    const Scalar away = letter.coming * letter.coming + letter.going * letter.going;
    letter.shift({}, LetterMover::swing(phase) * (hundredths(10) + away / 2) + away);
    letter.turn(Scalar::from(cosine(phase)) * -5);
    letter.fade(letter.coming + letter.going);
}

void move_drop(LetterMover& letter) {
    // Two arcs: the fall, and then a bounce over the last `bounce` of the time.
    constexpr Scalar bounce = hundredths(40);
    const Scalar fall = (letter.coming - bounce) * hundredths(167);
    const Scalar height =
        fall > Scalar{} ? fall * (whole_way * 2 - fall) * 3 : letter.coming * (bounce - letter.coming) * 9;
    letter.shift({}, letter.going * letter.going * 4 - height - letter.pulse(170, 9) / 8);
    letter.turn(letter.dice().next_signed() * letter.going * 70);
    letter.fade(fall * 2 - whole_way);
    letter.fade(letter.going * letter.going);
}

void move_zoom(LetterMover& letter) {
    const Scalar nearness = letter.coming * letter.coming * letter.coming;
    const Scalar growth =
        nearness * 2 - letter.going * letter.going + LetterMover::swing(letter.phase(150, 0)) / 70;
    letter.grow(growth);
    letter.pose.centre.x += letter.moment.from_middle * growth;
    letter.fade(letter.coming + letter.going);
}

void move_spiral(LetterMover& letter) {
    const Scalar away = letter.coming * letter.coming - letter.going * letter.going;
    const Angle around = Angle::degrees(away * 400) + letter.phase(160, 24);
    const Scalar radius = abs(away) * 3 + hundredths(3);
    letter.shift(radius * cosine(around), radius * sine(around));
    letter.turn(away * 360);
    letter.grow(-abs(away) * hundredths(70));
    letter.fade(abs(away));
}

void move_scatter(LetterMover& letter) {
    const Scalar away = letter.coming * letter.coming * letter.coming + letter.going * letter.going;
    Random dice = letter.dice(letter.going > Scalar{} ? 1 : 0);
    const Scalar right = dice.next_signed();
    const Scalar down = dice.next_signed();
    letter.shift(right * away * 7, down * away * 5);
    letter.turn(dice.next_signed() * away * 270 + LetterMover::swing(letter.phase(190, 137)) * 4);
    letter.fade(away);
}

void move_slide(LetterMover& letter) {
    const Scalar away = letter.coming * letter.coming * letter.coming - letter.going * letter.going;
    letter.shift(away * 8 + letter.pulse(210, 5) / 16, {});
    letter.turn(away * -25);
    letter.tint(Rgba::hex(0xFFFFFF), letter.pulse(210, 5));
    letter.fade(letter.coming * letter.coming + letter.going);
}

void move_shake(LetterMover& letter) {
    constexpr std::uint32_t ticks_per_jolt = 3;
    Random dice = letter.dice(letter.moment.age_ticks / ticks_per_jolt);
    const Scalar strength = hundredths(3) + (letter.coming + letter.going) / 3;
    const Scalar right = dice.next_signed();
    const Scalar down = dice.next_signed();
    letter.shift(right * strength, down * strength);
    letter.turn(dice.next_signed() * strength * 80);
    letter.grow(letter.coming / 2);
    letter.fade(letter.coming * letter.coming + letter.going + abs(dice.next_signed()) * letter.going);
}

void move_rainbow(LetterMover& letter) {
    const Angle hue = letter.phase(130, 22);
    const auto channel = [hue](std::int32_t degrees) {
        const std::int32_t level =
            195 + (LetterMover::swing(hue + Angle{INT32_MAX / 180} * degrees) * 110).rounded();
        return static_cast<std::uint8_t>(std::min(level, 255));
    };
    letter.tint({channel(0), channel(120), channel(240)}, whole_way);
    // The letter swells past its size before it settles.
    letter.grow(letter.coming * letter.coming * (hundredths(300) - letter.coming * 4) - letter.going);
    letter.shift({}, -letter.going);
}

struct StyleMotion {
    void (*move)(LetterMover&) = nullptr;
    std::int32_t step_ticks = 0;   ///< From one letter's start to the next one's, unless the message is long.
    std::int32_t travel_ticks = 0; ///< How long each takes to come in.
};

/// In the order of `pack::MessageStyle`.
constexpr std::array<StyleMotion, pack::message_style_names.size()> style_motions{{
    {move_type, 2, 6},
    {move_fade, 1, 30},
    {move_wave, 2, 26},
    {move_drop, 2, 30},
    {move_zoom, 0, 28},
    {move_spiral, 2, 34},
    {move_scatter, 1, 36},
    {move_slide, 1, 26},
    {move_shake, 0, 20},
    {move_rainbow, 2, 20},
}};

/// How far a letter has got, when each takes `travel` ticks, the last starts `spread` after the first, and the
/// whole is hurried so as to take no more than `most`.
Scalar letter_progress(const LetterMoment& moment, std::uint32_t ticks, std::int32_t spread, std::int32_t travel,
                       std::uint32_t most) {
    constexpr std::int32_t fine = 256; // Parts of a tick.
    const auto whole = static_cast<std::uint32_t>(spread + travel);
    const std::uint32_t allowed = std::min(whole, most);
    if (ticks >= allowed) {
        return whole_way;
    }
    const auto now = static_cast<std::int32_t>(ticks * whole * fine / allowed);
    const std::int32_t start = spread * fine * moment.index / moment.count;
    return {std::clamp((now - start) * (Scalar::one / fine) / travel, 0, Scalar::one)};
}

} // namespace

LetterPose move_letter(pack::MessageStyle style, const LetterMoment& moment, const LetterPose& rest) {
    constexpr std::int32_t most_coming_ticks = 90;
    constexpr std::int32_t going_travel_ticks = 20;
    const StyleMotion& motion = style_motions[static_cast<std::size_t>(style) % style_motions.size()];
    const std::int32_t spread = std::min(motion.step_ticks * moment.count, most_coming_ticks - motion.travel_ticks);
    const Scalar come =
        letter_progress(moment, moment.age_ticks, spread, motion.travel_ticks, moment.life_ticks / 2);

    const std::int32_t going_spread = std::min(spread, going_travel_ticks);
    const std::uint32_t going_ticks =
        std::min(static_cast<std::uint32_t>(going_spread + going_travel_ticks), moment.life_ticks / 4);
    const std::uint32_t going_from = moment.life_ticks - going_ticks;
    const Scalar gone =
        moment.age_ticks > going_from
            ? letter_progress(moment, moment.age_ticks - going_from, going_spread, going_travel_ticks, going_ticks)
            : Scalar{};
    if (come == Scalar{} || gone == whole_way) {
        return {};
    }
    LetterMover letter{moment, rest, whole_way - come, gone};
    motion.move(letter);
    return letter.pose;
}

} // namespace orrery::game
