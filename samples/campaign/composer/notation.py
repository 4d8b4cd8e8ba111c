"""How a piece is written down, and the check that its tune fits its chords."""

from dataclasses import dataclass

from instruments import Instrument

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    pitch: int  # MIDI's numbers: C4 is 60.
    start: float  # In eighths, from the start of its bar.
    eighths: float


@dataclass(frozen=True)
class Strain:
    """`chords` has a triad for each bar. `tune` has bars between `|`, and notes such as `F#5:2`, in eighths."""

    chords: str
    tune: str


@dataclass(frozen=True)
class Figure:
    """An accompaniment. Its steps fill a bar: a digit counts up the chord's notes, `-` holds and `.` rests."""

    instrument: Instrument
    steps: str


@dataclass(frozen=True)
class Piece:
    name: str
    scale: str
    quarters_a_minute: int
    eighths_a_bar: int
    form: str  # The order of the strains, between a short opening and the last chord.
    strains: dict[str, Strain]
    lead: Instrument
    double: Instrument  # Joins the tune when a strain comes back.
    double_semitones: int
    arpeggio: Figure
    bass: Figure
    drums: dict[str, str]  # Steps that fill a bar: `x` is a stroke, and `o` a soft one.
    drums_gain: float
    reverb_s: float


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def triad(chord: str) -> list[int]:
    """The pitch classes of its root, third and fifth."""
    root = pitch_class(chord)
    return [root, (root + (3 if chord.endswith("m") else 4)) % 12, (root + 7) % 12]


def chord_notes(chord: str, lowest: int) -> list[int]:
    """From `lowest` upwards, so that one chord moves little to reach the next."""
    return [pitch for pitch in range(lowest, lowest + 36) if pitch % 12 in triad(chord)]


def read_bar(text: str) -> list[Note]:
    notes = []
    start = 0.0
    for word in text.split():
        name, _, length = word.partition(":")
        notes.append(Note(12 * (int(name[-1]) + 1) + pitch_class(name), start, float(length or 1)))
        start += notes[-1].eighths
    return notes


def bars_of(strain: Strain) -> list[tuple[str, list[Note]]]:
    return list(zip(strain.chords.split(), map(read_bar, strain.tune.split("|")), strict=True))


def faults_of(piece: Piece) -> list[str]:
    """Bars must be full and in the scale, and their first and long notes must be in the chord."""
    scale = {pitch_class(name) for name in piece.scale.split()}
    faults = []
    for letter, strain in piece.strains.items():
        for number, (chord, notes) in enumerate(bars_of(strain), 1):
            place = f"{piece.name}, bar {number} of {letter}"
            if sum(note.eighths for note in notes) != piece.eighths_a_bar:
                faults.append(f"{place}: the notes do not fill the bar")
            if not scale.issuperset([note.pitch % 12 for note in notes] + triad(chord)):
                faults.append(f"{place}: a note is outside the scale")
            if any(note.pitch % 12 not in triad(chord) for note in notes if note.start == 0 or note.eighths > 2):
                faults.append(f"{place}: a stressed note is not in {chord}")
    return faults
