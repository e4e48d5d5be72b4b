title: Mordheim
notice: Unofficial and fan-made. Mordheim belongs to Games Workshop.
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
rules:
  Fear: Test Leadership to charge it, or the charge fails. Test when it charges you, or hit only on 6s that round.
ending:
  Rout: A warband that fails a Rout test loses, and the game ends.
experience:
  Survives: +1 to each Hero or Henchman group that survives.
  Winning Leader: +1 to the leader of the winning warband.
  Per Enemy Out of Action: +1 to a Hero for each enemy he puts out of action.
