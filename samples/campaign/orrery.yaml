format: 1
name: The Lantern Road

campaign:
  - name: Hearth
    levels: [first-light, slingshot]    # slingshot's goal leads into skerry-sound

enemy_kinds:
  - id: warden                          # slow to turn, hard to kill, and it hits hard
    sprite: warden
    radius: 26
    hull: 72
    turn_rate: 45
    weapon: {range: 520, speed: 240, reload: 2.2, damage: 20}

assets:
  - {match: sprites/planets/*, max_size: 96}    # the console's screen is 320 x 240
  - {match: sprites/lantern, max_size: 32}
  - {match: sprites/warden, max_size: 48}
