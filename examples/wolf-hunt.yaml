title: Wolf Hunt!
version: 1.0
system: mordheim
players: 2
icon: wolf-howl
credits:
  Written by: Nick Kyme
  Source: "*Fanatic Magazine* 6"

story: |
  It has been a hard winter, and the wolves have moved on from sheep to
  shepherds. The reeve pays by the pelt. He has promised the work to two
  warbands, reasoning that he will only have to pay one.

bring:
  Models: A warband and a ranger for each player. The tokens serve as wolves and bears.
  Terrain: Plenty of woods for a 4' × 4' table.
  Dice: A few D6 and a tape measure.

setup:
  Terrain: Take turns to place terrain, most of it woodland.
  The Pack: |
    Take turns to place D6+2 [[Wolf|wolves]]. Each must be at least 12" from every
    edge and, after the first, within 6" of another wolf.
  Warbands: |
    Each warband gains a ranger for this game, free. The higher D6 picks an edge and
    goes first. The warbands walk on from opposite edges.

rules:
  Rout Test:

charts:
  Howls in the Wood:
    icon: wolf-howl
    when: End of each round, after the wolves' turn
    dice: D6
    need: 1
    pass:
      text: Something answers.
      roll: Newcomers
    fail: Only the wind.
  Newcomers:
    icon: paw-print
    dice: D6
    rows:
      1:
        text: A [[Bear]] arrives.
        roll: Which Edge
      2-6:
        text: That many wolves arrive.
        roll: Which Edge
  Which Edge:
    icon: compass
    text: The newcomers enter at the middle of this edge.
    dice: D6
    rows:
      1: North
      2: East
      3: South
      4: West
      5-6: Roll again.

creatures:
  Wolf:
    icon: wolf-head
    colour: grey
    when: After the last player's turn
    profile: {M: 9, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    rules:
      Wild: No save and no Rout tests. Remove it at 0 Wounds.
      Sure-footed: Difficult ground is one grade easier for it.
    behaviour:
      Prowl:
        icon: paw-print
        text: A bear must first pass a Leadership test, or do nothing.
        card: "Bear: test Ld first."
        steps:
          - if: Is it in close combat?
            do: Stay and fight
          - if: Can it charge anyone?
            do: Charge the nearest, ties at random
          - dice: D6
            rows:
              1-2: Move toward the first player's nearest model
              3-4: Move toward the second player's nearest model
              5-6: Stay where it is
  Bear:
    like: Wolf
    icon: bear-head
    colour: brown
    text: Test for stupidity at the start of its turn. If it passes, it acts as a wolf does.
    card: Test for stupidity before it acts.
    profile: {M: 6, S: 5, T: 5, W: 2, I: 2, A: 2, Ld: 6}
    rules:
      Sure-footed: remove
      Fear:
      Hug:
        text: |
          If both its attacks hit one warrior, it may hug him instead. Each rolls a D6 and
          adds Strength. If the bear wins or ties, he takes one wound, with no save.
        card: On two hits, both roll D6 + S. Unless he wins, he takes a wound, no save.

tokens:
  Wolf: {count: enough for 3D6+2, numbered: yes, back: Pelt}
  Bear: {size: 40mm, count: 2, numbered: yes}

tracks:
  Pelts:
    icon: animal-hide
    text: Tick a box for each wolf slain.
    boxes: 12
    rows: First player, Second player

board:
  size: 48" x 48"
  zones:
    Warband: {edge: each player, depth: 1"}
  features:
    Wolf:
      count: D6+2
      place:
        - at least 12" from any edge
        - within 6" of another Wolf

ending:
  Rout:

experience:
  Survives:
  Winning Leader:
  Per Enemy Out of Action:
  Bear Slayer: +1 to a Hero for each bear that he puts out of action.

rewards:
  Bounty: Each warband earns 10 gc for every wolf that it slew. Bears earn nothing.

rulings:
  Where does the first wolf go?: Anywhere at least 12" from the edges, since it has no neighbour yet.
  How can a bear with one Attack hit twice?: |
    Our copy gives it the wolf's profile by mistake. Use our stand-in, which has two Attacks.
  What is the test for stupidity?: A Leadership test. A bear that fails neither moves nor fights that turn.
  When does a bear choose to hug?: Whenever it can.
  Where on its edge does a newcomer enter?: At the middle. It acts in the next wolves' turn.
