"""The cards of data.json, set by protograf."""

import json
from pathlib import Path

import protograf

TAGS = {"plain": "span", "bold": "b", "italic": "i"}
deck = json.loads(Path("data.json").read_bytes())

protograf.Create(filename="peer.pdf", margin=0.9)
protograf.Deck(cards=len(deck), width=6.35, height=8.89, grid_marks=True)
for number, card in enumerate(deck, 1):
    body = " ".join(f"<{TAGS[style]}>{words}</{TAGS[style]}>" for style, words in card["body"])
    rows = "".join(f"<tr><td>{roll}</td><td>{row}</td></tr>" for roll, row in enumerate(card["rows"], 1))
    page = f"<h3>{card['title']}</h3><p>{body}</p><table>{rows}</table>"
    protograf.Card(
        number, protograf.text(text=page, html=True, x=0.4, y=0.4, width=5.5, height=8, font_size=7.5)
    )
protograf.Save()
