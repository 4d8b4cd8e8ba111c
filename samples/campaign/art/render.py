#!/usr/bin/env python3
"""Renders the campaign's art into the project. Arguments keep it to the paths that contain one of them."""

import subprocess
import sys
from pathlib import Path

import far
import machines
import models
import story
import textures
from picture import Picture

PROJECT = Path(sys.argv[0]).resolve().parent.parent  # The other sample draws with these functions too.
OVERSAMPLING = 2
# Six bits of colour look the same on pictures with detail, and make much smaller files.
COARSE_COLOUR = ["-channel", "RGB", "-evaluate", "and", str(0xFC00), "+channel"]
FADE_AT_EDGES = [
    "-channel",
    "A",
    "-fx",
    "u * min(1, max(0, (0.49 - hypot(i / w - 0.5, j / h - 0.5)) / 0.12))",
    "+channel",
]


def is_wanted(path: str) -> bool:
    return any(part in path for part in sys.argv[1:] or [""])


def place_for(path: str) -> Path:
    print(path)
    (PROJECT / path).parent.mkdir(parents=True, exist_ok=True)
    return PROJECT / path


def write_png(path: str, image: bytes, options: list[str]) -> None:
    finish = ["-background", "black", "-alpha", "background", "-depth", "8", "-strip", "-quality", "95"]
    subprocess.run(["convert", "-", *options, *finish, place_for(path)], input=image, check=True)


def write_sprite(name: str, picture: Picture, options: list[str]) -> None:
    path = f"sprites/{name}.png"
    if is_wanted(path):
        size = [f"--width={picture.width_px * OVERSAMPLING}", f"--height={picture.height_px * OVERSAMPLING}"]
        large = subprocess.check_output(["rsvg-convert", *size], input=picture.svg().encode())
        write_png(path, large, ["-scale", f"{picture.width_px}x{picture.height_px}", *options])


def main() -> None:
    for poster in story.POSTERS:
        write_sprite(f"story/{poster.__name__}", poster(), [])
    for backdrop in far.BACKDROPS:
        write_sprite(f"far/{backdrop.__name__}", backdrop(), FADE_AT_EDGES + COARSE_COLOUR)
    for name, machine in machines.MACHINES.items():
        write_sprite(name, machine(), COARSE_COLOUR)
    for texture in textures.TEXTURES:
        if is_wanted(path := f"textures/{texture.__name__}.png"):
            write_png(path, textures.as_ppm(texture), COARSE_COLOUR)
    for model in models.MODELS:
        if is_wanted(stem := f"models/{model.__name__}"):
            mesh = model()
            place_for(f"{stem}.obj").write_text(mesh.obj(model.__name__))
            place_for(f"{stem}.mtl").write_text(mesh.mtl())


if __name__ == "__main__":
    main()
