format: 1
kind: orbit
name: First Light
size: [2560, 1280]
par_time: 35
nebula: [28, 335]
backdrop: far/hearth
loadout: {predictor: 2}                 # on loan, to show what gravity does
objects:
  - {id: start, type: start, at: [300, 420], heading: 90}
  - {id: dune, type: planet, at: [1320, 760], radius: 84, gravity: 40, sprite: builtin/planet_rock, seed: 1}
  - {id: dune-moon, type: planet, at: [960, 1010], radius: 26, gravity: 25}
  - {id: home, type: planet, at: [2200, 900], radius: 64, gravity: 30, goal: true}
  - {id: lantern-1, type: beacon, at: [660, 420], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1100, 400], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1560, 470], sprite: lantern}
  - {id: drone, type: enemy, at: [1960, 560], kind: dummy, heading: 270}

  # Each lesson waits for the one before it.
  - {id: teach-fly, type: trigger, at: [300, 300], when: time, style: type, duration: 7,
     message: "Turn with {left} and {right}. Hold {thrust} to fly through the lantern ahead."}
  - {id: teach-drift, type: trigger, at: [660, 300], when: beacon, target: lantern-1, style: fade,
     message: "Nothing slows you out here. To brake, turn round and thrust."}
  - {id: teach-gravity, type: trigger, at: [1100, 280], when: beacon, target: lantern-2, style: wave,
     message: "Planets pull. The dotted line shows where you will drift."}
  - {id: teach-fire, type: trigger, at: [1560, 350], when: beacon, target: lantern-3, style: drop,
     message: "A dead drone blocks the road. Shoot it with {fire}, and catch what it leaves."}
  - {id: teach-land, type: trigger, at: [2200, 900], radius: 380, style: slide, duration: 7,
     message: "Land on the ringed planet. Come in slowly, with your speed in the green."}
