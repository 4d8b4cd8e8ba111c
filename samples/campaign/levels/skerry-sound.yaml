format: 1
kind: surface
name: Skerry Sound
size: [14000, 14000]
par_time: 100
sea_level: 0
objects:
  - {id: island, type: terrain, at: [7000, 7000], heightmap: skerry, size: [12000, 12000], heights: [-60, 1400]}
  - {id: start, type: start, at: [1200, 6500], altitude: 380, heading: 95}

  # The lanterns follow the sound through the mountains.
  - {id: lantern-1, type: beacon, at: [3300, 6200], altitude: 340, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [5700, 6280], altitude: 280, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [8300, 7720], altitude: 280, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [10700, 7800], altitude: 320, sprite: lantern}

  - {id: picket, type: enemy, at: [9600, 8500], kind: turret}
  - {id: exit, type: gate, at: [12800, 6800], altitude: 380}
