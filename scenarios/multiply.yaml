title: Multiply
number: 066
version: 1.0
system: mordheim
players: 2
icon: gooey-daemon
credits:
  Written by: Ross "Pancreas Boy" Franks
  Source: Scenario 066, from *Wyrdstone Shards*
  Transcribed by: Sid Hale
  Edited by: The Mordheimer

story: |
  It was an honest street fight until the screaming began. In a hovel between
  the two warbands lies a spawn the size of a hay cart, so bloated with
  wyrdstone that she can no longer stand.

  Her hide ripples, and splits. Something small and mostly teeth crawls out,
  and sniffs the air. Then comes another.

bring:
  Models: A warband for each player. The tokens serve as the Mother and her young.
  Terrain: A one-storey building, or the printed footprint, and some ruins.
  Dice: A few D6, a tape measure and a scatter die, or the direction rose in its place.

setup:
  Terrain: |
    Stand a one-storey building at the centre of the table, with the [[Mother]]
    in it. Take turns to place the rest of the terrain.
  Warbands: |
    The highest D6 chooses which warband sets up first. They deploy within 8" of
    opposite edges.
  First Turn:

rules:
  Mother:
    icon: brain-tentacle
    colour: purple
    text: |
      The Mother has collapsed in the building, and never moves or fights.

      Her bulk and thick skin protect her: she **cannot be harmed**, and nothing
      stops the births.
  Births:
    icon: egg-clutch
    when: End of each round, after the older spawns
    text: |
      **D6** [[Little Spawn|Little Spawns]] crawl out of the building. For each:

      1. Roll the scatter die, rolling again on a Hit.
      2. Move it **2D6"** that way from the wall.
      3. If it reaches a warrior, it stops and counts as charging.

      Note the litter in the Birth Log. The game has no turn limit.
  Rout Test:

creatures:
  Little Spawn:
    icon: toad-teeth
    when: After the last player's turn
    text: A Squig without stupidity. It fights with teeth and claws.
    profile: {M: 2D6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    rules:
      Scuttle: |
        It never runs or declares a charge. If its 2D6" move reaches an enemy, it
        counts as charging in the next round of combat.
    behaviour:
      Move:
        icon: footprint
        text: A move that reaches a warrior counts as a charge.
        steps:
          - if: Is it newly born?
            do: Move 2D6" by the scatter die, rolling a Hit again
            go to: end
          - if: Is it in close combat?
            do: Stay where it is
          - else: Move 2D6" toward the closest warband member, ties at random
      Fight:
        icon: fangs
        steps:
          - Fight anyone in base contact

tokens:
  Little Spawn: {size: 25mm, count: enough for 8D6, numbered: yes, back: Stunned}
  Mother: {size: 50mm}

tracks:
  Birth Log:
    icon: egg-clutch
    text: Fill in a line at the end of each round.
    columns: Round | Born (D6) | Token numbers | Slain
    numbered: yes
    lines: 8

templates:
  Direction Rose:
    shape: rose
    text: Use it in place of a scatter die. Lay it by the building, pointing north.

board:
  size: 48" x 48"
  zones:
    Warband: {edge: each player, depth: 8"}
  features:
    Building:
      at: centre
      size: 6" x 6"
      icon: damaged-house
      ground: planks
      mat: yes
      text: One storey high.
    Mother: {at: Building}
    Ruins: {icon: ancient-ruins, place: anywhere}

ending:
  Rout:

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:

rulings:
  What of the experience for recovering at the well?: There is no well, so it is left out.
  What is the Mother's profile?: She has none, and cannot be harmed.
  Where do the warbands deploy?: Within 8" of opposite edges.
  Is a newborn's move two dice, or one doubled?: Two dice, 2D6", like its later moves.
  How is a random direction found?: With a scatter die, rolling a Hit again.
  What if two warriors are equally close?: Pick one at random.
  When do the spawns act?: |
    Those already out move and fight after the last player's turn. Then new ones are born.
  How large is the building?: Any one-storey building will do. Our footprint is 6" square.
  Is a spawn an enemy, for experience?: Yes.
  What if the tokens run out?: |
    Reuse those of slain spawns. The 36 tokens last eight rounds in 96% of games, even if none is slain.
