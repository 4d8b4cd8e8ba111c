format: 1
name: Salvage
font: {enabled: true}
psx:
  engine: own
  exe: program/game.exe
  groups:
    - {id: title, assets: [sprites/title]}
    - {id: player, assets: [sprites/tug, sprites/burn, sprites/sky, sounds/engine, sounds/crash], stays: true}
types:
  - id: crate
    help: The tug must collect them all.
    levels: [orbit]
    radius: 12
    model: crate
    fields:
      - {name: sound, type: sound, help: It plays when the crate is collected.}
  - id: level
    fields:
      - {name: next, type: level, help: With none the game is won.}
assets:
  - {match: sprites/burn, grid: [3, 1], fps: 15}
  - {match: sprites/sky, grid: [4, 2], tiles: true}
  - {match: sprites/title, dither: ordered}
  - {match: sounds/engine, loop: true}
