title: The Gauntlet
version: 1.0
system: mordheim
players: 2-6
icon: wolf-trap
credits:
  Written by: Erik Johnson
  Source: "*Town Cryer* 21"

story: |
  Whoever built this vault wanted visitors. Why else give it so many doors? Each
  opens on a long, clean corridor, and at the far end something glitters. The
  flagstones are very slightly loose.

bring:
  Models: A warband for each player, and three zombies for the Last Guard variant.
  Terrain: Walls or tiles for a room and its corridors, and some rubble.
  Dice: A few D6, a tape measure and a scatter die.

setup:
  The Vault: |
    Lay out a round or hexagonal room 10" across. Give each player a corridor 8" wide
    and 19" long: 15" of traps, then 4" to deploy in.
  The Prize: Put the [[Treasure]] dead centre. Scatter D3 wyrdstone shards and some rubble about the room.
  Warbands: All set up at once, each in the last 4" of a corridor. The highest D6 goes first.

rules:
  Treasure:
    icon: open-treasure-chest
    colour: gold
    text: |
      A warrior lifts the treasure, or a shard, by base contact. He drops it if he
      goes out of action.

      Nobody leaves such a prize: there are **no Rout tests**.

charts:
  Treading Carefully:
    icon: footprint
    when: A model moves in a trapped stretch
    dice: D6
    need: 6+
    modifiers:
      - one of:
          - +1 if he moved 5"
          - +2 if he moved 6"
          - +3 if he moved 7" or more
      - one of:
          - +1 if he is large
          - -1 if he is small
      - -1 if he is an Elf or has Initiative 5 or more
    pass:
      text: He springs a trap.
      roll: Traps
    fail: Nothing stirs.
  Fighting Among Traps:
    icon: crossed-swords
    when: A model fights in a trapped stretch
    dice: D6
    need: 6+
    modifiers:
      - +1 per attack that he makes, up to +3
    pass:
      text: He springs a trap on the whole melee.
      roll: Traps
    fail: Nothing stirs.
  Traps:
    icon: wolf-trap
    dice: 2D6
    rows:
      2: |
        **Spiked ball.** He must pass an Initiative test or take a Strength 5 hit.
      3-4: |
        **Pit.** He falls, and takes a Strength 3 hit. Mark a hole of 2" radius. Others who
        are half over it must pass a Strength test or drop in. Climbing out takes a Strength test.
      5-6: |
        **Cage.** He cannot move, but is in cover. He is at -1 to hit, and others at +1 to
        hit him. The cage has Toughness 4, 1 Wound and a 5+ save.
      7: |
        **Arrows.** He is hit on a 5+, at Strength 3.
      8-9: |
        **Terror.** He and everyone within 2" must take a Rout test.
      10-11: |
        **Snare.** He is stuck until a friend spends a Movement phase freeing him.
      12: |
        **Poison.** He loses 1 Initiative and 1 Leadership each turn, and is out of action
        when either is 0.

tokens:
  Treasure: {size: 32mm}
  Wyrdstone: {icon: crystal-cluster, colour: green, size: 20mm, count: 3}
  Caged: {icon: cage, colour: grey, count: 1 per player}
  Snared: {icon: lasso, colour: brown, count: 1 per player}
  Poisoned: {icon: poison-bottle, colour: purple, count: 1 per player}

templates:
  Pit: {shape: round, size: 4", icon: spiky-pit, copies: 2}

board:
  size: 48" x 48"
  zones:
    Warband: {end of: Corridor, depth: 4"}
  features:
    Vault: {at: centre, size: 10", ground: stone}
    Corridor: {from: Vault, to: each player, length: 19", width: 8"}
    Trapped Stretch: {start of: Corridor, depth: 15", colour: orange}
    Treasure: {at: centre}

ending:
  Held: A warband that holds the treasure for two of its turns wins.
  Home: So does a warband that brings it back to its own deployment zone.

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:
  Close Shave: +1 to a Hero who springs a trap and lives.

rulings:
  Can it be played alone?: Yes. Lay out one corridor, and bring the treasure home.
  What of a move of less than 4"?: It rolls with no modifier for distance, like a move of 4".
  How large is the table?: |
    The smallest layout fills 48" exactly, and the largest needs 68". The Great Vault
    variant gives that one a 6' table.
  What does failing the test for Terror do?: That warrior alone flees, and leaves the game unhurt.

variants:
  Three or More:
    players: 3-6
    text: The room is 16" across, so that the corridors fit round it. You need a table 5' square.
    setup:
      The Vault: |
        Lay out a round or hexagonal room 16" across. Give each player a corridor 8" wide
        and 19" long: 15" of traps, then 4" to deploy in.
    board:
      size: 60" x 60"
      features:
        Vault: {size: 16"}
  Great Vault:
    text: The room is 20" across, and each corridor has 20" of traps. You need a table 6' square.
    setup:
      The Vault: |
        Lay out a round or hexagonal room 20" across. Give each player a corridor 8" wide
        and 24" long: 20" of traps, then 4" to deploy in.
    board:
      size: 72" x 72"
      features:
        Vault: {size: 20"}
        Corridor: {length: 24"}
        Trapped Stretch: {depth: 20"}
  Last Guard:
    text: The treasure is trapped too. Lifting it calls up zombies, a boulder or a trapdoor.
    charts:
      Lifting the Treasure:
        icon: open-treasure-chest
        when: The treasure is first lifted
        dice: D6
        columns: Guard | Effect
        rows:
          1-2: Zombies | D3 [[Zombie|zombies]] rise within 3".
          3-4: Boulder | He takes a Strength 4 hit that stuns on 2-4. Then the [[Boulder]] rolls on.
          5-6: Trapdoor | He must pass an Initiative test or go out of action.
    rules:
      Boulder:
        icon: stone-sphere
        when: Each turn, while the boulder rolls
        text: |
          The boulder rolls 6" a turn on a heading set by the scatter die, until it meets
          a wall. Anyone in its way must pass an Initiative test or take its hit.
    creatures:
      Zombie:
        icon: shambling-zombie
        when: After the last player's turn
        profile: {M: 4, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 1, A: 1, Ld: 5}
        rules:
          Fear:
        behaviour:
          - if: Is it in close combat?
            do: Stay and fight
          - if: Does anyone carry the treasure?
            do: Chase the bearer, charging if it can
          - else: Stay within 3" of the treasure
    tokens:
      Zombie: 3
      Boulder: {size: 40mm}
