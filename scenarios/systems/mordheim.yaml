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

weapon profile:
  Range: Range
  S: Strength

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
  # For three or more players
  Multiplayer Terrain: Take turns to place terrain on a table of at least 4' × 6'.
  Multiplayer Defender: |
    The warband with the highest rating defends, and all the others attack. In a tie
    it is the one with the most models; if they tie too, roll off.
  Multiplayer Warbands: |
    A defender, if there is one, sets up first. The others each roll a D6, and set up
    from the highest to the lowest, each in a part of the table that nobody has taken.
  Multiplayer First Turn: The highest D6 takes the first turn. Play then goes clockwise round the table.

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
  Frenzy:
    icon: screaming
    text: |
      He must charge if an enemy is in reach, and doubles his Attacks, though not the one
      for a second weapon. With an enemy in reach he ignores all other psychology. Once
      knocked down or stunned, he loses his frenzy for the rest of the game.
  Stupidity:
    icon: dunce-cap
    when: Start of your turn
    text: |
      Test Leadership. If he fails, he cannot strike or cast spells until his next turn,
      and unless he is in combat he rolls on [[Stupor]].
  All Alone:
    icon: surrounded-shield
    text: |
      A warrior who fights two or more enemies tests Leadership at the end of his combat
      phase, unless a friend who is standing and not fleeing is within 6". If he fails,
      each enemy hits him once, and he runs 2D6" straight away, [[Fleeing|fleeing]].
  Fleeing:
    icon: run
    text: |
      He tests Leadership in each of his recovery phases. If he passes he stops, and may do
      nothing but cast spells that turn. If he fails, or is charged, he runs 2D6" toward the
      nearest edge, and on reaching it he leaves the game. He cannot rally while the closest
      model is an enemy who is standing, and is neither fleeing nor hidden.
  Immune to Psychology:
    icon: stone-bust
    text: He takes no psychology tests, such as for fear or for being all alone. His warband still takes Rout tests.
  No Pain:
    icon: shambling-zombie
    text: A stunned result only knocks him down.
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
  Difficult Ground:
    icon: high-grass
    text: Warriors cross it at half speed, and very difficult ground at a quarter.
  Hiding:
    icon: hidden
    text: |
      A warrior who ends his move behind cover may hide, unless he ran, charged or fled.
      He cannot then be shot at or charged. He is found if he shoots or casts a spell, if
      an enemy moves to see him, or if one comes within its Initiative in inches.
  Climbing:
    icon: mountain-climbing
    text: |
      A warrior who starts at a wall may test Initiative to climb up to his Movement. If he
      fails going up, he stays where he is; going down, he [[Falling|falls]]. Animals cannot climb.
  Jumping:
    icon: jump-across
    text: |
      To jump a gap of up to 3", test Initiative. To jump down as far as 6", test once for
      each full 2". A warrior who fails a test [[Falling|falls]].
  Diving Charge:
    icon: falling-blob
    text: |
      A warrior may [[Jumping|jump down]] on an enemy within 2" of where he lands. If he does
      not fall, he has +1 to hit and +1 Strength in that combat phase.
  Falling:
    icon: falling
    text: |
      He takes D3 hits, with a Strength of the inches that he fell. They allow no armour
      save, and are never critical. He may not move further or hide that turn.
  # Not plain "Stunned", or a token with that on its back would take this icon in place of its own.
  Being Knocked Down:
    icon: fall-down
    text: |
      He can only crawl 2", and not away from an enemy who has nobody else to fight. Blows hit
      him automatically, and an unsaved wound puts him out of action. He may stand in his
      next recovery phase; that turn he moves at half speed, cannot run or charge, and strikes last.
  Being Stunned:
    icon: knocked-out-stars
    text: |
      He can do nothing, and any attack in close combat puts him out of action. In his next
      recovery phase he becomes [[Being Knocked Down|knocked down]].
  Parry:
    icon: sword-clash
    text: |
      Once in each combat phase, roll a D6. If it beats the enemy's best roll to hit, that
      blow is stopped. A blow with twice his Strength or more cannot be parried.
  Multiplayer Combat:
    icon: swords-emblem
    text: |
      A warrior fights in the combat phase of each warband that he is engaged with. You may
      shoot into a combat that holds none of your warriors; roll to see which fighter is hit.

  # Armour
  Light Armour:
    icon: leather-armor
    text: It saves on a 6.
  Heavy Armour:
    icon: mail-shirt
    text: It saves on 5+. With a shield as well, the wearer has −1 Movement.
  Gromril Armour:
    icon: chest-armor
    text: It saves on 4+.
  Shield:
    icon: round-shield
    text: It adds 1 to the armour save, or by itself saves on a 6.
  Buckler:
    icon: shield-reflect
    text: It may [[Parry|parry]]. With a sword as well, reroll a failed parry.
  Helmet:
    icon: visored-helm
    text: When the wearer is stunned, roll a D6. On 4+ he is only knocked down.
  Ithilmar:
    icon: broadsword
    text: An ithilmar weapon gives +1 Initiative in close combat.

  # Skills
  Strike to Injure:
    icon: sword-wound
    text: He adds 1 to the [[Injury]] rolls that he causes in close combat.
  Combat Master:
    icon: sword-spin
    text: Against two or more enemies he has +1 Attack. He never tests for being all alone.
  Expert Swordsman:
    icon: fencer
    text: In the turn that he charges, he rerolls misses with a one-handed sword.
  Step Aside:
    icon: sideswipe
    text: In close combat he has a further save of 5+, after his armour. Nothing modifies it.
  Quick Shot:
    icon: arrow-cluster
    text: He may shoot twice a turn with a bow or a crossbow, but not a crossbow pistol.
  Eagle Eyes:
    icon: eagle-head
    text: His missile weapons reach 6" further.
  Trick Shooter:
    icon: bullseye
    text: His shots ignore the modifier for cover.
  Nimble:
    icon: running-ninja
    text: He may move and then fire a weapon that usually forbids it, but may not use Quick Shot as well.
  Mighty Blow:
    icon: punch-blast
    text: He has +1 Strength in close combat, except with pistols.
  Resilient:
    icon: heart-armor
    text: Hits on him in close combat have −1 Strength. This does not change their modifier to his save.
  Fearsome:
    icon: terror
    text: He causes [[Fear|fear]].
  Strongman:
    icon: muscle-up
    text: He does not strike last for using a two-handed weapon.
  Unstoppable Charge:
    icon: charging-bull
    text: He has +1 Weapon Skill when he charges.
  Dodge:
    icon: dodging
    text: When a missile hits him, he avoids it on 5+, before the roll to wound.
  Sprint:
    icon: sprint
    text: He runs and charges at three times his Movement.
  Leap:
    icon: leapfrog
    text: Once a turn he may add a leap of D6" to his move, over man-sized models and obstacles 1" high.
  Jump Up:
    icon: acrobatic
    text: He ignores a knocked down result, unless a helmet or No Pain turned a stun into it.
  Lightning Reflexes:
    icon: lightning-frequency
    text: When he is charged he strikes first too, so Initiative decides the order.
  Scale Sheer Surfaces:
    icon: mountain-climbing
    text: He climbs up to twice his Movement, with no Initiative test.

weapons:
  Dagger: {Range: Close, S: as user, text: "The enemy has +1 to his armour save, or saves on a 6 if he has none."}
  Club: {Range: Close, S: as user, text: An Injury roll of 2–4 stuns.}
  Mace: {Range: Close, S: as user, text: An Injury roll of 2–4 stuns.}
  Hammer: {Range: Close, S: as user, text: An Injury roll of 2–4 stuns.}
  Axe: {Range: Close, S: as user, text: A further −1 to armour saves.}
  Sword: {Range: Close, S: as user, text: "It may [[Parry|parry]]."}
  Spear:
    Range: Close
    S: as user
    text: It strikes first in the first round of a combat. The other hand may hold only a shield or a buckler.
  Halberd: {Range: Close, S: User +1, text: It takes both hands.}
  Morning Star:
    Range: Close
    S: User +1
    text: It adds Strength only in the first round of a combat. The other hand may hold only a shield.
  Flail:
    Range: Close
    S: User +2
    text: It takes both hands, and adds Strength only in the first round of a combat.
  Two-Handed Weapon: {Range: Close, S: User +2, text: "It takes both hands, and strikes last."}
  Short Bow: {Range: 16", S: 3}
  Bow: {Range: 24", S: 3}
  Long Bow: {Range: 30", S: 3}
  Elf Bow: {Range: 36", S: 3, text: −1 to armour saves.}
  Crossbow: {Range: 30", S: 4, text: It cannot fire after moving.}
  Sling:
    Range: 18"
    S: 3
    text: If he has not moved, he may shoot twice within 9", at −1 to hit.
  Throwing Knives: {Range: 6", S: as user, text: No penalty for range or for moving.}
  Pistol:
    Range: 6"
    S: 4
    text: −2 to armour saves in all. It fires every other turn, and gives one extra attack in each combat.
  Duelling Pistol:
    Range: 10"
    S: 4
    text: +1 to hit, and −2 to armour saves in all. It fires every other turn, and gives one extra attack in each combat.
  Handgun:
    Range: 24"
    S: 4
    text: −2 to armour saves in all. It fires every other turn, and not after moving.
  Blunderbuss:
    Range: 16"
    S: 3
    text: Once a game, it hits every model in a straight line 1" wide.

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
  Stupor:
    icon: brain-freeze
    text: Roll for a warrior who fails his test for stupidity, and is not in combat.
    dice: D6
    rows:
      1-3: He shuffles straight ahead at half speed, and may fall over an edge. He cannot charge or shoot.
      4-6: He stands and does nothing.

ending:
  Rout: A warband that fails a Rout test loses, and the game ends.
  Last Warband: |
    A warband that fails a Rout test loses and leaves. The game ends when one warband is
    left, or when all that are left are allies and agree to share the win.

experience:
  Survives: +1 to each Hero or Henchman group that survives.
  Winning Leader: +1 to the leader of the winning warband.
  Per Enemy Out of Action: +1 to a Hero for each enemy he puts out of action.
