title: Dragonslayer
version: 1.0
system: mordheim
players: 2-4
icon: spiked-dragon-head
credits:
  Source: A special scenario for Mordheim, version 1.0. Our copy names no author.
  Dragon's profile: The Young Dragon of *Town Cryer* 5

story: |
  Deep under the Worlds Edge Mountains sleeps a dragon that should have died
  long ago. Old axe wounds seam its hide, an abscess throbs beneath a broken
  tooth, and only magic keeps its heart beating. It dreams of the coming of
  Chaos, and mourns a murdered mate.

  Two warbands have found its hoard in the same hour. There is gold for both,
  while everyone stays quiet.

bring:
  Models: A warband for each player, and a dragon on a 4" round base, or its token.
  Terrain: Ruins or similar buildings.
  Dice: A handful of D6, a tape measure and a scatter die, or the direction rose in its place.

setup:
  The Hoard: |
    Lay the [[Dragon]] on its hoard at the centre of the table, facing south. Put
    the token for [[Skalf's Axe]] 4" in front of it.
  Terrain: Take turns to place buildings, each at least 10" from the Dragon.
  Warbands: |
    The **lowest** D6 picks a table edge and sets up within 8" of it. The opponent
    takes the opposite side.
  First Turn: The higher D6 takes the first turn, and play goes clockwise.

rules:
  Hoard:
    icon: coins-pile
    colour: gold
    when: A Hero searches the hoard
    text: |
      While the Dragon sleeps, a Hero up to 6" from it may give up his whole turn to
      search the hoard. He finds **6D6 gc**.

      Mark him as a Searcher until the roll for [[Waking the Dragon]].
  Treasure:
    icon: swap-bag
    colour: gold
    when: A warrior finds treasure, or goes out of action with it
    text: |
      Note each find in the Gold Ledger, move the Wake Track up one, and mark the
      finder as a Carrier. He may carry his gold off his own table edge, or search on.
      Each find is one treasure.

      If he goes out of action, a Dropped Gold token with all of it stays where he
      fell. Any warrior picks it up by base contact.
  Dragon's Wrath:
    icon: eye-target
    colour: red
    when: A warrior shoots at the Dragon
    text: |
      Mark him as a Shooter, hit or miss. Nobody can hide from the Dragon, and it stays
      in close combat until all its opponents are finished. Otherwise it hunts:

      1. whoever carries treasure or the axe;
      2. whoever has tried to shoot it;
      3. anyone else.

      Among equals it takes the nearest, even if its last quarry has run on past him.
  Rout Test:

charts:
  Searching a Building:
    icon: ancient-ruins
    when: A Hero enters a building outside his own deployment zone
    dice: 2D6
    need: 12
    pass: He finds a [[Treasure|treasure]] of 3D6 gc.
    fail: Nothing but dust.
  Waking the Dragon:
    icon: night-sleep
    when: End of each player's turn, while the Dragon sleeps
    dice: 2D6
    need: 12+
    tries: 8
    modifiers:
      - {text: +1 per treasure that Heroes have found so far, grows: yes}
      - +2 per Hero searching 4" to 6" from it this turn
      - +3 per Hero searching within 4" of it this turn
      - +3 if the axe was lifted this turn
    pass: The Dragon wakes, and attacks at once.
    fail: It sleeps on.

creatures:
  Dragon:
    icon: spiked-dragon-head
    when: After each player's turn, once it is awake
    text: |
      In its turn it **moves**, **breathes** and **fights**. Its profile is a stand-in:
      that of the Young Dragon.
    card: Its profile is a stand-in.
    profile: {M: 6, WS: 4, BS: 0, S: 5, T: 5, W: 5, I: 6, A: 4, Ld: 7}
    rules:
      Fear:
      Large Target:
      Scales: A 4+ save that is never modified.
      Fiery Breath:
        text: |
          It breathes where a scatter die points, even in close combat. Models under the
          large breath template take a Strength 5 hit, with no armour save.
        card: A Strength 5 hit under the template, with no armour save.
    states: [Asleep, Awake]
    behaviour:
      Sleep:
        icon: night-sleep
        text: One roll, at the end of each player's turn.
        steps:
          - while: Asleep
            roll: Waking the Dragon
            pass: {become: Awake}
            fail: {do: It sleeps on, go to: end}
      Quarry:
        icon: eye-target
        text: Nobody can hide. If its quarry runs past someone, it turns on the closer model of equal priority.
        card: Nobody can hide.
        steps:
          - if: Is it in close combat?
            do: Stay until all its opponents are finished
            go to: Breathe
          - pick:
              - Whoever now carries treasure or the axe
              - Whoever has tried to shoot it
              - Anyone else
            ties: The nearest, then at random
      Move:
        icon: dinosaur-rex
        steps:
          - if: Can it charge its quarry?
            do: Charge, up to 12"
          - else: Move 6" toward its quarry
      Breathe:
        icon: dragon-breath
        text: Even in close combat. Models under the template take a Strength 5 hit, with no armour save.
        steps:
          - dice: Scatter
            rows:
              Arrow: Breathe along the arrow
              Hit: Breathe at its quarry
      Fight:
        icon: claw-slashes
        steps:
          - Attack a model in base contact, chosen at random if there are several

items:
  Skalf's Axe:
    icon: battle-axe
    when: A warrior moves into base contact with the axe
    story: |
      With this axe the Dwarf hero Skalf slew the dragon Graug. It was lost when he
      died, clearing goblins from the lower caverns.
    text: |
      Any warrior lifts it by base contact, and drops it if he goes out of action. It is a
      [[Two-Handed|two-handed]] [[Gromril|gromril]] axe: +2 Strength, and a further -1 to saves.
    rules:
      Master Rune of Dragon Slaying: |
        It hits dragons on 2+ and wounds them on 2+. Each unsaved wound kills a dragon
        on a D6 roll of 4+.
      Rune of Swiftness: It always strikes first.

tokens:
  Dragon:
    size: 4"
    back: {label: Asleep, icon: night-sleep}
  Skalf's Axe: {size: 25mm}
  Dropped Gold: {icon: two-coins, colour: gold, count: 3 per player, numbered: yes}
  Carrier: {icon: swap-bag, colour: brown, size: 20mm, count: 6 per player}
  Shooter: {icon: bowman, colour: red, size: 20mm, count: 6 per player}
  Searcher: {icon: dig-dug, colour: teal, size: 20mm, count: 4 per player}
  Searched: {icon: ancient-ruins, colour: grey, size: 20mm, count: 10}
  Wake Track: {label: Wake}

tracks:
  Wake Track:
    icon: night-sleep
    text: Mark the treasures found so far. Count on from there for this turn's searchers and the axe.
    from: 0
    to: 10
    odds: Waking the Dragon
  Dragon's Wounds:
    icon: heart-drop
    boxes: 5
  Gold Ledger:
    icon: two-coins
    columns: Warrior | Warband | Gold found | Dropped as token | Carried off
    lines: 10

templates:
  Fiery Breath:
    shape: flame
    length: 8"
    width: 3"
    text: Put the point against the Dragon's base. Models under it take a Strength 5 hit, with no armour save.
  Direction Rose:
    shape: rose
    hit: 5-6

board:
  size: 48" x 48"
  zones:
    Warband: {edge: each player, depth: 8"}
  features:
    Hoard:
      around: Dragon
      within: 6"
      ground: treasure
      mat: yes
      text: A Hero may search here, at +2 to the waking roll.
    Inner Hoard:
      around: Dragon
      within: 4"
      colour: orange
      text: A searcher here gives +3 instead.
    Dragon: {at: centre, size: 4", facing: south}
    Skalf's Axe: {at: 4" in front of Dragon}
    Buildings:
      icon: ancient-ruins
      place: at least 10" from Dragon

ending:
  Rout:
  The Axe: A warband that carries Skalf's Axe off the table wins.
  The Kill: A warband that kills the Dragon wins.
  The Getaway: If all Heroes of both warbands have left with treasure, nobody wins.
  The Feast: If the Dragon kills everyone, the Dragon wins.

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:
  Axe Bearer: +1 to a Hero who takes the axe and survives.

rewards:
  Gold: Each warband keeps the gold that it carries off.
  The Heir's Offer: |
    If a warband other than Dwarfs recovers the axe, the heir Kargan Skalfson offers
    12D6 gc for it. If they keep it, all Dwarfs [[Hatred|hate]] its bearer.

rulings:
  What is the Dragon's profile?: Our copy lacks it, so the Young Dragon of *Town Cryer* 5 stands in.
  How large is the Dragon?: It has a 4" round base and faces south. Measure from the base's edge.
  Does it wake only on exactly 12?: On 12 or more.
  Does a Hero within 4" also count as within 6"?: No. He gives +3 or +2, never both.
  How often is the waking roll made?: At the end of each player's turn.
  How long do its modifiers last?: Treasures stay. Searching and lifting the axe count in that turn only.
  Who may lift the axe, and does it drop?: Any warrior, by base contact. It stays where he goes out of action.
  Whom does the Dragon go for first?: |
    In all its movement: close combat, then whoever now carries treasure or the axe,
    then shooters, then the nearest. It picks afresh each turn, ties at random.
  How far does it move?: 6", or 12" if it can charge. It never runs.
  What if the scatter die shows a Hit?: It breathes at its target.
  Does the axe strike first or last?: First. The rune outweighs the two-handed weapon.
  What does a building yield with three or more players?: 1D6 gc. The hoard is unchanged.
  Where do a third and fourth player deploy?: Everyone takes one edge, the middle 32" of it, 8" deep.
  Do more players change the waking roll?: No. A Dragon that wakes acts at once, and then once a round.

variants:
  Three or More:
    players: 3-4
    text: |
      The Dragon takes one turn a round, as an extra player. Each building can be
      searched only once, and a find there is 1D6 gc. Each player deploys on the
      middle 32" of one edge, 8" deep.
    setup:
      Warbands: |
        From the **lowest** D6 upward, each player picks a table edge and sets up on
        the middle 32" of it, up to 8" deep.
      First Turn: The highest D6 takes the first turn, and play goes clockwise.
    charts:
      Searching a Building:
        text: Each building can be searched only once. Mark it as Searched.
        pass: He finds a [[Treasure|treasure]] of 1D6 gc.
    creatures:
      Dragon:
        when: After the last player's turn, once it is awake
    ending:
      The Getaway: If all Heroes of every warband have left with treasure, nobody wins.
