title: The Dark Light
number: 2
players: 2
icon: lighthouse
opening: art/light.svg
card back: art/card-back.svg
story: |
  The Revenue cutter is steering by the Marram light. It would be a pity if it went out.

setup:
  Keeper: Put the [[Keeper]] at the door of the [[Lighthouse]].
  Sides: The Revenue set up within 6" of the [[Lighthouse]]. The Free Traders set up on the [[Dunes]] and go first.

rules:
  The Beam:
    icon: lighthouse
    when: Start of each round
    text: The beam turns to the next quarter of the table, clockwise from the north-east. Anyone may see a model there.

charts:
  Dousing the Lamp:
    icon: lantern
    when: A Free Trader ends his move at the door
    dice: D6
    need: 5+
    modifiers:
      - +1 if the [[Keeper]] is more than 6" away
    pass: The light goes out.
    fail: The bolt holds.

creatures:
  Keeper:
    icon: beard
    story: Forty years on the rock, and no friend to either side.
    profile: {Move: 4", Fight: 3, Wounds: 2}
    when: End of each round
    behaviour:
      Rounds:
        - if: Is anyone within 4" of him?
          do: Attack the nearest with his boathook
        - if: Can he see an open lantern?
          do: Move towards it
        - else: Move back towards the door

tokens:
  Keeper: 1

board:
  size: 3' x 3'
  zones:
    Dunes: {edge: west, depth: 6", colour: gold}
  features:
    Lighthouse: {at: centre, size: 5", icon: lighthouse}

ending:
  Darkness: The Free Traders win as soon as the light goes out. The Revenue win if it still burns after round 6.
