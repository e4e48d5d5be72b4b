# Every fixed word that is printed. Put your own wording after a colon, and keep what stands in {braces}:
# a name or a number goes there. Stars make *italic* and **bold**, in the lines that have them.
# Copy lines under `words:` in a scenario, booklet or system pack. This file is itself a pack, so a
# scenario can name a copy of it as its `system`. For plurals and cases, see "Languages" in the manual.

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
  Follow its flowchart.: Follow its flowchart.
  Follow its rules.: Follow its rules.
  Its flowchart is unchanged.: Its flowchart is unchanged.
  Set-up: Set-up
  "{name} in close-up": "{name} in close-up"
  Layout: Layout
  Layouts: Layouts
  Turn Summary: Turn Summary
  Special Rules: Special Rules
  Charts: Charts
  Creatures: Creatures
  Items: Items
  Ending the Game: Ending the Game
  Experience: Experience
  Rewards: Rewards
  Variant: Variant
  Variants: Variants
  "Variant: {name}": "Variant: {name}"
  in use here: in use here
  Changes {names}.: Changes {names}.
  Play the scenario with these changes. Each entry takes the place of any with its name.: Play the scenario with these changes. Each entry takes the place of any with its name.
  Leave out: Leave out
  By Number of Players: By Number of Players
  Rulings: Rulings
  Where the scenario leaves a question open, play it this way.: Where the scenario leaves a question open, play it this way.
  Version {version}: Version {version}
  Note: Note
  Tip: Tip
  Important: Important
  Warning: Warning
  Caution: Caution
  "Picture: {name}": "Picture: {name}"

  # Sides, secrets and scoring
  Sides: Sides
  Referee: Referee
  "Secret: {sides}": "Secret: {sides}"
  This game has secrets.: This game has secrets.
  They are in files of their own. Hand each over unread.: They are in files of their own. Hand each over unread.
  For the referee alone. It holds the whole game, with every secret.: For the referee alone. It holds the whole game, with every secret.
  For {side} alone. It holds what you know beyond the pages that everyone has.: For {side} alone. It holds what you know beyond the pages that everyone has.
  Keep it to yourself.: Keep it to yourself.
  How to win: How to win
  Scoring: Scoring
  For: For
  Points: Points
  Total: Total
  "Score: {title}": "Score: {title}"

  # Cards, charts and profiles
  Rule: Rule
  Chart: Chart
  Creature: Creature
  Item: Item
  Weapon: Weapon
  Weapons: Weapons
  Before the game: Before the game
  Do not forget: Do not forget
  At a Glance: At a Glance
  Victory: Victory
  After the game: After the game
  Behaviour: Behaviour
  Roll on {chart}: Roll on {chart}
  When: When
  What: What
  Then: Then
  need {target}: need {target}
  Need: Need
  Situation: Situation
  Against {stat}: Against {stat}
  Test: Test
  or: or
  up to {most}: up to {most}
  ", up to {most}": ", up to {most}"
  per {thing}: per {thing}
  if {condition}: if {condition}
  to every roll: to every roll
  "Roll {dice}: you need {target}.": "Roll {dice}: you need {target}."
  Roll {dice} for each line.: Roll {dice} for each line.
  On {target}: On {target}
  Otherwise: Otherwise
  Success: Success
  Failure: Failure
  Result: Result
  Roll: Roll
  A total past either end counts as that end.: A total past either end counts as that end.
  Apply every row that holds the total.: Apply every row that holds the total.
  "{part} of {parts}": "{part} of {parts}"

  # Odds
  Odds: Odds
  "Each row: {chance}": "Each row: {chance}"
  "% chance, by total modifier": "% chance, by total modifier"
  "% chance, by dice added": "% chance, by dice added"
  "% to pass": "% to pass"
  "% chance to fail no test, in this many rolls": "% chance to fail no test, in this many rolls"
  "Chance to fail no test: {chance}.": "Chance to fail no test: {chance}."
  "% chance of a success, by this try": "% chance of a success, by this try"
  "% chance that it has come up, by this try": "% chance that it has come up, by this try"
  Try: Try
  Any one row: Any one row
  each: each
  Other modifiers are left out.: Other modifiers are left out.
  "With one more at each try after the first: {modifier}.": "With one more at each try after the first: {modifier}."
  "For an ordinary model: {profile}.": "For an ordinary model: {profile}."
  Odds include only the modifiers that always apply.: Odds include only the modifiers that always apply.
  Odds are before modifiers.: Odds are before modifiers.
  Odds include the modifiers.: Odds include the modifiers.
  Odds are after rerolls.: Odds are after rerolls.

  # Dice and rolls
  D{sides}: D{sides}
  "{dice} round up": "{dice} round up"
  "{dice} round down": "{dice} round down"
  "{dice} vs {other}": "{dice} vs {other}"
  "{dice} reroll {roll}": "{dice} reroll {roll}"
  "{dice} reroll {roll} repeatedly": "{dice} reroll {roll} repeatedly"
  "{dice} min {number}": "{dice} min {number}"
  "{dice} max {number}": "{dice} max {number}"
  "{dice} explode {roll}": "{dice} explode {roll}"
  "{dice} once": "{dice} once"
  "{dice} {number} times": "{dice} {number} times"
  "{dice} keep highest {number}": "{dice} keep highest {number}"
  "{dice} keep lowest {number}": "{dice} keep lowest {number}"
  "{dice} count {roll}": "{dice} count {roll}"
  odd: odd
  even: even
  "{number} or less": "{number} or less"
  "{first} to {last}": "{first} to {last}"
  always: always
  anything else: anything else
  exactly {roll}: exactly {roll}
  natural {roll}: natural {roll}
  win: win
  tie: tie
  lose: lose
  win by {roll}: win by {roll}
  lose by {roll}: lose by {roll}

  # Decks
  Decks: Decks
  "Deck: {name}": "Deck: {name}"
  Draw from {deck}: Draw from {deck}
  Draw a card.: Draw a card.
  1 card: 1 card
  "{count} cards": "{count} cards"
  Odds are for a draw from the full deck.: Odds are for a draw from the full deck.
  "% chance that it has come up, with no card put back": "% chance that it has come up, with no card put back"
  By draw: By draw
  A card marked {copies} ×: A card marked {copies} ×
  Draw a card in place of a roll on {chart}.: Draw a card in place of a roll on {chart}.
  Each player has a deck of their own.: Each player has a deck of their own.
  Do as the card says: Do as the card says
  No card is put back.: No card is put back.

  # Flowcharts
  Flowchart: Flowchart
  Keep it beside the table, to run {name}.: Keep it beside the table, to run {name}.
  It starts the game {state}.: It starts the game {state}.
  "Phase: {name}": "Phase: {name}"
  End: End
  Again: Again
  Continued: Continued
  "{name}, continued": "{name}, continued"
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
  Roll {dice} on its chart: Roll {dice} on its chart
  Add its modifiers.: Add its modifiers.
  Else: Else
  "*or else* {modifier}": "*or else* {modifier}"

  # Play aids
  Players: Players
  Winner: Winner
  Player {number}: Player {number}
  How it ended: How it ended
  Play aids: Play aids
  Play aids and measuring templates: Play aids and measuring templates
  "Result: {title}": "Result: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Cut them apart, and keep them beside the table with a pencil.
  Table {number}: Table {number}
  Turn: Turn
  Round: Round
  Roll **{dice}** for the limit, and ring that space.: Roll **{dice}** for the limit, and ring that space.
  "**At the limit:** {text}": "**At the limit:** {text}"
  "**Last:** {text}": "**Last:** {text}"
  "{turn} Track": "{turn} Track"
  Last: Last
  No limit: No limit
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
  Contents: Contents
  Index: Index
  Credits: Credits
  Which Scenario?: Which Scenario?
  Cover: Cover
  To fold and staple: To fold and staple
  flip on the long edge: flip on the long edge
  flip on the short edge: flip on the short edge
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}
  Notes: Notes
  (p. {page}): (p. {page})
  Made with Scenario Kit.: Made with Scenario Kit.
  Icons: Icons

  # Names of pieces, and how to print them
  Print and Cut: Print and Cut
  Bring: Bring
  Table: Table
  Models: Models
  Each player's own: Each player's own
  Your own: Your own
  You need: You need
  Terrain: Terrain
  Dice: Dice
  Tokens: Tokens
  Cards: Cards
  Pages: Pages
  How: How
  1 sheet follows.: 1 sheet follows.
  "{count} sheets follow.": "{count} sheets follow."
  You can play without it.: You can play without it.
  It is in another file.: It is in another file.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.
  Print the two-sided pages by themselves.: Print the two-sided pages by themselves.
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
  One face a page, with bleed. Each front is followed by its back.: One face a page, with bleed. Each front is followed by its back.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Fold and glue each sheet that has a dashed line across it, then cut out the tokens.
  Print on card at 100%, then cut or punch on the fine lines.: Print on card at 100%, then cut or punch on the fine lines.
  Fold each standee at its head, glue it, and bend its feet outwards.: Fold each standee at its head, glue it, and bend its feet outwards.
  Print on both sides, flipping on the short edge: Print on both sides, flipping on the short edge
  Print on both sides, flipping on the long edge: Print on both sides, flipping on the long edge
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Hold the sheet to a light, with the rulers towards you and their numbers upright.
  Read each ruler where the cross shows through it.: Read each ruler where the cross shows through it.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Add the two readings to the offset, which is now {offset}: first Right, then Down."
  Lining up the backs: Lining up the backs
  Right: Right
  Down: Down
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Fold each sheet on the dashed line, glue it shut, then cut out the cards.
  Print on card at 100%, and cut along the marks.: Print on card at 100%, and cut along the marks.
  50 mm when printed at 100%: 50 mm when printed at 100%
  Sheet {number}: Sheet {number}
  Lay the sheets out like this, starting from the top left.: Lay the sheets out like this, starting from the top left.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Cut on the dashed line and lay it over {sheets}, so that the targets meet.
  Start with this sheet. The others lie over its edges.: Start with this sheet. The others lie over its edges.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: for a print shop
  for {printer}: for {printer}
  for a virtual tabletop: for a virtual tabletop
  1 page: 1 page
  "{count} pages": "{count} pages"
  "{mm} mm ({inches} in)": "{mm} mm ({inches} in)"
  "{inches} in": "{inches} in"
  one-sided: one-sided
  1 front, followed by its back: 1 front, followed by its back
  "{count} fronts, each followed by its back": "{count} fronts, each followed by its back"
  trimmed to {size}, with a bleed of {length}.: trimmed to {size}, with a bleed of {length}.
  trimmed to {size}, with no bleed.: trimmed to {size}, with no bleed.
  Order 1 copy of the whole file.: Order 1 copy of the whole file.
  Order {count} copies of the whole file.: Order {count} copies of the whole file.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf repeats the other files of its size. Order it or them, not both.
  The referee's files repeat the open pieces too.: The referee's files repeat the open pieces too.
  "The inside: {pages} in reading order, two-sided,": "The inside: {pages} in reading order, two-sided,"
  Order one copy for each book.: Order one copy for each book.
  For one page with a spine, ask the shop for its width and build again with --spine.: For one page with a spine, ask the shop for its width and build again with --spine.
  "The cover: its front, then its back.": "The cover: its front, then its back."
  The cover as one page, trimmed to {size}, with a spine of {length}.: The cover as one page, trimmed to {size}, with a spine of {length}.
  "{printer} prints only books and cards.": "{printer} prints only books and cards."
  "{printer} prints only books.": "{printer} prints only books."
  For the other pieces, build again with no --for, and offer those files as downloads.: For the other pieces, build again with no --for, and offer those files as downloads.
  It is for a print shop, not for {printer}.: It is for a print shop, not for {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "Upload it as the book's interior: {pages}, trimmed to {size}."
  Choose a paperback (perfect bound).: Choose a paperback (perfect bound).
  Choose saddle stitch.: Choose saddle stitch.
  "Upload it as the book's cover: one page, trimmed to {size}.": "Upload it as the book's cover: one page, trimmed to {size}."
  Its spine is {length}.: Its spine is {length}.
  It has no spine.: It has no spine.
  Upload it as a deck of {cards}, trimmed to {size}.: Upload it as a deck of {cards}, trimmed to {size}.
  Each back comes before its front. Order 1 copy.: Each back comes before its front. Order 1 copy.
  The rules, with every chart and flowchart, to read on a screen.: The rules, with every chart and flowchart, to read on a screen.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: Play aids and measuring templates are not here. Use your tabletop's counters and rulers.
  For a variant's pieces, build its scenario with --variant.: For a variant's pieces, build its scenario with --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: Copy it to Tabletop Simulator's folder Saves/Saved Objects.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator needs each picture's full address, and this names only their files.
  Build again with --address, and this folder's path or its web address.: Build again with --address, and this folder's path or its web address.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, with no words or grid, at {count} pixels {scale}."
  to the square: to the square
  to the hex, across its flat sides: to the hex, across its flat sides
  to the centimetre: to the centimetre
  to the inch: to the inch
  It is {size}, with north at the top.: It is {size}, with north at the top.
  "{width} by {height}": "{width} by {height}"
  pointed on top: pointed on top
  flat on top: flat on top
  1 face: 1 face
  "{count} faces": "{count} faces"
  "{name}: {faces}, {across} across and {down} down.": "{name}: {faces}, {across} across and {down} down."
  "By rows: {names}.": "By rows: {names}."
  "{name}: the back of every card.": "{name}: the back of every card."
  Its other side.: Its other side.

  # Maps, and their keys
  Map: Map
  Walls: Walls
  "Map: {name}, {size}": "Map: {name}, {size}"
  Set the table up from this map.: Set the table up from this map.
  N: N
  No {name} here: No {name} here
  No {name}: No {name}
  Each square is {length}.: Each square is {length}.
  Each hex is {length} across.: Each hex is {length} across.
  Every second diagonal step counts as two.: Every second diagonal step counts as two.
  A diagonal step counts as two.: A diagonal step counts as two.
  Distances run to the centre of each feature.: Distances run to the centre of each feature.
  Of places with a dashed edge, use only one.: Of places with a dashed edge, use only one.
  The board sheet has the key to this map.: The board sheet has the key to this map.
  Ticks point to where a thing may go.: Ticks point to where a thing may go.
  Faint pictures are only examples.: Faint pictures are only examples.
  1 square: 1 square
  "{count} squares": "{count} squares"
  1 hex: 1 hex
  "{count} hexes": "{count} hexes"
  "{columns} × {rows} squares": "{columns} × {rows} squares"
  "{columns} × {rows} hexes": "{columns} × {rows} hexes"
  secret: secret
  for {side}: for {side}
  place {count}: place {count}
  the map shows {count}: the map shows {count}
  up to {count}: up to {count}
  "{count} per player": "{count} per player"
  "{count} per side": "{count} per side"
  "{count} per player of {side}": "{count} per player of {side}"
  placed by the players: placed by the players
  one for each player: one for each player
  "{count} in all": "{count} in all"
  level {number}: level {number}
  "{length} along each edge": "{length} along each edge"
  "{length} across": "{length} across"
  "{length} wide": "{length} wide"
  "{length} deep": "{length} deep"
  "{length} long": "{length} long"
  "{length} apart": "{length} apart"
  evenly along {place}: evenly along {place}
  evenly round a circle {length} across: evenly round a circle {length} across
  in a {grid} grid: in a {grid} grid
  the first {length} of {place}: the first {length} of {place}
  the last {length} of {place}: the last {length} of {place}
  from {start}: from {start}
  from {start} to {end}: from {start} to {end}
  by way of {place}: by way of {place}
  with corners at {place}: with corners at {place}
  along the edge of {place}: along the edge of {place}
  exit by {place}: exit by {place}
  at the table's edge: at the table's edge
  a half: a half
  a quarter: a quarter
  the {which} half: the {which} half
  the {which} quarter: the {which} quarter
  around {place}: around {place}
  with its middle {place}: with its middle {place}
  in the middle of {place}: in the middle of {place}
  at the centre: at the centre
  at {place}: at {place}
  beyond {length}: beyond {length}
  facing {place}: facing {place}
  measured to its centre: measured to its centre
  measured to its edge: measured to its edge
  shown in close-up: shown in close-up
  anywhere: anywhere
  inside {place}: inside {place}
  outside {place}: outside {place}
  within {length} of {place}: within {length} of {place}
  wholly within {length} of {place}: wholly within {length} of {place}
  less than {length} from {place}: less than {length} from {place}
  more than {length} from {place}: more than {length} from {place}
  at least {length} from {place}: at least {length} from {place}
  at least {length} apart: at least {length} apart
  "{first} and {second}": "{first} and {second}"
  "{first} or {second}": "{first} or {second}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text}"
  "{name}": "{name}"
  another {name}: another {name}
  the table: the table
  the centre: the centre
  the corner: the corner
  the centre line: the centre line
  the diagonal: the diagonal
  any zone: any zone
  each zone: each zone
  each player: each player
  "{part} of {place}": "{part} of {place}"
  the middle of {place}: the middle of {place}
  the start of {place}: the start of {place}
  the end of {place}: the end of {place}
  where {first} meets {second}: where {first} meets {second}
  "{point} edge": "{point} edge"
  "{point} corner": "{point} corner"
  "{point} half": "{point} half"
  "{point} quarter": "{point} quarter"
  a long edge: a long edge
  each long edge: each long edge
  a short edge: a short edge
  each short edge: each short edge
  any edge: any edge
  any corner: any corner
  any half: any half
  any quarter: any quarter
  each edge: each edge
  each corner: each corner
  each half: each half
  each quarter: each quarter
  each player's edge: each player's edge
  each player's corner: each player's corner
  each player's half: each player's half
  each player's quarter: each player's quarter
  north: north
  north-east: north-east
  east: east
  south-east: south-east
  south: south
  south-west: south-west
  west: west
  north-west: north-west
  north of {place}: north of {place}
  north-east of {place}: north-east of {place}
  east of {place}: east of {place}
  south-east of {place}: south-east of {place}
  south of {place}: south of {place}
  south-west of {place}: south-west of {place}
  west of {place}: west of {place}
  north-west of {place}: north-west of {place}
  in front of {place}: in front of {place}
  behind {place}: behind {place}
  to the right of {place}: to the right of {place}
  to the left of {place}: to the left of {place}
  "{length} {side}": "{length} {side}"
  between {first} and {second}: between {first} and {second}
  "{length} from {place}": "{length} from {place}"
  "{length} from {place} towards {aim}": "{length} from {place} towards {aim}"
  "{east} from the west and {south} from the north": "{east} from the west and {south} from the north"
