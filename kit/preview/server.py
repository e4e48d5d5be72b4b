"""The preview's web server. It listens on the loopback address, and serves nothing but one kit."""

import json
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from kit.findings import InputError
from kit.preview.proofs import Proofs

_LOOPBACK = "127.0.0.1"
_PATIENCE = 20
_TEXT = "text/plain; charset=utf-8"
_OWN = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css; charset=utf-8"),
    "/page.js": ("page.js", "text/javascript; charset=utf-8"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, proofs: Proofs, *args: Any) -> None:
        self.proofs = proofs
        with suppress(ConnectionError):  # the tab was closed
            super().__init__(*args)

    def do_GET(self) -> None:
        # A web page can point its own name at this address, but cannot choose the Host that is sent.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "").lower()):
            self._send(b"This preview answers only to localhost.", _TEXT, HTTPStatus.FORBIDDEN)
            return
        path, _, query = self.path.partition("?")
        try:
            body, kind = self._answer(unquote(path), unquote(query))
        except InputError as refused:
            said = "\n".join(f"{each.message}. {each.hint}" for each in refused.findings)
            self._send(said.encode("utf-8", "replace"), _TEXT, HTTPStatus.CONFLICT)
            return
        if body is None:
            self._send(b"This is not part of the kit.", _TEXT, HTTPStatus.NOT_FOUND)
        else:
            self._send(body, kind)

    def _answer(self, path: str, query: str) -> tuple[bytes | None, str]:
        if path in _OWN:
            name, kind = _OWN[path]
            return Path(__file__).with_name(name).read_bytes(), kind
        if path == "/state":
            after = int(query) if re.fullmatch("[0-9]{1,9}", query) else 0
            return json.dumps(self.proofs.state(after, _PATIENCE)).encode(), "application/json"
        if path == "/looking":
            self.proofs.in_view = [name for name in query.split(",") if name]
            return b"", _TEXT
        if found := re.fullmatch(r"/page/(\w+)\.svg", path):
            return self.proofs.picture(found[1]), "image/svg+xml"
        if found := re.fullmatch(r"/([\w-]+)\.pdf", path):
            return self.proofs.pdf(found[1]), "application/pdf"
        return None, _TEXT

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        # A page's address is a digest of what is on it.
        cache = "private, max-age=3600, immutable" if kind == "image/svg+xml" else "no-store"
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": cache}
        for header, value in (_HEADERS | own).items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is the author's."""


class _Server(ThreadingTCPServer):
    """Not http.server's, which looks its own name up and so can stall for seconds."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two previews share a port.
    allow_reuse_address = os.name != "nt"


@contextmanager
def serving(proofs: Proofs, port: int = 0) -> Iterator[str]:
    """Serve in the background, and give the page's address."""
    with _Server((_LOOPBACK, port), partial(_Handler, proofs)) as server:
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
