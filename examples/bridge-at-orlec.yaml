title: The Bridge at Orlec
version: 1.0
icon: stone-bridge
sides:
  Column: Gets its trucks over the river, and off by the north edge.
  Rearguard: Holds the bridge until dark.

story: |
  The only bridge for thirty miles is still standing, because the sappers' lorry
  broke down. One gun and two platoons must do instead.

bring:
  Column: 3 tanks, 4 squads and 3 trucks.
  Rearguard: 1 gun and 4 squads.
  Dice: Two D6.

setup:
  Rearguard: Set up in the village, then lay the [[Mine|mines]] face down.
  Column: Set up in the two southern rows, and take the first turn.

rules:
  Going:
    icon: footsteps
    when: A unit moves
    text: |
      A unit has **4** points to move with. A hex costs 1, or ½ along the road.
      Woods, marsh and each level climbed cost 1 more. Only squads may wade the river.
  Sight:
    icon: binoculars
    when: A unit fires
    text: Woods and houses block sight, except to and from a higher level.
    roll: Fire

charts:
  Fire:
    icon: crosshair
    dice: 2D6
    rows:
      2-6: No effect.
      7-9: The target is pinned, and loses its next move.
      10-12: The target is destroyed.

tokens:
  Mine: {icon: land-mine, size: 20mm, count: 4}
  Pinned: {icon: anchor, size: 20mm, count: 6}

turns: 10

board:
  grid: 15 x 13 hexes
  mat: yes
  zones:
    Start Line: {edge: south, depth: 2 hexes, side: Column}
    Orlec: {at: [G2 to I4, J3], side: Rearguard}
  features:
    River: {from: A6, via: [E7, H6, L7], to: O5, ground: water}
    Road: {from: F13, via: [F11, H9], to: H1, ground: road}
    Bridge: {at: H6, ground: planks}
    Woods: {at: [B2 to C4, D3, K9 to L10, M10, B9, B10, C10], ground: woods}
    Marsh: {at: [N6, O6, O7, M8], ground: marsh}
    Ridge: {at: [L2 to N3, M4], level: 1}
    Summit: {at: M3, level: 2}
    House: {at: [G3, I2, I4], icon: house, colour: brown}
    Gun: {at: L3, icon: field-gun, facing: south-west, side: Rearguard}
    Way Out: {exit: north, length: 3 hexes}
    Mine:
      count: 4
      place:
        - south of River
        - at least 2 hexes from Start Line
        - at least 2 hexes apart

ending:
  Breakthrough: The Column wins as soon as two trucks have left by the north edge.
  Nightfall: Otherwise the Rearguard wins after turn 10.
