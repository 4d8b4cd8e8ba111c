"""Instruments turn a pitch and a length into mono samples, which may ring on past that length."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 44_100

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE_HZ), dtype=np.float64) / RATE_HZ


def gate(time: Samples, attack_s: float, release_s: float) -> Samples:
    """Rises from silence, and returns to it at the last sample."""
    level = np.minimum(1, time / attack_s) * np.minimum(1, (time[-1] - time) / release_s) ** 2
    return np.asarray(level)


def partials(hz: float, time: Samples, weights: Sequence[float], damping: float = 0, vibrato: float = 0) -> Samples:
    """Harmonic n dies away at n times `damping` a second. The vibrato, a share of the pitch, comes in late."""
    bend = 1 + vibrato * np.clip(2 * time - 0.3, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
    phase = 2 * np.pi * hz * np.cumsum(bend) / RATE_HZ
    total = np.zeros_like(time)
    for number, weight in enumerate(weights, 1):
        if weight and number * hz < 12_000:
            total += weight * np.sin(number * phase) * np.exp(-damping * number * time)
    return total


def noise(time: Samples, low_hz: float, high_hz: float, seed: int = 0) -> Samples:
    """A band with soft edges, and an RMS of 1."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(time)))
    hz = np.fft.rfftfreq(len(time), 1 / RATE_HZ) + 1
    band = np.fft.irfft(spectrum / (1 + (low_hz / hz) ** 3) / (1 + (hz / high_hz) ** 3), len(time))
    return np.asarray(band / band.std())


def flute(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.12)
    return partials(hz, time, [1, 0.32, 0.14, 0.04], 0.15, 0.004) * gate(time, 0.05, 0.2)


def clarinet(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.08)
    return partials(hz, time, [1, 0.06, 0.45, 0.05, 0.2, 0, 0.07], 0.2, 0.002) * gate(time, 0.035, 0.15)


def square_lead(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.03)
    weights = [(1 if number % 2 else 0.35) / number for number in range(1, 12)]
    return partials(hz, time, weights, 0.3, 0.005) * gate(time, 0.008, 0.08)


def brass(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.05)
    weights = [number**-1.1 for number in range(1, 13)]
    section = partials(hz, time, weights, 0.25, 0.005) + 0.4 * partials(hz * 1.004, time, weights, 0.25)
    return section * gate(time, 0.025, 0.1)


def strings(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.5)
    weights = [number**-1.6 for number in range(1, 8)]
    section = partials(hz * 0.998, time, weights) + 0.6 * partials(hz * 1.003, time, weights)
    return section * gate(time, 0.35, 0.7)


def harp(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.7)
    return partials(hz, time, [1, 0.5, 0.28, 0.14, 0.08, 0.04], 2.6) * gate(time, 0.004, 0.4)


def pluck(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.12)
    return partials(hz, time, [1 / number for number in range(1, 11)], 5) * gate(time, 0.003, 0.1)


def electric_piano(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.4)
    phase = 2 * np.pi * hz * time
    tine = np.sin(phase + 1.3 * np.exp(-4 * time) * np.sin(phase))
    return np.asarray(tine * np.exp(-2 * time) * gate(time, 0.004, 0.35))


def glass(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.8)
    return partials(hz, time, [1, 0.1, 0, 0.3, 0, 0, 0.08], 1.7) * gate(time, 0.003, 0.6)


def round_bass(hz: float, seconds: float) -> Samples:
    time = times(seconds + 0.04)
    return partials(hz, time, [1, 0.55, 0.22, 0.08], 0.6) * gate(time, 0.012, 0.12)


def saw_bass(hz: float, seconds: float) -> Samples:
    time = times(seconds)
    return partials(hz, time, [1 / number for number in range(1, 17)], 1.3) * gate(time, 0.004, 0.05)


def drum(start_hz: float, end_hz: float, seconds: float) -> Samples:
    time = times(seconds)
    hz = end_hz + (start_hz - end_hz) * np.exp(-30 * time)
    skin = np.sin(2 * np.pi * np.cumsum(hz) / RATE_HZ)
    return np.asarray(skin * np.exp(-4 * time / seconds) * gate(time, 0.002, seconds / 3))


def rattle(low_hz: float, high_hz: float, seconds: float, attack_s: float = 0.001) -> Samples:
    time = times(seconds)
    return np.asarray(noise(time, low_hz, high_hz) * np.exp(-5 * time / seconds) * gate(time, attack_s, seconds / 3))


KIT: dict[str, Samples] = {
    "kick": drum(150, 50, 0.3),
    "tom": 0.6 * drum(190, 98, 0.35),
    "snare": 0.3 * rattle(900, 6_500, 0.22) + 0.4 * drum(260, 180, 0.22),
    "block": 0.25 * drum(950, 820, 0.07),
    "hat": 0.09 * rattle(7_000, 12_000, 0.07),
    "shaker": 0.09 * rattle(4_500, 9_000, 0.12, 0.015),
    "cymbal": 0.1 * rattle(4_000, 10_000, 2.2, 0.004),
}
