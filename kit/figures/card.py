"""The art of a card: its frame, and the window that fills spare room."""

from kit.assets import icons
from kit.drawing import Box, Item, Path, fitted, rectangle
from kit.figures.emblems import outlined, plate, rays
from kit.typeset.look import Look, mix

BORDER = 5.5


def frame(width: float, height: float, bleed: float, head: float, colour: str, look: Look) -> list[Item]:
    """A border in the card's colour, which hides a stray cut, round a plate for the text."""
    tone = look.tone(colour)
    inner = plate(Box(BORDER, head, width - 2 * BORDER, height - head - BORDER), look)
    if look.low_ink:
        return [Path(inner, None, tone.line, 0.5)]
    whole = rectangle(*Box(0, 0, width, height).inset(-bleed))
    return [Path(whole, tone.solid), Path(inner, look.colour("paper"), look.colour("ornament"), 0.8)]


def window(box: Box, icon: str, colour: str, look: Look) -> list[Item]:
    """The card's icon as its picture."""
    x, y, side = box.x + box.width / 2, box.y + box.height / 2, min(box.height * 0.8, box.width * 0.62)
    art, tone = Box(x - side / 2, y - side / 2, side, side), look.tone(colour)
    if look.low_ink:
        return outlined(icon, art, tone.line)
    return [
        Path(plate(box, look), mix(tone.tint, tone.solid, 0.1)),
        rays(box, x, y, tone.tint, look),
        fitted(icons.symbol(icon), art, mix(tone.line, look.colour("ink"), 0.25)),
        Path(plate(box, look), None, look.colour("ornament"), 0.6),
    ]
