"""A small builder of SVG. Coordinates have y down, and angles are degrees clockwise from up."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

Point = tuple[float, float]


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def through(points: Iterable[Point]) -> str:
    """The path data of straight lines through the points."""
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def ring(radius: float, centre: Point = (0, 0)) -> str:
    """The path data of a circle."""
    half = f"a{radius},{radius} 0 1 0"
    return f"M{centre[0] - radius},{centre[1]} {half} {2 * radius},0 {half} {-2 * radius},0Z"


def symmetric(right_half: list[Point]) -> str:
    return through(right_half + [(-x, y) for x, y in reversed(right_half)]) + "Z"


def gradient_stops(colours: tuple[str, ...]) -> str:
    """A colour may be followed by its place, as in "#ff0 0.3". Otherwise they are evenly spaced."""
    stops = ""
    for index, stop in enumerate(colours):
        colour, _, place = stop.partition(" ")
        stops += f'<stop offset="{place or index / (len(colours) - 1)}" stop-color="{colour}"/>'
    return stops


class Picture:
    def __init__(self, width_px: int, height_px: int, view_box: str = "") -> None:
        self.width_px = width_px
        self.height_px = height_px
        self._view_box = view_box or f"0 0 {width_px} {height_px}"
        self._definitions: list[str] = []
        self._body: list[str] = []
        self._radial_paints: set[str] = set()

    @staticmethod
    def square(side_px: int) -> "Picture":
        """It spans -100 to 100."""
        return Picture(side_px, side_px, "-100 -100 200 200")

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{self._view_box}" stroke-linecap="round" '
            f'stroke-linejoin="round" fill-rule="evenodd" color-interpolation-filters="sRGB">'
            f'<defs>{"".join(self._definitions)}</defs>{"".join(self._body)}</svg>'
        )

    def define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def downward(self, *colours: str) -> str:
        return self.define("linearGradient", 'x2="0" y2="1"', gradient_stops(colours))

    def rightward(self, *colours: str) -> str:
        return self.define("linearGradient", "", gradient_stops(colours))

    def outward(self, *colours: str, centre: Point = (0.5, 0.5), radius: float = 0.5) -> str:
        circle = f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}"'
        paint = self.define("radialGradient", circle, gradient_stops(colours))
        self._radial_paints.add(paint)
        return paint

    def filter(self, primitives: str) -> str:
        """A group's attribute. The filter reaches one picture's size around the group's origin."""
        width, height = (float(side) for side in self._view_box.split()[2:])
        region = (
            f'filterUnits="userSpaceOnUse" x="{-width}" y="{-height}" width="{2 * width}" height="{2 * height}"'
        )
        return f'filter="{self.define("filter", region, primitives)}"'

    def blur(self, radius: float) -> str:
        return self.filter(f'<feGaussianBlur stdDeviation="{radius}"/>')

    def wisps(self, frequency: float, reach: float, blur: float, seed: int = 1) -> str:
        """Tears shapes into cloud."""
        return self.filter(
            f'<feGaussianBlur stdDeviation="{blur}" result="soft"/>'
            f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="4" seed="{seed}"/>'
            f'<feDisplacementMap in="soft" scale="{reach}" xChannelSelector="R" yChannelSelector="G"/>'
            '<feGaussianBlur stdDeviation="0.5"/>'
        )

    def clip(self, path: str) -> str:
        return 'clip-path="{}"'.format(self.define("clipPath", "", f'<path d="{path}"/>'))

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self._body.append(f"<g {attributes}>")
        yield
        self._body.append("</g>")

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, mirror: int = 1) -> Iterator[None]:
        with self.group(f'transform="translate({x} {y}) rotate({turn}) scale({scale * mirror} {scale})"'):
            yield

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._body.append(f'<path d="{path}" fill="{paint}" opacity="{opacity:.3f}"/>')

    def line(self, path: str, paint: str, width: float, opacity: float = 1, dashes: str = "none") -> None:
        self._body.append(
            f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}" opacity="{opacity:.3f}" '
            f'stroke-dasharray="{dashes}"/>'
        )

    def disc(self, x: float, y: float, radius: float, paint: str, opacity: float = 1) -> None:
        if paint in self._radial_paints:
            # librsvg overestimates the box of a turned shape, so the gradient is placed by hand.
            place = f"translate({x - radius} {y - radius}) scale({2 * radius})"
            attributes = f'href="{paint[4:-1]}" gradientUnits="userSpaceOnUse" gradientTransform="{place}"'
            paint = self.define("radialGradient", attributes, "")
        self.fill(ring(radius, (x, y)), paint, opacity)

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        """`colour` is #rrggbb."""
        fade = self.outward(colour, colour + "90 0.2", colour + "38 0.48", colour + "0e 0.76", colour + "00")
        self.disc(x, y, radius, fade, opacity)
