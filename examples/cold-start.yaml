title: Cold Start
version: 1.0
system: systems/hard-vacuum.yaml
players: 2-4
icon: reactor
credits:
  Written by: The Scenario Kit authors

story: |
  The freighter *Patient Margin* has drifted for sixty years with her lights off
  and her data cores intact. To open the vaults, somebody had to restart the
  reactor.

  The reactor did not take it well. Nor did ship security.

bring:
  Models: Four salvagers for each player. The tokens serve as drones.
  Terrain: Crates and bulkheads for a table 90 cm square.
  Dice: A D20 for each player, and a tape measure.

setup:
  The Deck: |
    Put the reactor at the centre, with four terminals round it on a circle 40 cm
    across. Take turns to place eight crates.
  Security: Put the [[Warden]] against the north side of the reactor.
  Initiative:

rules:
  Actions:
  Hot Zone:
    icon: radioactive
    colour: orange
    when: End of each round
    text: |
      Every salvager within 10 cm of the reactor takes one hit. From round 5 the zone
      reaches 20 cm.

charts:
  Hacking:
    icon: server-rack
    when: A salvager spends an action at a terminal
    text: A terminal that has given up its core is dead.
    dice: D20
    modifiers:
      - +2 per friend at the terminal, up to +4
      - -3 if a drone is within 10 cm
    columns: Result | Effect
    rows:
      3 or less:
        text: Lockout | Raise the Alert by two.
        roll: Ship Fault
      4-9: Denied | Raise the Alert by one.
      10-17: Access | Take the [[Data Core]], and raise the Alert by one.
      18+: Clean entry | Take the Data Core.
  Ship Fault:
    icon: hazard-sign
    dice: D20
    columns: Fault | Effect
    rows:
      1-6: Blackout | Nobody can shoot beyond 15 cm until the round ends.
      7-12: Gravity fails | Every Move is halved until the round ends.
      13-17: Arc flash | Lay the Arc template on the nearest terminal. All under it take a hit.
      18-20: Breach | Every salvager slides 5 cm toward the nearest edge.
  Security Sweep:
    icon: siren
    when: Start of each round
    dice: D20
    need: 16+
    modifiers:
      - +1 per level of Alert, up to +10
    pass: A [[Drone]] launches from the reactor, toward the nearest salvager.
    fail: The hatches stay shut.

creatures:
  Salvager:
  Drone:
    icon: delivery-drone
    when: After both crews have acted
    profile: {Move: 20, Aim: 13, Fight: 16, Tech: "-", Armour: 17, Hits: 1}
    rules:
      Machine:
    behaviour:
      Target:
        text: The Warden sleeps until hit, or until Alert 5.
        icon: eye-target
        steps:
          - pick:
              - A salvager with a Data Core
              - A salvager at a terminal
              - Any salvager
            ties: The nearest, then at random
      Engage:
        icon: laser-blast
        steps:
          - if: Is its target in sight and within 30 cm?
            dice: D20
            rows:
              1-14: Shoot twice
              15-19: Close in, then shoot or fight
              20: Glitch, and do nothing
          - else: Move twice toward its target
  Warden:
    like: Drone
    icon: spider-bot
    colour: red
    text: It stays powered down until it is hit, or the Alert reaches 5.
    profile: {Move: 10, Aim: 9, Fight: 8, Armour: 11, Hits: 4}

items:
  Data Core:
    icon: processor
    story: Sixty years of somebody else's secrets, in a case like a paving slab.
    text: |
      Its carrier has -4 cm Move, and can carry no other. He drops it if he goes down.
      Picking it up takes an action.

tokens:
  Drone: {shape: hex, size: 25mm, count: 6, numbered: yes}
  Warden: {shape: hex, size: 40mm, back: Powered down}
  Terminal: {icon: server-rack, shape: square, size: 30mm, count: 4, back: Dead}
  Data Core: {size: 20mm, count: 4}

tracks:
  Alert:
    icon: siren
    from: 0
    to: 10
    odds: Security Sweep
    spaces:
      5: The Warden wakes.

turns:
  limit: 7
  called: Round
  events:
    3:
      text: The hull groans.
      roll: Ship Fault
    5: The Hot Zone grows to 20 cm.
    last: Meltdown. Anyone still on board is lost.

templates:
  Arc: {shape: round, size: 12cm}
  Range: {shape: ruler, length: 20cm}

board:
  size: 90cm x 90cm
  ground: metal
  zones:
    Airlock: {corner: each player, size: 15cm x 15cm}
  features:
    Reactor: {at: centre, size: 10cm, shape: hexagon, icon: reactor}
    Hot Zone: {around: Reactor, within: 10cm}
    Warden: {at: north of Reactor}
    Terminal: {ring: 40cm, count: 4}
    Crate:
      icon: cargo-crate
      count: 8
      place:
        - at least 5cm from Terminal
        - outside Hot Zone
        - outside any zone

ending:
  Meltdown: After round 7, the crew that has taken most Data Cores out by its own airlock wins.
  Wiped Out:

experience:
  Came Home:
  Scrap Merchant: +2 for the crew that downs the Warden.

rewards:
  Salvage: Each Data Core sells for D20×100 credits.

rulings:
  What if crews tie for cores?: The one that brought more salvagers home wins.
  What if all six drones are out?: No more launch until one is down.

variants:
  Red Alert:
    text: The ship saw you coming. The Alert starts at 5, so the Warden is awake.
    tracks:
      Alert: {start: 5}

print:
  theme: scifi
