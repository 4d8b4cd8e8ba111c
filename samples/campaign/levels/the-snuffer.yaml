format: 1
kind: orbit
name: The Snuffer
size: [2560, 2304]
par_time: 105
nebula: [52, 85]
backdrop: far/hollow
loadout: {predictor: 3}
objectives: [{text: Fight it from orbit}]
objects:
  # A fight from orbit. The Snuffer circles its heap of stolen flames, and a ship that hovers there cannot aim.
  - {id: start, type: start, at: [1280, 2000], heading: 270, velocity: [-84, 0], fuel: 14}
  - {id: hint, type: trigger, at: [1400, 2000], when: time, time: 0.5, style: fade, duration: 5,
     message: "Every stolen flame, in one heap. Fight from orbit."}
  - {id: hoard, type: planet, at: [1280, 1250], radius: 200, gravity: 130, sprite: ember}
  - {id: snuffer, type: enemy, at: [1280, 830], kind: snuffer,
     path: [[1577, 953], [1700, 1250], [1577, 1547], [1280, 1670], [983, 1547], [860, 1250], [983, 953]]}
  - {id: unlock, type: trigger, at: [1420, 300], when: kill, target: snuffer, opens_goal: true, style: fade, duration: 7,
     message: "It has stopped fighting. Behind it there is one more lamp, long cold."}

  - {id: last-light, type: planet, at: [1280, 200], radius: 60, gravity: 30, goal: true, sprite: builtin/planet_ice, seed: 1}
  - {id: cache-1, type: enemy, at: [500, 1500], kind: dummy, drop: shields}
  - {id: cache-2, type: enemy, at: [2060, 1000], kind: dummy, drop: shields}
  - {id: lantern-1, type: beacon, at: [900, 1900], reach: 50, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1280, 440], reach: 50, sprite: lantern}
