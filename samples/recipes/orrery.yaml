format: 1
name: Five Recipes
campaign:
  - {name: Recipes, levels: [lander, race, rescue, reactor, survival]}
