format: 1
kind: surface
name: Skerry Sound
size: [20000, 20000]
par_time: 112
weather: EIKY 141550Z 24012G22KT 9999 FEW048 SCT075 12/07 Q1016
time_of_day: 15.5
snow_line: 860
objects:
  # orrery generate terrain/skerry.png --seed 13
  - {id: coast, type: terrain, at: [10000, 10000], heightmap: skerry, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [3600, 15700], altitude: 420, heading: 62}
  - {id: teach-stick, type: trigger, at: [3600, 15000], when: time, style: type, duration: 8,
     message: "Bank with {left} and {right}. {climb} climbs and {dive} dives. {faster} and {slower} move the throttle."}

  # The lanterns follow the sound to its head, and climb over the pass.
  - {id: lantern-1, type: beacon, at: [6600, 14000], altitude: 320, reach: 150, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [9300, 12700], altitude: 240, reach: 150, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [12000, 11500], altitude: 300, reach: 150, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [14600, 10500], altitude: 620, reach: 150, sprite: lantern}
  - {id: teach-gate, type: trigger, at: [12000, 11000], when: beacon, target: lantern-3, style: fade,
     message: "Climb for the pass, and fly through the gate beyond it."}

  - {id: light, type: prop, at: [5900, 14900], radius: 90, model: lighthouse, solid: true}
  - {id: picket, type: enemy, at: [10700, 12100], kind: pylon}
  - {id: exit, type: gate, at: [17200, 10000], altitude: 560, radius: 180}
