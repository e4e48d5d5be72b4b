"""Running the preview. It listens on the loopback address only."""

import logging
import os
import socket
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from waitress import wasyncore
from waitress.server import create_server

from kit.compose.plans import Request
from kit.preview.folder import Folder
from kit.preview.watch import watch_for_saves
from kit.preview.web.app import make_app
from kit.preview.web.site import Site

_LOOPBACK = "127.0.0.1"
_PORTS = range(20_000, 30_000)
_MOST_TRIED = 50
_THREADS = 24  # each open tab keeps one waiting for saves
# Waitress would put more than this in a temporary file.
_IN_MEMORY = 2**30


@contextmanager
def serving(folder: Folder, request: Request, port: int | None = None) -> Iterator[str]:
    """Serve in the background, and give the page's address."""
    site, stop = Site(folder, request), threading.Event()
    logging.getLogger("waitress").setLevel(logging.ERROR)
    listener = _listen(folder.named or folder.path) if port is None else _bind(port)
    channels: dict[int, socket.socket] = {}
    server = create_server(
        make_app(site),
        map=channels,
        sockets=[listener],
        threads=_THREADS,
        inbuf_overflow=_IN_MEMORY,
        outbuf_overflow=_IN_MEMORY,
    )

    def answer() -> None:
        while not stop.is_set():
            wasyncore.loop(timeout=0.1, map=channels, count=1)

    threads = [
        threading.Thread(target=answer, daemon=True),
        threading.Thread(target=watch_for_saves, args=(folder, request, site.changes, stop), daemon=True),
    ]
    for thread in threads:
        thread.start()
    try:
        yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
    finally:
        stop.set()
        site.changes.stop()
        for thread in threads:
            thread.join()
        server.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(channels)


def _listen(shown: Path) -> socket.socket:
    """The same file gets the same port each time, so that an open tab finds the preview again."""
    first = zlib.crc32(os.fsencode(shown.resolve())) % (len(_PORTS) - _MOST_TRIED)
    for port in _PORTS[first : first + _MOST_TRIED]:
        with suppress(OSError):
            return _bind(port)
    return _bind(0)


def _bind(port: int) -> socket.socket:
    return socket.create_server((_LOOPBACK, port))
