"""What people made: the submarine, the bells, and the locks and ruins. All are flat colours with an ink outline."""

from picture import Picture, polar, ring, through

INK = "#10262e"
BRASS = "#f2b23e"
SHINE = "#ffe9a8"
BRONZE = "#b5702a"
RED = "#d9503f"
JADE = "#4fe0a0"
WOOD = "#6b4a36"


def inked(picture: Picture, path: str, paint: str, width: float = 6) -> None:
    picture.line(path, INK, 2 * width)
    picture.fill(path, paint)


def rod(picture: Picture, path: str, paint: str, width: float) -> None:
    picture.line(path, INK, width + 10)
    picture.line(path, paint, width)


def draw_minnow(picture: Picture) -> None:
    """It faces up."""
    rod(picture, "M0,-56 V-82 H16", BRONZE, 13)
    rod(picture, "M0,50 V68", BRONZE, 10)
    for side in (-1, 1):
        with picture.at(mirror=side):
            inked(picture, "M0,68 Q30,56 32,68 Q30,78 0,68Z", SHINE, 4)
            rod(picture, "M64,-8 V40", RED, 26)
    hull = ring(60, (0, -6))
    inked(picture, hull, "#ffd23f")
    with picture.group(picture.clip(hull)):
        picture.fill("M34,-70 Q66,20 -20,56 H70 V-70Z", "#f09a26")
    picture.line(ring(48, (0, -6)), BRONZE, 7, dashes="0.1 25.03")
    inked(picture, ring(32, (0, -8)), SHINE, 4)
    picture.disc(0, -8, 26, "#1d7f9c")
    picture.disc(0, 3, 14, "#ffd9b8")
    picture.fill("M-15,0 A15,16 0 0 1 15,0Z", RED)
    picture.line("M-19,-14 A20,20 0 0 1 -5,-28", "#d8fbff", 4)


def minnow() -> Picture:
    picture = Picture.square(128)
    draw_minnow(picture)
    return picture


def draw_bell(picture: Picture) -> None:
    rod(picture, ring(13, (0, -70)), BRONZE, 8)
    inked(picture, ring(14, (0, 64)), BRONZE)
    body = "M0,-60 C36,-60 42,-34 45,-4 C48,28 58,40 70,50 V60 H-70 V50 C-58,40 -48,28 -45,-4 C-42,-34 -36,-60 0,-60Z"
    inked(picture, body, BRASS)
    with picture.group(picture.clip(body)):
        picture.fill("M16,-64 Q30,-20 34,64 H80 V-64Z", "#d48a2c")
        picture.line("M-60,-28 H60 M-70,36 H70", BRONZE, 6)
        picture.line("M-25,-16 Q-27,10 -34,24", SHINE, 8)
        picture.fill("M10,62 Q14,42 32,48 Q44,24 76,40 V62Z", "#4fb894")


def bell() -> Picture:
    picture = Picture.square(192)
    draw_bell(picture)
    return picture


def hoist() -> Picture:
    """A ring on a long chain. Its middle is 86% of the way down."""
    picture = Picture.square(480)
    for y in range(-100, 46, 7):
        picture.line(f"M0,{y} v4", INK, 5 if y % 2 else 3.4)
        picture.line(f"M0,{y} v4", SHINE, 2.8 if y % 2 else 1.2)
    picture.line(ring(23, (0, 72)), INK, 7)
    picture.line(ring(23, (0, 72)), "#fff4dc", 4.6)
    for degrees in range(0, 360, 90):
        picture.line(through(polar(23, degrees + step, (0, 72)) for step in range(-14, 15, 7)), RED, 4.6)
    return picture


def key(colour: str) -> Picture:
    picture = Picture.square(96)
    with picture.at(turn=40):
        rod(picture, f"{ring(27, (0, -48))} M0,-20 V76 M0,70 H32 M0,42 H24", colour, 17)
        picture.line("M-25,-56 A27,27 0 0 1 -6,-74", "#ffffff", 6, 0.8)
    return picture


def door(colour: str) -> Picture:
    picture = Picture(64, 320, "-20 -100 40 200")
    picture.fill("M-16,-100 H16 V100 H-16Z", INK)
    for x in (-10, 0, 10):
        picture.line(f"M{x},-100 V100", WOOD if x else "#86603f", 8)
    for y in (-78, -40, 40, 78):
        inked(picture, f"M-16,{y - 4} h32 v8 h-32Z", colour, 1.5)
    inked(picture, ring(17), colour, 2)
    picture.fill(ring(5.5, (0, -4)), INK)
    picture.fill("M-2,-2 H2 L5,10 H-5Z", INK)
    return picture


def wheel() -> Picture:
    picture = Picture.square(96)
    spokes = "".join(through([(0, 0), polar(86, degrees)]) for degrees in range(0, 360, 60))
    rod(picture, spokes + ring(60), RED, 15)
    return picture


def shilling() -> Picture:
    picture = Picture.square(64)
    inked(picture, ring(82), "#dfeaea")
    picture.line("M0,-46 V48 M-26,-20 H26 M-44,16 Q-36,52 0,50 Q36,52 44,16", "#5f8088", 14)
    return picture


def wreck() -> Picture:
    picture = Picture.square(340)
    with picture.at(0, 56, turn=-9):
        picture.line("M-6,0 V-118 M-44,-88 L30,-96 M48,0 L56,-52", "#2c4a48", 5)
        picture.fill("M-42,-87 L28,-94 L20,-52 L8,-64 L-4,-40 L-14,-60 L-34,-46Z", "#7fae9c", 0.8)
        hull = "M-92,-34 H-52 V-18 H10 L20,-4 L30,-18 H74 L98,-34 Q84,16 56,24 H-66 Q-86,10 -92,-34Z"
        picture.fill(hull, "#35504a")
        with picture.group(picture.clip(hull)):
            picture.line("".join(f"M-100,{y} Q0,{y + 10} 100,{y - 4}" for y in range(-26, 24, 9)), "#213a3a", 1.4)
        for x in (-62, -36, -10, 50):
            picture.disc(x, -2, 4.5, INK)
    return picture


def draw_tower(picture: Picture, wall: str, shade: str, hole: str) -> None:
    picture.fill("M-32,104 V-26 H32 V104Z", wall)
    picture.fill("M14,104 V-26 H32 V104Z", shade)
    picture.fill("M-40,-24 L0,-88 L40,-24Z", shade)
    picture.line("M0,-86 V-97 M-5,-93 H5 M-34,24 H34", shade, 2.5)
    picture.fill("M-17,14 V-2 A17,17 0 0 1 17,-2 V14Z M-13,104 V70 A13,13 0 0 1 13,70 V104Z", hole)
    picture.line(ring(10, (0, 41)) + "M0,34 V41 L5,44", hole, 2)


def tower() -> Picture:
    picture = Picture.square(380)
    with picture.at(turn=7):
        draw_tower(picture, "#4a6484", "#34486a", "#101c38")
    return picture
