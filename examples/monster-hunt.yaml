title: Monster Hunt
version: 1.0
system: mordheim
players: 2-4
icon: hydra
credits:
  Written by: Mark Havener
  Source: "*Town Cryer* 5"

story: |
  Something has made its nest in the ruins, and lined it with the belongings of
  everyone who went to look. It is only half grown, the scouts say. They say so
  from a long way off.

bring:
  Models: A warband for each player, and a monster or its standee.
  Terrain: An open-topped lair at least 6" square, and ruins for a 4' × 6' table.
  Dice: A handful of D6 and a tape measure.

setup:
  Terrain: Stand the lair at the centre of the table, then take turns to place ruins.
  The Monster:
    text: Find out what lives in the lair, and put it there.
    roll: The Beast
  Warbands: From the highest D6 down, each player picks an edge and sets up within 8" of it.
  First Turn: The highest D6 is the first player. The monster acts before him in every round.

rules:
  Young Monster:
    icon: claw-slashes
    when: Start of each round, before the first player
    text: |
      Every beast causes [[Fear|fear]] and is a [[Large Target|large target]]. It cannot
      fly, never routs and never leaves its lair.

      If stunned, it is only knocked down. If knocked down, it stays up, but has
      -1 Attack until it recovers.
  Breath:
    icon: dragon-breath
    text: |
      Lay the small flame template with its point at the beast's mouth. Each model
      that it covers is hit on a **4+**, at **Strength 3**. Armour saves apply.

charts:
  The Beast:
    icon: cave-entrance
    dice: D6
    text: Roll once, before the warbands set up.
    rows:
      1: {text: "[[Hydra]]", icon: hydra}
      2: {text: "[[Dragon]]", icon: dragon-head}
      3: {text: "[[Wyvern]]", icon: wyvern}
      4: {text: "[[Griffon]]", icon: griffin-symbol}
      5: {text: "[[Hippogriff]]", icon: horse-head}
      6: {text: "[[Chimera]]", icon: lion}
  The Hoard:
    icon: open-treasure-chest
    dice: D6
    each:
      - Auto: 5D6 gc
      - 6+: A magical artefact
      - 4+: D3+1 wyrdstone shards
      - 5+: A gromril axe
      - 5+: Heavy armour
      - 4+: Light armour
      - 4+: Light armour
      - 4+: A shield
      - 4+: A helmet
      - 4+: D3 swords
      - 5+: D3 gems, worth 10 gc each
      - 5+: Jewellery worth D6×10 gc

creatures:
  Dragon:
    icon: dragon-head
    profile: {M: 6, WS: 4, BS: 0, S: 5, T: 5, W: 5, I: 6, A: 4, Ld: 7}
    rules:
      Scaly Skin: A 5+ save that is never modified.
      Breath: It breathes with the small template, hitting on 4+ at Strength 3.
    states: [Idle, Roused]
    behaviour:
      Stir:
        icon: night-sleep
        text: It acts before the first player, in every round.
        steps:
          - while: Idle
            if: Is it wounded, or is a warrior within 8" of the lair?
            become: Roused
          - while: Idle
            do: It takes no notice
            go to: end
      Guard:
        icon: cave-entrance
        text: It never leaves the lair.
        steps:
          - if: Is it in close combat?
            do: Stay where it is
          - if: Is a warrior in the lair?
            do: Charge the nearest, ties at random
          - else: Face the nearest warrior that it can see
      Breathe:
        icon: dragon-breath
        steps:
          - if: Has it Breath, and a warrior in sight and in range?
            do: Breathe at the nearest
          - else: Do nothing
      Fight:
        icon: claw-slashes
        steps:
          - if: Is it in close combat?
            do: Share its attacks evenly among its foes
          - else: Do nothing
  Hydra:
    like: Dragon
    icon: hydra
    profile: {WS: 3, S: 4, T: 4, I: 3, A: 5, Ld: 8}
    rules:
      Scaly Skin: A 6+ save that is never modified.
      Many Heads: Each wound lost costs it 1 Attack, and every two cost its breath 1 Strength, to no less than 1.
      Regrowth: At the start of its turn, each lost wound returns on a 4+.
  Wyvern:
    like: Dragon
    icon: wyvern
    profile: {S: 4, W: 3, I: 4, A: 2, Ld: 5}
    rules:
      Scaly Skin: A 6+ save that is never modified.
      Breath: remove
      Tail: In each round of combat, roll one D6. Every foe in contact whose Initiative is lower takes a Strength 4 hit.
  Griffon:
    icon: griffin-symbol
    profile: {M: 6, WS: 4, BS: 0, S: 5, T: 4, W: 4, I: 4, A: 3, Ld: 8}
    rules:
      Piercing Bite: One attack has a total -3 to saves.
    behaviour: Dragon
  Hippogriff:
    like: Griffon
    icon: horse-head
    profile: {M: 8, A: 2}
  Chimera:
    like: Griffon
    icon: lion
    profile: {WS: 3, T: 5, A: 4}
    rules:
      Breath: It breathes with the small template, hitting on 4+ at Strength 3.
      Butt: If another of its attacks hits without wounding, the victim must pass an Initiative test or be knocked down.

tokens:
  Monster: {chart: The Beast, shape: standee, size: 40mm}

tracks:
  Monster's Wounds:
    icon: heart-drop
    text: A Wyvern has only three, and a Griffon, Hippogriff or Chimera four.
    boxes: 5

templates:
  Breath: {shape: flame, length: 4.5", width: 1.75"}

board:
  size: 72" x 48"
  zones:
    Warband: {edge: each player, depth: 8"}
  features:
    Lair:
      at: centre
      size: 6" x 6"
      icon: cave-entrance
      ground: stone
      text: Open-topped, and at least this large.
    Claim:
      around: Lair
      within: 6"
      text: Be the only warband here to win.

ending:
  The Lair Is Taken: |
    When the monster is out of action and only one warband or alliance is within 6"
    of the lair, that side wins.

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:
  First Blood: +1 to a Hero for each wound that he inflicts on the monster.
  Monster Slayer: +2 to the Hero who puts it out of action.

rewards:
  Loot:
    text: The winners search the lair.
    roll: The Hoard

rulings:
  Light armour is listed twice. Is that a slip?: Roll for both. The lair may hold two suits.
  How near is near enough to rouse the monster?: Within 8" of the lair. A wound rouses it too.
  Whom does it attack?: The nearest warrior, ties at random. In a melee it shares its attacks evenly.
  When does a Hydra regrow?: At the start of its turn, with one roll for each lost wound.
  How large is the small template?: Ours is 4.5" long and 1.75" wide.
  Where do the warbands deploy?: One edge each, 8" deep.
