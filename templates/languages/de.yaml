# The fixed words in German. They are model-translated, and no native speaker has checked them.
# `language: de` uses them. To change a line, copy it under `words:` in a scenario, booklet or system pack.
# After each || comes another form: a plural, or one that a longer phrase asks for, as in {place:at}.
# Those of places are dative (der Nordkante), of (des Spielfelds), from (vom), to (zur) and at (an der, im).

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Glossar
  1 player: 1 Spieler
  "{count} players": "{count} Spieler"
  Scenario {number}: Szenario {number}
  "It follows this flowchart:": "Handelt nach diesem Ablaufplan:"
  "{name}: flowchart": "{name}: Ablaufplan"
  Follow its flowchart.: Folge dem Ablaufplan.
  Follow its rules.: Folge den Regeln dazu.
  Its flowchart is unchanged.: Der Ablaufplan bleibt gleich.
  Set-up: Aufbau
  "{name} in close-up": "{name} im Detail"
  Layout: Geländeplan
  Layouts: Geländepläne
  Turn Summary: Zugübersicht
  Special Rules: Sonderregeln
  Charts: Tabellen
  Creatures: Kreaturen
  Items: Gegenstände
  Ending the Game: Spielende
  Experience: Erfahrung
  Rewards: Belohnungen
  Variant: Variante
  Variants: Varianten
  "Variant: {name}": "Variante: {name}"
  in use here: gilt hier
  Changes {names}.: "Ändert: {names}."
  Play the scenario with these changes. Each entry takes the place of any with its name.: Spielt das Szenario mit diesen Änderungen. Jeder Eintrag ersetzt den gleichnamigen.
  Leave out: Entfällt
  By Number of Players: Nach Spielerzahl
  Rulings: Regelfragen
  Where the scenario leaves a question open, play it this way.: Wo das Szenario eine Frage offenlässt, gilt Folgendes.
  Version {version}: Version {version}
  Note: Hinweis
  Tip: Tipp
  Important: Wichtig
  Warning: Warnung
  Caution: Vorsicht
  "Picture: {name}": "Bild: {name}"

  # Sides, secrets and scoring
  Sides: Parteien
  Referee: Spielleitung
  "Secret: {sides}": "Geheim: {sides}"
  This game has secrets.: Dieses Spiel hat Geheimnisse.
  They are in files of their own. Hand each over unread.: Sie stehen in eigenen Dateien. Gib jede ungelesen weiter.
  For the referee alone. It holds the whole game, with every secret.: Nur für die Spielleitung. Enthält das ganze Spiel mit allen Geheimnissen.
  For {side} alone. It holds what you know beyond the pages that everyone has.: "Nur für: {side}. Hier steht, was du über die gemeinsamen Seiten hinaus weißt."
  Keep it to yourself.: Zeig es niemandem.
  How to win: So gewinnst du
  Scoring: Wertung
  For: Wofür
  Points: Punkte
  Total: Summe
  "Score: {title}": "Punkte: {title}"

  # Cards, charts and profiles
  Rule: Regel
  Chart: Tabelle
  Creature: Kreatur
  Item: Gegenstand
  Weapon: Waffe
  Weapons: Waffen
  Before the game: Vor dem Spiel
  Do not forget: Nicht vergessen
  At a Glance: Auf einen Blick
  Victory: Sieg
  After the game: Nach dem Spiel
  Behaviour: Verhalten
  Roll on {chart}: Würfle auf {chart}
  When: Wann
  What: Was
  Then: Dann
  need {target}: Zielwert {target}
  Need: Zielwert
  Situation: Situation
  Against {stat}: Gegen {stat}
  Test: Test
  or: oder
  up to {most}: bis zu {most}
  ", up to {most}": ", bis zu {most}"
  per {thing}: pro {thing}
  if {condition}: wenn {condition}
  to every roll: auf jeden Wurf
  "Roll {dice}: you need {target}.": "Wirf {dice}: Du brauchst {target}."
  Roll {dice} for each line.: Wirf {dice} für jede Zeile.
  On {target}: Bei {target}
  Otherwise: Sonst
  Success: Erfolg
  Failure: Fehlschlag
  Result: Ergebnis
  Roll: Wurf
  A total past either end counts as that end.: Ergebnisse außerhalb der Tabelle zählen als erste bzw. letzte Zeile.
  Apply every row that holds the total.: Es gilt jede Zeile, die das Ergebnis enthält.
  "{part} of {parts}": "{part} von {parts}"

  # Odds
  Odds: Chance
  "Each row: {chance}": "Jede Zeile: {chance}"
  "% chance, by total modifier": Chance in %, nach Modifikator
  "% chance, by dice added": Chance in %, nach Zusatzwürfeln
  "% to pass": Erfolg in %
  "% chance to fail no test, in this many rolls": Chance in %, alle Tests zu bestehen, nach Würfen
  "Chance to fail no test: {chance}.": "Chance, keinen Test zu verpatzen: {chance}."
  "% chance of a success, by this try": Chance in % auf Erfolg bis zu diesem Versuch
  "% chance that it has come up, by this try": Chance in %, dass es bis zu diesem Versuch fällt
  Try: Versuch
  Any one row: Je Zeile
  each: jeweils
  Other modifiers are left out.: Andere Modifikatoren sind nicht eingerechnet.
  "With one more at each try after the first: {modifier}.": "Ab dem zweiten Versuch jeweils einmal mehr: {modifier}."
  "For an ordinary model: {profile}.": "Für ein gewöhnliches Modell: {profile}."
  Odds include only the modifiers that always apply.: Chancen nur mit den Modifikatoren, die immer gelten.
  Odds are before modifiers.: Chancen ohne Modifikatoren.
  Odds include the modifiers.: Chancen mit Modifikatoren.
  Odds are after rerolls.: Chancen nach Wiederholungswürfen.

  # Dice and rolls
  D{sides}: W{sides}
  "{dice} round up": "{dice} aufgerundet"
  "{dice} round down": "{dice} abgerundet"
  "{dice} vs {other}": "{dice} gegen {other}"
  "{dice} reroll {roll}": "{dice} (jede {roll} neu würfeln)"
  "{dice} reroll {roll} repeatedly": "{dice} (jede {roll} immer wieder neu würfeln)"
  "{dice} min {number}": "{dice} (mind. {number})"
  "{dice} max {number}": "{dice} (max. {number})"
  "{dice} explode {roll}": "{dice} (explodiert bei {roll})"
  "{dice} once": "{dice} (nur einmal)"
  "{dice} {number} times": "{dice} (bis zu {number} Mal)"
  "{dice} keep highest {number}": "{dice} (die {number} höchsten) || one={dice} (der höchste)"
  "{dice} keep lowest {number}": "{dice} (die {number} niedrigsten) || one={dice} (der niedrigste)"
  "{dice} count {roll}": "{dice} (zähle jede {roll})"
  odd: ungerade
  even: gerade
  "{number} or less": "{number} oder weniger"
  "{first} to {last}": "{first} bis {last}"
  always: immer
  anything else: sonst
  exactly {roll}: genau {roll}
  natural {roll}: natürliche {roll}
  win: Sieg
  tie: Gleichstand
  lose: Niederlage
  win by {roll}: Sieg um {roll}
  lose by {roll}: Niederlage um {roll}

  # Decks
  Decks: Kartenstapel
  "Deck: {name}": "Stapel: {name}"
  Draw from {deck}: Ziehe vom Stapel {deck}
  Draw a card.: Ziehe eine Karte.
  1 card: 1 Karte
  "{count} cards": "{count} Karten"
  Odds are for a draw from the full deck.: Chancen für eine Karte vom vollen Stapel.
  "% chance that it has come up, with no card put back": Chance in %, dass sie schon gezogen ist, ohne Zurücklegen
  By draw: Bis Ziehung
  A card marked {copies} ×: Eine Karte mit {copies} ×
  Draw a card in place of a roll on {chart}.: Ziehe eine Karte, statt auf {chart} zu würfeln.
  Each player has a deck of their own.: Jeder Spieler hat einen eigenen Stapel.
  Do as the card says: Befolge die Karte
  No card is put back.: Keine Karte wird zurückgelegt.

  # Flowcharts
  Flowchart: Ablaufplan
  Keep it beside the table, to run {name}.: Zum Steuern von „{name}“ neben den Tisch legen.
  It starts the game {state}.: "Zustand zu Spielbeginn: {state}."
  "Phase: {name}": "Phase: {name}"
  End: Ende
  Again: Von vorn
  Continued: Fortsetzung
  "{name}, continued": "{name}, Fortsetzung"
  Go to {label}: Weiter bei {label}
  Yes: Ja
  No: Nein
  Is it {state}?: "Zustand: {state}?"
  Is it {state}, and…: "Zustand: {state}, und …"
  It is now {state}: "Neuer Zustand: {state}"
  Go on: Weiter
  Target: Ziel
  Target, in this order: Ziel, in dieser Reihenfolge
  "**Ties:** {rule}": "**Gleichstand:** {rule}"
  Roll the {dice} die: Wirf den Würfel „{dice}“
  Roll {dice}: Wirf {dice}
  Roll {dice} on {chart}: Wirf {dice} auf {chart}
  Roll {dice} on its chart: Wirf {dice} auf die Tabelle
  Add its modifiers.: Modifikatoren einrechnen.
  Else: Sonst
  "*or else* {modifier}": "*oder aber* {modifier}"

  # Play aids
  Players: Spieler
  Winner: Sieger
  Player {number}: Spieler {number}
  How it ended: So ging es aus
  Play aids: Spielhilfen
  Play aids and measuring templates: Spielhilfen und Schablonen
  "Result: {title}": "Ergebnis: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Auseinanderschneiden und mit einem Bleistift neben den Tisch legen.
  Table {number}: Tisch {number}
  Turn: Runde
  Round: Runde
  Roll **{dice}** for the limit, and ring that space.: Wirf **{dice}** für die Spieldauer und kreise das Feld ein.
  "**At the limit:** {text}": "**Zum Schluss:** {text}"
  "**Last:** {text}": "**Zuletzt:** {text}"
  "{turn} Track": "Zählleiste: {turn}"
  Last: Ende
  No limit: Kein Limit
  "Limit: {chance}": "Ende: {chance}"
  Start: Start
  See {letter}: Siehe {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Wirf einen W6: {roll} ist ein Treffer. Sonst bestimme die Richtung."
  Roll a D6 for the large number, then another for the arrow beyond it.: Wirf einen W6 für die große Zahl, dann einen für den Pfeil dahinter.
  Roll a {die} and follow that arrow.: Wirf einen {die} und folge dem Pfeil.
  Print at 100% on card, and cut round each outline.: In 100 % auf Karton drucken und entlang der Umrisse ausschneiden.
  Measuring templates: Schablonen
  inches: Zoll
  "D6: inner number": "W6: Zahl innen"
  "D6: outer number": "W6: Zahl außen"
  Roll a {die}: Wirf einen {die}
  "D6: {roll} is a Hit": "W6: {roll} trifft"

  # Booklets
  Components: Spielmaterial
  Contents: Inhalt
  Index: Register
  Credits: Mitwirkende
  Which Scenario?: Welches Szenario?
  Cover: Umschlag
  To fold and staple: Zum Falten und Heften
  flip on the long edge: an der langen Kante wenden
  flip on the short edge: an der kurzen Kante wenden
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Bogen {sheet} von {sheets} · in 100 % beidseitig drucken, {edge}
  Notes: Notizen
  (p. {page}): (S. {page})
  Made with Scenario Kit.: Erstellt mit Scenario Kit.
  Icons: Symbole

  # Names of pieces, and how to print them
  Print and Cut: Drucken und Ausschneiden
  Bring: Mitbringen
  Table: Spieltisch
  Models: Modelle
  Each player's own: Die eigenen jedes Spielers
  Your own: Deine eigenen
  You need: Du brauchst
  Terrain: Gelände
  Dice: Würfel
  Tokens: Marker
  Cards: Karten
  Pages: Seiten
  How: Wie
  1 sheet follows.: Es folgt 1 Blatt.
  "{count} sheets follow.": Es folgen {count} Blätter.
  You can play without it.: Es geht auch ohne.
  It is in another file.: Liegt in einer anderen Datei.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: In 100 % bzw. tatsächlicher Größe drucken, nie an die Seite angepasst. Vor dem Schneiden eine Maßleiste mit dem Lineal prüfen.
  Print the two-sided pages by themselves.: Die beidseitigen Blätter getrennt drucken.
  Calibration: Kalibrierung
  Handout: Szenarioblatt
  One for each player, or one to share.: Eines pro Spieler oder eines für alle.
  "{name} mat": "Spielmatte: {name}"
  Print it at full size, and trim it to its outline.: In Originalgröße drucken und auf den Umriss zuschneiden.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: In 100 % drucken. Die Blätter an den Passkreuzen verbinden, dann den Umriss ausschneiden.
  Print at 100%, and cut round the outline.: In 100 % drucken und den Umriss ausschneiden.
  You need {count} of it.: Du brauchst {count} Stück.
  Complete kit: Komplettpaket
  T{number}: T{number}
  Tokens {number} of {count}: Marker {number} von {count}
  Back: Rückseite
  One face a page, with bleed.: Ein Motiv pro Seite, mit Beschnitt.
  One face a page, with bleed. Each front is followed by its back.: Ein Motiv pro Seite, mit Beschnitt. Auf jede Vorderseite folgt ihre Rückseite.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Jedes Blatt mit gestrichelter Linie falten und verkleben, dann die Marker ausschneiden.
  Print on card at 100%, then cut or punch on the fine lines.: In 100 % auf Karton drucken, dann an den feinen Linien schneiden oder stanzen.
  Fold each standee at its head, glue it, and bend its feet outwards.: Jeden Aufsteller am Kopf falten, verkleben und die Füße nach außen biegen.
  Print on both sides, flipping on the short edge: Beidseitig drucken, an der kurzen Kante wenden
  Print on both sides, flipping on the long edge: Beidseitig drucken, an der langen Kante wenden
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Halte das Blatt gegen das Licht, die Skalen zu dir und die Zahlen aufrecht.
  Read each ruler where the cross shows through it.: Lies jede Skala dort ab, wo das Kreuz durchscheint.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Addiere beide Werte zum Versatz, der jetzt {offset} beträgt: erst Rechts, dann Unten."
  Lining up the backs: Rückseiten ausrichten
  Right: Rechts
  Down: Unten
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Jedes Blatt an der gestrichelten Linie falten, verkleben, dann die Karten ausschneiden.
  Print on card at 100%, and cut along the marks.: In 100 % auf Karton drucken und an den Schnittmarken schneiden.
  50 mm when printed at 100%: 50 mm bei Druck in 100 %
  Sheet {number}: Blatt {number}
  Lay the sheets out like this, starting from the top left.: Lege die Blätter so aus, von links oben beginnend.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: An der gestrichelten Linie schneiden und so über {sheets} legen, dass sich die Passkreuze decken.
  Start with this sheet. The others lie over its edges.: Beginne mit diesem Blatt. Die anderen liegen über seinen Rändern.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: für eine Druckerei
  for {printer}: für {printer}
  for a virtual tabletop: für einen virtuellen Spieltisch
  1 page: 1 Seite
  "{count} pages": "{count} Seiten"
  "{mm} mm ({inches} in)": "{mm} mm ({inches} Zoll)"
  "{inches} in": "{inches} Zoll"
  one-sided: einseitig
  1 front, followed by its back: 1 Vorderseite, gefolgt von ihrer Rückseite
  "{count} fronts, each followed by its back": "{count} Vorderseiten, jede gefolgt von ihrer Rückseite"
  trimmed to {size}, with a bleed of {length}.: Endformat {size}, mit {length} Beschnitt.
  trimmed to {size}, with no bleed.: Endformat {size}, ohne Beschnitt.
  Order 1 copy of the whole file.: Bestelle 1 Exemplar der ganzen Datei.
  Order {count} copies of the whole file.: Bestelle {count} Exemplare der ganzen Datei.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: Die Dateien sind in RGB, mit Endformat- und Beschnittrahmen, ohne Schnittmarken. In 100 % drucken.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf wiederholt die anderen Dateien seines Formats. Bestelle nur das eine oder die anderen.
  The referee's files repeat the open pieces too.: Die Dateien der Spielleitung enthalten auch das offene Material.
  "The inside: {pages} in reading order, two-sided,": "Der Innenteil: {pages} in Lesereihenfolge, beidseitig,"
  Order one copy for each book.: Bestelle ein Exemplar pro Heft.
  For one page with a spine, ask the shop for its width and build again with --spine.: Für eine Seite mit Rücken frag die Druckerei nach dessen Breite und erstelle alles neu mit --spine.
  "The cover: its front, then its back.": "Der Umschlag: erst die Vorder-, dann die Rückseite."
  The cover as one page, trimmed to {size}, with a spine of {length}.: Der Umschlag als eine Seite, Endformat {size}, Rückenbreite {length}.
  "{printer} prints only books and cards.": "{printer} druckt nur Bücher und Karten."
  "{printer} prints only books.": "{printer} druckt nur Bücher."
  For the other pieces, build again with no --for, and offer those files as downloads.: Erstelle das übrige Material neu ohne --for und biete diese Dateien zum Herunterladen an.
  It is for a print shop, not for {printer}.: Für eine Druckerei, nicht für {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "Als Innenteil des Buchs hochladen: {pages}, Endformat {size}."
  Choose a paperback (perfect bound).: Wähle Taschenbuch (Klebebindung).
  Choose saddle stitch.: Wähle Rückstichheftung.
  "Upload it as the book's cover: one page, trimmed to {size}.": "Als Umschlag des Buchs hochladen: eine Seite, Endformat {size}."
  Its spine is {length}.: "Rückenbreite: {length}."
  It has no spine.: Ohne Rücken.
  Upload it as a deck of {cards}, trimmed to {size}.: "Als Kartenspiel hochladen: {cards}, Endformat {size}."
  Each back comes before its front. Order 1 copy.: Jede Rückseite steht vor ihrer Vorderseite. Bestelle 1 Exemplar.
  The rules, with every chart and flowchart, to read on a screen.: Die Regeln mit allen Tabellen und Ablaufplänen, zum Lesen am Bildschirm.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: Spielhilfen und Schablonen fehlen hier. Nutze die Zähler und Lineale deines Programms.
  For a variant's pieces, build its scenario with --variant.: Für das Material einer Variante erstelle ihr Szenario mit --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: In den Ordner Saves/Saved Objects von Tabletop Simulator kopieren.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator braucht die volle Adresse jedes Bilds; hier stehen nur die Dateinamen.
  Build again with --address, and this folder's path or its web address.: Erstelle alles neu mit --address und dem Pfad oder der Webadresse dieses Ordners.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, ohne Text und Raster, mit {count} Pixeln {scale}."
  to the square: pro Feld
  to the hex, across its flat sides: pro Hexfeld, von Seite zu Seite
  to the centimetre: pro Zentimeter
  to the inch: pro Zoll
  It is {size}, with north at the top.: "Größe: {size}. Norden ist oben."
  "{width} by {height}": "{width} × {height}"
  pointed on top: Spitze oben
  flat on top: flache Seite oben
  1 face: 1 Motiv
  "{count} faces": "{count} Motive"
  "{name}: {faces}, {across} across and {down} down.": "{name}: {faces}, {across} nebeneinander und {down} untereinander."
  "By rows: {names}.": "Zeilenweise: {names}."
  "{name}: the back of every card.": "{name}: die Rückseite aller Karten."
  Its other side.: Die andere Seite.

  # Maps, and their keys
  Map: Karte
  Walls: Wände
  "Map: {name}, {size}": "Karte: {name}, {size}"
  Set the table up from this map.: Baue den Tisch nach dieser Karte auf.
  N: N
  No {name} here: "Hier nicht: {name}"
  No {name}: Ohne {name}
  Each square is {length}.: Jedes Feld misst {length}.
  Each hex is {length} across.: Jedes Hexfeld ist {length} breit.
  Every second diagonal step counts as two.: Jeder zweite diagonale Schritt zählt doppelt.
  A diagonal step counts as two.: Ein diagonaler Schritt zählt doppelt.
  Distances run to the centre of each feature.: Abstände gelten bis zur Mitte jedes Elements.
  Of places with a dashed edge, use only one.: Von den gestrichelten Positionen wird nur eine genutzt.
  The board sheet has the key to this map.: Die Legende steht auf dem Spielfeldblatt.
  Ticks point to where a thing may go.: Die Striche zeigen in den erlaubten Bereich.
  Faint pictures are only examples.: Blasse Bilder sind nur Beispiele.
  1 square: 1 Feld
  "{count} squares": "{count} Felder || dative={count} Feldern"
  1 hex: 1 Hexfeld
  "{count} hexes": "{count} Hexfelder || dative={count} Hexfeldern"
  "{columns} × {rows} squares": "{columns} × {rows} Felder"
  "{columns} × {rows} hexes": "{columns} × {rows} Hexfelder"
  secret: geheim
  for {side}: für {side}
  place {count}: platziere {count}
  the map shows {count}: die Karte zeigt {count}
  up to {count}: bis zu {count}
  "{count} per player": "{count} pro Spieler"
  "{count} per side": "{count} pro Partei"
  "{count} per player of {side}": "{count} pro Spieler der Partei „{side}“"
  placed by the players: von den Spielern platziert
  one for each player: einmal pro Spieler
  "{count} in all": insgesamt {count}
  level {number}: Ebene {number}
  "{length} along each edge": "{length} entlang beider Kanten"
  "{length} across": "{length} Durchmesser"
  "{length} wide": "{length} breit"
  "{length} deep": "{length} tief"
  "{length} long": "{length} lang"
  "{length} apart": im Abstand von {length:dative}
  evenly along {place}: gleichmäßig entlang {place:of}
  evenly round a circle {length} across: gleichmäßig auf einem Kreis mit {length:dative} Durchmesser
  in a {grid} grid: im Raster {grid}
  the first {length} of {place}: "{length} ab dem Anfang {place:of}"
  the last {length} of {place}: "{length} ab dem Ende {place:of}"
  from {start}: "{start:from} aus"
  from {start} to {end}: "{start:from} bis {end:to}"
  by way of {place}: "Wegpunkte: {place}"
  with corners at {place}: "Eckpunkte: {place}"
  along the edge of {place}: am Rand {place:of}
  exit by {place}: Ausgang {place:at}
  at the table's edge: an der Spielfeldkante
  a half: eine Hälfte
  a quarter: ein Viertel
  the {which} half: "Hälfte: {which}"
  the {which} quarter: "Viertel: {which}"
  around {place}: im Umkreis {place:of}
  with its middle {place}: Mittelpunkt {place}
  in the middle of {place}: in der Mitte {place:of}
  at the centre: in der Spielfeldmitte
  at {place}: "{place:at}"
  beyond {length}: weiter als {length} entfernt
  facing {place}: "Blickrichtung: {place}"
  measured to its centre: gemessen bis zum Mittelpunkt
  measured to its edge: gemessen bis zum Rand
  shown in close-up: siehe Detailkarte
  anywhere: an beliebiger Stelle
  inside {place}: innerhalb {place:of}
  outside {place}: außerhalb {place:of}
  within {length} of {place}: höchstens {length} {place:from} entfernt
  wholly within {length} of {place}: vollständig innerhalb von {length:dative} {place:to}
  less than {length} from {place}: weniger als {length} {place:from} entfernt
  more than {length} from {place}: mehr als {length} {place:from} entfernt
  at least {length} from {place}: mindestens {length} {place:from} entfernt
  at least {length} apart: mindestens {length} voneinander entfernt
  "{first} and {second}": "{first:*} und {second:*}"
  "{first} or {second}": "{first:*} oder {second:*}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text} || of=von {text} || from=von {text} || to=zu {text} || at=auf {text}"
  "{name}": "{name} || dative=„{name}“ || of=von „{name}“ || from=von „{name}“ || to=zu „{name}“ || at=bei „{name}“"
  another {name}: weiteres Element „{name}“ || dative=einem weiteren Element „{name}“ || of=eines weiteren Elements „{name}“ || from=von einem weiteren Element „{name}“ || to=zu einem weiteren Element „{name}“ || at=bei einem weiteren Element „{name}“
  the table: Spielfeld || dative=dem Spielfeld || of=des Spielfelds || from=vom Spielfeld || to=zum Spielfeld || at=auf dem Spielfeld
  the centre: Spielfeldmitte || dative=der Spielfeldmitte || of=der Spielfeldmitte || from=von der Spielfeldmitte || to=zur Spielfeldmitte || at=in der Spielfeldmitte
  the corner: Ecke || dative=der Ecke || of=der Ecke || from=von der Ecke || to=zur Ecke || at=in der Ecke
  the centre line: Mittellinie || dative=der Mittellinie || of=der Mittellinie || from=von der Mittellinie || to=zur Mittellinie || at=auf der Mittellinie
  the diagonal: Diagonale || dative=der Diagonale || of=der Diagonale || from=von der Diagonale || to=zur Diagonale || at=auf der Diagonale
  any zone: eine Aufstellungszone || dative=einer Aufstellungszone || of=einer Aufstellungszone || from=von einer Aufstellungszone || to=zu einer Aufstellungszone || at=in einer Aufstellungszone
  each zone: jede Aufstellungszone || dative=jeder Aufstellungszone || of=jeder Aufstellungszone || from=von jeder Aufstellungszone || to=zu jeder Aufstellungszone || at=in jeder Aufstellungszone
  each player: jeder Spieler || dative=jedem Spieler || of=jedes Spielers || from=von jedem Spieler || to=zu jedem Spieler || at=bei jedem Spieler
  "{part} of {place}": "{part:*} {place:of}"
  the middle of {place}: Mitte {place:of} || dative=der Mitte {place:of} || of=der Mitte {place:of} || from=von der Mitte {place:of} || to=zur Mitte {place:of} || at=in der Mitte {place:of}
  the start of {place}: Anfang {place:of} || dative=dem Anfang {place:of} || of=des Anfangs {place:of} || from=vom Anfang {place:of} || to=zum Anfang {place:of} || at=am Anfang {place:of}
  the end of {place}: Ende {place:of} || dative=dem Ende {place:of} || of=des Endes {place:of} || from=vom Ende {place:of} || to=zum Ende {place:of} || at=am Ende {place:of}
  where {first} meets {second}: am Schnittpunkt von {first:dative} und {second:dative} || dative=dem Schnittpunkt von {first:dative} und {second:dative} || of=des Schnittpunkts von {first:dative} und {second:dative} || from=vom Schnittpunkt von {first:dative} und {second:dative} || to=zum Schnittpunkt von {first:dative} und {second:dative} || at=am Schnittpunkt von {first:dative} und {second:dative}
  "{point} edge": "{point}kante || dative=der {point}kante || of=der {point}kante || from=von der {point}kante || to=zur {point}kante || at=an der {point}kante"
  "{point} corner": "{point}ecke || dative=der {point}ecke || of=der {point}ecke || from=von der {point}ecke || to=zur {point}ecke || at=in der {point}ecke"
  "{point} half": "{point}hälfte || dative=der {point}hälfte || of=der {point}hälfte || from=von der {point}hälfte || to=zur {point}hälfte || at=in der {point}hälfte"
  "{point} quarter": "{point}viertel || dative=dem {point}viertel || of=des {point}viertels || from=vom {point}viertel || to=zum {point}viertel || at=im {point}viertel"
  a long edge: eine lange Kante || dative=einer langen Kante || of=einer langen Kante || from=von einer langen Kante || to=zu einer langen Kante || at=an einer langen Kante
  each long edge: jede lange Kante || dative=jeder langen Kante || of=jeder langen Kante || from=von jeder langen Kante || to=zu jeder langen Kante || at=an jeder langen Kante
  a short edge: eine kurze Kante || dative=einer kurzen Kante || of=einer kurzen Kante || from=von einer kurzen Kante || to=zu einer kurzen Kante || at=an einer kurzen Kante
  each short edge: jede kurze Kante || dative=jeder kurzen Kante || of=jeder kurzen Kante || from=von jeder kurzen Kante || to=zu jeder kurzen Kante || at=an jeder kurzen Kante
  any edge: eine Kante || dative=einer Kante || of=einer Kante || from=von einer Kante || to=zu einer Kante || at=an einer Kante
  any corner: eine Ecke || dative=einer Ecke || of=einer Ecke || from=von einer Ecke || to=zu einer Ecke || at=in einer Ecke
  any half: eine Hälfte || dative=einer Hälfte || of=einer Hälfte || from=von einer Hälfte || to=zu einer Hälfte || at=in einer Hälfte
  any quarter: ein Viertel || dative=einem Viertel || of=eines Viertels || from=von einem Viertel || to=zu einem Viertel || at=in einem Viertel
  each edge: jede Kante || dative=jeder Kante || of=jeder Kante || from=von jeder Kante || to=zu jeder Kante || at=an jeder Kante
  each corner: jede Ecke || dative=jeder Ecke || of=jeder Ecke || from=von jeder Ecke || to=zu jeder Ecke || at=in jeder Ecke
  each half: jede Hälfte || dative=jeder Hälfte || of=jeder Hälfte || from=von jeder Hälfte || to=zu jeder Hälfte || at=in jeder Hälfte
  each quarter: jedes Viertel || dative=jedem Viertel || of=jedes Viertels || from=von jedem Viertel || to=zu jedem Viertel || at=in jedem Viertel
  each player's edge: Kante jedes Spielers || dative=der Kante jedes Spielers || of=der Kante jedes Spielers || from=von der Kante jedes Spielers || to=zur Kante jedes Spielers || at=an der Kante jedes Spielers
  each player's corner: Ecke jedes Spielers || dative=der Ecke jedes Spielers || of=der Ecke jedes Spielers || from=von der Ecke jedes Spielers || to=zur Ecke jedes Spielers || at=in der Ecke jedes Spielers
  each player's half: Hälfte jedes Spielers || dative=der Hälfte jedes Spielers || of=der Hälfte jedes Spielers || from=von der Hälfte jedes Spielers || to=zur Hälfte jedes Spielers || at=in der Hälfte jedes Spielers
  each player's quarter: Viertel jedes Spielers || dative=dem Viertel jedes Spielers || of=des Viertels jedes Spielers || from=vom Viertel jedes Spielers || to=zum Viertel jedes Spielers || at=im Viertel jedes Spielers
  north: Nord || from=von Norden || to=nach Norden
  north-east: Nordost || from=von Nordosten || to=nach Nordosten
  east: Ost || from=von Osten || to=nach Osten
  south-east: Südost || from=von Südosten || to=nach Südosten
  south: Süd || from=von Süden || to=nach Süden
  south-west: Südwest || from=von Südwesten || to=nach Südwesten
  west: West || from=von Westen || to=nach Westen
  north-west: Nordwest || from=von Nordwesten || to=nach Nordwesten
  north of {place}: nördlich {place:of} || dative=dem Bereich nördlich {place:of} || of=des Bereichs nördlich {place:of} || from=vom Bereich nördlich {place:of} || to=zum Bereich nördlich {place:of} || at=nördlich {place:of}
  north-east of {place}: nordöstlich {place:of} || dative=dem Bereich nordöstlich {place:of} || of=des Bereichs nordöstlich {place:of} || from=vom Bereich nordöstlich {place:of} || to=zum Bereich nordöstlich {place:of} || at=nordöstlich {place:of}
  east of {place}: östlich {place:of} || dative=dem Bereich östlich {place:of} || of=des Bereichs östlich {place:of} || from=vom Bereich östlich {place:of} || to=zum Bereich östlich {place:of} || at=östlich {place:of}
  south-east of {place}: südöstlich {place:of} || dative=dem Bereich südöstlich {place:of} || of=des Bereichs südöstlich {place:of} || from=vom Bereich südöstlich {place:of} || to=zum Bereich südöstlich {place:of} || at=südöstlich {place:of}
  south of {place}: südlich {place:of} || dative=dem Bereich südlich {place:of} || of=des Bereichs südlich {place:of} || from=vom Bereich südlich {place:of} || to=zum Bereich südlich {place:of} || at=südlich {place:of}
  south-west of {place}: südwestlich {place:of} || dative=dem Bereich südwestlich {place:of} || of=des Bereichs südwestlich {place:of} || from=vom Bereich südwestlich {place:of} || to=zum Bereich südwestlich {place:of} || at=südwestlich {place:of}
  west of {place}: westlich {place:of} || dative=dem Bereich westlich {place:of} || of=des Bereichs westlich {place:of} || from=vom Bereich westlich {place:of} || to=zum Bereich westlich {place:of} || at=westlich {place:of}
  north-west of {place}: nordwestlich {place:of} || dative=dem Bereich nordwestlich {place:of} || of=des Bereichs nordwestlich {place:of} || from=vom Bereich nordwestlich {place:of} || to=zum Bereich nordwestlich {place:of} || at=nordwestlich {place:of}
  in front of {place}: vor {place:dative} || dative=einem Punkt vor {place:dative} || of=eines Punktes vor {place:dative} || from=von einem Punkt vor {place:dative} || to=zu einem Punkt vor {place:dative} || at=vor {place:dative}
  behind {place}: hinter {place:dative} || dative=einem Punkt hinter {place:dative} || of=eines Punktes hinter {place:dative} || from=von einem Punkt hinter {place:dative} || to=zu einem Punkt hinter {place:dative} || at=hinter {place:dative}
  to the right of {place}: rechts {place:from} || dative=einem Punkt rechts {place:from} || of=eines Punktes rechts {place:from} || from=von einem Punkt rechts {place:from} || to=zu einem Punkt rechts {place:from} || at=rechts {place:from}
  to the left of {place}: links {place:from} || dative=einem Punkt links {place:from} || of=eines Punktes links {place:from} || from=von einem Punkt links {place:from} || to=zu einem Punkt links {place:from} || at=links {place:from}
  "{length} {side}": "{length} {side} || dative=einem Punkt {length} {side} || of=eines Punktes {length} {side} || from=von einem Punkt {length} {side} || to=zu einem Punkt {length} {side} || at={length} {side}"
  between {first} and {second}: zwischen {first:dative} und {second:dative} || dative=einem Punkt zwischen {first:dative} und {second:dative} || of=eines Punktes zwischen {first:dative} und {second:dative} || from=von einem Punkt zwischen {first:dative} und {second:dative} || to=zu einem Punkt zwischen {first:dative} und {second:dative} || at=zwischen {first:dative} und {second:dative}
  "{length} from {place}": "{length} {place:from} || dative=einem Punkt {length} {place:from} || of=eines Punktes {length} {place:from} || from=von einem Punkt {length} {place:from} || to=zu einem Punkt {length} {place:from} || at={length} {place:from}"
  "{length} from {place} towards {aim}": "{length} {place:from} in Richtung {aim} || dative=einem Punkt {length} {place:from} in Richtung {aim} || of=eines Punktes {length} {place:from} in Richtung {aim} || from=von einem Punkt {length} {place:from} in Richtung {aim} || to=zu einem Punkt {length} {place:from} in Richtung {aim} || at={length} {place:from} in Richtung {aim}"
  "{east} from the west and {south} from the north": "{east} von Westen und {south} von Norden || dative=einem Punkt {east} von Westen und {south} von Norden || of=eines Punktes {east} von Westen und {south} von Norden || from=von einem Punkt {east} von Westen und {south} von Norden || to=zu einem Punkt {east} von Westen und {south} von Norden || at={east} von Westen und {south} von Norden"
