"""Grounds and lines for boxes that stand on the paper."""

from kit.typeset.look import Look, mix


def pale(colour: str, look: Look, share: float = 0.87) -> str:
    """Lighter than a tone's tint, which takes on the paper's colour and so does not stand out."""
    return mix(look.tone(colour).solid, look.colour("white"), share)


def rule_colour(colour: str, look: Look) -> str:
    """For the many lines of a grid, which in low ink are grey."""
    return look.colour("hairline") if look.low_ink else look.tone(colour).line
