format: 1
kind: orbit
name: Three Waves
size: [1600, 1200]
nebula: [340, 20]
loadout: {weapon: 1, tank: 2}
variables: {wave: 0}
hud: [{show: counter, label: Wave, value: wave, of: 3}]
objectives: [{text: Outlast three waves, done: wave == 3 and count(third) == 0}]
objects:
  - {id: start, type: start, at: [800, 420]}
  - {id: world, type: planet, at: [800, 640], radius: 60, gravity: 25}

  - {id: a1, type: enemy, kind: chaser, at: [400, 260], active: false, tags: [first]}
  - {id: a2, type: enemy, kind: chaser, at: [1200, 260], active: false, tags: [first]}
  - {id: b1, type: enemy, kind: orbiter, at: [800, 880], active: false, tags: [second]}
  - {id: b2, type: enemy, kind: chaser, at: [360, 700], active: false, tags: [second]}
  - {id: b3, type: enemy, kind: chaser, at: [1240, 700], active: false, tags: [second]}
  - {id: c1, type: enemy, kind: patrol, at: [400, 950], path: [[1200, 950]], active: false, tags: [third]}
  - {id: c2, type: enemy, kind: chaser, at: [340, 400], active: false, tags: [third]}
  - {id: c3, type: enemy, kind: chaser, at: [1260, 400], active: false, tags: [third]}
  - {id: c4, type: enemy, kind: chaser, at: [800, 140], active: false, tags: [third]}

  # A wave's number is set as it comes in, so the next rule cannot mistake the lull for its end.
  - {id: wave-1, type: trigger, at: [100, 100], when: time, time: 2,
     do: [{activate: first}, {set: wave, to: 1}, {message: Here they come.}]}
  - {id: wave-2, type: trigger, at: [180, 100], when: condition, if: wave == 1 and count(first) == 0,
     do: [{give: repair}, {wait: 3}, {activate: second}, {set: wave, to: 2}, {message: "Wave {wave}"}]}
  - {id: wave-3, type: trigger, at: [260, 100], when: condition, if: wave == 2 and count(second) == 0,
     do: [{give: repair}, {give: fuel}, {wait: 3}, {activate: third}, {set: wave, to: 3}, {message: "Wave {wave}"}]}
  - {id: all-clear, type: trigger, at: [340, 100], when: condition, if: wave == 3 and count(third) == 0,
     do: [{wait: 1}, {win: You held out}]}
