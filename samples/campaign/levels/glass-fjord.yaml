format: 1
kind: surface
name: Glass Fjord
size: [20000, 20000]
par_time: 170
weather: BGSF 020910Z 29012KT 9999 -SN FEW060 M08/M12 Q1021
time_of_day: 8.2
snow_line: 160
sand: ice
grass: ice
objects:
  # orrery generate terrain/fjord.png --landform coast --seed 4
  - {id: land, type: terrain, at: [10000, 10000], heightmap: fjord, size: [16000, 16000], heights: [-100, 1100], grid: 449}
  - {id: firs, type: scatter, at: [13800, 6800], radius: 3900, kind: pine, spacing: 26, heights: [8, 330], surfaces: [grass, snow], cover: 50, seed: 6}
  - {id: huts, type: scatter, at: [15850, 8900], radius: 380, kind: house, surfaces: [sand, grass], cover: 60, seed: 1}

  - {id: home, type: runway, at: [16100, 8900], size: [60, 900]}
  - {id: start, type: start, at: [16100, 9300], parked: true}
  - {id: teach-take-off, type: trigger, at: [16600, 9300], when: time,
     do: [{message: "Open the throttle with {faster}.", style: type}, {message: "At 40 m/s, pull up with {climb}.", style: type}]}

  - {id: gate-1, type: gate, at: [16050, 7500], altitude: 130, radius: 75, heading: 350, order: 1}
  - {id: gate-2, type: gate, at: [15500, 5900], altitude: 280, radius: 75, heading: 330, order: 2}
  - {id: gate-3, type: gate, at: [14500, 4700], altitude: 280, radius: 75, heading: 285, order: 3}
  - {id: gate-4, type: gate, at: [13050, 5150], altitude: 230, radius: 75, heading: 250, order: 4}
  - {id: gate-5, type: gate, at: [11700, 5650], altitude: 100, radius: 75, heading: 235, order: 5}
  - {id: teach-landing, type: trigger, at: [11700, 5150], when: gate, target: gate-5,
     do: [{message: "Hold {slower} to brake to 45 m/s.", style: fade}, {message: "Follow the rings down to the ice.", style: fade}, {message: "Keep your nose into the wind.", style: fade}]}

  # A bar of ice in the fjord, with the wind across it.
  - {id: ice, type: runway, at: [9250, 7450], size: [70, 1100], heading: 234, goal: true}
  - {id: light, type: prop, at: [9150, 7330], radius: 30, model: lighthouse, solid: true}

  - {id: lantern-1, type: beacon, at: [15850, 6700], altitude: 210, reach: 70, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [13750, 4880], altitude: 280, reach: 70, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [12350, 5400], altitude: 140, reach: 70, sprite: lantern}
