format: 1
kind: orbit
name: Three Laps
size: [1800, 1200]
nebula: [300, 190]
loadout: {tank: 3}
variables: {lap: 0, next: 1}
hud: [{show: counter, label: Laps, value: lap, of: 3}]
objectives: [{text: Fly three laps through the rings, done: lap >= 3}]
objects:
  - {id: island, type: wall, at: [900, 600], texture: ice,
     points: [[-420, -40], [-300, -170], [-60, -130], [200, -190], [420, -70], [380, 120], [120, 170], [-120, 120],
              [-340, 160]]}
  - {id: start, type: start, at: [760, 240], heading: 90}

  # The ring is a zone, so that the map shows it. Each gate moves it on to the next.
  - {id: ring, type: zone, at: [1550, 600], radius: 90, sprite: builtin/gate}
  - {id: east, type: trigger, at: [1550, 600], radius: 90, repeat: true, if: next == 1,
     do: [{set: next, to: 2}, {move: ring, to: [900, 980]}, {sound: builtin/beacon}]}
  - {id: south, type: trigger, at: [900, 980], radius: 90, repeat: true, if: next == 2,
     do: [{set: next, to: 3}, {move: ring, to: [250, 600]}, {sound: builtin/beacon}]}
  - {id: west, type: trigger, at: [250, 600], radius: 90, repeat: true, if: next == 3,
     do: [{set: next, to: 4}, {move: ring, to: [900, 220]}, {sound: builtin/beacon}]}
  - {id: line, type: trigger, at: [900, 220], radius: 90, repeat: true, if: next == 4,
     do: [{set: next, to: 1}, {add: lap}, {move: ring, to: [1550, 600]}, {message: "Lap {lap}"}]}
  - {id: flag, type: trigger, at: [1060, 120], when: condition, if: lap >= 3, do: [{win: "Three laps in {time} s"}]}
