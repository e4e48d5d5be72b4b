"""Asking the preview as its page does."""

from io import BytesIO

import pypdfium2

from kit.preview.folder import address_of

MILL = """\
title: The Mill  # a comment
story: The miller fled.
rules:
  Flood: Wade slowly.
charts:
  Sacks:
    dice: D6
    rows:
      1-3: Nothing but flour.
      4-6: A purse.
board:
  size: 36" x 36"
  zones:
    North: {edge: north, depth: 6"}
  features:
    Barn: {at: centre, size: 6" x 6"}  # by the race
"""


def pdf_text(data):
    pages = pypdfium2.PdfDocument(BytesIO(data))
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


class Asker:
    def __init__(self, client, path):
        self.client, self.kit = client, address_of(path)
        self.headers = {"Origin": "http://localhost", "X-Token": client.get("/changes").json["token"]}

    def post(self, address, **question):
        return self.client.post(f"/{address}", json={"tab": "one", **question}, headers=self.headers)

    def ask(self, address, **question):
        response = self.post(address, **question)
        assert response.status_code == 200, response.json
        return response.json

    def file(self, path=None):
        return self.client.get("/file", query_string={"file": address_of(path) if path else self.kit})

    def save(self, text, path=None, **more):
        version = self.file(path).json.get("version", "")
        return self.post(
            "save", file=address_of(path) if path else self.kit, text=text, version=version, **more
        )

    def build(self, text=None, **more):
        state = self.ask("build", **self._draft(text), **more)
        while state["status"] == "working":
            state = self.ask("go-on")
        return state

    def download(self, text=None, **more):
        return self.post("download", **self._draft(text), **more)

    def page(self, proof, number=0):
        [(_, _, key)] = self.ask("keys", pages=[[proof, number]])["keys"]
        return self.client.get(f"/page/one/{key}.svg").text

    def _draft(self, text):
        return {"kit": self.kit} | ({} if text is None else {"texts": {self.kit: text}})


def edited(text, edits):
    """As the editor makes them."""
    lines = text.split("\n")
    for edit in sorted(
        edits, key=lambda each: (each["start"]["line"], each["start"]["column"]), reverse=True
    ):
        start, end = edit["start"], edit["end"]
        before, after = (
            lines[start["line"] - 1][: start["column"] - 1],
            lines[end["line"] - 1][end["column"] - 1 :],
        )
        lines[start["line"] - 1 : end["line"]] = [before + edit["text"] + after]
    return "\n".join(lines)
