title: Gold, Spawn & Fire
subtitle: Three scenarios for Mordheim
authors: The Scenario Kit authors
version: 1.0
language: en-GB
cover: spiked-dragon-head

text: |
  A race across a pit, for a retired warlord's amusement. A street fight beside a
  mother who will not stop giving birth. A hoard, and the thing asleep on top of it.

  Each comes with its map, its charts and their odds, and monsters that run
  themselves.

scenarios:
  - introduction.md
  - gauntlet-run.yaml
  - multiply.yaml
  - dragonslayer.yaml

chart:
  text: If you cannot agree, roll for it.
  dice: D6
  columns: Scenario | What awaits
  rows:
    1-2: Gauntlet Run | A race, and almost no fighting
    3-4: Multiply | A brawl that grows more crowded every round
    5-6: Dragonslayer | A robbery, for up to four warbands
