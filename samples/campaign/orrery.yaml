format: 1
name: The Lantern Road
title: {subtitle: Five galaxies. One match., picture: title}

# The par times come from 'orrery balance': with this margin for Slingshot and the Snuffer, and with --margin 50
# in orbit or 40 in the air, where everyone flies at much the same speed. First Light and Two Moons have longer.
par_margin: 130

story:
  - picture: story/start
    text: >-
      Long ago, somebody hung a line of lanterns between the galaxies, so that nobody need ever be lost.
      Nobody remembers who. The lamplighters only know that the lanterns must be kept burning.
  - text: >-
      Last winter the furthest one went out. Then the next. The dark has been walking towards home ever since,
      one lantern a night.
  - text: You are the youngest lamplighter, and the only one with a ship that still starts.

campaign:
  - name: Hearth                        # gravity
    levels: [first-light, slingshot, skerry-sound]
    picture: far/hearth
    story:
      - picture: story/hearth
        text: >-
          Hearth is small and warm, and you know every stone in it. Your teacher had only one lesson, and gave it
          daily: never fight a planet. Ask it for a lift.
  - name: The Drift                     # planets that move
    levels: [two-moons, carousel, glass-fjord]
    picture: far/drift
    story:
      - picture: story/drift
        text: >-
          Beyond Hearth the charts are drawn in pencil, because everything in the Drift moves. The lanterns here
          are not broken. Each has been pinched out, quite gently, and its wick left straight.
  - name: The Shroud                    # ambushes, in a decaying orbit and in a cave
    levels: [wreckyard, the-lure, stormglass]
    picture: far/shroud
    story:
      - picture: story/shroud
        text: >-
          Other lamplighters came this far. You know their ships by the paint. Their logs all end with the same
          name for the thing ahead: the Snuffer.
  - name: Emberfall                     # things to keep away from: mines, and pulsars that push
    levels: [cinder-field, the-bellows, ashfall]
    picture: far/emberfall
    story:
      - picture: story/emberfall
        text: >-
          Emberfall burns by itself, and the Snuffer could not put it out. So it sowed the road with mines
          instead. It does not want to be followed.
  - name: The Hollow                    # the ship is not as you left it
    levels: [dead-reckoning, bone-dunes, the-gauntlet, the-snuffer]
    picture: far/hollow
    story:
      - picture: story/hollow
        text: >-
          Here the road ends, and so do the stars. The cold gets into the ship and takes what it likes. Somewhere
          ahead, every stolen flame has been heaped in one place, and still it is not enough.

ending:
  - picture: story/ending
    text: >-
      Under the armour there is a keeper's coat. It hung the lanterns itself, all of them, and then stayed at the
      far end to tend the last. Nobody ever came. When its own lamp failed, it went looking for a light.
  - text: >-
      You lit the lamp, and sat with it until the room was warm. Then the two of you went back down the road
      together, putting everything back where it belonged.
  - text: The road is open now, from end to end. Do visit.

aircraft: {thrust: 6500, cruise_speed: 90}      # slow enough to turn in a valley

enemy_kinds:
  - {id: dummy, hull: 24, sprite: builtin/patrol, weapon: {range: 0}}
  - {id: hulk, behaviour: orbiter, hull: 24, weapon: {range: 0}}
  - {id: jailer, behaviour: orbiter, sprite: warden, radius: 26, hull: 96, speed: 45, weapon: {shots: 3, range: 420}}
  - id: warden                          # slow to turn, hard to kill, and it hits hard
    sprite: warden
    radius: 26
    hull: 72
    turn_rate: 45
    credits: 60
    weapon: {range: 520, speed: 240, reload: 2.2, damage: 20}

  # Over a surface.
  - {id: pylon, model: pylon, hull: 24, weapon: {range: 330, reload: 2.5, damage: 8}}
  - {id: drone, behaviour: patrol, model: drone, hull: 24, speed: 45, weapon: {range: 300, damage: 8}}
  - {id: kite, behaviour: orbiter, model: drone, hull: 24, speed: 35, weapon: {range: 280, damage: 8}}

  - id: snuffer
    behaviour: patrol
    sprite: snuffer/hull
    radius: 92
    speed: 25
    credits: 1000
    parts:
      - {id: left-arm, at: [-126, 20], radius: 32, hull: 120, sprite: snuffer/arm}
      - {id: right-arm, at: [126, 20], radius: 32, hull: 120, sprite: snuffer/arm}
      - {id: eye-1, at: [0, -104], radius: 20, hull: 72, sprite: snuffer/eye}
      - {id: eye-2, at: [-64, 84], radius: 20, hull: 72, sprite: snuffer/eye}
      - {id: eye-3, at: [64, 84], radius: 20, hull: 72, sprite: snuffer/eye}
    stages:
      - message: TOO BRIGHT. PUT IT OUT.
        style: shake
        weak_points: [left-arm, right-arm]
        attacks:
          - {from: left-arm, range: 620, reload: 1.8, damage: 9}
          - {from: right-arm, range: 620, reload: 2.6, shots: 2, damage: 9}
      - message: WHY DO YOU KEEP COMING?
        style: scatter
        weak_points: [eye-1, eye-2, eye-3]
        spin: 22
        attacks:
          - {shots: 3, spread: 18, range: 620, reload: 2.4, damage: 8}
          - {from: eye-1, speed: 300, range: 620, reload: 3.1, damage: 10}
      - message: IT IS SO COLD HERE.
        style: spiral
        hull: 300
        speed: 45
        spin: -40
        attacks:
          - {sweeps: true, turn_rate: 26, shots: 5, spread: 72, speed: 120, range: 620, reload: 0.8, damage: 6}

spins:
  - {id: dead-star, planet: lava, seed: 11, size: 128, seconds: 3}
  - {id: dune, planet: rock, seed: 1, size: 512, frames: 1}
  - {id: ember, planet: lava, seed: 2, size: 512, frames: 1}

assets:                                 # the console's screen is 320 x 240
  - {match: sprites/dune, max_size: 128}
  - {match: sprites/ember, max_size: 128}
  - {match: sprites/lantern, max_size: 32}
  - {match: sprites/warden, max_size: 48}
  - {match: sprites/wreck-*, max_size: 64}
  - {match: sprites/station, max_size: 96}
  - {match: sprites/snuffer/*, max_size: 48}
  - {match: sprites/snuffer/arm, max_size: 48, scale: 1.3, pivot: [0.5, 0.62]}
  - {match: sprites/snuffer/hull, max_size: 96}
  - {match: sprites/far/*, max_size: 128, blend: add}
  - {match: sprites/title, max_size: 128}
  - {match: sprites/story/*, max_size: 240, dither: ordered}
