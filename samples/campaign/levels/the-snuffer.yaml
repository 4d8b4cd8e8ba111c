format: 1
kind: orbit
name: The Snuffer
size: [2304, 1792]
par_time: 90
nebula: [52, 85]
backdrop: far/hollow
loadout: {tank: 3}                      # the last lantern shares its fuel
objects:
  - {id: start, type: start, at: [1152, 1640], heading: 0}
  - {id: snuffer, type: enemy, at: [1152, 720], kind: snuffer, path: [[1380, 860], [1152, 1000], [920, 860]]}
  - {id: wake, type: trigger, at: [1152, 1300], radius: 120, release: [snuffer]}
  - {id: wake-anyway, type: trigger, at: [1040, 1400], when: time, time: 8, release: [snuffer]}
  - {id: unlock, type: trigger, at: [1152, 360], when: kill, target: snuffer, opens_goal: true, style: fade, duration: 7,
     message: "It has stopped fighting. Behind it there is one more lamp, long cold."}

  - {id: shelter-1, type: planet, at: [460, 1060], radius: 60, gravity: 25, sprite: builtin/planet_rock, seed: 2}
  - {id: shelter-2, type: planet, at: [1844, 1060], radius: 60, gravity: 25, sprite: builtin/planet_rock, seed: 2}
  - {id: last-light, type: planet, at: [1152, 200], radius: 54, gravity: 30, goal: true, sprite: builtin/planet_ice, seed: 1}
  - {id: cache-1, type: enemy, at: [300, 1400], kind: dummy, drop: shields}
  - {id: cache-2, type: enemy, at: [2000, 1400], kind: dummy, drop: shields}
  - {id: lantern-1, type: beacon, at: [1152, 1420], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1152, 420], sprite: lantern}
