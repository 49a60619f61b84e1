"""Build the Flask application, and serve it with waitress."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import waitress
from flask import Flask, render_template
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, PackageLoader
from werkzeug.exceptions import HTTPException

from gournet.db.database import Database
from gournet.reports import rendering
from gournet.reports.publish import refresh_stale
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.loops import repeating
from gournet.runtime.settings import Settings
from gournet.web import audit_pages, context, guard, model_pages, report_pages, review_pages

_LARGEST_REQUEST = 64_000


def create_app(settings: Settings, database: Database, default_author: str) -> Flask:
    app = Flask(__name__)
    app.secret_key = secrets.token_bytes(32)  # so a restart signs everyone out
    app.config.update(
        HAS_PASSWORD=bool(settings.password),
        MAX_CONTENT_LENGTH=_LARGEST_REQUEST,
        SESSION_COOKIE_NAME="gournet",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.extensions["gournet"] = context.Site(settings, database, default_author)
    app.extensions["login limit"] = guard.LoginLimit()
    app.extensions["model task"] = model_pages.ModelTask()
    app.url_map.converters["id"] = context.IdConverter
    loader = ChoiceLoader([PackageLoader("gournet.web"), rendering.loader()])
    app.jinja_options = {"loader": loader, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(rendering.FILTERS)
    app.jinja_env.globals.update(rendering.GLOBALS, author=context.author)
    for pages in (
        guard.guard,
        report_pages.pages,
        review_pages.pages,
        audit_pages.pages,
        model_pages.pages,
    ):
        app.register_blueprint(pages)
    app.register_error_handler(HTTPException, _show_error)
    app.register_error_handler(GournetError, _show_error)
    return app


def _show_error(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        return render_template("error.html", message=error.description), error.code or 500
    return render_template("error.html", message=str(error)), 400 if isinstance(
        error, UsageError
    ) else 503


@contextmanager
def serving(
    settings: Settings, database: Database, host: str, port: int, default_author: str
) -> Iterator[str]:
    """Serve from threads until the block ends. Gives the address to open."""
    if (settings.allowed_hosts or not guard.is_loopback(host)) and len(settings.password or "") < 8:
        raise UsageError("to serve other machines, set GOURNET_PASSWORD to 8 or more characters")
    host = "127.0.0.1" if host == "localhost" else host
    app = create_app(settings, database, default_author)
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
    with repeating(lambda: refresh_stale(database, settings), 3):
        yield f"http://{name}:{getattr(server, 'effective_port', port)}/"
