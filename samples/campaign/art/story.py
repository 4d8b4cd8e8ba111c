"""The seven posters that the story scrolls past."""

import random

import motifs
from motifs import LAMPLIGHT, halo_rings, lamplighter, ledge, light, lighthouse, planet, ridge, ship, sky
from picture import Picture, Point, ring, through


def trail(art: Picture, path: str) -> None:
    """A ship's wake, brightest on the right."""
    art.line(path, art.rightward("#fff0c000", "#fff0c060"), 6)
    art.line(path, art.rightward("#fff0c020", "#fffbe8"), 1.8)


def start() -> Picture:
    art = sky("#070a24", "#1c1c58 0.35", "#6c3474 0.62", "#f08050 0.82", "#ffd080 0.9", stars=420)
    with art.group(art.wisps(0.012, 90, 16)):
        art.line("M120,-20Q380,170 800,190", "#7868e0", 70, 0.25)
    with art.group(art.blur(40)):
        art.disc(730, 30, 120, "#020208")
    motifs.road(art, ((310, 222), (720, 250), (330, 70), (716, 44)), lit=4)
    planet(art, 92, 82, 36, "#ffe0c0", "#b06c9c", "#181850")
    ridge(art, 345, 26, art.downward("#94486c", "#e07858"), 3)
    with art.at(610, 362, 0.55):
        lighthouse(art, "#40224c", is_lit=False)
    ridge(art, 374, 20, art.downward("#40224c", "#8c405c"), 8)
    ridge(art, 412, 16, "#201434", 5)
    ledge(art, "M0,326Q90,338 150,336L246,340L228,358L236,372L204,392L214,410L190,434H0Z", "#0a0818", "#e89858")
    with art.at(62, 292, 1.9, 2):
        ship(art, "#0a0818", is_flying=False)
    with art.at(176, 338, 1.45):
        lamplighter(art, "#0a0818")
    return art


def cottage(art: Picture, x: float, y: float, scale: float, colour: str) -> None:
    with art.at(x, y, scale):
        art.fill("M-12,8V-12H-15L0,-25L6,-20V-26H10V-16L15,-12H12V8Z", colour)
        art.glow(0, -7, 20, LAMPLIGHT, 0.6)
        art.fill("M-7,-10h5v6h-5ZM2,-10h5v6h-5Z", "#ffe9a0")


def hearth() -> Picture:
    art = sky("#38142c", "#9c3830 0.3", "#f0882c 0.58", "#ffd878 0.78", stars=110)
    halo_rings(art, 330, 272, 112, "#ffe8a0")
    art.disc(330, 272, 112, art.downward("#fffbe0", "#ffd060"))
    for x, y, length in ((130, 205, 170), (190, 219, 90), (380, 238, 190), (440, 251, 80), (30, 256, 110)):
        art.line(f"M{x},{y}h{length}", "#f49440", 7, 0.75)
    planet(art, 112, 86, 44, "#ffe8b0", "#e07838", "#501c30")
    with art.at(112, 86, turn=-18):
        art.line("M-43,-12C-125,0 -50,19 0,17C50,19 125,0 43,-12", "#ffd898", 4, 0.7)
    planet(art, 214, 48, 10, "#ffe8b0", "#e07838", "#501c30")
    ridge(art, 304, 22, art.downward("#e08034", "#f8b450"), 12, 0.42)
    trail(art, "M236,340C290,210 400,130 508,92")
    with art.at(530, 85, 1.05, 71):
        ship(art, "#2c1020")
    ledge(art, "M0,334Q110,300 250,338T520,330T768,322V434H0Z", "#ac4c28", "#ffd070")
    for x, y in ((70, 322), (104, 321), (140, 323), (410, 357)):
        cottage(art, x, y, 0.6, "#7c3024")
    ledge(art, "M0,392Q160,346 330,384Q470,392 580,326Q660,296 768,330V434H0Z", "#5c2020", "#f89840")
    with art.at(660, 312, 1.3):
        lighthouse(art, "#40161c")
    for x, y, scale in ((150, 368, 1), (196, 368, 1.25), (250, 373, 0.9), (606, 320, 1), (716, 318, 0.9)):
        cottage(art, x, y, scale, "#40161c")
    ledge(art, "M0,406Q200,440 420,414T768,400V434H0Z", "#200c14", "#c05c28")
    for x, y, scale in ((22, 414, 1.5), (52, 418, 1), (700, 404, 0.9), (732, 406, 1.3)):
        with art.at(x, y, scale):
            art.fill("M-2,4V-6C-16,-12 -10,-44 0,-70C10,-44 16,-12 2,-6V4Z", "#200c14")
    return art


def ice_spire(art: Picture, x: float, y: float, height: float, lit: str, dark: str) -> None:
    with art.at(x, y, height / 100, (x - 384) / -34):
        art.fill("M-17,10L-11,-72L0,-100L12,-66L18,10Z", dark)
        art.fill("M-17,10L-11,-72L0,-100L-1,-64L-4,10Z", art.downward(lit, dark))


def drift() -> Picture:
    art = sky("#03101f", "#083c54 0.38", "#2898a0 0.64", "#c0f8ec 0.76", stars=380)
    with art.group(art.wisps(0.008, 70, 7)):
        art.fill(
            "M-20,60Q120,-10 260,40T520,-20V40Q400,150 260,120T-20,190Z", art.downward("#40ffb000", "#50ffc070")
        )
    for radius in (190, 270, 350):
        with art.at(480, 168, turn=-14), art.group('transform="scale(1 0.3)"'):
            art.line(ring(radius), "#c0fff8", 2.2, 0.5, "2 9")
    planet(art, 480, 168, 112, "#f0fffc", "#48b8c8", "#06283f")
    for x, y, radius in ((318, 238, 20), (200, 160, 12), (640, 197, 27), (700, 72, 9), (596, 60, 6)):
        planet(art, x, y, radius, "#ffffff", "#88d0dc", "#0a3850")
    ridge(art, 316, 24, art.downward("#3c9cac", "#98e4dc 0.4"), 21, 0.66)
    art.fill("M0,338H768V432H0Z", art.downward("#b8f4ec", "#28849c", "#0a3048"))
    luck = random.Random(2)
    for _ in range(46):
        depth = luck.random()
        art.line(f"M{luck.gauss(430, 110)},{342 + 86 * depth}h{20 + 70 * depth}", "#e8fffc", 0.6 + depth, 0.4)
    for x, height in ((590, 40), (612, 66), (634, 36), (300, 30), (318, 20)):
        ice_spire(art, x, 342, height, "#e8fffc", "#2c849c")
    for x, height in ((690, 90), (760, 230), (722, 150), (656, 50), (50, 150), (8, 230), (88, 90)):
        ice_spire(art, x, 430, height, "#88e8ec", "#062438")
    ledge(art, "M0,396L130,384L262,390L244,408L290,420L300,434H0Z", "#03121f", "#a8f0f0")
    with art.at(190, 388, 1.05):
        lamplighter(art, "#03121f")
    return art


def volcano(art: Picture, x: float, y: float, scale: float, colour: str) -> None:
    luck = random.Random(x)
    with art.at(x, y, scale):
        art.glow(0, -4, 110, "#ff8020")
        for _ in range(16):
            reach, rise = luck.gauss(0, 26), luck.uniform(30, 110)
            art.line(
                f"M0,4Q{reach / 2},{-rise * 1.3} {reach * 1.4},{-rise * 0.7}", "#ffd060", 1.1, 0.8, "30 5 6 7 1 9"
            )
        art.fill("M-190,170Q-60,90 -20,0L-8,5L4,1L20,3Q66,96 200,170Z", art.downward(colour, colour, "#c83414"))
        flows = "M-8,6L-14,34L-30,58L-34,88L-62,128M6,4L12,40L6,66L26,100L30,140M12,40L36,66L62,104"
        art.line(flows, "#ff4810", 7, 0.35)
        art.line(flows, art.downward("#fff0a0", "#ff7018", "#ff401000"), 2.4)


def emberfall() -> Picture:
    art = sky("#14040c", "#500c18 0.35", "#c02818 0.66", "#ff9030 0.85", stars=130)
    halo_rings(art, 220, 210, 150, "#ff5028")
    art.disc(220, 210, 150, art.downward("#ffb048", "#f04420", "#b81c18"))
    with art.at(650, 70, turn=52):
        motifs.beams(art, 240, "#ffd8e8")
        for radius in (22, 40, 64, 96):
            art.line(ring(radius), "#ffa0b0", 1.2, 14 / radius)
    light(art, 650, 70, 6, "#ff90b0")
    ridge(art, 322, 30, art.downward("#84181c", "#f05820"), 7, 0.6)
    volcano(art, 110, 280, 0.6, "#5c1018")
    volcano(art, 540, 222, 1.1, "#30080f")
    art.fill("M0,376H768V432H0Z", art.downward("#ffdc68", "#ff7418", "#c82410"))
    for path in ("M0,368L120,362L250,376L330,386L180,392L0,402Z", "M400,384L500,366L768,356V398L600,394Z"):
        ledge(art, path, "#28060c", "#ff8030")
    ledge(art, "M0,414L140,410L250,424L290,434H0ZM420,434L520,416L640,412L768,376V434Z", "#0e0308", "#ffb048")
    for x, y, scale in (
        (70, 96, 1.9),
        (300, 92, 1),
        (190, 150, 0.7),
        (440, 60, 0.8),
        (330, 262, 0.9),
        (706, 214, 1.4),
    ):
        with art.at(x, y, scale, x):
            motifs.mine(art, "#16040a")
    trail(art, "M0,236C110,250 200,214 290,186")
    with art.at(314, 179, 1.1, 73):
        ship(art, "#16040a")
    luck = random.Random(5)
    for _ in range(70):
        art.disc(luck.uniform(0, 768), 430 - 260 * luck.random() ** 2, luck.uniform(0.5, 1.4), "#ffc860", 0.8)
    return art


def hulk(art: Picture, colour: str) -> None:
    """A broken liner, about 340 long."""
    art.fill(
        "M-180,-6L-130,-26H-84L-76,-46H-52L-48,-68H-30L-24,-30H4L-8,-14L8,-4L-6,10L2,28H-110L-150,16Z"
        "M62,-24L130,-20L146,-52H160L158,-12L172,-10V22L150,26L140,50H126L120,34L56,32L70,16L52,4L68,-8Z",
        colour,
    )
    art.line(
        "M-10,22L70,26M-40,-68V-98M-48,-86H-30M0,-24L26,-26M10,22Q-2,-2 16,-25M28,23Q18,2 30,-14M46,24Q38,10 42,0",
        colour,
        3.4,
    )
    art.line("M-136,-8H-24M82,-4H146M-100,8H-40M-70,-38H-36", "#c890f8", 2.2, 0.4, "3 7 3 7 3 19")


def shroud() -> Picture:
    art = sky("#0c0620", "#341468", "#7434ac", "#2c1054", stars=150)
    art.glow(470, 190, 380, "#f0a0ff", 0.9)
    luck = random.Random(9)
    for y, top, bottom in ((40, "#1c0c40", "#7c40b8"), (-10, "#0c0620", "#40207c"), (372, "#b46ce0", "#40207c")):
        with art.group(art.wisps(0.018, 46, 2.5, seed=y + 11)):
            for x in range(-20, 820, 64):
                art.disc(x, y + luck.uniform(-26, 26), luck.uniform(46, 76), art.downward(top, bottom))
    for x, lean in ((560, -4), (40, 1)):
        bolt = [(x + lean * step + luck.uniform(-13, 13), 84.0 + step * 19) for step in range(13)]
        fork = [(bolt[4][0] + step * luck.uniform(9, 15), bolt[4][1] + step * 15) for step in range(6)]
        with art.group(art.blur(6)):
            art.line(through(bolt), "#f8c8ff", 9)
        art.line(through(bolt), "#fff", 2)
        art.line(through(fork), "#fff", 0.9)
    for x, y, scale, turn, colour in (
        (330, 132, 0.36, 16, "#6c38a4"),
        (680, 170, 0.45, -30, "#44207c"),
        (500, 290, 1.45, -17, "#150830"),
    ):
        with art.at(x, y, scale, turn):
            hulk(art, colour)
    for _ in range(26):
        with art.at(luck.gauss(540, 60), luck.gauss(250, 46), luck.uniform(0.2, 0.9), luck.uniform(0, 360)):
            art.fill("M-8,-3L5,-6L8,2L-2,5Z", "#150830")
    with art.group(art.wisps(0.016, 50, 3, seed=4)):
        for x in range(-20, 820, 70):
            art.disc(x, 450 + luck.uniform(-26, 16), 70, art.downward("#40207c", "#0a041c 0.5"))
    for x, y in ((700, 392), (424, 312), (612, 410), (90, 404)):
        for side in (1, -1):
            with art.at(x, y, mirror=side):
                art.glow(7, 0, 14, "#ff3050")
                art.fill("M3,2L13,-4L10,3Z", "#ffb0a0")
    with art.at(190, 216, 1.15, 100):
        art.fill("M0,-24L-52,-270H52Z", art.downward("#ffd88000", "#ffe8a8d0"))
        ship(art, "#0c0620")
    return art


def hollow() -> Picture:
    art = sky("#020202", "#0c0c05", "#28240a", "#5c5014", stars=60)
    with art.at(480, 160, 4.3, -12):
        motifs.black_hole(art)
    for x, y in ((60, 60), (150, 130), (40, 220), (730, 30), (250, 30)):
        art.line(f"M{x},{y}Q{(x + 480) / 2},{y - 60} 480,160", "#f0e070", 1.2, 0.45, "26 5 9 6 2 7")
        light(art, x, y, 2, "#d8c838")
    with art.at(480, 160):
        arms: list[list[Point]] = [
            [(-70, 56), (-150, -30), (-232, -4), (-240, 30)],
            [(70, 56), (164, -56), (226, -30), (232, 10)],
            [(-52, 110), (-112, 100), (-146, 136)],
            [(52, 110), (130, 96), (176, 132)],
        ]
        light(art, -240, 96, 4)
        for joints in arms:
            motifs.snuffer_arm(art, joints, "#060604", "#a08c28")
        with art.at(scale=1.08):
            motifs.snuffer(art, "#060604", "#a08c28", "#dcd040")
        art.fill("M0,-24Q11,0 0,24Q-11,0 0,-24Z", "#060604")
    ridge(art, 384, 14, art.downward("#383210", "#14120a"), 14, 0.66)
    for x, scale, turn in ((262, 0.45, -9), (630, 0.4, 12), (716, 0.66, -6)):
        with art.at(x, 392, scale, turn):
            lighthouse(art, "#12100a", is_lit=False)
    ledge(art, "M0,380L90,388L176,386L166,402L240,416L520,424L768,408V434H0Z", "#030302", "#a08c28")
    with art.at(122, 388, 0.85):
        lamplighter(art, "#030302")
    return art


def ending() -> Picture:
    art = sky("#101c50", "#3c4c9c 0.3", "#d87890 0.58", "#ffc070 0.76", "#fff0b8 0.88")
    motifs.road(art, ((350, 262), (-160, 250), (420, 90), (50, 40)), lit=13, count=13)
    halo_rings(art, 540, 140, 74, "#ffe8a8")
    ridge(art, 358, 20, art.downward("#d88078", "#ffc890"), 31)
    for x, y in ((70, 384), (190, 388)):
        with art.at(x, y, 0.3):
            lighthouse(art, "#8c4868")
    ridge(art, 390, 12, art.downward("#8c4868", "#c87070"), 2)
    with art.at(540, 140):
        motifs.beams(art, 620, "#fff4c0")
        motifs.snuffer_arm(art, [(70, 56), (126, 120), (132, 190)], "#281430", "#ffc060")
        for paint, swell in (("#ffc060", 2), ("#281430", 0)):
            art.line("M-70,56L-112,138", paint, 13 + swell)
            art.line("M-112,138L-166,176", paint, 9 + swell)
            art.disc(-112, 138, 10 + swell / 2, paint)
            art.line("M-166,176q-16,10 -32,-2M-166,176q-12,22 -36,12", paint, 5 + swell)
        motifs.snuffer(art, "#281430", "#ffc060", LAMPLIGHT)
        light(art, 0, 0, 17)
    ledge(art, "M120,434Q220,392 290,386Q420,356 560,358T768,380V434Z", "#160c20", "#ffc060")
    with art.at(314, 383, 0.95):
        lamplighter(art, "#160c20")
    with art.at(722, 346, 1.2, 5):
        ship(art, "#160c20", is_flying=False)
    return art


POSTERS = [start, hearth, drift, emberfall, shroud, hollow, ending]
