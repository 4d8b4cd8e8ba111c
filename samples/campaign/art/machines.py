"""The title's emblem and the sprites of things. They face up."""

import motifs
from motifs import LAMPLIGHT
from picture import Picture, polar, ring, symmetric, through

BRASS = "#e0a440"
OLD_GOLD = "#ac9238"
IRON = "#3c3a36"
GUNMETAL = "#4c5468"
STEEL = "#929cb2"
PEARL = "#d4dcea"
RED = "#c82c42"
SOOT = "#181a22"
HULK = "#787494"
RUST = "#94584c"
SICKLY = "#e0dc48"


class Machine(Picture):
    """A square picture made of bevelled parts. `wear` is how stained they are, from 0 to 1."""

    def __init__(self, side_px: int, wear: float = 0, bevel: float = 1.2) -> None:
        super().__init__(side_px, side_px, "-100 -100 200 200")
        self._finish = self.define(
            "filter",
            'x="-40%" y="-40%" width="180%" height="180%"',
            f'<feTurbulence type="fractalNoise" baseFrequency="0.11" numOctaves="3"/>'
            f'<feColorMatrix values="0 0 0 0 .04  0 0 0 0 .05  0 0 0 0 .04  {2.2 * wear} 0 0 0 {-0.85 * wear}" result="stains"/>'
            + self._edge(bevel, "#fff8e8", 0.55, "lit")
            + self._edge(-1.3 * bevel, "#04040c", 0.6, "shaded")
            + '<feMerge><feMergeNode in="stains"/><feMergeNode in="lit"/><feMergeNode in="shaded"/></feMerge>'
            '<feComposite in2="SourceGraphic" operator="atop"/>',
        )
        self._sheen = self.outward("#ffffff38", "#80808000 0.5", "#00001050", centre=(0.25, 0.15), radius=1)

    @staticmethod
    def _edge(shift: float, colour: str, opacity: float, name: str) -> str:
        return (
            f'<feOffset in="SourceAlpha" dx="{0.6 * shift}" dy="{shift}"/><feGaussianBlur stdDeviation="0.35" result="moved"/>'
            f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/>'
            f'<feComposite in2="moved" operator="out" result="{name}"/>'
        )

    def part(self, path: str, colour: str) -> None:
        self.line(path, "#05050a", 4, 0.22)
        self.line(path, "#05050a", 1.5, 0.9)
        with self.group(f'filter="{self._finish}"'):
            self.fill(path, colour)
            self.fill(path, self._sheen)

    def seam(self, path: str, width: float = 1, dashes: str = "none") -> None:
        self.line(path, "#05050a", width, 0.55, dashes)

    def strip(self, path: str, colour: str, width: float = 3, dashes: str = "none") -> None:
        for swell, opacity in ((3, 0.12), (2, 0.22), (1, 1)):
            self.line(path, colour, width * swell, opacity, dashes)
        self.line(path, "#fffbe8", width * 0.4, 0.8, dashes)

    def lens(self, x: float, y: float, radius: float, colour: str, rim: str) -> None:
        self.disc(x, y, radius + 1.5, SOOT)
        self.disc(x, y, radius, self.outward("#fffff0 0.15", colour + " 0.6", rim))
        self.glow(x, y, min(radius * 2, 98), colour, 0.5)


def draw_lantern(art: Machine) -> None:
    art.part(ring(15, (0, -78)) + ring(9, (0, -78)), BRASS)
    glass = symmetric([(40, -36), (47, 0), (33, 54)])
    art.fill(glass, art.outward("#fffbe0 0.1", "#ffd058 0.5", "#e87018", centre=(0.5, 0.55), radius=0.62))
    art.fill("M2,-24C4,-6 19,6 17,24C15,46 -17,46 -17,24C-17,12 -9,8 -8,-2L-3,4Q-4,-12 2,-24Z", "#ff9820")
    art.fill("M1,-4C3,10 11,16 10,27C8,41 -10,41 -10,27C-10,16 -1,12 1,-4Z", "#fffff4")
    for side in (1, -1):
        art.part(
            through((side * x, y) for x, y in [(37, -36), (44, -36), (52, 0), (37, 54), (30, 54), (44, 0)]) + "Z",
            BRASS,
        )
        art.line(f"M{side * 21},-36L{side * 26},0L{side * 18},54", "#8c4c14", 2.6)
    art.part("M-9,-68H9C14,-54 34,-52 48,-40H-48C-34,-52 -14,-54 -9,-68Z", "#b87428")
    art.part(symmetric([(52, -43), (56, -33)]), BRASS)
    art.part(symmetric([(30, 60), (22, 74), (8, 79), (0, 95)]), "#b87428")
    art.part(symmetric([(42, 52), (38, 63)]), BRASS)
    art.seam("M-45,-38H46M-32,57.5H33", 2.4, "0 9")
    art.glow(0, 16, 70, LAMPLIGHT, 0.35)


def lantern() -> Picture:
    art = Machine(192, bevel=1.8)
    art.glow(0, 6, 94, LAMPLIGHT, 0.8)
    draw_lantern(art)
    return art


def title() -> Picture:
    art = Machine(512, bevel=0.8)
    for ray in range(16):
        with art.at(turn=22.5 * ray):
            reach = 98 if ray % 4 == 0 else 90 if ray % 2 == 0 else 83
            art.fill(f"M0,{-reach}L7,-68H0Z", "#a86820")
            art.fill(f"M0,{-reach}L-7,-68H0Z", "#ffd878")
    art.disc(0, 0, 70, art.outward("#b05428", "#40204c 0.55", "#0c1034"))
    for ray in range(24):
        art.fill(through([(0, 6), polar(70, 15 * ray - 3), polar(70, 15 * ray + 3)]), "#ffc060", 0.09)
    for star in range(26):
        motifs.sparkle(art, *polar(40 + star * 7 % 23, star * 137.5), 1 + star % 3 * 0.7)
    art.part(ring(75) + ring(66), BRASS)
    art.seam(ring(70.5), 1.6, "0 6.15")
    with art.at(0, 8, turn=-18):
        art.line("M-88,0A88,30 0 0 1 88,0", "#ffe0a0", 1.2, 0.6)
    art.glow(0, 6, 66, LAMPLIGHT)
    with art.at(0, -2, 0.62):
        draw_lantern(art)
    with art.at(0, 8, turn=-18):
        art.line("M-88,0A88,30 0 0 0 88,0", "#281430", 3.6, 0.7)
        art.line("M-88,0A88,30 0 0 0 88,0", "#fff0c0", 1.7)
        for index, colour in enumerate(["#ffb63c", "#48e0d8", "#ff4838", "#b868ff", SICKLY]):
            x, y = polar(88, 252 - 36 * index)
            art.lens(x, y * 30 / 88, 4.6, colour, colour)
    return art


def warden() -> Picture:
    art = Machine(256, wear=0.25, bevel=2)
    for degrees in (45, 135, 225, 315):
        with art.at(turn=degrees):
            art.part(symmetric([(14, -96), (24, -80), (24, -50)]), STEEL)
            art.line("M-10,-86H10", "#f0b030", 5, dashes="0 9.9")
    art.part(through(polar(80, 15 + 30 * corner) for corner in range(12)) + "Z", GUNMETAL)
    art.seam(ring(71), 4, "0 12")
    art.part(ring(62), SOOT)
    art.strip(ring(56), "#ff4a3c", 2.4, "14 15.3")
    for side in (1, -1):
        with art.at(mirror=side):
            art.part("M7,-84H27V-10H7Z", STEEL)
            art.seam("M8,-64H26M8,-57H26M8,-50H26", 2)
            art.part("M4,-97H30V-76L27,-72H7L4,-76Z", GUNMETAL)
            art.part("M34,-30L56,-44L70,-10V30L52,52L34,40Z", RED)
            art.seam("M50,-4H66M50,6H66M50,16H66", 3)
    art.part(symmetric([(32, -40), (44, -16), (44, 36), (26, 62)]), STEEL)
    art.part(symmetric([(20, -30), (31, -10), (31, 16), (18, 30)]), RED)
    art.seam("M-18,40H18M-15,47H15M-12,54H12", 3)
    art.lens(0, 0, 16, "#ff4a3c", "#780c18")
    return art


def wreck_a() -> Picture:
    """The bow of a liner."""
    art = Machine(256, wear=0.8, bevel=1.6)
    art.part("M-4,10H4V90L-4,82Z", GUNMETAL)
    for y, reach in ((36, 32), (52, 29), (68, 18)):
        art.part(f"M{-reach},{y + 10}Q0,{y - 12} 30,{y + 8}l-3,4Q0,{y - 4} {3 - reach},{y + 14}Z", RUST)
    art.part("M30,-20L70,8L74,40L62,30L56,42L48,26L30,28Z", RUST)
    art.part("M-30,-20L-54,-2L-46,6L-52,16L-30,20Z", RUST)
    art.part(
        "M0,-96C24,-80 38,-40 38,50L28,30L20,38L10,16L0,28L-12,14L-20,40L-28,32L-38,62C-38,-40 -24,-80 0,-96Z", HULK
    )
    art.seam("M-26,-56H26M-34,-22H34M-36,6H36M-22,-22V30M22,-22V30M0,-94V-56")
    art.seam("M-28,-44L-32,24M28,-44L32,20", 3.4, "0 8")
    art.part(symmetric([(7, -66), (15, -50), (15, -14), (9, -6)]), STEEL)
    art.fill(symmetric([(5, -58), (11, -48), (11, -41)]), SOOT)
    art.fill("M6,-28L16,-34L20,-24L30,-20L22,-12L24,-2L13,-8L5,-4L7,-15L-1,-20Z", "#0c0a14")
    art.strip("M-20,-8v5", "#c078ff", 2.4)
    for piece in ("M-66,44l14,-6l6,14l-12,4Z", "M46,62l14,4l-4,14l-8,-6Z", "M-44,80l12,2l-6,10Z"):
        art.part(piece, HULK)
    return art


def wreck_b() -> Picture:
    """A ring station with a piece torn out."""
    art = Machine(256, wear=0.8, bevel=1.6)
    for degrees, reach in ((50, 46), (140, 70), (230, 70), (320, 70)):
        with art.at(turn=degrees):
            art.part(f"M-6,0V{-reach}l6,6l6,-8V0Z", RUST)
            art.seam(f"M0,-26V{10 - reach}", 4, "0 8")
    outer = [polar(86, degrees) for degrees in range(100, 371, 10)]
    inner = [polar(62, degrees) for degrees in range(360, 109, -10)]
    art.part(through(outer + [polar(78, 2), polar(72, 16)] + inner + [polar(69, 92), polar(76, 108)]) + "Z", HULK)
    for degrees in range(125, 360, 15):
        with art.at(turn=degrees):
            art.seam("M0,-62V-85")
            art.seam("M6,-74h6", 4)
    for degrees in (140, 230, 320):
        with art.at(turn=degrees):
            art.part(symmetric([(11, -93), (14, -84), (11, -56)]), STEEL)
            art.strip("M0,-82v10", "#c078ff" if degrees == 230 else "#282038", 2)
    art.part(ring(26), HULK)
    art.part(ring(15), SOOT)
    art.line("M-9,-8L0,0L10,-4M0,0L-2,12", STEEL, 1)
    for piece in ("M52,-72l20,10l-8,10l-4,-6l-12,0Z", "M72,-30l14,-4l4,18l-12,-2Z", "M54,-18l8,2l-4,9Z"):
        art.part(piece, HULK)
    return art


def station() -> Picture:
    art = Machine(320, wear=0.15)
    art.part("M-94,-3H94V3H-94Z", STEEL)
    for x in (-96, -73, 54, 77):
        for y in (-46, 6):
            art.part(f"M{x},{y}h19v40h-19Z", "#2858b0")
            art.line(
                f"M{x + 9.5},{y + 1}v38" + "".join(f"M{x + 1},{y + 8 * row}h17" for row in range(1, 5)),
                "#98c8ff",
                0.6,
                0.6,
            )
    art.part("M-5,-84H5V80H-5Z", STEEL)
    art.part("M-22,-92Q0,-62 22,-92Q0,-84 -22,-92Z", PEARL)
    art.part(symmetric([(8, -70), (13, -64), (13, -44)]), PEARL)
    art.part(symmetric([(14, 44), (14, 68), (24, 76), (24, 92), (14, 92), (12, 80)]), PEARL)
    art.strip("M-19,86v1M19,86v1", "#48f09c", 3)
    art.part("M-14,54H14V63H-14Z", "#e87830")
    art.part(ring(48) + ring(33), PEARL)
    art.line(ring(40.5), SOOT, 5.5)
    art.strip(ring(40.5), LAMPLIGHT, 2, "2 5.07")
    for degrees in (45, 135, 225, 315):
        with art.at(turn=degrees):
            art.part("M-3,-34H3V0H-3Z", STEEL)
            art.part(symmetric([(7, -52), (9, -46), (6, -30)]), "#e87830")
    art.part(ring(20), PEARL)
    art.lens(0, 0, 11, LAMPLIGHT, "#b85010")
    return art


def snuffer_hull() -> Picture:
    """A lighthouse's lens, in a crown of horns. The middle is a socket for the eye."""
    art = Machine(512, wear=0.7, bevel=0.8)
    for side in (1, -1):
        with art.at(mirror=side):
            for degrees, reach in ((112, 92), (138, 97), (164, 90)):
                with art.at(turn=degrees):
                    art.part(symmetric([(0, -reach), (8, 16 - reach), (12, -50)]), IRON)
                    art.strip(f"M0,{18 - reach}v7", SICKLY, 1.3)
            art.part("M56,34C104,14 108,-50 50,-92C72,-56 70,-30 44,-20Z", OLD_GOLD)
            art.part("M60,24C94,6 98,-38 66,-70C78,-44 72,-22 52,-14Z", IRON)
            art.strip("M82,-36Q86,-14 74,4", SICKLY, 1.4, "3 5")
            art.part("M20,-50L30,-86L46,-40Z", IRON)
    art.part(through(polar(69 if step % 4 < 2 else 63, step * 3.75) for step in range(96)) + "Z", OLD_GOLD)
    art.part(ring(60), "#201f1c")
    for degrees in range(15, 360, 30):
        with art.at(turn=degrees):
            art.part(symmetric([(13, -57), (9, -39)]), IRON)
            art.strip("M0,-51v6", SICKLY if degrees % 210 > 50 else "#282410", 1.8)
            art.line("M-9,-54H9.1", OLD_GOLD, 1.6, dashes="0 18")
    art.part("M0,-98L4,-84C16,-78 16,-62 27,-50Q0,-42 -27,-50C-16,-62 -16,-78 -4,-84Z", OLD_GOLD)
    art.seam("M-21,-57Q0,-50 21,-57M-12,-75Q0,-72 12,-75M0,-72V-54M-8,-72L-12,-55M8,-72L12,-55", 0.8)
    art.part(ring(39) + ring(34), OLD_GOLD)
    art.disc(0, 0, 34, art.outward("#000 0.4", "#34340c 0.7", "#c0bc38"))
    for radius in (20, 24, 28, 31):
        art.line(ring(radius), SICKLY, 0.6, radius / 50)
    for degrees in range(0, 360, 45):
        with art.at(turn=degrees):
            art.part(symmetric([(4, -41), (3, -30), (0, -22)]), OLD_GOLD)
    art.seam("M-52,20l8,2l3,7l7,1M40,-36l-5,6l2,5M20,52l-2,-8l4,-4", 0.9)
    return art


def snuffer_arm() -> Picture:
    """A jointed arm that ends in a snuffer's bell, with its mouth up."""
    art = Machine(256, wear=0.6, bevel=1.7)
    art.part("M-27,-20h7v76h-7ZM20,-20h7v76h-7Z", STEEL)
    art.part(symmetric([(12, -20), (17, 50)]), IRON)
    art.strip("M0,14V26", SICKLY, 3.4)
    art.part(through(polar(36 if step % 4 < 2 else 29, step * 9, (0, 61)) for step in range(40)) + "Z", OLD_GOLD)
    art.part(ring(22, (0, 61)), IRON)
    art.lens(0, 61, 9, SICKLY, "#605c10")
    art.part("M-54,-80C-32,-60 -40,-18 -14,-6H14C40,-18 32,-60 54,-80Z", IRON)
    art.line("M-36,-52Q0,-40 36,-52M-17,-64L-10,-12M17,-64L10,-12", OLD_GOLD, 3)
    art.part(symmetric([(30, -14), (33, -6), (28, 3)]), OLD_GOLD)
    art.part("M-57,-80a57,15 0 1 0 114,0a57,15 0 1 0 -114,0Z", OLD_GOLD)
    art.fill("M-48,-81a48,9 0 1 0 96,0a48,9 0 1 0 -96,0Z", art.outward("#fffff0", SICKLY, "#201c04"))
    return art


def snuffer_eye() -> Picture:
    art = Machine(256, wear=0.6, bevel=2)
    art.part(through(polar(97 if step % 3 == 0 else 80, step * 10) for step in range(36)) + "Z", IRON)
    art.part(ring(80), OLD_GOLD)
    art.seam(ring(73), 4, "0 19.1")
    art.lens(0, 0, 64, "#f0e050", "#786408")
    for radius in (28, 40, 50, 58):
        art.line(ring(radius), "#685408", 1.6, 0.55)
        art.line(ring(radius + 2), "#fffff0", 1, 0.45)
    art.fill("M0,-50Q24,0 0,50Q-24,0 0,-50Z", "#0c0a04")
    art.line("M-48,-22A53,53 0 0 1 -24,-47", "#fff", 5, 0.7)
    return art


MACHINES = {
    "title": title,
    "lantern": lantern,
    "warden": warden,
    "wreck-a": wreck_a,
    "wreck-b": wreck_b,
    "station": station,
    "snuffer/hull": snuffer_hull,
    "snuffer/arm": snuffer_arm,
    "snuffer/eye": snuffer_eye,
}
