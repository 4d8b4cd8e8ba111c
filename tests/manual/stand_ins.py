"""Makes small files of each kind, for the assets and inputs that the manual's examples name."""

import shutil
import subprocess
from pathlib import Path

from pages import ROOT

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
USUAL_FILES = {
    "sprite": "sprites/{}.png",
    "sound": "sounds/{}.wav",
    "track": "music/{}.wav",
    "model": "models/{}.obj",
    "heightmap": "terrain/{}.png",
    "photo": "photos/{}.png",
    "texture": "textures/{}.png",
    "font": "fonts/{}.ttf",
    "level": "levels/{}.yaml",
}


def make_file(path: Path) -> None:
    """The extension says what it is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    match path.suffix:
        case ".png":
            subprocess.run(["convert", "-size", "208x48", "-seed", "1", "plasma:", "-colorspace", "Gray", path], check=True)
        case ".wav":
            subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", "sine=duration=0.5", path], check=True)
        case ".obj":
            path.write_text(TRIANGLE)
        case ".ttf":
            shutil.copy(FONT, path)
        case ".yaml":
            path.write_text("format: 1\nkind: orbit\nsize: [1000, 1000]\nobjects: []\n")
        case ".svg":
            path.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><circle r="99"/></svg>')
        case ".txt":
            path.write_text("0 thrust\n")
        case ".dat":
            path.write_bytes(bytes(12 * 2048))
        case ".glb" | ".fbx":
            model = ROOT / "samples/own-engine/models/mast.gltf"
            subprocess.run(["assimp", "export", model, path], check=True, capture_output=True)


def make_asset(project: Path, pattern: str) -> None:
    """`pattern` is a folder and an id, in which `*` stands for anything."""
    folder, _, name = pattern.replace("*", "any").partition("/")
    usual = next(path for path in USUAL_FILES.values() if path.startswith(folder + "/"))
    make_file(project / usual.format(name))
