"""The application: who may ask, the page's own files, and how a refusal is told."""

import secrets
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

import flask
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.wrappers import Response

from kit import limits
from kit.assets import ASSETS, icons
from kit.drawing import Box, Drawing, fit_symbol
from kit.findings import InputError
from kit.preview.folder import address_of
from kit.preview.refusals import Refusal
from kit.preview.web import files, pages, tracing, writing
from kit.preview.web.site import Json, Site, site
from kit.render.svg import to_svg

_PAGE = Path(__file__).resolve().parent.parent / "page"
# Windows may be set to call these something else.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
_HEADERS = {
    # CodeMirror writes its own style sheet, and a PDF's tab has these rules too.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "frame-src blob:; object-src blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",  # nothing of a scenario is left on the disk
}

own = flask.Blueprint("own", __name__)


def make_app(shared: Site) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    # A web page can point its own name at this address, but cannot choose the Host that is sent.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.config["MAX_CONTENT_LENGTH"] = 3 * limits.FILE_BYTES
    app.extensions["site"] = shared
    for routes in (own, files.routes, pages.routes, tracing.routes, writing.routes):
        app.register_blueprint(routes)
    return app


@own.before_app_request
def need_own_page() -> None:
    request = flask.request
    if request.method in ("GET", "HEAD"):
        return
    if request.origin != f"http://{request.host}":
        raise Refusal("Only the preview's own page may ask this.", "origin", HTTPStatus.FORBIDDEN)
    if not secrets.compare_digest(request.headers.get("X-Token", "").encode(), site().token.encode()):
        raise Refusal(
            "The preview has been started again since this page asked.", "token", HTTPStatus.FORBIDDEN
        )


@own.after_app_request
def add_headers(response: flask.Response) -> flask.Response:
    response.headers.update(_HEADERS)
    if flask.request.endpoint in ("own.icon", "own.font") and response.status_code == HTTPStatus.OK:
        response.headers["Cache-Control"] = "max-age=3600"
    return response


@own.app_errorhandler(Refusal)
def tell_refusal(refusal: Refusal) -> tuple[Json, int]:
    return {"message": str(refusal), "reason": refusal.reason}, refusal.status


@own.app_errorhandler(InputError)
def tell_finding(refused: InputError) -> tuple[Json, int]:
    first = refused.findings[0]
    return tell_refusal(Refusal(f"{first.message}. {first.hint}"))


@own.app_errorhandler(ValidationError)
def tell_bad_request(_: ValidationError) -> tuple[Json, int]:
    return tell_refusal(Refusal("The preview cannot read this request.", status=HTTPStatus.BAD_REQUEST))


@own.app_errorhandler(HTTPException)
def tell_http_error(error: HTTPException) -> tuple[Json, int]:
    message = f"The preview cannot do this ({error.name}). Its terminal may say more."
    if isinstance(error, RequestEntityTooLarge):
        message = f"This is larger than {(flask.request.max_content_length or 0) // 1_000_000} MB."
    return tell_refusal(Refusal(message, status=HTTPStatus(error.code or 500)))


@own.get("/")
def first_page() -> Response:
    named = site().folder.named
    return flask.redirect(f"/write?file={quote(address_of(named))}") if named else page_file("start.html")


@own.get("/start")
def start_page() -> Response:
    return page_file("start.html")


@own.get("/write")
def writing_page() -> Response:
    return page_file("write.html")


@own.get("/app/<path:name>")
def page_file(name: str) -> Response:
    return flask.send_from_directory(_PAGE, name, mimetype=_TYPES.get(Path(name).suffix))


@own.get("/font/<name>")
def font(name: str) -> Response:
    return flask.send_from_directory(ASSETS / "fonts", name, mimetype="font/ttf")


@own.get("/icon/<name>.svg")
def icon(name: str) -> Response:
    if not icons.exists(name):
        flask.abort(HTTPStatus.NOT_FOUND)
    picture = Drawing(72, 72, [fit_symbol(icons.symbol(name), Box(0, 0, 72, 72), "#000000")])
    return flask.Response(to_svg(picture), mimetype="image/svg+xml")
