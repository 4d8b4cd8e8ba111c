"""Each galaxy's distant backdrop. render.py fades them out towards their edges."""

import random

import motifs
from picture import Picture, polar, through


def hearth() -> Picture:
    """A spiral galaxy."""
    art = Picture.square(512)
    luck = random.Random(1)
    with art.at(turn=-24), art.group('transform="scale(1 0.58)"'):
        art.glow(0, 0, 100, "#d87830", 0.9)
        arms = [(start, step / 60) for start in (0, 180) for step in range(60)]
        with art.group(art.wisps(0.09, 12, 2.4)):
            for start, share in arms:
                x, y = polar(9 + 78 * share**1.35, start + 470 * share)
                art.disc(x, y, 3.5 + 4.5 * share, "#ffd088" if share < 0.5 else "#f0985c", 0.5 - 0.36 * share)
            for start in (-32, 148):
                lane = through(
                    polar(9 + 78 * (step / 60) ** 1.35, start + 470 * step / 60) for step in range(8, 48)
                )
                art.line(lane, "#501c14", 2.4, 0.45)
        for start, share in arms * 9:
            x, y = polar(9 + 78 * share**1.35 + luck.gauss(0, 4), start + 470 * share + luck.gauss(0, 7))
            art.disc(x, y, luck.uniform(0.12, 0.45), luck.choice(["#fff4d8", "#ffc890"]), luck.uniform(0.2, 0.8))
        art.glow(0, 0, 48, "#ffe0a0")
        art.glow(0, 0, 22, "#fffff0")
    return art


def drift() -> Picture:
    """A comet."""
    art = Picture.square(512)
    luck = random.Random(2)
    with art.at(-42, 36, turn=-38):
        with art.group(art.blur(3.5)):
            art.fill("M-6,0Q0,-15 122,-16V40Q20,24 -6,0Z", art.rightward("#70e8e8c0", "#2890b050", "#1860a000"))
        with art.group(art.blur(0.7)):
            fade = art.rightward("#e0fffc", "#58d0e860", "#3890e000")
            for _ in range(40):
                length, spread = luck.uniform(60, 140), luck.gauss(0.06, 0.11)
                art.line(
                    f"M0,0Q{length / 3},{spread * 44} {length},{spread * length}", fade, luck.uniform(0.4, 1.6), 0.3
                )
        for _ in range(70):
            along = luck.uniform(5, 110)
            art.disc(along, luck.gauss(0.06, 0.16) * along, luck.uniform(0.15, 0.4), "#e0fffc", 0.6)
        art.glow(1, 0, 28, "#80f0f0")
        art.glow(0, 0, 10, "#ffffff")
        art.disc(0, 0, 1.6, "#fff")
    return art


def emberfall() -> Picture:
    """A red giant."""
    art = Picture.square(512)
    luck = random.Random(3)
    art.disc(0, 0, 98, art.outward("#f04018c0 0.45", "#b0181850 0.62", "#80102018 0.8", "#60001000"))
    with art.group(art.wisps(0.1, 14, 1.6)):
        for degrees in range(0, 360, 5):
            art.line(through([polar(46, degrees), polar(luck.uniform(50, 66), degrees)]), "#ff5020", 3, 0.25)
        for degrees in (30, 48, 150, 255, 266):
            with art.at(turn=degrees + luck.uniform(-12, 12)):
                top = -luck.uniform(54, 76)
                art.line(f"M-5,-47C-14,{top} 14,{top} 5,-47", "#ff6428", 2, 0.55)
    with art.group(art.blur(0.9)):
        art.disc(0, 0, 50, art.outward("#ffa848", "#f05820 0.6", "#b81c14 0.93", "#ff6c30"))
    cells = art.filter(
        '<feTurbulence type="fractalNoise" baseFrequency="0.13" numOctaves="4"/>'
        '<feColorMatrix values="0 0 0 0 .5  0 0 0 0 .03  0 0 0 0 .05  2.2 0 0 0 -.9"/>'
        '<feComposite in2="SourceAlpha" operator="in"/>'
    )
    with art.group(cells):
        art.disc(0, 0, 49, art.outward("#0008", "#000 0.9", "#0000"))
    return art


def shroud() -> Picture:
    """A dark nebula, in front of a bright one."""
    art = Picture.square(512)
    luck = random.Random(4)
    with art.group(art.wisps(0.03, 50, 3)):
        art.glow(0, 0, 96, "#7030d0")
        art.glow(-26, 6, 58, "#5058e8")
        art.glow(20, -14, 66, "#d058e0")
        art.glow(8, -16, 36, "#ffd0f8")
    for _ in range(70):
        art.disc(luck.gauss(0, 32), luck.gauss(0, 30), luck.uniform(0.15, 0.5), "#fff", 0.7)
    pillars = "M-56,48Q-34,30 -32,4Q-22,0 -16,30Q-4,10 -6,-12Q-16,-26 2,-28Q16,-20 12,22Q26,24 34,2Q44,8 50,48Q0,76 -56,48Z"
    with art.group(art.wisps(0.07, 20, 1.3, seed=6)):
        art.line(pillars, art.downward("#f8b0ffb0", "#a050e000 0.7"), 4)
        art.fill(pillars, art.downward("#1c0a38f0", "#140828d0 0.6", "#14082800"))
    for x, y, size in ((22, -30, 1.5), (-30, -18, 1), (44, -6, 0.7)):
        motifs.light(art, x, y, size, "#f0c0ff")
    return art


def hollow() -> Picture:
    """A black hole."""
    art = Picture.square(512)
    with art.group(art.blur(0.45)), art.at(scale=0.92, turn=-16):
        motifs.black_hole(art)
    return art


BACKDROPS = [hearth, drift, emberfall, shroud, hollow]
