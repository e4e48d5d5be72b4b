# The fixed words in Polish. They are model-translated, and no native speaker has checked them.
# `language: pl` uses them. To change a line, copy it under `words:` in a scenario, booklet or system pack.
# After each || comes another form: a plural, or one that a longer phrase asks for, as in {place:at}.
# Those of places are genitive (stołu), instrumental (stołem), at (na stole) and short (płn.).

# The pack of your game, if it has one, such as mordheim.
extends:

words:
  # Handouts
  Glossary: Słowniczek
  1 player: 1 gracz
  "{count} players": "{count} graczy"
  Scenario {number}: Scenariusz {number}
  "It follows this flowchart:": "Działa według tego schematu:"
  "{name}: flowchart": "{name}: schemat działania"
  Follow its flowchart.: Postępuj według schematu.
  Follow its rules.: Postępuj według zasad.
  Its flowchart is unchanged.: Schemat działania bez zmian.
  Set-up: Przygotowanie
  "{name} in close-up": "{name} w powiększeniu"
  Layout: Układ
  Layouts: Układy terenu
  Turn Summary: Przebieg tury
  Special Rules: Zasady specjalne
  Charts: Tabele
  Creatures: Stworzenia
  Items: Przedmioty
  Ending the Game: Koniec gry
  Experience: Doświadczenie
  Rewards: Nagrody
  Variant: Wariant
  Variants: Warianty
  "Variant: {name}": "Wariant: {name}"
  in use here: obowiązuje tutaj
  Changes {names}.: "Zmienia: {names}."
  Play the scenario with these changes. Each entry takes the place of any with its name.: Rozegrajcie scenariusz z tymi zmianami. Każda pozycja zastępuje tę o tej samej nazwie.
  Leave out: Pomiń
  By Number of Players: Według liczby graczy
  Rulings: Rozstrzygnięcia
  Where the scenario leaves a question open, play it this way.: Gdy scenariusz czegoś nie rozstrzyga, grajcie tak.
  Version {version}: Wersja {version}
  Note: Notatka
  Tip: Wskazówka
  Important: Ważne
  Warning: Ostrzeżenie
  Caution: Uwaga
  "Picture: {name}": "Ilustracja: {name}"

  # Sides, secrets and scoring
  Sides: Strony konfliktu
  Referee: Sędzia
  "Secret: {sides}": "Tajne: {sides}"
  This game has secrets.: W tej grze są tajemnice.
  They are in files of their own. Hand each over unread.: Są w osobnych plikach. Przekaż je bez czytania.
  For the referee alone. It holds the whole game, with every secret.: Tylko dla sędziego. Zawiera całą grę ze wszystkimi tajemnicami.
  For {side} alone. It holds what you know beyond the pages that everyone has.: Tylko dla strony „{side}”. Zawiera to, co wiesz poza wspólnymi materiałami.
  Keep it to yourself.: Nie pokazuj nikomu.
  How to win: Jak wygrać
  Scoring: Punktacja
  For: Za co
  Points: Punkty
  Total: Suma
  "Score: {title}": "Punktacja: {title}"

  # Cards, charts and profiles
  Rule: Zasada
  Chart: Tabela
  Creature: Stworzenie
  Item: Przedmiot
  Weapon: Broń
  Weapons: Broń
  Before the game: Przed grą
  Do not forget: Nie zapomnij
  At a Glance: W skrócie
  Victory: Zwycięstwo
  After the game: Po grze
  Behaviour: Zachowanie
  Roll on {chart}: Rzuć w tabeli {chart}
  When: Kiedy
  What: Co
  Then: Potem
  need {target}: potrzeba {target}
  Need: Potrzeba
  Situation: Sytuacja
  Against {stat}: Przeciw {stat}
  Test: Test
  or: lub
  up to {most}: maks. {most}
  ", up to {most}": ", maks. {most}"
  per {thing}: za {thing}
  if {condition}: jeśli {condition}
  to every roll: do każdego rzutu
  "Roll {dice}: you need {target}.": "Rzuć {dice}: potrzebujesz {target}."
  Roll {dice} for each line.: Rzuć {dice} dla każdego wiersza.
  On {target}: Przy {target}
  Otherwise: W innym razie
  Success: Sukces
  Failure: Porażka
  Result: Wynik
  Roll: Rzut
  A total past either end counts as that end.: Wynik spoza tabeli liczy się jak najbliższy wiersz.
  Apply every row that holds the total.: Zastosuj każdy wiersz, który obejmuje wynik.
  "{part} of {parts}": "{part} z {parts}"

  # Odds
  Odds: Szansa
  "Each row: {chance}": "Każdy wiersz: {chance}"
  "% chance, by total modifier": Szansa w %, wg modyfikatora
  "% chance, by dice added": Szansa w %, wg dodanych kości
  "% to pass": Szansa w %
  "% chance to fail no test, in this many rolls": Szansa w % na zdanie wszystkich testów, wg liczby rzutów
  "Chance to fail no test: {chance}.": "Szansa na zdanie wszystkich testów: {chance}."
  "% chance of a success, by this try": Szansa w % na sukces do tej próby
  "% chance that it has come up, by this try": Szansa w %, że wypadnie do tej próby
  Try: Próba
  Any one row: Dany wiersz
  each: osobno
  Other modifiers are left out.: Pominięto inne modyfikatory.
  "With one more at each try after the first: {modifier}.": "Przy każdej kolejnej próbie o raz więcej: {modifier}."
  "For an ordinary model: {profile}.": "Dla zwykłego modelu: {profile}."
  Odds include only the modifiers that always apply.: Szanse tylko ze stałymi modyfikatorami.
  Odds are before modifiers.: Szanse bez modyfikatorów.
  Odds include the modifiers.: Szanse z modyfikatorami.
  Odds are after rerolls.: Szanse po przerzutach.

  # Dice and rolls
  D{sides}: K{sides}
  "{dice} round up": "{dice} zaokrąglone w górę"
  "{dice} round down": "{dice} zaokrąglone w dół"
  "{dice} vs {other}": "{dice} kontra {other}"
  "{dice} reroll {roll}": "{dice} (przerzuć wyniki {roll})"
  "{dice} reroll {roll} repeatedly": "{dice} (przerzucaj wyniki {roll} do skutku)"
  "{dice} min {number}": "{dice} (min. {number})"
  "{dice} max {number}": "{dice} (maks. {number})"
  "{dice} explode {roll}": "{dice} (wybucha przy {roll})"
  "{dice} once": "{dice} (tylko raz)"
  "{dice} {number} times": "{dice} (do {number} razy)"
  "{dice} keep highest {number}": "{dice} ({number} najwyższych) || one={dice} (najwyższa) || few={dice} ({number} najwyższe)"
  "{dice} keep lowest {number}": "{dice} ({number} najniższych) || one={dice} (najniższa) || few={dice} ({number} najniższe)"
  "{dice} count {roll}": "{dice} (policz wyniki {roll})"
  odd: nieparzyste
  even: parzyste
  "{number} or less": "{number} lub mniej"
  "{first} to {last}": od {first} do {last}
  always: zawsze
  anything else: pozostałe
  exactly {roll}: dokładnie {roll}
  natural {roll}: naturalne {roll}
  win: wygrana
  tie: remis
  lose: przegrana
  win by {roll}: wygrana o {roll}
  lose by {roll}: przegrana o {roll}

  # Decks
  Decks: Talie
  "Deck: {name}": "Talia: {name}"
  Draw from {deck}: Dobierz z talii {deck}
  Draw a card.: Dobierz kartę.
  1 card: 1 karta
  "{count} cards": "{count} kart || few={count} karty"
  Odds are for a draw from the full deck.: Szanse przy dobieraniu z pełnej talii.
  "% chance that it has come up, with no card put back": Szansa w %, że już wyszła, bez zwracania kart
  By draw: Do dobrania
  A card marked {copies} ×: Karta oznaczona {copies} ×
  Draw a card in place of a roll on {chart}.: Dobierz kartę zamiast rzutu w tabeli {chart}.
  Each player has a deck of their own.: Każdy gracz ma własną talię.
  Do as the card says: Wykonaj polecenie z karty
  No card is put back.: Karty nie wracają do talii.

  # Flowcharts
  Flowchart: Schemat działania
  Keep it beside the table, to run {name}.: "Trzymaj przy stole, by prowadzić: {name}."
  It starts the game {state}.: "Stan na początku gry: {state}."
  "Phase: {name}": "Faza: {name}"
  End: Koniec
  Again: Od nowa
  Continued: Ciąg dalszy
  "{name}, continued": "{name}, ciąg dalszy"
  Go to {label}: "Przejdź do: {label}"
  Yes: Tak
  No: Nie
  Is it {state}?: "Stan: {state}?"
  Is it {state}, and…: "Stan: {state}, oraz…"
  It is now {state}: "Nowy stan: {state}"
  Go on: Dalej
  Target: Cel
  Target, in this order: Cel, w tej kolejności
  "**Ties:** {rule}": "**Remis:** {rule}"
  Roll the {dice} die: Rzuć kością „{dice}”
  Roll {dice}: Rzuć {dice}
  Roll {dice} on {chart}: Rzuć {dice} w tabeli {chart}
  Roll {dice} on its chart: Rzuć {dice} w tabeli
  Add its modifiers.: Dodaj modyfikatory.
  Else: Inaczej
  "*or else* {modifier}": "*albo* {modifier}"

  # Play aids
  Players: Gracze
  Winner: Zwycięzca
  Player {number}: Gracz {number}
  How it ended: Zakończenie
  Play aids: Pomoce do gry
  Play aids and measuring templates: Pomoce do gry i wzorniki
  "Result: {title}": "Wynik: {title}"
  Cut them apart, and keep them beside the table with a pencil.: Rozetnij i trzymaj przy stole wraz z ołówkiem.
  Table {number}: Stół {number}
  Turn: Tura
  Round: Runda
  Roll **{dice}** for the limit, and ring that space.: Rzuć **{dice}**, by ustalić limit, i zakreśl to pole.
  "**At the limit:** {text}": "**Na koniec:** {text}"
  "**Last:** {text}": "**Na końcu:** {text}"
  "{turn} Track": "Licznik: {turn}"
  Last: Koniec
  No limit: Bez limitu
  "Limit: {chance}": "Limit: {chance}"
  Start: Start
  See {letter}: Zob. {letter}

  # Measuring templates
  "Roll a D6: {roll} is a Hit. Otherwise find a direction.": "Rzuć K6: {roll} to trafienie. W innym razie ustal kierunek."
  Roll a D6 for the large number, then another for the arrow beyond it.: Rzuć K6, by wybrać dużą cyfrę, i drugi raz, by wybrać strzałkę.
  Roll a {die} and follow that arrow.: Rzuć {die} i kieruj się tą strzałką.
  Print at 100% on card, and cut round each outline.: Wydrukuj w skali 100% na kartonie i wytnij po konturach.
  Measuring templates: Wzorniki
  inches: cale
  "D6: inner number": "K6: cyfra wewn."
  "D6: outer number": "K6: cyfra zewn."
  Roll a {die}: Rzuć {die}
  "D6: {roll} is a Hit": "K6: {roll} trafia"

  # Booklets
  Components: Elementy gry
  Contents: Spis treści
  Index: Indeks
  Credits: Twórcy
  Which Scenario?: Który scenariusz?
  Cover: Okładka
  To fold and staple: Do złożenia i zszycia
  flip on the long edge: obrót wzdłuż długiej krawędzi
  flip on the short edge: obrót wzdłuż krótkiej krawędzi
  Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}: Arkusz {sheet} z {sheets} · druk 100%, dwustronny, {edge}
  Notes: Notatki
  (p. {page}): (s. {page})
  Made with Scenario Kit.: Wykonano w programie Scenario Kit.
  Icons: Ikony

  # Names of pieces, and how to print them
  Print and Cut: Wydrukuj i wytnij
  Bring: Co przynieść
  Table: Stół
  Models: Modele
  Each player's own: Własne każdego gracza
  Your own: Własne
  You need: Potrzebne
  Terrain: Teren
  Dice: Kości
  Tokens: Znaczniki
  Cards: Karty
  Pages: Strony
  How: Jak
  1 sheet follows.: Dalej jest 1 arkusz.
  "{count} sheets follow.": Dalej jest {count} arkuszy. || few=Dalej są {count} arkusze.
  You can play without it.: Można grać bez tego.
  It is in another file.: Jest w innym pliku.
  Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.: Drukuj w skali 100% (rozmiar rzeczywisty), bez dopasowania do strony. Przed cięciem sprawdź podziałkę linijką.
  Print the two-sided pages by themselves.: Arkusze dwustronne drukuj osobno.
  Calibration: Kalibracja
  Handout: Opis scenariusza
  One for each player, or one to share.: Po jednym dla gracza lub jeden wspólny.
  "{name} mat": "Mata: {name}"
  Print it at full size, and trim it to its outline.: Wydrukuj w pełnym rozmiarze i przytnij po konturze.
  Print at 100%. Join the sheets by their targets, then cut round the outline.: Wydrukuj w skali 100%. Połącz arkusze według paserów i wytnij po konturze.
  Print at 100%, and cut round the outline.: Wydrukuj w skali 100% i wytnij po konturze.
  You need {count} of it.: Potrzebujesz {count} sztuk.
  Complete kit: Pełny zestaw
  T{number}: S{number}
  Tokens {number} of {count}: Znaczniki {number} z {count}
  Back: Rewers
  One face a page, with bleed.: Jeden element na stronie, ze spadem.
  One face a page, with bleed. Each front is followed by its back.: Jeden element na stronie, ze spadem. Po każdym awersie jest jego rewers.
  Fold and glue each sheet that has a dashed line across it, then cut out the tokens.: Złóż i sklej każdy arkusz z linią przerywaną, potem wytnij znaczniki.
  Print on card at 100%, then cut or punch on the fine lines.: Wydrukuj w skali 100% na kartonie, potem wytnij nożyczkami lub dziurkaczem po cienkich liniach.
  Fold each standee at its head, glue it, and bend its feet outwards.: Złóż każdą figurkę u góry, sklej i odegnij podstawki na zewnątrz.
  Print on both sides, flipping on the short edge: Drukuj dwustronnie, z obrotem wzdłuż krótkiej krawędzi
  Print on both sides, flipping on the long edge: Drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi
  Hold the sheet to a light, with the rulers towards you and their numbers upright.: Trzymaj arkusz pod światło, podziałkami do siebie, tak by liczby stały prosto.
  Read each ruler where the cross shows through it.: Odczytaj każdą podziałkę tam, gdzie prześwituje krzyżyk.
  "Add the two readings to the offset, which is now {offset}: first Right, then Down.": "Dodaj oba odczyty do przesunięcia, które wynosi teraz {offset}: najpierw W prawo, potem W dół."
  Lining up the backs: Wyrównanie rewersów
  Right: W prawo
  Down: W dół
  Fold each sheet on the dashed line, glue it shut, then cut out the cards.: Złóż każdy arkusz wzdłuż linii przerywanej, sklej i wytnij karty.
  Print on card at 100%, and cut along the marks.: Wydrukuj w skali 100% na kartonie i tnij według linii cięcia.
  50 mm when printed at 100%: 50 mm przy druku w skali 100%
  Sheet {number}: Arkusz {number}
  Lay the sheets out like this, starting from the top left.: Ułóż arkusze w ten sposób, zaczynając od lewego górnego rogu.
  Cut on the dashed line and lay it over {sheets}, so that the targets meet.: Utnij po linii przerywanej i nałóż na {sheets}, tak by pasery się pokryły.
  Start with this sheet. The others lie over its edges.: Zacznij od tego arkusza. Pozostałe nachodzą na jego brzegi.

  # The list of what goes where, for a printer or a virtual tabletop
  for a print shop: dla drukarni
  for {printer}: dla {printer}
  for a virtual tabletop: dla wirtualnego stołu
  1 page: 1 strona
  "{count} pages": "{count} stron || few={count} strony"
  "{mm} mm ({inches} in)": "{mm} mm ({inches}″)"
  "{inches} in": "{inches}″"
  one-sided: druk jednostronny
  1 front, followed by its back: 1 awers, a po nim rewers
  "{count} fronts, each followed by its back": "{count} awersów, po każdym jego rewers || few={count} awersy, po każdym jego rewers"
  trimmed to {size}, with a bleed of {length}.: format netto {size}, spad {length}.
  trimmed to {size}, with no bleed.: format netto {size}, bez spadu.
  Order 1 copy of the whole file.: Zamów 1 egzemplarz całego pliku.
  Order {count} copies of the whole file.: Zamów {count} egzemplarzy całego pliku. || few=Zamów {count} egzemplarze całego pliku.
  The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.: Pliki są w RGB, z polami przycięcia i spadu, bez znaczników cięcia. Drukuj w skali 100%.
  kit.pdf repeats the other files of its size. Order it or them, not both.: kit.pdf powtarza pozostałe pliki tego formatu. Zamów albo jego, albo je.
  The referee's files repeat the open pieces too.: Pliki sędziego zawierają też elementy jawne.
  "The inside: {pages} in reading order, two-sided,": "Środek: {pages} w kolejności czytania, druk dwustronny,"
  Order one copy for each book.: Zamów po jednym egzemplarzu na książkę.
  For one page with a spine, ask the shop for its width and build again with --spine.: Aby dostać jedną stronę z grzbietem, zapytaj drukarnię o jego grubość i zbuduj ponownie z opcją --spine.
  "The cover: its front, then its back.": "Okładka: najpierw przód, potem tył."
  The cover as one page, trimmed to {size}, with a spine of {length}.: Okładka jako jedna strona, format netto {size}, grzbiet {length}.
  "{printer} prints only books and cards.": "{printer} drukuje tylko książki i karty."
  "{printer} prints only books.": "{printer} drukuje tylko książki."
  For the other pieces, build again with no --for, and offer those files as downloads.: Pozostałe elementy zbuduj ponownie bez opcji --for i udostępnij te pliki do pobrania.
  It is for a print shop, not for {printer}.: Dla drukarni, nie dla {printer}.
  "Upload it as the book's interior: {pages}, trimmed to {size}.": "Prześlij jako środek książki: {pages}, format netto {size}."
  Choose a paperback (perfect bound).: Wybierz oprawę miękką klejoną.
  Choose saddle stitch.: Wybierz oprawę zeszytową.
  "Upload it as the book's cover: one page, trimmed to {size}.": "Prześlij jako okładkę książki: jedna strona, format netto {size}."
  Its spine is {length}.: Grzbiet ma {length}.
  It has no spine.: Bez grzbietu.
  Upload it as a deck of {cards}, trimmed to {size}.: "Prześlij jako talię: {cards}, format netto {size}."
  Each back comes before its front. Order 1 copy.: Każdy rewers poprzedza swój awers. Zamów 1 egzemplarz.
  The rules, with every chart and flowchart, to read on a screen.: Zasady ze wszystkimi tabelami i schematami, do czytania na ekranie.
  Play aids and measuring templates are not here. Use your tabletop's counters and rulers.: Nie ma tu pomocy do gry ani wzorników. Użyj liczników i miarek swojego programu.
  For a variant's pieces, build its scenario with --variant.: Aby dostać elementy wariantu, zbuduj jego scenariusz z opcją --variant.
  Copy it to Tabletop Simulator's folder Saves/Saved Objects.: Skopiuj do folderu Saves/Saved Objects programu Tabletop Simulator.
  Tabletop Simulator needs each picture's full address, and this names only their files.: Tabletop Simulator potrzebuje pełnego adresu każdego obrazu, a tu są tylko nazwy plików.
  Build again with --address, and this folder's path or its web address.: Zbuduj ponownie z opcją --address i ścieżką lub adresem internetowym tego folderu.
  "{name}, with no words or grid, at {count} pixels {scale}.": "{name}, bez napisów i siatki, {count} pikseli {scale}. || few={name}, bez napisów i siatki, {count} piksele {scale}."
  to the square: na pole
  to the hex, across its flat sides: na heks, od boku do boku
  to the centimetre: na centymetr
  to the inch: na cal
  It is {size}, with north at the top.: "Rozmiar: {size}. Północ jest u góry."
  "{width} by {height}": "{width} × {height}"
  pointed on top: wierzchołkiem do góry
  flat on top: bokiem do góry
  1 face: 1 awers
  "{count} faces": "{count} awersów || few={count} awersy"
  "{name}: {faces}, {across} across and {down} down.": "{name}: {faces}, {across} w poziomie i {down} w pionie."
  "By rows: {names}.": "Wierszami: {names}."
  "{name}: the back of every card.": "{name}: rewers wszystkich kart."
  Its other side.: Druga strona.

  # Maps, and their keys
  Map: Mapa
  Walls: Ściany
  "Map: {name}, {size}": "Mapa: {name}, {size}"
  Set the table up from this map.: Przygotuj stół według tej mapy.
  N: N
  No {name} here: "Tu nie wolno: {name}"
  No {name}: "Zakaz: {name}"
  Each square is {length}.: Bok pola ma {length}.
  Each hex is {length} across.: Heks ma {length} szerokości.
  Every second diagonal step counts as two.: Co drugi krok po skosie liczy się podwójnie.
  A diagonal step counts as two.: Krok po skosie liczy się podwójnie.
  Distances run to the centre of each feature.: Odległości mierzy się do środka elementu.
  Of places with a dashed edge, use only one.: Z miejsc o przerywanym obrysie użyj tylko jednego.
  The board sheet has the key to this map.: Legenda jest na arkuszu z mapą.
  Ticks point to where a thing may go.: Kreski wskazują dozwolony obszar.
  Faint pictures are only examples.: Blade rysunki to tylko przykłady.
  1 square: 1 pole || genitive=1 pola
  "{count} squares": "{count} pól || few={count} pola || genitive={count} pól"
  1 hex: 1 heks || genitive=1 heksu
  "{count} hexes": "{count} heksów || few={count} heksy || genitive={count} heksów"
  "{columns} × {rows} squares": "{columns} × {rows} pól"
  "{columns} × {rows} hexes": "{columns} × {rows} heksów"
  secret: tajne
  for {side}: "strona: {side}"
  place {count}: rozmieść {count}
  the map shows {count}: "na mapie: {count}"
  up to {count}: do {count}
  "{count} per player": "{count} na gracza"
  "{count} per side": "{count} na stronę"
  "{count} per player of {side}": "{count} na gracza strony „{side}”"
  placed by the players: rozmieszczają gracze
  one for each player: po 1 na gracza
  "{count} in all": łącznie {count}
  level {number}: poziom {number}
  "{length} along each edge": "{length} wzdłuż obu krawędzi"
  "{length} across": średnica {length}
  "{length} wide": szerokość {length}
  "{length} deep": głębokość {length}
  "{length} long": długość {length}
  "{length} apart": co {length}
  evenly along {place}: równomiernie wzdłuż {place:genitive}
  evenly round a circle {length} across: równomiernie na okręgu o średnicy {length:genitive}
  in a {grid} grid: w siatce {grid}
  the first {length} of {place}: "{length} od początku {place:genitive}"
  the last {length} of {place}: "{length} od końca {place:genitive}"
  from {start}: od {start:genitive}
  from {start} to {end}: od {start:genitive} do {end:genitive}
  by way of {place}: "po drodze: {place}"
  with corners at {place}: "wierzchołki: {place}"
  along the edge of {place}: wzdłuż brzegu {place:genitive}
  exit by {place}: wyjście {place:at}
  at the table's edge: przy krawędzi stołu
  a half: połowa stołu
  a quarter: ćwiartka stołu
  the {which} half: "połowa: {which}"
  the {which} quarter: "ćwiartka: {which}"
  around {place}: wokół {place:genitive}
  with its middle {place}: środek {place}
  in the middle of {place}: na środku {place:genitive}
  at the centre: na środku stołu
  at {place}: "{place:at}"
  beyond {length}: dalej niż {length}
  facing {place}: przodem w stronę {place:genitive}
  measured to its centre: mierząc do środka
  measured to its edge: mierząc do brzegu
  shown in close-up: patrz powiększenie
  anywhere: gdziekolwiek
  inside {place}: wewnątrz {place:genitive}
  outside {place}: poza {place:instrumental}
  within {length} of {place}: najwyżej {length} od {place:genitive}
  wholly within {length} of {place}: w całości najwyżej {length} od {place:genitive}
  less than {length} from {place}: mniej niż {length} od {place:genitive}
  more than {length} from {place}: ponad {length} od {place:genitive}
  at least {length} from {place}: co najmniej {length} od {place:genitive}
  at least {length} apart: co najmniej {length} od siebie
  "{first} and {second}": "{first:*} i {second:*}"
  "{first} or {second}": "{first:*} lub {second:*}"

  # Places. {text} is whatever has no forms of its own, such as a cell; {name} is a zone or a feature
  "{text}": "{text} || at=na {text}"
  "{name}": "{name} || genitive=elementu „{name}” || instrumental=elementem „{name}” || at=przy elemencie „{name}”"
  another {name}: inny element „{name}” || genitive=innego elementu „{name}” || instrumental=innym elementem „{name}” || at=przy innym elemencie „{name}”
  the table: stół || genitive=stołu || instrumental=stołem || at=na stole
  the centre: środek stołu || genitive=środka stołu || instrumental=środkiem stołu || at=na środku stołu
  the corner: narożnik || genitive=narożnika || instrumental=narożnikiem || at=w narożniku
  the centre line: linia środkowa || genitive=linii środkowej || instrumental=linią środkową || at=na linii środkowej
  the diagonal: przekątna || genitive=przekątnej || instrumental=przekątną || at=na przekątnej
  any zone: dowolna strefa rozstawienia || genitive=dowolnej strefy rozstawienia || instrumental=dowolną strefą rozstawienia || at=w dowolnej strefie rozstawienia
  each zone: każda strefa rozstawienia || genitive=każdej strefy rozstawienia || instrumental=każdą strefą rozstawienia || at=w każdej strefie rozstawienia
  each player: każdy gracz || genitive=każdego gracza || instrumental=każdym graczem || at=przy każdym graczu
  "{part} of {place}": "{part:*} {place:genitive}"
  the middle of {place}: środek {place:genitive} || genitive=środka {place:genitive} || instrumental=środkiem {place:genitive} || at=na środku {place:genitive}
  the start of {place}: początek {place:genitive} || genitive=początku {place:genitive} || instrumental=początkiem {place:genitive} || at=na początku {place:genitive}
  the end of {place}: koniec {place:genitive} || genitive=końca {place:genitive} || instrumental=końcem {place:genitive} || at=na końcu {place:genitive}
  where {first} meets {second}: na przecięciu {first:genitive} i {second:genitive} || genitive=przecięcia {first:genitive} i {second:genitive} || instrumental=przecięciem {first:genitive} i {second:genitive} || at=na przecięciu {first:genitive} i {second:genitive}
  "{point} edge": krawędź {point:short} || genitive=krawędzi {point:short} || instrumental=krawędzią {point:short} || at=przy krawędzi {point:short}
  "{point} corner": narożnik {point:short} || genitive=narożnika {point:short} || instrumental=narożnikiem {point:short} || at=w narożniku {point:short}
  "{point} half": połowa {point:short} || genitive=połowy {point:short} || instrumental=połową {point:short} || at=na połowie {point:short}
  "{point} quarter": ćwiartka {point:short} || genitive=ćwiartki {point:short} || instrumental=ćwiartką {point:short} || at=w ćwiartce {point:short}
  a long edge: dowolna długa krawędź || genitive=dowolnej długiej krawędzi || instrumental=dowolną długą krawędzią || at=przy dowolnej długiej krawędzi
  each long edge: każda długa krawędź || genitive=każdej długiej krawędzi || instrumental=każdą długą krawędzią || at=przy każdej długiej krawędzi
  a short edge: dowolna krótka krawędź || genitive=dowolnej krótkiej krawędzi || instrumental=dowolną krótką krawędzią || at=przy dowolnej krótkiej krawędzi
  each short edge: każda krótka krawędź || genitive=każdej krótkiej krawędzi || instrumental=każdą krótką krawędzią || at=przy każdej krótkiej krawędzi
  any edge: dowolna krawędź || genitive=dowolnej krawędzi || instrumental=dowolną krawędzią || at=przy dowolnej krawędzi
  any corner: dowolny narożnik || genitive=dowolnego narożnika || instrumental=dowolnym narożnikiem || at=w dowolnym narożniku
  any half: dowolna połowa || genitive=dowolnej połowy || instrumental=dowolną połową || at=na dowolnej połowie
  any quarter: dowolna ćwiartka || genitive=dowolnej ćwiartki || instrumental=dowolną ćwiartką || at=w dowolnej ćwiartce
  each edge: każda krawędź || genitive=każdej krawędzi || instrumental=każdą krawędzią || at=przy każdej krawędzi
  each corner: każdy narożnik || genitive=każdego narożnika || instrumental=każdym narożnikiem || at=w każdym narożniku
  each half: każda połowa || genitive=każdej połowy || instrumental=każdą połową || at=na każdej połowie
  each quarter: każda ćwiartka || genitive=każdej ćwiartki || instrumental=każdą ćwiartką || at=w każdej ćwiartce
  each player's edge: krawędź każdego gracza || genitive=krawędzi każdego gracza || instrumental=krawędzią każdego gracza || at=przy krawędzi każdego gracza
  each player's corner: narożnik każdego gracza || genitive=narożnika każdego gracza || instrumental=narożnikiem każdego gracza || at=w narożniku każdego gracza
  each player's half: połowa każdego gracza || genitive=połowy każdego gracza || instrumental=połową każdego gracza || at=na połowie każdego gracza
  each player's quarter: ćwiartka każdego gracza || genitive=ćwiartki każdego gracza || instrumental=ćwiartką każdego gracza || at=w ćwiartce każdego gracza
  north: północ || genitive=północy || short=płn.
  north-east: północny wschód || genitive=północnego wschodu || short=płn.-wsch.
  east: wschód || genitive=wschodu || short=wsch.
  south-east: południowy wschód || genitive=południowego wschodu || short=płd.-wsch.
  south: południe || genitive=południa || short=płd.
  south-west: południowy zachód || genitive=południowego zachodu || short=płd.-zach.
  west: zachód || genitive=zachodu || short=zach.
  north-west: północny zachód || genitive=północnego zachodu || short=płn.-zach.
  north of {place}: na północ od {place:genitive} || genitive=obszaru na północ od {place:genitive} || instrumental=obszarem na północ od {place:genitive} || at=na północ od {place:genitive}
  north-east of {place}: na północny wschód od {place:genitive} || genitive=obszaru na północny wschód od {place:genitive} || instrumental=obszarem na północny wschód od {place:genitive} || at=na północny wschód od {place:genitive}
  east of {place}: na wschód od {place:genitive} || genitive=obszaru na wschód od {place:genitive} || instrumental=obszarem na wschód od {place:genitive} || at=na wschód od {place:genitive}
  south-east of {place}: na południowy wschód od {place:genitive} || genitive=obszaru na południowy wschód od {place:genitive} || instrumental=obszarem na południowy wschód od {place:genitive} || at=na południowy wschód od {place:genitive}
  south of {place}: na południe od {place:genitive} || genitive=obszaru na południe od {place:genitive} || instrumental=obszarem na południe od {place:genitive} || at=na południe od {place:genitive}
  south-west of {place}: na południowy zachód od {place:genitive} || genitive=obszaru na południowy zachód od {place:genitive} || instrumental=obszarem na południowy zachód od {place:genitive} || at=na południowy zachód od {place:genitive}
  west of {place}: na zachód od {place:genitive} || genitive=obszaru na zachód od {place:genitive} || instrumental=obszarem na zachód od {place:genitive} || at=na zachód od {place:genitive}
  north-west of {place}: na północny zachód od {place:genitive} || genitive=obszaru na północny zachód od {place:genitive} || instrumental=obszarem na północny zachód od {place:genitive} || at=na północny zachód od {place:genitive}
  in front of {place}: przed {place:instrumental} || genitive=punktu przed {place:instrumental} || instrumental=punktem przed {place:instrumental} || at=przed {place:instrumental}
  behind {place}: za {place:instrumental} || genitive=punktu za {place:instrumental} || instrumental=punktem za {place:instrumental} || at=za {place:instrumental}
  to the right of {place}: na prawo od {place:genitive} || genitive=punktu na prawo od {place:genitive} || instrumental=punktem na prawo od {place:genitive} || at=na prawo od {place:genitive}
  to the left of {place}: na lewo od {place:genitive} || genitive=punktu na lewo od {place:genitive} || instrumental=punktem na lewo od {place:genitive} || at=na lewo od {place:genitive}
  "{length} {side}": "{length} {side} || genitive=punktu {length} {side} || instrumental=punktem {length} {side} || at={length} {side}"
  between {first} and {second}: między {first:instrumental} a {second:instrumental} || genitive=punktu między {first:instrumental} a {second:instrumental} || instrumental=punktem między {first:instrumental} a {second:instrumental} || at=między {first:instrumental} a {second:instrumental}
  "{length} from {place}": "{length} od {place:genitive} || genitive=punktu {length} od {place:genitive} || instrumental=punktem {length} od {place:genitive} || at={length} od {place:genitive}"
  "{length} from {place} towards {aim}": "{length} od {place:genitive} w stronę {aim:genitive} || genitive=punktu {length} od {place:genitive} w stronę {aim:genitive} || instrumental=punktem {length} od {place:genitive} w stronę {aim:genitive} || at={length} od {place:genitive} w stronę {aim:genitive}"
  "{east} from the west and {south} from the north": "{east} od zachodu i {south} od północy || genitive=punktu {east} od zachodu i {south} od północy || instrumental=punktem {east} od zachodu i {south} od północy || at={east} od zachodu i {south} od północy"
