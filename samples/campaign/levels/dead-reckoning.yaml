format: 1
kind: orbit
name: Dead Reckoning
size: [3072, 2304]
par_time: 31
nebula: [52, 85]
backdrop: far/hollow
loadout: {engine: 1, tank: 0, scanner: 0, predictor: 3}    # the Hollow drains all but the predictor
objects:
  - {id: start, type: start, at: [260, 1900], heading: 60}
  - {id: hint, type: trigger, at: [260, 1760], when: time, time: 1, style: spiral,
     message: "The Hollow has drained your tank and blinded your scanner. Trust the line, and let the dead stars carry you."}

  # Small, and very heavy.
  - {id: cinder-1, type: planet, at: [1000, 1380], radius: 36, gravity: 700, sprite: dead-star}
  - {id: cinder-2, type: planet, at: [2000, 960], radius: 40, gravity: 700, sprite: dead-star}
  - {id: landfall, type: planet, at: [2720, 340], radius: 66, gravity: 40, surface: bone-dunes, sprite: builtin/planet_rock, seed: 2}
  - {id: lantern-1, type: beacon, at: [900, 1660], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1300, 1400], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1700, 900], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2120, 660], sprite: lantern}
  - {id: watcher-1, type: enemy, at: [1000, 1040], kind: orbiter, planet: cinder-1, drop: tank}
  - {id: watcher-2, type: enemy, at: [2360, 960], kind: orbiter, planet: cinder-2, anticlockwise: true}
