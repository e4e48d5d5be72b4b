# The fixed words in French. They are model-translated, and no native speaker has checked them.
# `language: fr` uses them. To change a line, copy it under `words:` in a scenario, booklet or system pack.
# After each || comes another form: a plural, or one that a longer phrase asks for, as in {place:at}.
# Those of places are the (le bord nord), of (du bord nord) and at (au bord nord, dans le coin).

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Glossaire
  1 player: 1 joueur
  "{count} players": "{count} joueurs"
  Scenario {number}: Scénario {number}
  "It follows this flowchart:": "Suit cet organigramme :"
  "{name}: flowchart": "{name} : organigramme"
  Follow its flowchart.: Suivez son organigramme.
  Follow its rules.: Suivez ses règles.
  Its flowchart is unchanged.: Son organigramme ne change pas.
  Set-up: Mise en place
  "{name} in close-up": "{name} en détail"
  Layout: Disposition
  Layouts: Dispositions
  Turn Summary: Résumé du tour
  Special Rules: Règles spéciales
  Charts: Tableaux
  Creatures: Créatures
  Items: Objets
  Ending the Game: Fin de la partie
  Experience: Expérience
  Rewards: Récompenses
  Variant: Variante
  Variants: Variantes
  "Variant: {name}": "Variante : {name}"
  in use here: utilisée ici
  Changes {names}.: "Modifie : {names}."
  Play the scenario with these changes. Each entry takes the place of any with its name.: Jouez le scénario avec ces changements. Chaque entrée remplace celle du même nom.
  Leave out: À retirer
  By Number of Players: Selon le nombre de joueurs
  Rulings: Précisions
  Where the scenario leaves a question open, play it this way.: Quand le scénario laisse une question ouverte, jouez ainsi.
  Version {version}: Version {version}
  Note: Remarque
  Tip: Conseil
  Important: Important
  Warning: Avertissement
  Caution: Attention
  "Picture: {name}": "Image : {name}"

  # Sides, secrets and scoring
  Sides: Camps
  Referee: Arbitre
  "Secret: {sides}": "Secret : {sides}"
  This game has secrets.: Cette partie a des secrets.
  They are in files of their own. Hand each over unread.: Ils sont dans des fichiers à part. Remettez-les sans les lire.
  For the referee alone. It holds the whole game, with every secret.: Réservé à l’arbitre. Contient toute la partie, avec tous ses secrets.
  For {side} alone. It holds what you know beyond the pages that everyone has.: Réservé au camp « {side} ». Voici ce que vous savez en plus des pages communes.
  Keep it to yourself.: Ne le montrez à personne.
  How to win: Comment gagner
  Scoring: Décompte des points
  For: Motif
  Points: Points
  Total: Total
  "Score: {title}": "Score : {title}"

  # Cards, charts and profiles
  Rule: Règle
  Chart: Tableau
  Creature: Créature
  Item: Objet
  Weapon: Arme
  Weapons: Armes
  Before the game: Avant la partie
  Do not forget: À ne pas oublier
  At a Glance: En bref
  Victory: Victoire
  After the game: Après la partie
  Behaviour: Comportement
  Roll on {chart}: Jet sur {chart}
  When: Quand
  What: Quoi
  Then: Puis
  need {target}: réussite sur {target}
  Need: Requis
  Situation: Situation
  Against {stat}: Contre {stat}
  Test: Test
  or: ou
  up to {most}: jusqu’à {most}
  ", up to {most}": ", jusqu’à {most}"
  per {thing}: par {thing}
  if {condition}: si {condition}
  to every roll: à chaque jet
  "Roll {dice}: you need {target}.": "Lancez {dice} : il faut {target}."
  Roll {dice} for each line.: Lancez {dice} pour chaque ligne.
  On {target}: Sur {target}
  Otherwise: Sinon
  Success: Réussite
  Failure: Échec
  Result: Résultat
  Roll: Jet
  A total past either end counts as that end.: Un total hors du tableau compte comme la ligne la plus proche.
  Apply every row that holds the total.: Appliquez chaque ligne qui contient le total.
  "{part} of {parts}": "{part} sur {parts}"

  # Odds
  Odds: Proba.
  "Each row: {chance}": "Chaque ligne : {chance}"
  "% chance, by total modifier": "% de chances, selon le modificateur"
  "% chance, by dice added": "% de chances, selon les dés ajoutés"
  "% to pass": "% de réussite"
  "% chance to fail no test, in this many rolls": "% de chances de ne rater aucun test, selon le nombre de jets"
  "Chance to fail no test: {chance}.": "Chances de ne rater aucun test : {chance}."
  "% chance of a success, by this try": "% de chances d’avoir réussi à cet essai"
  "% chance that it has come up, by this try": "% de chances de l’avoir obtenu à cet essai"
  Try: Essai
  Any one row: Une ligne donnée
  each: à l’unité
  Other modifiers are left out.: Les autres modificateurs ne sont pas comptés.
  "With one more at each try after the first: {modifier}.": "Une fois de plus à chaque essai après le premier : {modifier}."
  "For an ordinary model: {profile}.": "Pour une figurine ordinaire : {profile}."
  Odds include only the modifiers that always apply.: Probabilités avec les seuls modificateurs permanents.
  Odds are before modifiers.: Probabilités hors modificateurs.
  Odds include the modifiers.: Probabilités avec modificateurs.
  Odds are after rerolls.: Probabilités après relances.

  # Dice and rolls
  D{sides}: D{sides}
  "{dice} round up": "{dice} arrondi au supérieur"
  "{dice} round down": "{dice} arrondi à l’inférieur"
  "{dice} vs {other}": "{dice} contre {other}"
  "{dice} reroll {roll}": "{dice} (relancez les {roll})"
  "{dice} reroll {roll} repeatedly": "{dice} (relancez les {roll} sans limite)"
  "{dice} min {number}": "{dice} (min. {number})"
  "{dice} max {number}": "{dice} (max. {number})"
  "{dice} explode {roll}": "{dice} (explose sur {roll})"
  "{dice} once": "{dice} (une seule fois)"
  "{dice} {number} times": "{dice} (jusqu’à {number} fois)"
  "{dice} keep highest {number}": "{dice} (les {number} plus hauts) || one={dice} (le plus haut)"
  "{dice} keep lowest {number}": "{dice} (les {number} plus bas) || one={dice} (le plus bas)"
  "{dice} count {roll}": "{dice} (comptez les {roll})"
  odd: impair
  even: pair
  "{number} or less": "{number} ou moins"
  "{first} to {last}": "{first} à {last}"
  always: toujours
  anything else: autre
  exactly {roll}: exactement {roll}
  natural {roll}: "{roll} naturel"
  win: victoire
  tie: égalité
  lose: défaite
  win by {roll}: victoire de {roll}
  lose by {roll}: défaite de {roll}

  # Decks
  Decks: Paquets de cartes
  "Deck: {name}": "Paquet : {name}"
  Draw from {deck}: Piochez dans {deck}
  Draw a card.: Piochez une carte.
  1 card: 1 carte
  "{count} cards": "{count} cartes || one={count} carte"
  Odds are for a draw from the full deck.: Probabilités pour une pioche dans le paquet complet.
  "% chance that it has come up, with no card put back": "% de chances de l’avoir piochée, sans remise"
  By draw: À la pioche
  A card marked {copies} ×: Une carte notée {copies} ×
  Draw a card in place of a roll on {chart}.: Piochez une carte au lieu d’un jet sur {chart}.
  Each player has a deck of their own.: Chaque joueur a son propre paquet.
  Do as the card says: Appliquez la carte
  No card is put back.: Aucune carte n’est remise.

  # Flowcharts
  Flowchart: Organigramme
  Keep it beside the table, to run {name}.: À garder près de la table pour jouer « {name} ».
  It starts the game {state}.: "État en début de partie : {state}."
  "Phase: {name}": "Phase : {name}"
  End: Fin
  Again: Au début
  Continued: Suite
  "{name}, continued": "{name}, suite"
  Go to {label}: Allez à {label}
  Yes: Oui
  No: Non
  Is it {state}?: "État : {state} ?"
  Is it {state}, and…: "État : {state}, et…"
  It is now {state}: "Nouvel état : {state}"
  Go on: Continuez
  Target: Cible
  Target, in this order: Cible, dans cet ordre
  "**Ties:** {rule}": "**Égalité :** {rule}"
  Roll the {dice} die: Lancez le dé « {dice} »
  Roll {dice}: Lancez {dice}
  Roll {dice} on {chart}: Lancez {dice} sur {chart}
  Roll {dice} on its chart: Lancez {dice} sur son tableau
  Add its modifiers.: Appliquez ses modificateurs.
  Else: Sinon
  "*or else* {modifier}": "*ou bien* {modifier}"

  # Play aids
  Players: Joueurs
  Winner: Vainqueur
  Player {number}: Joueur {number}
  How it ended: Issue de la partie
  Play aids: Aides de jeu
  Play aids and measuring templates: Aides de jeu et gabarits
  "Result: {title}": "Résultat : {title}"
  Cut them apart, and keep them beside the table with a pencil.: Découpez-les et gardez-les près de la table avec un crayon.
  Table {number}: Table {number}
  Turn: Tour
  Round: Tour
  Roll **{dice}** for the limit, and ring that space.: Lancez **{dice}** pour la durée et entourez cette case.
  "**At the limit:** {text}": "**À la fin :** {text}"
  "**Last:** {text}": "**En dernier :** {text}"
  "{turn} Track": "Piste : {turn}"
  Last: Fin
  No limit: Sans limite
  "Limit: {chance}": "Fin : {chance}"
  Start: Départ
  See {letter}: Voir {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Lancez un D6 : sur {roll}, c’est touché. Sinon, déterminez la direction."
  Roll a D6 for the large number, then another for the arrow beyond it.: Lancez un D6 pour le grand chiffre, puis un autre pour la flèche.
  Roll a {die} and follow that arrow.: Lancez un {die} et suivez la flèche.
  Print at 100% on card, and cut round each outline.: Imprimez à 100 % sur du papier cartonné et découpez chaque contour.
  Measuring templates: Gabarits
  inches: pouces
  "D6: inner number": "D6 : intérieur"
  "D6: outer number": "D6 : extérieur"
  Roll a {die}: Lancez un {die}
  "D6: {roll} is a Hit": "D6 : {roll} touche"

  # Booklets
  Components: Matériel
  Contents: Sommaire
  Index: Index
  Credits: Crédits
  Which Scenario?: Quel scénario ?
  Cover: Couverture
  To fold and staple: À plier et agrafer
  flip on the long edge: reliure sur le bord long
  flip on the short edge: reliure sur le bord court
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Feuille {sheet} sur {sheets} · imprimez à 100 %, recto verso, {edge}
  Notes: Notes
  (p. {page}): (p. {page})
  Made with Scenario Kit.: Réalisé avec Scenario Kit.
  Icons: Icônes

  # Names of pieces, and how to print them
  Print and Cut: Imprimer et découper
  Bring: À prévoir
  Table: Table
  Models: Figurines
  Each player's own: Celles de chaque joueur
  Your own: Les vôtres
  You need: Il vous faut
  Terrain: Décors
  Dice: Dés
  Tokens: Pions
  Cards: Cartes
  Pages: Pages
  How: Comment
  1 sheet follows.: 1 feuille suit.
  "{count} sheets follow.": "{count} feuilles suivent."
  You can play without it.: On peut jouer sans.
  It is in another file.: Dans un autre fichier.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Imprimez à 100 % (taille réelle), jamais ajusté à la page. Vérifiez une échelle à la règle avant de découper.
  Print the two-sided pages by themselves.: Imprimez les pages recto verso à part.
  Calibration: Calibrage
  Handout: Fiche de scénario
  One for each player, or one to share.: Une par joueur, ou une pour tous.
  "{name} mat": "Tapis : {name}"
  Print it at full size, and trim it to its outline.: Imprimez en taille réelle et découpez le contour.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: Imprimez à 100 %. Assemblez les feuilles par leurs repères, puis découpez le contour.
  Print at 100%, and cut round the outline.: Imprimez à 100 % et découpez le contour.
  You need {count} of it.: Il en faut {count}.
  Complete kit: Kit complet
  T{number}: T{number}
  Tokens {number} of {count}: Pions {number} sur {count}
  Back: Verso
  One face a page, with bleed.: Une face par page, avec fond perdu.
  One face a page, with bleed. Each front is followed by its back.: Une face par page, avec fond perdu. Chaque recto est suivi de son verso.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Pliez et collez chaque feuille barrée d’un pointillé, puis découpez les pions.
  Print on card at 100%, then cut or punch on the fine lines.: Imprimez à 100 % sur du papier cartonné, puis découpez ou perforez sur les traits fins.
  Fold each standee at its head, glue it, and bend its feet outwards.: Pliez chaque silhouette à la tête, collez-la et écartez ses pieds.
  Print on both sides, flipping on the short edge: Imprimez recto verso, reliure sur le bord court
  Print on both sides, flipping on the long edge: Imprimez recto verso, reliure sur le bord long
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Tenez la feuille à la lumière, les règles vers vous et leurs chiffres à l’endroit.
  Read each ruler where the cross shows through it.: Lisez chaque règle là où la croix transparaît.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Ajoutez les deux valeurs au décalage, actuellement de {offset} : d’abord Droite, puis Bas."
  Lining up the backs: Aligner les versos
  Right: Droite
  Down: Bas
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Pliez chaque feuille sur le pointillé, collez-la, puis découpez les cartes.
  Print on card at 100%, and cut along the marks.: Imprimez à 100 % sur du papier cartonné et coupez selon les repères.
  50 mm when printed at 100%: 50 mm si imprimé à 100 %
  Sheet {number}: Feuille {number}
  Lay the sheets out like this, starting from the top left.: Disposez les feuilles ainsi, en partant du haut à gauche.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Coupez sur le pointillé et posez sur {sheets} en superposant les repères.
  Start with this sheet. The others lie over its edges.: Commencez par cette feuille. Les autres recouvrent ses bords.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: pour un imprimeur
  for {printer}: pour {printer}
  for a virtual tabletop: pour une table virtuelle
  1 page: 1 page
  "{count} pages": "{count} pages"
  "{mm} mm ({inches} in)": "{mm} mm ({inches} po)"
  "{inches} in": "{inches} pouces"
  one-sided: recto seul
  1 front, followed by its back: 1 recto, suivi de son verso
  "{count} fronts, each followed by its back": "{count} rectos, chacun suivi de son verso"
  trimmed to {size}, with a bleed of {length}.: format fini {size}, avec un fond perdu de {length}.
  trimmed to {size}, with no bleed.: format fini {size}, sans fond perdu.
  Order 1 copy of the whole file.: Commandez 1 exemplaire du fichier entier.
  Order {count} copies of the whole file.: Commandez {count} exemplaires du fichier entier.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: Les fichiers sont en RVB, avec zones de rognage et de fond perdu, sans traits de coupe. À imprimer à 100 %.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf reprend les autres fichiers de son format. Commandez l’un ou les autres, pas les deux.
  The referee's files repeat the open pieces too.: Les fichiers de l’arbitre reprennent aussi le matériel commun.
  "The inside: {pages} in reading order, two-sided,": "L’intérieur : {pages} dans l’ordre de lecture, recto verso,"
  Order one copy for each book.: Commandez un exemplaire par livret.
  For one page with a spine, ask the shop for its width and build again with --spine.: Pour une seule page avec un dos, demandez son épaisseur à l’imprimeur et relancez avec --spine.
  "The cover: its front, then its back.": "La couverture : la première, puis la quatrième."
  The cover as one page, trimmed to {size}, with a spine of {length}.: La couverture sur une page, format fini {size}, avec un dos de {length}.
  "{printer} prints only books and cards.": "{printer} n’imprime que des livres et des cartes."
  "{printer} prints only books.": "{printer} n’imprime que des livres."
  For the other pieces, build again with no --for, and offer those files as downloads.: Pour le reste du matériel, relancez sans --for et proposez ces fichiers en téléchargement.
  It is for a print shop, not for {printer}.: Pour un imprimeur, pas pour {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "À envoyer comme intérieur du livre : {pages}, format fini {size}."
  Choose a paperback (perfect bound).: Choisissez un livre broché (dos carré collé).
  Choose saddle stitch.: Choisissez la piqûre à cheval.
  "Upload it as the book's cover: one page, trimmed to {size}.": "À envoyer comme couverture du livre : une page, format fini {size}."
  Its spine is {length}.: Son dos mesure {length}.
  It has no spine.: Elle n’a pas de dos.
  Upload it as a deck of {cards}, trimmed to {size}.: À envoyer comme paquet de {cards}, format fini {size}.
  Each back comes before its front. Order 1 copy.: Chaque verso précède son recto. Commandez 1 exemplaire.
  The rules, with every chart and flowchart, to read on a screen.: Les règles, avec tous les tableaux et organigrammes, à lire à l’écran.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: Les aides de jeu et les gabarits ne sont pas inclus. Utilisez les compteurs et les règles de votre logiciel.
  For a variant's pieces, build its scenario with --variant.: Pour le matériel d’une variante, générez son scénario avec --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: À copier dans le dossier Saves/Saved Objects de Tabletop Simulator.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator exige l’adresse complète de chaque image, et seuls leurs noms figurent ici.
  Build again with --address, and this folder's path or its web address.: Relancez avec --address, suivi du chemin ou de l’adresse web de ce dossier.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, sans texte ni grille, à {count} pixels {scale}."
  to the square: par case
  to the hex, across its flat sides: par hexagone, entre côtés opposés
  to the centimetre: par centimètre
  to the inch: par pouce
  It is {size}, with north at the top.: "Taille : {size}. Le nord est en haut."
  "{width} by {height}": "{width} × {height}"
  pointed on top: pointe en haut
  flat on top: côté plat en haut
  1 face: 1 face
  "{count} faces": "{count} faces"
  "{name}: {faces}, {across} across and {down} down.": "{name} : {faces}, {across} en largeur et {down} en hauteur."
  "By rows: {names}.": "Ligne par ligne : {names}."
  "{name}: the back of every card.": "{name} : le verso de toutes les cartes."
  Its other side.: Son autre face.

  # Maps, and their keys
  Map: Plan
  Walls: Murs
  "Map: {name}, {size}": "Plan : {name}, {size}"
  Set the table up from this map.: Préparez la table d’après ce plan.
  N: N
  No {name} here: "Interdit ici : {name}"
  No {name}: Sans {name}
  Each square is {length}.: Chaque case mesure {length}.
  Each hex is {length} across.: Chaque hexagone mesure {length} de large.
  Every second diagonal step counts as two.: Un pas en diagonale sur deux compte double.
  A diagonal step counts as two.: Un pas en diagonale compte double.
  Distances run to the centre of each feature.: Les distances se mesurent au centre de chaque élément.
  Of places with a dashed edge, use only one.: N’utilisez qu’un des emplacements en pointillé.
  The board sheet has the key to this map.: La légende figure sur la fiche de la table.
  Ticks point to where a thing may go.: Les petits traits pointent vers la zone permise.
  Faint pictures are only examples.: Les dessins pâles ne sont que des exemples.
  1 square: 1 case
  "{count} squares": "{count} cases || one={count} case"
  1 hex: 1 hexagone
  "{count} hexes": "{count} hexagones || one={count} hexagone"
  "{columns} × {rows} squares": "{columns} × {rows} cases"
  "{columns} × {rows} hexes": "{columns} × {rows} hexagones"
  secret: secret
  for {side}: pour {side}
  place {count}: placez-en {count}
  the map shows {count}: le plan en montre {count}
  up to {count}: jusqu’à {count}
  "{count} per player": "{count} par joueur"
  "{count} per side": "{count} par camp"
  "{count} per player of {side}": "{count} par joueur du camp « {side} »"
  placed by the players: à placer par les joueurs
  one for each player: 1 par joueur
  "{count} in all": "{count} en tout"
  level {number}: niveau {number}
  "{length} along each edge": "{length} le long de chaque bord"
  "{length} across": "{length} de diamètre"
  "{length} wide": "{length} de large"
  "{length} deep": "{length} de profondeur"
  "{length} long": "{length} de long"
  "{length} apart": à {length} d’intervalle
  evenly along {place}: à intervalles réguliers le long {place:of}
  evenly round a circle {length} across: à intervalles réguliers sur un cercle de {length} de diamètre
  in a {grid} grid: en grille de {grid}
  the first {length} of {place}: sur {length} depuis le début {place:of}
  the last {length} of {place}: sur {length} depuis la fin {place:of}
  from {start}: depuis {start:the}
  from {start} to {end}: depuis {start:the} vers {end:the}
  by way of {place}: en passant par {place:the}
  with corners at {place}: "sommets : {place}"
  along the edge of {place}: le long du bord {place:of}
  exit by {place}: sortie par {place:the}
  at the table's edge: au bord de la table
  a half: une moitié
  a quarter: un quart
  the {which} half: moitié {which}
  the {which} quarter: quart {which}
  around {place}: autour {place:of}
  with its middle {place}: centre {place}
  in the middle of {place}: au milieu {place:of}
  at the centre: au centre
  at {place}: "{place:at}"
  beyond {length}: au-delà de {length}
  facing {place}: orientation vers {place:the}
  measured to its centre: mesure prise à son centre
  measured to its edge: mesure prise à son bord
  shown in close-up: voir le plan de détail
  anywhere: n’importe où
  inside {place}: à l’intérieur {place:of}
  outside {place}: hors {place:of}
  within {length} of {place}: à {length} ou moins {place:of}
  wholly within {length} of {place}: entièrement à {length} ou moins {place:of}
  less than {length} from {place}: à moins de {length} {place:of}
  more than {length} from {place}: à plus de {length} {place:of}
  at least {length} from {place}: à au moins {length} {place:of}
  at least {length} apart: à au moins {length} d’intervalle
  "{first} and {second}": "{first:*} et {second:*}"
  "{first} or {second}": "{first:*} ou {second:*}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text} || of=de {text} || at=en {text}"
  "{name}": "{name} || the=« {name} » || of=de « {name} » || at=sur « {name} »"
  another {name}: un autre élément « {name} » || the=un autre élément « {name} » || of=d’un autre élément « {name} » || at=sur un autre élément « {name} »
  the table: table || the=la table || of=de la table || at=sur la table
  the centre: centre || the=le centre || of=du centre || at=au centre
  the corner: coin || the=le coin || of=du coin || at=dans le coin
  the centre line: ligne médiane || the=la ligne médiane || of=de la ligne médiane || at=sur la ligne médiane
  the diagonal: diagonale || the=la diagonale || of=de la diagonale || at=sur la diagonale
  any zone: une zone de déploiement || the=une zone de déploiement || of=d’une zone de déploiement || at=dans une zone de déploiement
  each zone: toute zone de déploiement || the=toute zone de déploiement || of=de toute zone de déploiement || at=dans toute zone de déploiement
  each player: chaque joueur || the=chaque joueur || of=de chaque joueur || at=chez chaque joueur
  "{part} of {place}": "{part:*} {place:of}"
  the middle of {place}: milieu {place:of} || the=le milieu {place:of} || of=du milieu {place:of} || at=au milieu {place:of}
  the start of {place}: début {place:of} || the=le début {place:of} || of=du début {place:of} || at=au début {place:of}
  the end of {place}: fin {place:of} || the=la fin {place:of} || of=de la fin {place:of} || at=à la fin {place:of}
  where {first} meets {second}: au croisement {first:of} et {second:of} || the=le croisement {first:of} et {second:of} || of=du croisement {first:of} et {second:of} || at=au croisement {first:of} et {second:of}
  "{point} edge": bord {point} || the=le bord {point} || of=du bord {point} || at=au bord {point}
  "{point} corner": coin {point} || the=le coin {point} || of=du coin {point} || at=dans le coin {point}
  "{point} half": moitié {point} || the=la moitié {point} || of=de la moitié {point} || at=dans la moitié {point}
  "{point} quarter": quart {point} || the=le quart {point} || of=du quart {point} || at=dans le quart {point}
  a long edge: un bord long || the=un bord long || of=d’un bord long || at=sur un bord long
  each long edge: chaque bord long || the=chaque bord long || of=de chaque bord long || at=sur chaque bord long
  a short edge: un bord court || the=un bord court || of=d’un bord court || at=sur un bord court
  each short edge: chaque bord court || the=chaque bord court || of=de chaque bord court || at=sur chaque bord court
  any edge: un bord || the=un bord || of=d’un bord || at=sur un bord
  any corner: un coin || the=un coin || of=d’un coin || at=dans un coin
  any half: une moitié || the=une moitié || of=d’une moitié || at=dans une moitié
  any quarter: un quart || the=un quart || of=d’un quart || at=dans un quart
  each edge: chaque bord || the=chaque bord || of=de chaque bord || at=sur chaque bord
  each corner: chaque coin || the=chaque coin || of=de chaque coin || at=dans chaque coin
  each half: chaque moitié || the=chaque moitié || of=de chaque moitié || at=dans chaque moitié
  each quarter: chaque quart || the=chaque quart || of=de chaque quart || at=dans chaque quart
  each player's edge: bord de chaque joueur || the=le bord de chaque joueur || of=du bord de chaque joueur || at=sur le bord de chaque joueur
  each player's corner: coin de chaque joueur || the=le coin de chaque joueur || of=du coin de chaque joueur || at=dans le coin de chaque joueur
  each player's half: moitié de chaque joueur || the=la moitié de chaque joueur || of=de la moitié de chaque joueur || at=dans la moitié de chaque joueur
  each player's quarter: quart de chaque joueur || the=le quart de chaque joueur || of=du quart de chaque joueur || at=dans le quart de chaque joueur
  north: nord || the=le nord || of=du nord || at=au nord
  north-east: nord-est || the=le nord-est || of=du nord-est || at=au nord-est
  east: est || the=l’est || of=de l’est || at=à l’est
  south-east: sud-est || the=le sud-est || of=du sud-est || at=au sud-est
  south: sud || the=le sud || of=du sud || at=au sud
  south-west: sud-ouest || the=le sud-ouest || of=du sud-ouest || at=au sud-ouest
  west: ouest || the=l’ouest || of=de l’ouest || at=à l’ouest
  north-west: nord-ouest || the=le nord-ouest || of=du nord-ouest || at=au nord-ouest
  north of {place}: au nord {place:of} || the=la zone au nord {place:of} || of=de la zone au nord {place:of} || at=au nord {place:of}
  north-east of {place}: au nord-est {place:of} || the=la zone au nord-est {place:of} || of=de la zone au nord-est {place:of} || at=au nord-est {place:of}
  east of {place}: à l’est {place:of} || the=la zone à l’est {place:of} || of=de la zone à l’est {place:of} || at=à l’est {place:of}
  south-east of {place}: au sud-est {place:of} || the=la zone au sud-est {place:of} || of=de la zone au sud-est {place:of} || at=au sud-est {place:of}
  south of {place}: au sud {place:of} || the=la zone au sud {place:of} || of=de la zone au sud {place:of} || at=au sud {place:of}
  south-west of {place}: au sud-ouest {place:of} || the=la zone au sud-ouest {place:of} || of=de la zone au sud-ouest {place:of} || at=au sud-ouest {place:of}
  west of {place}: à l’ouest {place:of} || the=la zone à l’ouest {place:of} || of=de la zone à l’ouest {place:of} || at=à l’ouest {place:of}
  north-west of {place}: au nord-ouest {place:of} || the=la zone au nord-ouest {place:of} || of=de la zone au nord-ouest {place:of} || at=au nord-ouest {place:of}
  in front of {place}: devant {place:the} || the=un point devant {place:the} || of=d’un point devant {place:the} || at=devant {place:the}
  behind {place}: derrière {place:the} || the=un point derrière {place:the} || of=d’un point derrière {place:the} || at=derrière {place:the}
  to the right of {place}: à droite {place:of} || the=un point à droite {place:of} || of=d’un point à droite {place:of} || at=à droite {place:of}
  to the left of {place}: à gauche {place:of} || the=un point à gauche {place:of} || of=d’un point à gauche {place:of} || at=à gauche {place:of}
  "{length} {side}": à {length} {side} || the=un point à {length} {side} || of=d’un point à {length} {side} || at=à {length} {side}
  between {first} and {second}: entre {first:the} et {second:the} || the=un point entre {first:the} et {second:the} || of=d’un point entre {first:the} et {second:the} || at=entre {first:the} et {second:the}
  "{length} from {place}": à {length} {place:of} || the=un point à {length} {place:of} || of=d’un point à {length} {place:of} || at=à {length} {place:of}
  "{length} from {place} towards {aim}": à {length} {place:of} vers {aim:the} || the=un point à {length} {place:of} vers {aim:the} || of=d’un point à {length} {place:of} vers {aim:the} || at=à {length} {place:of} vers {aim:the}
  "{east} from the west and {south} from the north": à {east} de l’ouest et {south} du nord || the=un point à {east} de l’ouest et {south} du nord || of=d’un point à {east} de l’ouest et {south} du nord || at=à {east} de l’ouest et {south} du nord
