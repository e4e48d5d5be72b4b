# The fixed words in Italian. They are model-translated, and no native speaker has checked them.
# `language: it` uses them. To change a line, copy it under `words:` in a scenario, booklet or system pack.
# After each || comes another form: a plural, or one that a longer phrase asks for, as in {place:at}.
# Those of places are the (il bordo nord), of (del), from (dal), to (al) and at (sul, nel).

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Glossario
  1 player: 1 giocatore
  "{count} players": "{count} giocatori"
  Scenario {number}: Scenario {number}
  "It follows this flowchart:": "Segue questo diagramma:"
  "{name}: flowchart": "{name}: diagramma"
  Follow its flowchart.: Segui il suo diagramma.
  Follow its rules.: Segui le sue regole.
  Its flowchart is unchanged.: Il suo diagramma non cambia.
  Set-up: Preparazione
  "{name} in close-up": "{name} in dettaglio"
  Layout: Disposizione
  Layouts: Disposizioni
  Turn Summary: Riepilogo del turno
  Special Rules: Regole speciali
  Charts: Tabelle
  Creatures: Creature
  Items: Oggetti
  Ending the Game: Fine della partita
  Experience: Esperienza
  Rewards: Ricompense
  Variant: Variante
  Variants: Varianti
  "Variant: {name}": "Variante: {name}"
  in use here: in uso qui
  Changes {names}.: "Modifica: {names}."
  Play the scenario with these changes. Each entry takes the place of any with its name.: Giocate lo scenario con queste modifiche. Ogni voce sostituisce quella con lo stesso nome.
  Leave out: Da escludere
  By Number of Players: Per numero di giocatori
  Rulings: Chiarimenti
  Where the scenario leaves a question open, play it this way.: Dove lo scenario lascia un dubbio, giocate così.
  Version {version}: Versione {version}
  Note: Nota
  Tip: Consiglio
  Important: Importante
  Warning: Avvertenza
  Caution: Attenzione
  "Picture: {name}": "Immagine: {name}"

  # Sides, secrets and scoring
  Sides: Fazioni
  Referee: Arbitro
  "Secret: {sides}": "Segreto: {sides}"
  This game has secrets.: Questa partita ha dei segreti.
  They are in files of their own. Hand each over unread.: Sono in file a parte. Consegnali senza leggerli.
  For the referee alone. It holds the whole game, with every secret.: Solo per l’arbitro. Contiene tutta la partita, con ogni segreto.
  For {side} alone. It holds what you know beyond the pages that everyone has.: "Solo per: {side}. Contiene ciò che sai oltre alle pagine comuni."
  Keep it to yourself.: Non mostrarlo a nessuno.
  How to win: Come vincere
  Scoring: Punteggio
  For: Motivo
  Points: Punti
  Total: Totale
  "Score: {title}": "Punteggio: {title}"

  # Cards, charts and profiles
  Rule: Regola
  Chart: Tabella
  Creature: Creatura
  Item: Oggetto
  Weapon: Arma
  Weapons: Armi
  Before the game: Prima della partita
  Do not forget: Da ricordare
  At a Glance: In breve
  Victory: Vittoria
  After the game: Dopo la partita
  Behaviour: Comportamento
  Roll on {chart}: Tira su {chart}
  When: Quando
  What: Cosa
  Then: Poi
  need {target}: serve {target}
  Need: Serve
  Situation: Situazione
  Against {stat}: Contro {stat}
  Test: Test
  or: o
  up to {most}: fino a {most}
  ", up to {most}": ", fino a {most}"
  per {thing}: per {thing}
  if {condition}: se {condition}
  to every roll: a ogni tiro
  "Roll {dice}: you need {target}.": "Tira {dice}: serve {target}."
  Roll {dice} for each line.: Tira {dice} per ogni riga.
  On {target}: Con {target}
  Otherwise: Altrimenti
  Success: Successo
  Failure: Fallimento
  Result: Risultato
  Roll: Tiro
  A total past either end counts as that end.: Un totale fuori tabella vale come la riga più vicina.
  Apply every row that holds the total.: Applica ogni riga che comprende il totale.
  "{part} of {parts}": "{part} di {parts}"

  # Odds
  Odds: Prob.
  "Each row: {chance}": "Ogni riga: {chance}"
  "% chance, by total modifier": "% di successo, per modificatore"
  "% chance, by dice added": "% di successo, per dadi aggiunti"
  "% to pass": "% di successo"
  "% chance to fail no test, in this many rolls": "% di non fallire alcun test, per numero di tiri"
  "Chance to fail no test: {chance}.": "Probabilità di non fallire alcun test: {chance}."
  "% chance of a success, by this try": "% di successo entro questo tentativo"
  "% chance that it has come up, by this try": "% che sia uscito entro questo tentativo"
  Try: Tentativo
  Any one row: Una data riga
  each: ciascuna
  Other modifiers are left out.: Gli altri modificatori sono esclusi.
  "With one more at each try after the first: {modifier}.": "Una volta in più a ogni tentativo dopo il primo: {modifier}."
  "For an ordinary model: {profile}.": "Per un modello comune: {profile}."
  Odds include only the modifiers that always apply.: Probabilità con i soli modificatori fissi.
  Odds are before modifiers.: Probabilità senza modificatori.
  Odds include the modifiers.: Probabilità con i modificatori.
  Odds are after rerolls.: Probabilità dopo aver ritirato.

  # Dice and rolls
  D{sides}: D{sides}
  "{dice} round up": "{dice} per eccesso"
  "{dice} round down": "{dice} per difetto"
  "{dice} vs {other}": "{dice} contro {other}"
  "{dice} reroll {roll}": "{dice} (ritira ogni {roll})"
  "{dice} reroll {roll} repeatedly": "{dice} (ritira ogni {roll} senza limite)"
  "{dice} min {number}": "{dice} (min. {number})"
  "{dice} max {number}": "{dice} (max {number})"
  "{dice} explode {roll}": "{dice} (esplode con {roll})"
  "{dice} once": "{dice} (una sola volta)"
  "{dice} {number} times": "{dice} (fino a {number} volte)"
  "{dice} keep highest {number}": "{dice} (i {number} più alti) || one={dice} (il più alto)"
  "{dice} keep lowest {number}": "{dice} (i {number} più bassi) || one={dice} (il più basso)"
  "{dice} count {roll}": "{dice} (conta ogni {roll})"
  odd: dispari
  even: pari
  "{number} or less": "{number} o meno"
  "{first} to {last}": da {first} a {last}
  always: sempre
  anything else: altro
  exactly {roll}: esattamente {roll}
  natural {roll}: "{roll} naturale"
  win: vittoria
  tie: pareggio
  lose: sconfitta
  win by {roll}: vittoria di {roll}
  lose by {roll}: sconfitta di {roll}

  # Decks
  Decks: Mazzi
  "Deck: {name}": "Mazzo: {name}"
  Draw from {deck}: Pesca dal mazzo {deck}
  Draw a card.: Pesca una carta.
  1 card: 1 carta
  "{count} cards": "{count} carte"
  Odds are for a draw from the full deck.: Probabilità pescando dal mazzo completo.
  "% chance that it has come up, with no card put back": "% che sia uscita, senza rimettere le carte"
  By draw: Entro la pescata
  A card marked {copies} ×: Una carta segnata {copies} ×
  Draw a card in place of a roll on {chart}.: Pesca una carta invece di tirare su {chart}.
  Each player has a deck of their own.: Ogni giocatore ha il proprio mazzo.
  Do as the card says: Fai ciò che dice la carta
  No card is put back.: Nessuna carta torna nel mazzo.

  # Flowcharts
  Flowchart: Diagramma
  Keep it beside the table, to run {name}.: Tienilo accanto al tavolo per gestire «{name}».
  It starts the game {state}.: "Stato iniziale: {state}."
  "Phase: {name}": "Fase: {name}"
  End: Fine
  Again: Da capo
  Continued: Continua
  "{name}, continued": "{name}, continua"
  Go to {label}: Vai a {label}
  Yes: Sì
  No: No
  Is it {state}?: "Stato: {state}?"
  Is it {state}, and…: "Stato: {state}, e…"
  It is now {state}: "Nuovo stato: {state}"
  Go on: Prosegui
  Target: Bersaglio
  Target, in this order: Bersaglio, in quest’ordine
  "**Ties:** {rule}": "**Parità:** {rule}"
  Roll the {dice} die: Tira il dado «{dice}»
  Roll {dice}: Tira {dice}
  Roll {dice} on {chart}: Tira {dice} su {chart}
  Roll {dice} on its chart: Tira {dice} sulla sua tabella
  Add its modifiers.: Applica i modificatori.
  Else: Altro
  "*or else* {modifier}": "*oppure* {modifier}"

  # Play aids
  Players: Giocatori
  Winner: Vincitore
  Player {number}: Giocatore {number}
  How it ended: Com’è finita
  Play aids: Ausili di gioco
  Play aids and measuring templates: Ausili di gioco e sagome
  "Result: {title}": "Risultato: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Ritagliali e tienili accanto al tavolo con una matita.
  Table {number}: Tavolo {number}
  Turn: Turno
  Round: Turno
  Roll **{dice}** for the limit, and ring that space.: Tira **{dice}** per la durata e cerchia quella casella.
  "**At the limit:** {text}": "**Alla fine:** {text}"
  "**Last:** {text}": "**Per ultimo:** {text}"
  "{turn} Track": "Tracciato: {turn}"
  Last: Fine
  No limit: Senza limite
  "Limit: {chance}": "Fine: {chance}"
  Start: Inizio
  See {letter}: Vedi {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Tira un D6: con {roll} è colpito. Altrimenti determina la direzione."
  Roll a D6 for the large number, then another for the arrow beyond it.: Tira un D6 per il numero grande, poi un altro per la freccia.
  Roll a {die} and follow that arrow.: Tira un {die} e segui quella freccia.
  Print at 100% on card, and cut round each outline.: Stampa al 100% su cartoncino e ritaglia ogni contorno.
  Measuring templates: Sagome
  inches: pollici
  "D6: inner number": "D6: n. interno"
  "D6: outer number": "D6: n. esterno"
  Roll a {die}: Tira un {die}
  "D6: {roll} is a Hit": "D6: {roll} colpisce"

  # Booklets
  Components: Componenti
  Contents: Indice
  Index: Indice analitico
  Credits: Riconoscimenti
  Which Scenario?: Quale scenario?
  Cover: Copertina
  To fold and staple: Da piegare e spillare
  flip on the long edge: gira sul lato lungo
  flip on the short edge: gira sul lato corto
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Foglio {sheet} di {sheets} · stampa al 100%, fronte-retro, {edge}
  Notes: Note
  (p. {page}): (p. {page})
  Made with Scenario Kit.: Realizzato con Scenario Kit.
  Icons: Icone

  # Names of pieces, and how to print them
  Print and Cut: Stampa e ritaglia
  Bring: Da portare
  Table: Tavolo
  Models: Modelli
  Each player's own: Quelli di ogni giocatore
  Your own: I tuoi
  You need: Ti serve
  Terrain: Elementi scenici
  Dice: Dadi
  Tokens: Segnalini
  Cards: Carte
  Pages: Pagine
  How: Come
  1 sheet follows.: Segue 1 foglio.
  "{count} sheets follow.": Seguono {count} fogli.
  You can play without it.: Se ne può fare a meno.
  It is in another file.: È in un altro file.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Stampa al 100% (dimensioni effettive), mai adattato alla pagina. Controlla una scala col righello prima di tagliare.
  Print the two-sided pages by themselves.: Stampa a parte le pagine fronte-retro.
  Calibration: Calibrazione
  Handout: Scheda dello scenario
  One for each player, or one to share.: Una per giocatore, o una per tutti.
  "{name} mat": "Tappetino: {name}"
  Print it at full size, and trim it to its outline.: Stampa a grandezza naturale e rifila lungo il contorno.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: Stampa al 100%. Unisci i fogli sui crocini, poi ritaglia il contorno.
  Print at 100%, and cut round the outline.: Stampa al 100% e ritaglia il contorno.
  You need {count} of it.: Ne servono {count}.
  Complete kit: Kit completo
  T{number}: T{number}
  Tokens {number} of {count}: Segnalini {number} di {count}
  Back: Retro
  One face a page, with bleed.: Una faccia per pagina, con abbondanza.
  One face a page, with bleed. Each front is followed by its back.: Una faccia per pagina, con abbondanza. Ogni fronte è seguito dal suo retro.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Piega e incolla ogni foglio con la linea tratteggiata, poi ritaglia i segnalini.
  Print on card at 100%, then cut or punch on the fine lines.: Stampa al 100% su cartoncino, poi taglia o fustella lungo le linee sottili.
  Fold each standee at its head, glue it, and bend its feet outwards.: Piega ogni figura all’altezza della testa, incollala e apri i piedi verso l’esterno.
  Print on both sides, flipping on the short edge: Stampa fronte-retro, girando sul lato corto
  Print on both sides, flipping on the long edge: Stampa fronte-retro, girando sul lato lungo
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Tieni il foglio in controluce, con i righelli verso di te e i numeri dritti.
  Read each ruler where the cross shows through it.: Leggi ogni righello dove traspare la croce.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Somma le due letture allo scostamento, che ora è {offset}: prima Destra, poi Giù."
  Lining up the backs: Allineare i retri
  Right: Destra
  Down: Giù
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Piega ogni foglio sulla linea tratteggiata, incollalo, poi ritaglia le carte.
  Print on card at 100%, and cut along the marks.: Stampa al 100% su cartoncino e taglia lungo i segni.
  50 mm when printed at 100%: 50 mm se stampato al 100%
  Sheet {number}: Foglio {number}
  Lay the sheets out like this, starting from the top left.: Disponi i fogli così, partendo in alto a sinistra.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Taglia sulla linea tratteggiata e sovrapponi a {sheets}, facendo coincidere i crocini.
  Start with this sheet. The others lie over its edges.: Comincia da questo foglio. Gli altri ne coprono i bordi.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: per una tipografia
  for {printer}: per {printer}
  for a virtual tabletop: per un tavolo virtuale
  1 page: 1 pagina
  "{count} pages": "{count} pagine"
  "{mm} mm ({inches} in)": "{mm} mm ({inches} poll.)"
  "{inches} in": "{inches} pollici"
  one-sided: solo fronte
  1 front, followed by its back: 1 fronte, seguito dal suo retro
  "{count} fronts, each followed by its back": "{count} fronti, ciascuno seguito dal suo retro"
  trimmed to {size}, with a bleed of {length}.: formato finito {size}, con abbondanza di {length}.
  trimmed to {size}, with no bleed.: formato finito {size}, senza abbondanza.
  Order 1 copy of the whole file.: Ordina 1 copia dell’intero file.
  Order {count} copies of the whole file.: Ordina {count} copie dell’intero file.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: I file sono in RGB, con riquadri di rifilo e di abbondanza, senza crocini. Stampali al 100%.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf ripete gli altri file del suo formato. Ordina l’uno o gli altri, non entrambi.
  The referee's files repeat the open pieces too.: I file dell’arbitro ripetono anche il materiale comune.
  "The inside: {pages} in reading order, two-sided,": "L’interno: {pages} in ordine di lettura, fronte-retro,"
  Order one copy for each book.: Ordina una copia per ogni libro.
  For one page with a spine, ask the shop for its width and build again with --spine.: Per una sola pagina con il dorso, chiedine lo spessore alla tipografia e rigenera con --spine.
  "The cover: its front, then its back.": "La copertina: il fronte, poi il retro."
  The cover as one page, trimmed to {size}, with a spine of {length}.: La copertina in una pagina, formato finito {size}, con un dorso di {length}.
  "{printer} prints only books and cards.": "{printer} stampa solo libri e carte."
  "{printer} prints only books.": "{printer} stampa solo libri."
  For the other pieces, build again with no --for, and offer those files as downloads.: Per il resto del materiale, rigenera senza --for e offri quei file da scaricare.
  It is for a print shop, not for {printer}.: È per una tipografia, non per {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "Caricalo come interno del libro: {pages}, formato finito {size}."
  Choose a paperback (perfect bound).: Scegli la brossura fresata.
  Choose saddle stitch.: Scegli il punto metallico.
  "Upload it as the book's cover: one page, trimmed to {size}.": "Caricalo come copertina del libro: una pagina, formato finito {size}."
  Its spine is {length}.: Il dorso è di {length}.
  It has no spine.: Non ha dorso.
  Upload it as a deck of {cards}, trimmed to {size}.: Caricalo come mazzo da {cards}, formato finito {size}.
  Each back comes before its front. Order 1 copy.: Ogni retro precede il suo fronte. Ordina 1 copia.
  The rules, with every chart and flowchart, to read on a screen.: Le regole, con tutte le tabelle e i diagrammi, da leggere a schermo.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: Ausili di gioco e sagome non sono inclusi. Usa i contatori e i righelli del tuo programma.
  For a variant's pieces, build its scenario with --variant.: Per il materiale di una variante, genera il suo scenario con --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: Copialo nella cartella Saves/Saved Objects di Tabletop Simulator.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator richiede l’indirizzo completo di ogni immagine, e qui ci sono solo i nomi dei file.
  Build again with --address, and this folder's path or its web address.: Rigenera con --address e il percorso o l’indirizzo web di questa cartella.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, senza testo né griglia, a {count} pixel {scale}."
  to the square: per casella
  to the hex, across its flat sides: per esagono, da lato a lato
  to the centimetre: per centimetro
  to the inch: per pollice
  It is {size}, with north at the top.: "Dimensioni: {size}. Il nord è in alto."
  "{width} by {height}": "{width} × {height}"
  pointed on top: con la punta in alto
  flat on top: con il lato in alto
  1 face: 1 faccia
  "{count} faces": "{count} facce"
  "{name}: {faces}, {across} across and {down} down.": "{name}: {faces}, {across} in larghezza e {down} in altezza."
  "By rows: {names}.": "Per righe: {names}."
  "{name}: the back of every card.": "{name}: il retro di tutte le carte."
  Its other side.: L’altro lato.

  # Maps, and their keys
  Map: Mappa
  Walls: Muri
  "Map: {name}, {size}": "Mappa: {name}, {size}"
  Set the table up from this map.: Prepara il tavolo seguendo questa mappa.
  N: N
  No {name} here: Qui niente {name}
  No {name}: Niente {name}
  Each square is {length}.: Ogni casella misura {length}.
  Each hex is {length} across.: Ogni esagono è largo {length}.
  Every second diagonal step counts as two.: Un passo in diagonale ogni due vale doppio.
  A diagonal step counts as two.: Un passo in diagonale vale doppio.
  Distances run to the centre of each feature.: Le distanze si misurano al centro di ogni elemento.
  Of places with a dashed edge, use only one.: Usa una sola delle posizioni tratteggiate.
  The board sheet has the key to this map.: La legenda è sul foglio del tavolo.
  Ticks point to where a thing may go.: I trattini indicano l’area consentita.
  Faint pictures are only examples.: I disegni sbiaditi sono solo esempi.
  1 square: 1 casella
  "{count} squares": "{count} caselle"
  1 hex: 1 esagono
  "{count} hexes": "{count} esagoni"
  "{columns} × {rows} squares": "{columns} × {rows} caselle"
  "{columns} × {rows} hexes": "{columns} × {rows} esagoni"
  secret: segreto
  for {side}: per {side}
  place {count}: piazzane {count}
  the map shows {count}: la mappa ne mostra {count}
  up to {count}: fino a {count}
  "{count} per player": "{count} per giocatore"
  "{count} per side": "{count} per fazione"
  "{count} per player of {side}": "{count} per giocatore della fazione «{side}»"
  placed by the players: da piazzare a cura dei giocatori
  one for each player: 1 per giocatore
  "{count} in all": "{count} in tutto"
  level {number}: livello {number}
  "{length} along each edge": "{length} lungo ogni bordo"
  "{length} across": "{length} di diametro"
  "{length} wide": "{length} di larghezza"
  "{length} deep": "{length} di profondità"
  "{length} long": "{length} di lunghezza"
  "{length} apart": a {length} tra loro
  evenly along {place}: a intervalli regolari lungo {place:the}
  evenly round a circle {length} across: a intervalli regolari su un cerchio di {length} di diametro
  in a {grid} grid: in griglia {grid}
  the first {length} of {place}: "{length} dall’inizio {place:of}"
  the last {length} of {place}: "{length} dalla fine {place:of}"
  from {start}: "{start:from}"
  from {start} to {end}: "{start:from} {end:to}"
  by way of {place}: passando per {place:the}
  with corners at {place}: "vertici: {place}"
  along the edge of {place}: lungo il bordo {place:of}
  exit by {place}: uscita {place:from}
  at the table's edge: sul bordo del tavolo
  a half: una metà
  a quarter: un quadrante
  the {which} half: metà {which}
  the {which} quarter: quadrante {which}
  around {place}: intorno {place:to}
  with its middle {place}: con il centro {place}
  in the middle of {place}: al centro {place:of}
  at the centre: al centro
  at {place}: "{place:at}"
  beyond {length}: oltre {length}
  facing {place}: orientamento verso {place:the}
  measured to its centre: misurando al suo centro
  measured to its edge: misurando al suo bordo
  shown in close-up: vedi la mappa di dettaglio
  anywhere: ovunque
  inside {place}: all’interno {place:of}
  outside {place}: fuori {place:from}
  within {length} of {place}: entro {length} {place:from}
  wholly within {length} of {place}: interamente entro {length} {place:from}
  less than {length} from {place}: a meno di {length} {place:from}
  more than {length} from {place}: a più di {length} {place:from}
  at least {length} from {place}: ad almeno {length} {place:from}
  at least {length} apart: ad almeno {length} tra loro
  "{first} and {second}": "{first:*} e {second:*}"
  "{first} or {second}": "{first:*} o {second:*}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text} || of=di {text} || from=da {text} || to=a {text} || at=in {text}"
  "{name}": "{name} || the=«{name}» || of=di «{name}» || from=da «{name}» || to=a «{name}» || at=presso «{name}»"
  another {name}: un altro elemento «{name}»
  the table: tavolo || the=il tavolo || of=del tavolo || from=dal tavolo || to=al tavolo || at=sul tavolo
  the centre: centro || the=il centro || of=del centro || from=dal centro || to=al centro || at=al centro
  the corner: angolo || the=l’angolo || of=dell’angolo || from=dall’angolo || to=all’angolo || at=nell’angolo
  the centre line: linea mediana || the=la linea mediana || of=della linea mediana || from=dalla linea mediana || to=alla linea mediana || at=sulla linea mediana
  the diagonal: diagonale || the=la diagonale || of=della diagonale || from=dalla diagonale || to=alla diagonale || at=sulla diagonale
  any zone: una zona di schieramento
  each zone: ogni zona di schieramento
  each player: ogni giocatore || at=presso ogni giocatore
  "{part} of {place}": "{part:*} {place:of}"
  the middle of {place}: centro {place:of} || the=il centro {place:of} || of=del centro {place:of} || from=dal centro {place:of} || to=al centro {place:of} || at=al centro {place:of}
  the start of {place}: inizio {place:of} || the=l’inizio {place:of} || of=dell’inizio {place:of} || from=dall’inizio {place:of} || to=all’inizio {place:of} || at=all’inizio {place:of}
  the end of {place}: fine {place:of} || the=la fine {place:of} || of=della fine {place:of} || from=dalla fine {place:of} || to=alla fine {place:of} || at=alla fine {place:of}
  where {first} meets {second}: all’incrocio tra {first:the} e {second:the} || the=l’incrocio tra {first:the} e {second:the} || of=dell’incrocio tra {first:the} e {second:the} || from=dall’incrocio tra {first:the} e {second:the} || to=all’incrocio tra {first:the} e {second:the} || at=all’incrocio tra {first:the} e {second:the}
  "{point} edge": bordo {point} || the=il bordo {point} || of=del bordo {point} || from=dal bordo {point} || to=al bordo {point} || at=sul bordo {point}
  "{point} corner": angolo {point} || the=l’angolo {point} || of=dell’angolo {point} || from=dall’angolo {point} || to=all’angolo {point} || at=nell’angolo {point}
  "{point} half": metà {point} || the=la metà {point} || of=della metà {point} || from=dalla metà {point} || to=alla metà {point} || at=nella metà {point}
  "{point} quarter": quadrante {point} || the=il quadrante {point} || of=del quadrante {point} || from=dal quadrante {point} || to=al quadrante {point} || at=nel quadrante {point}
  a long edge: un bordo lungo || at=su un bordo lungo
  each long edge: ogni bordo lungo || at=su ogni bordo lungo
  a short edge: un bordo corto || at=su un bordo corto
  each short edge: ogni bordo corto || at=su ogni bordo corto
  any edge: un bordo || at=su un bordo
  any corner: un angolo
  any half: una metà
  any quarter: un quadrante
  each edge: ogni bordo || at=su ogni bordo
  each corner: ogni angolo
  each half: ogni metà
  each quarter: ogni quadrante
  each player's edge: bordo di ogni giocatore || the=il bordo di ogni giocatore || of=del bordo di ogni giocatore || from=dal bordo di ogni giocatore || to=al bordo di ogni giocatore || at=sul bordo di ogni giocatore
  each player's corner: angolo di ogni giocatore || the=l’angolo di ogni giocatore || of=dell’angolo di ogni giocatore || from=dall’angolo di ogni giocatore || to=all’angolo di ogni giocatore || at=nell’angolo di ogni giocatore
  each player's half: metà di ogni giocatore || the=la metà di ogni giocatore || of=della metà di ogni giocatore || from=dalla metà di ogni giocatore || to=alla metà di ogni giocatore || at=nella metà di ogni giocatore
  each player's quarter: quadrante di ogni giocatore || the=il quadrante di ogni giocatore || of=del quadrante di ogni giocatore || from=dal quadrante di ogni giocatore || to=al quadrante di ogni giocatore || at=nel quadrante di ogni giocatore
  north: nord
  north-east: nord-est
  east: est
  south-east: sud-est
  south: sud
  south-west: sud-ovest
  west: ovest
  north-west: nord-ovest
  north of {place}: a nord {place:of} || the=l’area a nord {place:of} || of=dell’area a nord {place:of} || from=dall’area a nord {place:of} || to=all’area a nord {place:of} || at=a nord {place:of}
  north-east of {place}: a nord-est {place:of} || the=l’area a nord-est {place:of} || of=dell’area a nord-est {place:of} || from=dall’area a nord-est {place:of} || to=all’area a nord-est {place:of} || at=a nord-est {place:of}
  east of {place}: a est {place:of} || the=l’area a est {place:of} || of=dell’area a est {place:of} || from=dall’area a est {place:of} || to=all’area a est {place:of} || at=a est {place:of}
  south-east of {place}: a sud-est {place:of} || the=l’area a sud-est {place:of} || of=dell’area a sud-est {place:of} || from=dall’area a sud-est {place:of} || to=all’area a sud-est {place:of} || at=a sud-est {place:of}
  south of {place}: a sud {place:of} || the=l’area a sud {place:of} || of=dell’area a sud {place:of} || from=dall’area a sud {place:of} || to=all’area a sud {place:of} || at=a sud {place:of}
  south-west of {place}: a sud-ovest {place:of} || the=l’area a sud-ovest {place:of} || of=dell’area a sud-ovest {place:of} || from=dall’area a sud-ovest {place:of} || to=all’area a sud-ovest {place:of} || at=a sud-ovest {place:of}
  west of {place}: a ovest {place:of} || the=l’area a ovest {place:of} || of=dell’area a ovest {place:of} || from=dall’area a ovest {place:of} || to=all’area a ovest {place:of} || at=a ovest {place:of}
  north-west of {place}: a nord-ovest {place:of} || the=l’area a nord-ovest {place:of} || of=dell’area a nord-ovest {place:of} || from=dall’area a nord-ovest {place:of} || to=all’area a nord-ovest {place:of} || at=a nord-ovest {place:of}
  in front of {place}: davanti {place:to} || the=un punto davanti {place:to} || of=di un punto davanti {place:to} || from=da un punto davanti {place:to} || to=a un punto davanti {place:to} || at=davanti {place:to}
  behind {place}: dietro {place:to} || the=un punto dietro {place:to} || of=di un punto dietro {place:to} || from=da un punto dietro {place:to} || to=a un punto dietro {place:to} || at=dietro {place:to}
  to the right of {place}: a destra {place:of} || the=un punto a destra {place:of} || of=di un punto a destra {place:of} || from=da un punto a destra {place:of} || to=a un punto a destra {place:of} || at=a destra {place:of}
  to the left of {place}: a sinistra {place:of} || the=un punto a sinistra {place:of} || of=di un punto a sinistra {place:of} || from=da un punto a sinistra {place:of} || to=a un punto a sinistra {place:of} || at=a sinistra {place:of}
  "{length} {side}": "{length} {side} || the=un punto {length} {side} || of=di un punto {length} {side} || from=da un punto {length} {side} || to=a un punto {length} {side} || at={length} {side}"
  between {first} and {second}: tra {first:the} e {second:the} || the=un punto tra {first:the} e {second:the} || of=di un punto tra {first:the} e {second:the} || from=da un punto tra {first:the} e {second:the} || to=a un punto tra {first:the} e {second:the} || at=tra {first:the} e {second:the}
  "{length} from {place}": a {length} {place:from} || the=un punto a {length} {place:from} || of=di un punto a {length} {place:from} || from=da un punto a {length} {place:from} || to=a un punto a {length} {place:from} || at=a {length} {place:from}
  "{length} from {place} towards {aim}": a {length} {place:from} verso {aim:the} || the=un punto a {length} {place:from} verso {aim:the} || of=di un punto a {length} {place:from} verso {aim:the} || from=da un punto a {length} {place:from} verso {aim:the} || to=a un punto a {length} {place:from} verso {aim:the} || at=a {length} {place:from} verso {aim:the}
  "{east} from the west and {south} from the north": a {east} da ovest e {south} da nord || the=un punto a {east} da ovest e {south} da nord || of=di un punto a {east} da ovest e {south} da nord || from=da un punto a {east} da ovest e {south} da nord || to=a un punto a {east} da ovest e {south} da nord || at=a {east} da ovest e {south} da nord
