title: Gauntlet Run
number: 059
version: 1.0
system: mordheim
players: 2
icon: tightrope
credits:
  Written by: Ross "Pancreas Boy" Franks
  Source: Scenario 059, from *Wyrdstone Shards*
  Transcribed by: Graeme "WO2" Walker
  Edited by: The Mordheimer

story: |
  The old chief hung up his sword years ago, richer and more infamous than any
  captain still living. Retirement bores him. So he has dug a pit, bridged it
  with planks, and rigged every yard with fire, blades and worse.

  Now he holds his race whenever enough fools are in town. The first across
  wins his esteem and a share of his fortune. The rest entertain the crowd.

bring:
  Models: A warband for each player.
  Terrain: Ruins. The mat serves as the pit.
  Dice: A few D6 and a tape measure.

setup:
  Terrain: |
    Lay the [[Pit]] at the centre of the table, and put six Obstacle tokens along
    each walkway. Take turns to place terrain around it.
  Warbands: |
    The highest D6 chooses which warband sets up first. Each deploys along an
    edge of the pit.
  First Turn:

rules:
  The Race:
    icon: sprint
    when: A model reaches the block
    text: |
      The first model to reach the block wins the race. It must get there along a
      walkway: no flying, leaping or the like. Any number of warriors may try.

      Once a model arrives, finish the round before you name the winner.
  No Fighting:
    icon: crossed-swords
    when: End of the round, if rivals share the block
    text: |
      Rivals who reach the block in the same round fight for it. Their models count
      as in base contact with each other. The chief allows no other fighting.
  Pit:
    icon: spiky-pit
    colour: brown
    when: An obstacle knocks down or stuns a warrior
    text: |
      A warrior who is knocked down or stunned by an obstacle must pass an
      **Initiative** test or fall into the pit.

      A model that moves or falls into the pit is **out of action**, but makes no
      injury roll after the game.
  Rout Test:

charts:
  Obstacles:
    icon: hazard-sign
    when: A warrior tries to cross a token
    dice: D6
    tries: 6
    text: |
      Roll at every attempt, and take the test. A warrior who passes may move past the
      token. So may one who is still standing after Fire, Boulder or Scythe.
    card: Pass the test to move past it.
    columns: Obstacle | If he fails
    rows:
      1:
        icon: flame
        test: Toughness
        text: Fire | D3 hits at Strength 2
        card: Fire | D3 hits at S2
      2:
        icon: sticky-boot
        test: Strength
        text: Tar | He stays where he is
        card: Tar | His move ends
      3:
        icon: stone-sphere
        test: Initiative
        text: Boulder | An automatic Strength 5 hit
        card: Boulder | One S5 hit
      4:
        icon: scythe
        test: Initiative
        text: Scythe | An automatic Strength 4 hit, no armour save
        card: Scythe | One S4 hit, no save
      5:
        icon: falling
        test: Initiative
        text: Greasy Pole | He falls into the pit
        card: Greasy Pole | Into the pit
      6:
        icon: magic-swirl
        test: Leadership
        text: Magic | He runs back 2D6", ignoring tokens

tokens:
  Obstacle: {icon: hazard-sign, size: 20mm, count: 24}
  Result Marker:
    icon: flame
    size: 20mm
    faces:
      Fire: {icon: flame, colour: orange}
      Tar: {icon: sticky-boot, colour: black}
      Boulder: {icon: stone-sphere, colour: grey}
      Scythe: {icon: scythe, colour: blue}
      Greasy Pole: {icon: falling, colour: green}
      Magic: {icon: magic-swirl, colour: purple}

board:
  size: 48" x 48"
  zones:
    Warband: {edge: each player, of: Pit, depth: 3"}
  features:
    Pit: {at: centre, size: 12" x 12", ground: pit, close up: yes, mat: yes}
    Block: {at: centre, size: 1" x 1", icon: laurels-trophy, ground: stone}
    Walkway: {from: Block, to: each edge of Pit, width: 1", ground: planks}
    Obstacle: {along: Walkway, count: 6, colour: red}

ending:
  The Block: |
    The round in which a model reaches the block is the last, and his warband
    wins. If rivals share the block, the last warband with a model on it wins.
  Rout:

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:

rewards:
  The Prize: The winning warband takes 4D6 gc and D3 wyrdstone shards.

rulings:
  Which die picks the obstacle?: A D6, with the six obstacles numbered in their published order.
  Must a test roll under the characteristic?: |
    Equal or under, as in any [[Characteristic Test|characteristic test]] or
    [[Leadership Test|Leadership test]].
  Is Magic's distance two dice, or one doubled?: Two dice, 2D6".
  Does the block end the game, or only a Rout?: Either ends it.
  How can rivals arrive in the same turn?: |
    Finish the round. Rivals who reach the block in it fight, counting as in contact.
  Who wins that fight?: Fight it out. The last warband with a model on the block wins.
  How many walkways are there?: Four, each 1" wide, from the block to the middle of each edge.
  How large are the tokens?: 20 mm, so that six fit on a 5.5" walkway. Models stand on them.
  May a warrior who fails move on?: |
    After Fire, Boulder or Scythe he may, if he is still standing. Tar ends his move.
  Does an obstacle stay?: |
    No: roll afresh at every attempt. Its marker only shows what a warrior has just met.
  Where exactly do the warbands deploy?: Within 3" of opposite edges of the pit.
