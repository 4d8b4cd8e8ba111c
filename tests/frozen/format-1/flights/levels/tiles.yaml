format: 1
kind: surface
size: [5000, 5000]
loadout: {engine: 2}
objects:
  - {id: fine, type: terrain, heightmap: hills, at: [1800, 2500], size: [900, 900], heights: [0, 350], grid: 257, heading: 20}
  - {id: wide, type: terrain, heightmap: hills, at: [2600, 2400], size: [2400, 3000], heights: [-40, 300], grid: 49}
  - {id: start, type: start, at: [700, 2500], altitude: 330, heading: 90}
  - {id: exit, type: gate, at: [4500, 2500], altitude: 450}
