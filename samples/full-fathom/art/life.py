"""What lives in the bay. An animation is a row of square frames."""

import math
import random
from collections.abc import Callable

from gear import INK, inked
from picture import Picture, polar, ring, through


def animation(side_px: int, frames: int, draw: Callable[[Picture, float], None]) -> Picture:
    """`draw` is given the share of the loop that has passed, from 0 to 1."""
    picture = Picture(side_px * frames, side_px, f"-100 -100 {200 * frames} 200")
    for frame in range(frames):
        with picture.at(200 * frame):
            draw(picture, frame / frames)
    return picture


def draw_kelp(picture: Picture, phase: float) -> None:
    for root, length, colour in ((-16, 14, "#1f8f68"), (18, 11, "#2aa876"), (0, 17, "#5fcf7c")):
        stem = [
            (root * (0.4 + step / 9) + step * 0.7 * math.sin(step / 2.6 + root - math.tau * phase), 98 - 10 * step)
            for step in range(length + 1)
        ]
        picture.line(through(stem), colour, 4)
        for step in range(2, length + 1):
            with picture.at(*stem[step], turn=(38 if step % 2 else -38) + 9 * math.sin(step - math.tau * phase)):
                picture.fill("M0,0 Q-10,-14 0,-30 Q10,-14 0,0Z", colour)


def draw_jelly(picture: Picture, phase: float) -> None:
    squeeze = math.sin(math.tau * phase)
    picture.glow(0, -10, 88, "#ff7ad0", 0.5)
    for x in range(-36, 37, 18):
        strand = ((x + 7 * math.sin(y / 13 + x - math.tau * phase), y) for y in range(-6, 88 - abs(x) // 2, 6))
        picture.line(through(strand), "#ffc2ec" if x % 36 else "#ff7ad0", 7)
    half, top = 58 + 7 * squeeze, -92 + 9 * squeeze
    frill = f" q{-half / 4},16 {-half / 2},0" * 4
    picture.fill(f"M{-half},-4 C{-half},{top} {half},{top} {half},-4{frill}Z", "#ff8fd8")
    picture.line(f"M{-half + 18},-26 Q{-half + 26},{top + 42} -4,{top + 36}", "#fff0fa", 8)


def draw_bubbles(picture: Picture, phase: float) -> None:
    """The submarine's wake, which takes the place of the built-in flame. It is added to what is behind it."""
    for index in range(7):
        age = (index + phase) / 7
        centre = (30 * age * math.sin(9 * age + 3 * index), -52 + 134 * age)
        picture.fill(ring(7 + 9 * age, centre), "#5aa0b0", 1 - 0.7 * age)
        picture.line(ring(7 + 9 * age, centre), "#e8ffff", 4, 1 - 0.6 * age)


def coral() -> Picture:
    picture = Picture.square(112)
    luck = random.Random(4)

    def branch(foot: tuple[float, float], degrees: float, forks: int) -> None:
        tip = polar(26 + 7 * forks, degrees, foot)
        picture.line(through([foot, tip]), ("#ffc0a0", "#ff8f70", "#f56b5c", "#dd5250")[forks], 11 + 3 * forks)
        for lean in (-27, 27) if forks else ():
            branch(tip, 0.8 * degrees + lean + luck.uniform(-9, 9), forks - 1)

    branch((0, 92), 0, 3)
    return picture


def fan() -> Picture:
    picture = Picture.square(112)
    foot = (0, 92)
    for degrees in range(-40, 41, 10):
        tip = polar(142 - abs(degrees) * 0.8, degrees, foot)
        picture.line(through([foot, polar(50, degrees / 2, foot), tip]), "#b877e8", 7)
        picture.disc(*tip, 8, "#ecc4ff")
    for radius in (70, 92, 112):
        picture.line(through(polar(radius, degrees, foot) for degrees in range(-36, 37, 6)), "#b877e8", 4)
    return picture


def sponge() -> Picture:
    picture = Picture.square(80)
    for lean, height, colour in ((-24, 110, "#2fa8b8"), (26, 90, "#2fa8b8"), (0, 160, "#5fd8d8")):
        with picture.at(lean / 2, 96, turn=lean):
            picture.fill(f"M-14,0 L-25,{-height} A25,11 0 0 1 25,{-height} L14,0Z", colour)
            picture.fill(f"M-18,{-height} a18,7 0 0 1 36,0 a18,7 0 0 1 -36,0Z", "#14586c")
    return picture


def urchin() -> Picture:
    picture = Picture.square(96)
    spines = through(polar(94 if step % 2 else 44, step * 11.25) for step in range(32)) + "Z"
    inked(picture, spines, "#ff4a5a", 3)
    picture.disc(0, 0, 46, INK)
    picture.disc(0, 0, 38, "#5a1840")
    picture.disc(-12, -12, 10, "#b84070")
    return picture


def pearl() -> Picture:
    picture = Picture.square(96)
    shell = through([(0, 70), *(polar(130 + 8 * (step % 2), step * 10, (0, 60)) for step in range(-4, 5))]) + "Z"
    inked(picture, shell, "#ff9fb0", 5)
    picture.line("".join(through([(0, 60), polar(124, step * 20, (0, 60))]) for step in range(-1, 2)), "#d86c88", 5)
    inked(picture, "M-78,40 H78 Q60,82 0,82 Q-60,82 -78,40Z", "#ffc4cc", 5)
    inked(picture, ring(34, (0, 16)), "#ffffff", 4)
    return picture
