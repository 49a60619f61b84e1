"""Build the Flask application, and serve it with waitress."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import waitress
from flask import Flask, render_template
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, PackageLoader
from werkzeug.exceptions import HTTPException

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.domain.labels import conditions_in
from gournet.reports import rendering
from gournet.runtime.errors import GournetError, NotFound, UsageError
from gournet.runtime.loops import repeating
from gournet.web import (
    audit_pages,
    context,
    guard,
    model_pages,
    report_pages,
    review_pages,
    sheet_pages,
)

_LARGEST_REQUEST = 64_000


def create_app(site: Installation) -> Flask:
    app = Flask(__name__)
    app.secret_key = secrets.token_bytes(32)  # so a restart signs everyone out
    app.config.update(
        HAS_PASSWORD=bool(site.settings.password),
        MAX_CONTENT_LENGTH=_LARGEST_REQUEST,
        SESSION_COOKIE_NAME="gournet",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.extensions["gournet"] = replace(site, refreshes_in_background=True)
    app.extensions["model task"] = model_pages.ModelTask()
    app.url_map.converters["id"] = context.IdConverter
    loader = ChoiceLoader([PackageLoader("gournet.web"), rendering.loader()])
    app.jinja_options = {"loader": loader, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(rendering.FILTERS, conditions_among=partial(filter, conditions_in))
    app.jinja_env.globals.update(rendering.GLOBALS, author=context.author)
    guard.install_guard(app)
    for module in (report_pages, review_pages, sheet_pages, audit_pages, model_pages):
        app.register_blueprint(module.pages)
    app.register_error_handler(HTTPException, _show_error)
    app.register_error_handler(GournetError, _show_error)
    return app


def _show_error(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        return render_template("error.html", message=error.description), error.code or 500
    code = 404 if isinstance(error, NotFound) else 400 if isinstance(error, UsageError) else 503
    return render_template("error.html", message=str(error)), code


@contextmanager
def serving(site: Installation, host: str, port: int) -> Iterator[str]:
    """Serve from threads until the block ends. Gives the address to open."""
    settings = site.settings
    if (settings.allowed_hosts or not guard.is_loopback(host)) and len(settings.password or "") < 8:
        raise UsageError("to serve other machines, set GOURNET_PASSWORD to 8 or more characters")
    host = "127.0.0.1" if host == "localhost" else host
    app = create_app(site)
    try:
        server = waitress.create_server(
            app,
            host=host,
            port=port,
            threads=6,
            max_request_body_size=_LARGEST_REQUEST,
            ident="gournet",
        )
    except (OSError, ValueError) as error:
        raise GournetError(f"cannot listen on {host}:{port}: {error}") from error
    threading.Thread(target=server.run, daemon=True).start()
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    with repeating(lambda: refresh_reports(site), 3):
        yield f"http://{name}:{getattr(server, 'effective_port', port)}/"
