title: Mordheim
notice: Unofficial and fan-made. Mordheim belongs to Games Workshop.
requires: [profiles, zones, ending]

profile:
  M: Movement
  WS: Weapon Skill
  BS: Ballistic Skill
  S: Strength
  T: Toughness
  W: Wounds
  I: Initiative
  A: Attacks
  Ld: Leadership

ordinary: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}

turn:
  - start of the game
  - start of each round
  - start of the round
  - start of
  - recovery
  - charge
  - move
  - enters
  - cross
  - shoot
  - combat
  - out of action
  - end of each player's turn
  - end of your turn
  - after each player's turn
  - after the last player's turn
  - end of each round
  - end of the round
  - after each round
  - end of the game
  - after the game

dice:
  Scatter:
    faces: Arrow, Arrow, Arrow, Arrow, Hit, Hit
    icon: compass
    text: Four faces show an arrow, and two a Hit.
  Artillery:
    faces: 2, 4, 6, 8, 10, Misfire
    icon: cannon
    text: Its faces are 2, 4, 6, 8, 10 and Misfire.

tests:
  Movement: {dice: D6, always fails: 6}
  Weapon Skill: {dice: D6, always fails: 6}
  Ballistic Skill: {dice: D6, always fails: 6}
  Strength: {dice: D6, always fails: 6}
  Toughness: {dice: D6, always fails: 6}
  Wounds: {dice: D6, always fails: 6}
  Initiative: {dice: D6, always fails: 6}
  Attacks: {dice: D6, always fails: 6}
  Leadership: {dice: 2D6, values: 5-10}
  Rout: {stat: Ld, dice: 2D6, values: 5-10}

needs:
  To hit:
    mine: WS
    theirs: WS
    table:
      mine > theirs: 3+
      theirs > 2 x mine: 5+
      otherwise: 4+
  To wound:
    mine: S
    theirs: T
    table:
      theirs - mine <= -2: 2+
      theirs - mine = -1: 3+
      theirs - mine = 0: 4+
      theirs - mine = 1: 5+
      theirs - mine <= 3: 6
      otherwise: –

setup:
  Terrain: Take turns to place terrain on a table of about 4' × 4'.
  Warbands: The higher D6 chooses which warband sets up first. They deploy within 8" of opposite edges.
  First Turn: The higher D6 takes the first turn.

rules:
  Characteristic Test:
    icon: dice-six-faces-six
    text: Roll a D6, and pass on the characteristic or under. A 6 always fails.
  Leadership Test:
    icon: rally-the-troops
    text: Roll 2D6, and pass on Leadership or under. A warrior within 6" of his leader may use the leader's.
  Rout Test:
    icon: flying-flag
    when: Start of your turn, with a quarter or more of your warband out of action
    text: |
      Test on your leader's Leadership. If he is stunned or out of action, use the
      best that remains.
  Close Combat:
    icon: crossed-swords
    text: Hit on 3+ if your Weapon Skill is the higher, on 5+ if theirs is more than double yours, and otherwise on 4+.
  Shooting:
    icon: bow-arrow
    text: |
      Hit on 7 less Ballistic Skill, or more. Roll at −1 each for cover, long range
      and having moved, and at +1 against a large target.
  Wounding:
    icon: bleeding-wound
    text: |
      Wound on 4+ if Strength equals Toughness. If Strength is higher by 1 you need
      3+, and by 2 or more, 2+. If it is lower by 1 you need 5+, and by 2 or 3, a 6.
      If it is lower still, it cannot wound.
  Armour:
    icon: breastplate
    text: |
      Light armour saves on 6, heavy on 5+ and gromril on 4+; a shield adds 1. A
      Strength 4 hit is −1 to the save, and each further point is one worse, to −6.
  Fear:
    icon: terror
    text: Test Leadership to charge it, or the charge fails. Test when it charges you, or hit only on 6s that round.
  Hatred:
    icon: enrage
    text: Reroll misses in the first round of each combat against a hated enemy.
  Large Target:
    icon: archery-target
    text: It may be shot even when it is not the closest target, and at +1 to hit.
  Gromril:
    icon: anvil
    text: A gromril weapon is a further −1 to armour saves.
  Two-Handed:
    icon: two-handed-sword
    text: The weapon adds 2 to Strength, and strikes last.
  Running:
    icon: run
    text: A warrior runs at twice his Movement.
  Charging:
    icon: charging-bull
    text: A warrior charges up to twice his Movement.

charts:
  Injury:
    icon: broken-bone
    text: Roll when a warrior loses his last wound.
    dice: D6
    rows:
      1-2: Knocked down
      3-4: Stunned
      5-6: Out of action
  Critical Hit:
    icon: pierced-body
    text: |
      Roll on a 6 to wound, unless a 6 was needed. A warrior causes at most one in
      each combat phase.
    dice: D6
    rows:
      1-2: Two wounds. Take the armour save first.
      3-4: Two wounds, with no armour save.
      5-6: Two wounds, with no armour save, and +2 to the [[Injury]] roll.

ending:
  Rout: A warband that fails a Rout test loses, and the game ends.

experience:
  Survives: +1 to each Hero or Henchman group that survives.
  Winning Leader: +1 to the leader of the winning warband.
  Per Enemy Out of Action: +1 to a Hero for each enemy he puts out of action.
