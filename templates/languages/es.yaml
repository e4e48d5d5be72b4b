# The fixed words in Spanish. They are model-translated, and no native speaker has checked them.
# `language: es` uses them. To change a line, copy it under `words:` in a scenario, booklet or system pack.
# After each || comes another form: a plural, or one that a longer phrase asks for, as in {place:at}.
# Those of places are the (el borde norte), of (del borde norte) and at (en el borde norte).

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Glosario
  1 player: 1 jugador
  "{count} players": "{count} jugadores"
  Scenario {number}: Escenario {number}
  "It follows this flowchart:": "Sigue este diagrama:"
  "{name}: flowchart": "{name}: diagrama"
  Follow its flowchart.: Sigue su diagrama.
  Follow its rules.: Sigue sus reglas.
  Its flowchart is unchanged.: Su diagrama no cambia.
  Set-up: Preparación
  "{name} in close-up": "{name} en detalle"
  Layout: Disposición
  Layouts: Disposiciones
  Turn Summary: Resumen del turno
  Special Rules: Reglas especiales
  Charts: Tablas
  Creatures: Criaturas
  Items: Objetos
  Ending the Game: Fin de la partida
  Experience: Experiencia
  Rewards: Recompensas
  Variant: Variante
  Variants: Variantes
  "Variant: {name}": "Variante: {name}"
  in use here: en uso aquí
  Changes {names}.: "Modifica: {names}."
  Play the scenario with these changes. Each entry takes the place of any with its name.: Jugad el escenario con estos cambios. Cada entrada sustituye a la del mismo nombre.
  Leave out: Se omite
  By Number of Players: Según el número de jugadores
  Rulings: Aclaraciones
  Where the scenario leaves a question open, play it this way.: Si el escenario deja una duda abierta, jugad así.
  Version {version}: Versión {version}
  Note: Nota
  Tip: Consejo
  Important: Importante
  Warning: Advertencia
  Caution: Cuidado
  "Picture: {name}": "Imagen: {name}"

  # Sides, secrets and scoring
  Sides: Bandos
  Referee: Árbitro
  "Secret: {sides}": "Secreto: {sides}"
  This game has secrets.: Esta partida tiene secretos.
  They are in files of their own. Hand each over unread.: Están en archivos aparte. Entrégalos sin leerlos.
  For the referee alone. It holds the whole game, with every secret.: Solo para el árbitro. Contiene toda la partida, con todos sus secretos.
  For {side} alone. It holds what you know beyond the pages that everyone has.: "Solo para: {side}. Contiene lo que sabes además de las páginas comunes."
  Keep it to yourself.: No se lo enseñes a nadie.
  How to win: Cómo ganar
  Scoring: Puntuación
  For: Motivo
  Points: Puntos
  Total: Total
  "Score: {title}": "Puntuación: {title}"

  # Cards, charts and profiles
  Rule: Regla
  Chart: Tabla
  Creature: Criatura
  Item: Objeto
  Weapon: Arma
  Weapons: Armas
  Before the game: Antes de la partida
  Do not forget: No lo olvides
  At a Glance: De un vistazo
  Victory: Victoria
  After the game: Tras la partida
  Behaviour: Comportamiento
  Roll on {chart}: Tira en {chart}
  When: Cuándo
  What: Qué
  Then: Después
  need {target}: necesitas {target}
  Need: Necesitas
  Situation: Situación
  Against {stat}: Contra {stat}
  Test: Chequeo
  or: o
  up to {most}: hasta {most}
  ", up to {most}": ", hasta {most}"
  per {thing}: por {thing}
  if {condition}: si {condition}
  to every roll: a cada tirada
  "Roll {dice}: you need {target}.": "Tira {dice}: necesitas {target}."
  Roll {dice} for each line.: Tira {dice} por cada línea.
  On {target}: Con {target}
  Otherwise: Si no
  Success: Éxito
  Failure: Fallo
  Result: Resultado
  Roll: Tirada
  A total past either end counts as that end.: Un total fuera de la tabla cuenta como la fila más cercana.
  Apply every row that holds the total.: Aplica todas las filas que incluyan el total.
  "{part} of {parts}": "{part} de {parts}"

  # Odds
  Odds: Prob.
  "Each row: {chance}": "Cada fila: {chance}"
  "% chance, by total modifier": "% de éxito, según el modificador"
  "% chance, by dice added": "% de éxito, según los dados añadidos"
  "% to pass": "% de éxito"
  "% chance to fail no test, in this many rolls": "% de no fallar ningún chequeo, según las tiradas"
  "Chance to fail no test: {chance}.": "Probabilidad de no fallar ningún chequeo: {chance}."
  "% chance of a success, by this try": "% de haberlo logrado en este intento o antes"
  "% chance that it has come up, by this try": "% de que haya salido en este intento o antes"
  Try: Intento
  Any one row: Cada fila
  each: cada una
  Other modifiers are left out.: No se cuentan otros modificadores.
  "With one more at each try after the first: {modifier}.": "Una vez más en cada intento tras el primero: {modifier}."
  "For an ordinary model: {profile}.": "Para una miniatura corriente: {profile}."
  Odds include only the modifiers that always apply.: Probabilidades solo con los modificadores fijos.
  Odds are before modifiers.: Probabilidades sin modificadores.
  Odds include the modifiers.: Probabilidades con modificadores.
  Odds are after rerolls.: Probabilidades tras repetir tiradas.

  # Dice and rolls
  D{sides}: D{sides}
  "{dice} round up": "{dice} redondeando hacia arriba"
  "{dice} round down": "{dice} redondeando hacia abajo"
  "{dice} vs {other}": "{dice} contra {other}"
  "{dice} reroll {roll}": "{dice} (repite los {roll})"
  "{dice} reroll {roll} repeatedly": "{dice} (repite los {roll} sin límite)"
  "{dice} min {number}": "{dice} (mín. {number})"
  "{dice} max {number}": "{dice} (máx. {number})"
  "{dice} explode {roll}": "{dice} (explota con {roll})"
  "{dice} once": "{dice} (solo una vez)"
  "{dice} {number} times": "{dice} (hasta {number} veces)"
  "{dice} keep highest {number}": "{dice} (los {number} más altos) || one={dice} (el más alto)"
  "{dice} keep lowest {number}": "{dice} (los {number} más bajos) || one={dice} (el más bajo)"
  "{dice} count {roll}": "{dice} (cuenta los {roll})"
  odd: impar
  even: par
  "{number} or less": "{number} o menos"
  "{first} to {last}": "{first} a {last}"
  always: siempre
  anything else: el resto
  exactly {roll}: exactamente {roll}
  natural {roll}: "{roll} natural"
  win: victoria
  tie: empate
  lose: derrota
  win by {roll}: victoria por {roll}
  lose by {roll}: derrota por {roll}

  # Decks
  Decks: Mazos
  "Deck: {name}": "Mazo: {name}"
  Draw from {deck}: Roba del mazo {deck}
  Draw a card.: Roba una carta.
  1 card: 1 carta
  "{count} cards": "{count} cartas"
  Odds are for a draw from the full deck.: Probabilidades al robar del mazo completo.
  "% chance that it has come up, with no card put back": "% de que haya salido, sin devolver cartas"
  By draw: Hasta el robo
  A card marked {copies} ×: Una carta marcada {copies} ×
  Draw a card in place of a roll on {chart}.: Roba una carta en vez de tirar en {chart}.
  Each player has a deck of their own.: Cada jugador tiene su propio mazo.
  Do as the card says: Haz lo que diga la carta
  No card is put back.: No se devuelve ninguna carta.

  # Flowcharts
  Flowchart: Diagrama
  Keep it beside the table, to run {name}.: Tenlo junto a la mesa para manejar a «{name}».
  It starts the game {state}.: "Estado inicial: {state}."
  "Phase: {name}": "Fase: {name}"
  End: Fin
  Again: Otra vez
  Continued: Continuación
  "{name}, continued": "{name}, continuación"
  Go to {label}: Ve a {label}
  Yes: Sí
  No: No
  Is it {state}?: "¿Estado: {state}?"
  Is it {state}, and…: "Estado: {state}, y…"
  It is now {state}: "Nuevo estado: {state}"
  Go on: Continúa
  Target: Objetivo
  Target, in this order: Objetivo, en este orden
  "**Ties:** {rule}": "**Empates:** {rule}"
  Roll the {dice} die: Tira el dado «{dice}»
  Roll {dice}: Tira {dice}
  Roll {dice} on {chart}: Tira {dice} en {chart}
  Roll {dice} on its chart: Tira {dice} en su tabla
  Add its modifiers.: Aplica sus modificadores.
  Else: Si no
  "*or else* {modifier}": "*o bien* {modifier}"

  # Play aids
  Players: Jugadores
  Winner: Ganador
  Player {number}: Jugador {number}
  How it ended: Cómo terminó
  Play aids: Ayudas de juego
  Play aids and measuring templates: Ayudas de juego y plantillas
  "Result: {title}": "Resultado: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Recórtalas y tenlas junto a la mesa con un lápiz.
  Table {number}: Mesa {number}
  Turn: Turno
  Round: Ronda
  Roll **{dice}** for the limit, and ring that space.: Tira **{dice}** para la duración y rodea esa casilla.
  "**At the limit:** {text}": "**Al final:** {text}"
  "**Last:** {text}": "**Por último:** {text}"
  "{turn} Track": "Marcador: {turn}"
  Last: Final
  No limit: Sin límite
  "Limit: {chance}": "Fin: {chance}"
  Start: Inicio
  See {letter}: Ver {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Tira un D6: con {roll} es un impacto. Si no, determina la dirección."
  Roll a D6 for the large number, then another for the arrow beyond it.: Tira un D6 para el número grande y otro para la flecha.
  Roll a {die} and follow that arrow.: Tira un {die} y sigue esa flecha.
  Print at 100% on card, and cut round each outline.: Imprime al 100 % en cartulina y recorta cada contorno.
  Measuring templates: Plantillas
  inches: pulgadas
  "D6: inner number": "D6: n.º interior"
  "D6: outer number": "D6: n.º exterior"
  Roll a {die}: Tira un {die}
  "D6: {roll} is a Hit": "D6: {roll} impacta"

  # Booklets
  Components: Componentes
  Contents: Índice
  Index: Índice alfabético
  Credits: Créditos
  Which Scenario?: ¿Qué escenario?
  Cover: Cubierta
  To fold and staple: Para doblar y grapar
  flip on the long edge: voltear por el borde largo
  flip on the short edge: voltear por el borde corto
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Hoja {sheet} de {sheets} · imprimir al 100 %, a doble cara, {edge}
  Notes: Notas
  (p. {page}): (pág. {page})
  Made with Scenario Kit.: Hecho con Scenario Kit.
  Icons: Iconos

  # Names of pieces, and how to print them
  Print and Cut: Imprimir y recortar
  Bring: Qué traer
  Table: Mesa
  Models: Miniaturas
  Each player's own: Las de cada jugador
  Your own: Las tuyas
  You need: Necesitas
  Terrain: Escenografía
  Dice: Dados
  Tokens: Fichas
  Cards: Cartas
  Pages: Páginas
  How: Cómo
  1 sheet follows.: Sigue 1 hoja.
  "{count} sheets follow.": Siguen {count} hojas.
  You can play without it.: Es opcional.
  It is in another file.: Está en otro archivo.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Imprime al 100 % (tamaño real), nunca ajustado a la página. Comprueba una escala con una regla antes de recortar.
  Print the two-sided pages by themselves.: Imprime aparte las páginas a doble cara.
  Calibration: Calibración
  Handout: Hoja del escenario
  One for each player, or one to share.: Una por jugador, o una para todos.
  "{name} mat": "Tapete: {name}"
  Print it at full size, and trim it to its outline.: Imprime a tamaño real y recorta el contorno.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: Imprime al 100 %. Une las hojas por sus marcas y recorta el contorno.
  Print at 100%, and cut round the outline.: Imprime al 100 % y recorta el contorno.
  You need {count} of it.: Necesitas {count}.
  Complete kit: Kit completo
  T{number}: M{number}
  Tokens {number} of {count}: Fichas {number} de {count}
  Back: Dorso
  One face a page, with bleed.: Una cara por página, con sangrado.
  One face a page, with bleed. Each front is followed by its back.: Una cara por página, con sangrado. A cada anverso le sigue su dorso.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Dobla y pega cada hoja con línea discontinua y recorta las fichas.
  Print on card at 100%, then cut or punch on the fine lines.: Imprime al 100 % en cartulina y recorta o troquela por las líneas finas.
  Fold each standee at its head, glue it, and bend its feet outwards.: Dobla cada figura por la cabeza, pégala y abre sus pies hacia fuera.
  Print on both sides, flipping on the short edge: Imprime a doble cara, volteando por el borde corto
  Print on both sides, flipping on the long edge: Imprime a doble cara, volteando por el borde largo
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Pon la hoja al trasluz, con las reglas hacia ti y los números derechos.
  Read each ruler where the cross shows through it.: Lee cada regla donde se transparenta la cruz.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Suma las dos lecturas al desplazamiento, que ahora es {offset}: primero Derecha y luego Abajo."
  Lining up the backs: Alinear los dorsos
  Right: Derecha
  Down: Abajo
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Dobla cada hoja por la línea discontinua, pégala y recorta las cartas.
  Print on card at 100%, and cut along the marks.: Imprime al 100 % en cartulina y corta por las marcas.
  50 mm when printed at 100%: 50 mm impreso al 100 %
  Sheet {number}: Hoja {number}
  Lay the sheets out like this, starting from the top left.: Coloca las hojas así, empezando arriba a la izquierda.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Corta por la línea discontinua y ponla sobre {sheets}, haciendo coincidir las marcas.
  Start with this sheet. The others lie over its edges.: Empieza por esta hoja. Las demás van sobre sus bordes.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: para una imprenta
  for {printer}: para {printer}
  for a virtual tabletop: para una mesa virtual
  1 page: 1 página
  "{count} pages": "{count} páginas"
  "{mm} mm ({inches} in)": "{mm} mm ({inches} pulg.)"
  "{inches} in": "{inches} pulgadas"
  one-sided: a una cara
  1 front, followed by its back: 1 anverso, seguido de su dorso
  "{count} fronts, each followed by its back": "{count} anversos, cada uno seguido de su dorso"
  trimmed to {size}, with a bleed of {length}.: formato final {size}, con un sangrado de {length}.
  trimmed to {size}, with no bleed.: formato final {size}, sin sangrado.
  Order 1 copy of the whole file.: Pide 1 copia del archivo entero.
  Order {count} copies of the whole file.: Pide {count} copias del archivo entero.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: Los archivos están en RGB, con cajas de corte y de sangrado y sin marcas. Imprímelos al 100 %.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf repite los demás archivos de su tamaño. Pide uno u otros, no ambos.
  The referee's files repeat the open pieces too.: Los archivos del árbitro repiten también el material común.
  "The inside: {pages} in reading order, two-sided,": "El interior: {pages} en orden de lectura, a doble cara,"
  Order one copy for each book.: Pide una copia por libro.
  For one page with a spine, ask the shop for its width and build again with --spine.: Para una sola página con lomo, pregunta su grosor a la imprenta y genera de nuevo con --spine.
  "The cover: its front, then its back.": "La cubierta: la portada y luego la contraportada."
  The cover as one page, trimmed to {size}, with a spine of {length}.: La cubierta en una página, formato final {size}, con un lomo de {length}.
  "{printer} prints only books and cards.": "{printer} solo imprime libros y cartas."
  "{printer} prints only books.": "{printer} solo imprime libros."
  For the other pieces, build again with no --for, and offer those files as downloads.: Para el resto del material, genera de nuevo sin --for y ofrece esos archivos como descarga.
  It is for a print shop, not for {printer}.: Es para una imprenta, no para {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "Súbelo como interior del libro: {pages}, formato final {size}."
  Choose a paperback (perfect bound).: Elige tapa blanda (rústica fresada).
  Choose saddle stitch.: Elige encuadernación grapada.
  "Upload it as the book's cover: one page, trimmed to {size}.": "Súbelo como cubierta del libro: una página, formato final {size}."
  Its spine is {length}.: Su lomo mide {length}.
  It has no spine.: No tiene lomo.
  Upload it as a deck of {cards}, trimmed to {size}.: Súbelo como mazo de {cards}, formato final {size}.
  Each back comes before its front. Order 1 copy.: Cada dorso va antes de su anverso. Pide 1 copia.
  The rules, with every chart and flowchart, to read on a screen.: Las reglas, con todas las tablas y diagramas, para leer en pantalla.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: No se incluyen ayudas de juego ni plantillas. Usa los contadores y las reglas de tu programa.
  For a variant's pieces, build its scenario with --variant.: Para el material de una variante, genera su escenario con --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: Cópialo en la carpeta Saves/Saved Objects de Tabletop Simulator.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator necesita la dirección completa de cada imagen, y aquí solo figuran sus nombres.
  Build again with --address, and this folder's path or its web address.: Genera de nuevo con --address y la ruta o la dirección web de esta carpeta.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, sin texto ni cuadrícula, a {count} píxeles {scale}."
  to the square: por casilla
  to the hex, across its flat sides: por hexágono, de lado a lado
  to the centimetre: por centímetro
  to the inch: por pulgada
  It is {size}, with north at the top.: "Tamaño: {size}. El norte está arriba."
  "{width} by {height}": "{width} × {height}"
  pointed on top: con el vértice arriba
  flat on top: con un lado arriba
  1 face: 1 cara
  "{count} faces": "{count} caras"
  "{name}: {faces}, {across} across and {down} down.": "{name}: {faces}, {across} a lo ancho y {down} a lo alto."
  "By rows: {names}.": "Por filas: {names}."
  "{name}: the back of every card.": "{name}: el dorso de todas las cartas."
  Its other side.: Su otra cara.

  # Maps, and their keys
  Map: Mapa
  Walls: Muros
  "Map: {name}, {size}": "Mapa: {name}, {size}"
  Set the table up from this map.: Monta la mesa según este mapa.
  N: N
  No {name} here: "Aquí no: {name}"
  No {name}: Sin {name}
  Each square is {length}.: Cada casilla mide {length}.
  Each hex is {length} across.: Cada hexágono mide {length} de ancho.
  Every second diagonal step counts as two.: Uno de cada dos pasos en diagonal cuenta doble.
  A diagonal step counts as two.: Un paso en diagonal cuenta doble.
  Distances run to the centre of each feature.: Las distancias se miden al centro de cada elemento.
  Of places with a dashed edge, use only one.: Usa solo una de las posiciones con borde discontinuo.
  The board sheet has the key to this map.: La leyenda está en la hoja de la mesa.
  Ticks point to where a thing may go.: Las marcas apuntan hacia el área permitida.
  Faint pictures are only examples.: Los dibujos tenues son solo ejemplos.
  1 square: 1 casilla
  "{count} squares": "{count} casillas"
  1 hex: 1 hexágono
  "{count} hexes": "{count} hexágonos"
  "{columns} × {rows} squares": "{columns} × {rows} casillas"
  "{columns} × {rows} hexes": "{columns} × {rows} hexágonos"
  secret: secreto
  for {side}: para {side}
  place {count}: coloca {count}
  the map shows {count}: el mapa muestra {count}
  up to {count}: hasta {count}
  "{count} per player": "{count} por jugador"
  "{count} per side": "{count} por bando"
  "{count} per player of {side}": "{count} por jugador del bando «{side}»"
  placed by the players: a colocar por los jugadores
  one for each player: 1 por jugador
  "{count} in all": "{count} en total"
  level {number}: nivel {number}
  "{length} along each edge": "{length} a lo largo de cada borde"
  "{length} across": "{length} de diámetro"
  "{length} wide": "{length} de ancho"
  "{length} deep": "{length} de fondo"
  "{length} long": "{length} de largo"
  "{length} apart": a {length} entre sí
  evenly along {place}: a intervalos iguales a lo largo {place:of}
  evenly round a circle {length} across: a intervalos iguales en un círculo de {length} de diámetro
  in a {grid} grid: en cuadrícula de {grid}
  the first {length} of {place}: "{length} desde el inicio {place:of}"
  the last {length} of {place}: "{length} desde el final {place:of}"
  from {start}: desde {start:the}
  from {start} to {end}: desde {start:the} hasta {end:the}
  by way of {place}: pasando por {place:the}
  with corners at {place}: "vértices: {place}"
  along the edge of {place}: junto al borde {place:of}
  exit by {place}: salida por {place:the}
  at the table's edge: en el borde de la mesa
  a half: una mitad
  a quarter: un cuadrante
  the {which} half: mitad {which}
  the {which} quarter: cuadrante {which}
  around {place}: alrededor {place:of}
  with its middle {place}: con su centro {place}
  in the middle of {place}: en el centro {place:of}
  at the centre: en el centro
  at {place}: "{place:at}"
  beyond {length}: a más de {length}
  facing {place}: mirando hacia {place:the}
  measured to its centre: midiendo hasta su centro
  measured to its edge: midiendo hasta su borde
  shown in close-up: ver el mapa de detalle
  anywhere: en cualquier lugar
  inside {place}: dentro {place:of}
  outside {place}: fuera {place:of}
  within {length} of {place}: a {length} o menos {place:of}
  wholly within {length} of {place}: por completo a {length} o menos {place:of}
  less than {length} from {place}: a menos de {length} {place:of}
  more than {length} from {place}: a más de {length} {place:of}
  at least {length} from {place}: al menos a {length} {place:of}
  at least {length} apart: al menos a {length} entre sí
  "{first} and {second}": "{first:*} y {second:*}"
  "{first} or {second}": "{first:*} o {second:*}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text} || of=de {text} || at=en {text}"
  "{name}": "{name} || the=«{name}» || of=de «{name}» || at=en «{name}»"
  another {name}: otro elemento «{name}»
  the table: mesa || the=la mesa || of=de la mesa || at=en la mesa
  the centre: centro || the=el centro || of=del centro || at=en el centro
  the corner: esquina || the=la esquina || of=de la esquina || at=en la esquina
  the centre line: línea central || the=la línea central || of=de la línea central || at=en la línea central
  the diagonal: diagonal || the=la diagonal || of=de la diagonal || at=en la diagonal
  any zone: una zona de despliegue
  each zone: toda zona de despliegue
  each player: cada jugador || at=junto a cada jugador
  "{part} of {place}": "{part:*} {place:of}"
  the middle of {place}: centro {place:of} || the=el centro {place:of} || of=del centro {place:of} || at=en el centro {place:of}
  the start of {place}: inicio {place:of} || the=el inicio {place:of} || of=del inicio {place:of} || at=en el inicio {place:of}
  the end of {place}: final {place:of} || the=el final {place:of} || of=del final {place:of} || at=en el final {place:of}
  where {first} meets {second}: en el cruce {first:of} y {second:of} || the=el cruce {first:of} y {second:of} || of=del cruce {first:of} y {second:of} || at=en el cruce {first:of} y {second:of}
  "{point} edge": borde {point} || the=el borde {point} || of=del borde {point} || at=en el borde {point}
  "{point} corner": esquina {point} || the=la esquina {point} || of=de la esquina {point} || at=en la esquina {point}
  "{point} half": mitad {point} || the=la mitad {point} || of=de la mitad {point} || at=en la mitad {point}
  "{point} quarter": cuadrante {point} || the=el cuadrante {point} || of=del cuadrante {point} || at=en el cuadrante {point}
  a long edge: un borde largo
  each long edge: cada borde largo
  a short edge: un borde corto
  each short edge: cada borde corto
  any edge: un borde
  any corner: una esquina
  any half: una mitad
  any quarter: un cuadrante
  each edge: cada borde
  each corner: cada esquina
  each half: cada mitad
  each quarter: cada cuadrante
  each player's edge: borde de cada jugador || the=el borde de cada jugador || of=del borde de cada jugador || at=en el borde de cada jugador
  each player's corner: esquina de cada jugador || the=la esquina de cada jugador || of=de la esquina de cada jugador || at=en la esquina de cada jugador
  each player's half: mitad de cada jugador || the=la mitad de cada jugador || of=de la mitad de cada jugador || at=en la mitad de cada jugador
  each player's quarter: cuadrante de cada jugador || the=el cuadrante de cada jugador || of=del cuadrante de cada jugador || at=en el cuadrante de cada jugador
  north: norte || the=el norte || of=del norte || at=en el norte
  north-east: noreste || the=el noreste || of=del noreste || at=en el noreste
  east: este || the=el este || of=del este || at=en el este
  south-east: sureste || the=el sureste || of=del sureste || at=en el sureste
  south: sur || the=el sur || of=del sur || at=en el sur
  south-west: suroeste || the=el suroeste || of=del suroeste || at=en el suroeste
  west: oeste || the=el oeste || of=del oeste || at=en el oeste
  north-west: noroeste || the=el noroeste || of=del noroeste || at=en el noroeste
  north of {place}: al norte {place:of} || the=el área al norte {place:of} || of=del área al norte {place:of} || at=al norte {place:of}
  north-east of {place}: al noreste {place:of} || the=el área al noreste {place:of} || of=del área al noreste {place:of} || at=al noreste {place:of}
  east of {place}: al este {place:of} || the=el área al este {place:of} || of=del área al este {place:of} || at=al este {place:of}
  south-east of {place}: al sureste {place:of} || the=el área al sureste {place:of} || of=del área al sureste {place:of} || at=al sureste {place:of}
  south of {place}: al sur {place:of} || the=el área al sur {place:of} || of=del área al sur {place:of} || at=al sur {place:of}
  south-west of {place}: al suroeste {place:of} || the=el área al suroeste {place:of} || of=del área al suroeste {place:of} || at=al suroeste {place:of}
  west of {place}: al oeste {place:of} || the=el área al oeste {place:of} || of=del área al oeste {place:of} || at=al oeste {place:of}
  north-west of {place}: al noroeste {place:of} || the=el área al noroeste {place:of} || of=del área al noroeste {place:of} || at=al noroeste {place:of}
  in front of {place}: delante {place:of} || the=un punto delante {place:of} || of=de un punto delante {place:of} || at=delante {place:of}
  behind {place}: detrás {place:of} || the=un punto detrás {place:of} || of=de un punto detrás {place:of} || at=detrás {place:of}
  to the right of {place}: a la derecha {place:of} || the=un punto a la derecha {place:of} || of=de un punto a la derecha {place:of} || at=a la derecha {place:of}
  to the left of {place}: a la izquierda {place:of} || the=un punto a la izquierda {place:of} || of=de un punto a la izquierda {place:of} || at=a la izquierda {place:of}
  "{length} {side}": a {length} {side} || the=un punto a {length} {side} || of=de un punto a {length} {side} || at=a {length} {side}
  between {first} and {second}: entre {first:the} y {second:the} || the=un punto entre {first:the} y {second:the} || of=de un punto entre {first:the} y {second:the} || at=entre {first:the} y {second:the}
  "{length} from {place}": a {length} {place:of} || the=un punto a {length} {place:of} || of=de un punto a {length} {place:of} || at=a {length} {place:of}
  "{length} from {place} towards {aim}": a {length} {place:of} hacia {aim:the} || the=un punto a {length} {place:of} hacia {aim:the} || of=de un punto a {length} {place:of} hacia {aim:the} || at=a {length} {place:of} hacia {aim:the}
  "{east} from the west and {south} from the north": a {east} del oeste y {south} del norte || the=un punto a {east} del oeste y {south} del norte || of=de un punto a {east} del oeste y {south} del norte || at=a {east} del oeste y {south} del norte
