format: 1
kind: orbit
name: The Gauntlet
size: [6912, 1408]
par_time: 49
pull: [55, 0]
nebula: [52, 85]
backdrop: far/hollow
loadout: {predictor: 2}
objectives: [{text: Brake for every lantern, done: ship.beacons == 5}]
objects:
  # A long fall. The whole level pulls towards the Snuffer, so the engine is for braking, and each lantern that is
  # missed has to be climbed back to.
  - {id: start, type: start, at: [200, 700], heading: 270, fuel: 20}
  - {id: hint, type: trigger, at: [200, 580], when: time, time: 0.5, style: drop, duration: 6,
     message: "Here everything falls. Your engine is a brake."}

  - {id: roof, type: wall, at: [0, 0], texture: basalt,
     points: [[0, 280], [320, 280], [660, 300], [990, 290], [1300, 250], [1590, 320], [1860, 370],
              [2180, 420], [2370, 430], [2620, 300], [2740, 140], [3050, 140], [3430, 190], [3590, 350],
              [3830, 530], [4060, 560], [4290, 620], [4510, 530], [4770, 360], [5040, 340], [5310, 280],
              [5530, 430], [5820, 630], [6060, 490], [6340, 350], [6580, 260], [6912, 220], [6912, 0],
              [0, 0]]}
  - {id: sill, type: wall, at: [6880, 700], size: [64, 1100], texture: basalt}
  - {id: floor, type: wall, at: [0, 0], texture: basalt,
     points: [[0, 1110], [340, 1130], [670, 1090], [950, 1090], [1330, 1060], [1640, 1110], [1920, 1200],
              [2160, 1080], [2430, 990], [2570, 1110], [2710, 1250], [3110, 1260], [3480, 1220], [3610, 1130],
              [3750, 1000], [4020, 1070], [4260, 1190], [4510, 1000], [4790, 890], [5010, 810], [5300, 790],
              [5580, 960], [5780, 1100], [6040, 1150], [6350, 1130], [6570, 1160], [6912, 1180], [6912, 1408],
              [0, 1408]]}

  - {id: keep-1, type: planet, at: [1300, 430], radius: 80, gravity: 110, sprite: builtin/planet_rock, seed: 2}
  - {id: keep-2, type: planet, at: [1900, 980], radius: 80, gravity: 110, sprite: builtin/planet_rock, seed: 2}
  - {id: gunner-1, type: enemy, at: [1250, 510], kind: warden, planet: keep-1}
  - {id: gunner-2, type: enemy, at: [1850, 900], kind: warden, planet: keep-2, drop: shields}

  - {id: mill, type: planet, at: [3100, 700], radius: 50, gravity: 1200, sprite: dead-star}
  - {id: vane-1, type: planet, at: [3100, 340], radius: 36, gravity: -500, orbits: mill, period: 14}
  - {id: vane-2, type: planet, at: [3100, 1060], radius: 36, gravity: -500, orbits: mill, period: 14}

  - {id: mine-1, type: enemy, at: [4100, 740], kind: mine}
  - {id: mine-2, type: enemy, at: [5060, 660], kind: mine}
  - {id: gunner-3, type: enemy, at: [5720, 960], kind: warden, heading: 300}
  - {id: ambush, type: trigger, at: [4300, 1060], when: beacon, target: lantern-4, release: [lurker], style: shake, message: Behind you.}
  - {id: lurker, type: enemy, at: [3900, 800], kind: chaser, drop: engine}
  - {id: threshold, type: planet, at: [6560, 720], radius: 90, gravity: 30, goal: true, sprite: builtin/planet_gas, seed: 2}
  - {id: lantern-1, type: beacon, at: [1200, 760], reach: 50, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [2200, 660], reach: 50, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [3100, 490], reach: 50, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [4300, 940], reach: 50, sprite: lantern}
  - {id: lantern-5, type: beacon, at: [5280, 480], reach: 50, sprite: lantern}
  - {id: unlock, type: trigger, at: [6560, 900], when: beacon, opens_goal: true, style: fade, message: The threshold is open.}
