"""Two tunes, and the sounds that take the place of the built-in engine and voice."""

import instruments as play
import numpy as np
from instruments import Samples, gate, noise, times
from notation import Figure, Piece, Strain


def bell(hz: float, seconds: float) -> Samples:
    """A church bell's partials, with their minor third. The high ones die first."""
    time = times(seconds + 1.2)
    partials = ((0.5, 0.35), (1, 1), (1.19, 0.25), (1.5, 0.15), (2, 0.5), (3, 0.2), (4.1, 0.1))
    tone = sum(level * np.sin(2 * np.pi * hz * ratio * time) * np.exp(-1.3 * ratio * time) for ratio, level in partials)
    return np.asarray(tone * gate(time, 0.002, 0.8))


def squeezebox(hz: float, seconds: float) -> Samples:
    """Two reeds, tuned a little apart."""
    time = times(seconds + 0.02)
    reed = [1, 0.7, 0.6, 0.3, 0.35, 0.15, 0.12]
    return (play.partials(hz, time, reed) + 0.8 * play.partials(hz * 1.007, time, reed)) * gate(time, 0.03, 0.07)


def bubble(hz: float, seconds: float = 0.09) -> Samples:
    """A bubble's note rises as it dies."""
    time = times(seconds)
    tone = np.sin(2 * np.pi * hz * time * (1 + 0.7 * time / seconds))
    return np.asarray(tone * np.exp(-3 * time / seconds) * gate(time, 0.003, seconds / 3))


def in_turn(sounds: list[Samples], gap_s: float) -> Samples:
    gap = len(times(gap_s))
    total = np.zeros(gap * (len(sounds) - 1) + max(map(len, sounds)))
    for index, sound in enumerate(sounds):
        total[index * gap : index * gap + len(sound)] += sound
    return total


def peal(semitones: list[int], gap_s: float) -> Samples:
    """Counted from the D above middle C."""
    return in_turn([bell(293.7 * 2 ** (step / 12), 0.1) for step in semitones], gap_s)


def wake() -> Samples:
    """A second of bubbles, whose end is folded onto its start so that it loops."""
    stream = in_turn([bubble(hz) for hz in np.random.default_rng(3).uniform(220, 760, 32)], 1 / 32)
    loop = 0.12 * noise(times(1), 60, 300) + stream[: len(times(1))]
    tail = stream[len(loop) :]
    loop[: len(tail)] += tail
    return loop


def creak() -> Samples:
    return in_turn([0.4 * play.drum(420 + 25 * step, 300, 0.05) for step in range(9)] + [play.drum(120, 48, 0.5)], 0.045)


# Each sound, with its peak. The chimes say what the built-in voice would, in any language.
SOUNDS: dict[str, tuple[Samples, float]] = {
    "bell": (bell(196, 1.6), 0.8),
    "key": (peal([19, 26], 0.08), 0.5),
    "door": (creak(), 0.8),
    "builtin/thrust": (wake(), 0.5),
    "builtin/beacon": (in_turn([bubble(hz, 0.14) for hz in (587, 740, 880)], 0.07), 0.6),
    "builtin/menu_move": (bubble(520), 0.35),
    "builtin/menu_choose": (in_turn([bubble(440), bubble(660)], 0.06), 0.45),
    "builtin/win": (peal([12, 9, 7, 4, 0], 0.2), 0.6),
    "builtin/voice/level_complete": (peal([0], 0.1), 0.3),
    "builtin/voice/perfect": (peal([12, 16, 19, 24], 0.1), 0.4),
    "builtin/voice/mission_failed": (peal([-5, -11], 0.4), 0.5),
    "builtin/voice/all_beacons_lit": (peal([19, 21, 24], 0.1), 0.4),
    "builtin/voice/fuel_low": (in_turn([bubble(300, 0.25)] * 3, 0.25), 0.7),
    "builtin/voice/out_of_fuel": (in_turn([bubble(hz, 0.3) for hz in (300, 230, 160)], 0.3), 0.7),
    "builtin/voice/shields_low": (peal([13, 13, 13], 0.16), 0.5),
}

BOILER_JIG = Piece(
    name="the-boiler-jig",
    scale="D E F G A B C",
    quarters_a_minute=126,
    eighths_a_bar=6,
    form="AABBAB",
    strains={
        "A": Strain(
            "Dm Dm C C Dm G Am Dm",
            "D4:2 A4 A4 G4 A4 | F4:2 A4 D5:3 | C5:2 G4 G4 F4 G4 | E4:2 G4 C5:3 |"
            "D5:2 E5 F5 E5 D5 | B4:2 G4 B4 C5 D5 | C5 B4 A4 G4:2 E4 | D4:6",
        ),
        "B": Strain(
            "F C G Dm F C Am Am",
            "F5:3 C5:2 F5 | E5:3 C5:2 E5 | D5 B4 G4 B4:2 D5 | A4:3 D5:2 E5 |"
            "F5:2 G5 A5 G5 F5 | E5:2 C5 G4:3 | A4 B4 C5 E5 D5 C5 | A4:3 E4:3",
        ),
    },
    lead=squeezebox,
    double=play.pluck,
    double_semitones=12,
    arpeggio=Figure(play.pluck, ".12.23"),
    bass=Figure(play.round_bass, "0-.2-."),
    drums={"tom": "x..o..", "block": "..o..x"},
    drums_gain=0.45,
    reverb_s=1.4,
)

FIVE_BELLS = Piece(
    name="five-bells",
    scale="E F# G A B C D",
    quarters_a_minute=84,
    eighths_a_bar=10,
    form="ABA",
    strains={
        "A": Strain(
            "Em C Am Bm",
            "B4:2 A4:2 G4:2 F#4:2 E4:2 | G4:6 E4:4 | C5:2 B4:2 A4:2 G4:2 E4:2 | F#4:6 B3:4",
        ),
        "B": Strain(
            "G D Am Em C Bm",
            "D5:2 B4:2 G4:2 A4:2 B4:2 | A4:6 F#4:4 | E5:2 C5:2 A4:2 B4:2 C5:2 | B4:6 G4:4 |"
            "E4:2 G4:2 C5:2 B4:2 A4:2 | B4:6 F#4:4",
        ),
    },
    lead=bell,
    double=squeezebox,
    double_semitones=0,
    arpeggio=Figure(bubble, "0.2.4.3.5."),
    bass=Figure(play.round_bass, "0-----2---"),
    drums={"tom": "x.....o..."},
    drums_gain=0.25,
    reverb_s=4.5,
)

PIECES = [BOILER_JIG, FIVE_BELLS]
