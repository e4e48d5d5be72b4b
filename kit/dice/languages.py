"""The words of dice, rolls and modifiers, as patterns for folded text.

They are in English and in the commoner languages of the hobby.
"""

DIE_LETTERS = "dwtkznдк"

# Rolls.
OR = "or|and|&|oder|und|ou|et|o|y|e|lub|i|albo|of|en|eller|och|nebo|a|или|и|tai"
MORE = (
    "more|higher|above|over|greater|better|up|beyond|mehr|höher|darüber|plus|más|mas|superior|mayor|più|piu"
    r"|oltre|superiore|mais|maior|więcej|wyżej|meer|hoger|mer|högre|více|víc|больше|более|выше|enemmän|yli|\+"
)
LESS = (
    "less|lower|below|under|fewer|weniger|niedriger|darunter|moins|menos|inferior|menor|meno|inferiore|mniej"
    "|niżej|minder|lager|mindre|lägre|méně|меньше|менее|ниже|vähemmän|alle|-"
)
TO = "to|through|thru|bis|à|a|al|hasta|até|do|tot|t/m|till|až|до"
FROM = "from|von|de|del|da|od|van|från|от"
AND_UP, AND_DOWN = "以上|或更高|或以上|이상", "以下|或更低|或以下|이하"
AT_LEAST = "at least|ab|mindestens|au moins|al menos|almeno|pelo menos|co najmniej|minstens|minst|alespoň"
AT_MOST = (
    "at most|up to|bis|bis zu|höchstens|jusqu'à|au plus|hasta|fino a|até|do|co najwyżej|hoogstens|högst|до"
)
OVER = "over|above|(?:more|greater|higher) than|über|mehr als|plus de|más de|più di|mais de|ponad|powyżej"
UNDER = "under|below|(?:less|lower|fewer) than|unter|weniger als|moins de|menos de|meno di|poniżej"
OTHERWISE = (
    "else|otherwise|(?:any|every)thing else|(?:(?:any|all) )?other(?:s| (?:roll|total|result|score)s?)?"
    "|(?:the )?rest|sonst|alles andere|sinon|autres?|otros?|(?:el )?resto|altrimenti|altro|inne|pozostałe"
)
ODD = "odds?|ungerade|impairs?|impar(?:es)?|dispari|nieparzyste"
EVEN = "evens?|gerade|pairs?|pares|pari|parzyste"

# Opposed rolls.
VERSUS = r"vs\.?|versus|v\.?|against|gegen|contre|contra|contro|przeciw|kontra"
WIN = "wins?|won|sieg|gewinnt|gewonnen|victoire|gagne|victoria|gana|vittoria|vince|wygrana"
TIE = "ties?|tied|draws?|unentschieden|gleichstand|patt|égalité|empate|pareggio|remis"
LOSE = "loses?|loss|lost|niederlage|verliert|verloren|défaite|perd|derrota|pierde|sconfitta|perde|przegrana"
BY = "by|um|mit|de|por|di|o"

# Modifiers.
IF = (
    "if|when|while|unless|after|in|on|at|against|vs|within|with|without|during|behind|under|once|wenn|falls"
    "|bei|gegen|si|s'ils?|quand|lorsque|cuando|se|quando|jeśli|jeżeli|gdy|als|indien|om|pokud|если"
)
PER = (
    "per|(?:for )?(?:each|every)|pro|je|für jede[nrs]?|par|pour chaque|por cada|per ogni|za każd[yąe]\\w*"
    "|voor elke?|för varje|za každ\\w+|за кажд\\w+"
)
REPEATS = rf"{PER}|cumulative\w*|stack\w*|apiece|times|jede[nrsm]?|chaque|cada|ogni|każd\w+"
CAP = (
    r"(?:up|down) to|(?:(?:up|down) )?to an? (?:max|min)\w*|max\w*|min\w*|cap|capped at|at most|bis(?: zu)?"
    r"|höchstens|jusqu['’]à|au plus|hasta|máx\w*|fino a|massimo|até|do|maks\w*|tot|upp till|до"
)
DICE = "dice|die|würfeln?|dés?|dad[oi]s?|kość|kości|kostk[aęi]|kostek"
SUCCESSES = r"success(?:es)?|hits?|erfolge?|treffer|succès|éxitos?|success[oi]|sukces\w*"

MONTH = (
    "jan|feb|m[aä]r|apr|ma[iyj]|jun|jul|aug|sep|o[ck]t|nov|d[eé][czs]|f[eé]v|avr|jui|ao[uû]|ene|abr|ago|dic|gen"
    "|mag|giu|lug|set|ott|out|mrt|mrz|mei|sty|lut|kwi|cze|lip|sie|wrz|paź|lis|gru"
    "|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
