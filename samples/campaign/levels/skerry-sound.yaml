format: 1
kind: surface
name: Skerry Sound
size: [20000, 20000]
par_time: 90
weather: EIKY 141550Z 24008KT 9999 FEW038 SCT075 12/07 Q1016
time_of_day: 15.5
snow_line: 860
objects:
  # orrery generate terrain/skerry.png --seed 13
  - {id: coast, type: terrain, at: [10000, 10000], heightmap: skerry, size: [16000, 16000], heights: [-100, 1100], grid: 449}
  - {id: pines, type: scatter, at: [9800, 7400], radius: 4400, kind: pine, spacing: 22, heights: [60, 520], seed: 4}
  - {id: oaks, type: scatter, at: [9800, 7400], radius: 4400, kind: broadleaf, spacing: 30, heights: [6, 90], cover: 45, seed: 9}
  - {id: harbour, type: scatter, at: [8400, 9250], radius: 520, kind: house, cover: 70, seed: 2}

  - {id: start, type: start, at: [6100, 10150], altitude: 100, heading: 62}
  - {id: teach-stick, type: trigger, at: [6100, 9600], when: time,
     do: [{message: "Bank with {left} and {right}.", style: type}, {message: "{climb} climbs, and {dive} dives.", style: type}, {message: "Follow the green rings.", style: type}]}

  # Wide gates lead over the harbour, along the wooded shore and across the neck of the sound.
  - {id: gate-1, type: gate, at: [7800, 9250], altitude: 115, radius: 100, heading: 60, order: 1}
  - {id: gate-2, type: gate, at: [9150, 8200], altitude: 115, radius: 100, heading: 50, order: 2}
  - {id: gate-3, type: gate, at: [10350, 7000], altitude: 115, radius: 100, heading: 45, order: 3}
  - {id: gate-4, type: gate, at: [11300, 6000], altitude: 290, radius: 100, heading: 45, order: 4}
  - {id: gate-5, type: gate, at: [12150, 5050], altitude: 190, radius: 100, heading: 35, order: 5}
  - {id: gate-6, type: gate, at: [12650, 4000], altitude: 115, radius: 100, heading: 25, order: 6}
  - {id: teach-throttle, type: trigger, at: [9150, 7700], when: gate, target: gate-2,
     do: [{message: "{faster} and {slower} move the throttle.", style: fade}, {message: "Climb for the neck of land ahead.", style: fade}]}

  - {id: lantern-1, type: beacon, at: [8570, 8800], altitude: 70, reach: 70, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [9750, 7550], altitude: 80, reach: 70, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [12530, 4560], altitude: 110, reach: 70, sprite: lantern}
  - {id: light, type: prop, at: [7650, 9080], radius: 40, model: lighthouse, solid: true}
