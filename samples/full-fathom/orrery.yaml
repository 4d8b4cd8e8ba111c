format: 1
name: Full Fathom
title: {subtitle: Five bells lie under the bay., picture: emblem, style: wave}

# No stars, no gun and no shop: this game is about steering and towing.
theme:
  space: false
  backdrop: water/green
  background: "#06303a"
  panel: "#0a3540"
  highlight: "#b8453a"
  label: "#a6dcd0"
  accent: "#ffd98a"
font:
  file: rope
  letters: ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:;!?'"-+=_/\()[]<>%°
shop: false
gun: false
par_margin: 110
music: {order: [the-boiler-jig, five-bells]}

ship: {sprite: minnow, radius: 17, thrust: 150, turn_rate: 200, fuel: 45, landing_speed: 60}

story:
  - picture: story/storm
    text: >-
      On the night of the great storm, the church of Saint Ebb slid into the sea with all five of its bells.
      Nobody was hurt. But nobody has been on time for anything since.
  - picture: minnow
    text: You have built a submarine out of the brewery's old boiler. The village is watching from the quay.

campaign:
  - name: The Reef
    levels: [shallows, little-bell, smugglers-door]
    picture: emblem
  - name: The Deep
    levels: [tide-race, stinging-garden, belfry]
    picture: sea/jelly
    story:
      - picture: bell
        text: >-
          Two bells hang from the pear tree, and the baker is nearly punctual. The other three rolled further,
          down to where the water is never still.

ending:
  - picture: story/home
    text: >-
      On Sunday all five bells rang together, a little hoarse, and a crab fell out of the tenor.
      Everybody was late all the same. They had stopped to listen.

hud:
  - {show: name, hidden: true}
  - {show: par, hidden: true}
  - {show: speed, hidden: true}
  - {show: systems, hidden: true}
  - {show: objectives, place: top_left}
  - {show: shields, place: bottom_left}
  - {show: fuel, place: bottom_left}
  - {show: counter, label: Fathoms, value: ship.y / 40, place: bottom}

words:
  - {text: Shields, as: Hull}
  - {text: Fuel, as: Air}
  - {text: Beacons, as: Pearls}
  - {text: Credits, as: Shillings}
  - {text: Power-ups, as: Finds}
  - {text: Launch, as: Dive}
  - {text: Levels, as: Dives}
  - {text: "Level {number}", as: "Dive {number}"}
  - {text: Level complete, as: Well dived}
  - {text: Level lost, as: Dive lost}
  - {text: Destroyed, as: Sprung a leak}
  - {text: Out of fuel, as: Out of air}
  - {text: Stranded with no fuel, as: Stuck with no air}
  - {text: Ship's computer, as: Chimes}
  - {text: in orbit, as: under water}
  - {text: "Your levels, credits and systems will be lost.", as: The bells will all go back in the sea.}

rewards:
  bonuses:
    - {name: Pearl diver, if: ship.beacons >= 3, credits: 30, text: "{ship.beacons} of 3 pearls"}
    - {name: Not a scratch, if: ship.hits == 0, credits: 20, text: "Knocks: {ship.hits}"}
    - {name: Deep breath, if: ship.fuel >= 15, credits: 10, text: "{ship.fuel} s of air left"}

types:
  - {id: bell, like: cargo, sprite: bell, radius: 20, defaults: {mass: 0.5, tether: 100}}
  - {id: hoist, sprite: hoist, radius: 70, levels: [orbit], help: Marks where a bell must go. A trigger does the rest.}

  # A pearl is a beacon, so the HUD counts it and the autopilot's thorough route fetches it.
  - id: pearl
    like: beacon
    sprite: pearl
    triggers: [{when: beacon, do: [{deactivate: self}]}]

  - id: key
    like: pickup
    sprite: key/brass
    radius: 24
    triggers: [{when: collect, sound: key}]
  - id: door
    like: wall
    sprite: door/brass
    size: [48, 300]
    help: Opens for a ship that comes near with its key.
    fields: [{name: key, type: object, required: true}]
    triggers:
      - {radius: 170, if: count(self.key) == 0, do: [{deactivate: self}, {sound: door}]}

  - {id: current, like: zone, defaults: {drag: 1.5}, help: With a force of over 150 the submarine cannot go against it.}
  - {id: urchin, like: wall, sprite: sea/urchin, radius: 26, defaults: {damage: 20, bounce: 0.8}}
  - {id: jelly, like: zone, sprite: sea/jelly, radius: 46, defaults: {damage: 45, drag: 1}}

assets:                                 # the console's screen is 320 x 240
  - {match: sprites/*, max_size: 48}
  - {match: sprites/minnow, max_size: 40, scale: 1.35}
  - {match: sprites/bell, max_size: 64, scale: 1.3}
  - {match: sprites/pearl, scale: 1.7}
  - {match: sprites/hoist, max_size: 160, scale: 3.5, pivot: [0.5, 0.86]}
  - {match: sprites/door/*, max_size: 100}
  - {match: sprites/emblem, max_size: 128}
  - {match: sprites/sea/kelp, grid: [6, 1], fps: 5, max_size: 64}
  - {match: sprites/sea/jelly, grid: [6, 1], fps: 7, scale: 1.3}
  - {match: sprites/sea/urchin, scale: 1.3}
  - {match: sprites/sea/wreck, max_size: 128}
  - {match: sprites/sea/tower, max_size: 128}
  - {match: sprites/builtin/flame, grid: [4, 1], fps: 14, scale: 1.6}
  - {match: sprites/water/*, max_size: 256}
  - {match: sprites/story/*, max_size: 216}
