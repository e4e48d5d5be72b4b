"""From a scenario's tokens to their faces. token.xml decides what each face shows."""

from kit.compose.job import Job
from kit.figures.token.design import Art, Design
from kit.figures.token.face import TokenFace, drawn_art, standee
from kit.figures.token.kinds import SideContent, TokenKind
from kit.findings import Code, Location, refuse
from kit.model.tokens import Token
from kit.press.sheet import BLEED
from kit.units import Size


class TokenFaces:
    """Draws each different face once."""

    def __init__(self, job: Job, table: str) -> None:
        """`table` is the widest mark that a table will have."""
        self.job, self.table = job, table
        self._drawn: dict[tuple[Design, str, Size], TokenFace] = {}

    def of(self, kind: TokenKind) -> tuple[TokenFace, TokenFace | None]:
        """Its front and its back, as they are printed. A standee is one piece."""
        front, back = self.sides(kind)
        return (standee(front, back), None) if back and kind.token.form == "standee" else (front, back)

    def sides(self, kind: TokenKind) -> tuple[TokenFace, TokenFace | None]:
        """From behind, a standee's figure faces the other way, so that its two sides match when folded."""
        front, back = kind.front, kind.back
        if kind.token.form != "standee":
            return self._face(kind, front, "front"), self._face(kind, back, "back") if back else None
        same_figure = not back or (back.icon, back.image) == (front.icon, front.image)
        behind = self._face(kind, back or front, "back" if back else "front", same_figure)
        return self._face(kind, front, "front"), behind

    def _face(self, kind: TokenKind, shown: SideContent, side: str, mirrored: bool = False) -> TokenFace:
        job, token = self.job, kind.token
        markup = job.markup("token.xml", token=token, face=shown, side=side)
        colour = markup.get("colour", "accent")
        with job.templates.blaming("token.xml"):
            # The author's own text knows its line, should the theme lack that colour.
            job.compiler.colour(markup, shown.colour if colour == shown.colour else colour)
            icon = job.compiler.icon(markup, "icon") if markup.get("icon") else ""
        label, value = (" ".join(markup.findtext(tag, "").split()) for tag in ("label", "value"))
        picture = shown.image if markup.find("picture") is not None else None
        number = "0" * len(str(kind.copies)) if markup.find("number") is not None else ""
        table = self.table if markup.find("table") is not None else ""
        design = Design(label, value, "" if picture else icon, picture, colour, number, table, mirrored)
        key = design, token.form, token.extent
        if key not in self._drawn:
            name = "" if token.hidden and side == "back" else token.name
            art = self._art(design, token, (shown.label or token).at)
            self._drawn[key] = TokenFace(token.form, token.extent, job.theme.tone(colour), art, name=name)
        return self._drawn[key]

    def _art(self, design: Design, token: Token, at: Location) -> Art:
        job = self.job
        art = drawn_art(design, token.form, token.extent, job.theme, job.gallery, BLEED * job.settings.shop)
        if art is None:
            message = f'"{design.label[:60]}" does not fit on its token'
            hint = "Give it a shorter `label` or a larger `size`, or write `labelled: no`."
            refuse(at, Code.NO_ROOM, message, hint)
        return art
