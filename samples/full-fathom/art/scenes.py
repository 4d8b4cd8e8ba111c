"""The water behind the caves, the emblem and the story's pictures."""

import math
import random

from gear import INK, RED, SHINE, draw_bell, draw_minnow, draw_tower
from life import draw_kelp
from picture import Picture, ring, through

TILE = 512
FISH = "M-9,0 Q0,-7 8,0 L14,-5 V5 L8,0 Q0,7 -9,0Z"


def draw_far_things(picture: Picture, rock: str, weed: str, light: str, seed: int) -> None:
    luck = random.Random(seed)

    def winding(x: float, sway: float) -> list[tuple[float, float]]:
        """A line from the top of the tile to the bottom, which meets the next tile's."""
        slow, quick = luck.uniform(0, math.tau), luck.uniform(0, math.tau)
        return [
            (x + sway * (math.sin(math.tau * y / TILE + slow) + 0.4 * math.sin(3 * math.tau * y / TILE + quick)), y)
            for y in range(0, TILE + 1, 8)
        ]

    for x in (70, 330):
        picture.fill(through(winding(x - 50, 20) + winding(x + 50, 20)[::-1]) + "Z", rock)
    for x in (20, 180, 215, 420):
        stem = winding(x, 12)
        picture.line(through(stem), weed, 2)
        for index, place in enumerate(stem[:-1:2]):
            with picture.at(*place, turn=luck.uniform(20, 50) * (1 if index % 2 else -1)):
                picture.fill("M0,0 Q-7,-12 0,-28 Q7,-12 0,0Z", weed)
    for x, y, way in ((120, 130, 1), (350, 390, -1)):
        for _ in range(11):
            with picture.at(luck.gauss(x, 34), luck.gauss(y, 17), luck.uniform(0.4, 0.7), mirror=way):
                picture.fill(FISH, light)
    for _ in range(34):
        picture.line(ring(luck.uniform(0.6, 2.4), (luck.uniform(0, TILE), luck.uniform(0, TILE))), light, 1)


def water(colours: str, seed: int) -> Picture:
    """It repeats both ways, so what crosses an edge is drawn again on the other side."""
    clear, rock, weed, light = colours.split()
    picture = Picture(TILE, TILE)
    picture.fill(f"M0,0 H{TILE} V{TILE} H0Z", clear)
    for x in (-TILE, 0, TILE):
        for y in (-TILE, 0, TILE):
            with picture.at(x, y):
                draw_far_things(picture, rock, weed, light, seed)
    return picture


def swell(y: float, height: float, length: int, shift: float = 0) -> str:
    crests = [(x, y - height * (1 - abs(math.sin(math.pi * x / length + shift)))) for x in range(-120, 661, 4)]
    return through([*crests, (660, 400), (-120, 400)]) + "Z"


def emblem() -> Picture:
    """The view through a porthole."""
    picture = Picture.square(448)
    picture.disc(0, 0, 98, INK)
    picture.disc(0, 0, 95, "#f2b23e")
    picture.line(ring(89), "#b5702a", 4, dashes="0.1 34.85")
    picture.disc(0, 0, 83, INK)
    with picture.group(picture.clip(ring(80))):
        picture.fill(ring(80), picture.downward("#5fdcd0", "#1690a0", "#0b4c68"))
        for x in (-50, -8, 34):
            picture.fill(f"M{x},-84 h16 l-22,150 h-34Z", "#ffffff", 0.1)
        for x, scale in ((-54, 0.5), (56, 0.56)):
            with picture.at(x, 26, scale):
                draw_kelp(picture, x / 100)
        picture.fill("M-80,58 Q-30,52 0,66 Q40,52 80,60 V90 H-80Z", "#f0c890")
        picture.line("M14,-14 L-12,20", SHINE, 1.6)
        with picture.at(-20, 36, 0.3, 24):
            draw_bell(picture)
        with picture.at(22, -36, 0.4, 22):
            draw_minnow(picture)
        for x, y, radius in ((12, 4, 2.4), (18, 14, 3.4), (9, 24, 2), (-34, -30, 3), (-40, -44, 2)):
            picture.line(ring(radius, (x, y)), "#e8ffff", 1.1)
    return picture


def draw_village(picture: Picture, land: str, wall: str, window: str) -> None:
    picture.fill("M0,150 Q120,128 250,160 L286,200 L274,330 H0Z", land)
    for x, y in ((34, 146), (82, 141), (128, 143)):
        with picture.at(x, y):
            picture.fill("M-18,4 V-22 H18 V4Z", wall)
            picture.fill("M-23,-21 L0,-41 L23,-21Z", RED)
            picture.fill("M-10,-15 h8 v9 h-8Z M4,-15 h8 v9 h-8Z", window)


def storm() -> Picture:
    picture = Picture(540, 304)
    picture.fill("M0,0 H540 V304 H0Z", picture.downward("#141c3c", "#3c5078"))
    picture.fill("M450,0 L418,66 L440,62 L404,140 L470,44 L446,48 L478,0Z", SHINE)
    picture.fill(swell(226, 26, 90), "#1c5870")
    draw_village(picture, "#101c30", "#46587c", "#ffd23f")
    with picture.at(326, 160, 1.05, 32):
        draw_tower(picture, "#a8b8d0", "#66789c", INK)
    for x, y, turn in ((408, 168, 50), (456, 196, 110), (496, 226, 160)):
        with picture.at(x, y, 0.2, turn):
            draw_bell(picture)
    picture.fill(swell(266, 30, 110, 1), "#16788c")
    picture.fill(swell(300, 26, 80, 2), "#0d5068")
    luck = random.Random(2)
    rain = "".join(f"M{luck.uniform(0, 560):.0f},{luck.uniform(0, 280):.0f} l-9,20" for _ in range(70))
    picture.line(rain, "#c8e0f8", 1, 0.35)
    return picture


def home() -> Picture:
    picture = Picture(540, 304)
    picture.fill("M0,0 H540 V304 H0Z", picture.downward("#8fdce0", "#ffe9b8 0.7"))
    picture.disc(440, 196, 52, "#fff8e0")
    picture.fill(swell(214, 4, 40), "#3cc0c0")
    draw_village(picture, "#4fa868", "#fff4dc", "#1d7f9c")
    picture.line("M206,152 Q214,110 204,70 M206,96 Q280,66 372,84", "#6b4a36", 9)
    for x, y, radius in ((190, 54, 36), (236, 46, 32), (282, 56, 24), (326, 62, 18), (364, 68, 14)):
        picture.disc(x, y, radius, "#2f8c58")
    for x, y, scale in ((244, 108, 0.25), (282, 99, 0.21), (314, 95, 0.18), (342, 94, 0.15), (366, 95, 0.12)):
        with picture.at(x, y, scale, 14 * math.sin(x)):
            draw_bell(picture)
    with picture.at(410, 244, 0.5, -8):
        draw_minnow(picture)
    picture.fill(swell(264, 7, 54, 1), "#1ca0b0")
    picture.fill(swell(292, 8, 66), "#12809c")
    return picture
