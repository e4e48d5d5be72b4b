# Every fixed word that is printed. Put your own wording after a colon, and keep what stands in {braces}:
# a name or a number goes there. Stars make *italic* and **bold**, in the lines that have them.
# Copy lines under `words:` in a scenario, booklet or system pack. This file is itself a pack, so a
# scenario can name a copy of it as its `system`.

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Glossary
  1 player: 1 player
  "{count} players": "{count} players"
  Scenario {number}: Scenario {number}
  "It follows this flowchart:": "It follows this flowchart:"
  "{name}: flowchart": "{name}: flowchart"
  Set-up: Set-up
  "{name} in close-up": "{name} in close-up"
  Turn Summary: Turn Summary
  Special Rules: Special Rules
  Charts: Charts
  Creatures: Creatures
  Items: Items
  Ending the Game: Ending the Game
  Experience: Experience
  Rewards: Rewards
  Variants: Variants
  in use here: in use here
  Rulings: Rulings
  Where the scenario leaves a question open, play it this way.: Where the scenario leaves a question open, play it this way.
  Changes {names}.: Changes {names}.
  Version {version}: Version {version}

  # Cards, charts and profiles
  Rule: Rule
  Chart: Chart
  Creature: Creature
  Item: Item
  Before the game: Before the game
  Do not forget: Do not forget
  Victory: Victory
  After the game: After the game
  Behaviour: Behaviour
  Roll on {chart}: Roll on {chart}
  When: When
  What: What
  Then: Then
  need {target}: need {target}
  Against {stat}: Against {stat}
  Test: Test
  or: or
  up to {most}: up to {most}
  "Roll {dice}: you need {target}.": "Roll {dice}: you need {target}."
  Roll {dice} for each line.: Roll {dice} for each line.
  On {target}: On {target}
  Otherwise: Otherwise
  Result: Result
  Roll: Roll
  Odds: Odds
  "Each row: {chance}": "Each row: {chance}"
  A total past either end counts as that end.: A total past either end counts as that end.
  Apply every row that holds the total.: Apply every row that holds the total.
  "% chance, by total modifier": "% chance, by total modifier"
  "% to pass": "% to pass"
  Table: Table
  Models: Models
  Each player's own: Each player's own
  Terrain: Terrain
  Dice: Dice
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.
  Print the two-sided pages by themselves.: Print the two-sided pages by themselves.
  Pages: Pages
  How: How
  Made with Scenario Kit.: Made with Scenario Kit.
  Icons: Icons
  "{part} of {parts}": "{part} of {parts}"

  # Maps, and their keys
  # A place that a board names, such as `north edge`, prints as typed. Add a line for it to reword it.
  The table: The table
  Set the table up from this map.: Set the table up from this map.
  N: N
  No {name} here: No {name} here
  No {name}: No {name}
  Each square is {length}.: Each square is {length}.
  The board sheet has the key to this map.: The board sheet has the key to this map.
  Ticks point to where a thing may go.: Ticks point to where a thing may go.
  Faint pictures are only examples.: Faint pictures are only examples.
  for {side}: for {side}
  place {count}: place {count}
  placed by the players: placed by the players
  one for each player: one for each player
  "{count} in all": "{count} in all"
  within {length} of {place}: within {length} of {place}
  the corner: the corner
  "{length} along each edge": "{length} along each edge"
  "{length} across": "{length} across"
  "{length} wide": "{length} wide"
  "{length} deep": "{length} deep"
  "{length} long": "{length} long"
  "{east} from the west and {south} from the north": "{east} from the west and {south} from the north"
  evenly along {place}: evenly along {place}
  evenly round a circle {length} across: evenly round a circle {length} across
  in a {grid} grid: in a {grid} grid
  "{length} apart": "{length} apart"
  the first {length} of {place}: the first {length} of {place}
  the last {length} of {place}: the last {length} of {place}
  from {start}: from {start}
  from {start} to {end}: from {start} to {end}
  by way of {place}: by way of {place}
  with corners at {place}: with corners at {place}
  along the edge of {place}: along the edge of {place}
  in {place}: in {place}
  at the table's edge: at the table's edge
  a half: a half
  a quarter: a quarter
  the {which} half: the {which} half
  the {which} quarter: the {which} quarter
  the edge: the edge
  around {place}: around {place}
  with its middle {place}: with its middle {place}
  in the middle of {place}: in the middle of {place}
  at the centre: at the centre
  at {place}: at {place}
  beyond {length}: beyond {length}
  facing {place}: facing {place}
  shown in close-up: shown in close-up

  # Flowcharts
  Flowchart: Flowchart
  Keep it beside the table, to run {name}.: Keep it beside the table, to run {name}.
  It starts the game {state}.: It starts the game {state}.
  End: End
  Again: Again
  Continued: Continued
  "{name}, continued": "{name}, continued"
  Unused: Unused
  Go to {label}: Go to {label}
  Yes: Yes
  No: No
  Is it {state}?: Is it {state}?
  Is it {state}, and…: Is it {state}, and…
  It is now {state}: It is now {state}
  Go on: Go on
  Target: Target
  Target, in this order: Target, in this order
  "**Ties:** {rule}": "**Ties:** {rule}"
  Roll the {dice} die: Roll the {dice} die
  Roll {dice}: Roll {dice}
  Roll {dice} on {chart}: Roll {dice} on {chart}
  Add its modifiers. Odds are without them.: Add its modifiers. Odds are without them.
  Add its modifiers.: Add its modifiers.
  "*Odds are without modifiers.*": "*Odds are without modifiers.*"
  Else: Else
  ", up to {most}": ", up to {most}"
  "*or else* {modifier}": "*or else* {modifier}"

  # Play aids
  Players: Players
  Winner: Winner
  Player {number}: Player {number}
  How it ended: How it ended
  Play aids: Play aids
  "Result: {title}": "Result: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Cut them apart, and keep them beside the table with a pencil.
  Table {number}: Table {number}
  Turn: Turn
  "Roll **{dice}** for the limit, and ring that space.": "Roll **{dice}** for the limit, and ring that space."
  "**At the limit:** {text}": "**At the limit:** {text}"
  "{turn} Track": "{turn} Track"
  Last: Last
  "Limit: {chance}": "Limit: {chance}"
  Start: Start
  See {letter}: See {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Roll a D6: {roll} is a Hit. Otherwise find a direction."
  Roll a D6 for the large number, then another for the arrow beyond it.: Roll a D6 for the large number, then another for the arrow beyond it.
  Roll a {die} and follow that arrow.: Roll a {die} and follow that arrow.
  Print at 100% on card, and cut round each outline.: Print at 100% on card, and cut round each outline.
  Measuring templates: Measuring templates
  inches: inches
  "D6: inner number": "D6: inner number"
  "D6: outer number": "D6: outer number"
  Roll a {die}: Roll a {die}
  "D6: {roll} is a Hit": "D6: {roll} is a Hit"

  # Booklets
  Components: Components
  Print and Cut: Print and Cut
  Tokens: Tokens
  Contents: Contents
  Credits: Credits
  Which Scenario?: Which Scenario?
  Cover: Cover
  To fold and staple: To fold and staple
  flip on the long edge: flip on the long edge
  flip on the short edge: flip on the short edge
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}
  Notes: Notes
  "(p. {page})": "(p. {page})"

  # Names of pieces, and how to print them
  Bring: Bring
  Cards: Cards
  Calibration: Calibration
  Handout: Handout
  One for each player, or one to share.: One for each player, or one to share.
  "{name} mat": "{name} mat"
  Print it at full size, and trim it to its outline.: Print it at full size, and trim it to its outline.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: Print at 100%. Join the sheets by their targets, then cut round the outline.
  Print at 100%, and cut round the outline.: Print at 100%, and cut round the outline.
  You need {count} of it.: You need {count} of it.
  Complete kit: Complete kit
  T{number}: T{number}
  Tokens {number} of {count}: Tokens {number} of {count}
  Back: Back
  One face a page, with bleed.: One face a page, with bleed.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Fold and glue each sheet that has a dashed line across it, then cut out the tokens.
  Print on card at 100%, then cut or punch on the fine lines.: Print on card at 100%, then cut or punch on the fine lines.
  Fold each standee at its head, glue it, and bend its feet outwards.: Fold each standee at its head, glue it, and bend its feet outwards.
  per {thing}: per {thing}
  if {condition}: if {condition}
  Print on both sides, flipping on the short edge: Print on both sides, flipping on the short edge
  Print on both sides, flipping on the long edge: Print on both sides, flipping on the long edge
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Hold the sheet to a light, with the rulers towards you and their numbers upright.
  Read each ruler where the cross shows through it.: Read each ruler where the cross shows through it.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Add the two readings to the offset, which is now {offset}: first Right, then Down."
  Lining up the backs: Lining up the backs
  Right: Right
  Down: Down
  One face a page, with bleed. Each front is followed by its back.: One face a page, with bleed. Each front is followed by its back.
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Fold each sheet on the dashed line, glue it shut, then cut out the cards.
  Print on card at 100%, and cut along the marks.: Print on card at 100%, and cut along the marks.
  50 mm when printed at 100%: 50 mm when printed at 100%
  Lay the sheets out like this, starting from the top left.: Lay the sheets out like this, starting from the top left.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Cut on the dashed line and lay it over {sheets}, so that the targets meet.
  Start with this sheet. The others lie over its edges.: Start with this sheet. The others lie over its edges.
