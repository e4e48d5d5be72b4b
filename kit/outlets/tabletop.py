"""For a virtual tabletop: pictures of the cards, the map and the tokens, and the rules to read."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, TextFile
from kit.compose.pieces.cards.stacks import CardStack, card_stacks
from kit.compose.pieces.tokens.sheets import token_cutouts
from kit.drawing import Drawing
from kit.model.board import Layout
from kit.names import FileNames
from kit.outlets import wording
from kit.outlets.card_sheets import CardSheets
from kit.outlets.demands import TabletopDemands, figures_of
from kit.outlets.order import Order
from kit.outlets.saved_object import DeckCard, SavedObject, State
from kit.resolve.words.wording import Wording
from kit.units import INCH, MM


def outputs(order: Order) -> Iterator[Output]:
    order.heading = order.say("for a virtual tabletop")
    rules = "booklet" if order.plan.book else "handout"
    for pdf in order.plan.draw([rules]) if order.wants(rules) else ():
        if isinstance(pdf, Pdf):
            order.add(
                f"{pdf.name}.pdf",
                order.say("The rules, with every chart and flowchart, to read on a screen."),
            )
            yield pdf
    for pdf in order.secret_files():
        order.add(f"{pdf.name}.pdf", f"{pdf.title}.")
        yield pdf
    demands = TabletopDemands.model_validate(figures_of("tabletop"))
    for prefix, job in order.jobs("/"):
        yield from _Table(order, prefix, job, demands).outputs()
    order.notes.append(
        order.say("Play aids and measuring templates are not here. Use your tabletop's counters and rulers.")
    )
    if order.plan.book and any(job.scenario.variants for job in order.plan.open_jobs):
        order.notes.append(order.say("For a variant's pieces, build its scenario with --variant."))


class _Table:
    """What one scenario puts on the table."""

    def __init__(self, order: Order, prefix: str, job: Job, demands: TabletopDemands) -> None:
        self.order, self.prefix, self.job, self.demands = order, prefix, job, demands
        self.names, self.say = FileNames(), order.say
        address = order.settings.address
        self.saved = SavedObject(job.caption, address, address.source.path.parent)

    def outputs(self) -> Iterator[Output]:
        order = self.order
        if order.wants("board", self.prefix) and (board := self.job.scenario.board):
            yield from (self._map(number, layout) for number, layout in enumerate(board.every_layout))
        for stack in card_stacks(self.job) if order.wants("cards", self.prefix) else ():
            yield self._deck(stack)
        if order.wants("tokens", self.prefix) and (tokens := self._tokens()):
            yield Pngs(tokens, clear=True, dpi=self.demands.dpi)
        # With only some of the pieces, it would replace the object that has them all.
        if self.saved.states and all(order.wants(each, self.prefix) for each in ("board", "cards", "tokens")):
            name = f"{self.prefix}tabletop-simulator.json"
            where = order.say("Copy it to Tabletop Simulator's folder Saves/Saved Objects.")
            no_address = (
                order.say(
                    "Tabletop Simulator needs each picture's full address, and this names only their files."
                ),
                order.say("Build again with --address, and this folder's path or its web address."),
            )
            order.add(name, where, *(() if order.settings.address else no_address))
            yield TextFile(name, self.saved.text())

    def _map(self, number: int, layout: Layout) -> Pngs:
        from kit.figures.board.mat import bare_map

        job, own_name = self.job, layout.name if layout is not self.job.scenario.board else ""
        name, table = (
            self.prefix + self.names.new("map", own_name),
            bare_map(job.scenario, job.theme, job.gallery, number),
        )
        step, called, extent = _map_steps(layout, self.order.words)
        steps = max(table.width, table.height) / step
        fitting = (
            each for each in self.demands.map_pixels if round(each * steps) <= self.demands.most_pixels
        )
        pixels = next(fitting, 1)
        self.order.add(
            f"{name}.png",
            self.say(
                "{name}, with no words or grid, at {count} pixels {scale}.",
                name=own_name or self.say("The table"),
                count=pixels,
                scale=called,
            ),
            self.say("It is {size}, with north at the top.", size=extent),
        )
        self.saved.add_map(own_name or job.theme.say("The table"), name, table)
        return Pngs([(name, table)], dpi=pixels * INCH / step)

    def _deck(self, stack: CardStack) -> Pngs:
        faces, layout = list(stack.faces(0)), CardSheets(stack.size, self.demands)
        stem, back = self.prefix + stack.name, f"{self.prefix}{stack.name}-back"
        made = layout.sheets([face.drawing for face in faces])
        sheets = {f"{stem}-sheet-{number}": sheet for number, sheet in enumerate(made, 1)}
        for name, sheet in sheets.items():
            listed = "; ".join(f"{faces[place].name} × {faces[place].copies}" for place in sheet.faces)
            count = len(sheet.faces)
            held = self.say("1 face") if count == 1 else self.say("{count} faces", count=count)
            self.order.add(
                f"{name}.png",
                self.say(
                    "{name}: {faces}, {across} across and {down} down.",
                    name=stack.title,
                    faces=held,
                    across=sheet.across,
                    down=sheet.down,
                ),
                self.say("By rows: {names}.", names=listed),
            )
        self.order.add(f"{back}.png", self.say("{name}: the back of every card.", name=stack.title))
        self.saved.add_deck(
            stack.title, [DeckCard(face.name, face.copies) for face in faces], sheets, back, stack.sets
        )
        pictures = [(name, sheet.drawing) for name, sheet in sheets.items()]
        return Pngs([*pictures, (back, layout.grid([stack.back(0)], 1, 1))], dpi=layout.dpi)

    def _tokens(self) -> list[tuple[str, Drawing]]:
        pictures: list[tuple[str, Drawing]] = []
        held: list[State] = []
        for token in token_cutouts(self.job):
            kind = "standee" if token.form == "standee" else "token"
            front = back = self.prefix + self.names.new(kind, token.name)
            pictures.append((front, token.front))
            size = wording.size(token.front, self.order.words)
            self.order.add(f"{front}.png", f"{token.name} × {token.copies}, {size}.")
            if token.back:
                back = self.prefix + self.names.new(kind, token.name, "back")
                pictures.append((back, token.back))
                self.order.add(f"{back}.png", self.say("Its other side."))
            held += [self.saved.token(token.name, front, back, token.front, token.form)] * token.copies
        if held:
            self.saved.add_bag(self.job.theme.say("Tokens"), held)
        return pictures


def _map_steps(layout: Layout, words: Wording) -> tuple[float, str, str]:
    """The length that a map's scale is given for, its name, and the map's size in words."""
    say = words.say
    if grid := layout.grid:
        cells = say("{width} by {height}", width=grid.columns, height=grid.rows)
        if not grid.hexes:
            return grid.size, say("to the square"), say("{count} squares", count=cells)
        top = say("pointed on top") if grid.pointed else say("flat on top")
        hexes = say("{count} hexes", count=cells)
        return grid.size, say("to the hex, across its flat sides"), f"{hexes}, {top}"
    step = 10 * MM if layout.unit == "cm" else INCH
    width, height = (words.measure(f"{side / step:.4g}") for side in layout.size[:2])
    size = say("{width} by {height}", width=width, height=height)
    if layout.unit == "cm":
        return step, say("to the centimetre"), f"{size} cm"
    return step, say("to the inch"), say("{inches} in", inches=size)
