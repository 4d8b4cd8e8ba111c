format: 1
kind: orbit
name: The Bellows
size: [3328, 2048]
par_time: 57
nebula: [0, 22]
backdrop: far/emberfall
objects:
  - {id: start, type: start, at: [240, 1700], heading: 60}
  - {id: hint, type: trigger, at: [240, 1560], when: time, time: 1, style: zoom,
     message: "Pulsars push. Run at the gap between them, and they will throw you out the far side."}

  # Three pairs, each tighter than the last.
  - {id: lip-1, type: planet, at: [820, 1220], radius: 44, gravity: -260}
  - {id: lip-2, type: planet, at: [1060, 1660], radius: 44, gravity: -260}
  - {id: lip-3, type: planet, at: [1560, 880], radius: 44, gravity: -320}
  - {id: lip-4, type: planet, at: [1760, 1260], radius: 44, gravity: -320}
  - {id: lip-5, type: planet, at: [2300, 560], radius: 44, gravity: -380}
  - {id: lip-6, type: planet, at: [2460, 880], radius: 44, gravity: -380}
  - {id: furnace, type: planet, at: [2380, 1620], radius: 130, gravity: 50, sprite: builtin/planet_lava}
  - {id: ashfall, type: planet, at: [3020, 420], radius: 70, gravity: 40, surface: ashfall, sprite: builtin/planet_lava, seed: 1}

  - {id: lantern-1, type: beacon, at: [940, 1440], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1660, 1070], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2380, 720], sprite: lantern}
  - {id: mine-1, type: enemy, at: [1340, 1110], kind: mine}
  - {id: mine-2, type: enemy, at: [1400, 1400], kind: mine}
  - {id: mine-3, type: enemy, at: [2000, 760], kind: mine}
  - {id: mine-4, type: enemy, at: [2100, 1040], kind: mine}
  - {id: stoker, type: enemy, at: [2330, 1490], kind: warden, planet: furnace, drop: engine}
  - {id: sweeper, type: enemy, at: [1200, 620], kind: patrol, path: [[1900, 380], [1500, 300]]}
  - {id: warning, type: trigger, at: [2700, 760], radius: 420, style: shake, message: Nothing lands here while the warden watches.}
  - {id: unlock, type: trigger, at: [3020, 580], when: kill, target: stoker, opens_goal: true, style: scatter, message: The way down is clear.}
