format: 1
kind: orbit
name: Orbit
size: [448, 256]
par_time: 20
loadout: {predictor: 1, scanner: 1}
objects:
  - {id: start, type: start, at: [60, 60], heading: 90, velocity: [200, 30]}
  - {id: home, type: planet, at: [60, 190], radius: 30, gravity: 20, goal: true, surface: surface}
  - {id: rock, type: planet, at: [150, 110], radius: 14, gravity: -10}
  - {id: moon, type: planet, at: [130, 190], radius: 8, period: 9, orbits: home}
  - {id: light, type: beacon, at: [80, 60]}
  - {id: wall, type: prop, at: [150, 20], radius: 10, solid: true, sprite: builtin/mine}
  - {id: in, type: wormhole, at: [95, 65], radius: 10, to: out}
  - {id: out, type: wormhole, at: [230, 60], radius: 10, heading: 90}
  - {id: box, type: crate, at: [20, 20], load: fuel}

  # Each way to move.
  - {id: gun, type: enemy, at: [20, 190], kind: turret, planet: home}
  - {id: guard, type: enemy, at: [120, 60], kind: fan, path: [[124, 60], [120, 70]]}
  - {id: hound, type: enemy, at: [200, 30], kind: chaser}
  - {id: ring, type: enemy, at: [190, 110], kind: orbiter, planet: rock}
  - {id: mine, type: enemy, at: [100, 90], kind: mine}
  - {id: boss, type: enemy, at: [330, 130], kind: boss, path: [[340, 130]]}
  - &first {id: go, type: trigger, at: [60, 60], radius: 30, release: [hound], message: "Hold {thrust}."}
  - {<<: *first, id: lit, when: beacon, target: light, release: [], style: spiral}
  - id: open
    type: trigger
    at: [0, 0]
    when: kill
    opens_goal: true
    custom: {note: 'kept'}
