format: 1
kind: orbit
name: Two worlds
size: [900, 640]
objects:
  - {id: start, type: start, at: [450, 250]}
  - {id: west, type: planet, at: [350, 300], radius: 40, gravity: 45, sprite: planets/teal}
  - {id: east, type: planet, at: [550, 300], radius: 40, gravity: 45, sprite: planets/teal}
  - {id: mast, type: prop, at: [520, 210], model: mast}
  - {id: between, type: crate, at: [450, 330], sound: chime}
  - {id: far-west, type: crate, at: [270, 300], sound: chime}
  - {id: far-east, type: crate, at: [630, 300], sound: chime}
