format: 1
name: Own Engine
psx:
  engine: own
  reserved:
    - {id: debug font, at: [960, 256], size: [64, 144]}
  pins:
    - {picture: sprites/badge, at: [650, 300], clut: [320, 500]}
  yaroze: {enabled: true}
assets:
  - {match: terrain/hills, triangles: 800}
