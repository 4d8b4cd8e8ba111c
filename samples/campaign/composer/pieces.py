"""The campaign's music. Each piece ends on the first chord of its strain A."""

import instruments as play
from notation import Figure, Piece, Strain

LANTERN_ROAD = Piece(
    name="01-lantern-road",
    scale="D E F# G A B C#",
    quarters_a_minute=80,
    eighths_a_bar=8,
    form="ABA",
    strains={
        "A": Strain(
            "D F#m G D Bm G Em A",
            "A4:2 D5 E5 F#5:4 | A5:3 F#5 E5:2 C#5:2 | D5:3 E5 D5:2 B4:2 | A4:8 |"
            "B4:2 D5 E5 F#5:4 | B5:3 A5 G5:2 D5:2 | E5:3 F#5 G5:2 B4:2 | C#5:2 D5:2 E5:4",
        ),
        "B": Strain(
            "G A F#m Bm Em G A A",
            "B5:4 A5:2 G5:2 | A5:3 G5 E5:4 | A5:4 F#5:2 E5:2 | F#5:3 E5 D5:4 |"
            "G5:3 F#5 E5:2 B4:2 | D5:2 G5:2 B5:4 | A5:6 G5 F#5 | E5:4 C#5:4",
        ),
    },
    lead=play.flute,
    double=play.glass,
    double_semitones=12,
    arpeggio=Figure(play.harp, "01234321"),
    bass=Figure(play.round_bass, "0-----2-"),
    drums={"kick": "x....o..", "shaker": "..x...xo"},
    drums_gain=0.3,
    reverb_s=2.8,
)

EMBER_WALTZ = Piece(
    name="02-ember-waltz",
    scale="F G A Bb C D E",
    quarters_a_minute=108,
    eighths_a_bar=6,
    form="AABBA",
    strains={
        "A": Strain(
            "F Am Bb F Gm Dm Bb C",
            "C5:3 A4 C5:2 | E5:4 C5:2 | D5:3 C5 Bb4:2 | A4:6 | Bb4:3 G4 Bb4:2 | D5:2 E5:2 F5:2 | F5:3 D5 Bb4:2 | G4:6",
        ),
        "B": Strain(
            "Dm Bb F C Dm Gm C C",
            "A4 D5 F5:3 E5 | D5:4 F5:2 | A5:3 G5 F5:2 | G5:4 E5:2 |"
            "F5 E5 D5:2 A4:2 | Bb4:2 D5:2 G5:2 | E5:3 D5 C5:2 | G4:2 A4:2 Bb4:2",
        ),
    },
    lead=play.clarinet,
    double=play.harp,
    double_semitones=12,
    arpeggio=Figure(play.electric_piano, "0.2132"),
    bass=Figure(play.round_bass, "0---2-"),
    drums={"kick": "x.....", "shaker": "..xox.", "block": "....o."},
    drums_gain=0.42,
    reverb_s=1.7,
)

GLASS_TIDE = Piece(
    name="03-glass-tide",
    scale="B C# D E F# G# A",
    quarters_a_minute=92,
    eighths_a_bar=8,
    form="ABA",
    strains={
        "A": Strain(
            "Bm E Bm F#m D A E F#m",
            "F#5:3 B5:3 C#6:2 | B5:3 G#5:5 | F#5:3 B5:3 D6:2 | C#6:8 |"
            "D6:3 A5:3 F#5:2 | E5:3 A5:3 C#6:2 | B5:3 G#5:3 E5:2 | F#5:8",
        ),
        "B": Strain(
            "D E C#m F#m D A E F#m",
            "A5 F#5 D5:2 F#5:2 A5:2 | G#5:4 B5:4 | G#5 E5 C#5:2 E5:2 G#5:2 | A5:4 C#6:4 |"
            "D6:2 E6:2 F#6:4 | E6:3 C#6:3 A5:2 | B5:4 G#5:2 B5:2 | A5:4 F#5:4",
        ),
    },
    lead=play.glass,
    double=play.flute,
    double_semitones=-12,
    arpeggio=Figure(play.glass, "3.5.42.3.5.4.2.."),
    bass=Figure(play.round_bass, "0-------"),
    drums={"kick": "x.....o.........", "block": "........x.....o.", "hat": "..o...o...o.o..o"},
    drums_gain=0.35,
    reverb_s=4,
)

SLINGSHOT = Piece(
    name="04-slingshot",
    scale="E F# G A B C D",
    quarters_a_minute=136,
    eighths_a_bar=8,
    form="AABAB",
    strains={
        "A": Strain(
            "Em Em C D Em G Am Bm",
            "E5:2 B4 E5:2 F#5 G5:2 | B5:3 A5 G5 F#5 E5:2 | E5:2 C5 E5:2 F#5 G5:2 | F#5:3 D5:3 A4:2 |"
            "E5:2 B4 E5:2 F#5 G5:2 | B5:3 D6:3 B5:2 | A5:2 G5 E5:2 G5 A5:2 | F#5:6 D5:2",
        ),
        "B": Strain(
            "C D G Em Am C D D",
            "G5:3 E5:3 G5:2 | A5:3 F#5:3 A5:2 | B5:4 A5 G5 D5:2 | E5:6 F#5 G5 |"
            "A5:3 C6:3 B5 A5 | G5:3 E5:3 G5:2 | A5:4 F#5:2 A5:2 | D6:4 A5 G5 F#5:2",
        ),
    },
    lead=play.square_lead,
    double=play.electric_piano,
    double_semitones=-12,
    arpeggio=Figure(play.pluck, "0231342302313453"),
    bass=Figure(play.saw_bass, "00300302"),
    drums={"kick": "x.x.x.x.", "snare": "..x...x.", "hat": "o.xoo.x.o.xoo.xo"},
    drums_gain=0.85,
    reverb_s=1.3,
)

CLOUD_COUNTRY = Piece(
    name="05-cloud-country",
    scale="A B C# D E F# G",
    quarters_a_minute=123,
    eighths_a_bar=6,
    form="AABBA",
    strains={
        "A": Strain(
            "A G D A F#m G D Em",
            "E5:2 A5 A5 B5 C#6 | B5:2 G5 D5:3 | F#5:2 A5 F#5 E5 D5 | E5:6 |"
            "C#5:2 F#5 F#5 G5 A5 | B5:2 D6 B5 A5 G5 | A5:2 F#5 D5 E5 F#5 | E5:3 B4:3",
        ),
        "B": Strain(
            "D A Bm F#m G D G G",
            "D6:3 A5:3 | C#6:2 B5 A5:3 | B5:3 F#5:3 | A5:2 F#5 C#5:3 |"
            "D5 G5 A5 B5:3 | A5 F#5 A5 D6:3 | B5:3 D6:2 B5 | G5:3 D5:3",
        ),
    },
    lead=play.flute,
    double=play.pluck,
    double_semitones=-12,
    arpeggio=Figure(play.harp, "024342"),
    bass=Figure(play.round_bass, "0-.2-3"),
    drums={"kick": "x.....", "tom": "...x.o", "shaker": "xooxoo"},
    drums_gain=0.55,
    reverb_s=2.1,
)

IRON_ECLIPSE = Piece(
    name="06-iron-eclipse",
    scale="C Db D Eb F G Ab Bb B",
    quarters_a_minute=152,
    eighths_a_bar=8,
    form="AABABA",
    strains={
        "A": Strain(
            "Cm Cm Db Cm Fm Ab G G",
            "C4:3 G4:3 C5:2 | Eb5:2 D5 C5 G4:4 | Ab4:3 Db5:3 F5:2 | Eb5:2 D5 Eb5 C5:4 |"
            "F5:3 C5:3 Ab4:2 | Eb5:3 C5:3 Ab4:2 | G4 G4 B4:2 D5:2 F5:2 | G5:4 D5:2 B4:2",
        ),
        "B": Strain(
            "Ab Bb Gm Cm Fm Db G G",
            "C5:4 Eb5:4 | F5:6 Eb5 F5 | G5:4 D5:4 | Eb5:3 D5 C5:4 |"
            "Ab5:4 G5:2 F5:2 | Ab5:3 F5:3 Db5:2 | D5:3 G5:3 F5:2 | D5 Eb5 D5 C5 B4:4",
        ),
    },
    lead=play.brass,
    double=play.square_lead,
    double_semitones=12,
    arpeggio=Figure(play.pluck, "3003003030030042"),
    bass=Figure(play.saw_bass, "0-00-00-0-00-32-"),
    drums={"kick": "x..x..x.x..x....", "snare": "....x.......x..o", "tom": "..........o..xx.", "hat": "xoxoxoxo"},
    drums_gain=0.95,
    reverb_s=1.6,
)

PIECES = [LANTERN_ROAD, EMBER_WALTZ, GLASS_TIDE, SLINGSHOT, CLOUD_COUNTRY, IRON_ECLIPSE]
