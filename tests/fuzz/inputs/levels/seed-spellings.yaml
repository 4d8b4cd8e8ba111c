format: 1
kind: orbit # c
name: >-
  Two
  lines
size:
- 64
- 64
objects: [{id: a, type: start, at: &p [1, 2]},
  {id: b, type: prefab, prefab: self, at: *p}, {"id": !!str c, type: prefab, prefab: other, at: [3, 4]}]
