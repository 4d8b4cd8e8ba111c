format: 1
name: The Lantern Road
enemy_kinds:
  - {id: dummy, hull: 24, sprite: builtin/patrol, weapon: {range: 0}}
