title: Raids
version: 1.0
system: mordheim
players: 2
icon: village
credits:
  Written by: Christian Ellegaard
  Source: "*Archive Pestilen*"

story: |
  Five battles without a rest, and nothing in the pot. Over the hill lies a
  village with smoke in its chimneys and silver under its floors. Be quick: the
  bell will bring every man in the valley.

bring:
  Models: One warband. The other player runs the townsfolk, for whom the tokens serve.
  Terrain: Up to six houses for a 4' × 4' table.
  Dice: A handful of D6 and a tape measure.

setup:
  Who May Raid: Only a warband that has fought five battles in a row.
  Terrain: Place D3+3 buildings in the townsfolk's zone.
  Townsfolk:
    text: Place the townsfolk at least 10" from every edge and from the raiders' zone.
    roll: The Village
  Raiders: The raiders set up within 8" of the south edge, and move first.

rules:
  Fire:
    icon: torch
    colour: orange
    when: A raider tries to burn a building
    text: |
      A raider in contact with a building sets it alight on a **4+**.

      He may throw a torch instead. It flies 2D6", and catches on a **6**.
  Captives:
    icon: manacles
    when: One of the townsfolk goes out of action
    text: |
      The raiders take one captive for each [[Townsman]] that they put out of action,
      and one for every three [[Inhabitant|Inhabitants]].

      Each captive gives one extra die after the battle, once.

charts:
  The Village:
    icon: village
    dice: D6
    columns: Inhabitants | Townsmen | Search modifier
    rows:
      1: 3D6 | None | +2
      2: 2D6 | D6 | +1
      3: 2D6, indoors | 2D6 | +0
      4: 2D6, outdoors | 2D6 | +0
      5: D6 | 2D6 | -1
      6: None | 3D6 | -2
  Looting:
    icon: gems
    when: One Hero or two Henchmen spend a whole turn in an empty building
    text: Each building can be searched once.
    dice: D6
    modifiers:
      - from: The Village
        column: Search modifier
      - +1 if you spend a clue
    rows:
      natural 1: Nothing, whatever the modifiers.
      2 or less: Nothing.
      3: A clue, worth +1 on a later search.
      4: One jewel.
      5: D6 jewels.
      6+: 2D6 jewels.
  Help Arrives:
    icon: ringing-bell
    when: End of each turn, once D6+2 turns have passed
    dice: D6
    need: 6+
    modifiers:
      - +1 per failed roll since help last came, up to +5
    pass: 3D6 [[Townsman|Townsmen]] arrive at the north edge. Reset the Alarm.
    fail: Move the Alarm up one.
  Reprisals:
    icon: pitchfork
    when: After the game
    dice: D6
    need: 1 or less
    modifiers:
      - -1 per captive
      - +1 per burnt building
    pass: The valley takes its revenge. D6 Henchmen must roll for injury.
    fail: Nobody dares to follow.

creatures:
  Townsman:
    icon: pitchfork
    text: He has no armour save.
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
  Inhabitant:
    like: Townsman
    icon: farmer
    colour: teal
    profile: {T: 2, I: 2, Ld: 5}
    rules:
      Timid: He must pass an Initiative test to attack.

tokens:
  Townsman: {size: 20mm, count: enough for 6D6}
  Inhabitant: {size: 20mm, count: enough for 3D6}
  Searched: {icon: gems, colour: gold, count: 6}
  Fire: 6

tracks:
  Alarm: {icon: ringing-bell, from: 0, to: 5, odds: Help Arrives}
  Plunder:
    icon: gems
    boxes: 15
    rows: Jewels, Captives, Clues

turns:
  limit: D6+2
  text: The game goes on when the time is up, but help is on its way.
  events:
    last:
      text: The bell is heard. From the next turn on, roll for help.
      roll: Help Arrives

board:
  size: 48" x 48"
  zones:
    Raiders: {edge: south, depth: 8"}
    Townsfolk:
      place:
        - at least 10" from any edge
        - at least 10" from Raiders
  features:
    Buildings:
      icon: house
      count: D3+3
      place: inside Townsfolk

ending:
  Away: The game ends when every raider has left the table.
  Surrender: A raider may give himself up instead, and misses the next two battles.

rewards:
  Jewels: Each jewel sells for 5 gc.
  Aftermath:
    text: See whether the valley strikes back.
    roll: Reprisals

rulings:
  What if a search comes to less than 1, or more than 6?: Use the first row or the last.
  How many clues may help one search?: One.
  Where do the raiders deploy?: Our copy lacks the map, so within 8" of one edge.
  Where do the buildings stand?: In the townsfolk's zone, since some of them start indoors.
  Where does help arrive?: At the edge opposite the raiders' zone.
  Is there any experience?: None is published, and we add none.
