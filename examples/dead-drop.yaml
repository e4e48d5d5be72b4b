title: Dead Drop
version: 1.0
icon: spy
sides:
  Couriers: Get a stolen cipher out of the rail yard before the last train leaves.
  Wardens: Find out which case holds it, and stop it leaving.
story: |
  Three identical cases came in on the night freight. One holds the Ministry's cipher wheel. The couriers know
  which; the wardens know only that it must not be on the 5:40.

bring:
  Models: Six for each side, and one more for the yard dog.
  Terrain: Four goods wagons, a signal box, and crates for cover.
  Dice: Two D6, and a pencil.

setup:
  Yard: Lay out the map. Each [[Case]] starts on its marker, number up.
  Orders: Each side shuffles its secret orders and keeps one, unseen.
  Deploy: The wardens deploy first. The couriers then deploy, and take the first turn.

rules:
  Carrying:
    icon: briefcase
    text: A model that touches a [[Case]] may pick it up. It then cannot run, and drops the case if it is hit.
  Searchlight:
    side: Wardens
    icon: light-projector
    when: Start of each round
    text: Pick a point within 24" of the [[Signal Box]]. Nobody within 3" of it has cover this round.
  The Real Case:
    secret: Couriers
    icon: combination-lock
    when: Before the game
    text: Roll a D3, and write it down. The [[Case]] with that number holds the cipher. Show the note at the end.
  Culvert:
    secret: Couriers
    icon: secret-door
    text: Once a game, a courier who touches the culvert may leave the table by it, with whatever he carries.

charts:
  The Train:
    icon: steam-locomotive
    when: End of each round
    dice: D6
    need: 8+
    modifiers: +1 per round played
    pass: It pulls out, and the game ends.
    fail: It is still taking on water.

creatures:
  Yard Dog:
    side: Wardens
    icon: sniffing-dog
    profile: {Move: 8", Fight: 4+, Armour: 6+, Wounds: 1}
    weapons:
      Bite: {Range: Melee, Dice: 2, Damage: 1}
      Bark: {Range: 8", Dice: 1, Damage: "-", text: A model that is hit loses its cover until its next turn.}

decks:
  Courier Orders:
    secret: Couriers
    icon: envelope
    text: Keep one, and show it when you score it.
    cards:
      Decoy: {icon: duck, text: Score 2 if a warden holds an empty case at the end.}
      No Witnesses: {icon: silenced, text: Score 2 if no warden is in the signal box at the end.}
      Everyone Home: {icon: run, text: Score 2 if at most one courier is out of action.}
  Warden Orders:
    secret: Wardens
    icon: police-badge
    text: Keep one, and show it when you score it.
    cards:
      Take One Alive: {icon: handcuffs, text: Score 2 the first time that you win a melee.}
      Seal the Yard: {icon: barrier, text: Score 2 if no courier has left the table by the end of round 4.}
      Impound: {icon: padlock, text: Score 2 if wardens hold two cases at the end.}

tokens:
  Case: {icon: briefcase, count: 3, numbered: yes}
  Yard Dog: 1

board:
  size: 36" x 36"
  ground: earth
  zones:
    Gatehouse: {edge: north, depth: 6", side: Wardens}
    Embankment: {edge: south, depth: 6", side: Couriers}
  features:
    Main Line: {from: west edge, to: east edge, width: 3", ground: rubble}
    Signal Box: {at: 9" x 10", size: 4" x 4", icon: watchtower}
    Case: {along: Main Line, count: 3, numbered: yes}
    Culvert: {at: 34" x 12", size: 2"}

turns:
  limit: 7
  called: Round

scoring:
  The Cipher:
    side: Couriers
    when: End of the game
    points: 5
    text: The cipher has left the table by the east edge, or in any other way.
  Seized:
    side: Wardens
    when: End of the game
    points: 5
    text: A warden holds the cipher.
  Hold the Box:
    when: End of each round
    points: 1
    max: 4
    text: Only your models touch the [[Signal Box]].
  Orders:
    points: 2
    text: As your secret card says.

ending:
  The 5:40: When the train pulls out, the side with more points wins. The wardens win a tie.
