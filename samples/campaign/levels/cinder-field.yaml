format: 1
kind: orbit
name: Cinder Field
size: [3328, 1664]
par_time: 34
nebula: [0, 22]
backdrop: far/emberfall
objects:
  - {id: start, type: start, at: [220, 830], heading: 90}
  - {id: hint, type: trigger, at: [220, 700], when: time, time: 1, style: shake,
     message: "Mines. Shoot them from outside the ring, or be gone before they flash."}

  - {id: slag, type: planet, at: [1100, 480], radius: 68, gravity: 45}
  - {id: clinker, type: planet, at: [1640, 1220], radius: 90, gravity: 45, sprite: builtin/planet_lava, seed: 1}
  - {id: coal, type: planet, at: [2280, 440], radius: 54, gravity: 45}
  - {id: refuge, type: planet, at: [3040, 1080], radius: 60, gravity: 35, goal: true, sprite: builtin/planet_rock, seed: 1}
  - {id: lantern-1, type: beacon, at: [880, 900], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1480, 760], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2080, 880], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2620, 800], sprite: lantern}

  - {id: mine-1, type: enemy, at: [660, 720], kind: mine}
  - {id: mine-2, type: enemy, at: [700, 1030], kind: mine}
  - {id: mine-3, type: enemy, at: [1180, 880], kind: mine}
  - {id: mine-4, type: enemy, at: [1420, 560], kind: mine}
  - {id: mine-5, type: enemy, at: [1780, 740], kind: mine}
  - {id: mine-6, type: enemy, at: [2100, 1100], kind: mine}
  - {id: mine-7, type: enemy, at: [2340, 760], kind: mine}
  - {id: mine-8, type: enemy, at: [2700, 1020], kind: mine}

  - {id: stoker, type: enemy, at: [1640, 1120], kind: turret, planet: clinker, drop: weapon}
  - {id: sweeper, type: enemy, at: [2560, 300], kind: patrol, path: [[2900, 420], [2820, 720]]}
