"""Makes the game's pictures and sounds. Arguments keep it to the paths that contain one of them. See README.md."""

import subprocess
import sys

import audio
import gear
import lettering
import life
import rocks
import scenes
from compose import mixed, write_ogg
from instruments import RATE_HZ, Samples
from notation import faults_of
from render import is_wanted, place_for, write_png, write_sprite
from textures import as_ppm

FEW_COLOURS = ["+dither", "-colors", "48"]

SPRITES = {
    "minnow": gear.minnow(),
    "bell": gear.bell(),
    "hoist": gear.hoist(),
    "wheel": gear.wheel(),
    "pearl": life.pearl(),
    "emblem": scenes.emblem(),
    "key/brass": gear.key(gear.BRASS),
    "key/jade": gear.key(gear.JADE),
    "door/brass": gear.door(gear.BRASS),
    "door/jade": gear.door(gear.JADE),
    "sea/kelp": life.animation(176, 6, life.draw_kelp),
    "sea/jelly": life.animation(128, 6, life.draw_jelly),
    "sea/coral": life.coral(),
    "sea/fan": life.fan(),
    "sea/sponge": life.sponge(),
    "sea/urchin": life.urchin(),
    "sea/wreck": gear.wreck(),
    "sea/tower": gear.tower(),
    "story/storm": scenes.storm(),
    "story/home": scenes.home(),
    "builtin/flame": life.animation(96, 4, life.draw_bubbles),
    "builtin/credits": gear.shilling(),
}

WATERS = {
    "bright": "#1590a4 #12869c #107a90 #46b8c0",
    "green": "#0c5058 #0a4852 #083e48 #237a78",
    "dark": "#182c60 #152656 #11204a #345090",
}


def write_sound(name: str, samples: Samples, peak: float) -> None:
    if is_wanted(path := f"sounds/{name}.flac"):
        command = f"ffmpeg -loglevel error -y -f f32le -ar {RATE_HZ} -i - -ar 16000 -sample_fmt s16 -bitexact".split()
        scaled = samples * peak / abs(samples).max()
        subprocess.run([*command, place_for(path)], input=scaled.astype("<f4").tobytes(), check=True)


def main() -> None:
    for name, picture in SPRITES.items():
        write_sprite(name, picture, [])
    for seed, (name, colours) in enumerate(WATERS.items()):
        write_sprite(f"water/{name}", scenes.water(colours, seed), FEW_COLOURS)
    for texture in rocks.TEXTURES:
        if is_wanted(path := f"textures/{texture.__name__}.png"):
            write_png(path, as_ppm(texture), FEW_COLOURS)
    write_sprite("../fonts/rope", lettering.font(), [])
    for name, (samples, peak) in audio.SOUNDS.items():
        write_sound(name, samples, peak)
    for piece in audio.PIECES:
        if faults := faults_of(piece):
            sys.exit("\n".join(faults))
        if is_wanted(path := f"music/{piece.name}.ogg"):
            write_ogg(mixed(piece), place_for(path))


if __name__ == "__main__":
    main()
