title: The Landing
number: 1
players: 2
icon: sailboat
opening: art/cove.svg
card back: art/card-back.svg
story: |
  The lugger is in, the tubs are on the sand, and there are horses on the cliff road.

setup:
  Tubs: Put six [[Tub|tubs]] on the [[Beach]], at least 4" apart.
  Sides: The Free Traders set up on the [[Beach]] and go first. The Revenue set up on the [[Cliff Road]].

rules:
  Heavy Load:
    icon: barrel
    text: A model that touches a [[Tub]] may pick it up. It then moves 2" less, and cannot shoot.

charts:
  The Tide:
    icon: big-wave
    when: End of each round
    dice: D6
    columns: Tide | Effect
    rows:
      1-3: Slack | Nothing happens.
      4-5: Rising | The [[Tub]] on the sand nearest the sea is washed away.
      6: Breaker | Each model within 3" of the south edge is knocked down.

tokens:
  Tub: {image: art/barrel.svg, count: 6}

board:
  size: 3' x 3'
  zones:
    Beach: {edge: south, depth: 8", colour: gold}
    Cliff Road: {edge: north, depth: 4", colour: teal}
  features:
    Cave: {at: west edge, size: 5" x 4", icon: cave-entrance}
    Net Shed: {at: centre, size: 6" x 4", icon: fishing-net}

ending:
  Sunrise: The game ends after round 6. The Free Traders win if four tubs are in the [[Cave]].
