"""The walls' textures. Each is a function of a place from 0 to 1, and repeats in both directions."""

import math

from textures import Colour, noise, ramp, slab, smooth


def sandstone(x: float, y: float) -> Colour:
    """Wavy beds of sand, with a few pebbles."""
    bed = math.floor(7 * y + 0.55 * noise(x, y, 3)) % 7
    edge, tone, _ = slab(x, y, 12)
    pebble = smooth(0.56, 0.62, edge) if tone > 0.55 else 0
    return ramp("a86c50 cf9564 e6b87c f6dca4", (0.5, 0.66, 0.42, 0.58, 0.72, 0.46, 0.62)[bed] + 0.25 * pebble)


def coralstone(x: float, y: float) -> Colour:
    """Round polyps, each with a dark eye."""
    edge, tone, facing = slab(x, y, 7)
    cup = smooth(0.08, 0.14, edge) - 0.7 * smooth(0.62, 0.68, edge)
    return ramp("40183c 6c2850 9c4060 c8687c", 0.24 + cup * (0.26 + 0.09 * tone + 0.1 * facing))


def slate(x: float, y: float) -> Colour:
    """Dark slabs, with weed in the cracks."""
    edge, tone, facing = slab(x, y, 4)
    if edge < 0.06:
        return ramp("081418 18483c", 0.5 + noise(x, y, 6))
    return ramp("0c141e 1c2836 34465a", 0.45 + 0.2 * tone + 0.3 * (1 - smooth(0.12, 0.16, edge)) * (facing > 0))


def planks(x: float, y: float) -> Colour:
    across = 8 * x % 1
    grain = 0.12 * noise(x, y, 32) + 0.1 * (math.floor(8 * x) % 3)
    return ramp("38241c 86603f c09460", 0.05 if across < 0.1 else 0.55 + grain)


TEXTURES = [sandstone, coralstone, slate, planks]
