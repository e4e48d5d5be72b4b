from contextlib import ExitStack

import pytest

from kit.compose.plans import Request
from kit.preview.folder import Folder
from kit.preview.web.app import make_app
from kit.preview.web.server import serving
from kit.preview.web.site import Site
from tests.preview.asking import Asker


@pytest.fixture
def open_kit():
    """The preview of a file or a folder, asked as its page asks, with no socket."""

    def start(path, **request):
        folder = Folder(path) if path.is_dir() else Folder(path.parent, path)
        return Asker(make_app(Site(folder, Request(**request))).test_client(), path)

    return start


@pytest.fixture
def serve():
    """A real server. `stop` ends those that are running."""
    with ExitStack() as running:

        def start(path):
            folder = Folder(path) if path.is_dir() else Folder(path.parent, path)
            return running.enter_context(serving(folder, Request()))

        start.stop = running.close
        yield start
