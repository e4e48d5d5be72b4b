title: The Ogham Stones
version: 1.0
system: mordheim
players: 2
icon: dolmen
credits:
  Written by: Nicodemus Kyme
  Source: "*Town Cryer* 15"

story: |
  Eight grey stones stand on the moor, and the rain never falls between them.
  Two wizards have felt the power that pools there. Each has hired a warband,
  and neither has mentioned the other.

bring:
  Models: A warband and a wizard for each player.
  Terrain: Moorland for a 4' × 4' table. The standees serve as the stones.
  Dice: A few D6 and a tape measure.

setup:
  Terrain: |
    Space eight stones evenly round a circle 12" across, at the centre. Take turns to
    place terrain outside the ring, at least 3" from every stone.
  Allies: |
    A good warband is joined by the [[Truthsayer]], and an evil one by the
    [[Dark Emissary]]. If both are of one alignment, the higher D6 chooses.
  Warbands: Set up within 8" of opposite edges. The higher D6 takes the first turn.

rules:
  Power of the Stones:
    icon: rune-stone
    when: A wizard casts from inside the ring
    text: |
      A wizard inside the ring may cast up to **D3** spells a turn. For each he rolls
      three dice and keeps the best two.

      If two of the three dice show 1, he is knocked down and casts no more that turn.
    roll: Casting in the Ring
  Drained Air:
    icon: magic-swirl
    when: A wizard casts from outside the ring
    text: While any wizard is inside the ring, wizards outside it cast on **one D6**.

charts:
  Casting in the Ring:
    icon: wizard-staff
    text: A spell works if the total reaches its difficulty.
    dice: best 2 of 3D6
    columns: Casts a spell of
    rows:
      2-5: Difficulty 5 at most
      6: Difficulty 6
      7: Difficulty 7
      8: Difficulty 8
      9: Difficulty 9
      10-12: Difficulty 10 at least

creatures:
  Truthsayer:
    icon: wizard-face
    text: A stand-in. Use his published profile and spells if you have them.
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 1, Ld: 8}
    rules:
      Wizard: He knows three spells of Lesser Magic, chosen at random.
      Ally: He moves and fights as one of the warband, and leaves after the game.
  Dark Emissary:
    like: Truthsayer
    icon: cowled
    colour: purple
    rules:
      Wizard: He knows three Chaos Rituals, chosen at random.

tokens:
  Stone: {icon: menhir, colour: grey, shape: standee, size: 25mm, count: 8}
  Truthsayer: 1
  Dark Emissary: 1

turns:
  limit: 8
  events:
    last: Count the standing models in the ring.

board:
  size: 48" x 48"
  ground: grass
  zones:
    Warband: {edge: each player, depth: 8"}
  features:
    Ring: {at: centre, size: 12", ground: earth}
    Stone: {ring: 12", count: 8}
    Terrain:
      icon: pine-tree
      place:
        - outside Ring
        - at least 3" from Stone

ending:
  Hold the Ring: After eight turns, the warband with more standing models in the ring wins.

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:
  Wizard Slayer: +2 to a Hero who puts the enemy's allied wizard out of action.

rewards:
  The Wizard's Fee: The winning warband takes 5D6 gc.

rulings:
  Are there Rout tests?: No. Our copy is garbled here, but seems to switch them off.
  What if the count is tied?: The side whose allied wizard stands in the ring wins. If both or neither do, it is a draw.
  What are the wizards' profiles?: They are published elsewhere, so the kit gives stand-ins.
  When is a model in the ring?: When its whole base is inside the circle through the stones.
