#!/usr/bin/python3 -B
"""Arranges and records pieces.py into ../music. Needs Debian's python3-numpy and ffmpeg."""

import functools
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from instruments import KIT, RATE_HZ, Instrument, Samples, gate, noise, strings, times
from notation import Figure, Note, Piece, bars_of, chord_notes, faults_of, pitch_class
from pieces import PIECES

LOUDNESS_RMS = 0.13
ENDING_S = 5.5

# Each part's RMS against the others', and how much of it goes to the reverb.
BALANCE = {
    "lead": (1.0, 0.4),
    "double": (0.3, 0.5),
    "arpeggio": (0.5, 0.5),
    "strings": (0.42, 0.6),
    "bass": (0.75, 0.02),
    "drums": (0.8, 0.12),
}
DRUM_PANS = {"hat": 0.35, "shaker": -0.35, "block": 0.45, "tom": -0.25}


@functools.cache
def tone(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    return instrument(440 * 2 ** ((pitch - 69) / 12), seconds)


def notes_of(figure: Figure, pitches: list[int], eighths_a_bar: int) -> list[Note]:
    step = eighths_a_bar / len(figure.steps)
    return [
        Note(pitches[int(match[0][0])], match.start() * step, len(match[0]) * step)
        for match in re.finditer(r"\d-*", figure.steps)
    ]


def bass_notes(chord: str) -> list[int]:
    """From the root, which is at or above A1."""
    return chord_notes(chord, 33 + (pitch_class(chord) - 33) % 12)


class Arrangement:
    """A stereo recording of each part, written bar by bar."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.eighth_s = 30 / piece.quarters_a_minute
        self.bar_s = self.eighth_s * piece.eighths_a_bar
        self.bar_start_s = 0.05
        self.random = np.random.default_rng(1)

        strains = {letter: bars_of(strain) for letter, strain in piece.strains.items()}
        opening = strains["A"][-2:] if self.bar_s > 2.5 else strains["A"][:2] + strains["A"][-2:]
        bar_count = len(opening) + sum(len(strains[letter]) for letter in piece.form)
        frames = round((bar_count * self.bar_s + ENDING_S) * RATE_HZ)
        self.parts = {part: np.zeros((2, frames)) for part in BALANCE}

        for chord, _ in opening:
            self.add_harmony(chord, 0.75)
            self.bar_start_s += self.bar_s
        for index, letter in enumerate(piece.form):
            self.add_strain(strains[letter], is_first=index == 0, is_return=letter in piece.form[:index])
        self.add_ending(strains["A"][0][0], strains[piece.form[-1]][-1][1][-1].pitch)

    def place(self, part: str, samples: Samples, start: float, gain: float, pan: float) -> None:
        first = round((self.bar_start_s + start * self.eighth_s) * RATE_HZ)
        room = self.parts[part][:, first : first + len(samples)]
        touch = self.random.uniform(0.9, 1)
        room += np.outer(np.sqrt([1 - pan, 1 + pan]), gain * touch * samples[: room.shape[1]])

    def play(self, part: str, instrument: Instrument, note: Note, gain: float = 1, pan: float = 0) -> None:
        accent = 1 if note.start == 0 else 0.85
        self.place(part, tone(instrument, note.pitch, note.eighths * self.eighth_s), note.start, gain * accent, pan)

    def add_harmony(self, chord: str, gain: float) -> None:
        piece = self.piece
        for pitch, pan in zip(chord_notes(chord, 53), (-0.6, 0.6, -0.25, 0.25)):
            self.play("strings", strings, Note(pitch, 0, piece.eighths_a_bar), gain, pan)
        for index, note in enumerate(notes_of(piece.arpeggio, chord_notes(chord, 55), piece.eighths_a_bar)):
            self.play("arpeggio", piece.arpeggio.instrument, note, gain, 0.5 if index % 2 else -0.5)

    def add_drums(self, gain: float, has_fill: bool) -> None:
        eighths = self.piece.eighths_a_bar
        for name, steps in self.piece.drums.items():
            for stroke in re.finditer("[xo]", steps):
                strength = gain if stroke[0] == "x" else gain / 2
                self.place("drums", KIT[name], stroke.start() * eighths / len(steps), strength, DRUM_PANS.get(name, 0))
        for index in range(4 if has_fill else 0):
            roll = KIT["snare" if "snare" in self.piece.drums else "shaker"]
            self.place("drums", roll, eighths - 2 + index / 2, gain * (0.4 + index / 6), 0.3 - index / 5)

    def add_strain(self, bars: list[tuple[str, list[Note]]], is_first: bool, is_return: bool) -> None:
        piece = self.piece
        if not is_first:
            self.place("drums", KIT["cymbal"], 0, 1, 0.2)
        for index, (chord, tune) in enumerate(bars):
            self.add_harmony(chord, 0.8 if is_first else 1)
            self.add_drums(0.65 if is_first else 1, has_fill=index == len(bars) - 1)
            for note in notes_of(piece.bass, bass_notes(chord), piece.eighths_a_bar):
                self.play("bass", piece.bass.instrument, note)
            for note in tune:
                self.play("lead", piece.lead, note, pan=-0.1)
                if is_return:
                    doubled = Note(note.pitch + piece.double_semitones, note.start, note.eighths)
                    self.play("double", piece.double, doubled, pan=0.4)
            self.bar_start_s += self.bar_s

    def add_ending(self, chord: str, last_pitch: int) -> None:
        """The tune steps to the nearest keynote, over a spread chord."""
        piece = self.piece
        eighths = 2.2 / self.eighth_s
        keynote = last_pitch + (pitch_class(chord) - last_pitch + 6) % 12 - 6
        self.play("lead", piece.lead, Note(keynote, 0, eighths), pan=-0.1)
        self.play("bass", piece.bass.instrument, Note(bass_notes(chord)[0], 0, eighths))
        for index, pitch in enumerate(chord_notes(chord, 53)[:5]):
            self.play("strings", strings, Note(pitch, 0, eighths), 0.8, index / 4 - 0.5)
            self.play("arpeggio", piece.arpeggio.instrument, Note(pitch + 12, index / 2, eighths), 0.7, 0.5 - index / 4)
        for name in ("kick", "cymbal"):
            self.place("drums", KIT[name], 0, 1, 0)


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def reverberated(stereo: Samples, decay_s: float) -> Samples:
    """Through a room whose echo is noise, falling 60 dB in `decay_s`."""
    time = times(decay_s)
    size = 1 << (stereo.shape[1] + len(time)).bit_length()
    sides = []
    for seed, side in enumerate(stereo):
        room = noise(time, 220, 4_000, seed) * 10 ** (-3 * time / decay_s) * gate(time, 0.04, 0.1)
        sides.append(np.fft.irfft(np.fft.rfft(side, size) * np.fft.rfft(room, size))[: len(side)])
    wet = np.stack(sides)
    return np.asarray(wet * rms(stereo) / rms(wet))


def mixed(piece: Piece) -> Samples:
    parts = Arrangement(piece).parts
    dry = np.zeros_like(parts["lead"])
    sent = np.zeros_like(dry)
    for name, (level, send) in BALANCE.items():
        part = parts[name] * level / rms(parts[name]) * (piece.drums_gain if name == "drums" else 1)
        dry += part
        sent += send * part
    mix = dry + reverberated(sent, piece.reverb_s)
    mix *= gate(times(mix.shape[1] / RATE_HZ), 0.02, 2) * LOUDNESS_RMS / rms(mix)
    ceiling = 0.9
    return np.asarray(ceiling * np.tanh(mix / ceiling))


def write_ogg(stereo: Samples, path: Path) -> None:
    source = f"-f f32le -ar {RATE_HZ} -ac 2 -i -"
    command = f"ffmpeg -loglevel error -y {source} -codec:a libvorbis -q:a 0.7 -bitexact".split()
    subprocess.run([*command, str(path)], input=stereo.T.astype("<f4").tobytes(), check=True)


def main() -> None:
    if faults := [fault for piece in PIECES for fault in faults_of(piece)]:
        sys.exit("\n".join(faults))
    folder = Path(__file__).resolve().parent.parent / "music"
    folder.mkdir(exist_ok=True)
    for piece in PIECES:
        write_ogg(mixed(piece), folder / f"{piece.name}.ogg")
        tone.cache_clear()
        print(piece.name)


if __name__ == "__main__":
    main()
