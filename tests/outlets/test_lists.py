"""Secret files stay in their folder, and only their own list describes them."""

import pytest

from tests.outlets.reading import Built

HEIST = """
title: Heist
sides: [Guards, Thieves]
rules:
  Alarm: A bell rings.
  Tunnel: {text: Come up anywhere., secret: Thieves}
"""


@pytest.mark.parametrize("outlet", ["drivethru", "print-shop", "tabletop"])
def test_each_list_has_only_its_own_files(write, outlet):
    built = Built(write(HEIST), outlet)
    open_list, secret_list = (built[f"{folder}what-goes-where.txt"].decode() for folder in ("", "secret/"))
    assert not any(word in open_list.lower() for word in ("secret", "tunnel", "thieves"))
    secret = [name for name in built if name.startswith("secret/") and not name.endswith(".txt")]
    assert "secret/thieves.pdf" in secret
    assert set(secret) == {line for line in secret_list.splitlines() if line.startswith("secret/")}
