format: 1
kind: orbit
name: The Gauntlet
size: [4096, 1536]
par_time: 48
nebula: [52, 85]
backdrop: far/hollow
objects:
  - {id: start, type: start, at: [200, 760], heading: 90}
  - {id: hint, type: trigger, at: [200, 620], when: time, time: 1, style: drop, message: "Everything that it has left stands between you and it."}

  - {id: keep-1, type: planet, at: [1000, 380], radius: 70, gravity: 45, sprite: builtin/planet_rock, seed: 2}
  - {id: keep-2, type: planet, at: [1100, 1180], radius: 70, gravity: 45, sprite: builtin/planet_rock, seed: 2}
  - {id: gunner-1, type: enemy, at: [1000, 460], kind: warden, planet: keep-1}
  - {id: gunner-2, type: enemy, at: [1100, 1100], kind: turret, planet: keep-2, drop: shields}

  - {id: mill, type: planet, at: [2100, 760], radius: 34, gravity: 420, sprite: dead-star}
  - {id: vane-1, type: planet, at: [2100, 400], radius: 36, gravity: -120, orbits: mill, period: 24}
  - {id: vane-2, type: planet, at: [2100, 1120], radius: 36, gravity: -120, orbits: mill, period: 24}

  - {id: mine-1, type: enemy, at: [2820, 560], kind: mine}
  - {id: mine-2, type: enemy, at: [2900, 920], kind: mine}
  - {id: mine-3, type: enemy, at: [3140, 720], kind: mine}
  - {id: ambush, type: trigger, at: [3300, 760], radius: 420, release: [lurker-1, lurker-2], style: shake, message: Behind you.}
  - {id: lurker-1, type: enemy, at: [2760, 300], kind: chaser, drop: tank}
  - {id: lurker-2, type: enemy, at: [2760, 1220], kind: chaser}
  - {id: threshold, type: planet, at: [3840, 760], radius: 60, gravity: 40, goal: true, sprite: builtin/planet_gas, seed: 2}
  - {id: lantern-1, type: beacon, at: [700, 760], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1480, 780], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2100, 570], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2680, 760], sprite: lantern}
  - {id: lantern-5, type: beacon, at: [3440, 800], sprite: lantern}
