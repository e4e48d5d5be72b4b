# A solo game. One deck runs the monster, and another, from a spreadsheet, holds what can be found.
title: The Last Lantern
version: 1.0
players: 1
icon: old-lantern
credits:
  Written by: The Scenario Kit authors

story: |
  Three lamps keep the marsh road safe, and tonight all three are out. You have
  one lantern, two friends and eight hours of dark. Something in the reeds has
  noticed.

bring:
  Models: Three lamplighters, and one Marsh Stalker.
  Terrain: Three lamp posts, a hut and some reeds.
  Dice: A D6, and a tape measure.

setup:
  The Road: Set up the table as on the map. Put a [[Bundle]] beside each lamp post and at the [[Hut]].
  The Decks: Shuffle the [[Hunt]] and the [[Finds]], and put each face down.
  The Models: Put your lamplighters in the [[Village]], and the [[Marsh Stalker]] in the [[Reeds]].

rules:
  Your Turn:
    when: Start of each round
    text: Each lamplighter takes two actions. He may move 5", strike, search, or light a lamp that he touches.
  Striking: To strike a model within 1", roll a D6 and add Fight. On 6 or more it loses a wound.
  Searching:
    text: Take away a [[Bundle]] that he touches, and keep the card.
    draw: Finds
  Lamplight: Put a [[Flame]] on a lamp when it is lit. It lights all within 4".

creatures:
  Lamplighter:
    icon: torch
    profile: {Move: 5", Fight: 1, Wounds: 2}
  Marsh Stalker:
    icon: swamp-bat
    when: End of each round
    profile: {Move: 6", Fight: 3, Wounds: 5}
    behaviour:
      - if: Does it stand in [[Lamplight]]?
        do: It loses a wound, and moves 6" toward the [[Reeds]]
      - if: Is a lamplighter within 1"?
        do: It strikes him
      - draw: Hunt

decks:
  Hunt:
    icon: evil-eyes
    colour: green
    text: Put no card back. When the deck runs out, shuffle it.
    tries: 6
    cards:
      Creep:
        playing card: 2-5 of clubs
        icon: footprint
        text: It moves 6" toward the nearest lamplighter.
      Pounce:
        playing card: black jacks
        icon: claw-slashes
        text: It moves 12" toward the nearest lamplighter, and strikes if it can.
      Snuff:
        playing card: red queens
        icon: smoking-orb
        text: The lit lamp nearest to it goes out, unless a lamplighter touches it.
        story: A wet breath, and then the dark.
      Sink:
        playing card: AS
        icon: swamp
        text: Put it back in the [[Reeds]]. It gets back one wound.
  Finds:
    size: mini
    back: {icon: swap-bag, colour: brown}
    cards: last-lantern-finds.csv

tokens:
  Bundle: {icon: swap-bag, count: 4, size: 20mm}
  Flame: {icon: candle-light, count: 3, size: 20mm, colour: orange}

tracks:
  Wounds:
    icon: bleeding-heart
    rows: {Ada: 2, Bram: 2, Col: 2, Stalker: 5}

turns:
  limit: 8
  called: Round

board:
  size: 24" x 24"
  zones:
    Village: {edge: south, depth: 3"}
  features:
    Reeds: {at: north edge, size: 10" x 4", icon: reed}
    Hut: {at: centre, size: 4" x 3", icon: hut}
    West Lamp: {at: '4" from west edge, 9" from south edge', icon: street-light}
    East Lamp: {at: '4" from east edge, 12" from south edge', icon: street-light}
    Far Lamp: {at: '7" from west edge, 7" from north edge', icon: street-light}

ending:
  The Road Is Lit: You win if all three lamps burn at the end of a round, or if the Stalker has no wounds left.
  The Long Dark: You lose after round 8, or when no lamplighter has a wound left.
