"""Build the Flask application."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import xxhash
from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, PackageLoader
from werkzeug.exceptions import HTTPException

from gournet.actions.browsing import PAGE
from gournet.actions.installation import Installation
from gournet.actions.labels import signs
from gournet.domain.labels import conditions_in
from gournet.domain.uploads import PIECE_BYTES
from gournet.reports import languages, rendering
from gournet.runtime.errors import GournetError, NotFound, UsageError
from gournet.web import (
    audit_pages,
    context,
    data_pages,
    grower_pages,
    guard,
    labelling,
    log_pages,
    model_pages,
    orchard_pages,
    report_pages,
    review_pages,
    settings_pages,
    sheet_pages,
    tasks,
    turns,
    upload_pages,
)

_LARGEST_FORM = 64_000
_PAGES = (
    audit_pages.pages,
    data_pages.pages,
    grower_pages.pages,
    labelling.pages,
    log_pages.pages,
    model_pages.pages,
    orchard_pages.pages,
    report_pages.pages,
    review_pages.pages,
    settings_pages.pages,
    sheet_pages.pages,
    tasks.pages,
    upload_pages.pages,
    upload_pages.scout_pages,
)


class _App(Flask):
    def get_send_file_max_age(self, filename: str | None) -> int | None:
        """A scout's page must open with no signal."""
        return 365 * 86400 if request.endpoint == "static" else None


def create_app(site: Installation) -> Flask:
    app = _App(__name__)
    app.config.update(HAS_PASSWORD=bool(site.settings.password), MAX_CONTENT_LENGTH=_LARGEST_FORM)
    app.extensions["gournet"] = replace(site, refreshes_in_background=True)
    app.extensions |= {"tasks": {}, "turns": turns.Turns()}
    app.url_map.converters |= {"id": context.IdConverter, "key": context.KeyConverter}
    loader = ChoiceLoader([PackageLoader("gournet.web"), rendering.loader()])
    app.jinja_options = {"loader": loader, "trim_blocks": True, "lstrip_blocks": True}
    languages.install(app.jinja_env)
    app.jinja_env.filters.update(
        rendering.FILTERS, conditions_among=partial(filter, conditions_in), signs=signs
    )
    app.jinja_env.globals.update(
        rendering.GLOBALS, author=context.author, here=context.here, static=_static, PAGE=PAGE
    )
    app.before_request(_allow_pieces)
    app.teardown_request(context.stop_speaking)
    guard.install_guard(app, site)
    for pages in _PAGES:
        app.register_blueprint(pages)
    app.register_error_handler(HTTPException, _show_error)
    app.register_error_handler(GournetError, _show_error)
    return app


def _allow_pieces() -> None:
    if request.method == "PUT":
        request.max_content_length = PIECE_BYTES


@cache
def _static(name: str) -> str:
    """Its address, which changes when it does."""
    content = (Path(__file__).with_name("static") / name).read_bytes()
    return f"/static/{name}?{xxhash.xxh32_hexdigest(content)}"


def _show_error(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        return render_template("error.html", message=error.description), error.code or 500
    code = 404 if isinstance(error, NotFound) else 400 if isinstance(error, UsageError) else 503
    is_hidden = code == 503 and guard.is_by_link()  # it would name the server's files
    return render_template("error.html", message="Try later." if is_hidden else str(error)), code
