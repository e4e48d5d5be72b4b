# A small game of our own, to show what a system pack holds.
title: Hard Vacuum
notice: Hard Vacuum is a sample game, free to copy and change.

profile:
  Move: Centimetres in one action
  Aim: Target number to shoot
  Fight: Target number in melee
  Tech: Target number to work a machine
  Armour: Target number to ignore a hit
  Hits: Hits that it can take

turn:
  - start of each round
  - action
  - after both crews
  - end of each round

words:
  Experience: Reputation

setup:
  Initiative: Each player rolls a D20. The higher picks an airlock and acts first.

rules:
  Actions:
    icon: running-shoe
    text: |
      Players take turns to activate one model, which takes two actions: move, shoot,
      fight or work a machine. A round ends when every model has acted.

      To shoot, fight or work, roll the model's target number or more on a D20. A model
      that is hit ignores it by rolling its Armour or more. At 0 Hits it is down.
  Machine: It ignores radiation, and never retreats.

creatures:
  Salvager:
    icon: space-suit
    text: Each crew has four.
    profile: {Move: 12, Aim: 11, Fight: 12, Tech: 10, Armour: 15, Hits: 2}

ending:
  Wiped Out: A crew with nobody standing, on board or away, loses.

experience:
  Came Home: +1 for each salvager who leaves by an airlock.
