import pytest
from PIL import Image

from tests.figures.art.showing import as_named


@pytest.fixture
def named(tmp_path):
    """Save a picture, bytes or text, as if line 7 of a scenario named it."""

    def named(name, content, **options):
        path = tmp_path / name
        if isinstance(content, Image.Image):
            content.save(path, **options)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return as_named(path)

    return named
