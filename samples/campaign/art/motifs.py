"""Things that several pictures show. Those with no position are drawn about the origin."""

import math
import random

from picture import Picture, Point, polar, ring, symmetric, through

LAMPLIGHT = "#ffb63c"


def sky(*colours: str, stars: int = 260) -> Picture:
    art = Picture(768, 432)
    art.fill("M0,0H768V432H0Z", art.downward(*colours))
    luck = random.Random(colours[0])
    for index in range(stars):
        x, y = luck.uniform(0, 768), luck.uniform(0, 330)
        art.disc(x, y, 0.4 + luck.random() ** 4, "#fff", luck.uniform(0.3, 1) * (1 - y / 340))
        if index % 40 == 0:
            sparkle(art, x, y / 2, luck.uniform(3, 6))
    return art


def sparkle(art: Picture, x: float, y: float, size: float, colour: str = "#fffbe8") -> None:
    with art.at(x, y, size):
        art.fill("M0,-1Q.07,-.07 1,0Q.07,.07 0,1Q-.07,.07 -1,0Q-.07,-.07 0,-1Z", colour)


def light(art: Picture, x: float, y: float, size: float, colour: str = LAMPLIGHT) -> None:
    art.glow(x, y, size * 8, colour, 0.85)
    sparkle(art, x, y, size * 3.6)
    art.disc(x, y, size * 0.7, "#fffbe8")


def halo_rings(art: Picture, x: float, y: float, radius: float, colour: str) -> None:
    for step in range(1, 5):
        art.disc(x, y, radius * (1 + 0.09 * step + 0.06 * step * step), colour, 0.075)


def ridge(art: Picture, y: float, height: float, paint: str, seed: int, roughness: float = 0.52) -> None:
    luck = random.Random(seed)
    rises = [luck.uniform(-height, height) for _ in range(7)]
    for _ in range(4):
        height *= roughness
        halves = [
            (left, (left + right) / 2 + luck.uniform(-height, height)) for left, right in zip(rises, rises[1:])
        ]
        rises = [rise for pair in halves for rise in pair] + rises[-1:]
    crest = [(768 * index / (len(rises) - 1), y - rise) for index, rise in enumerate(rises)]
    art.fill(through(crest) + "V432H0Z", paint)


def ledge(art: Picture, path: str, colour: str, rim: str) -> None:
    """A silhouette with light along its top."""
    with art.at(0, -1.6):
        art.fill(path, rim)
    art.fill(path, colour)


def planet(art: Picture, x: float, y: float, radius: float, lit: str, middle: str, dark: str) -> None:
    luck = random.Random(radius)
    art.glow(x, y, radius * 1.9, middle, 0.7)
    with art.at(x, y, radius / 100, -18), art.group(art.clip(ring(100))):
        art.disc(0, 0, 100, art.rightward(lit, middle))
        for band in range(-100, 100, 13):
            art.line(f"M-100,{band}q100,26 200,0", luck.choice([lit, middle, dark]), luck.uniform(2, 11), 0.28)
        art.disc(0, 0, 101, art.outward(dark + "00 0.35", dark + "d0 0.8", dark, centre=(0.2, 0.25), radius=0.85))


def lamplighter(art: Picture, colour: str) -> None:
    """About 100 tall, with feet at the origin, facing right."""
    art.glow(40, -80, 85, LAMPLIGHT, 0.8)
    cloak = "M-5,-63C-14,-56 -16,-38 -40,-24Q-30,-24 -27,-17Q-18,-21 -12,-14L11,-17C10,-34 12,-52 5,-63Z"
    hat = "M-16,-69Q-6,-74 -7,-78L-9,-89Q3,-85 7,-76L18,-74Q2,-68 -16,-69Z"
    for shift, paint in ((1.1, "#ffcf70"), (0, colour)):
        with art.at(shift, -shift / 2):
            art.fill(cloak, paint)
            art.fill(hat, paint)
            art.disc(1, -68, 6.5, paint)
            art.line("M-5,-18L-8,-1h4M5,-18L7,-1h5M4,-54L13,-44L21,-50", paint, 4.6)
            art.line("M18,0L23,-96C24,-108 40,-108 40,-96V-90", paint, 2.2)
    art.fill("M5,-63C-8,-68 -18,-58 -36,-66L-31,-59L-38,-55C-20,-51 -10,-61 6,-58Z", "#e8502c")
    art.fill("M34,-86H46L44,-72H36Z", "#fff4c0")
    art.fill("M32,-86L40,-92L48,-86ZM35,-72H45V-70H35Z", colour)


def beams(art: Picture, length: float, colour: str) -> None:
    fade = art.rightward(colour + "e0", colour + "48 0.4", colour + "00")
    for side in (1, -1):
        with art.at(mirror=side, turn=-6):
            for spread in (0.05, 0.12):
                art.fill(f"M0,-2L{length},{-length * spread}V{length * spread}L0,2Z", fade, 0.65)


def lighthouse(art: Picture, colour: str, is_lit: bool = True) -> None:
    """About 120 tall, standing on the origin."""
    if is_lit:
        with art.at(0, -96):
            beams(art, 330, "#fff0b8")
    art.fill(
        symmetric([(0, -122), (2, -113), (12, -103), (8, -103), (8, -89), (15, -89), (9, -80), (17, 14)]), colour
    )
    art.fill("M-6,-102h5v12h-5ZM1,-102h5v12h-5ZM-2,-62h4v8h-4ZM-2,-34h4v8h-4Z", "#ffe9a0", 1 if is_lit else 0.14)
    if is_lit:
        light(art, 0, -96, 6)


def ship(art: Picture, colour: str, is_flying: bool = True) -> None:
    """About 50 long, facing up."""
    if is_flying:
        art.glow(0, 22, 34, LAMPLIGHT)
        art.fill("M-4,15Q-6,30 0,62Q6,30 4,15Z", art.downward("#fff", "#ffc040", "#ff602000"))
    wing: list[Point] = [
        (0, -28),
        (4, -18),
        (6, -5),
        (17, 8),
        (19, 1),
        (21, 10),
        (21, 23),
        (17, 17),
        (7, 13),
        (5, 18),
    ]
    art.fill(symmetric(wing), colour)
    art.line("M0,-10V-3", "#6cdcff", 3.6)


def road(art: Picture, bends: tuple[Point, Point, Point, Point], lit: int, count: int = 11) -> None:
    """The chain of beacons, along a Bezier curve into the distance."""

    def place(share: float) -> Point:
        weights = [math.comb(3, power) * share**power * (1 - share) ** (3 - power) for power in range(4)]
        x, y = (sum(weight * bend[axis] for weight, bend in zip(weights, bends)) for axis in (0, 1))
        return x, y

    art.line(through(place(step / 80) for step in range(81)), "#ffe0a0", 1.2, 0.5, "0.5 5")
    for index in range(count):
        x, y = place((index / (count - 1)) ** 0.85)
        size = 6 * 0.87**index
        if index < lit:
            light(art, x, y, size)
        else:
            art.line(f"M{x},{y}c-7,-8 7,-12 1,-24", "#9c9cc8", size * 0.6, 0.25)
            art.disc(x, y, size * 1.3 + 1, "#100c28")
            art.line(ring(size * 1.3 + 1, (x, y)), "#a8a0d8", 1)
            art.disc(x, y, size * 0.4, "#e0603c")


def mine(art: Picture, colour: str) -> None:
    art.fill(through(polar(17 if step % 3 == 0 else 9.5, step * 15) for step in range(24)), colour)
    art.disc(0, 0, 10.5, colour)
    art.glow(0, 0, 12, "#ff3020")
    art.disc(0, 0, 2.4, "#ffd0a0")


def black_hole(art: Picture) -> None:
    """The shadow's radius is 30, and the disc's 95."""
    art.glow(0, 0, 98, "#b89c24", 0.9)
    lensed = art.outward("#fffbd0 0.6", "#e8c840 0.68", "#80701880 0.82", "#40400000")
    art.disc(0, 0, 50, lensed)
    luck = random.Random(4)
    for _ in range(16):
        art.line(ring(luck.uniform(32, 50)), "#f0dc70", 0.3, 0.3, f"{luck.uniform(20, 80)} {luck.uniform(10, 50)}")
    art.disc(0, 0, 30, "#030302")
    # The far half of the disc is hidden by the shadow.
    with art.group(art.clip("M-100,-40H-30V0H30V-40H100V40H-100Z")), art.group('transform="scale(1 0.15)"'):
        art.disc(0, 0, 96, art.outward("#fff0 0.31", "#fffbd8 0.36", "#ecc838 0.55", "#907018a0 0.78", "#40400000"))
        for radius in range(44, 90, 6):
            art.line(ring(radius), "#302400", 1.2, 0.3, f"{luck.uniform(60, 200)} 30")


def snuffer(art: Picture, colour: str, trim: str, eye: str) -> None:
    """The keeper from the front: a hooded tower with its eye at the origin, and no arms."""
    tower = "M0,-104L5,-76C30,-68 44,-46 50,-26L66,-14L48,-10L46,30L74,44L82,66L52,62" "C54,110 70,170 100,230H0Z"
    for side in (1, -1):
        with art.at(mirror=side):
            art.line(tower, trim, 2)
    for side in (1, -1):
        with art.at(-0.3 * side, mirror=side):
            art.fill(tower, colour)
            art.line(
                "M0,-38Q28,-38 49,-26M0,46Q24,46 46,34M0,64L52,62M22,66Q24,150 44,230M5,-74Q20,-60 24,-36",
                trim,
                1,
                0.5,
            )
            for y in (84, 116, 148):
                art.line(f"M{30 + y / 14},{y}v9", eye, 3.4, 0.8)
    art.glow(0, 0, 95, eye, 0.7)
    art.disc(0, 0, 29, art.outward("#fffff0 0.2", eye + " 0.6", trim))
    for radius in (13, 19, 24, 29):
        art.line(ring(radius), colour, radius / 16, 0.6)


def snuffer_arm(art: Picture, joints: list[Point], colour: str, trim: str) -> None:
    """It ends in a bell that hangs from the last joint."""
    bell = "M0,0C12,4 12,24 23,40H-23C-12,24 -12,4 0,0Z"
    for paint, swell in ((trim, 2), (colour, 0)):
        for index, (start, end) in enumerate(zip(joints, joints[1:])):
            art.line(through([start, end]), paint, 13 - 3.5 * index + swell)
            art.disc(*end, 10 - 2 * index + swell / 2, paint)
        with art.at(*joints[-1]):
            art.line(bell, paint, swell)
            art.fill(bell, paint)
    for joint in joints[1:-1]:
        art.disc(*joint, 2.5, trim)
