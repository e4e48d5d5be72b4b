"""Grounds and lines for boxes that stand on the paper."""

from kit.typeset.theme import ResolvedTheme, mix


def pale(colour: str, theme: ResolvedTheme, share: float = 0.87) -> str:
    """Lighter than a tone's tint, which takes on the paper's colour and so does not stand out."""
    return mix(theme.tone(colour).solid, theme.colour("white"), share)


def rule_colour(colour: str, theme: ResolvedTheme) -> str:
    """For the many lines of a grid, which in low ink are grey."""
    return theme.colour("hairline") if theme.low_ink else theme.tone(colour).line
