format: 1
kind: orbit
name: A moon
size: [800, 600]
next: second
objects:
  - {id: start, type: start, at: [310, 260]}
  - {id: world, type: planet, at: [420, 310], radius: 40, gravity: 30, sprite: planets/ochre}
  - {id: moon, type: planet, at: [420, 200], radius: 14, gravity: 12, orbits: world, period: 14, sprite: planets/moon}
  - {id: mast, type: prop, at: [215, 260], model: mast}
  - {id: near, type: crate, at: [260, 320], sound: chime}
  - {id: behind, type: crate, at: [500, 330], sound: chime}
  - {id: above, type: crate, at: [400, 130], sound: chime}
