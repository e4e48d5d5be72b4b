# A line that starts with # is a comment. It is not printed.
# Only the title is needed: change or delete all the rest.
title: My Scenario
version: 1
players: 2
icon: windmill

# After a |, write what you like on the indented lines.
story: |
  The miller fled in the night and left his savings behind.
  Two bands have heard of it, but *something* has made its
  den among the sacks.

setup:
  Table: Put the [[Mill]] at the centre, then take turns to place other terrain.
  Sides: Each player rolls a D6. The higher picks a zone, sets up in it and goes first.

# [[Double brackets]] name something else in this file.
rules:
  Searching:
    icon: magnifying-glass
    when: A model ends its move in the [[Mill]]
    text: Each model may search once a game.
    roll: Among the Sacks

# kit proves that every roll has a row, and prints the odds.
charts:
  Among the Sacks:
    icon: flour
    dice: 2D6
    rows:
      2-4: A [[Giant Rat]] leaps out. Place it in contact with the searcher.
      5-8: Nothing but flour.
      9-12: The searcher takes a [[Purse]].

creatures:
  Giant Rat:
    icon: rat
    profile: {Move: 6", Fight: 3, Armour: 0, Wounds: 1}
    when: After the last player's turn
    # A flowchart: the first line that applies wins.
    behaviour:
      Hunt:
        - if: Is it touching a model?
          do: Bite that model
        - if: Can it see a model?
          do: Move 6" towards the nearest
        - else: Move back towards the [[Mill]]

tokens:
  Giant Rat: {count: 4, numbered: yes}
  Purse: {icon: two-coins, colour: gold, size: 20mm, count: 4 per player}

# Lengths need a unit: 8", 3', 25mm or 90cm.
board:
  size: 36" x 36"
  zones:
    North: {edge: north, depth: 6"}
    South: {edge: south, depth: 6"}
  features:
    Mill: {at: centre, size: 6" x 6", icon: windmill}

ending:
  Nightfall: After round 6, the side with the most [[Purse]] tokens wins.
