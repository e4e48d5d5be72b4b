"""The key that an author meant by another word. Each key has one name, so these only feed messages."""

from collections.abc import Collection
from difflib import SequenceMatcher

from kit.names import keyword, nearest

# Where a word stands under two keys, the first that can stand in its place is meant.
_OTHER_WORDS = {
    "title": "name, scenario, game",
    "credits": "author, authors, by, written by, source, designer",
    "story": "background, intro, introduction, fluff, briefing, narrative",
    "text": "description, effect, note, notes, rule, details, result",
    "system": "game, game system, ruleset, pack",
    "bring": "models, forces, you will need, requirements",
    "setup": "deployment, terrain, starting the game",
    "rules": "special rules, special, abilities, skills, traits",
    "charts": "tables, dice tables, events",
    "creatures": "monsters, monster, npcs, enemies, characters, bestiary",
    "items": "treasure, loot, equipment, weapons",
    "weapons": "attacks, weapon",
    "secret": "hidden, private",
    "tokens": "markers, counters",
    "turns": "rounds, turn limit, game length, turn track",
    "board": "map, table, battlefield",
    "ending": "victory, victory conditions, winning, ending the game, end, objectives",
    "scoring": "victory points, points, vp",
    "sides": "teams, factions, roles",
    "experience": "xp",
    "rewards": "prizes, aftermath",
    "rulings": "faq, errata, clarifications",
    "variants": "options, optional rules",
    "image": "picture, art",
    "when": "trigger, timing, acts",
    "count": "number, quantity, amount, how many, copies",
    "dice": "die",
    "rows": "results, outcomes, table, entries",
    "need": "target, needs",
    "pass": "success",
    "fail": "failure",
    "profile": "stats, statline, characteristics, attributes",
    "behaviour": "ai, actions, tactics",
    "like": "based on, counts as",
    "do": "yes, action, actions",
    "else": "otherwise, no, default",
    "if": "when, condition, question",
    "pick": "target, targets, priority",
    "go to": "next, jump",
    "zones": "deployment, deployment zones, setup",
    "features": "terrain, scenery, objectives, markers, buildings",
    "at": "position, location, where, in",
    "within": "radius, range",
    "size": "diameter, dimensions, base",
    "ground": "texture, terrain, type, surface",
    "via": "through",
    "spacing": "apart, gap",
    "angle": "rotation, rotate",
    "place": "placement, rules",
    "from": "start, min",
    "to": "end, max",
    "limit": "count, length, max, number",
    "back": "reverse, flip",
}
# Short words are alike by chance below this: `count` and `icon`, `victory` and `story`.
_ALIKE = 0.7


def meant(word: str, known: Collection[str]) -> str | None:
    word = keyword(word)
    for key, others in _OTHER_WORDS.items():
        if key in known and word in others.split(", "):
            return key
    close = nearest(word, known)
    return close if close and SequenceMatcher(None, close, word[:100]).ratio() >= _ALIKE else None
