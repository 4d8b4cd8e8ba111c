format: 1
kind: orbit
name: The Bellows
size: [4096, 1792]
par_time: 39
nebula: [0, 22]
backdrop: far/emberfall
loadout: {predictor: 3}
objectives: [{text: Bounce to each lantern, done: ship.beacons == 4}]
objects:
  # Stars that push. Each turns the ship towards the next, as a cushion turns a ball.
  - {id: start, type: start, at: [260, 620], heading: 130, velocity: [230, 190], fuel: 5}
  - {id: hint, type: trigger, at: [260, 500], when: time, time: 0.5, style: zoom, duration: 6,
     message: "Pulsars push. Run at each one, and let it do your turning for you."}

  - {id: lip-1, type: planet, at: [1000, 1540], radius: 80, gravity: -1950}
  - {id: lip-2, type: planet, at: [1740, 250], radius: 80, gravity: -1950}
  - {id: lip-3, type: planet, at: [2510, 1510], radius: 80, gravity: -1950}
  - {id: lip-4, type: planet, at: [3200, 290], radius: 80, gravity: -1950}
  - {id: ashfall, type: planet, at: [3760, 1160], radius: 76, gravity: 40, surface: ashfall, sprite: builtin/planet_lava, seed: 1}

  - {id: lantern-1, type: beacon, at: [1010, 1260], reach: 34, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1765, 545], reach: 34, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2490, 1210], reach: 34, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [3170, 570], reach: 34, sprite: lantern}
  - {id: unlock, type: trigger, at: [3760, 1320], when: beacon, opens_goal: true, style: scatter, message: The way down is clear.}

  - {id: sweeper, type: enemy, at: [1300, 820], kind: patrol, path: [[1560, 1060]]}
  - {id: stoker, type: enemy, at: [2960, 1020], kind: warden, heading: 270, drop: engine}
  - {id: bellman, type: enemy, at: [2240, 700], kind: warden, heading: 250}

  # The ship is slowest as it turns, so a mine lies beside each of the later turns.
  - {id: mine-1, type: enemy, at: [1900, 470], kind: mine}
  - {id: mine-2, type: enemy, at: [2630, 1270], kind: mine}
  - {id: mine-3, type: enemy, at: [3290, 560], kind: mine}
