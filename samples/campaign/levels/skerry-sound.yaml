format: 1
kind: surface
name: Skerry Sound
size: [20000, 20000]
par_time: 125
sea_level: 0
weather: EIKY 141550Z 24012G22KT 9999 FEW048 SCT075 12/07 Q1016
time_of_day: 15.5
snow_line: 860
objects:
  # orrery generate terrain/skerry.png --seed 13
  - {id: coast, type: terrain, at: [10000, 10000], heightmap: skerry, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [3600, 15700], altitude: 420, heading: 62}

  # The lanterns follow the sound to its head, and climb over the pass.
  - {id: lantern-1, type: beacon, at: [6600, 14000], altitude: 320, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [9300, 12700], altitude: 240, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [12000, 11500], altitude: 300, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [14600, 10500], altitude: 620, sprite: lantern}

  - {id: picket, type: enemy, at: [11000, 12850], kind: turret}
  - {id: exit, type: gate, at: [17200, 10000], altitude: 560}
