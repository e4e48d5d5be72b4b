"""A name that names nothing, and the one that was probably meant."""

from collections.abc import Iterable

from kit.findings import Code, Finding
from kit.names import nearest
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


def unknown_name(name: Text, message: str, known: Iterable[str], otherwise: str) -> Finding:
    """`otherwise` is the hint where no known name is close."""
    if not (close := nearest(name, known)):
        return Finding(name.at, Code.UNKNOWN_REF, message, otherwise)
    return Finding(name.at, Code.UNKNOWN_REF, message, f'Did you mean "{close}"?', edit=retyped(name, close))
