# One of everything, as small and as close together as it can be. scripts/fuzz-seeds bakes it.
format: 1
name: Seeds
title: {subtitle: For the fuzzer, style: wave}
story: [{text: "Once.", picture: builtin/planet_rock}]
campaign:
  - {name: Near, levels: [orbit], story: [{text: Twice.}]}
ending:
  - text: |
      The
      end.
starting_credits: 900
enemy_kinds:
  - {id: fan, behaviour: patrol, drop: tank, weapon: {shots: 3, reload: 0.05}}
types:
  - {id: crate, sprite: builtin/mine, fields: [{name: load, type: text}]}
assets:
  - {match: "terrain/*", units: metres}
