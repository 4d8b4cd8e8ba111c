"""Ground textures. Each is a function of a place from 0 to 1, and repeats in both directions."""

import functools
import math
import random
from collections.abc import Callable

SIDE_PX = 256
Colour = tuple[int, ...]


@functools.cache
def lattice(cells: int, seed: int) -> list[list[float]]:
    luck = random.Random(cells * 1000 + seed)
    return [[luck.uniform(-1, 1) for _ in range(cells)] for _ in range(cells)]


def smooth(low: float, high: float, value: float) -> float:
    share = min(max((value - low) / (high - low), 0), 1)
    return share * share * (3 - 2 * share)


def noise(x: float, y: float, cells: int, octaves: int = 1, seed: int = 0) -> float:
    """From about -1 to 1."""
    column, row = math.floor(x * cells), math.floor(y * cells)
    across, down = smooth(0, 1, x * cells - column), smooth(0, 1, y * cells - row)
    values = lattice(cells, seed)
    top, bottom = (
        line[column % cells] * (1 - across) + line[(column + 1) % cells] * across
        for line in (values[row % cells], values[(row + 1) % cells])
    )
    finer = 0.6 * noise(x + 0.37, y + 0.61, cells * 2, octaves - 1, seed) if octaves > 1 else 0
    return 0.7 * (top * (1 - down) + bottom * down) + finer


def slab(x: float, y: float, cells: int) -> tuple[float, float, float]:
    """Of the nearest of some scattered slabs: the distance to its edge, its tone, and how far it faces the light."""
    column, row = math.floor(x * cells), math.floor(y * cells)
    shifts_x, shifts_y, tones = (lattice(cells, seed) for seed in (1, 2, 3))
    near = []
    for j in range(row - 1, row + 2):
        for i in range(column - 1, column + 2):
            dx = i + 0.5 + 0.4 * shifts_x[j % cells][i % cells] - x * cells
            dy = j + 0.5 + 0.4 * shifts_y[j % cells][i % cells] - y * cells
            near.append((math.hypot(dx, dy), tones[j % cells][i % cells], dx + dy))
    first, second = sorted(near)[:2]
    return second[0] - first[0], first[1], first[2]


def ramp(stops: str, share: float) -> Colour:
    colours = [bytes.fromhex(stop) for stop in stops.split()]
    place = min(max(share, 0), 0.999) * (len(colours) - 1)
    index = int(place)
    return tuple(
        round(low + (high - low) * (place - index)) for low, high in zip(colours[index], colours[index + 1])
    )


def ash(x: float, y: float) -> Colour:
    drifts = noise(x, y, 8, 4) - noise(x - 0.008, y - 0.008, 8, 4)
    edge, tone, facing = slab(x, y, 26)
    cinder = smooth(0.35, 0.55, edge) if tone > 0.7 else 0
    tint = (
        0.52
        + 0.12 * noise(x, y, 5, 3, 4)
        + 0.28 * drifts
        + 0.13 * noise(x, y, 128)
        + cinder * (0.6 * facing - 0.25)
    )
    return ramp("241c1e 483c3c 6c5e5a 988880", tint)


def basalt(x: float, y: float) -> Colour:
    edge, tone, facing = slab(x + 0.008 * noise(x, y, 16, 2), y + 0.008 * noise(x, y, 16, 2, 5), 8)
    if edge < 0.05:
        return ramp("141014 241416 7c2814 d85c1c", (1 - edge / 0.05) * (0.35 + 1.2 * noise(x, y, 6, 1, 7)))
    face = 0.5 + 0.12 * tone + 0.16 * noise(x, y, 32, 3) + 0.36 * facing * (1 - smooth(0.08, 0.26, edge))
    return ramp("141014 302a30 4c444a 746a6c", face * smooth(0.02, 0.11, edge))


def ice(x: float, y: float) -> Colour:
    warped = x + 0.014 * noise(x, y, 8, 3), y + 0.014 * noise(x, y, 8, 3, 5)
    edge, tone, facing = slab(*warped, 5)
    hairline = (1 - smooth(0, 0.06, slab(*warped, 12)[0])) * smooth(-0.2, 0.5, noise(x, y, 6, 1, 8))
    cracks = 0.3 * (1 - smooth(0, 0.035, edge)) - 0.13 * (1 - smooth(0, 0.22, edge)) + 0.2 * hairline
    return ramp(
        "3c88a8 78bcd0 b0e0e8 f0fcfc", 0.58 + 0.06 * tone + 0.07 * facing + 0.13 * noise(x, y, 8, 5) + cracks
    )


def moss(x: float, y: float) -> Colour:
    edge, tone, facing = slab(x + 0.02 * noise(x, y, 16, 3), y + 0.02 * noise(x, y, 16, 3, 5), 14)
    cushion = 0.14 * smooth(0, 0.5, edge) + 0.12 * facing + 0.05 * tone
    spores = 0.4 * smooth(0.58, 0.7, noise(x, y, 100, 1, 9))
    return ramp(
        "20143c 442c74 7048a0 a878c8 e8c0f0",
        0.33 + cushion + 0.1 * noise(x, y, 5, 2) + 0.17 * noise(x, y, 64, 2) + spores,
    )


def bone(x: float, y: float) -> Colour:
    phase = math.tau * (11 * y + 3 * x + 1.1 * noise(x, y, 4, 2))
    ripple = math.sin(phase + 0.6 * math.sin(phase)) * (0.1 + 0.08 * noise(x, y, 5, 1, 6))
    return ramp(
        "8c7848 bca870 dccc98 f4ecc8", 0.58 + ripple + 0.08 * noise(x, y, 6, 3, 2) + 0.12 * noise(x, y, 128)
    )


def as_ppm(texture: Callable[[float, float], Colour]) -> bytes:
    places = [index / SIDE_PX for index in range(SIDE_PX)]
    header = f"P6 {SIDE_PX} {SIDE_PX} 255\n".encode()
    return header + bytes(channel for y in places for x in places for channel in texture(x, y))


TEXTURES = [ash, basalt, ice, moss, bone]
