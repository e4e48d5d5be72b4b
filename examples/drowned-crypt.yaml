title: The Drowned Crypt
version: 1.0
icon: crypt-entrance
players: 2-5

story: |
  The abbot was buried with the key to the sluice, and now the water is rising
  under the town. Someone must go down and ask for it back.

bring:
  Heroes: One for each player but the referee, who plays the dead.
  Dice: A few D6.

setup:
  The Crypt: Lay out the mat. The referee keeps the secret map.
  Heroes: Stand on the stairs, and go first.

rules:
  Doors:
    icon: wooden-door
    when: A hero opens a door
    text: The referee puts out whatever stands in the room beyond.
  Searching:
    icon: magnifying-glass
    when: A hero searches a room with no monster in it
    text: The referee shows anything that is hidden there. Then roll, once for each room.
    roll: Finds
  Deep Water:
    icon: water-splash
    when: A hero enters the pool
    text: Each square of it costs two steps.

charts:
  Finds:
    icon: open-chest
    dice: D6
    rows:
      1: A [[Skeleton]] rises beside the searcher.
      2-4: Mud and bones.
      5-6: Coins worth 10 crowns.

creatures:
  Skeleton:
    icon: skeleton
    profile: {Move: 6, Attack: 2, Defend: 2, Body: 1}
  Abbot:
    icon: crowned-skull
    profile: {Move: 4, Attack: 4, Defend: 4, Body: 3}
    text: He carries the key.

tokens:
  Searched: {icon: magnifying-glass, size: 20mm, count: 6}
  Wound: {icon: broken-heart, size: 20mm, count: 4 per player}

board:
  grid: {columns: 22, rows: 15, diagonals: no}
  mat: yes
  zones:
    Stairs: B2 to C3
  features:
    Porch: {at: B2 to F5, ground: stone, walls: yes}
    Gallery: {at: [G3 to M4, L5 to M8], ground: stone, walls: yes}
    Chapel: {at: N2 to U6, ground: stone, walls: yes}
    Ossuary: {at: B8 to F14, ground: rubble, walls: yes}
    Crawl: {from: Porch, to: Ossuary, ground: earth, walls: yes}
    Cistern: {at: G9 to O14, ground: stone, walls: yes}
    Pool: {at: I11 to M13, ground: water}
    Tomb: {at: P9 to U14, ground: stone, walls: yes}
    Altar: {at: T3 to T5, icon: star-altar, colour: gold}
    Door:
      between: [F3 and G3, M3 and N3, D5 and D6, D7 and D8, L8 and L9, O11 and P11]
    Loose Stones: {between: F12 and G12, secret: referee}
    Skeleton Guard: {at: [P3, R5, C10, E13, H10], icon: skeleton, secret: referee}
    Abbot's Throne: {at: T11, icon: crowned-skull, facing: west, secret: referee}
    Pit Trap: {at: [J3, M7], icon: wolf-trap, secret: referee}

ending:
  The Key: The heroes win when one of them brings the key to the stairs.
  The Flood: The referee wins if they all fall.
