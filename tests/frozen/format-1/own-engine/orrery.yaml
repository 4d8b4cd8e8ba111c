format: 1
name: Pinned
psx: {engine: own}
