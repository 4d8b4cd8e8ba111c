format: 1
kind: surface
name: Stormglass
size: [20000, 20000]
par_time: 106
weather: EINN 031420Z 32026G40KT 6000 RA BKN035 09/08 Q0987
time_of_day: 14.5
snow_line: 3000
grass: moss
rock: basalt
hud: [{show: timer, label: Storm, value: 125 - time, place: top_right}]
objects:
  # orrery generate terrain/storm.png --landform coast --seed 21
  - {id: land, type: terrain, at: [10000, 10000], heightmap: storm, size: [16000, 16000], heights: [-100, 1100], grid: 449}
  - {id: woods, type: scatter, at: [12800, 10200], radius: 4600, kind: broadleaf, spacing: 28, heights: [10, 260], cover: 50, seed: 5}
  - {id: stacks, type: scatter, at: [10800, 11200], radius: 3600, kind: rock, spacing: 110, sizes: [18, 55], heights: [-12, 25], seed: 8}

  - {id: start, type: start, at: [7900, 13600], altitude: 80, heading: 40}
  - {id: late, type: trigger, at: [8500, 13600], when: time, time: 125, do: [{lose: "The storm has shut the pass."}]}
  - {id: hint, type: trigger, at: [7900, 13100], when: time, time: 1,
     do: [{message: "The gale pours over the ridge.", style: slide}, {message: "Behind it the air sinks, and kicks.", style: slide}]}

  # The gates keep to the lee shore, and then take the pass.
  - {id: gate-1, type: gate, at: [8850, 12500], altitude: 80, radius: 30, heading: 50, order: 1}
  - {id: gate-2, type: gate, at: [10400, 11450], altitude: 65, radius: 30, heading: 60, order: 2}
  - {id: gate-3, type: gate, at: [12050, 10600], altitude: 65, radius: 30, heading: 60, order: 3}
  - {id: gate-4, type: gate, at: [13350, 9850], altitude: 75, radius: 30, heading: 70, order: 4}
  - {id: gate-5, type: gate, at: [14550, 9650], altitude: 270, radius: 30, heading: 75, order: 5}
  - {id: gate-6, type: gate, at: [15800, 9150], altitude: 155, radius: 30, heading: 80, order: 6}
  - {id: gate-7, type: gate, at: [16900, 9300], altitude: 85, radius: 30, heading: 100, order: 7}

  - {id: squall, type: zone, at: [11280, 11150], radius: 260, depth: 500, damage: 12, updraught: -7}
  - {id: mend, type: pickup, at: [12700, 10230], altitude: 70, radius: 22, gives: repair}

  - {id: ambush, type: trigger, at: [10400, 10950], when: gate, target: gate-2, release: [hawk], style: shake, message: Dead ahead!}
  - {id: hawk, type: enemy, at: [13100, 10000], altitude: 90, kind: drone, path: [[12150, 10550]], drop: engine}
  - {id: lantern-1, type: beacon, at: [9680, 12110], altitude: 45, reach: 60, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [13950, 9760], altitude: 190, reach: 60, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [16350, 9200], altitude: 120, reach: 60, sprite: lantern}
  - {id: light, type: prop, at: [8480, 12650], radius: 40, model: lighthouse, solid: true}
