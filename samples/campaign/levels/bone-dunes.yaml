format: 1
kind: surface
name: The Bone Dunes
size: [20000, 20000]
par_time: 250
weather: GQNN 211500Z 23012G22KT 9999 SCT042 24/02 Q1010
time_of_day: 15.8
snow_line: 3000
sand: bone
grass: bone
rock: basalt
aircraft: {thrust: 0, mass: 420, wing_area: 14, drag: 0.012, induced_drag: 0.025, cruise_speed: 31, roll_rate: 60,
           landing_sink: 1.5, landing_angle: 4}
hud: [{show: timer, label: Dusk, value: 270 - time, place: top_right}]
objects:
  # orrery generate terrain/bone.png --landform mountains --seed 3
  - {id: land, type: terrain, at: [10000, 10000], heightmap: bone, size: [16000, 16000], heights: [-100, 1100], grid: 449}
  - {id: bones, type: scatter, at: [9500, 14500], radius: 4200, kind: rock, spacing: 60, sizes: [5, 22], slopes: [0, 25], seed: 7}

  - {id: start, type: start, at: [8250, 15900], altitude: 480, heading: 70, model: glider}
  - {id: late, type: trigger, at: [8500, 16550], when: time, time: 270, do: [{lose: "Night has fallen."}]}
  - {id: hint, type: trigger, at: [7900, 16550], when: time, time: 1,
     do: [{message: "The cold has taken the engine.", style: spiral}, {message: "Circle under a heaped cloud, and rise.", style: spiral}]}

  # The first gate is on the ridge, far above the start.
  - {id: gate-1, type: gate, at: [9650, 14650], altitude: 680, radius: 40, heading: 45, order: 1}
  - {id: gate-2, type: gate, at: [10750, 13950], altitude: 470, radius: 16, heading: 75, order: 2}
  - {id: tell, type: trigger, at: [9650, 15150], when: gate, target: gate-1,
     do: [{message: "Every lighthouse that it ever put out,", style: fade}, {message: "it brought here and set upright.", style: fade}]}
  - {id: teach-brake, type: trigger, at: [10750, 14450], when: gate, target: gate-2, style: type,
     message: "One chance at the strip. {slower} spills height."}
  - {id: strip, type: runway, at: [11950, 13100], size: [18, 380], heading: 10, goal: true}

  - {id: lantern-1, type: beacon, at: [9160, 15540], altitude: 600, reach: 110, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [10200, 14270], altitude: 590, reach: 70, sprite: lantern}
  - {id: light-1, type: prop, at: [8550, 15650], radius: 45, model: lighthouse, solid: true}
  - {id: light-2, type: prop, at: [9850, 14800], radius: 45, model: lighthouse, solid: true}
  - {id: light-3, type: prop, at: [11100, 14000], radius: 45, model: lighthouse, solid: true}
  - {id: light-4, type: prop, at: [11750, 13250], radius: 45, model: lighthouse, solid: true}
  - {id: light-5, type: prop, at: [12200, 12950], radius: 45, model: lighthouse, solid: true}
