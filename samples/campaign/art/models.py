"""Low-polygon models, in metres, with y up and the front towards +z."""

import math
import random

Vector = tuple[float, float, float]

COLOURS = {
    "white": (0.93, 0.9, 0.84),
    "red": (0.8, 0.17, 0.24),
    "gunmetal": (0.27, 0.3, 0.38),
    "steel": (0.56, 0.6, 0.69),
    "lamp": (1.0, 0.84, 0.36),
    "eye": (1.0, 0.42, 0.24),
    "stone": (0.6, 0.55, 0.49),
    "dark_stone": (0.46, 0.42, 0.39),
}


class Mesh:
    def __init__(self) -> None:
        self._faces: dict[str, list[list[Vector]]] = {}

    def loft(self, sections: list[list[Vector]], colours: list[str]) -> None:
        """A closed solid through sections that wind anticlockwise, seen from the last."""
        self._add(sections[0][::-1], colours[0])
        for low, high, colour in zip(sections, sections[1:], colours):
            for corner in range(len(low)):
                self._add([low[corner - 1], low[corner], high[corner], high[corner - 1]], colour)
        self._add(sections[-1], colours[-1])

    def lathe(
        self, sides: int, profile: list[tuple[float, float, str]], at: Vector = (0, 0, 0), axis: str = "y"
    ) -> None:
        """Each row is a radius, a place along the axis, and the colour from there to the next row."""

        def corner(index: int, radius: float, along: float) -> Vector:
            angle = math.tau * (index + 0.5) / sides
            across, out = radius * math.sin(angle), radius * math.cos(angle)
            x, y, z = (across, along, out) if axis == "y" else (across, -out, along)
            return round(at[0] + x, 3), round(at[1] + y, 3), round(at[2] + z, 3)

        sections = [[corner(index, radius, along) for index in range(sides)] for radius, along, _ in profile]
        self.loft(sections, [colour for _, _, colour in profile[:-1]])

    def _add(self, corners: list[Vector], colour: str) -> None:
        distinct = list(dict.fromkeys(corners))
        fan = [[distinct[0], second, third] for second, third in zip(distinct[1:], distinct[2:])]
        self._faces.setdefault(colour, []).extend(fan)

    def obj(self, name: str) -> str:
        corners = dict.fromkeys(corner for faces in self._faces.values() for face in faces for corner in face)
        numbers = {corner: index + 1 for index, corner in enumerate(corners)}
        lines = [f"mtllib {name}.mtl", f"o {name}"] + [f"v {x:.3f} {y:.3f} {z:.3f}" for x, y, z in corners]
        for colour, faces in self._faces.items():
            lines.append(f"usemtl {colour}")
            lines += ["f " + " ".join(str(numbers[corner]) for corner in face) for face in faces]
        return "\n".join(lines) + "\n"

    def mtl(self) -> str:
        return "\n".join("newmtl {}\nKd {} {} {}\n".format(colour, *COLOURS[colour]) for colour in self._faces)


def lighthouse() -> Mesh:
    mesh = Mesh()
    tower = [(5.2, 0, "stone"), (4.6, 2, "stone"), (3.7, 2, "white"), (3.3, 6.5, "red"), (3, 10, "white")]
    tower += [(2.7, 13.5, "red"), (2.4, 17, "gunmetal"), (3.7, 18.2, "gunmetal"), (3.7, 19, "steel")]
    mesh.lathe(
        8,
        tower + [(2.1, 19, "lamp"), (2.1, 22.4, "gunmetal"), (3.1, 22.4, "red"), (0.5, 24.8, "lamp"), (0, 27, "")],
    )
    mesh.lathe(4, [(2.6, 0, "white"), (2.6, 3.8, "red"), (3.1, 3.8, "red"), (0, 6, "")], at=(0, 0, 4.4))
    mesh.lathe(4, [(1.1, 0, "lamp"), (1.1, 0.2, "")], at=(0, 2, 6.2), axis="z")
    return mesh


def pylon() -> Mesh:
    mesh = Mesh()
    mast = [(5.4, 0, "gunmetal"), (4.4, 1.8, "red"), (2.6, 3, "steel"), (1.6, 9, "eye"), (1.6, 10, "gunmetal")]
    mesh.lathe(
        6, mast + [(1.4, 11.5, "gunmetal"), (3.6, 13, "red"), (3.6, 15.4, "red"), (1.6, 17, "steel"), (0, 20.5, "")]
    )
    mesh.lathe(6, [(1.2, 2.8, "gunmetal"), (1.1, 3.6, "eye"), (0, 4.3, "")], at=(0, 14.2, 0), axis="z")
    for side in (1, -1):
        gun = [(1.2, -2.4, "gunmetal"), (1.3, 2, "steel"), (0.6, 2.4, "steel"), (0.6, 6.6, "eye"), (0.7, 7.4, "")]
        mesh.lathe(4, gun, at=(3.7 * side, 14.2, 0), axis="z")
        for z in (3.6, -3.6):
            mesh.lathe(3, [(1.5, 0, "red"), (0, 6, "")], at=(3.6 * side, 0, z))
    return mesh


def drone() -> Mesh:
    mesh = Mesh()
    body = [(0.6, -3.4, "eye"), (0.9, -2.9, "gunmetal"), (1.6, -0.8, "red"), (1.5, 1.4, "steel"), (0.9, 2.7, "eye")]
    mesh.lathe(6, body + [(0, 3.5, "")], axis="z")
    for side in (1, -1):

        def rib(x: float, y: float, back: float, front: float) -> list[Vector]:
            middle = (back + front) / 2
            corners = [
                (side * x, y, back),
                (side * x, y + 0.3, middle),
                (side * x, y, front),
                (side * x, y - 0.3, middle),
            ]
            return corners[::side]

        mesh.loft([rib(1, 0, -2.2, 1.2), rib(3, -0.2, -1.6, 0.9), rib(4.4, -0.4, -1, 0.9)], ["gunmetal", "steel"])
        pod = [(0.4, -2.4, "eye"), (0.7, -1.9, "red"), (0.8, 1.2, "steel"), (0, 4.4, "")]
        mesh.lathe(5, pod, at=(4.6 * side, -0.4, 0), axis="z")
    root: list[Vector] = [(0, 0.8, -2.8), (-0.25, 0.8, -1), (0, 0.8, 0.4), (0.25, 0.8, -1)]
    mesh.loft([root, [(0, 3.1, -3.3)] * 4], ["red"])
    return mesh


def arch() -> Mesh:
    mesh = Mesh()
    luck = random.Random(3)
    for side in (1, -1):
        pier = [(4.4, 0, "dark_stone"), (4, 2, "dark_stone"), (3.1, 2.4, "stone"), (2.9, 10.4, "dark_stone")]
        mesh.lathe(4, pier + [(3.9, 11, "dark_stone"), (3.9, 12, "")], at=(10 * side, 0, 0))
    stones = 9
    for stone in range(stones):
        is_keystone = stone == stones // 2
        outer, depth = (13.8, 2.7) if is_keystone else (luck.uniform(11.8, 12.8), luck.uniform(1.8, 2.3))
        corners = [(8, depth), (outer, depth), (outer, -depth), (8, -depth)]
        angles = [math.pi * (stone + end) / stones for end in (0, 1)]
        joints = [
            [(reach * math.cos(angle), 12 + reach * math.sin(angle), z) for reach, z in corners] for angle in angles
        ]
        mesh.loft(joints, ["dark_stone" if stone % 2 else "stone"])
    return mesh


def glider() -> Mesh:
    mesh = Mesh()
    body = [(0.1, -4.6, "white"), (0.2, -1.6, "white"), (0.48, 0.6, "gunmetal"), (0.42, 1.7, "red"), (0, 2.9, "")]
    mesh.lathe(5, body, axis="z")
    for side in (1, -1):

        def rib(x: float, y: float, back: float, front: float) -> list[Vector]:
            corners = [(side * x, y, back), (side * x, y + 0.16, front - 0.2), (side * x, y, front)]
            return corners[::side]

        wing = [rib(0.2, 0.3, -0.7, 0.6), rib(6, 0.65, -0.45, 0.45), rib(8, 0.95, -0.3, 0.15)]
        mesh.loft(wing, ["white", "red"])
        mesh.loft([rib(0, 1.4, -4.9, -4.1), rib(1.5, 1.4, -4.8, -4.4)], ["white"])
    fin: list[Vector] = [(0, 0, -4.7), (-0.1, 0, -3.9), (0, 0, -3.5), (0.1, 0, -3.9)]
    mesh.loft([fin, [(x, 1.4, -4.8 + (z + 4.7) / 2) for x, _, z in fin]], ["red"])
    return mesh


MODELS = [lighthouse, pylon, drone, arch, glider]
